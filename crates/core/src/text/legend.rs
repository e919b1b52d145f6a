//! What a text says about its own symbols, as in `# = wall, . = free`. It outranks any guess.

use super::captions::is_prose;
use super::fault::{Fault, Outcome};
use super::samples::is_one_of;
use super::slices::{lines, words};
use super::symbol::Counts;
use crate::{Message, message};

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

pub(super) fn is_connector(word: &[u8]) -> bool {
    is_one_of(word, &CONNECTORS)
}

fn searched_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let (head, rest) = text.split_at(text.len().min(SEARCHED_BYTES));
    lines(head).chain(lines(&rest[rest.len().saturating_sub(SEARCHED_BYTES)..]))
}

/// The entries of the legend in `text`, if it has one.
pub(super) fn find(text: &[u8], meanings: &[Meaning]) -> Vec<Entry> {
    let (mut firm, mut loose) = (Vec::new(), Vec::new());
    for line in searched_lines(text).filter(|line| is_prose(line)) {
        let (tokens, mut at) = (tokens(line), 0);
        while at < tokens.len() {
            if let Some(entries) = paired_entries(&tokens[at..], meanings) {
                firm.extend(entries);
                at += 7;
                continue;
            }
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

/// Refuses a line that speaks of one of the board's symbols and of the opposite of its usual
/// meaning, where the `legend` has no entry for it. To skip that line would be a guess.
pub(super) fn check_understood(text: &[u8], legend: &[Entry], meanings: &[Meaning]) -> Outcome {
    let mut in_rows = Counts::new(&[]);
    searched_lines(text).filter(|line| !is_prose(line)).for_each(|row| in_rows.add(row));
    if legend.iter().any(|&(symbol, meaning)| meaning < 2 && in_rows.has(&[symbol])) {
        return Ok(());
    }
    for line in searched_lines(text).filter(|line| is_prose(line)) {
        let tokens = tokens(line);
        let names = |meaning: usize| tokens.iter().any(|word| meanings[meaning].is_called(word));
        let denies = tokens.iter().any(|word| is_one_of(word, &["no", "not"]));
        let is_contrary = |symbol: u8| {
            let usual = meanings[..2].iter().position(|it| it.symbols.as_bytes().contains(&symbol));
            usual.filter(|_| in_rows.has(&[symbol])).is_some_and(|usual| match names(usual) {
                true => denies || names(1 - usual) && symbol == b'0',
                false => names(1 - usual),
            })
        };
        if spoken_of(line).any(is_contrary) {
            let fault = Fault::at(line.trim_ascii(), message!("text-unclear-legend"));
            return Err(fault.relative_to(&[text]));
        }
    }
    Ok(())
}

/// The symbols that a line speaks of. A score, a level's number and a comment mark are none.
fn spoken_of(line: &[u8]) -> impl Iterator<Item = u8> {
    let parts: Vec<&[u8]> = words(line, b",;()\"'`").collect();
    (0..parts.len()).filter_map(move |at| {
        let is_score = at > 0 && parts[at - 1].ends_with(b":");
        let is_explained = parts.get(at + 1).is_some_and(|next| is_connector(next));
        match parts[at] {
            [b'0'] | [b'0', b's' | b'.'] if !is_score => Some(b'0'),
            word if is_one_of(word, &["zeros", "zeroes"]) => Some(b'0'),
            &[symbol] if is_explained => Some(symbol),
            _ => None,
        }
    })
}

/// The two entries of `0/1 = free/wall` or `BALL, EMPTY = 0, 1`, if `tokens` start with such.
fn paired_entries(tokens: &[&[u8]], meanings: &[Meaning]) -> Option<[Entry; 2]> {
    let &[a, between @ (b"/" | b","), b, sign, c, again, d, ..] = tokens else { return None };
    let entry = |one: &[u8], other: &[u8]| match (one, other) {
        (&[symbol], word) | (word, &[symbol]) => {
            Some((symbol, meanings.iter().position(|meaning| meaning.is_called(word))?))
        }
        _ => None,
    };
    let is_paired = between == again && is_connector(sign) && (a.len() == 1) == (b.len() == 1);
    is_paired.then_some([entry(a, c)?, entry(b, d)?])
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
            let connectors = rest.iter().take_while(|token| is_connector(token)).count();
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
