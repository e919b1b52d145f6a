//! Opens tiles to join the regions of a tile maze, inside its outer wall.
//!
//! A breadth-first search spreads through the solid tiles from every region at once, so short
//! tunnels are found first, where two fronts meet. One makes a loop if it touches a region twice.
//! The fewest tiles would be a Steiner tree problem, so this is greedy.

use std::collections::{HashSet, VecDeque};

use super::outer_wall::OuterWall;
use super::sets::{Sets, has_repeat};
use crate::budget::slices::{each, repeat};
use crate::maze::Board;
use crate::maze::cell::{SOLID, TILE};
use crate::maze::graph::Graph;
use crate::{Budget, Direction, Stopped};

/// Whether a tunnel may make a loop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Loops {
    Allowed,
    Refused,
}

/// The maze with as many of its regions joined as the search finds tunnels for.
pub(super) async fn join_regions(
    board: Board,
    wall: &OuterWall,
    loops: Loops,
    budget: &Budget,
) -> Result<Board, Stopped> {
    let graph = Graph::of(&board, budget).await?;
    let regions = Sets::of_regions(&graph, budget).await?;
    let fronts = vec![None; graph.len()];
    let mut digging =
        Digging { board, wall, loops, graph, regions, fronts, waiting: VecDeque::new() };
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

struct Digging<'a> {
    board: Board,
    wall: &'a OuterWall,
    loops: Loops,
    /// Only its layout is used once digging starts.
    graph: Graph,
    regions: Sets,
    fronts: Vec<Option<Front>>,
    waiting: VecDeque<u32>,
}

impl Digging<'_> {
    fn is_solid(&self, at: usize) -> bool {
        self.board.cells[at] & SOLID != 0
    }

    fn can_dig(&self, at: usize) -> bool {
        self.is_solid(at) && self.wall.surrounds(at)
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
        if self.can_dig(at) && open_sides > 1 && !self.makes_refused_loop(at) {
            self.dig(&[at]);
        }
    }

    fn makes_refused_loop(&mut self, at: usize) -> bool {
        let open = self.around(at).filter(|&(_, next)| self.board.cells[next] & SOLID == 0);
        self.loops == Loops::Refused && has_repeat(open.map(|(_, next)| self.regions.root(next)))
    }

    fn start_at(&mut self, at: usize) {
        if self.can_dig(at)
            && let Some((back, origin)) = self.around(at).find(|&(_, next)| !self.is_solid(next))
            && !self.makes_refused_loop(at)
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
                None if self.can_dig(next)
                    && self.around(next).all(|(_, it)| self.is_solid(it)) =>
                {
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

    /// Opens a chain of tiles, if that joins regions and makes no loop that is refused.
    fn dig(&mut self, tunnel: &[usize]) {
        let within: HashSet<usize> = tunnel.iter().copied().collect();
        let beside: Vec<usize> =
            tunnel.iter().flat_map(|&at| self.around(at)).map(|(_, next)| next).collect();
        let inner_sides = beside.iter().filter(|next| within.contains(next)).count() / 2;
        let mouths: Vec<usize> = beside.into_iter().filter(|&next| !self.is_solid(next)).collect();
        let joined: HashSet<usize> = mouths.iter().map(|&next| self.regions.root(next)).collect();
        let makes_loop = inner_sides + 1 != tunnel.len() || joined.len() != mouths.len();
        if joined.len() < 2 || makes_loop && self.loops == Loops::Refused {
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
