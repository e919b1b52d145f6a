//! Backtracking in words.

use super::{Event, Loss, Search};
use crate::fling::draw::name_move;
use crate::trace::{Algorithm, CodeLine, Names, Step, Structure, Tell, last_few};
use crate::{Message, Puzzle, message};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "backtrack",
    title: &message!("trace-backtrack-title"),
    code: &[
        CodeLine::new(0, message!("trace-backtrack-code-start")),
        CodeLine::new(0, message!("trace-backtrack-code-no")),
        CodeLine::new(0, message!("trace-backtrack-code-solve")),
        CodeLine::new(1, message!("trace-backtrack-code-won")),
        CodeLine::new(1, message!("trace-backtrack-code-known")),
        CodeLine::new(1, message!("trace-backtrack-code-each")),
        CodeLine::new(2, message!("trace-backtrack-code-make")),
        CodeLine::new(2, message!("trace-backtrack-code-undo")),
        CodeLine::new(1, message!("trace-backtrack-code-remember")),
    ],
};

impl Loss {
    pub(super) fn note(self) -> Message {
        match self {
            Self::DeadEnd => message!("trace-backtrack-note-dead-end"),
            Self::Exhausted => message!("trace-backtrack-note-lost"),
            Self::MetBefore { .. } => message!("trace-backtrack-note-repeat"),
        }
    }
}

impl Tell for Search {
    fn step(&self) -> Step {
        let board = &self.call.position;
        let square_name = |square| board.name_of(square);
        let mut names = Names::new(&square_name);
        let (balls, flings) = (board.ball_count(), self.call.flings.len());
        let (event, line, says) = match self.event {
            Event::Start => ("start", 0, message!("trace-backtrack-start", balls, flings)),
            Event::Fling(fling) => {
                let fling = name_move(board, fling);
                ("fling", 6, message!("trace-backtrack-fling", fling, balls))
            }
            Event::Lost(Loss::DeadEnd) => {
                ("dead-end", 8, message!("trace-backtrack-dead-end", balls))
            }
            Event::Lost(Loss::Exhausted) => ("lost", 8, message!("trace-backtrack-lost", flings)),
            Event::Lost(Loss::MetBefore { step }) => {
                ("met-before", 4, message!("trace-backtrack-met-before", step))
            }
            Event::Undo(fling) => {
                let (fling, left) = (name_move(board, fling), flings - self.call.failed.len());
                ("undo", 7, message!("trace-backtrack-undo", fling, left))
            }
            Event::Won => ("win", 3, message!("trace-backtrack-won", flings = self.callers.len())),
            Event::Failed => {
                ("done", 1, message!("trace-backtrack-failed", positions = self.positions))
            }
        };
        let fling = match self.event {
            Event::Fling(fling) | Event::Undo(fling) => Some(fling),
            _ => None,
        };
        if let Some(fling) = fling {
            names.tag("fling", vec![fling.from]);
        }
        Step { fling, ..names.step(event, line, says) }
    }

    fn data(&self) -> Vec<Structure> {
        vec![self.tree()]
    }

    fn state_heading(&self) -> Message {
        message!("trace-backtrack-column")
    }

    fn state(&self) -> Message {
        let line = self.line();
        last_few(line.len(), |place| name_move(&self.call.position, line[place]))
    }
}
