//! A board exactly as it is written here, which takes no reader to understand.

use super::slices::number;
use crate::{Parsed, Puzzle, Reading, Setup, Size};

/// A longer text is left to the readers, which can pause.
const MOST_BYTES: usize = 1 << 15;

/// The lines of a text, without their indentation and the blank lines round them.
pub(crate) struct Plain<'a> {
    lines: Vec<&'a [u8]>,
}

impl<'a> Plain<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let text = Some(text.as_bytes()).filter(|text| text.len() <= MOST_BYTES)?;
        let all: Vec<&[u8]> = text.split(|&byte| byte == b'\n').collect();
        let is_filled = |line: &&[u8]| !line.trim_ascii().is_empty();
        let filled = &all[all.iter().position(is_filled)?..=all.iter().rposition(is_filled)?];
        let indent = &filled[0][..filled[0].len() - filled[0].trim_ascii_start().len()];
        let bare = |line: &&'a [u8]| line.strip_suffix(b"\r").unwrap_or(line).strip_prefix(indent);
        Some(Self { lines: filled.iter().map(bare).collect::<Option<_>>()? })
    }

    /// The numbers of each line at the top that holds nothing else, and the lines below those.
    pub fn heading_and_rows(&self) -> (Vec<Vec<usize>>, &[&'a [u8]]) {
        let numbers = |line: &&[u8]| line.split(|&byte| byte == b' ').map(number).collect();
        let heading: Vec<_> = self.lines.iter().map_while(numbers).collect();
        let rows = &self.lines[heading.len()..];
        (heading, rows)
    }

    /// Whether these are the lines of `written`.
    pub fn is(&self, written: &str) -> bool {
        written.lines().map(str::as_bytes).eq(self.lines.iter().copied())
    }
}

/// The board whose `rows` are equally long, with one symbol for a cell of 0 and one for 1.
pub(crate) fn two_symbols<B: Puzzle>(rows: &[&[u8]], symbols: &[u8; 2]) -> Option<B> {
    let size = Size::new(rows.len(), rows.first()?.len());
    let cell = |symbol: &u8| Some(symbols.iter().position(|known| known == symbol)? as u8);
    let cells = rows.iter().copied().flatten().map(cell).collect::<Option<_>>()?;
    let is_even = rows.iter().all(|row| row.len() == size.cols);
    B::from_setup(Setup::new(size, cells)).ok().filter(|_| is_even)
}

pub(crate) fn one_board<B>(board: B, is_judge_input: bool, other: Option<&Reading>) -> Parsed<B> {
    let alternatives = other.into_iter().cloned().collect();
    Parsed { boards: vec![board], notes: Vec::new(), alternatives, is_judge_input }
}
