//! What a reader is given: a whole text, or the part of it that holds one board.

use super::fault::Fault;
use super::slices::{count, filled_lines, find, is_blank, lines, span};
use super::symbol::Counts;
use crate::{Size, message};

#[derive(Clone, Copy)]
pub(crate) struct Block<'a> {
    pub text: &'a [u8],
    /// The symbols of `text`, so that a reader can decline without a pass over it.
    pub counts: &'a Counts,
    pub size_line: Option<SizeLine<'a>>,
    pub is_list: bool,
    /// Whether blank lines are to be passed over. Otherwise they are rows.
    pub skips_blank_lines: bool,
}

impl<'a> Block<'a> {
    /// Enough of its first lines to tell how it is set out.
    pub fn sample(self) -> &'a [u8] {
        let start = self.text.len() - self.text.trim_ascii_start().len();
        let Some(head) = self.text.get(..start + (1 << 16)) else { return self.text };
        let last_break = |wanted| head[start..].iter().rposition(|&byte| byte == wanted);
        last_break(b'\n').or(last_break(b' ')).map_or(head, |end| &head[..start + end])
    }

    /// Whether it is a spreadsheet of `1` and empty cells, whose rows can pass for numbers.
    pub fn is_sheet_of_ones(self) -> bool {
        let separators = |line| count(line, b",;\t");
        let mut rows = filled_lines(self.sample()).map(separators);
        let in_first = rows.next().unwrap_or(0);
        self.counts.has_only(b"1,;")
            && in_first > 0
            && find(self.sample(), b"1 1").is_none()
            && rows.all(|found| found == in_first)
    }

    /// This block cut to `count` lines, if it only has so many with lines of `width` spaces.
    pub fn with_blank_rows(self, count: usize, width: usize) -> Self {
        let mut all = lines(self.text);
        let is_row = |line: &&[u8]| !is_blank(line) || line.len() >= width.max(1);
        match all.by_ref().take(count).take_while(is_row).nth(count - 1) {
            Some(last) if all.all(is_blank) => {
                Self { text: span(self.text, self.text, last), skips_blank_lines: false, ..self }
            }
            _ => self,
        }
    }
}

/// A `rows cols` line.
#[derive(Clone, Copy)]
pub(crate) struct SizeLine<'a> {
    pub size: Size,
    pub line: &'a [u8],
}

impl SizeLine<'_> {
    /// The column at which it starts.
    pub fn indent(&self) -> usize {
        let spaces = self.line.iter().take_while(|byte| byte.is_ascii_whitespace());
        spaces.fold(0, |col, &byte| if byte == b'\t' { col / 8 * 8 + 8 } else { col + 1 })
    }

    /// The fault of a board that is `found` to have another size.
    pub fn wrong_size(&self, found: Size, place: &[u8]) -> Fault {
        let Size { rows, cols } = self.size;
        let swapped = found == Size::new(cols, rows);
        let message = match rows == found.rows {
            true => message!("text-wrong-columns", stated = cols, actual = found.cols),
            false => message!("text-wrong-rows", stated = rows, actual = found.rows, swapped),
        };
        Fault::at(place, message)
    }
}
