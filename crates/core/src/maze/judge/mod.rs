//! Mazes as a judge problem: up to 100,000 cells in any shape, inside a whole outer wall.

mod kinds;
mod mistakes;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::cell::{WALL_BELOW, WALL_RIGHT};
use super::{Board, MazeOutcome, write};
use crate::Direction::{self, Down, Right};
use crate::judge::{Case, Dice, Extreme, Judge, Kind, Mistake, Scale, Weight, halvings};
use crate::{Format, Message, Notation, Size, Square, message};

const MOST_CELLS: usize = 100_000;
const MOST_LISTED_CELLS: usize = 6;
const LARGEST_SKETCH: Size = Size::new(20, 24);
/// Up to this length, a cut is tried at every place and not only at the ends and the middle.
const SHORT_SIDE: usize = 12;
/// Past this, walls are added to a few large parts only, as no one will follow the maze by eye.
const MOST_CELLS_TO_TIDY: usize = 150;

impl Judge for Board {
    type Case = Self;
}

impl Case for Board {
    type Board = Self;

    const LIMITS: Message = message!("judge-maze-limits");
    const SECONDS: u64 = 3;
    const MOST_BOARDS: usize = 1;
    const TINY: usize = 4;
    const MODEST: usize = 400;
    const KINDS: &'static [Kind<Self>] = kinds::KINDS;
    const EXTREMES: &'static [Extreme] = &[
        Extreme::new("corridor", 1, 100_000),
        Extreme::new("corridor", 100_000, 1),
        Extreme::new("far-loop", 2, 50_000),
        Extreme::new("far-loop", 50_000, 2),
        Extreme::new("comb", 2, 50_000),
        Extreme::new("comb", 50_000, 2),
        Extreme::new("corridor", 316, 316),
        Extreme::new("perfect", 250, 400),
        Extreme::new("island", 400, 250),
        Extreme::new("ring", 100, 1000),
        Extreme::new("one-loop", 1000, 100),
        Extreme::new("sealed", 316, 316),
        Extreme::new("open", 316, 316),
    ];
    const MISTAKES: &'static [Mistake<Self>] = mistakes::MISTAKES;

    fn allows(size: Size) -> bool {
        (1..=MOST_CELLS).contains(&size.area())
    }

    fn random_size(scale: Scale, dice: &mut Dice) -> Size {
        match scale {
            Scale::Small => Size::new(dice.within(2..=5), dice.within(2..=5)),
            Scale::Medium => Size::new(dice.within(3..=24), dice.within(3..=24)),
            Scale::Large => any_shape(500 * dice.magnitude(MOST_CELLS / 500), dice),
        }
    }

    fn smallest() -> impl Iterator<Item = Self> + Send {
        let shapes = |area| {
            (1..=area)
                .filter(move |rows| area % rows == 0)
                .map(move |rows| Size::new(rows, area / rows))
        };
        (1..=MOST_LISTED_CELLS).flat_map(shapes).flat_map(|size| {
            let walls = 2 * size.area() - size.rows - size.cols;
            (0..1u32 << walls).map(move |open| {
                let mut bits = (0..).map(|nth| open >> nth & 1 == 1);
                carved(size, |_, _| bits.next() == Some(true))
            })
        })
    }

    fn simpler(&self) -> impl Iterator<Item = Self> + Send {
        let size = self.size;
        let mut cuts: Vec<_> = bands(size.rows).map(|rows| (rows, 0..0)).collect();
        cuts.extend(bands(size.cols).map(|cols| (0..0, cols)));
        cuts.sort_by_key(|(rows, cols)| (size.rows - rows.len()) * (size.cols - cols.len()));
        let smaller = cuts.into_iter().map(|(rows, cols)| self.without(&rows, &cols));

        let passages = self.passages().count();
        let finest = if size.area() <= MOST_CELLS_TO_TIDY { usize::MAX } else { 2 };
        let runs = halvings(2 * passages).take(finest).flat_map(move |length| {
            (0..passages).step_by(length).map(move |start| start..start + length)
        });
        smaller.chain(runs.map(|run| {
            let mut board = self.clone();
            let shut = self.passages().skip(run.start).take(run.len());
            shut.for_each(|(at, side)| board.set_wall(at, side, true));
            board
        }))
    }

    fn rival(&self, dice: &mut Dice) -> Option<Self> {
        let most = self.size.area().max(2) - 1;
        let size = any_shape(dice.within(most.div_ceil(3)..=most), dice);
        (dice.pick(Self::KINDS)?.make)(size, dice)
    }

    fn weight(&self) -> Weight {
        Weight { bulk: self.size.area(), detail: self.passages().count() }
    }

    fn board(&self) -> Self {
        self.clone()
    }

    fn text(&self) -> String {
        write(self, Format::Judge)
    }

    fn all_in(input: &str) -> Option<Vec<Self>> {
        Some(Self::read(input, None).ok()?.boards)
    }

    fn sketch(&self, outcome: &MazeOutcome) -> Option<String> {
        if self.size.rows > LARGEST_SKETCH.rows || self.size.cols > LARGEST_SKETCH.cols {
            return None;
        }
        let mut text = write(self, Format::Grid);
        let MazeOutcome::HasLoop { cycle, .. } = outcome else { return Some(text) };
        let line_length = 4 * self.size.cols + 2;
        for cell in cycle {
            let at = (2 * cell.row + 1) * line_length + 4 * cell.col + 2;
            text.replace_range(at..=at, "*");
        }
        Some(text + &message!("judge-sketch-loop").to_string())
    }
}

/// A maze whose inner walls are open where `is_open` says, asked in reading order.
fn carved(size: Size, mut is_open: impl FnMut(Square, Direction) -> bool) -> Board {
    let mut board = Board::blank(size, false);
    for (cell, at) in board.cells.iter_mut().zip(size.squares()) {
        for (side, wall) in [(Right, WALL_RIGHT), (Down, WALL_BELOW)] {
            if size.neighbour(at, side).is_some() && !is_open(at, side) {
                *cell |= wall;
            }
        }
    }
    board
}

/// A size of about `area` cells and no more, from a thin strip to a square.
fn any_shape(area: usize, dice: &mut Dice) -> Size {
    let short = dice.magnitude(area.isqrt());
    if dice.one_in(2) { Size::new(short, area / short) } else { Size::new(area / short, short) }
}

/// Runs of rows or columns to cut out of `length`.
fn bands(length: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(length).flat_map(move |width| {
        let last = length - width;
        let stride = if length <= SHORT_SIDE { 1 } else { last.div_ceil(2) };
        (0..last).step_by(stride).chain([last]).map(move |start| start..start + width)
    })
}

impl Board {
    /// Each inner wall's place, as a cell and its right or lower side.
    fn inner_sides(&self) -> impl Iterator<Item = (Square, Direction)> + use<> {
        let size = self.size;
        let sides = size.squares().flat_map(|at| [(at, Right), (at, Down)]);
        sides.filter(move |&(at, side)| size.neighbour(at, side).is_some())
    }

    fn passages(&self) -> impl Iterator<Item = (Square, Direction)> {
        self.inner_sides().filter(|&(at, side)| !self.has_wall(at, side))
    }

    /// The maze closed up over some rows and columns.
    fn without(&self, rows: &Range<usize>, cols: &Range<usize>) -> Self {
        let old = |at: usize, cut: &Range<usize>| if at < cut.start { at } else { at + cut.len() };
        let size = Size::new(self.size.rows - rows.len(), self.size.cols - cols.len());
        carved(size, |at, side| {
            !self.has_wall(Square::new(old(at.row, rows), old(at.col, cols)), side)
        })
    }
}
