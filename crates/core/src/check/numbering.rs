//! Turns the words of a written answer into squares and directions.
//!
//! People and judges count from 0 or 1, put the row or the column first, and may start with a count.
//! Every such reading is tried, unless the numbering is fixed, and the ruling names the one that it
//! took. That is safe, since evidence that holds under any of them settles the board. If none holds,
//! the fault is that of the reading that got furthest.

use serde::Deserialize;

use super::words::{Placed, Word, error_at};
use super::{Objection, Ruling, Written};
use crate::{Direction, Flaw, InputError, Message, Size, Square, message};

/// This many words show whether an answer uses numbers and arrows.
const OPENING_WORDS: usize = 64;

/// A way for two numbers to name a square. Rows count from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Numbering {
    /// The row and the column, from 0.
    #[serde(rename = "row-col-0")]
    RowColumn0,
    /// The row and the column, from 1.
    #[serde(rename = "row-col-1")]
    RowColumn1,
    /// `(x, y)`, with `(1, 1)` at the bottom left.
    #[serde(rename = "x-y")]
    Cartesian,
    /// The column and the row, from 0.
    #[serde(rename = "col-row-0")]
    ColumnRow0,
    /// The column and the row, from 1.
    #[serde(rename = "col-row-1")]
    ColumnRow1,
}

impl Numbering {
    /// All five.
    pub const ALL: [Self; 5] =
        [Self::RowColumn0, Self::RowColumn1, Self::Cartesian, Self::ColumnRow0, Self::ColumnRow1];

    /// The value for the `numbering` option.
    pub fn name(self) -> &'static str {
        ["row-col-0", "row-col-1", "x-y", "col-row-0", "col-row-1"][self as usize]
    }

    /// The square that `one` and `other` name, unless it is off the board.
    pub(crate) fn square(self, size: Size, one: u32, other: u32) -> Option<Square> {
        let (row, col) = match self {
            Self::RowColumn0 => (one, other),
            Self::RowColumn1 => (one.checked_sub(1)?, other.checked_sub(1)?),
            Self::Cartesian => ((size.rows as u32).checked_sub(other)?, one.checked_sub(1)?),
            Self::ColumnRow0 => (other, one),
            Self::ColumnRow1 => (other.checked_sub(1)?, one.checked_sub(1)?),
        };
        Some(Square::new(row as usize, col as usize)).filter(|&square| size.contains(square))
    }

    /// `ruling`, with a word on how the numbers were read.
    fn noted_in(self, ruling: Message) -> Message {
        let first = u32::from(matches!(self, Self::RowColumn1 | Self::ColumnRow1));
        match self {
            Self::RowColumn0 | Self::RowColumn1 => message!("check-as-row-column", ruling, first),
            Self::ColumnRow0 | Self::ColumnRow1 => message!("check-as-column-row", ruling, first),
            Self::Cartesian => message!("check-as-x-y", ruling),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    /// A square, or nothing if it is off the board.
    Square(Option<Square>),
    Way(Direction),
}

/// The first thing that is wrong with an answer, and how many steps held before it.
pub struct Fault {
    pub held: usize,
    pub objection: Objection,
}

impl Fault {
    pub fn after(held: usize, objection: impl Into<Objection>) -> Self {
        Self { held, objection: objection.into() }
    }
}

/// What one reading of an answer shows, or its first fault.
pub type Attempt = Result<Message, Fault>;

/// The first attempt that holds, or else the first of those that got furthest.
pub fn best_of(first: Attempt, others: impl IntoIterator<Item = Attempt>) -> Attempt {
    let Err(mut furthest) = first else { return first };
    for attempt in others {
        match attempt {
            Ok(shown) => return Ok(shown),
            Err(fault) if fault.held > furthest.held => furthest = fault,
            Err(_) => {}
        }
    }
    Err(furthest)
}

pub fn ruling(attempt: Attempt) -> Ruling {
    attempt.map_err(|fault| fault.objection)
}

/// An answer's squares and directions under one reading, each with the byte at which it starts.
pub struct Parts<'a> {
    words: &'a mut dyn Iterator<Item = Result<Placed, InputError>>,
    written: Written<'a>,
    size: Size,
    numbering: Numbering,
    arrows_join: bool,
    /// The number that the answer starts with, if that is read as a count.
    count: Option<u32>,
}

