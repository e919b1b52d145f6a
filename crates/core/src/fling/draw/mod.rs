//! How Fling looks: the table, a line of moves, and groups that never meet.

pub(crate) mod board;
pub(super) mod groups;
mod layers;
pub(super) mod replay;

use serde::{Deserialize, Serialize};

use super::{Board, FlingOutcome, Obstacle};
use crate::figure::{Drawing, Role};
use crate::show::draw::{listed, named};
use crate::words::spliced::counted;
use crate::{Budget, Draw, Examine, Explanation, Move, Puzzle, Report, Sentence, Square, Verdict};
use board::Plain;
use groups::Groups;
pub use layers::FlingMarks;
use replay::Replay;

/// What it takes to draw the answer to a Fling board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FlingEvidence(Shown);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Shown {
    Balls,
    /// The `moves` that follow those `played`, and whether they win.
    Line {
        played: Vec<Move>,
        moves: Vec<Move>,
        wins: bool,
    },
    Groups(Vec<Vec<Square>>),
}

pub(super) fn tone(subject: &str) -> Role {
    let group = subject.strip_prefix("group-").and_then(|index| index.parse().ok());
    group.map_or(Role::Mark, Role::series)
}

impl Draw for Board {
    type Evidence = FlingEvidence;

    const NOUN: &'static str = "Fling board";

    fn in_words(&self) -> String {
        format!("Balls: {}.", named(self, self.balls().count(), self.balls()))
    }

    fn plain_drawing() -> Box<dyn Drawing<Self>> {
        Box::new(Plain)
    }

    fn game_drawing(&self, played: &[Move]) -> Box<dyn Drawing<Self>> {
        Box::new(Replay::game(self, played))
    }

    async fn explain(
        &self,
        report: &Report<FlingOutcome>,
        _: &Budget,
    ) -> (Explanation, FlingEvidence) {
        let head = |verdict, headline| {
            Explanation::of(verdict, headline, &report.overview, tone)
                .with_figure("Balls", self.balls().count() as u64)
        };
        let no = || head(Verdict::No, "No solution");
        let line =
            |moves: &[Move], wins| Shown::Line { played: Vec::new(), moves: moves.into(), wins };
        let (explanation, shown) = match &report.outcome {
            FlingOutcome::Solvable { moves, .. } => {
                (head(Verdict::Yes, "Solvable"), line(moves, true))
            }
            FlingOutcome::Unknown { best } => {
                (head(Verdict::Unknown, "Undecided"), line(best, false))
            }
            FlingOutcome::Unsolvable { reason, .. } => match reason {
                Obstacle::Exhausted { positions, best } => {
                    (no().with_figure("Positions searched", *positions), line(best, false))
                }
                Obstacle::Split { groups } => {
                    (no().with_figure("Groups", groups.len() as u64), Shown::Groups(groups.clone()))
                }
                Obstacle::NoBalls | Obstacle::NoMove => (no(), Shown::Balls),
            },
        };
        (explanation, FlingEvidence(shown))
    }

    async fn explain_from(
        &self,
        played: &[Move],
        budget: &Budget,
    ) -> Option<(Explanation, FlingEvidence)> {
        let game = Replay::game(self, played);
        if played.is_empty() || game.len() < played.len() {
            return None;
        }
        let now = game.end();
        let moves = match now.examine(budget).await.report.outcome {
            FlingOutcome::Solvable { moves, .. } if !moves.is_empty() => moves,
            _ => return None,
        };
        let why = Sentence::from("From here, ")
            .mention("moves", &counted(moves.len(), "more fling", "more flings"))
            .say(if moves.len() == 1 { " leaves" } else { " leave" })
            .say(" a single ball.");
        let explanation = Explanation::saying(Verdict::Yes, "Solvable", why, tone)
            .with_figure("Balls", now.balls().count() as u64);
        Some((explanation, FlingEvidence(Shown::Line { played: played.into(), moves, wins: true })))
    }

    fn evidence_in_words(&self, evidence: &FlingEvidence) -> String {
        match &evidence.0 {
            Shown::Line { moves, .. } if !moves.is_empty() => {
                let numbered = |(step, number): (&Move, usize)| {
                    format!("{number}. {}", name_move(self, *step))
                };
                listed(moves.len(), &mut moves.iter().zip(1..).map(numbered))
            }
            Shown::Groups(groups) => {
                let sentence = |(index, group): (usize, &Vec<Square>)| {
                    let balls = named(self, group.len(), group.iter().copied());
                    format!("Group {}: {balls}.", groups::letter(index))
                };
                groups.iter().enumerate().map(sentence).collect::<Vec<_>>().join(" ")
            }
            _ => self.in_words(),
        }
    }

    fn evidence_drawing(&self, evidence: FlingEvidence) -> Box<dyn Drawing<Self>> {
        match evidence.0 {
            Shown::Balls => Box::new(Plain),
            Shown::Line { played, moves, wins } => {
                let start = Replay::game(self, &played).end();
                Box::new(Replay::plan(&start, &moves, if wins { "moves" } else { "best" }))
            }
            Shown::Groups(groups) => Box::new(Groups(groups)),
        }
    }
}

/// A move in short, such as "c4 right".
fn name_move(board: &Board, Move { from, direction }: Move) -> String {
    format!("{} {}", board.name_of(from), direction.name())
}
