//! Gomory's theorem: an even rectangle less one square of each colour can always be tiled.
//!
//! A closed tour passes through every square, and its colours alternate. Two removed squares cut it
//! into two stretches, which are both even if the colours differ, so dominoes can follow them. If
//! the colours are the same, each stretch leaves one square bare, and no covering can leave fewer.

use serde::Serialize;

use super::Board;
use super::matching::{Matching, WAYS};
use crate::budget::slices::sweep;
use crate::{Budget, Message, Puzzle, Size, Square, Stopped, message};

/// A closed tour of a rectangle, which its two removed squares cut into two stretches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tour {
    /// Every square in the tour's order, starting at a removed one, which is not repeated.
    pub squares: Vec<Square>,
    /// Where the other removed square is in `squares`.
    pub second_cut: usize,
    /// What the two stretches show.
    pub summary: Message,
}

impl Board {
    /// The tour of a rectangle of even area, at least 2 by 2, with exactly two squares removed.
    /// The report's dominoes lie along it.
    pub fn tour(&self) -> Option<Tour> {
        let size = self.size();
        if !fits(size, self.cells.iter().map(|&cell| usize::from(cell)).sum()) {
            return None;
        }
        let squares: Vec<Square> = walk(self).take(size.area()).collect();
        let second_cut = squares.iter().rposition(|&square| !self.is_present(square))?;
        let (first, second) = (second_cut - 1, squares.len() - second_cut - 1);
        let summary = match (first, second) {
            (0, squares) | (squares, 0) => message!("domino-tour-one-stretch", squares),
            _ if first % 2 == 0 => message!("domino-tour-even", first, second),
            _ => message!("domino-tour-odd", first, second),
        };
        Some(Tour { squares, second_cut, summary })
    }
}

/// Whether a board of `size` with so many squares `present` has a [`Tour`].
pub(super) fn fits(size: Size, present: usize) -> bool {
    size.rows.min(size.cols) >= 2 && size.area().is_multiple_of(2) && present + 2 == size.area()
}

/// Lays dominoes along the tour of a board that [`fits`].
pub(super) async fn lay_along(
    board: &Board,
    matching: &mut Matching,
    budget: &Budget,
) -> Result<(), Stopped> {
    let (mut squares, mut previous) = (walk(board), 0);
    sweep(board.size().area(), budget, &mut |slice| {
        for square in squares.by_ref().take(slice.len()) {
            let place = matching.place(square);
            if matching.is_bare(place) && matching.is_bare(previous) {
                let way = WAYS.into_iter().find(|&way| matching.step(previous, way) == place);
                way.into_iter().for_each(|way| matching.lay(previous, way));
            }
            previous = place;
        }
    })
    .await
}

/// Goes round the tour for ever, from the first removed square.
fn walk(board: &Board) -> impl Iterator<Item = Square> {
    let size = board.size();
    let start = size.square(board.cells.iter().position(|&cell| cell == 0).unwrap_or(0));
    std::iter::successors(Some(start), move |&Square { row, col }| {
        Some(if size.rows.is_multiple_of(2) {
            let (row, col) = next_on_comb(row, col, size.rows, size.cols);
            Square::new(row, col)
        } else {
            let (col, row) = next_on_comb(col, row, size.cols, size.rows);
            Square::new(row, col)
        })
    })
}

/// The tour snakes down an even number of rows, and returns up the first column.
fn next_on_comb(row: usize, col: usize, rows: usize, cols: usize) -> (usize, usize) {
    match (row % 2, col) {
        (_, 0) if row > 0 => (row - 1, 0),
        (0, _) if col + 1 < cols => (row, col + 1),
        (1, _) if col > 1 || row + 1 == rows => (row, col - 1),
        _ => (row + 1, col),
    }
}
