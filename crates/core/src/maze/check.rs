//! Checks answers: a report, or a loop as a list of cells or as a cell and the steps from it.

use super::verify::{self, first_fault_of_loop};
use super::{Board, MazeOutcome};
use crate::check::numbering::{
    Attempt, Fault, Numbering, Part, Token, ruling, under_each_numbering,
};
use crate::check::words::{line_at, words};
use crate::check::{Objection, Referee, Ruling, from_json};
use crate::{Budget, Message, Solve, Stopped, Verdict, message};

impl Referee for Board {
    const WRITTEN: (&'static str, Verdict) = ("cycle", Verdict::No);
    const STATUSES: [&'static str; 2] = ["loop-free", "has-loop"];

    async fn check_report(&self, json: &str, _: &Budget) -> Ruling {
        let outcome = from_json(json)?;
        verify::check(self, &outcome)?;
        Ok(match outcome {
            MazeOutcome::HasLoop { cycle, .. } => goes_round(cycle.len()),
            _ => {
                message!("check-maze-counts-hold")
            }
        })
    }

    fn check_written(&self, text: &str, start: usize) -> Ruling {
        let numbering = (self.size, Numbering::RowColumn { first: 1 });
        ruling(under_each_numbering(
            text,
            &words(text, start, message!("check-maze-example"))?,
            numbering,
            |parts| self.walk(text, parts),
        )?)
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
    fn walk(&self, text: &str, parts: &[Part]) -> Attempt {
        let fault = |held: usize, flaw: Message| {
            let line = parts.get(held).or(parts.last()).map_or(1, |&(_, at)| line_at(text, at));
            Fault { held, flaw: message!("check-on-line", line = line.to_string(), flaw) }
        };
        let mut cycle = Vec::new();
        for &(token, _) in parts {
            let next = match (token, cycle.last()) {
                (Token::Square(square), _) => square,
                (Token::Way(way), Some(&last)) => self.size.neighbour(last, way),
                (Token::Way(_), None) => {
                    return Err(fault(0, message!("check-maze-no-start")));
                }
            };
            match next {
                Some(next) => cycle.push(next),
                None => break,
            }
        }
        let reached = cycle.len();
        if reached == parts.len() && reached > 1 && cycle.first() == cycle.last() {
            cycle.pop();
        }
        match first_fault_of_loop(self, &cycle) {
            Some((held, why)) if held < reached || reached == parts.len() => Err(fault(held, why)),
            None if reached == parts.len() => Ok(goes_round(cycle.len())),
            _ => Err(fault(reached, message!("verify-maze-off-board", number = reached + 1))),
        }
    }
}

fn goes_round(cells: usize) -> Message {
    message!("check-maze-loop-holds", cells)
}
