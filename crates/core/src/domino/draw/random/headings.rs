//! A tiling in four colours, one for each way that its dominoes would head in a shuffle.

use crate::domino::Board;
use crate::domino::draw::board::{Weight, paint_dominoes, paint_squares};
use crate::domino::draw::tiling::Tiling;
use crate::figure::{Drawing, Figure, Paint, Pen, Point, Role, View};
use crate::{Direction, Message, Square};

/// In the order of [`Direction::ALL`]. Each pair that lies the same way differs for any eye.
const PAINTS: [Paint; 4] = [
    Role::Piece.faded(100),
    Role::Mark.faded(100),
    Role::ThirdMark.mixed(Role::Shine, 45),
    Role::Yes.mixed(Role::Shadow, 12),
];
/// In CSS pixels. Round smaller squares, the gaps between dominoes would wash out their colours.
const SMALLEST_WITH_GAPS: f64 = 5.0;

pub fn paint_of(heading: Direction) -> Paint {
    PAINTS[heading as usize]
}

/// From the top or left half of a domino with this heading to its other half.
pub fn lie(heading: Direction) -> Direction {
    match heading {
        Direction::Up | Direction::Down => Direction::Right,
        Direction::Left | Direction::Right => Direction::Down,
    }
}

/// The middles of the halves of the domino that starts on `start`.
pub fn halves(start: Square, heading: Direction) -> [Point; 2] {
    [start.into(), Point::from(start).shifted(lie(heading), 1.0)]
}

/// The top or left half of the domino that covers `square`, and its heading.
pub fn covering(
    square @ Square { row, col }: Square,
    heading_at: impl Fn(Square) -> Option<Direction>,
) -> Option<(Square, Direction)> {
    let reaching = |start, way| Some((start, heading_at(start).filter(|&it| lie(it) == way)?));
    heading_at(square)
        .map(|heading| (square, heading))
        .or_else(|| reaching(Square::new(row, col.wrapping_sub(1)), Direction::Right))
        .or_else(|| reaching(Square::new(row.wrapping_sub(1), col), Direction::Down))
}

/// A far-out view of the dominoes whose top or left halves have a `heading_at` them.
pub fn paint_pixels(
    pen: &mut Pen,
    board: &Board,
    heading_at: impl Fn(Square) -> Option<Direction>,
) {
    const BARE: u8 = PAINTS.len() as u8;
    let has_gaps = pen.view.has_room(SMALLEST_WITH_GAPS);
    let paints = [&PAINTS[..], &[Role::LightSquare.into(), Role::Panel.into()]].concat();
    pen.rasterise(paints, |square, rim| {
        if !board.is_present(square) {
            return BARE + 1;
        }
        let Some((start, heading)) = covering(square, &heading_at) else { return BARE };
        let goes_on = |way| start == square && lie(heading) == way;
        let is_gap =
            rim.right && !goes_on(Direction::Right) || rim.bottom && !goes_on(Direction::Down);
        if is_gap && has_gaps { BARE } else { heading as u8 }
    });
}

pub struct Headings {
    tiling: Tiling,
    /// Headings are chosen relative to the first square, so every diamond's top has the same colour.
    first_is_dark: bool,
}

impl Headings {
    pub fn new(board: &Board, tiling: Tiling) -> Self {
        let first_is_dark = tiling.starts().next().is_some_and(|first| board.is_dark(first));
        Self { tiling, first_is_dark }
    }

    pub fn at(&self, board: &Board, start: Square) -> Option<Direction> {
        match (self.tiling.way(start)?, board.is_dark(start) == self.first_is_dark) {
            (Direction::Right, true) => Some(Direction::Up),
            (Direction::Right, false) => Some(Direction::Down),
            (Direction::Down, true) => Some(Direction::Left),
            (Direction::Down, false) => Some(Direction::Right),
            _ => None,
        }
    }
}

impl Drawing<Board> for Headings {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        if !view.detailed {
            paint_pixels(&mut pen, board, |start| self.at(board, start));
            return pen.finish();
        }
        paint_squares(&mut pen, board, false);
        for heading in Direction::ALL {
            let starts = view.window.squares().filter(|&at| self.at(board, at) == Some(heading));
            let dominoes: Vec<_> = starts.map(|start| halves(start, heading)).collect();
            paint_dominoes(&mut pen, &dominoes, paint_of(heading), Weight::Full);
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, position: f64) -> Message {
        self.tiling.describe(board, square, position)
    }
}
