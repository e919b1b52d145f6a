//! The names that people see on a board's edge and in sentences.

use crate::{Message, Size, Square, message};

/// A way to name rows, columns and squares.
///
/// ```
/// use gridproof::{Labels, Size, Square};
///
/// let (size, square) = (Size::new(8, 8), Square::new(5, 1));
/// assert_eq!(Labels::Chess.square(size, square), "b3");
/// assert_eq!(Labels::Cartesian.square(size, square), "(2, 3)");
/// assert_eq!(Labels::RowColumn.square(size, square), "row 6, column 2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    /// A letter for the column and a number for the row, with `a1` at the bottom left.
    Chess,
    /// `(x, y)`, with `(1, 1)` at the bottom left.
    Cartesian,
    /// Rows and columns from 1, from the top left.
    RowColumn,
}

impl Labels {
    /// Whether rows count down from the top, with the columns labelled above the board.
    pub fn counts_from_top(self) -> bool {
        self == Self::RowColumn
    }

    /// The label beside `row`.
    pub fn row(self, size: Size, row: usize) -> String {
        match self {
            Self::Chess | Self::Cartesian => size.rows.saturating_sub(row).to_string(),
            Self::RowColumn => row.saturating_add(1).to_string(),
        }
    }

    /// The label under `col`.
    pub fn col(self, col: usize) -> String {
        match (self, ('a'..='z').nth(col)) {
            (Self::Chess, Some(letter)) => letter.to_string(),
            _ => col.saturating_add(1).to_string(),
        }
    }

    /// The name of `square` in a sentence.
    pub fn square(self, size: Size, square: Square) -> Message {
        let (row, col) = (self.row(size, square.row), self.col(square.col));
        match self {
            Self::Chess => message!("square-chess", row, col),
            Self::Cartesian => message!("square-cartesian", row, col),
            Self::RowColumn => message!("square-row-column", row, col),
        }
    }
}
