//! Writes boards as text.

use super::Board;
use crate::text::{is_one_long_row, push_rows};
use crate::{Format, Puzzle, Size};

pub(crate) fn write(board: &Board, format: Format) -> String {
    let Size { rows, cols } = board.size();
    let mut text = match (format, two_removed_squares(board)) {
        (Format::Judge, Some(text)) => return text,
        (Format::Grid, _) if !is_one_long_row(board.size()) => String::new(),
        _ => format!("{rows} {cols}\n"),
    };
    push_rows(&mut text, &board.cells, cols, |cell| if cell == 1 { '.' } else { '#' });
    text
}

/// The judge's own form, if the board is an even square with two squares removed.
fn two_removed_squares(board: &Board) -> Option<String> {
    let side = board.size().rows;
    if side != board.size().cols || side % 2 == 1 {
        return None;
    }
    let mut removed = (board.cells.iter().enumerate())
        .filter(|&(_, &cell)| cell == 0)
        .map(|(index, _)| (index % side + 1, side - index / side));
    let (one, other) = (removed.next()?, removed.next()?);
    let ((x1, y1), (x2, y2)) = (one.min(other), one.max(other));
    removed.next().is_none().then(|| format!("{side}\n{x1} {y1}\n{x2} {y2}\n"))
}
