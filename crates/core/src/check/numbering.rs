//! Turns the numbers of a written answer into squares.
//!
//! People and judges count from 0 or 1, and put the row or the column first. Every way is tried,
//! and the ruling names the one that it took. That is safe, since evidence that holds under any of
//! them settles the board. If none holds, the fault is that of the way that got furthest.

use super::words::{Placed, Word, error_at};
use super::{Ruling, wrong};
use crate::{Direction, InputError, Message, Size, Square, message};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numbering {
    RowColumn {
        first: u32,
    },
    ColumnRow {
        first: u32,
    },
    /// `(x, y)`, with `(1, 1)` at the bottom left.
    Cartesian,
}

impl Numbering {
    const ALL: [Self; 5] = [
        Self::RowColumn { first: 0 },
        Self::RowColumn { first: 1 },
        Self::Cartesian,
        Self::ColumnRow { first: 0 },
        Self::ColumnRow { first: 1 },
    ];

    /// The square that `one` and `other` name, unless it is off the board.
    pub fn square(self, size: Size, one: u32, other: u32) -> Option<Square> {
        let (row, col) = match self {
            Self::RowColumn { first } => (one.checked_sub(first)?, other.checked_sub(first)?),
            Self::ColumnRow { first } => (other.checked_sub(first)?, one.checked_sub(first)?),
            Self::Cartesian => ((size.rows as u32).checked_sub(other)?, one.checked_sub(1)?),
        };
        Some(Square::new(row as usize, col as usize)).filter(|&square| size.contains(square))
    }

    /// `ruling`, with a word on how the numbers were read.
    fn noted_in(self, ruling: Message) -> Message {
        match self {
            Self::RowColumn { first } => message!("check-as-row-column", ruling, first),
            Self::ColumnRow { first } => message!("check-as-column-row", ruling, first),
            Self::Cartesian => message!("check-as-x-y", ruling),
        }
    }
}

/// A part of an answer, and the byte of the text at which it starts.
pub type Part = (Token, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    /// A square, or nothing if it is off the board.
    Square(Option<Square>),
    Way(Direction),
}

/// The first thing that is wrong with an answer, and how many steps held before it.
pub struct Fault {
    pub held: usize,
    pub flaw: Message,
}

/// What one way of reading an answer shows, or its first fault.
pub type Attempt = Result<Message, Fault>;

/// The first attempt that holds, or else the first of those that got furthest.
pub fn best_of(attempts: impl IntoIterator<Item = Attempt>) -> Attempt {
    let mut furthest: Option<Fault> = None;
    for attempt in attempts {
        match attempt {
            Ok(shown) => return Ok(shown),
            Err(fault) if furthest.as_ref().is_none_or(|other| fault.held > other.held) => {
                furthest = Some(fault)
            }
            Err(_) => {}
        }
    }
    Err(furthest.unwrap_or(Fault { held: 0, flaw: message!("check-nothing") }))
}

pub fn ruling(attempt: Attempt) -> Ruling {
    attempt.or_else(|fault| wrong(fault.flaw))
}

/// Gives `judge` the squares and directions of `words` under each numbering, the `usual` one first.
/// A lone number at the start is taken for a count, as judges print one.
pub fn under_each_numbering(
    text: &str,
    mut words: &[Placed],
    (size, usual): (Size, Numbering),
    judge: impl Fn(&[Part]) -> Attempt,
) -> Result<Attempt, InputError> {
    let is_number = |(word, _): &&Placed| matches!(word, Word::Number(_));
    if words.iter().take_while(is_number).count() % 2 == 1 {
        words = &words[1..];
    }
    let refuse = |at| error_at(text, at, message!("check-lone-number"));
    let usual_parts = parts(words, size, usual).map_err(refuse)?;
    if !words.iter().any(|word| is_number(&word)) {
        return Ok(judge(&usual_parts));
    }
    drop(usual_parts);
    let others = Numbering::ALL.into_iter().filter(|&other| other != usual);
    Ok(best_of([usual].into_iter().chain(others).map(|numbering| {
        match judge(&parts(words, size, numbering).unwrap_or_default()) {
            Ok(shown) => Ok(numbering.noted_in(shown)),
            Err(Fault { held, flaw }) => Err(Fault { held, flaw: numbering.noted_in(flaw) }),
        }
    })))
}

/// Fails with the place of a number that has no partner.
fn parts(mut words: &[Placed], size: Size, numbering: Numbering) -> Result<Vec<Part>, usize> {
    let mut parts = Vec::new();
    while let [(word, at), rest @ ..] = words {
        words = rest;
        let token = match (*word, rest) {
            (Word::Way(way), _) => Token::Way(way),
            (Word::Named(col, rank), _) => {
                Token::Square(Numbering::Cartesian.square(size, u32::from(col) + 1, rank))
            }
            (Word::Number(one), [(Word::Number(other), _), rest @ ..]) => {
                words = rest;
                Token::Square(numbering.square(size, one, *other))
            }
            (Word::Number(_), _) => return Err(*at),
        };
        parts.push((token, *at));
    }
    // In `c4 → e4`, the arrow only joins two squares.
    let ways = parts.iter().filter(|(token, _)| matches!(token, Token::Way(_))).count();
    let joins = parts.windows(3).filter(|three| {
        matches!(
            three,
            [(Token::Square(_), _), (Token::Way(Direction::Right), _), (Token::Square(_), _)]
        )
    });
    if joins.count() == ways {
        parts.retain(|(token, _)| matches!(token, Token::Square(_)));
    }
    Ok(parts)
}

/// Each square of `parts` with the direction or second square that follows it, and its place.
pub fn in_pairs(parts: &[Part]) -> impl Iterator<Item = (Result<(Square, Token), Message>, usize)> {
    parts.chunks(2).map(|pair| {
        let read = match *pair {
            [(Token::Square(None), _), ..] | [_, (Token::Square(None), _)] => {
                Err(message!("verify-off-board"))
            }
            [(Token::Square(Some(from)), _), (next, _)]
            | [(next @ Token::Way(_), _), (Token::Square(Some(from)), _)] => Ok((from, next)),
            _ => Err(message!("check-no-pair")),
        };
        (read, pair[0].1)
    })
}
