//! The one sentence that gives the reason for a verdict.

use crate::fling::corner::{Extent, stuck_corner};
use crate::fling::{Board, FlingOutcome, Obstacle};
use crate::words::spliced::counted;
use crate::{Move, Puzzle, Sentence, Square};

/// A sentence names no more groups, or stuck balls, than this.
const MOST_NAMED: usize = 3;

/// `is_exact` says that no line is longer than the outcome's best.
pub fn explain(board: &Board, outcome: &FlingOutcome, is_exact: bool) -> Sentence {
    match outcome {
        FlingOutcome::Solvable { moves, .. } if moves.is_empty() => {
            "There is only one ball, so the board is solved already.".into()
        }
        FlingOutcome::Solvable { moves, .. } => Sentence::default()
            .mention("moves", &counted(moves.len(), "fling", "flings"))
            .say(if moves.len() == 1 { " leaves" } else { " leave" })
            .say(" a single ball."),
        FlingOutcome::Unsolvable { reason, .. } => match reason {
            Obstacle::NoBalls => "There are no balls, and a solved board has one.".into(),
            Obstacle::NoMove => {
                "No ball can be flung, since none faces another across a gap.".into()
            }
            Obstacle::Split { groups } => split(board, groups),
            Obstacle::Exhausted { best, .. } => best_try(board, dead_end(board), best, is_exact),
        },
        FlingOutcome::Unknown { best } => {
            best_try(board, "The search was stopped before it had an answer".into(), best, false)
        }
    }
}

fn best_try(board: &Board, opening: Sentence, best: &[Move], is_exact: bool) -> Sentence {
    let left = counted(board.ball_count() - best.len(), "ball", "balls");
    let (joint, best) =
        if is_exact { (", and even ", "the best try") } else { (", and ", "the best try found") };
    opening.say(joint).mention("best", best).say(" leaves ").say(&left).say(".")
}

/// The note for a search for the fewest balls that ended early, with `left` as its best.
pub fn bound_note(left: usize) -> String {
    format!(
        "The search for the fewest balls was cut short: {left} is a bound, and fewer may be possible."
    )
}

/// Names the balls that are to blame, if they are few.
fn dead_end(board: &Board) -> Sentence {
    let extent = Extent { balls: MOST_NAMED as u32, cases: 40, tries: 3 };
    let Some(corner) = stuck_corner(board.bits(), extent, &mut 0) else {
        return "Every way to play gets stuck".into();
    };
    let stuck = board.squares_of(corner.cases[0]);
    let mut sentence =
        Sentence::from(if stuck.len() == 1 { "The ball on " } else { "One of the balls on " });
    for (index, &ball) in stuck.iter().enumerate() {
        sentence = sentence.say(joint(index, stuck.len())).say(&board.name_of(ball));
    }
    sentence.say(" is always stranded, whatever the others do")
}

pub fn split(board: &Board, groups: &[Vec<Square>]) -> Sentence {
    let mut sentence = Sentence::default();
    for (index, group) in groups.iter().take(MOST_NAMED).enumerate() {
        let article = if index == 0 { "The" } else { "the" };
        let place = board.name_of(group[0]);
        let phrase = match group.len() {
            1 => format!("{article} ball on {place}"),
            balls => format!("{article} group of {balls} at {place}"),
        };
        sentence = sentence.say(joint(index, groups.len()));
        sentence = sentence.mention(&format!("group-{index}"), &phrase);
    }
    if groups.len() > MOST_NAMED {
        let others = counted(groups.len() - MOST_NAMED, "other group", "other groups");
        sentence = sentence.say(" and ").say(&others);
    }
    sentence.say(" can never strike each other, so more than one ball will always be left.")
}

/// What comes before an item in a list of `count`.
pub fn joint(index: usize, count: usize) -> &'static str {
    match index {
        0 => "",
        _ if index + 1 == count => " and ",
        _ => ", ",
    }
}
