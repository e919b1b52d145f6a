//! Places on a board, in squares.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Direction, Size, Square};

/// A place in squares from the board's top left corner. A [`Square`] converts to its middle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

impl Point {
    /// The place at `x` and `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The top left corner of the square in `row` and `col`.
    pub fn corner(row: usize, col: usize) -> Self {
        Self::new(col as f64, row as f64)
    }

    /// This place moved `right` and `down`.
    pub fn moved(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// This place moved by `distance` in `direction`.
    pub fn shifted(self, direction: Direction, distance: f64) -> Self {
        let (down, right) = direction.offset();
        self.moved(right as f64 * distance, down as f64 * distance)
    }

    /// The place a `share` of the way to `other`.
    pub fn towards(self, other: Point, share: f64) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }

    /// The length of the straight line to `other`.
    pub fn distance(self, other: Point) -> f64 {
        let (right, down) = (other.x - self.x, other.y - self.y);
        (right * right + down * down).sqrt()
    }
}

impl From<Square> for Point {
    fn from(square: Square) -> Self {
        Self::corner(square.row, square.col).moved(0.5, 0.5)
    }
}

/// A rectangle of squares. `bottom` and `right` are just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct Block {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

impl Block {
    /// The smallest block that holds `squares`, if there are any.
    pub fn around(squares: impl IntoIterator<Item = Square>) -> Option<Self> {
        squares.into_iter().map(Self::from).reduce(Self::joined)
    }

    /// The smallest block that holds this one and `other`.
    pub fn joined(self, other: Block) -> Self {
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    /// Its rows.
    pub fn rows(self) -> Range<usize> {
        self.top..self.bottom
    }

    /// Its columns.
    pub fn cols(self) -> Range<usize> {
        self.left..self.right
    }

    /// Its squares, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.rows().flat_map(move |row| self.cols().map(move |col| Square::new(row, col)))
    }

    /// Whether it holds `square`.
    pub fn contains(self, square: Square) -> bool {
        self.rows().contains(&square.row) && self.cols().contains(&square.col)
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        Point::corner(self.top, self.left).towards(Point::corner(self.bottom, self.right), 0.5)
    }
}

impl From<Square> for Block {
    fn from(Square { row, col }: Square) -> Self {
        Self { top: row, left: col, bottom: row.saturating_add(1), right: col.saturating_add(1) }
    }
}

impl From<Size> for Block {
    fn from(size: Size) -> Self {
        Self { top: 0, left: 0, bottom: size.rows, right: size.cols }
    }
}
