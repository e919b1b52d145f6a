//! Checks a proof, one position at a time.
//!
//! Each position's rule is checked on that position alone, and each fling costs one look-up, so the
//! time is in proportion to the proof's size. Positions are laid on the largest board there is,
//! since the edges never matter and a proof may list a turned copy.

use std::collections::HashSet;

use super::corner::check_corner;
use super::lemmas::check_lemmas;
use super::weights::check_weights;
use super::{all_flings, check_split, is_stranded, is_stuck, laid_out, require};
use crate::fling::{Board, LostPosition, Proof, Why};
use crate::{Budget, Flaw, Square, Stopped, message};

const STEPS_PER_BALL: u64 = 200;

/// Nothing is known of the proof if the budget runs out.
pub async fn check_proof(
    board: &Board,
    proof: &Proof,
    budget: &Budget,
) -> Result<Result<(), Flaw>, Stopped> {
    let at = |index: usize, Flaw(flaw)| {
        Ok(Err(Flaw(message!("verify-proof-position", number = index + 1, flaw))))
    };
    let mut shapes = HashSet::new();
    for (index, position) in proof.positions.iter().enumerate() {
        budget.spend(STEPS_PER_BALL).await?;
        match laid_out(&position.balls) {
            Ok(_) => shapes.insert(shape(&position.balls)),
            Err(flaw) => return at(index, flaw),
        };
    }
    let first = proof.positions.first().and_then(|first| laid_out(&first.balls).ok());
    if !first.is_some_and(|first| first.balls().eq(board.balls())) {
        return Ok(Err(Flaw(message!("verify-proof-other-board"))));
    }
    for (index, position) in proof.positions.iter().enumerate() {
        budget.spend(STEPS_PER_BALL * position.balls.len() as u64).await?;
        if let Err(flaw) = check_position(position, &shapes, budget).await? {
            return at(index, flaw);
        }
    }
    Ok(Ok(()))
}

async fn check_position(
    LostPosition { balls, why }: &LostPosition,
    shapes: &HashSet<Shape>,
    budget: &Budget,
) -> Result<Result<(), Flaw>, Stopped> {
    let board = match laid_out(balls) {
        Ok(_) if balls.len() == 1 => {
            return Ok(Err(Flaw(message!("verify-proof-is-won"))));
        }
        Ok(board) => board,
        Err(flaw) => return Ok(Err(flaw)),
    };
    Ok(match why {
        Why::Moves => all_flings(&board).try_for_each(|(fling, after)| {
            if shapes.contains(&shape(&Vec::from_iter(after.balls()))) {
                return Ok(());
            }
            let (row, column, direction) = (fling.from.row, fling.from.col, fling.direction.name());
            Err(Flaw(message!("verify-proof-unlisted", row, column, direction)))
        }),
        Why::NoBalls => require(balls.is_empty(), message!("verify-proof-has-balls")),
        Why::NoMove => require(is_stuck(&board), message!("verify-proof-not-stuck")),
        Why::Stranded { ball } => {
            require(board.has_ball(*ball), message!("verify-proof-stranded-missing")).and_then(
                |()| require(is_stranded(*ball, balls), message!("verify-proof-not-stranded")),
            )
        }
        Why::Split { groups } => check_split(&board, groups),
        Why::Corner { area, cases } => return check_corner(&board, area, cases, budget).await,
        Why::Weights { area, weights } => check_weights(&board, area, weights),
        Why::Lemmas { lemmas, cues } => return check_lemmas(&board, lemmas, cues, budget).await,
    })
}

type Shape = Vec<(u8, u8)>;

/// The same for every moved, mirrored or turned copy: the least of their sorted lists of squares.
fn shape(balls: &[Square]) -> Shape {
    let mut copy: Shape = balls.iter().map(|ball| (ball.row as u8, ball.col as u8)).collect();
    let mut least = None;
    // Mirroring in the diagonal and top to bottom, in turn, goes through all eight.
    for turn in 0..8 {
        for (row, col) in &mut copy {
            (*row, *col) = if turn % 2 == 0 { (*col, *row) } else { (u8::MAX - *row, *col) };
        }
        let top = copy.iter().map(|ball| ball.0).min().unwrap_or(0);
        let left = copy.iter().map(|ball| ball.1).min().unwrap_or(0);
        copy.iter_mut().for_each(|ball| *ball = (ball.0 - top, ball.1 - left));
        copy.sort_unstable();
        if least.as_ref().is_none_or(|least| copy < *least) {
            least = Some(copy.clone());
        }
    }
    least.unwrap_or_default()
}
