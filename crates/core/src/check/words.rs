//! Picks the squares, numbers and directions out of a written answer.
//!
//! Punctuation, the numbers of a list's items and words such as "then" mean nothing, so
//! `1. Fling c4 right.` and `c4R` are the same. Any other word is refused, not skipped.

use crate::Direction::{self, Down, Left, Right, Up};
use crate::{InputError, Message, message};

/// Words that only make an answer read well.
const FILLERS: &str = "a and at back ball cell cells col column cycle domino dominoes fling flings flung from go loop \
                       move moves on row square start step the then tiling to";
const WAYS: [(Direction, &str); 4] = [
    (Up, "up upward upwards north u n ^ ↑ ⬆"),
    (Down, "down downward downwards south d s v ↓ ⬇"),
    (Left, "left west l w < ← ⬅"),
    (Right, "right east r e > → ➡"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Number(u32),
    /// A square as in chess: its column from 0, and its rank from 1.
    Named(u8, u32),
    Way(Direction),
}

/// A word, and the byte of the text at which it starts.
pub type Placed = (Word, usize);

/// The words of `text` from byte `start` on. An error shows `example` as the way to write.
pub fn words(text: &str, start: usize, example: Message) -> Result<Vec<Placed>, InputError> {
    let (mut found, mut at, mut previous) = (Vec::new(), start, "");
    while let Some(first) = text[at..].chars().next() {
        let piece = piece_at(text, at, first);
        let (before, mut after) = (&text[..at], &text[at + piece.len()..]);
        let refuse = |fault: Message| {
            Err(error_at(text, at, message!("check-write-like-this", fault, example = &example)))
        };
        let rank = piece_at(after, 0, '0');
        if first.is_ascii_digit() {
            let is_negative = before.strip_suffix('-').is_some_and(|rest| {
                !rest.ends_with(|last: char| last.is_alphanumeric() || ")]".contains(last))
            });
            match piece.parse() {
                Ok(_) if numbers_an_item(before, after) && !is_among(previous, "col column") => {}
                Ok(number) if !is_negative => found.push((Word::Number(number), at)),
                _ => return refuse(message!("check-no-such-number")),
            }
        } else if let (1, true, Ok(number)) =
            (piece.len(), first.is_ascii_alphabetic(), rank.parse())
        {
            found.push((Word::Named(first.to_ascii_lowercase() as u8 - b'a', number), at));
            after = &after[rank.len()..];
        } else if first == '>' && before.ends_with(['-', '=']) || first.is_whitespace() {
            // An arrow made of two signs only joins squares.
        } else if let Some(way) = way_of(piece) {
            found.push((Word::Way(way), at));
        } else if first.is_alphabetic() && !is_among(piece, FILLERS) {
            let letters = piece.split_inclusive(|_| true).map(way_of).collect::<Option<Vec<_>>>();
            let Some(ways) = letters else {
                let word: String = piece.chars().take(20).collect();
                return refuse(message!("check-unknown-word", word));
            };
            found.extend(ways.into_iter().zip(at..).map(|(way, at)| (Word::Way(way), at)));
        }
        if first.is_alphanumeric() {
            previous = piece;
        }
        at = text.len() - after.len();
    }
    Ok(found)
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
    let is_plain_sign =
        word.starts_with(|sign: char| sign.is_ascii_punctuation() && !"^<>".contains(sign));
    WAYS.into_iter().find(|(_, names)| !is_plain_sign && is_among(word, names)).map(|(way, _)| way)
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// The line of `text`, from 1, that holds byte `at`.
pub fn line_at(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}

pub fn error_at(text: &str, at: usize, message: Message) -> InputError {
    let column = text[..at].chars().rev().take_while(|&letter| letter != '\n').count() + 1;
    InputError::at(line_at(text, at), column, message)
}
