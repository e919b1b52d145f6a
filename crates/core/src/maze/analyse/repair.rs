//! Makes a maze perfect.
//!
//! With thin walls this is Kruskal's algorithm, taking passages before walls. It builds a wall per
//! loop and removes one per extra region, and no change can mend more than one of either.
//!
//! With tiles, loops are filled and regions joined. Where every tunnel would make a loop, one is dug
//! all the same, and that loop is filled in its turn. The outer wall stays as it is in both kinds.

use serde::Serialize;

use super::outer_wall::OuterWall;
use super::repair_tiles::fill_loops;
use super::sets::Sets;
use super::tunnels::{Loops, join_regions};
use crate::budget::slices::each;
use crate::maze::Board;
use crate::maze::cell::SOLID;
use crate::maze::graph::{Graph, OWN_SIDES};
use crate::maze::totals::Totals;
use crate::{Budget, Message, Setup, Stopped, message};

/// How often tunnels that make loops are tried, for regions that nothing else joins.
const FORCED_ROUNDS: usize = 3;

/// A maze changed so that it has no loops, and is in one piece.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Repair {
    /// The maze after the changes.
    pub board: Setup,
    /// The walls built, or the tiles filled.
    pub built: usize,
    /// The walls removed, or the tiles opened.
    pub removed: usize,
    /// The same in words.
    pub summary: Message,
}

impl Board {
    /// Changes that leave no loop and join all cells, within the outer wall. With thin walls they are the fewest. In a tile
    /// maze they may be more than need be, and the summary says if any regions stay apart.
    pub async fn repair(&self, budget: &Budget) -> Result<Repair, Stopped> {
        if self.is_tiled() {
            self.repair_tiles(budget).await
        } else {
            self.repair_walls(budget).await
        }
    }

    async fn repair_walls(&self, budget: &Budget) -> Result<Repair, Stopped> {
        let graph = Graph::of(self, budget).await?;
        let mut cells = self.cells.clone();
        let mut regions = Sets::new(graph.len());
        let (mut built, mut removed) = (0usize, 0usize);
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
        let summary = match (built, removed) {
            (0, 0) => message!("maze-repair-needless"),
            (_, 0) => message!("maze-repair-build", built),
            (0, _) => message!("maze-repair-remove", removed),
            _ => message!("maze-repair-build-and-remove", built, removed),
        };
        Ok(Repair { board: Setup::new(self.size, cells), built, removed, summary })
    }

    async fn repair_tiles(&self, budget: &Budget) -> Result<Repair, Stopped> {
        let wall = OuterWall::of(self);
        let (mut board, mut regions) = mended(self, &wall, budget).await?;
        for _ in 0..FORCED_ROUNDS {
            if regions < 2 {
                break;
            }
            let forced = join_regions(board.clone(), &wall, Loops::Allowed, budget).await?;
            let (next, left) = mended(&forced, &wall, budget).await?;
            if left >= regions {
                break;
            }
            (board, regions) = (next, left);
        }
        let (mut built, mut removed) = (0, 0);
        each(board.cells.len(), budget, |at| {
            built += usize::from(board.cells[at] & !self.cells[at] & SOLID != 0);
            removed += usize::from(self.cells[at] & !board.cells[at] & SOLID != 0);
        })
        .await?;
        let summary = tiles_summary(built, removed, regions);
        Ok(Repair { board: Setup::new(self.size, board.cells), built, removed, summary })
    }
}

/// The maze with no loops and as few regions as tunnels allow, and how many those are.
async fn mended(
    board: &Board,
    wall: &OuterWall,
    budget: &Budget,
) -> Result<(Board, usize), Stopped> {
    let loops = Totals::of(board, 0, budget).await?.loops;
    let mut board = fill_loops(board, loops, wall, budget).await?;
    let mut regions = Totals::of(&board, 0, budget).await?.regions;
    if regions > 1 {
        board = join_regions(board, wall, Loops::Refused, budget).await?;
        regions = Totals::of(&board, 0, budget).await?.regions;
    }
    Ok((board, regions))
}

fn tiles_summary(filled: usize, opened: usize, regions: usize) -> Message {
    let changes = match (filled, opened) {
        (0, 0) if regions > 1 => message!("maze-repair-no-tunnel", regions),
        (0, 0) => message!("maze-repair-needless"),
        (_, 0) => message!("maze-repair-fill", filled, regions),
        (0, _) => message!("maze-repair-open", opened, regions),
        _ => message!("maze-repair-fill-and-open", filled, opened, regions),
    };
    if filled + opened > 1 { changes.then(message!("maze-repair-not-fewest")) } else { changes }
}
