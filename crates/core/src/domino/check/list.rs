//! A tiling as a list: each domino's two squares, or one of them and the way to the other.

use super::cover::Cover;
use crate::check::Written;
use crate::check::numbering::{Attempt, Parts, Token, best_of, under_each_reading};
use crate::check::words::{Placed, Word, Words};
use crate::domino::Board;
use crate::{Direction, Message, Numbering, Puzzle, message};

const EXAMPLE: &Message = &message!("check-domino-example");

pub fn check(board: &Board, written: Written) -> Attempt {
    let (words, usual) = (written.words(EXAMPLE), (board.size(), Numbering::Cartesian));
    let judge = |parts: &mut Parts| lay_all(board, written, parts);
    let as_written = || under_each_reading(written, words.clone(), usual, judge);
    match by_direction(words.clone(), board.size().area()) {
        Some(pairs) => {
            let rewritten =
                under_each_reading(written, pairs.iter().copied().map(Ok), usual, judge);
            best_of(rewritten, std::iter::once_with(as_written))
        }
        None => as_written(),
    }
}

/// Whether text that has the shape of a picture is likely to be meant as a list: it names only
/// squares of the board, and has one or two to a line or sets them off as a list does.
pub fn is_likely(board: &Board, written: Written) -> bool {
    let size = board.size();
    let names_squares = |numbering: Numbering| {
        let mut words = written.words(EXAMPLE);
        let mut squares = std::iter::from_fn(|| {
            Some(match words.next()? {
                Ok((Word::Named(col, rank), _)) => {
                    Numbering::Cartesian.square(size, u32::from(col) + 1, rank)
                }
                Ok((Word::Number(one), _)) => match words.next() {
                    Some(Ok((Word::Number(other), _))) => numbering.square(size, one, other),
                    _ => None,
                },
                _ => None,
            })
        })
        .peekable();
        squares.peek().is_some() && squares.all(|square| square.is_some())
    };
    let is_set_off =
        written.evidence().contains(|sign: char| sign.is_alphabetic() || "([".contains(sign));
    (is_set_off || [2, 4].contains(&size.cols)) && Numbering::ALL.into_iter().any(names_squares)
}

/// Rewrites a judge's two counted lists: the left squares of the dominoes that lie, and then the
/// lower squares of those that stand. Neither can be longer than the board's `area`.
fn by_direction(mut words: Words, area: usize) -> Option<Vec<Placed>> {
    let mut number = || match words.next()? {
        Ok((Word::Number(number), at)) => Some((number, at)),
        _ => None,
    };
    let mut rewritten = Vec::new();
    for way in [Direction::Right, Direction::Up] {
        let (count, _) = number().filter(|&(count, _)| count as usize <= area)?;
        for _ in 0..count {
            let ((x, at), (y, _)) = (number()?, number()?);
            rewritten
                .extend([Word::Number(x), Word::Number(y), Word::Way(way)].map(|word| (word, at)));
        }
    }
    words.next().is_none().then_some(rewritten)
}

fn lay_all(board: &Board, written: Written, parts: &mut Parts) -> Attempt {
    let mut cover = Cover::new(board);
    while let Some((pair, at)) = parts.next_pair(cover.dominoes)? {
        let laid = pair.and_then(|(one, next)| {
            let other = match next {
                Token::Way(way) => board.size().neighbour(one, way),
                Token::Square(other) => other,
            };
            cover.lay(one, other.ok_or(message!("verify-off-board"))?)
        });
        if let Err(flaw) = laid {
            let (number, line) = (cover.dominoes + 1, written.line_at(at));
            return Err(cover.fault(message!("check-domino-number", number, line, flaw)));
        }
    }
    let dominoes = cover.dominoes;
    let shown = cover.finish()?;
    parts.check_count(&[dominoes]).map(|()| shown)
}
