//! Picks the squares, numbers and directions out of a written answer.
//!
//! Punctuation, the numbers of a list's items and words such as "then" mean nothing, so
//! `1. Fling c4 right.` and `c4R` are the same. Any other word is refused, not skipped.

use super::Numbering;
use crate::Direction::{self, Down, Left, Right, Up};
use crate::{InputError, Message, message};

/// Words that only make an answer read well.
const FILLERS: &str = "a and at back ball cell cells col column cycle domino dominoes fling flings flung from go loop \
                       move moves on row square start step the then tiling to";
const WAYS: [(Direction, &str); 4] = [
    (Up, "up upward upwards north u n ^ ↑ ⬆"),
    (Down, "down downward downwards south d s v ↓ ⬇"),
    (Left, "left west l w < ← ⬅"),
    (Right, "right east r e"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Number(u32),
    /// A square as in chess: its column from 0, and its rank from 1.
    Named(u8, u32),
    Way(Direction),
    /// `→`, which is either the direction right or a link between two squares.
    Arrow,
}

/// A word, and the byte of the text at which it starts.
pub type Placed = (Word, usize);

/// Evidence as someone wrote it.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    /// The whole text up to the evidence's end, so that a fault can be given its line.
    pub text: &'a str,
    /// The byte at which the evidence starts.
    pub start: usize,
    /// The only way in which its numbers may name squares, if that is fixed.
    pub numbering: Option<Numbering>,
}

impl<'a> Written<'a> {
    pub fn evidence(self) -> &'a str {
        &self.text[self.start..]
    }

    /// The line, from 1, that holds byte `at`.
    pub fn line_at(self, at: usize) -> String {
        line_at(self.text, at).to_string()
    }

    /// An error shows `example` as the way to write.
    pub fn words(self, example: &'a Message) -> Words<'a> {
        Words { text: self.text, at: self.start, previous: "", ways_end: 0, example }
    }
}

/// Words are read as they are wanted, so a long answer takes no memory and stops at its fault.
#[derive(Clone)]
pub struct Words<'a> {
    text: &'a str,
    at: usize,
    /// The last run of letters or digits.
    previous: &'a str,
    /// Up to this byte, each letter is a direction, as in `RDLU`.
    ways_end: usize,
    example: &'a Message,
}

impl Iterator for Words<'_> {
    type Item = Result<Placed, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (at, first) = (self.at, self.text[self.at..].chars().next()?);
            match self.read(first) {
                Ok(None) => {}
                Ok(Some(word)) => return Some(Ok((word, at))),
                Err(fault) => {
                    self.at = self.text.len();
                    let message = message!("check-write-like-this", fault, example = self.example);
                    return Some(Err(error_at(self.text, at, message)));
                }
            }
        }
    }
}

impl Words<'_> {
    /// Passes over the piece that starts with `first`, and gives its meaning if it has one.
    fn read(&mut self, first: char) -> Result<Option<Word>, Message> {
        let (text, at) = (self.text, self.at);
        if at < self.ways_end {
            self.at += 1;
            return Ok(way_of(&text[at..self.at]).map(Word::Way));
        }
        let piece = piece_at(text, at, first);
        self.at += piece.len();
        let (before, after, previous) = (&text[..at], &text[self.at..], self.previous);
        if first.is_alphanumeric() {
            self.previous = piece;
        }
        if first.is_ascii_digit() {
            let is_negative = before.strip_suffix('-').is_some_and(|rest| {
                !rest.ends_with(|last: char| last.is_alphanumeric() || ")]".contains(last))
            });
            return match piece.parse() {
                Ok(_) if numbers_an_item(before, after) && !is_among(previous, "col column") => {
                    Ok(None)
                }
                Ok(number) if !is_negative => Ok(Some(Word::Number(number))),
                _ => Err(message!("check-no-such-number")),
            };
        }
        if piece.len() == 1 && first.is_ascii_alphabetic() {
            let rank = piece_at(after, 0, '0');
            if let Ok(number) = rank.parse() {
                self.at += rank.len();
                return Ok(Some(Word::Named(first.to_ascii_lowercase() as u8 - b'a', number)));
            }
        }
        match first {
            // An arrow made of two signs only joins squares.
            '>' if before.ends_with(['-', '=']) => Ok(None),
            '>' | '→' | '➡' => Ok(Some(Word::Arrow)),
            _ if first.is_whitespace() => Ok(None),
            _ => match way_of(piece) {
                None if first.is_alphabetic() && !is_among(piece, FILLERS) => {
                    if !piece
                        .chars()
                        .all(|letter| "udlrnsewv".contains(letter.to_ascii_lowercase()))
                    {
                        let word: String = piece.chars().take(20).collect();
                        return Err(message!("check-unknown-word", word));
                    }
                    (self.at, self.ways_end) = (at, self.at);
                    Ok(None)
                }
                way => Ok(way.map(Word::Way)),
            },
        }
    }
}

/// The run of digits or of letters at byte `at`, by what `first` is, or else that one sign.
fn piece_at(text: &str, at: usize, first: char) -> &str {
    let rest = &text[at..];
    let end = match first {
        '0'..='9' => rest.find(|next: char| !next.is_ascii_digit()),
        _ if first.is_alphabetic() => rest.find(|next: char| !next.is_alphabetic()),
        _ => Some(first.len_utf8()),
    };
    &rest[..end.unwrap_or(rest.len())]
}

/// Whether the number between `before` and `after` is like the 2 of `2. c4 up` or `2) c4 up`.
fn numbers_an_item(before: &str, after: &str) -> bool {
    let starts_line =
        before.trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|last| last == '\n');
    let rest =
        after.strip_prefix(['.', ':']).or_else(|| after.strip_prefix(')').filter(|_| starts_line));
    rest.is_some_and(|rest| {
        let next = rest.trim_start_matches([' ', '\t']);
        let is_set_off =
            next.len() < rest.len() || !next.starts_with(|next: char| next.is_ascii_digit());
        is_set_off && next.starts_with(|next: char| !next.is_whitespace())
    })
}

fn way_of(word: &str) -> Option<Direction> {
    if word.starts_with(|sign: char| sign.is_ascii_punctuation() && !"^<".contains(sign)) {
        return None;
    }
    WAYS.into_iter().find(|(_, names)| is_among(word, names)).map(|(way, _)| way)
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// The line of `text`, from 1, that holds byte `at`.
fn line_at(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}

pub fn error_at(text: &str, at: usize, message: Message) -> InputError {
    let column = text[..at].chars().rev().take_while(|&letter| letter != '\n').count() + 1;
    InputError::at(line_at(text, at), column, message)
}
