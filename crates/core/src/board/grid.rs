//! Squares, directions and sizes.

use serde::{Deserialize, Serialize};

/// A square, counted from 0 from the top left. It serialises as `[row, col]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[usize; 2]", into = "[usize; 2]")]
pub struct Square {
    /// Rows down from the top.
    pub row: usize,
    /// Columns right from the left.
    pub col: usize,
}

impl Square {
    /// The square in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The way to `other`, if the two share a side.
    pub fn direction_to(self, other: Square) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == Some(other))
    }

    fn step(self, direction: Direction) -> Option<Square> {
        let (down, right) = direction.offset();
        Some(Square::new(self.row.checked_add_signed(down)?, self.col.checked_add_signed(right)?))
    }
}

impl From<[usize; 2]> for Square {
    fn from([row, col]: [usize; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Square> for [usize; 2] {
    fn from(square: Square) -> Self {
        [square.row, square.col]
    }
}

/// A direction as seen on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Direction; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The way back.
    #[inline]
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The change of row and column in one step.
    pub(crate) fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

    /// Its name in JSON, and the key by which a message chooses its word.
    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// The rows and columns of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    /// The height in squares.
    pub rows: usize,
    /// The width in squares.
    pub cols: usize,
}

impl Size {
    /// `rows` by `cols`.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The number of squares. It saturates, so that any size can be held against a limit.
    pub fn area(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    /// Whether `square` is on the board.
    pub fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    /// The place of `square` in reading order.
    pub(crate) fn index(self, square: Square) -> usize {
        square.row * self.cols + square.col
    }

    /// The square at `index` in reading order.
    pub(crate) fn square(self, index: usize) -> Square {
        Square::new(index / self.cols, index % self.cols)
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square::new(row, col)))
    }

    /// The square next to `square`, unless that is off the board.
    pub fn neighbour(self, square: Square, direction: Direction) -> Option<Square> {
        square.step(direction).filter(|&next| self.contains(next))
    }
}
