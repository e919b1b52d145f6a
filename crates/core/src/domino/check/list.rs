//! A tiling as a list: each domino's two squares, or one of them and the way to the other.

use super::cover::Cover;
use crate::check::numbering::{
    Attempt, Numbering, Part, Token, best_of, in_pairs, under_each_numbering,
};
use crate::check::words::{Placed, Word, line_at, words};
use crate::domino::Board;
use crate::{Direction, InputError, Puzzle, message};

pub fn check(board: &Board, text: &str, start: usize) -> Result<Attempt, InputError> {
    let words = words(text, start, message!("check-domino-example"))?;
    let attempt = |words: &[Placed]| {
        under_each_numbering(text, words, (board.size(), Numbering::Cartesian), |parts| {
            lay_all(board, text, parts)
        })
    };
    Ok(match by_direction(&words) {
        Some(pairs) => best_of([attempt(&pairs)?].into_iter().chain(attempt(&words))),
        None => attempt(&words)?,
    })
}

/// Rewrites a judge's two counted lists: the left squares of the dominoes that lie, and then the
/// lower squares of those that stand.
fn by_direction(mut words: &[Placed]) -> Option<Vec<Placed>> {
    let mut rewritten = Vec::new();
    for way in [Direction::Right, Direction::Up] {
        let [(Word::Number(count), _), rest @ ..] = words else { return None };
        let (squares, rest) = rest.split_at_checked((*count as usize).checked_mul(2)?)?;
        for square in squares.chunks(2) {
            let [x @ (Word::Number(_), at), y @ (Word::Number(_), _)] = *square else {
                return None;
            };
            rewritten.extend([x, y, (Word::Way(way), at)]);
        }
        words = rest;
    }
    words.is_empty().then_some(rewritten)
}

fn lay_all(board: &Board, text: &str, parts: &[Part]) -> Attempt {
    let mut cover = Cover::new(board);
    for (pair, at) in in_pairs(parts) {
        let squares = pair.and_then(|(one, next)| {
            let other = match next {
                Token::Way(way) => board.size().neighbour(one, way),
                Token::Square(other) => other,
            };
            Ok((one, other.ok_or(message!("verify-off-board"))?))
        });
        if let Err(flaw) = squares.and_then(|(one, other)| cover.lay(one, other)) {
            let (number, line) = (cover.dominoes + 1, line_at(text, at).to_string());
            return Err(cover.fault(message!("check-domino-number", number, line, flaw)));
        }
    }
    cover.finish()
}
