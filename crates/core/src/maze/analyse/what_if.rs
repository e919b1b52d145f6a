//! Which single edits would change the number of loops.
//!
//! As loops = passages - cells + regions, removing a wall adds a loop exactly when its two sides
//! are in one region, and building one removes a loop exactly when the passage is not a bridge.
//! Likewise a tile counts if, when open, it would lie on a loop. The cost is all but linear.

use super::sets::{Sets, Walls, has_repeat};
use crate::budget::slices::each;
use crate::maze::Board;
use crate::maze::cell::SOLID;
use crate::maze::graph::{Graph, OWN_SIDES};
use crate::{Budget, Direction, Stopped};

impl Board {
    /// Per square, the [`cell`](crate::maze::cell) flags whose toggling would change the number of
    /// loops: `WALL_RIGHT` and `WALL_BELOW` for inner walls or, in a tile maze, `SOLID`.
    pub async fn what_if(&self, budget: &Budget) -> Result<Vec<u8>, Stopped> {
        let graph = Graph::of(self, budget).await?;
        let mut regions = Sets::of_regions(&graph, budget).await?;
        let mut walls = Walls::of(&graph, budget).await?;
        let mut flags = vec![0; graph.len()];
        let (tiled, is_open) = (self.is_tiled(), |at: &usize| self.cells[*at] & SOLID == 0);
        each(graph.len(), budget, |at| {
            if tiled {
                let matters = if is_open(&at) {
                    graph.exits(at).any(|side| walls.is_on_loop(at, side))
                } else {
                    let around = Direction::ALL.iter().filter_map(|&way| graph.neighbour(at, way));
                    has_repeat(around.filter(is_open).map(|cell| regions.root(cell)))
                };
                flags[at] = u8::from(matters) * SOLID;
                return;
            }
            for (side, wall) in OWN_SIDES {
                let matters = match graph.neighbour(at, side) {
                    Some(_) if graph.is_open(at, side) => walls.is_on_loop(at, side),
                    Some(next) => regions.root(at) == regions.root(next),
                    None => false,
                };
                flags[at] |= u8::from(matters) * wall;
            }
        })
        .await?;
        Ok(flags)
    }
}
