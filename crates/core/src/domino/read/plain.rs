//! The judge's side and two squares, or rows of `.` and `#`.

use super::region::MARKS_PRESENT;
use crate::domino::Board;
use crate::text::is_one_long_row;
use crate::text::plain::{Plain, one_board, two_symbols};
use crate::{Parsed, Puzzle, Size, Square};

pub(crate) fn read_plain(text: &Plain) -> Option<Parsed<Board>> {
    let (heading, rows) = text.heading_and_rows();
    if rows.is_empty() {
        return Some(one_board(without_two_squares(&heading)?, true, None));
    }
    let board: Board = two_symbols(rows, b"#.")?;
    let size = board.size();
    let removed = board.cells.iter().filter(|&&cell| cell == 0).count();
    match &heading[..] {
        [line] if *line == [size.rows, size.cols] => Some(one_board(board, false, None)),
        [] if is_one_long_row(size) => None,
        [] if removed == 0 => Some(one_board(board, false, None)),
        // With more removed, or a # to start every line, the readers have something to say.
        [] if removed * 2 <= size.area() && rows.iter().any(|row| row[0] == b'.') => {
            Some(one_board(board, false, Some(MARKS_PRESENT)))
        }
        _ => None,
    }
}

fn without_two_squares(heading: &[Vec<usize>]) -> Option<Board> {
    let [side, one, other] = heading else { return None };
    let [side] = side[..] else { return None };
    let mut board = Board::full(Size::new(side, side)).ok()?;
    for square in [one, other] {
        let [x, y] = square[..] else { return None };
        let is_on_board = x.min(y) > 0 && x.max(y) <= side;
        is_on_board.then(|| board.set_present(Square::new(side - y, x - 1), false))?;
    }
    Some(board)
}
