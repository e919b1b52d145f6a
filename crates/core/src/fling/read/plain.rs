//! Rows of `B` and `.`, bare or under the judge's numbers.

use crate::fling::Board;
use crate::text::is_one_long_row;
use crate::text::plain::{Plain, one_board, two_symbols};
use crate::{Parsed, Puzzle, Size};

pub(crate) fn read_plain(text: &Plain) -> Option<Parsed<Board>> {
    let (heading, rows) = text.heading_and_rows();
    let board: Board = two_symbols(rows, b".B")?;
    let Size { rows, cols } = board.size();
    let is_judge_input = match &heading[..] {
        [] if !is_one_long_row(board.size()) => false,
        [size] if *size == [rows, cols] => true,
        [count, size] if *count == [1] && *size == [rows, cols] => true,
        _ => return None,
    };
    Some(one_board(board, is_judge_input, None))
}
