//! The chequered board and the dominoes on it.

use std::iter::successors;

use super::tiling::Tiling;
use crate::domino::Board;
use crate::figure::{Block, Drawing, Figure, Paint, Pen, Plane, Point, Role, Shape, View};
use crate::{Direction, Message, Puzzle, Square, message};

/// Lying and standing dominoes by their first half's colour, which shows a tiling's frozen corners,
/// and then a given domino.
const DOMINO_PAINTS: [Paint; 5] = [
    Role::Piece.faded(100),
    Role::Piece.mixed(Role::Panel, 16),
    Role::SecondPiece.faded(100),
    Role::SecondPiece.mixed(Role::Panel, 16),
    Role::Muted.mixed(Role::Panel, 25),
];
const RIM: Paint = Role::DarkSquare.mixed(Role::Ink, 25);

/// How heavily dominoes are drawn.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Weight {
    #[default]
    Full,
    /// The squares' colours show round them.
    Slim,
    /// Only outlines, so that marks stand out.
    Faint,
}

/// How a tiling is drawn.
#[derive(Clone, Copy, Default)]
pub struct PaintOptions<'a> {
    pub weight: Weight,
    /// Leaves out the dominoes that start at or after this square, unless they are given.
    pub before: Option<Square>,
    /// Too far out for shapes, a square whose byte is not 0 is picked out in the first, second... role.
    pub highlights: Option<(&'a Plane, &'a [Role])>,
    /// Shows the chequer whatever the view says, for evidence whose sentence names the colours.
    pub needs_chequer: bool,
}

impl PaintOptions<'_> {
    /// Which of the [`DOMINO_PAINTS`] the domino that starts on `start` has, if it is shown.
    fn paint_of(
        &self,
        board: &Board,
        tiling: &Tiling,
        start: Square,
        chequer: bool,
    ) -> Option<usize> {
        let standing = match tiling.way(start)? {
            Direction::Right => 0,
            Direction::Down => 2,
            _ => return None,
        };
        if tiling.is_given(start) {
            return Some(4);
        }
        let is_due = self.before.is_none_or(|before| start < before);
        is_due.then(|| standing + usize::from(chequer && board.is_dark(start)))
    }
}

/// A board with these dominoes on it, and nothing else.
impl Drawing<Board> for Tiling {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        paint_board(&mut pen, board, self, PaintOptions::default());
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, _: f64) -> Message {
        describe_square(board, square, self.partner(square))
    }
}

/// The colour of `square`, and the `other` half of its domino, for a screen reader.
pub fn describe_square(board: &Board, square: Square, other: Option<Square>) -> Message {
    let colour = message!("domino-square-colour", dark = board.is_dark(square));
    match other {
        _ if !board.is_present(square) => message!("domino-square-removed"),
        Some(other) => {
            colour.with_detail(message!("domino-square-covered", other = board.name_of(other)))
        }
        None => colour,
    }
}

/// "dark" or "light", unless the square is removed.
pub fn colour_of(board: &Board, square: Square) -> Option<&'static str> {
    board.is_present(square).then(|| if board.is_dark(square) { "dark" } else { "light" })
}

pub fn paint_board(pen: &mut Pen, board: &Board, tiling: &Tiling, options: PaintOptions) {
    let chequer = pen.view.chequer || options.needs_chequer;
    if !pen.view.detailed {
        return paint_pixels(pen, board, tiling, options, chequer);
    }
    paint_squares(pen, board, chequer);
    let mut by_paint: [Vec<[Point; 2]>; 5] = Default::default();
    for start in pen.view.window.squares() {
        if let Some((paint, other)) =
            options.paint_of(board, tiling, start, chequer).zip(tiling.partner(start))
        {
            by_paint[if options.weight == Weight::Full { paint } else { 0 }]
                .push([start.into(), other.into()]);
        }
    }
    for (dominoes, paint) in by_paint.iter().zip(DOMINO_PAINTS) {
        paint_dominoes(pen, dominoes, paint, options.weight);
    }
}

pub fn paint_squares(pen: &mut Pen, board: &Board, chequer: bool) {
    let view = pen.view;
    let before = |square: Square, side| match side {
        Direction::Up => Square::new(square.row.wrapping_sub(1), square.col),
        _ => Square::new(square.row, square.col.wrapping_sub(1)),
    };
    let present = |square, side| [board.is_present(square), board.is_present(before(square, side))];
    pen.fill_squares(&|square| board.is_present(square), Role::LightSquare);
    if chequer {
        pen.fill_squares(
            &|square| board.is_present(square) && board.is_dark(square),
            Role::DarkSquare,
        );
    }
    // Hatching has no edge of its own.
    if !chequer || view.monochrome {
        pen.edges(
            &|square, side| present(square, side) == [true; 2],
            Role::DarkSquare,
            view.css_pixels(1.0),
        );
    }
    // In black and white a hole is as white as a square, so only its cross and rim tell them apart.
    if view.monochrome {
        cross_out_holes(pen, board);
    } else if view.has_room(10.0) {
        for square in view.window.squares().filter(|&square| !board.is_present(square)) {
            pen.stroke(Shape::cross(square, 0.08), Role::Muted.faded(65), 0.025, 1.0);
        }
    }
    let is_rim = |square, side| matches!(present(square, side), [true, false] | [false, true]);
    let is_bold = view.monochrome || view.has_room(31.0);
    pen.edges(&is_rim, RIM, view.css_pixels(if is_bold { 2.0 } else { 1.0 }));
}

