//! Dominoes on a board, as a drawing keeps them.

use serde::{Deserialize, Serialize};

use crate::domino::Board;
use crate::figure::Plane;
use crate::{Direction, Move, Puzzle, Size, Square};

/// Set on the halves of a domino that is given: it is there before an answer's first step.
const GIVEN: u8 = 0x80;

/// Per square, its character in the notation of a report's `tiling`. The default has no dominoes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tiling(Plane);

impl Tiling {
    /// The rows of a report's `tiling`.
    pub fn from_rows(size: Size, rows: &[String]) -> Self {
        Self(Plane::new(size, rows.concat().into_bytes()))
    }

    /// A board of `size` to lay dominoes on.
    pub fn blank(size: Size) -> Self {
        Self(Plane::blank(size))
    }

    /// The dominoes of a game, up to its first illegal move, and how many those are.
    pub fn of_game(board: &Board, played: &[Move]) -> (Self, usize) {
        let mut tiling = Self::blank(board.size());
        for (count, &Move { from, direction }) in played.iter().enumerate() {
            let is_free = |square| board.is_present(square) && tiling.way(square).is_none();
            match board.size().neighbour(from, direction) {
                Some(other) if is_free(from) && is_free(other) => tiling.lay(from, other),
                _ => return (tiling, count),
            }
        }
        (tiling, played.len())
    }

    /// Lays a domino on two squares that touch.
    pub fn lay(&mut self, one: Square, other: Square) {
        let marks = if one.row == other.row { b"><" } else { b"v^" };
        self.0.set(one.min(other), marks[0]);
        self.0.set(one.max(other), marks[1]);
    }

    /// Lays a domino that is not one of an answer's steps.
    pub fn lay_given(&mut self, one: Square, other: Square) {
        self.lay(one, other);
        for half in [one, other] {
            self.0.set(half, self.0.at(half) | GIVEN);
        }
    }

    pub fn is_given(&self, square: Square) -> bool {
        self.0.at(square) & GIVEN != 0
    }

    /// The way from `square` to the other half of its domino.
    pub fn way(&self, square: Square) -> Option<Direction> {
        match self.0.at(square) & !GIVEN {
            b'>' => Some(Direction::Right),
            b'<' => Some(Direction::Left),
            b'v' => Some(Direction::Down),
            b'^' => Some(Direction::Up),
            _ => None,
        }
    }

    /// The other half of the domino on `square`.
    pub fn partner(&self, square: Square) -> Option<Square> {
        Size::new(usize::MAX, usize::MAX).neighbour(square, self.way(square)?)
    }

    /// The squares that a report marks as bare, in reading order.
    pub fn bare(&self) -> impl Iterator<Item = Square> {
        self.0.squares_where(|mark| mark == b'.')
    }

    /// The top or left half of each domino that is not given, in reading order.
    pub fn starts(&self) -> impl Iterator<Item = Square> {
        self.0.squares_where(is_start)
    }

    /// The `nth` of the [`starts`](Self::starts). Counting a block at a time vectorises.
    pub fn start(&self, mut nth: usize) -> Option<Square> {
        const BLOCK: usize = 255;
        for (block, marks) in self.0.bytes().chunks(BLOCK).enumerate() {
            let count = usize::from(marks.iter().map(|&mark| u8::from(is_start(mark))).sum::<u8>());
            if nth < count {
                let offset = (0..marks.len()).filter(|&offset| is_start(marks[offset])).nth(nth)?;
                return Some(self.0.square(block * BLOCK + offset));
            }
            nth -= count;
        }
        None
    }
}

fn is_start(mark: u8) -> bool {
    (mark == b'>') | (mark == b'v')
}
