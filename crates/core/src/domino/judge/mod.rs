//! Dominoes as a judge problem: an even side of 2 to 100, and two different squares to remove.

mod kinds;
mod mistakes;
#[cfg(test)]
mod tests;

use super::{Board, DominoOutcome};
use crate::judge::{Case, Dice, Extreme, Judge, Kind, Mistake, Scale, Weight, halvings};
use crate::{Message, Size, Square, message};

const LONGEST_SIDE: usize = 100;
const LONGEST_LISTED_SIDE: usize = 4;
const LONGEST_SKETCHED_SIDE: usize = 24;

/// `[x, y]`, with `[1, 1]` at the bottom left.
type Point = [usize; 2];

/// The judge's input. Unlike a board, it knows which square is named first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TwoSquares {
    side: usize,
    removed: [Point; 2],
}

impl TwoSquares {
    /// The input, if the judge allows it.
    fn new(side: usize, removed: [Point; 2]) -> Option<Self> {
        let are_inside = removed.as_flattened().iter().all(|at| (1..=side).contains(at));
        let is_legal = Self::allows(Size::new(side, side)) && are_inside;
        (is_legal && removed[0] != removed[1]).then_some(Self { side, removed })
    }

    /// The input with `cut` fewer rows and columns, and `by` off each of its four coordinates.
    fn moved(&self, cut: usize, by: [usize; 4]) -> Option<Self> {
        let mut removed = self.removed;
        for (at, by) in removed.as_flattened_mut().iter_mut().zip(by) {
            *at = at.checked_sub(by)?;
        }
        Self::new(self.side - cut, removed)
    }
}

impl Judge for Board {
    type Case = TwoSquares;
}

impl Case for TwoSquares {
    type Board = Board;

    const LIMITS: Message = message!("judge-domino-limits");
    const SECONDS: u64 = 2;
    const MOST_BOARDS: usize = 1;
    const TINY: usize = 2;
    const MODEST: usize = 20;
    const KINDS: &'static [Kind<Self>] = kinds::KINDS;
    const EXTREMES: &'static [Extreme] = &[
        Extreme::new("far-corner", 100, 100),
        Extreme::new("yes", 100, 100),
        Extreme::new("no", 100, 100),
        Extreme::new("diagonal", 100, 100),
        Extreme::new("corners", 100, 100),
        Extreme::new("neighbours", 100, 100),
        Extreme::new("cut-off", 100, 100),
        Extreme::new("edges", 100, 100),
        Extreme::new("yes", 98, 98),
        Extreme::new("no", 98, 98),
    ];
    const MISTAKES: &'static [Mistake<Self>] = mistakes::MISTAKES;

    fn allows(Size { rows, cols }: Size) -> bool {
        rows == cols && rows % 2 == 0 && (2..=LONGEST_SIDE).contains(&rows)
    }

    fn random_size(scale: Scale, dice: &mut Dice) -> Size {
        let side = 2 * dice.within(match scale {
            Scale::Small => 2..=4,
            Scale::Medium => 3..=15,
            Scale::Large => 16..=LONGEST_SIDE / 2,
        });
        Size::new(side, side)
    }

    fn smallest() -> impl Iterator<Item = Self> + Send {
        (2..=LONGEST_LISTED_SIDE).step_by(2).flat_map(|side| {
            let points = move || (1..=side).flat_map(move |y| (1..=side).map(move |x| [x, y]));
            points().flat_map(move |one| {
                points().filter_map(move |other| Self::new(side, [one, other]))
            })
        })
    }

    fn simpler(&self) -> impl Iterator<Item = Self> + Send {
        let case = *self;
        let [[x1, y1], [x2, y2]] = case.removed;
        let coordinates = [x1, y1, x2, y2];
        // Steps are even where they can be, so that the squares keep their colours.
        let steps = halvings(case.side / 2).map(|pairs| 2 * pairs);
        let smaller = steps.clone().flat_map(move |cut| {
            let beyond = |at: usize| at.saturating_sub(case.side - cut).next_multiple_of(2);
            let from_far_side = |at: usize| cut.min((at - 1) / 2 * 2);
            [coordinates.map(beyond), coordinates.map(from_far_side)].map(|by| case.moved(cut, by))
        });
        let nearer = steps.chain([1]).flat_map(move |by| {
            // A bit for each coordinate that moves: all, both x, both y, one square, or one alone.
            let which = [0b1111, 0b0101, 0b1010, 0b0011, 0b1100, 1, 2, 4, 8];
            which.map(|set| case.moved(0, [0, 1, 2, 3].map(|nth| by * (set >> nth & 1))))
        });
        smaller.chain(nearer).flatten()
    }

    fn rival(&self, dice: &mut Dice) -> Option<Self> {
        let side = 2 * dice.within(self.side.div_ceil(8)..=(self.side / 2).max(2) - 1);
        (dice.pick(Self::KINDS)?.make)(Size::new(side, side), dice)
    }

    fn weight(&self) -> Weight {
        Weight { bulk: self.side, detail: self.removed.as_flattened().iter().sum() }
    }

    fn board(&self) -> Board {
        let mut board = Board::full(Size::new(self.side, self.side)).expect("the side is legal");
        for [x, y] in self.removed {
            board.set_present(Square::new(self.side - y, x - 1), false);
        }
        board
    }

    fn text(&self) -> String {
        let [[x1, y1], [x2, y2]] = self.removed;
        format!("{}\n{x1} {y1}\n{x2} {y2}\n", self.side)
    }

    fn all_in(input: &str) -> Option<Vec<Self>> {
        let mut numbers = input.split_whitespace().map(str::parse);
        let mut next = || numbers.next()?.ok();
        Some(vec![Self::new(next()?, [[next()?, next()?], [next()?, next()?]])?])
    }

    fn sketch(&self, outcome: &DominoOutcome) -> Option<String> {
        let (side, board) = (self.side, self.board());
        if side > LONGEST_SKETCHED_SIDE {
            return None;
        }
        let (tiling, key) = match outcome {
            DominoOutcome::Tileable { tiling, .. } => {
                (&tiling[..], message!("judge-sketch-tiling"))
            }
            _ => (&[][..], message!("judge-sketch-colours")),
        };
        let symbol = |at: Square| match tiling.get(at.row) {
            Some(row) => char::from(row.as_bytes()[at.col]),
            None if !board.is_present(at) => '#',
            None if board.is_dark(at) => 'd',
            None => 'l',
        };
        let mut text = String::new();
        for row in 0..side {
            text += &format!("{:>2}", side - row);
            text.extend((0..side).flat_map(|col| [' ', ' ', symbol(Square::new(row, col))]));
            text.push('\n');
        }
        let numbers: String = (1..=side).map(|x| format!("{x:>3}")).collect();
        Some(format!("{text}  {numbers}\n{key}"))
    }
}
