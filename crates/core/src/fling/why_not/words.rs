//! The reasons, in words that a child can follow. Lemmas are only for a checker, so a position that
//! needs them is explained by its flings.

use crate::fling::draw::name_move;
use crate::fling::solve::explain::{names, split};
use crate::fling::{Board, Why};
use crate::{Direction, Message, Move, Puzzle, Square, message};

/// How the position after `played` came to be the first lost one.
pub fn opening(board: &Board, played: &[Move]) -> Message {
    match played.last() {
        Some(&last) => {
            message!("lost-at-move", number = played.len(), name = name_move(board, last))
        }
        None => message!("lost-from-start"),
    }
}

/// What a position of a proof is called: by the last of the flings `tried`, which lead to it.
pub fn branch_name(board: &Board, tried: &[Move]) -> Message {
    tried.last().map_or(message!("lost-start"), |&last| name_move(board, last))
}

pub fn in_short(why: &Why) -> Message {
    match why {
        Why::Moves | Why::Lemmas { .. } => message!("lost-short-moves"),
        Why::NoBalls => message!("lost-short-no-balls"),
        Why::NoMove => message!("lost-short-no-move"),
        Why::Stranded { .. } => message!("lost-short-stranded"),
        Why::Split { .. } => message!("lost-short-split"),
        Why::Corner { .. } => message!("lost-short-corner"),
        Why::Weights { .. } => message!("lost-short-weights"),
    }
}

/// What the drawing of `why` means, for a figure's key.
pub fn key(why: &Why) -> Option<Message> {
    Some(match why {
        Why::Moves | Why::Lemmas { .. } => {
            message!("lost-key-moves")
        }
        Why::Stranded { .. } => {
            message!("lost-key-stranded")
        }
        Why::Split { .. } => {
            message!("lost-key-split")
        }
        Why::Corner { .. } => {
            message!("lost-key-corner")
        }
        Why::Weights { .. } => message!("lost-key-weights"),
        Why::NoBalls | Why::NoMove => return None,
    })
}

pub fn in_full(position: &Board, why: &Why) -> Message {
    match why {
        Why::Moves | Why::Lemmas { .. } => {
            message!("lost-every-fling", flings = position.legal_moves().len())
        }
        Why::NoBalls => message!("fling-no-balls"),
        Why::NoMove => message!("lost-no-move", balls = position.ball_count()),
        Why::Stranded { ball } => message!("lost-stranded", square = position.name_of(*ball)),
        Why::Split { groups } => split(position, groups),
        Why::Weights { area, weights } => too_heavy(position, area, weights),
        Why::Corner { cases, .. } if cases.len() == 1 => {
            message!(
                "lost-corner-frozen",
                balls = cases[0].len(),
                squares = names(position, &cases[0])
            )
        }
        Why::Corner { cases, .. } => {
            message!("lost-corner", balls = cases[0].len(), squares = names(position, &cases[0]))
        }
    }
}

fn too_heavy(position: &Board, area: &[Square], weights: &[i32]) -> Message {
    let goes_on = |square, way| {
        position.size().neighbour(square, way).is_some_and(|next| area.contains(&next))
    };
    let (mut total, mut limit) = (0, 0);
    for (&square, &weight) in area.iter().zip(weights) {
        total += if position.has_ball(square) { weight } else { 0 };
        if Direction::ALL.iter().any(|&way| goes_on(square, way) && goes_on(square, way.opposite()))
        {
            limit = limit.max(weight);
        }
    }
    // Weights are only chosen if the total is above a limit of at least 0.
    message!("lost-weights", total = total as usize, limit = limit as usize)
}
