//! How a maze looks: its walls, a trail, a loop traced, and its regions told apart.

pub(crate) mod board;
mod finish;
mod layers;
mod marks;
pub(crate) mod walk;

use serde::{Deserialize, Serialize};

use super::{Board, MazeOutcome};
use crate::figure::{Drawing, Plane, Role, SquareList};
use crate::show::draw::named;
use crate::words::listed;
use crate::{
    Budget, Direction, Draw, Explanation, Message, Move, Puzzle, Report, Square, Tones, Verdict,
    message,
};
use board::Plain;
pub use marks::MazeMarks;
use walk::{Purpose, Walk};

/// What it takes to draw the answer to a maze.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MazeEvidence {
    /// A walk that ends by meeting itself, or none.
    walk: SquareList,
    /// How many of its steps a player has taken.
    given: usize,
    /// A tint per square, if there are several regions.
    regions: Option<Plane>,
}

const TONES: Tones = &[("cycle", Role::Mark), ("regions", Role::Muted)];

impl Draw for Board {
    type Evidence = MazeEvidence;

    fn in_words(&self) -> Message {
        if self.is_tiled() {
            let solid = || self.size.squares().filter(|&square| !self.is_cell(square));
            return message!("maze-solid-tiles", squares = named(self, solid().count(), solid()));
        }
        let walls = || {
            let sides = self
                .size
                .squares()
                .flat_map(|square| [(square, Direction::Right), (square, Direction::Down)]);
            sides.filter(|&(square, side)| {
                self.size.neighbour(square, side).is_some() && self.has_wall(square, side)
            })
        };
        let name = |(square, side)| match side {
            Direction::Right => message!("maze-wall-right", square = self.name_of(square)),
            _ => message!("maze-wall-below", square = self.name_of(square)),
        };
        message!("maze-inner-walls", walls = listed(walls().count(), &mut walls().map(name)))
    }

    fn plain_drawing() -> Box<dyn Drawing<Self>> {
        Box::new(Plain)
    }

    fn game_drawing(&self, played: &[Move]) -> Box<dyn Drawing<Self>> {
        let cells = trail(self, played);
        let purpose = Purpose::Trail { meets: meeting(&cells) };
        Box::new(Walk::new(SquareList::new(self.size, &cells), 0, purpose))
    }

    async fn explain(
        &self,
        report: &Report<MazeOutcome>,
        budget: &Budget,
    ) -> (Explanation, MazeEvidence) {
        let head = |verdict, headline| {
            Explanation::new(verdict, headline, report.overview.summary.clone(), TONES)
        };
        let (explanation, [loops, regions, passages], cycle) = match report.outcome {
            MazeOutcome::Unknown {} => {
                return (
                    head(Verdict::Unknown, message!("report-undecided")),
                    MazeEvidence::default(),
                );
            }
            MazeOutcome::LoopFree { passages, regions, loops } => {
                (head(Verdict::Yes, message!("maze-no-loops")), [loops, regions, passages], &[][..])
            }
            MazeOutcome::HasLoop { passages, regions, loops, ref cycle } => (
                head(Verdict::No, message!("maze-has-loop")),
                [loops, regions, passages],
                &cycle[..],
            ),
        };
        let explanation = explanation
            .with_figure(message!("maze-figure-loops"), loops as u64)
            .with_figure(message!("maze-figure-regions"), regions as u64)
            .with_figure(message!("maze-figure-passages"), passages as u64);
        let mut walk = SquareList::new(self.size, cycle);
        cycle.first().into_iter().for_each(|&first| walk.push(first));
        let tints = if regions > 1 { self.regions(budget).await.ok() } else { None };
        (
            explanation,
            MazeEvidence {
                walk,
                given: 0,
                regions: tints.map(|tints| Plane::new(self.size, tints)),
            },
        )
    }

    async fn explain_from(
        &self,
        played: &[Move],
        budget: &Budget,
    ) -> Option<(Explanation, MazeEvidence)> {
        let mut cells = trail(self, played);
        if cells.len() <= played.len() || meeting(&cells).is_some() {
            return None;
        }
        let onward = finish::finish(self, &cells, budget).await.ok()??;
        cells.extend(&onward);
        let length = cells.len() - 1 - meeting(&cells)?;
        let why = message!("maze-loop-from-here", steps = onward.len(), cells = length);
        let evidence = MazeEvidence {
            walk: SquareList::new(self.size, &cells),
            given: played.len(),
            regions: None,
        };
        Some((Explanation::new(Verdict::No, message!("maze-has-loop"), why, TONES), evidence))
    }

    fn evidence_in_words(&self, MazeEvidence { walk, given, .. }: &MazeEvidence) -> Message {
        match (walk.len().saturating_sub(given + 1), given) {
            (0, _) => Message::nothing(),
            (count, 0) => message!("maze-the-loop", squares = named(self, count, walk.iter())),
            (count, _) => {
                message!("maze-walk-on", squares = named(self, count, walk.iter().skip(given + 1)))
            }
        }
    }

    fn evidence_drawing(
        &self,
        MazeEvidence { walk, given, regions }: MazeEvidence,
    ) -> Box<dyn Drawing<Self>> {
        Box::new(Walk::new(walk, given, Purpose::Loop { regions }))
    }
}

/// The cells that `played` passes through, as long as each step goes on from the last.
fn trail(board: &Board, played: &[Move]) -> Vec<Square> {
    let mut cells = Vec::new();
    for &Move { from, direction } in played {
        let goes_on = cells.last().is_none_or(|&head| head == from);
        let Some(to) = board.step(from, direction).filter(|_| goes_on) else { break };
        if cells.is_empty() {
            cells.push(from);
        }
        cells.push(to);
    }
    cells
}

/// Where the last of `cells` came before, if it did.
fn meeting(cells: &[Square]) -> Option<usize> {
    let (head, earlier) = cells.split_last()?;
    earlier.iter().position(|cell| cell == head)
}
