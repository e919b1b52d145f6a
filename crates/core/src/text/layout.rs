//! How the squares of a row are set out: side by side, or parted by spaces, commas or tabs.

use super::pieces::{
    end, filled_lines, has, has_symbol, is_blank, is_made_of, lines, parts, trim, words,
};
use super::symbol::{self, MISSING};
use super::{Fault, Outcome, lists};

/// Stands where a caption was. It counts as blank, and always parts two boards.
pub(super) const PAGE_BREAK: u8 = 0xc;
const TAB_STOP: usize = 8;

/// Takes the row, column, symbol and place of each square, and a `MISSING` at the end of each row.
pub(super) type Visit<'v> = dyn FnMut(usize, usize, u8, &str) + 'v;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// Each character is a square, and so is each space.
    Picture,
    /// Each character is a square, however far the row is indented.
    Packed,
    /// Each word is a square.
    Words,
    /// Each field is a square.
    Fields(u8),
    List,
}

impl Layout {
    /// The layout of a block of lines that is not a list.
    pub fn of(block: &str) -> Self {
        let rows = || filled_lines(block);
        let first = rows().next().unwrap_or_default();
        if let Some(delimiter) = b";,".iter().copied().find(|&delimiter| has(first, &[delimiter])) {
            return Self::Fields(delimiter);
        }
        let indent = |line: &str| line.len() - line.trim_ascii_start().len();
        let last = rows().last().unwrap_or_default();
        let (first_indent, last_indent) = (indent(first), indent(last));
        let same_indent = rows().skip(1).all(|line| indent(line) == last_indent);
        let word_count = |line: &str| words(line).count();
        let words_are_squares = words(block).all(|word| symbol::of_item(unquoted(word)).is_some());
        let one_word_each = rows().all(|line| word_count(line) == 1);
        if words_are_squares && has(block, b"\t") {
            let one_column = one_word_each && same_indent && first_indent == last_indent;
            if !one_column
                && rows().all(|line| parts(line, b"\t").all(|field| word_count(field) < 2))
            {
                return Self::Fields(b'\t');
            }
        }
        let first_count = word_count(first);
        let same_count = rows().all(|line| word_count(line) == first_count);
        if words_are_squares
            && !one_word_each
            && same_count
            && same_indent
            && has_empty_symbol(block)
        {
            return Self::Words;
        }
        // With one symbol only, the spaces beside it may be what gives the board its shape.
        let first_symbol = trim(first).chars().next().map(symbol::of);
        let two_symbols = has_symbol(block, &|other| Some(other) != first_symbol);
        let lost_first_indent = same_indent && first_indent == 0 && last_indent > 1;
        if one_word_each && (two_symbols || lost_first_indent) && has_empty_symbol(block) {
            return Self::Packed;
        }
        Self::Picture
    }

    /// Visits every square of `block`.
    pub fn scan(self, block: &str, skip_blank_lines: bool, visit: &mut Visit) -> Outcome {
        if self == Self::List {
            return lists::scan(block, visit);
        }
        let skip_empty_records = matches!(self, Self::Fields(_)) && has_empty_symbol(block);
        let is_empty = if skip_empty_records { is_empty_record } else { is_blank };
        let is_row = |line: &&str| !(skip_blank_lines && is_empty(line));
        for (row, line) in lines(block).filter(is_row).enumerate() {
            match self {
                Self::Fields(delimiter) => visit_fields(row, line, delimiter, visit)?,
                Self::Words => {
                    let mut col = 0;
                    for word in words(line) {
                        visit_item(row, col, word, visit)?;
                        col += 1;
                    }
                    visit(row, col, MISSING, end(line));
                }
                Self::Packed => visit_characters(row, trim(line), visit),
                _ => visit_characters(row, line, visit),
            }
        }
        Ok(())
    }
}

fn visit_fields(row: usize, line: &str, delimiter: u8, visit: &mut Visit) -> Outcome {
    // A spreadsheet with a whole row in each cell, or source code without its brackets.
    let mut filled = parts(line, &[delimiter]).map(trim).map(unquoted);
    if let (Some(whole), None) = (filled.next(), filled.next())
        && symbol::of_item(whole).is_none()
    {
        visit_characters(row, whole, visit);
        return Ok(());
    }
    let mut col = 0;
    for field in line.split(char::from(delimiter)) {
        visit_item(row, col, trim(field), visit)?;
        col += 1;
    }
    visit(row, col, MISSING, end(line));
    Ok(())
}

pub(super) fn visit_characters(row: usize, line: &str, visit: &mut Visit) {
    let (mut col, mut characters) = (0, line.chars());
    loop {
        let place = characters.as_str();
        match characters.next() {
            None => return visit(row, col, MISSING, place),
            Some('\t') => {
                for _ in col % TAB_STOP..TAB_STOP {
                    visit(row, col, b' ', place);
                    col += 1;
                }
            }
            Some(character) => {
                visit(row, col, symbol::of(character), place);
                col += 1;
            }
        }
    }
}

pub(super) fn visit_item(row: usize, col: usize, item: &str, visit: &mut Visit) -> Outcome {
    let item = unquoted(item);
    let message = "this is not one square. A square is a single character, or true or false.";
    visit(row, col, symbol::of_item(item).ok_or_else(|| Fault::at(item, message))?, item);
    Ok(())
}

fn unquoted(item: &str) -> &str {
    if lists::is_string(item) { &item[1..item.len() - 1] } else { item }
}

/// Whether `text` draws its empty squares, so that spaces need not stand for them.
pub(crate) fn has_empty_symbol(text: &str) -> bool {
    let is_false = |word| symbol::of_item(word) == Some(b'0');
    has_symbol(text, &symbol::is_empty_square)
        || has(text, b"Oo") && has(text, b"Xx")
        || has(text, b"Ll") && parts(text, b" \t\n,;[]").any(is_false)
}

/// Whether `line` is blank, or is a spreadsheet's row of empty cells.
pub(super) fn is_empty_record(line: &str) -> bool {
    is_made_of(line, b" \t\x0c,;")
}
