//! Cuts a normalised text into lines, words and symbols.
//!
//! The readers do this in a hundred places. The standard iterators would be compiled into each of
//! them, which costs more of the wasm than the readers' own logic; these are compiled once.

use super::symbol;

/// The parts of a text between separators, which are ASCII.
#[derive(Clone)]
pub(crate) struct Pieces<'a> {
    rest: &'a str,
    /// A bit for each byte that ends a piece.
    separators: u128,
    skips_blank: bool,
}

impl<'a> Iterator for Pieces<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        while !self.rest.is_empty() {
            let is_separator = |byte: u8| byte < 128 && self.separators >> byte & 1 == 1;
            let end = match self.separators == 1 << b'\n' {
                true => self.rest.find('\n'),
                false => self.rest.bytes().position(is_separator),
            };
            let (piece, after) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            self.rest = after.get(1..).unwrap_or(after);
            if !self.skips_blank || !is_blank(piece) {
                return Some(piece);
            }
        }
        None
    }
}

fn pieces<'a>(text: &'a str, separators: &[u8], skips_blank: bool) -> Pieces<'a> {
    let separators = separators.iter().fold(0, |set, byte| set | 1 << byte);
    Pieces { rest: text, separators, skips_blank }
}

pub(crate) fn lines(text: &str) -> Pieces<'_> {
    pieces(text, b"\n", false)
}

/// The lines that are not blank.
pub(crate) fn filled_lines(text: &str) -> Pieces<'_> {
    pieces(text, b"\n", true)
}

/// The parts between any of `separators`, without the blank ones.
pub(crate) fn parts<'a>(text: &'a str, separators: &[u8]) -> Pieces<'a> {
    pieces(text, separators, true)
}

pub(crate) fn words(text: &str) -> Pieces<'_> {
    pieces(text, b" \t\n\x0c", true)
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_ascii()
}

pub(crate) fn is_blank(text: &str) -> bool {
    text.trim_ascii_start().is_empty()
}

/// How many bytes of `text` are among `wanted`.
pub(crate) fn count(text: &str, wanted: &[u8]) -> usize {
    wanted.iter().map(|&wanted| text.bytes().filter(|&byte| byte == wanted).count()).sum()
}

/// Whether any byte of `text` is among `wanted`.
pub(crate) fn has(text: &str, wanted: &[u8]) -> bool {
    wanted.iter().any(|wanted| text.as_bytes().contains(wanted))
}

/// Whether the first byte of `text` is among `wanted`.
pub(crate) fn starts(text: &str, wanted: &[u8]) -> bool {
    text.as_bytes().first().is_some_and(|first| wanted.contains(first))
}

/// Whether every byte of `text` is among `allowed`.
pub(crate) fn is_made_of(text: &str, allowed: &[u8]) -> bool {
    text.bytes().all(|byte| allowed.contains(&byte))
}

/// Whether the symbol of any character but white space `is_wanted`.
pub(crate) fn has_symbol(text: &str, is_wanted: &dyn Fn(u8) -> bool) -> bool {
    text.chars().any(|character| character > ' ' && is_wanted(symbol::of(character)))
}

/// How many characters have a symbol that `is_wanted`.
pub(crate) fn count_symbols(text: &str, is_wanted: &dyn Fn(u8) -> bool) -> usize {
    text.chars().filter(|&character| is_wanted(symbol::of(character))).count()
}

/// Where `part`, a slice of `text`, starts in it.
pub(crate) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The slice of `text` from the start of its slice `first` to the end of its slice `last`.
pub(crate) fn span<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[offset_in(text, first)..offset_in(text, last) + last.len()]
}

/// What precedes `part`, a slice of `text`.
pub(crate) fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..offset_in(text, part)]
}

/// What follows `part`, a slice of `text`.
pub(crate) fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[offset_in(text, part) + part.len()..]
}

/// The empty slice at the end of `text`.
pub(crate) fn end(text: &str) -> &str {
    after(text, text)
}
