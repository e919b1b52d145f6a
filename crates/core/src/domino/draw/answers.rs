//! The three answers as drawings: a tiling, unequal colours and a bottleneck.

use super::board::{PaintOptions, Weight, colour_of, paint_bare, paint_board, paint_token, token};
use super::tiling::Tiling;

use crate::domino::Board;
use crate::figure::{Block, Drawing, Figure, Pen, Plane, Role, Shape, SquareList, Steps, View};
use crate::{Message, Puzzle, Square, message};

/// More bare squares than this are not each ringed on a far-out view.
const MOST_BEACONS: usize = 12;
/// The squares of one colour are numbered only on a board up to this area.
const LARGEST_NUMBERED_BOARD: usize = 400;
/// A side of a bottleneck is numbered only up to this many squares.
const MOST_NUMBERED: usize = 99;

/// A tiling that is laid in `count` steps.
pub struct Laying {
    pub tiling: Tiling,
    pub count: usize,
}

impl Drawing<Board> for Laying {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        let laid = view.position.ceil() as usize;
        let before = if laid < self.count { self.tiling.start(laid) } else { None };
        paint_board(
            &mut pen,
            board,
            &self.tiling,
            PaintOptions { before, ..PaintOptions::default() },
        );
        if view.spotlights("dominoes") && view.detailed {
            let is_meant =
                |&square: &Square| board.is_present(square) && !self.tiling.is_given(square);
            for square in view.window.squares().filter(is_meant) {
                pen.fill(Shape::disc(square, 0.1), Role::Panel);
            }
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, position: f64) -> Message {
        self.tiling.describe(board, square, position)
    }

    fn steps(&self) -> Option<Steps> {
        Some(Steps {
            count: self.count,
            noun: message!("domino-step-noun"),
            rest: self.count,
            listed: false,
        })
    }

    fn step_label(&self, board: &Board, step: usize) -> Message {
        self.tiling
            .start(step)
            .map(|start| name_domino(board, &self.tiling, start))
            .unwrap_or_default()
    }

    fn subject_at(&self, _: &Board, square: Square) -> Option<String> {
        self.tiling.way(square).filter(|_| !self.tiling.is_given(square)).map(|_| "dominoes".into())
    }
}

/// The two squares of the domino on `start`.
pub fn name_domino(board: &Board, tiling: &Tiling, start: Square) -> Message {
    let other = board.name_of(tiling.partner(start).unwrap_or(start));
    message!("domino-name", square = board.name_of(start), other)
}

/// A best attempt on a board whose colours are unequal.
pub struct ColourCount {
    tiling: Tiling,
    first_bare: Vec<Square>,
}

impl ColourCount {
    pub fn new(tiling: Tiling) -> Self {
        Self { first_bare: tiling.bare().take(MOST_BEACONS).collect(), tiling }
    }

    fn is_bare(&self, board: &Board, square: Square) -> bool {
        board.is_present(square) && self.tiling.way(square).is_none()
    }
}

impl Drawing<Board> for ColourCount {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        let tiling = if view.spotlight.is_some() { &Tiling::default() } else { &self.tiling };
        // In black and white a domino is filled with white, which would hide the chequer.
        let weight = if view.monochrome { Weight::Faint } else { Weight::Slim };
        paint_board(
            &mut pen,
            board,
            tiling,
            PaintOptions { weight, needs_chequer: true, ..PaintOptions::default() },
        );
        self.first_bare.iter().for_each(|&square| pen.beacon(square.into(), Role::Mark));
        match view.spotlight.as_deref() {
            _ if !view.detailed => {}
            None => {
                let bare = view.window.squares().filter(|&square| self.is_bare(board, square));
                paint_bare(&mut pen, &bare.collect::<Vec<_>>());
            }
            colour => {
                let is_numbered = view.size.area() <= LARGEST_NUMBERED_BOARD;
                let squares = if is_numbered { view.size.into() } else { view.window }.squares();
                for (square, number) in
                    squares.filter(|&square| colour_of(board, square) == colour).zip(1_usize..)
                {
                    let text = if is_numbered { number.to_string() } else { String::new() };
                    pen.badge(square, &text, Role::Ink, 0.26);
                }
            }
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, position: f64) -> Message {
        let plain = self.tiling.describe(board, square, position);
        if self.is_bare(board, square) {
            plain.with_detail(message!("domino-square-bare"))
        } else {
            plain
        }
    }

    fn subject_at(&self, board: &Board, square: Square) -> Option<String> {
        colour_of(board, square).map(String::from)
    }

    fn focus(&self) -> Option<Block> {
        self.first_bare.first().map(|&square| square.into())
    }
}

/// The subject of each side of a bottleneck, and its paint.
pub const SIDES: [(&str, Role); 2] = [("squares", Role::Mark), ("neighbours", Role::SecondMark)];

/// Squares with too few neighbours, over a best attempt.
pub struct Bottleneck {
    tiling: Tiling,
    sides: [SquareList; 2],
    /// Per square, one more than its place in [`SIDES`].
    marks: Plane,
    block: Option<Block>,
}

impl Bottleneck {
    pub fn new(board: &Board, tiling: Tiling, sides: [SquareList; 2]) -> Self {
        let mut marks = Plane::blank(board.size());
        for (side, mark) in sides.iter().zip(1..) {
            side.iter().for_each(|square| marks.set(square, mark));
        }
        Self { tiling, block: sides[0].block(), sides, marks }
    }
}

impl Drawing<Board> for Bottleneck {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        let roles = SIDES.map(|(_, role)| role);
        let highlights = Some((&self.marks, &roles[..]));
        let options =
            PaintOptions { weight: Weight::Faint, highlights, needs_chequer: true, before: None };
        // In black and white no line is faint, and the dominoes are no part of the reason.
        let tiling = if view.monochrome { &Tiling::default() } else { &self.tiling };
        paint_board(&mut pen, board, tiling, options);
        self.block.into_iter().for_each(|block| pen.beacon(block, Role::Mark));
        if !view.detailed {
            return pen.finish();
        }
        // In black and white, a filled mark would make a light square look dark.
        let is_hollow = |square: Square| view.monochrome && !board.is_dark(square);
        for (side, (subject, _)) in SIDES.into_iter().enumerate() {
            for square in view
                .window
                .squares()
                .filter(|&square| usize::from(self.marks.at(square)) == side + 1)
            {
                let (is_round, is_lit) = (side == 0, view.spotlights(subject));
                if is_hollow(square) {
                    let ring = token(&pen, square, is_round, is_lit);
                    pen.stroke(ring, roles[side], 0.0, 1.5);
                } else {
                    paint_token(&mut pen, square, roles[side], is_round, is_lit);
                }
            }
        }
        for side in self.sides.iter().filter(|side| side.len() <= MOST_NUMBERED) {
            for (square, number) in side.iter().zip(1_usize..) {
                let role = if is_hollow(square) { Role::Ink } else { Role::Panel };
                pen.label(square, &number.to_string(), role, 0.32);
            }
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, position: f64) -> Message {
        let plain = self.tiling.describe(board, square, position);
        match self.marks.at(square) {
            0 => plain,
            1 => plain.with_detail(message!("domino-square-marked")),
            _ => plain.with_detail(message!("domino-square-neighbour")),
        }
    }

    fn subject_at(&self, _: &Board, square: Square) -> Option<String> {
        SIDES
            .get(usize::from(self.marks.at(square)).checked_sub(1)?)
            .map(|&(subject, _)| subject.into())
    }

    fn focus(&self) -> Option<Block> {
        self.block
    }
}
