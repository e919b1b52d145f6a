//! Writes boards as text.

use super::Board;
use super::cell::{GOAL, SOLID, START, WALL_ABOVE, WALL_BELOW, WALL_LEFT, WALL_RIGHT};
use crate::text::{is_one_long_row, push_rows};
use crate::{Format, MAX_INPUT_BYTES, Size};

pub(crate) fn write(board: &Board, format: Format) -> String {
    let Size { rows, cols } = board.size;
    let posts_fit = (2 * rows + 1) * (4 * cols + 2) <= MAX_INPUT_BYTES;
    let reads_back = if board.is_tiled() { !is_one_long_row(board.size) } else { posts_fit };
    let is_grid = format == Format::Grid && reads_back;
    let mut text = if is_grid { String::new() } else { format!("{rows} {cols}\n") };
    match (board.is_tiled(), is_grid) {
        (true, _) => push_rows(&mut text, &board.cells, cols, symbol),
        (false, true) => push_posts(&mut text, board),
        (false, false) => push_underscores(&mut text, board),
    }
    text
}

fn symbol(cell: u8) -> char {
    match cell & (SOLID | START | GOAL) {
        0 => '.',
        SOLID => '#',
        START => 'S',
        GOAL => 'G',
        _ => '&',
    }
}

fn wall(cell: u8, side: u8, symbol: char) -> char {
    if cell & side != 0 { symbol } else { ' ' }
}

fn mark_or(cell: u8, otherwise: char) -> char {
    if cell & (START | GOAL) != 0 { symbol(cell) } else { otherwise }
}

/// Appends a line: `first`, and then the last `width` of the characters that each cell is drawn as.
fn push_line(
    text: &mut String,
    first: char,
    row: &[u8],
    width: usize,
    draw: &dyn Fn(u8) -> [char; 4],
) {
    text.push(first);
    for &cell in row {
        draw(cell)[4 - width..].iter().for_each(|&character| text.push(character));
    }
    text.push('\n');
}

/// The judge's drawing. It has no room for marks, so a maze with any gets wider cells.
fn push_underscores(text: &mut String, board: &Board) {
    let width = if board.cells.iter().any(|cell| cell & (START | GOAL) != 0) { 3 } else { 2 };
    push_line(text, ' ', &board.cells[..board.size.cols], width, &|cell| {
        let top = wall(cell, WALL_ABOVE, '_');
        [' ', top, top, ' ']
    });
    // The top line has no last post.
    text.truncate(text.len() - 2);
    text.push('\n');
    for row in board.cells.chunks(board.size.cols) {
        push_line(text, wall(row[0], WALL_LEFT, '|'), row, width, &|cell| {
            let floor = wall(cell, WALL_BELOW, '_');
            [' ', mark_or(cell, floor), floor, wall(cell, WALL_RIGHT, '|')]
        });
    }
}

fn push_posts(text: &mut String, board: &Board) {
    let floor =
        |cell, side| if cell & side != 0 { ['-', '-', '-', '+'] } else { [' ', ' ', ' ', '+'] };
    push_line(text, '+', &board.cells[..board.size.cols], 4, &|cell| floor(cell, WALL_ABOVE));
    for row in board.cells.chunks(board.size.cols) {
        let inside = |cell| [' ', mark_or(cell, ' '), ' ', wall(cell, WALL_RIGHT, '|')];
        push_line(text, wall(row[0], WALL_LEFT, '|'), row, 4, &inside);
        push_line(text, '+', row, 4, &|cell| floor(cell, WALL_BELOW));
    }
}
