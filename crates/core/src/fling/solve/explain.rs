//! The one sentence that gives the reason for a verdict.

use crate::fling::corner::{Extent, stuck_corner};
use crate::fling::draw::groups::subject_of;
use crate::fling::{Board, FlingOutcome, Obstacle};
use crate::{Message, Puzzle, Square, message};

/// A sentence names no more groups, or stuck balls, than this.
const MOST_NAMED: usize = 3;

pub fn explain(board: &Board, outcome: &FlingOutcome) -> Message {
    match outcome {
        FlingOutcome::Solvable { moves, .. } if moves.is_empty() => message!("fling-one-ball"),
        FlingOutcome::Solvable { moves, .. } => message!("fling-solution", flings = moves.len()),
        FlingOutcome::Unsolvable { reason, fewest_balls, .. } => match &reason.obstacle {
            Obstacle::NoBalls => message!("fling-no-balls"),
            Obstacle::NoMove => message!("fling-no-move"),
            Obstacle::Split { groups } => split(board, groups),
            Obstacle::Exhausted { .. } => {
                dead_end(board, board.ball_count() - reason.best.len(), fewest_balls.is_some())
            }
        },
        FlingOutcome::Unknown { best } => {
            message!("fling-stopped", left = board.ball_count() - best.len())
        }
    }
}

/// Names the balls that are to blame, if they are few.
fn dead_end(board: &Board, left: usize, exact: bool) -> Message {
    let extent = Extent { balls: MOST_NAMED as u32, cases: 40, tries: 3 };
    let Some(corner) = stuck_corner(board.bits(), extent, &mut 0) else {
        return message!("fling-dead-end", left, exact);
    };
    let stuck = board.squares_of(corner.cases[0]);
    message!("fling-stuck-corner", stuck = stuck.len(), squares = names(board, &stuck), left, exact)
}

/// The squares as "a1, b2 and c3".
pub fn names(board: &Board, squares: &[Square]) -> Message {
    Message::list(squares.iter().map(|&square| board.name_of(square)))
}

pub fn split(board: &Board, groups: &[Vec<Square>]) -> Message {
    let mut phrases = Vec::new();
    for (index, group) in groups.iter().take(MOST_NAMED).enumerate() {
        let (first, square) = (index == 0, board.name_of(group[0]));
        let phrase = match group.len() {
            1 => message!("fling-split-ball", first, square),
            balls => message!("fling-split-group", first, square, balls),
        };
        phrases.push(phrase.mentioning(subject_of(index)));
    }
    if groups.len() > MOST_NAMED {
        phrases.push(message!("fling-split-others", groups = groups.len() - MOST_NAMED).into());
    }
    message!("fling-split", groups = Message::list(phrases))
}