/// Crosses from corner to corner, with one line for each diagonal run of holes.
fn cross_out_holes(pen: &mut Pen, board: &Board) {
    use Direction::{Down, Left, Right, Up};
    let (size, window) = (pen.view.size, pen.view.window);
    let is_hole = |&square: &Square| window.contains(square) && !board.is_present(square);
    let next = |square, [one, other]: [Direction; 2]| {
        size.neighbour(size.neighbour(square, one)?, other).filter(is_hole)
    };
    let corner = |square: Square, [one, other]: [Direction; 2]| {
        Point::from(square).shifted(one, 0.5).shifted(other, 0.5)
    };
    for (back, on) in [([Up, Left], [Down, Right]), ([Up, Right], [Down, Left])] {
        for first in window.squares().filter(|it| is_hole(it) && next(*it, back).is_none()) {
            let last = successors(Some(first), |&hole| next(hole, on)).last().unwrap_or(first);
            let ends = [corner(first, back), corner(last, on)];
            pen.stroke(Shape::line(&ends), Role::Ink, 0.025, 1.0);
        }
    }
}

/// Dominoes by the middles of their halves, which lie in a row or a column but need not be squares.
pub fn paint_dominoes(
    pen: &mut Pen,
    dominoes: &[[Point; 2]],
    paint: impl Into<Paint>,
    weight: Weight,
) {
    let (inset, radius) = match weight {
        Weight::Full => (0.07, 0.2),
        Weight::Slim => (0.21, 0.15),
        Weight::Faint => (0.17, 0.17),
    };
    let (half, paint) = (0.5 - pen.view.snapped(inset), paint.into());
    let body = |&[one, other]: &[Point; 2]| Shape::Rect {
        corner: Point::new(one.x.min(other.x) - half, one.y.min(other.y) - half),
        width: (one.x - other.x).abs() + 2.0 * half,
        height: (one.y - other.y).abs() + 2.0 * half,
        radius: half.min(radius),
    };
    if weight == Weight::Faint {
        return dominoes
            .iter()
            .for_each(|halves| pen.stroke(body(halves), Role::Ink.faded(30), 0.022, 1.0));
    }
    if pen.view.monochrome && DOMINO_PAINTS.contains(&paint) {
        dominoes.iter().for_each(|halves| pen.fill(body(halves), Role::Panel));
        return dominoes.iter().for_each(|halves| pen.stroke(body(halves), Role::Ink, 0.05, 1.0));
    }
    dominoes.iter().for_each(|halves| pen.fill(body(halves), paint));
    if !pen.view.has_room(18.0) {
        return;
    }
    let [outline, seam] =
        [Role::Shadow.faded(22), Role::Panel.faded(50)].map(|each| each.faded(paint.opacity));
    dominoes.iter().for_each(|halves| pen.stroke(body(halves), outline, 0.015, 1.0));
    for &[one, other] in dominoes {
        let (middle, reach) = (one.towards(other, 0.5), 0.58 * (0.5 - inset));
        let across = if one.y == other.y { Direction::Down } else { Direction::Right };
        let ends = [middle.shifted(across, -reach), middle.shifted(across, reach)];
        pen.stroke(Shape::line(&ends), seam, 0.03, 1.0);
    }
}

fn paint_pixels(
    pen: &mut Pen,
    board: &Board,
    tiling: &Tiling,
    options: PaintOptions,
    chequer: bool,
) {
    const LIGHT: u8 = DOMINO_PAINTS.len() as u8;
    const HOLE: u8 = LIGHT + 2;
    // Sampling a chequer finer than the pixels would only make moiré.
    let darkness = match (chequer, pen.view.has_rims()) {
        (false, _) => [0, 0],
        (true, false) => [50, 50],
        (true, true) => [0, 100],
    };
    let mut paints = DOMINO_PAINTS.to_vec();
    paints.extend(darkness.map(|share| Role::LightSquare.mixed(Role::DarkSquare, share)));
    paints.push(Role::Panel.into());
    paints.extend(
        options
            .highlights
            .iter()
            .flat_map(|(_, roles)| roles.iter().map(|&role| Paint::from(role))),
    );
    pen.rasterise(paints, |square, rim| {
        match options.highlights.map(|(plane, roles)| plane.at(square).min(roles.len() as u8)) {
            Some(highlight @ 1..) => return HOLE + highlight,
            _ if !board.is_present(square) => return HOLE,
            _ => {}
        }
        let domino = tiling.way(square).filter(|&way| {
            let is_gap =
                rim.right && way != Direction::Right || rim.bottom && way != Direction::Down;
            options.weight == Weight::Full && !is_gap
        });
        let start = domino.and_then(|_| tiling.partner(square)).map(|other| other.min(square));
        let paint = start.and_then(|start| options.paint_of(board, tiling, start, chequer));
        paint.map_or(LIGHT + u8::from(board.is_dark(square)), |paint| paint as u8)
    });
}

/// Rings round squares that no domino reaches.
pub fn paint_bare(pen: &mut Pen, squares: &[Square]) {
    squares.iter().for_each(|&square| pen.fill(Shape::disc(square, 0.27), Role::Mark.faded(16)));
    squares.iter().for_each(|&square| pen.stroke(Shape::disc(square, 0.27), Role::Mark, 0.08, 2.0));
}

/// The shape that picks out a square: a disc or else a tile, and larger if it is `lit`.
pub fn token(pen: &Pen, square: Square, is_round: bool, lit: bool) -> Shape {
    pen.inset(Block::from(square), if lit { 0.05 } else { 0.14 }, if is_round { 0.5 } else { 0.1 })
}

/// A [`token`] that is filled in `role`.
pub fn paint_token(pen: &mut Pen, square: Square, role: Role, is_round: bool, lit: bool) {
    pen.fill(token(pen, square, is_round, lit), role);
}
