//! Checks answers: a report with or without its proof, or a list of flings.

use super::proof::{PROOF_BYTES, Unproved, prove};
use super::solve::solver::Solver;
use super::verify::{self, check_proof, replay, rolled_or_why};
use super::{Board, FlingOutcome, Obstacle, Proof};
use crate::check::numbering::{
    Attempt, Fault, Numbering, Part, Token, in_pairs, ruling, under_each_numbering,
};
use crate::check::words::{line_at, words};
use crate::check::{Objection, Referee, Ruling, from_json, rule_on_verdict, wrong};
use crate::{Budget, Direction, Flaw, Message, Move, Puzzle, Square, Verdict, message};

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

    async fn check_report(&self, json: &str, budget: &Budget) -> Ruling {
        let outcome = from_json(json)?;
        verify::check(self, &outcome)?;
        let FlingOutcome::Unsolvable { reason, proof, fewest_balls, .. } = outcome else {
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
                rule_on_verdict(self, Verdict::No, budget).await?
            }
            (None, _) => message!("check-fling-reason-holds"),
        };
        Ok(match fewest_balls {
            Some(3..) => message!("check-fling-fewest-unchecked", shown, left),
            _ => shown,
        })
    }

    fn check_written(&self, text: &str, start: usize) -> Ruling {
        if let Ok(moves) = serde_json::from_str::<Vec<Move>>(&text[start..]) {
            verify::check(
                self,
                &FlingOutcome::Solvable { moves, solutions: None, distinct_solutions: None },
            )?;
            return Ok(wins(self.balls().count() - 1));
        }
        let numbering = (self.size(), Numbering::RowColumn { first: 0 });
        ruling(under_each_numbering(
            text,
            &words(text, start, message!("check-fling-example"))?,
            numbering,
            |parts| self.play_out(text, parts),
        )?)
    }

    async fn checked_verdict(&self, budget: &Budget) -> Result<Verdict, Objection> {
        let mut solver = Solver::new(self);
        let verdict = solver.decide_within(self, u64::MAX, budget).await?;
        let moves = solver.best_line(self);
        drop(solver);
        if verdict == Verdict::Yes {
            verify::check(
                self,
                &FlingOutcome::Solvable { moves, solutions: None, distinct_solutions: None },
            )?;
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
    fn play_out(&self, text: &str, parts: &[Part]) -> Attempt {
        let mut board = *self;
        for (held, (pair, at)) in in_pairs(parts).enumerate() {
            let fling =
                pair.and_then(|(from, next)| Ok(Move { from, direction: aim(from, next)? }));
            board = fling.and_then(|fling| rolled_or_why(&board, fling)).map_err(|flaw| Fault {
                held,
                flaw: message!(
                    "check-fling-move",
                    number = held + 1,
                    line = line_at(text, at).to_string(),
                    flaw
                ),
            })?;
        }
        let held = parts.len() / 2;
        match board.balls().count() {
            1 => Ok(wins(held)),
            left => Err(Fault { held, flaw: message!("check-fling-not-won", left) }),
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
