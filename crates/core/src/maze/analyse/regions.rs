//! Tints that tell regions apart.
//!
//! The largest region is left plain. Each of the others is flooded once, and in turn takes the tint
//! that it borders least (greedy colouring), in linear time.

use crate::budget::slices::{each, sweep};
use crate::maze::Board;
use crate::maze::cell::SOLID;
use crate::maze::flood::Flood;
use crate::maze::graph::Graph;
use crate::maze::totals::region_ends;
use crate::{Budget, Direction, Stopped};

const TINTS: usize = 6;
const NO_TINT: u8 = 255;

impl Board {
    /// Per square, a tint from 0 to 5 that its whole region shares, or 255 for a solid tile. Only
    /// the largest region has 0. Regions with just a wall or a tile between them nearly always differ.
    pub async fn regions(&self, budget: &Budget) -> Result<Vec<u8>, Stopped> {
        let is_solid = |at: usize| self.cells[at] & SOLID != 0;
        let mut tints = vec![0; self.cells.len()];
        sweep(tints.len(), budget, &mut |span| {
            for (tint, cell) in tints[span.clone()].iter_mut().zip(&self.cells[span]) {
                *tint = if cell & SOLID == 0 { 0 } else { NO_TINT };
            }
        })
        .await?;
        let (ends, cells) = region_ends(self, budget).await?;
        if ends.len() < 2 {
            return Ok(tints);
        }

        let graph = Graph::of(self, budget).await?;
        let lesser = Lesser::find(&graph, &ends, cells, budget).await?;
        for region in lesser.regions() {
            each(region.len(), budget, |nth| tints[region[nth] as usize] = NO_TINT).await?;
        }
        for (nth, region) in lesser.regions().enumerate() {
            let mut borders = [0; TINTS];
            each(region.len(), budget, |index| {
                for side in Direction::ALL {
                    let facing = match graph.neighbour(region[index] as usize, side) {
                        Some(tile) if is_solid(tile) => graph.neighbour(tile, side),
                        other => other,
                    };
                    if let Some(border) = facing.and_then(|at| borders.get_mut(tints[at] as usize))
                    {
                        *border += 1;
                    }
                }
            })
            .await?;
            // Starting from a different tint each time spreads them evenly.
            let choices = (nth..nth + TINTS - 1).map(|turn| 1 + turn % (TINTS - 1));
            let tint = choices.min_by_key(|&tint| borders[tint]).unwrap_or(1) as u8;
            each(region.len(), budget, |index| tints[region[index] as usize] = tint).await?;
        }
        Ok(tints)
    }
}

/// Every region but the largest.
struct Lesser {
    cells: Vec<u32>,
    /// Where each region that was flooded starts among the cells, and where the last one ends.
    bounds: Vec<u32>,
    largest: usize,
}

impl Lesser {
    /// Floods from the `ends`. The last is spared if it is known by then to be the largest of the
    /// maze's `cells`, as it nearly always is when an edit has cut a piece off.
    async fn find(
        graph: &Graph,
        ends: &[u32],
        cells: usize,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let (mut flood, mut bounds) = (Flood::new(graph), vec![0]);
        let (mut largest, mut most_cells) = (0, 0);
        for (nth, &end) in ends.iter().enumerate() {
            let before = flood.reached.len();
            if nth + 1 == ends.len() && cells - before >= most_cells {
                largest = nth;
                break;
            }
            flood.find(graph, end as usize, usize::MAX, &|_| false, budget).await?;
            if flood.reached.len() - before > most_cells {
                (largest, most_cells) = (nth, flood.reached.len() - before);
            }
            bounds.push(flood.reached.len() as u32);
        }
        Ok(Self { cells: flood.reached, bounds, largest })
    }

    fn regions(&self) -> impl Iterator<Item = &[u32]> {
        let bounds = self.bounds.windows(2).enumerate().filter(|&(nth, _)| nth != self.largest);
        bounds.map(|(_, pair)| &self.cells[pair[0] as usize..pair[1] as usize])
    }
}
