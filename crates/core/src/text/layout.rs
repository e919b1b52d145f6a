//! How the squares of a row are set out: side by side, parted by spaces, commas or tabs, or listed.

use super::block::Block;
use super::fault::{Fault, Outcome};
use super::lists::{CLOSERS, OPENERS, is_matrix, is_row_string, is_string, take_token, unquoted};
use super::slices::{
    after, before, filled_lines, has, is_blank, is_made_of, starts, take_line, words,
};
use super::symbol::{self, is_space};
use crate::message;

const TAB_STOP: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    /// Each character is a square, and so is each space.
    Picture,
    /// Each character is a square, however far the row is indented.
    Packed,
    /// Each word is a square.
    Words,
    /// Each field is a square.
    Fields(u8),
    /// Each row is a list of squares.
    Lists,
    /// Rows in one pair of brackets, each ended by a semicolon or by its line.
    Matrix,
    /// Each row is a string in one list.
    Strings,
}

impl Layout {
    /// The layout of a list or a spreadsheet, or else `other`.
    pub fn parted_or(block: Block, other: Self) -> Self {
        let first = filled_lines(block.text).next().unwrap_or_default();
        match [b';', b','].into_iter().find(|&delimiter| has(first, &[delimiter])) {
            _ if block.is_list && is_row_string(take_token(&mut &block.text[1..])) => Self::Strings,
            _ if block.is_list && is_matrix(block.text) => Self::Matrix,
            _ if block.is_list => Self::Lists,
            delimiter => delimiter.map_or(other, Self::Fields),
        }
    }

    /// The layout of a block in which each square is a symbol.
    pub fn of(block: Block) -> Self {
        let sample = block.sample();
        let rows = || filled_lines(sample);
        let (first, last) = (rows().next().unwrap_or_default(), rows().last().unwrap_or_default());
        let indent = |line: &[u8]| line.len() - line.trim_ascii_start().len();
        let same_indent = rows().skip(1).all(|line| indent(line) == indent(last));
        let word_count = |line| words(line, b"").count();
        let one_word_each = rows().all(|line| word_count(line) == 1);
        let words_are_squares =
            words(sample, b"").all(|word| symbol::of_item(unquoted(word)).is_some());
        let one_column = one_word_each && same_indent && indent(first) == indent(last);
        let is_tabbed = has(sample, b"\t")
            && !one_column
            && sample.split(|byte| b"\t\n".contains(byte)).all(|field| word_count(field) < 2);
        let draws_empty_squares = block.counts.draws_empty_squares();
        let is_even = same_indent && rows().all(|line| word_count(line) == word_count(first));
        // With one symbol only, the spaces beside it may be what gives the board its shape.
        let two_symbols = block.counts.kinds(&|symbol| !is_space(symbol)).len() > 1;
        let lost_first_indent = same_indent && indent(first) == 0 && indent(last) > 1;
        let unparted = match one_word_each {
            _ if words_are_squares && is_tabbed => Self::Fields(b'\t'),
            false if words_are_squares && is_even && draws_empty_squares => Self::Words,
            true if (two_symbols || lost_first_indent) && draws_empty_squares => Self::Packed,
            _ => Self::Picture,
        };
        Self::parted_or(block, unparted)
    }
}

/// Reads the rows of a block, one after another, into one run of symbols.
pub(super) struct Rows<'a> {
    block: Block<'a>,
    layout: Layout,
    /// The symbol for a word, a field or an item of a list.
    of_item: fn(&[u8]) -> Option<u8>,
    rest: &'a [u8],
    pub symbols: Vec<u8>,
    /// The index of a symbol, and its place in the text once it has been passed.
    pub sought: (usize, Option<&'a [u8]>),
}

impl<'a> Rows<'a> {
    pub fn new(block: Block<'a>, layout: Layout, of_item: fn(&[u8]) -> Option<u8>) -> Self {
        let rest = &block.text[usize::from(matches!(layout, Layout::Strings | Layout::Matrix))..];
        Self { block, layout, of_item, rest, symbols: Vec::new(), sought: (usize::MAX, None) }
    }

