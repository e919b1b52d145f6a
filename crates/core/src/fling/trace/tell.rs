//! Backtracking in words.

use super::{Event, Loss, Search};
use crate::fling::Board;
use crate::trace::{Algorithm, Names, Step, Structure, Tell, last_few};
use crate::words::spliced::{counted, grouped};
use crate::{Move, Puzzle};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "backtrack",
    title: "Backtracking",
    code: &[
        "solve(the board)",
        "answer “no”",
        "solve(position):",
        "  if one ball is left: answer “yes”",
        "  if position is known to be lost: return",
        "  for each legal fling:",
        "    make it, and solve(the new position)",
        "    undo it",
        "  remember that position is lost",
    ],
};

/// A fling in short, such as "c4 right".
pub fn name(board: &Board, fling: Move) -> String {
    format!("{} {}", board.name_of(fling.from), fling.direction.name())
}

impl Loss {
    pub(super) fn note(self) -> &'static str {
        match self {
            Self::DeadEnd => "dead end",
            Self::Exhausted => "lost",
            Self::MetBefore { .. } => "met before",
        }
    }
}

impl Tell for Search {
    fn step(&self) -> Step {
        let board = &self.call.position;
        let square_name = |square| board.name_of(square);
        let mut names = Names::new(&square_name);
        let balls = counted(board.ball_count(), "ball", "balls");
        let choices = self.call.flings.len();
        let (event, line, says) = match self.event {
            Event::Start => {
                let flings = counted(choices, "legal fling", "legal flings");
                ("start", 0, format!("The board has {balls} and {flings}."))
            }
            Event::Fling(fling) => {
                let fling = names.call(name(board, fling), vec![fling.from]);
                ("fling", 6, format!("Fling {fling}, which leaves {balls}."))
            }
            Event::Lost(Loss::DeadEnd) => (
                "dead-end",
                8,
                format!("With {balls} and no legal fling, this position is a dead end."),
            ),
            Event::Lost(Loss::Exhausted) => {
                let all = match choices {
                    1 => "The only fling from here has".into(),
                    2 => "Both flings from here have".into(),
                    _ => format!("All {choices} flings from here have"),
                };
                ("lost", 8, format!("{all} failed, so remember this position as lost."))
            }
            Event::Lost(Loss::MetBefore { step }) => {
                let step = grouped(step);
                (
                    "met-before",
                    4,
                    format!(
                        "This position was found to be lost at step {step}, so it is not searched again."
                    ),
                )
            }
            Event::Undo(fling) => {
                let fling = names.call(name(board, fling), vec![fling.from]);
                let left = match choices - self.call.failed.len() {
                    0 => "no fling is".into(),
                    left => counted(left, "fling is", "flings are"),
                };
                ("undo", 7, format!("Undo {fling}; {left} left to try here."))
            }
            Event::Won => {
                let flings = counted(self.callers.len(), "fling", "flings");
                ("win", 3, format!("One ball is left, so the board is won in {flings}."))
            }
            Event::Failed => {
                let positions = counted(self.positions as usize, "position", "positions");
                (
                    "done",
                    1,
                    format!(
                        "The search has looked at {positions} and has nothing left to try, so the board cannot be won."
                    ),
                )
            }
        };
        let fling = match self.event {
            Event::Fling(fling) | Event::Undo(fling) => Some(fling),
            _ => None,
        };
        Step { fling, ..names.step(event, line, says) }
    }

    fn data(&self) -> Vec<Structure> {
        vec![self.tree()]
    }

    fn state_heading(&self) -> &'static str {
        "Flings so far"
    }

    fn state(&self) -> String {
        let line = self.line();
        last_few(line.len(), |place| name(&self.call.position, line[place]))
    }
}
