//! Opens tiles to join the regions of a tile maze, without making a loop.
//!
//! A breadth-first search spreads through the solid tiles from every region at once, so short
//! tunnels are found first, where two fronts meet. One is dug only if it touches no region twice.
//! The fewest tiles would be a Steiner tree problem, so this is greedy.

use std::collections::{HashSet, VecDeque};

use super::sets::{Sets, has_repeat};
use crate::budget::slices::{each, repeat};
use crate::maze::Board;
use crate::maze::cell::{SOLID, TILE};
use crate::maze::graph::Graph;
use crate::{Budget, Direction, Stopped};

/// The maze with as many of its regions joined as the search finds tunnels for.
pub(super) async fn join_regions(board: Board, budget: &Budget) -> Result<Board, Stopped> {
    let graph = Graph::of(&board, budget).await?;
    let regions = Sets::of_regions(&graph, budget).await?;
    let fronts = vec![None; graph.len()];
    let mut digging = Digging { board, graph, regions, fronts, waiting: VecDeque::new() };
    each(digging.graph.len(), budget, |at| digging.open_door(at)).await?;
    each(digging.graph.len(), budget, |at| digging.start_at(at)).await?;
    repeat(budget, || digging.waiting.pop_front().map(|at| digging.spread(at as usize)).is_some())
        .await?;
    Ok(digging.board)
}

/// How the search came to a solid tile.
#[derive(Clone, Copy)]
struct Front {
    /// The open tile that it set out from.
    origin: u32,
    back: Direction,
}

struct Digging {
    board: Board,
    /// Only its layout is used once digging starts.
    graph: Graph,
    regions: Sets,
    fronts: Vec<Option<Front>>,
    waiting: VecDeque<u32>,
}

impl Digging {
    fn is_solid(&self, at: usize) -> bool {
        self.board.cells[at] & SOLID != 0
    }

    fn around(&self, at: usize) -> impl Iterator<Item = (Direction, usize)> + use<> {
        Direction::ALL
            .map(|side| Some((side, self.graph.neighbour(at, side)?)))
            .into_iter()
            .flatten()
    }

    /// Tunnels of one tile come first, as no fronts have to meet for them.
    fn open_door(&mut self, at: usize) {
        let open_sides = self.around(at).filter(|&(_, next)| !self.is_solid(next)).count();
        if self.is_solid(at) && open_sides > 1 && !self.touches_a_region_twice(at) {
            self.dig(&[at]);
        }
    }

    fn touches_a_region_twice(&mut self, at: usize) -> bool {
        let open = self.around(at).filter(|&(_, next)| self.board.cells[next] & SOLID == 0);
        has_repeat(open.map(|(_, next)| self.regions.root(next)))
    }

    fn start_at(&mut self, at: usize) {
        if self.is_solid(at)
            && let Some((back, origin)) = self.around(at).find(|&(_, next)| !self.is_solid(next))
            && !self.touches_a_region_twice(at)
        {
            self.reach(at, Front { origin: origin as u32, back });
        }
    }

    fn reach(&mut self, at: usize, front: Front) {
        self.fronts[at] = Some(front);
        self.waiting.push_back(at as u32);
    }

    /// The region that a tile is in, or that the search came to it from.
    fn region(&mut self, at: usize) -> Option<usize> {
        let origin = if self.is_solid(at) { self.fronts[at]?.origin as usize } else { at };
        Some(self.regions.root(origin))
    }

    fn spread(&mut self, at: usize) {
        let Some(Front { origin, .. }) = self.fronts[at] else { return };
        for (side, next) in self.around(at) {
            match self.region(next) {
                None if self.around(next).all(|(_, other)| self.is_solid(other)) => {
                    self.reach(next, Front { origin, back: side.opposite() });
                }
                Some(region) if Some(region) != self.region(at) => {
                    self.dig(&[self.way_back(at), self.way_back(next)].concat());
                }
                _ => {}
            }
        }
    }

    /// The solid tiles from `at` back to an open one.
    fn way_back(&self, mut at: usize) -> Vec<usize> {
        let mut tiles = Vec::new();
        while let Some(front) = self.fronts[at].filter(|_| self.is_solid(at)) {
            tiles.push(at);
            at = self.graph.beside(at, front.back);
        }
        tiles
    }

    /// Opens a chain of tiles, unless that would make a loop.
    fn dig(&mut self, tunnel: &[usize]) {
        let within: HashSet<usize> = tunnel.iter().copied().collect();
        let beside: Vec<usize> =
            tunnel.iter().flat_map(|&at| self.around(at)).map(|(_, next)| next).collect();
        let inner_sides = beside.iter().filter(|next| within.contains(next)).count() / 2;
        let mouths: Vec<usize> = beside.into_iter().filter(|&next| !self.is_solid(next)).collect();
        let joined: HashSet<usize> = mouths.iter().map(|&next| self.regions.root(next)).collect();
        if inner_sides + 1 != tunnel.len() || joined.len() != mouths.len() {
            return;
        }
        for &at in tunnel {
            self.board.cells[at] = TILE;
        }
        for &at in tunnel.iter().chain(&mouths) {
            self.regions.join(at, tunnel[0]);
        }
    }
}
