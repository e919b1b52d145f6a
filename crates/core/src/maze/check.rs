//! Checks answers: a report, or a loop as a list of cells or as a cell and the steps from it.

use serde::Deserialize;

use super::verify::{self, Walker};
use super::{Board, MazeOutcome};
use crate::check::numbering::{Attempt, Fault, Parts, Token, ruling, under_each_reading};
use crate::check::{Objection, Referee, Ruling, Written, report, wrong};
use crate::{
    Budget, CheckOptions, Message, Numbering, Solve, Spot, Square, Stopped, Verdict, message,
};

/// What a report says beyond its verdict.
#[derive(Deserialize)]
struct Claims {
    route: Option<ClaimedRoute>,
}

#[derive(Deserialize)]
struct ClaimedRoute {
    ends: Option<[Square; 2]>,
    cells: Vec<Square>,
    #[serde(default)]
    wall: Vec<Spot>,
}

impl Referee for Board {
    const WRITTEN: (&'static str, Verdict) = ("cycle", Verdict::No);
    const STATUSES: [&'static str; 2] = ["loop-free", "has-loop"];
    const COUNTS: &'static [&'static str] = &[];
    const OWN_FIELDS: [&'static [&'static str]; 2] = [&[], &["cycle"]];

    async fn check_report(&self, outcome: MazeOutcome, _: CheckOptions, _: &Budget) -> Ruling {
        verify::check(self, &outcome)?;
        Ok(match outcome {
            MazeOutcome::HasLoop { cycle, .. } => goes_round(cycle.len()),
            _ => {
                message!("check-maze-counts-hold")
            }
        })
    }

    /// Any shortest route will do. That none is shorter has no short proof, so the solver is asked.
    async fn check_further(&self, json: &str, budget: &Budget) -> Result<(), Objection> {
        let Claims { route: Some(claim) } = report::parse(json)? else { return Ok(()) };
        let truth = self.route(None, budget).await?;
        let mut walker = Walker::new(self);
        let walked = claim.cells.iter().try_for_each(|&cell| walker.enter(cell));
        walked.map_err(|flaw| message!("check-maze-in-route", flaw))?;
        let joins_ends = walker.first.zip(walker.last).is_none_or(|(first, last)| {
            truth.ends.is_some_and(|ends| ends.contains(&first) && ends.contains(&last))
        });
        let is_right = joins_ends
            && claim.cells.len() == truth.cells.len()
            && claim.ends.is_none_or(|[one, other]| {
                [Some([one, other]), Some([other, one])].contains(&truth.ends)
            })
            && (claim.wall.is_empty() || claim.wall == truth.wall);
        if is_right { Ok(()) } else { wrong(message!("check-maze-other-route")) }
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
