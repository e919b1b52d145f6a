//! Text that needs no cleaning up: judge files as they are, and what the writers give.

use super::slices::{number, take_line};
use crate::Size;

/// A lone row of so many squares may be a whole board without its line breaks.
const LONG_ROW_SQUARES: usize = 16;

pub(crate) fn is_one_long_row(size: Size) -> bool {
    size.rows == 1 && size.cols >= LONG_ROW_SQUARES
}

/// Takes the `rows cols` line of a judge file off the front of `rest`.
pub(crate) fn judge_size(rest: &mut &[u8]) -> Option<Size> {
    let mut words = take_line(rest)
        .filter(|line| line.len() < 80)?
        .trim_ascii_end()
        .splitn(2, |&byte| byte == b' ');
    Some(Size::new(number(words.next()?)?, number(words.next()?)?))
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