    /// Appends the next row to the symbols, and gives the place where it ends.
    pub fn next(&mut self) -> Outcome<Option<&'a [u8]>> {
        if matches!(self.layout, Layout::Lists | Layout::Strings) {
            return self.next_listed();
        }
        if self.layout == Layout::Matrix {
            return self.next_of_matrix();
        }
        let skips_records =
            matches!(self.layout, Layout::Fields(_)) && self.block.counts.draws_empty_squares();
        let is_empty = if skips_records { is_empty_record } else { is_blank };
        let mut lines = std::iter::from_fn(|| take_line(&mut self.rest));
        let Some(line) = lines.find(|line| !(self.block.skips_blank_lines && is_empty(line)))
        else {
            return Ok(None);
        };
        match self.layout {
            Layout::Fields(delimiter) => {
                let fields = || line.split(move |&byte| byte == delimiter).map(<[u8]>::trim_ascii);
                let mut filled = fields().filter(|field| !field.is_empty()).map(unquoted);
                // A spreadsheet with a whole row in each cell, or source code without its brackets.
                if let (Some(whole), None) = (filled.next(), filled.next())
                    && (self.of_item)(whole).is_none()
                {
                    return self.characters(whole);
                }
                fields().try_for_each(|field| self.item(field))?;
            }
            Layout::Words => words(line, b"").try_for_each(|word| self.item(word))?,
            Layout::Packed => return self.characters(line.trim_ascii()),
            _ => return self.characters(line),
        }
        Ok(Some(after(line, line)))
    }

    fn next_of_matrix(&mut self) -> Outcome<Option<&'a [u8]>> {
        let (start, mut last) = (self.symbols.len(), None);
        loop {
            let mut further = self.rest;
            let token = take_token(&mut further);
            let ends_row = self.symbols.len() > start && has(before(self.rest, token), b";\n");
            if token.is_empty() || starts(token, CLOSERS) || ends_row {
                return Ok(last.map(|last| after(last, last)));
            }
            self.rest = further;
            self.item(token)?;
            last = Some(token);
        }
    }

    fn next_listed(&mut self) -> Outcome<Option<&'a [u8]>> {
        let mut token = take_token(&mut self.rest);
        match self.layout {
            Layout::Strings if starts(token, CLOSERS) => return Ok(None),
            Layout::Strings if is_string(token) => return self.characters(unquoted(token)),
            Layout::Lists if token.is_empty() => return Ok(None),
            Layout::Lists if starts(token, OPENERS) => token = take_token(&mut self.rest),
            Layout::Lists => {
                return Err(Fault::at(token, message!("text-list-row-without-brackets")));
            }
            _ if token.is_empty() => {}
            _ => {
                return Err(Fault::at(token, message!("text-list-row-without-quotes")));
            }
        }
        while !starts(token, CLOSERS) {
            if token.is_empty() || starts(token, OPENERS) {
                return Err(Fault::at(token, message!("text-list-unclosed-row")));
            }
            self.item(token)?;
            token = take_token(&mut self.rest);
        }
        Ok(Some(token))
    }

    fn characters(&mut self, line: &'a [u8]) -> Outcome<Option<&'a [u8]>> {
        let (start, mut rest) = (self.symbols.len(), line);
        while let Some(at) = memchr::memchr2(b'\t', symbol::PAGE_BREAK, rest) {
            self.push(&rest[..at], rest);
            let width = if rest[at] == b'\t' {
                TAB_STOP - (self.symbols.len() - start) % TAB_STOP
            } else {
                1
            };
            (0..width).for_each(|_| self.push(b" ", &rest[at..]));
            rest = &rest[at + 1..];
        }
        self.push(rest, rest);
        Ok(Some(after(line, line)))
    }

    fn item(&mut self, item: &'a [u8]) -> Outcome {
        let item = unquoted(item);
        let message = || match item {
            b"..." => message!("text-list-abridged"),
            _ => message!("text-not-one-square"),
        };
        self.push(&[(self.of_item)(item).ok_or_else(|| Fault::at(item, message()))?], item);
        Ok(())
    }

    fn push(&mut self, symbols: &[u8], place: &'a [u8]) {
        if let Some(at) =
            self.sought.0.checked_sub(self.symbols.len()).filter(|&at| at < symbols.len())
        {
            self.sought.1 = Some(&place[at..]);
        }
        self.symbols.extend_from_slice(symbols);
    }
}

/// Whether `line` is blank, or is a spreadsheet's row of empty cells.
pub(crate) fn is_empty_record(line: &[u8]) -> bool {
    is_made_of(line, b" \t\x0c,;")
}
