//! Checks answers: a report, or a loop as a list of cells or as a cell and the steps from it.

use super::verify::{self, Walker};
use super::{Board, MazeOutcome};
use crate::check::numbering::{Attempt, Fault, Parts, Token, ruling, under_each_reading};
use crate::check::{Objection, Referee, Ruling, Written};
use crate::{Budget, CheckOptions, Message, Numbering, Solve, Stopped, Verdict, message};

impl Referee for Board {
    const WRITTEN: (&'static str, Verdict) = ("cycle", Verdict::No);
    const STATUSES: [&'static str; 2] = ["loop-free", "has-loop"];
    const COUNTS: &'static [&'static str] = &[];

    async fn check_report(&self, outcome: MazeOutcome, _: CheckOptions, _: &Budget) -> Ruling {
        verify::check(self, &outcome)?;
        Ok(match outcome {
            MazeOutcome::HasLoop { cycle, .. } => goes_round(cycle.len()),
            _ => {
                message!("check-maze-counts-hold")
            }
        })
    }

    fn check_written(&self, written: Written) -> Ruling {
        let (example, usual) = (message!("check-maze-example"), (self.size, Numbering::RowColumn1));
        ruling(under_each_reading(written, written.words(&example), usual, |parts| {
            self.walk(written, parts)
        }))
    }

    async fn checked_verdict(&self, budget: &Budget) -> Result<Verdict, Objection> {
        let outcome = self.report(budget).await.outcome;
        verify::check(self, &outcome)?;
        match outcome {
            MazeOutcome::Unknown {} => Err(Stopped.into()),
            _ => Ok(matches!(outcome, MazeOutcome::LoopFree { .. }).into()),
        }
    }
}

impl Board {
    fn walk(&self, written: Written, parts: &mut Parts) -> Attempt {
        let fault = |held, at, flaw: Message| {
            Fault::after(held, message!("check-on-line", line = written.line_at(at), flaw))
        };
        let (mut walker, mut at) = (Walker::new(self), written.start);
        let mut rest = parts.by_ref().peekable();
        while let Some(part) = rest.next() {
            let held = walker.cells;
            let token;
            (token, at) = part.map_err(|error| Fault::after(held, error))?;
            let cell = match (token, walker.last) {
                (Token::Square(square), _) => square,
                (Token::Way(way), Some(last)) => self.size.neighbour(last, way),
                (Token::Way(_), None) => return Err(fault(0, at, message!("check-maze-no-start"))),
            };
            let entered = match cell {
                None => Err(message!("verify-maze-off-board", number = held + 1)),
                // A loop may end by naming its first cell again.
                _ if cell == walker.first && rest.peek().is_none() => break,
                Some(cell) => walker.enter(cell),
            };
            entered.map_err(|flaw| fault(held, at, flaw))?;
        }
        let cells = walker.cells;
        walker.close().map_err(|flaw| fault(cells, at, flaw))?;
        parts.check_count(&[cells, cells + 1])?;
        Ok(goes_round(cells))
    }
}

fn goes_round(cells: usize) -> Message {
    message!("check-maze-loop-holds", cells)
}
