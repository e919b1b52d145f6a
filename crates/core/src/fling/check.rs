//! Checks answers: a report with or without its proof, or a list of flings.

use super::proof::{PROOF_BYTES, Unproved, prove};
use super::solve::solver::Solver;
use super::verify::{self, check_proof, replay, rolled_or_why};
use super::{Board, FlingOutcome, Obstacle, Proof};
use crate::check::numbering::{Attempt, Fault, Parts, Token, ruling, under_each_reading};
use crate::check::{Objection, Referee, Ruling, Written, rule_on_verdict, wrong};
use crate::{
    Budget, CheckOptions, Direction, Flaw, Message, Move, Numbering, Puzzle, Solve, SolveOptions,
    Square, Verdict, message,
};

impl Board {
    /// Checks that `proof` shows this board to be lost, with none of the solver's logic.
    pub fn verify_proof(&self, proof: &Proof) -> Result<(), Flaw> {
        let budget = Budget::unlimited();
        let checked = budget.run(check_proof(self, proof, &budget));
        checked.unwrap_or_else(|_| Err(Flaw(message!("check-time-ran-out"))))
    }
}

impl Referee for Board {
    const WRITTEN: (&'static str, Verdict) = ("moves", Verdict::Yes);
    const STATUSES: [&'static str; 2] = ["solvable", "unsolvable"];
    const COUNTS: &'static [&'static str] = &["solutions", "distinctSolutions"];
    const OWN_FIELDS: [&'static [&'static str]; 2] =
        [&["moves"], &["reason", "fewestBalls", "proof"]];

    async fn check_report(
        &self,
        outcome: FlingOutcome,
        options: CheckOptions,
        budget: &Budget,
    ) -> Ruling {
        verify::check(self, &outcome)?;
        let FlingOutcome::Unsolvable { reason, fewest_balls, proof, .. } = outcome else {
            return Ok(wins(self.balls().count() - 1));
        };
        let left = replay(self, &reason.best)?;
        if let Some(fewest) = fewest_balls.filter(|&fewest| fewest != left) {
            return wrong(message!("check-fling-fewest-differs", left, fewest));
        }
        let shown = match (proof, reason.obstacle) {
            (Some(proof), _) => {
                check_proof(self, &proof, budget).await??;
                message!("check-fling-proof-holds", positions = proof.positions.len())
            }
            (None, Obstacle::Exhausted { .. }) => {
                rule_on_verdict(self, Verdict::No, options, budget).await?
            }
            (None, _) => message!("check-fling-reason-holds"),
        };
        // That the board is lost already shows that no line leaves fewer than two.
        if let Some(3..) = fewest_balls {
            self.check_fewest(left, budget).await?;
            return Ok(message!("check-fling-fewest-holds", shown, left));
        }
        Ok(shown)
    }

    fn check_written(&self, written: Written) -> Ruling {
        if let Ok(moves) = serde_json::from_str::<Vec<Move>>(written.evidence()) {
            verify::check(self, &won_by(moves))?;
            return Ok(wins(self.balls().count() - 1));
        }
        let (example, usual) =
            (message!("check-fling-example"), (self.size(), Numbering::RowColumn0));
        ruling(under_each_reading(written, written.words(&example), usual, |parts| {
            self.play_out(written, parts)
        }))
    }

    async fn checked_verdict(&self, budget: &Budget) -> Result<Verdict, Objection> {
        let mut solver = Solver::new(self);
        let verdict = solver.decide_within(self, u64::MAX, budget).await?;
        let moves = solver.best_line(self);
        drop(solver);
        if verdict == Verdict::Yes {
            verify::check(self, &won_by(moves))?;
        } else {
            let proof = prove(self, PROOF_BYTES, budget).await.map_err(|why| {
                Objection::Open(match why {
                    Unproved::Stopped => message!("check-fling-proof-timed-out"),
                    Unproved::TooLarge => {
                        message!("check-fling-proof-too-large", megabytes = PROOF_BYTES >> 20)
                    }
                })
            })?;
            check_proof(self, &proof, budget).await??;
        }
        Ok(verdict)
    }
}

impl Board {
    /// There is no short proof that no line leaves fewer balls, so the solver searches again.
    async fn check_fewest(&self, claimed: usize, budget: &Budget) -> Result<(), Objection> {
        // The search is given far longer when a proof is asked for.
        for proof in [false, true] {
            let report = self.solve(SolveOptions { count: false, proof }, budget).await;
            let FlingOutcome::Unsolvable { reason, fewest_balls, .. } = report.outcome else {
                break;
            };
            let left = replay(self, &reason.best)?;
            if left < claimed {
                return wrong(message!("check-fling-fewer-possible", left, claimed));
            } else if fewest_balls.is_some() {
                return Ok(());
            }
        }
        budget.spend(0).await?;
        Err(Objection::Open(message!("check-fling-fewest-open")))
    }

    fn play_out(&self, written: Written, parts: &mut Parts) -> Attempt {
        let (mut board, mut held) = (*self, 0);
        while let Some((pair, at)) = parts.next_pair(held)? {
            let fling =
                pair.and_then(|(from, next)| Ok(Move { from, direction: aim(from, next)? }));
            board = fling.and_then(|fling| rolled_or_why(&board, fling)).map_err(|flaw| {
                Fault::after(
                    held,
                    message!(
                        "check-fling-move",
                        number = held + 1,
                        line = written.line_at(at),
                        flaw
                    ),
                )
            })?;
            held += 1;
        }
        match board.balls().count() {
            1 => parts.check_count(&[held]).map(|()| wins(held)),
            left => Err(Fault::after(held, message!("check-fling-not-won", left))),
        }
    }
}

/// The direction that is named, or that leads towards the square that is.
fn aim(from: Square, next: Token) -> Result<Direction, Message> {
    match next {
        Token::Way(direction) => Ok(direction),
        Token::Square(Some(to)) if to.row == from.row && to.col != from.col => {
            Ok(if to.col < from.col { Direction::Left } else { Direction::Right })
        }
        Token::Square(Some(to)) if to.col == from.col && to.row != from.row => {
            Ok(if to.row < from.row { Direction::Up } else { Direction::Down })
        }
        Token::Square(_) => Err(message!("check-fling-not-in-line")),
    }
}

fn wins(flings: usize) -> Message {
    message!("check-fling-won", flings)
}

fn won_by(moves: Vec<Move>) -> FlingOutcome {
    FlingOutcome::Solvable { moves, solutions: None, distinct_solutions: None }
}
