//! Finds a short loop.
//!
//! Four cells round a corner are the shortest loop there can be, so they are sought first. Failing
//! that, the shortest loop through a passage is the shortest other way between its two cells. Every
//! loop holds a passage that closed one during the count, so trying them all gives a shortest loop
//! (the girth). Each try looks only as far as could beat the best so far, and the tries end after
//! an allowance in step with the maze's size, so on a large maze the loop may be merely short.
//! They look nearby first (iterative deepening), so that a long loop does not hold up a short one.

use crate::budget::slices::SLICE;
use crate::maze::flood::Flood;
use crate::maze::graph::Graph;
use crate::{Budget, Direction, Stopped};

/// How many of the closing passages are worth keeping.
pub(super) const TRIES: usize = 1 << 14;
/// The cells that the tries may reach, besides as many as the maze has.
const ALLOWANCE: usize = 1 << 18;
/// How far the first round of tries looks.
const FIRST_RADIUS: usize = 32;

/// The cells of a short loop in order, or none if there are no `closers`.
pub(super) async fn short_loop(
    mut graph: Graph,
    closers: &[(usize, Direction)],
    budget: &Budget,
) -> Result<Vec<usize>, Stopped> {
    if let Some(at) = open_corner(&graph, budget).await? {
        return Ok(vec![at, at + 1, at + 1 + graph.cols, at + graph.cols]);
    }
    let mut flood = Flood::new(&graph);
    let mut radius = FIRST_RADIUS;
    loop {
        let (best, reached) =
            shortest_within(radius, &mut graph, &mut flood, closers, budget).await?;
        if !best.is_empty() || radius == usize::MAX {
            return Ok(best);
        }
        closers.iter().for_each(|&(cell, side)| graph.set_open(cell, side, true));
        // A radius eight times as long reaches up to 64 times as many cells.
        let is_worth_a_round = 64 * reached < graph.len() && radius < graph.len();
        radius = if is_worth_a_round { 8 * radius } else { usize::MAX };
    }
}

/// The shortest loop found that has a way round of at most `radius` steps, and the cells reached.
async fn shortest_within(
    mut radius: usize,
    graph: &mut Graph,
    flood: &mut Flood,
    closers: &[(usize, Direction)],
    budget: &Budget,
) -> Result<(Vec<usize>, usize), Stopped> {
    let (mut best, mut reached) = (Vec::new(), 0);
    for &(cell, side) in closers {
        if radius <= 3 || reached > graph.len() + ALLOWANCE {
            break;
        }
        flood.clear(budget).await?;
        // The passage stays shut, as no better loop can use it.
        graph.set_open(cell, side, false);
        let other = graph.beside(cell, side);
        if flood.find(graph, other, radius, &|at| at == cell, budget).await?.is_some() {
            best = flood.path_back(graph, cell, budget).await?;
            // Loops on a grid have even lengths, so a better one has a way round that is 3 steps less.
            radius = best.len() - 3;
        }
        reached += flood.reached.len();
    }
    Ok((best, reached))
}

/// The top left of the first four cells with no wall between them.
async fn open_corner(graph: &Graph, budget: &Budget) -> Result<Option<usize>, Stopped> {
    let last = graph.len().saturating_sub(graph.cols + 1);
    for start in (0..last).step_by(SLICE) {
        if let found @ Some(_) = graph.open_corner(start..last.min(start + SLICE)) {
            return Ok(found);
        }
        budget.spend(SLICE as u64 / 16).await?;
    }
    Ok(None)
}