impl Iterator for Parts<'_> {
    type Item = Result<(Token, usize), InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let is_join =
            |word: &Result<_, _>| self.arrows_join && matches!(word, Ok((Word::Arrow, _)));
        let next = loop {
            let word = self.words.next()?;
            if !is_join(&word) {
                break word;
            }
        };
        Some(next.and_then(|(word, at)| {
            let token = match word {
                Word::Way(way) => Token::Way(way),
                Word::Arrow => Token::Way(Direction::Right),
                Word::Named(col, rank) => {
                    Token::Square(Numbering::Cartesian.square(self.size, u32::from(col) + 1, rank))
                }
                Word::Number(one) => match self.words.next().transpose()? {
                    Some((Word::Number(other), _)) => {
                        Token::Square(self.numbering.square(self.size, one, other))
                    }
                    _ => {
                        return Err(error_at(self.written.text, at, message!("check-lone-number")));
                    }
                },
            };
            Ok((token, at))
        }))
    }
}

/// A square and the direction or square that goes with it, or why two parts are not such a pair.
pub type Pair = Result<(Square, Token), Message>;

impl Parts<'_> {
    /// The next two parts and their place, after `held` pairs that were sound.
    pub fn next_pair(&mut self, held: usize) -> Result<Option<(Pair, usize)>, Fault> {
        let mut next = || self.next().transpose().map_err(|error| Fault::after(held, error));
        let Some((first, at)) = next()? else { return Ok(None) };
        let pair = match (first, next()?.map(|(token, _)| token)) {
            (Token::Square(None), _) | (_, Some(Token::Square(None))) => {
                Err(message!("verify-off-board"))
            }
            (Token::Square(Some(from)), Some(next))
            | (next @ Token::Way(_), Some(Token::Square(Some(from)))) => Ok((from, next)),
            _ => Err(message!("check-no-pair")),
        };
        Ok(Some((pair, at)))
    }

    /// Refuses a leading count that is none of the numbers that would be `right`.
    pub fn check_count(&self, right: &[usize]) -> Result<(), Fault> {
        match self.count.filter(|&count| !right.contains(&(count as usize))) {
            Some(count) => Err(Fault::after(
                usize::MAX,
                message!("check-leading-count", items = right[0], count),
            )),
            None => Ok(()),
        }
    }
}

/// Gives `judge` each reading of `words`, starting with the `usual` numbering.
pub fn under_each_reading(
    written: Written,
    words: impl Iterator<Item = Result<Placed, InputError>> + Clone,
    (size, usual): (Size, Numbering),
    judge: impl Fn(&mut Parts) -> Attempt,
) -> Attempt {
    let opening: Vec<Placed> = words.clone().take(OPENING_WORDS).flatten().collect();
    let has_numbers = opening.iter().any(|(word, _)| matches!(word, Word::Number(_)));
    let has_arrows = opening.iter().any(|(word, _)| *word == Word::Arrow);
    // A number that has a line to itself is likely to be a count, so that is tried first.
    let counts = match opening[..] {
        [(Word::Number(count), _)] => vec![Some(count)],
        [(Word::Number(count), from), (next, to), ..] => {
            let is_alone =
                written.text[from..to].contains('\n') || !matches!(next, Word::Number(_));
            if is_alone { vec![Some(count), None] } else { vec![None, Some(count)] }
        }
        _ => vec![None],
    };
    let first = written.numbering.unwrap_or(usual);
    let others = Numbering::ALL
        .into_iter()
        .filter(|&other| other != first && has_numbers && written.numbering.is_none());
    let numberings = [first].into_iter().chain(others);
    let joins: &[bool] = if has_arrows { &[true, false] } else { &[false] };

    let attempt = |count: Option<u32>, numbering: Numbering, arrows_join| {
        let words = &mut words.clone().skip(usize::from(count.is_some()));
        let noted = |ruling| if has_numbers { numbering.noted_in(ruling) } else { ruling };
        match judge(&mut Parts { words, written, size, numbering, arrows_join, count }) {
            Ok(shown) => Ok(noted(shown)),
            Err(Fault { held, objection: Objection::Wrong(Flaw(flaw)) }) => {
                Err(Fault::after(held, noted(flaw)))
            }
            unreadable => unreadable,
        }
    };
    let readings = counts.iter().flat_map(|&count| {
        numberings
            .clone()
            .flat_map(move |numbering| joins.iter().map(move |&join| (count, numbering, join)))
    });
    best_of(
        attempt(counts[0], first, joins[0]),
        readings.skip(1).map(|(count, numbering, join)| attempt(count, numbering, join)),
    )
}
