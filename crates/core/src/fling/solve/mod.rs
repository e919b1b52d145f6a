//! Turns the search's result into a report.

pub(super) mod explain;
mod fewest;
pub(super) mod groups;
pub(super) mod learner;
mod move_order;
mod node;
mod probe;
mod rack;
pub(super) mod search;
pub(super) mod solver;
mod weigher;

use super::count::{COUNT_BYTES, Counts, count_solutions};
use super::proof::{PROOF_BYTES, prove};
use super::{Board, FlingOutcome, Obstacle, Reason, verify};
use crate::{Budget, Flaw, Move, Puzzle, Report, Solve, SolveOptions, Verdict, message};
use explain::explain;
use fewest::{Longest, longest_line};
use groups::separate_groups;
use solver::Solver;

/// The steps that go into the fewest balls: about 20 ms, or 5 s for one who asks for a proof.
const FEWEST_ALLOWANCE: u64 = 2_000_000;
const FEWEST_ALLOWANCE_WITH_PROOF: u64 = 500_000_000;

impl Solve for Board {
    type Outcome = FlingOutcome;

    const JUDGE_WORDS: [&'static str; 2] = ["Yes", "No"];

    async fn verdict(&self, budget: &Budget) -> Verdict {
        Solver::new(self).decide(self, budget).await
    }

    async fn report(&self, budget: &Budget) -> Report<FlingOutcome> {
        self.report_of(self.decide(budget).await, FEWEST_ALLOWANCE, budget).await
    }

    async fn solve(&self, options: SolveOptions, budget: &Budget) -> Report<FlingOutcome> {
        let decision = self.decide(budget).await;
        // The proof comes first, or the long search for the fewest balls could use up its time.
        let (proved, allowance) = match decision.verdict {
            Verdict::No if options.proof => {
                (Some(prove(self, PROOF_BYTES, budget).await), FEWEST_ALLOWANCE_WITH_PROOF)
            }
            _ => (None, FEWEST_ALLOWANCE),
        };
        let mut report = self.report_of(decision, allowance, budget).await;
        match (proved, &mut report.outcome) {
            (Some(Ok(proved)), FlingOutcome::Unsolvable { proof, .. }) => *proof = Some(proved),
            (Some(Err(why)), _) => report.leave_out(why.note()),
            _ => {}
        }
        if options.count {
            self.add_counts(&mut report, budget).await;
        }
        report
    }

    fn verify(&self, outcome: &FlingOutcome) -> Result<(), Flaw> {
        verify::check(self, outcome)?;
        match outcome {
            FlingOutcome::Unsolvable { proof: Some(proof), .. } => self.verify_proof(proof),
            _ => Ok(()),
        }
    }

    fn counts(outcome: &FlingOutcome) -> Vec<String> {
        match outcome {
            FlingOutcome::Solvable { solutions, distinct_solutions, .. }
            | FlingOutcome::Unsolvable { solutions, distinct_solutions, .. } => {
                solutions.iter().chain(distinct_solutions).cloned().collect()
            }
            FlingOutcome::Unknown { .. } => Vec::new(),
        }
    }
}

/// A verdict, and what was seen on the way to it.
struct Decision {
    verdict: Verdict,
    /// A reason that needed no search.
    obstacle: Option<Obstacle>,
    positions: u64,
    line: Vec<Move>,
}

impl Board {
    async fn decide(&self, budget: &Budget) -> Decision {
        if let obstacle @ Some(_) = self.plain_obstacle() {
            return Decision { verdict: Verdict::No, obstacle, positions: 0, line: Vec::new() };
        }
        let mut solver = Solver::new(self);
        let verdict = solver.decide(self, budget).await;
        Decision {
            verdict,
            obstacle: None,
            positions: solver.positions(),
            line: solver.best_line(self),
        }
    }

    /// After a no, up to `allowance` steps go into the line that leaves the fewest balls.
    async fn report_of(
        &self,
        decision: Decision,
        allowance: u64,
        budget: &Budget,
    ) -> Report<FlingOutcome> {
        let Decision { verdict, obstacle, positions, line } = decision;
        let mut bound = None;
        let outcome = match verdict {
            Verdict::Yes => {
                FlingOutcome::Solvable { moves: line, solutions: None, distinct_solutions: None }
            }
            Verdict::Unknown => FlingOutcome::Unknown { best: line },
            Verdict::No => {
                let Longest { line: best, is_exact } =
                    longest_line(self, line, allowance, budget).await;
                let left = self.ball_count() - best.len();
                bound = (!is_exact).then(|| message!("fling-fewest-is-bound", left));
                FlingOutcome::Unsolvable {
                    reason: Reason {
                        obstacle: obstacle.unwrap_or(Obstacle::Exhausted { positions }),
                        best,
                    },
                    fewest_balls: is_exact.then_some(left),
                    proof: None,
                    solutions: None,
                    distinct_solutions: None,
                }
            }
        };
        let why = explain(self, &outcome);
        let mut report = Report::new::<Self>(self.size(), verdict, outcome, why);
        report.overview.notes.extend(bound);
        report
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
                match count_solutions(self, COUNT_BYTES, budget).await {
                    Ok(Counts { by_moves, by_positions }) => {
                        *solutions = Some(by_moves.to_string());
                        *distinct_solutions = Some(by_positions.to_string());
                    }
                    Err(why) => report.leave_out(why.note()),
                }
            }
            FlingOutcome::Unsolvable { solutions, distinct_solutions, .. } => {
                *solutions = Some("0".into());
                *distinct_solutions = Some("0".into());
            }
            FlingOutcome::Unknown { .. } => report.leave_out(message!("report-count-timed-out")),
        }
    }
}
