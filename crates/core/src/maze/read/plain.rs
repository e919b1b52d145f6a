//! Thin walls, in the judge's drawing or with posts.

use crate::maze::cell::{GOAL, START, WALL_ABOVE, WALL_BELOW, WALL_LEFT, WALL_RIGHT};
use crate::maze::{Board, write};
use crate::text::plain::{Plain, one_board};
use crate::{Format, Parsed, Puzzle, Setup, Size};

pub(crate) fn read_plain(text: &Plain) -> Option<Parsed<Board>> {
    let (heading, lines) = text.heading_and_rows();
    let across = lines.last()?.len().checked_sub(1)?;
    // A cell is so many lines high and so many characters wide.
    let (format, height, width) = match &heading[..] {
        [] => (Format::Grid, 2, 4),
        [size] => (Format::Judge, 1, across.checked_div(*size.get(1)?)?),
        _ => return None,
    };
    let size = Size::new((lines.len() - 1) / height, across.checked_div(width)?);
    let at = |line: usize, column: usize| lines[line].get(column).copied().unwrap_or(b' ');
    let wall = |side: u8, line, column| if at(line, column) == b' ' { 0 } else { side };
    let cells = size.squares().map(|square| {
        let (line, left) = (square.row * height + 1, square.col * width);
        let right = left + width;
        let marks = match at(line, left + width / 2) {
            b'S' => START,
            b'G' => GOAL,
            b'&' => START | GOAL,
            _ => 0,
        };
        let above = if square.row == 0 { wall(WALL_ABOVE, 0, right - 1) } else { 0 };
        let outer = if square.col == 0 { wall(WALL_LEFT, line, 0) } else { 0 };
        let below = wall(WALL_BELOW, line + height - 1, right - 1);
        marks | above | outer | below | wall(WALL_RIGHT, line, right)
    });
    let board = Board::from_setup(Setup::new(size, cells.collect())).ok()?;
    text.is(&write(&board, format)).then(|| one_board(board, format == Format::Judge, None))
}
