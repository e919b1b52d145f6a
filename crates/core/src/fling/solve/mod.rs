//! Turns what the search finds into a report.

pub(super) mod explain;
mod fewest;
pub(super) mod groups;
mod move_order;
mod node;
mod probe;
mod search;
pub(super) mod solver;
mod watch;
mod weigher;

use super::count::{COUNT_BYTES, Counts, count_solutions};
use super::proof::{PROOF_BYTES, prove};
use super::{Board, FlingFindings, FlingOutcome, Obstacle, verify};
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

    async fn solve(&self, options: SolveOptions, budget: &Budget) -> Report<FlingOutcome> {
        let mut report = self.examine(budget).await.report;
        if options.count {
            self.add_counts(&mut report, budget).await;
        }
        report
    }

    fn verify(&self, outcome: &FlingOutcome) -> Result<(), Flaw> {
        verify::check(self, outcome)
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

impl Examine for Board {
    type Findings = FlingFindings;

    async fn examine(&self, budget: &Budget) -> FlingFindings {
        let decision = self.decide(budget).await;
        self.findings(decision, FEWEST_ALLOWANCE, budget).await
    }

    async fn examine_with(&self, extras: Extras, budget: &Budget) -> FlingFindings {
        let decision = self.decide(budget).await;
        let (proof, allowance) = match decision.verdict {
            Verdict::No if extras.proof => {
                (Some(prove(self, PROOF_BYTES, budget).await), FEWEST_ALLOWANCE_WITH_PROOF)
            }
            _ => (None, FEWEST_ALLOWANCE),
        };
        let mut findings = self.findings(decision, allowance, budget).await;
        match proof {
            Some(Err(why)) => findings.report.leave_out(why.note()),
            _ => findings.proof = proof.and_then(Result::ok),
        }
        if extras.count {
            self.add_counts(&mut findings.report, budget).await;
        }
        findings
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

    async fn findings(&self, decision: Decision, allowance: u64, budget: &Budget) -> FlingFindings {
        let Decision { verdict, obstacle, positions, line } = decision;
        let mut longest = Longest::default();
        let outcome = match verdict {
            Verdict::Yes => {
                FlingOutcome::Solvable { moves: line, solutions: None, distinct_solutions: None }
            }
            Verdict::Unknown => FlingOutcome::Unknown { best: line },
            Verdict::No => {
                longest = longest_line(self, line, allowance, budget).await;
                let reason = obstacle.unwrap_or_else(|| Obstacle::Exhausted {
                    positions,
                    best: longest.line.clone(),
                });
                FlingOutcome::Unsolvable { reason, solutions: None, distinct_solutions: None }
            }
        };
        let why = explain(self, &outcome, longest.is_exact);
        let mut report = Report::new::<Self>(self.size(), verdict, outcome, why);
        let left = self.ball_count() - longest.line.len();
        if verdict == Verdict::No && !longest.is_exact {
            report.overview.notes.push(message!("fling-fewest-is-bound", left));
        }
        FlingFindings {
            report,
            fewest_balls: longest.is_exact.then_some(left),
            best: longest.line,
            proof: None,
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
