//! Text that needs no cleaning up: judge files as they are, and what the writers give.

use super::symbol;
use crate::Size;

/// The `rows cols` on the first line of a judge file, and what follows that line.
pub(crate) fn judge_size(text: &str) -> Option<(Size, &[u8])> {
    let (line, rest) = text.split_once('\n')?;
    let (rows, cols) = line.trim_ascii_end().split_once(' ')?;
    Some((Size::new(symbol::number(rows)?, symbol::number(cols)?), rest.as_bytes()))
}

/// Takes a line of exactly `width` bytes off the front of `rest`, without searching for its end.
pub(crate) fn judge_line<'a>(rest: &mut &'a [u8], width: usize) -> Option<&'a [u8]> {
    let (line, after) = rest.split_at_checked(width)?;
    *rest = match after {
        [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] => after,
        [] => after,
        _ => return None,
    };
    Some(line)
}

/// Appends a line for each row of `cells`, with a character for each cell.
pub(crate) fn push_rows(text: &mut String, cells: &[u8], cols: usize, symbol: fn(u8) -> char) {
    text.reserve(cells.len() + cells.len() / cols);
    for row in cells.chunks(cols) {
        row.iter().for_each(|&cell| text.push(symbol(cell)));
        text.push('\n');
    }
}
