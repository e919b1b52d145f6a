//! Turns what the search finds into a report.

pub(super) mod corner;
mod explain;
mod groups;
mod longest;
mod move_order;
mod node;
mod prune;
mod search;
pub(super) mod solver;

use super::count::{Counts, count_solutions};
use super::table::TABLE_BYTES;
use super::{Board, FlingOutcome, Obstacle, verify};
use crate::{Budget, Flaw, Puzzle, Report, Solve, SolveOptions, Verdict};
use explain::explain;
use groups::separate_groups;
use longest::long_line;
use solver::Solver;

impl Solve for Board {
    type Outcome = FlingOutcome;

    const JUDGE_WORDS: [&'static str; 2] = ["Yes", "No"];

    async fn verdict(&self, budget: &Budget) -> Verdict {
        Solver::new(self).decide(self, budget).await
    }

    async fn solve(&self, options: SolveOptions, budget: &Budget) -> Report<FlingOutcome> {
        let (verdict, outcome) = self.decide(budget).await;
        let why = explain(self, &outcome, budget).await;
        let mut report = Report::new::<Self>(self.size(), verdict, outcome, why);
        if options.count {
            self.add_counts(&mut report, budget).await;
        }
        report
    }

    fn verify(&self, outcome: &FlingOutcome) -> Result<(), Flaw> {
        verify::check(self, outcome)
    }
}

impl Board {
    async fn decide(&self, budget: &Budget) -> (Verdict, FlingOutcome) {
        let unsolvable = |reason| {
            let outcome =
                FlingOutcome::Unsolvable { reason, solutions: None, distinct_solutions: None };
            (Verdict::No, outcome)
        };
        if let Some(reason) = self.plain_obstacle() {
            return unsolvable(reason);
        }
        let mut solver = Solver::new(self);
        let verdict = solver.decide(self, budget).await;
        let moves = solver.best_line(self);
        match verdict {
            Verdict::Yes => (
                verdict,
                FlingOutcome::Solvable { moves, solutions: None, distinct_solutions: None },
            ),
            Verdict::No => {
                let best = match long_line(self, budget).await {
                    Ok(line) if line.len() > moves.len() => line,
                    _ => moves,
                };
                unsolvable(Obstacle::Exhausted { positions: solver.positions(), best })
            }
            Verdict::Unknown => (verdict, FlingOutcome::Unknown { best: moves }),
        }
    }

    /// A reason that needs no search.
    fn plain_obstacle(&self) -> Option<Obstacle> {
        match self.ball_count() {
            0 => Some(Obstacle::NoBalls),
            1 => None,
            _ if self.legal_moves().is_empty() => Some(Obstacle::NoMove),
            _ => {
                let groups = separate_groups(self);
                (groups.len() > 1).then_some(Obstacle::Split { groups })
            }
        }
    }

    async fn add_counts(&self, report: &mut Report<FlingOutcome>, budget: &Budget) {
        match &mut report.outcome {
            FlingOutcome::Solvable { solutions, distinct_solutions, .. } => {
                match count_solutions(self, TABLE_BYTES, budget).await {
                    Ok(Counts { by_moves, by_positions }) => {
                        *solutions = Some(by_moves.to_string());
                        *distinct_solutions = Some(by_positions.to_string());
                    }
                    Err(why) => report.leave_out_count(why.reason()),
                }
            }
            FlingOutcome::Unsolvable { solutions, distinct_solutions, .. } => {
                *solutions = Some("0".into());
                *distinct_solutions = Some("0".into());
            }
            FlingOutcome::Unknown { .. } => report.leave_out_count("time ran out"),
        }
    }
}
