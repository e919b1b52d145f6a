//! How Fling looks: the table, a line of moves, and groups that never meet.

pub(crate) mod board;
pub(super) mod groups;
mod layers;
pub(super) mod replay;

use serde::{Deserialize, Serialize};

use super::{Board, FlingOutcome, Obstacle};
use crate::figure::{Drawing, Role};
use crate::show::draw::named;
use crate::words::listed;
use crate::{
    Budget, Draw, Explanation, Message, Move, Puzzle, Report, Solve, Square, Tones, Verdict,
    message,
};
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

/// The subjects of Fling's sentences, in reports and in "Why not?".
pub(super) const TONES: Tones = &[
    ("moves", Role::Mark),
    ("best", Role::Mark),
    ("flings", Role::Mark),
    ("group-0", Role::series(0)),
    ("group-1", Role::series(1)),
    ("group-2", Role::series(2)),
    ("stuck", Role::No),
    ("out-of-reach", Role::No),
    ("area", Role::Piece),
];

impl Draw for Board {
    type Evidence = FlingEvidence;

    fn in_words(&self) -> Message {
        message!("fling-balls", squares = named(self, self.balls().count(), self.balls()))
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
            Explanation::new(verdict, headline, report.overview.summary.clone(), TONES)
        };
        let no = || head(Verdict::No, message!("fling-unsolvable"));
        let line =
            |moves: &[Move], wins| Shown::Line { played: Vec::new(), moves: moves.into(), wins };
        let (explanation, shown) = match &report.outcome {
            FlingOutcome::Solvable { moves, .. } => {
                (head(Verdict::Yes, message!("fling-solvable")), line(moves, true))
            }
            FlingOutcome::Unknown { best } => {
                (head(Verdict::Unknown, message!("report-undecided")), line(best, false))
            }
            FlingOutcome::Unsolvable { reason, .. } => match &reason.obstacle {
                Obstacle::Exhausted { positions } => (
                    no().with_figure(message!("fling-figure-positions"), *positions),
                    line(&reason.best, false),
                ),
                Obstacle::Split { groups } => (
                    no().with_figure(message!("fling-figure-groups"), groups.len() as u64),
                    Shown::Groups(groups.clone()),
                ),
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
        let moves = match now.report(budget).await.outcome {
            FlingOutcome::Solvable { moves, .. } if !moves.is_empty() => moves,
            _ => return None,
        };
        let why = message!("fling-solution-from-here", flings = moves.len());
        let explanation = Explanation::new(Verdict::Yes, message!("fling-solvable"), why, TONES);
        Some((explanation, FlingEvidence(Shown::Line { played: played.into(), moves, wins: true })))
    }

    fn evidence_in_words(&self, evidence: &FlingEvidence) -> Message {
        match &evidence.0 {
            Shown::Line { moves, .. } if !moves.is_empty() => {
                let numbered = |(step, number): (&Move, usize)| {
                    message!("fling-line-move", number, name = name_move(self, *step))
                };
                message!(
                    "fling-line",
                    moves = listed(moves.len(), &mut moves.iter().zip(1..).map(numbered))
                )
            }
            Shown::Groups(groups) => {
                let sentence = |(index, group): (usize, &Vec<Square>)| {
                    let squares = named(self, group.len(), group.iter().copied());
                    message!("fling-group", letter = groups::letter(index), squares)
                };
                Message::sentences(groups.iter().enumerate().map(sentence))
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
pub(super) fn name_move(board: &Board, Move { from, direction }: Move) -> Message {
    message!("fling-move", square = board.name_of(from), way = direction.name())
}
