//! What a text says about its own symbols, as in `# = wall, . = free`. It outranks any guess.

use super::captions::is_prose;
use super::samples::is_one_of;
use super::slices::lines;
use crate::Message;

/// A legend is near one end of its text.
const SEARCHED_BYTES: usize = 1 << 14;
const CONNECTORS: [&str; 15] = [
    "=",
    ":",
    "-",
    ">",
    "s",
    "is",
    "are",
    "for",
    "as",
    "means",
    "marks",
    "represents",
    "represent",
    "denotes",
    "indicates",
];
/// The words that may touch an entry. Beside any other, as in "Level 1: open field", it is none.
const NEIGHBOURS: [&str; 18] = [
    "and", "or", "where", "while", "with", "legend", "key", "use", "uses", "here", "square",
    "squares", "cell", "cells", "tile", "tiles", "space", "spaces",
];

/// One thing that a square of a puzzle can be. A puzzle lists a filled and then an open one first.
pub(crate) struct Meaning {
    /// Its name in a reading, as in `wall=#`.
    pub name: &'static str,
    pub label: Message,
    /// Its byte in a setup.
    pub cell: u8,
    /// The characters that usually stand for it. The first is the one that is written.
    pub symbols: &'static str,
    /// What a legend calls it, in the singular.
    pub words: &'static [&'static str],
}

impl Meaning {
    pub fn symbol(&self) -> u8 {
        self.symbols.as_bytes()[0]
    }

    pub fn is_called(&self, word: &[u8]) -> bool {
        let singular = word.strip_suffix(b"s").unwrap_or(word);
        is_one_of(word, self.words) || is_one_of(singular, self.words)
    }
}

/// A symbol, and the index of its meaning.
pub(super) type Entry = (u8, usize);

/// The entries of the legend in `text`, if it has one.
pub(super) fn find(text: &[u8], meanings: &[Meaning]) -> Vec<Entry> {
    let (head, rest) = text.split_at(text.len().min(SEARCHED_BYTES));
    let tail = &rest[rest.len().saturating_sub(SEARCHED_BYTES)..];
    let (mut firm, mut loose) = (Vec::new(), Vec::new());
    for line in lines(head).chain(lines(tail)).filter(|line| is_prose(line)) {
        let (tokens, mut at) = (tokens(line), 0);
        while at < tokens.len() {
            let Some((entry, length, is_firm)) = entry_at(&tokens, at, meanings) else {
                at += 1;
                continue;
            };
            if is_firm { &mut firm } else { &mut loose }.push(entry);
            at += length;
        }
    }
    // `# wall` could be a comment and `free: 0` a score, but not beside the opposite entry.
    let has = |meaning| firm.iter().chain(&loose).any(|entry: &Entry| entry.1 == meaning);
    if has(0) && has(1) {
        loose.retain(|entry| firm.iter().all(|other| other.0 != entry.0));
        firm.extend(loose);
    }
    let is_consistent = |one: &&Entry| firm.iter().all(|other| other.0 != one.0 || other == *one);
    firm.iter().filter(is_consistent).copied().collect()
}

/// The words, numbers and other symbols of a line, without quotes.
fn tokens(line: &[u8]) -> Vec<&[u8]> {
    let are_alike = |one: &u8, other: &u8| {
        one.is_ascii_alphabetic() && other.is_ascii_alphabetic()
            || one.is_ascii_digit() && other.is_ascii_digit()
    };
    line.chunk_by(are_alike).filter(|token| !b" \t\"'`".contains(&token[0])).collect()
}

/// The entry that starts with token `at`, its number of tokens, and whether it can be nothing else.
fn entry_at(tokens: &[&[u8]], at: usize, meanings: &[Meaning]) -> Option<(Entry, usize, bool)> {
    let meaning_of = |word: &[u8]| meanings.iter().position(|meaning| meaning.is_called(word));
    let may_touch = |at: usize| {
        tokens.get(at).is_none_or(|token| {
            token.len() == 1 || is_one_of(token, &NEIGHBOURS) || meaning_of(token).is_some()
        })
    };
    match tokens[at..] {
        [word, sign @ (b"=" | b":"), &[symbol], ref rest @ ..] if word.len() > 1 => {
            let meaning = meaning_of(word).filter(|&meaning| meaning < 2)?;
            let is_value = b"[({".contains(&symbol)
                || symbol.is_ascii_digit() && word.ends_with(b"s")
                || rest.iter().take(2).any(|next| next[0].is_ascii_digit());
            (!is_value).then_some(((symbol, meaning), 3, sign == b"=" || !symbol.is_ascii_digit()))
        }
        [&[symbol], ref rest @ ..] if may_touch(at.wrapping_sub(1)) => {
            let connectors = rest.iter().take_while(|token| is_one_of(token, &CONNECTORS)).count();
            let has_article = is_one_of(rest.get(connectors)?, &["a", "an", "the"]);
            let length = connectors + usize::from(has_article) + 2;
            let meaning = meaning_of(tokens.get(at + length - 1)?)?;
            // In `// wall = 1`, the word starts an entry of its own.
            let is_taken = connectors == 0 && entry_at(tokens, at + length - 1, meanings).is_some();
            (may_touch(at + length) && !is_taken).then_some((
                (symbol, meaning),
                length,
                connectors > 0,
            ))
        }
        _ => None,
    }
}
