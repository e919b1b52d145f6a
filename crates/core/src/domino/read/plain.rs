//! The judge's side and two squares, or rows of `.` and `#`.

use super::region::MARKS_PRESENT;
use crate::domino::Board;
use crate::text::plain::{Plain, found, two_symbols};
use crate::{Found, Puzzle, Size, Square};

pub(super) fn read(text: &Plain) -> Option<Found<Board>> {
    let (heading, rows) = text.heading_and_rows();
    if rows.is_empty() {
        return Some(found(without_two_squares(&heading)?, true, &[]));
    }
    let board: Board = two_symbols(rows, b"#.")?;
    let size = board.size();
    let removed = board.cells.iter().filter(|&&cell| cell == 0).count();
    match &heading[..] {
        [line] if *line == [size.rows, size.cols] => Some(found(board, false, &[])),
        [] if removed == 0 => Some(found(board, false, &[])),
        // With more removed, or a # to start every line, the readers have something to say.
        [] if removed * 2 <= size.area() && rows.iter().any(|row| row[0] == b'.') => {
            Some(found(board, false, &[MARKS_PRESENT]))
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
