//! Tints that tell regions apart.
//!
//! Each region is flooded once. The largest is tinted first, and each of the others in turn takes
//! the tint that it borders least (greedy colouring), in linear time.

use crate::maze::Board;
use crate::maze::cell::SOLID;
use crate::maze::flood::Flood;
use crate::maze::graph::Graph;
use crate::maze::totals::Totals;
use crate::sliced::{each, repeat};
use crate::{Budget, Direction, Stopped};

const TINTS: usize = 6;
const NO_TINT: u8 = 255;

impl Board {
    /// Per square, a tint from 0 to 5 that its whole region shares, or 255 for a solid tile. Only
    /// the largest region has 0. Regions with just a wall or a tile between them nearly always differ.
    pub async fn regions(&self, budget: &Budget) -> Result<Vec<u8>, Stopped> {
        let is_solid = |at: usize| self.cells[at] & SOLID != 0;
        let mut tints = vec![0; self.cells.len()];
        let is_one_region = Totals::of(self, 0, budget).await?.regions == 1;
        each(tints.len(), budget, |at| {
            tints[at] = if is_one_region && !is_solid(at) { 0 } else { NO_TINT };
        })
        .await?;
        if is_one_region {
            return Ok(tints);
        }

        let graph = Graph::of(self, budget).await?;
        let mut flood = Flood::new(&graph);
        // Where each region starts among the cells that the flood has reached.
        let mut starts = Vec::new();
        let mut unflooded = 0..graph.len();
        repeat(budget, || {
            if let Some((cell, _)) = flood.next_cell() {
                flood.spread(&graph, cell);
                return true;
            }
            let Some(at) = unflooded.next() else { return false };
            if !is_solid(at) && !flood.has_reached(at) {
                starts.push(flood.reached.len() as u32);
                flood.start(at);
            }
            true
        })
        .await?;
        let count = starts.len();
        starts.push(flood.reached.len() as u32);
        let region = |nth: usize| &flood.reached[starts[nth] as usize..starts[nth + 1] as usize];

        let mut largest = 0;
        each(count, budget, |nth| {
            if region(nth).len() > region(largest).len() {
                largest = nth;
            }
        })
        .await?;
        for nth in 0..count {
            let (mut cells, mut tint) = (region(nth).iter(), 0);
            if nth != largest {
                let mut borders = [0; TINTS];
                let mut tally = |&cell: &u32| {
                    for side in Direction::ALL {
                        let facing = match graph.neighbour(cell as usize, side) {
                            Some(tile) if is_solid(tile) => graph.neighbour(tile, side),
                            other => other,
                        };
                        if let Some(border) =
                            facing.and_then(|at| borders.get_mut(tints[at] as usize))
                        {
                            *border += 1;
                        }
                    }
                };
                repeat(budget, || cells.next().map(&mut tally).is_some()).await?;
                // Starting from a different tint each time spreads them evenly.
                let choices = (nth..nth + TINTS - 1).map(|turn| 1 + turn % (TINTS - 1));
                tint = choices.min_by_key(|&tint| borders[tint]).unwrap_or(1) as u8;
            }
            let mut cells = region(nth).iter();
            repeat(budget, || cells.next().map(|&cell| tints[cell as usize] = tint).is_some())
                .await?;
        }
        Ok(tints)
    }
}
