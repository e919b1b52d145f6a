//! Writes boards as text.

use super::Board;
use crate::text::{is_one_long_row, push_rows};
use crate::{Format, Puzzle};

pub(crate) fn write(board: &Board, format: Format) -> String {
    let setup = board.to_setup();
    let mut text = match format {
        Format::Judge => format!("1\n{} {}\n", setup.rows, setup.cols),
        Format::Grid if is_one_long_row(board.size()) => format!("1 {}\n", setup.cols),
        Format::Grid => String::new(),
    };
    push_rows(&mut text, &setup.cells, setup.cols, |cell| if cell == 1 { 'B' } else { '.' });
    text
}
