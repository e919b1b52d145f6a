//! Dead ends, and the corridors that lead to nothing else. Each corridor is walked once.

use serde::Serialize;

use crate::budget::slices::repeat;
use crate::maze::Board;
use crate::maze::cell::{GOAL, START};
use crate::maze::graph::Graph;
use crate::{Budget, Direction, Message, Stopped, message};

/// The cells with only one way out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DeadEnds {
    /// Per square: [`END`](Self::END), [`CORRIDOR`](Self::CORRIDOR) or 0.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub cells: Vec<u8>,
    /// The number of dead ends.
    pub count: usize,
    /// The same in a sentence.
    pub summary: Message,
}

impl DeadEnds {
    /// Marks a cell between a dead end and the first junction.
    pub const CORRIDOR: u8 = 1;
    /// Marks a dead end.
    pub const END: u8 = 2;
}

impl Board {
    /// The dead ends. A start, a goal or an entrance is worth walking to, so it is never one.
    pub async fn dead_ends(&self, budget: &Budget) -> Result<DeadEnds, Stopped> {
        let graph = Graph::of(self, budget).await?;
        // Tiles are often drawn with no rim, and then an open tile on the edge is no entrance.
        let has_rim = !self.is_tiled() || self.two_entrances().is_some();
        let is_plain = |at: usize| {
            let is_gap = |&side: &Direction| {
                graph.neighbour(at, side).is_none() && self.has_gap(self.size.square(at), side)
            };
            self.cells[at] & (START | GOAL) == 0 && !(has_rim && Direction::ALL.iter().any(is_gap))
        };
        let mut cells = vec![0; graph.len()];
        let (mut count, mut corridors) = (0, 0);
        let mut unseen = 0..graph.len();
        let onward = |at, back| Some((at, graph.exits(at).without(back).next()?));
        let mut walk: Option<(usize, Direction)> = None;
        repeat(budget, || {
            if let Some((from, side)) = walk.take() {
                let at = graph.beside(from, side);
                if graph.exits(at).len() == 2 && cells[at] == 0 && is_plain(at) {
                    (cells[at], corridors) = (DeadEnds::CORRIDOR, corridors + 1);
                    walk = onward(at, Some(side.opposite()));
                }
                return true;
            }
            let Some(at) = unseen.next() else { return false };
            if graph.exits(at).len() == 1 && is_plain(at) {
                (cells[at], count) = (DeadEnds::END, count + 1);
                walk = onward(at, None);
            }
            true
        })
        .await?;
        let summary = match corridors {
            0usize => message!("maze-dead-ends", ends = count),
            cells => message!("maze-dead-ends-and-corridors", ends = count, cells),
        };
        Ok(DeadEnds { cells, count, summary })
    }
}
