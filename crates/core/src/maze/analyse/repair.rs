//! Makes a maze perfect.
//!
//! With thin walls this is Kruskal's algorithm, taking passages before walls. It builds a wall per
//! loop and removes one per extra region, and no change can mend more than one of either.

use serde::Serialize;

use super::repair_tiles::fill_loops;
use super::sets::Sets;
use crate::maze::Board;
use crate::maze::graph::{Graph, OWN_SIDES};
use crate::maze::totals::Totals;
use crate::sentence::counted;
use crate::sliced::each;
use crate::{Budget, Setup, Stopped};

/// A maze changed so that it has no loops.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Repair {
    /// The maze after the changes.
    pub board: Setup,
    /// The walls built, or the tiles filled.
    pub built: usize,
    /// The walls removed.
    pub removed: usize,
    /// The same in words.
    pub summary: String,
}

const PERFECT: &str =
    "This is a perfect maze already: it has no loops, and is joined wherever cells touch.";

impl Board {
    /// The fewest wall changes that leave no loop and join all cells. In a tile maze it only fills
    /// tiles, perhaps more than need be, and splits a region only to spare a mark or a large branch.
    pub async fn repair(&self, budget: &Budget) -> Result<Repair, Stopped> {
        let mut repair = if self.is_tiled() {
            self.repair_tiles(budget).await?
        } else {
            self.repair_walls(budget).await?
        };
        if repair.built + repair.removed == 0 {
            repair.summary = PERFECT.into();
        }
        Ok(repair)
    }

    async fn repair_walls(&self, budget: &Budget) -> Result<Repair, Stopped> {
        let graph = Graph::of(self, budget).await?;
        let mut cells = self.cells.clone();
        let mut regions = Sets::new(graph.len());
        let (mut built, mut removed) = (0, 0);
        // Each kind is taken in two random halves, or an open room would come out as a comb.
        for (open, half) in [(true, false), (true, true), (false, false), (false, true)] {
            let mut coin = fastrand::Rng::with_seed(0);
            each(graph.len(), budget, |at| {
                for (side, wall) in OWN_SIDES {
                    let is_due = (coin.bool() == half) & (graph.is_open(at, side) == open);
                    let next = graph.neighbour(at, side).filter(|_| is_due);
                    if next.is_some_and(|next| regions.join(at, next) != open) {
                        cells[at] ^= wall;
                        *(if open { &mut built } else { &mut removed }) += 1;
                    }
                }
            })
            .await?;
        }
        let walls = |count| counted(count, "wall", "walls");
        let changes = match (built, removed) {
            (_, 0) => format!("Building {}", walls(built)),
            (0, _) => format!("Removing {}", walls(removed)),
            _ => format!("Building {} and removing {}", walls(built), walls(removed)),
        };
        let summary = format!("{changes} makes a perfect maze, and no fewer changes will do.");
        Ok(Repair { board: Setup::new(self.size, cells), built, removed, summary })
    }

    async fn repair_tiles(&self, budget: &Budget) -> Result<Repair, Stopped> {
        let before = Totals::of(self, 0, budget).await?;
        let (board, built) = fill_loops(self, before.loops, budget).await?;
        let cut_off = Totals::of(&board, 0, budget).await?.regions - before.regions;
        let mut summary = format!("Filling {} leaves no loop", counted(built, "tile", "tiles"));
        if cut_off > 0 {
            summary += &format!(", but cuts off {} of the maze", counted(cut_off, "part", "parts"));
        }
        summary += if built > 1 { ". That may not be the fewest tiles." } else { "." };
        Ok(Repair { board: Setup::new(self.size, board.cells), built, removed: 0, summary })
    }
}
