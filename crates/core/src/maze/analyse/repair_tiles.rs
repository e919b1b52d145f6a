//! Fills tiles until no loop is left.
//!
//! The fewest to fill is a feedback vertex set problem, so the choice is greedy, junctions first. A
//! tile can be filled without splitting its region exactly when the stretches of wall between its
//! exits are all different ones. Filling only ever joins walls, so union-find keeps track of them,
//! and each pass is all but linear. The last pass takes any tile on a loop, so none survives.

use super::outer_wall::OuterWall;
use super::sets::{Walls, has_repeat};
use crate::budget::slices::each;
use crate::maze::Board;
use crate::maze::cell::{GOAL, SOLID, START, TILE};
use crate::maze::graph::Graph;
use crate::{Budget, Direction, Stopped};

const MARKS: u8 = START | GOAL;

/// Which tiles on loops a pass may fill.
struct Pass {
    least_exits: usize,
    /// A branch of up to this many tiles is filled with the tile that it hangs from.
    stub: usize,
    /// Whether marks, and gaps in the outer wall, are left alone.
    spares_ends: bool,
    /// Whether a branch that reaches the rim, perhaps at an entrance, is left alone.
    spares_rim: bool,
    may_split: bool,
}

const GENTLE: Pass =
    Pass { least_exits: 2, stub: 0, spares_ends: true, spares_rim: true, may_split: false };
const PASSES: [Pass; 11] = [
    Pass { least_exits: 4, ..GENTLE },
    Pass { least_exits: 3, ..GENTLE },
    GENTLE,
    Pass { stub: 1, ..GENTLE },
    Pass { stub: 4, ..GENTLE },
    Pass { stub: 16, ..GENTLE },
    Pass { stub: 4, spares_rim: false, ..GENTLE },
    Pass { stub: 64, spares_rim: false, ..GENTLE },
    Pass { may_split: true, ..GENTLE },
    Pass { spares_ends: false, ..GENTLE },
    Pass { spares_ends: false, may_split: true, ..GENTLE },
];

/// The maze without its `loops`.
pub(super) async fn fill_loops(
    board: &Board,
    loops: usize,
    outer_wall: &OuterWall,
    budget: &Budget,
) -> Result<Board, Stopped> {
    let graph = Graph::of(board, budget).await?;
    let walls = Walls::of(&graph, budget).await?;
    let mut filling = Filling { board: board.clone(), graph, walls, outer_wall, loops };
    for pass in &PASSES {
        if filling.loops > 0 {
            each(board.cells.len(), budget, |at| filling.consider(at, pass)).await?;
        }
    }
    Ok(filling.board)
}

struct Filling<'a> {
    board: Board,
    graph: Graph,
    walls: Walls,
    outer_wall: &'a OuterWall,
    loops: usize,
}

impl Filling<'_> {
    fn is_an_end(&self, at: usize) -> bool {
        self.board.cells[at] & MARKS != 0 || self.outer_wall.holds(at)
    }

    fn consider(&mut self, at: usize, pass: &Pass) {
        let exits = self.graph.exits(at);
        if exits.len() < pass.least_exits
            || pass.spares_ends && self.is_an_end(at)
            || !exits.into_iter().any(|side| self.walls.is_on_loop(at, side))
        {
            return;
        }
        let (mut kept, mut doomed) = (exits, Vec::new());
        for side in exits {
            if let Some(stub) = self.stub(at, side, pass) {
                kept = kept.without(Some(side));
                doomed.extend(stub);
            }
        }
        if pass.may_split || !has_repeat(kept.map(|side| self.walls.after(at, side))) {
            doomed.into_iter().chain([at]).for_each(|tile| self.fill(tile));
        }
    }

    /// The branch on that side of `at`, if it has no loop, mark or entrance, and `pass` may fill it.
    fn stub(&mut self, at: usize, side: Direction, pass: &Pass) -> Option<Vec<usize>> {
        if pass.stub == 0 || self.walls.is_on_loop(at, side) {
            return None;
        }
        let (graph, mut tiles) = (&self.graph, Vec::new());
        let mut waiting = vec![(graph.beside(at, side), side)];
        // Going round a loop never ends, so it too runs past the limit.
        while let Some((tile, way)) = waiting.pop() {
            let is_on_rim =
                Direction::ALL.iter().any(|&side| graph.neighbour(tile, side).is_none());
            let is_spared = pass.spares_rim && is_on_rim || self.is_an_end(tile);
            if tiles.len() == pass.stub || is_spared {
                return None;
            }
            tiles.push(tile);
            let onward = graph.exits(tile).without(Some(way.opposite()));
            waiting.extend(onward.map(|side| (graph.beside(tile, side), side)));
        }
        Some(tiles)
    }

    fn fill(&mut self, at: usize) {
        for side in self.graph.exits(at) {
            self.loops -= usize::from(self.walls.build(at, side));
            self.graph.set_open(at, side, false);
        }
        self.board.cells[at] = TILE | SOLID;
    }
}
