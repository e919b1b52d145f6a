//! Finds a short loop.
//!
//! Four cells round a corner are the shortest loop there can be, so they are sought first. Failing
//! that, the shortest loop through a passage is the shortest other way between its two cells. Every
//! loop holds a passage that closed one during the count, so trying them all gives a shortest loop
//! (the girth). Each try looks only as far as could beat the best so far, and the tries end after
//! an allowance in step with the maze's size, so on a large maze the loop may be merely short.

use crate::Direction::{self, Down, Right};
use crate::maze::flood::Flood;
use crate::maze::graph::Graph;
use crate::sliced::repeat;
use crate::{Budget, Stopped};

/// How many of the closing passages are worth keeping.
pub(super) const TRIES: usize = 1 << 14;
/// The cells that the tries may reach, besides as many as the maze has.
const ALLOWANCE: usize = 1 << 18;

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
    let mut best = Vec::new();
    let mut reached = 0;
    for &(cell, side) in closers {
        // Loops on a grid have even lengths, so a better one has a way round that is 3 steps less.
        let radius = if best.is_empty() { usize::MAX } else { best.len() - 3 };
        if radius <= 3 || reached > graph.len() + ALLOWANCE {
            break;
        }
        flood.clear(budget).await?;
        // The passage stays shut, as no better loop can use it.
        graph.set_open(cell, side, false);
        let other = graph.beside(cell, side);
        if flood.find(&graph, other, radius, &|at| at == cell, budget).await?.is_some() {
            best = flood.path_back(&graph, cell, budget).await?;
        }
        reached += flood.reached.len();
    }
    Ok(best)
}

/// The top left of the first four cells with no wall between them.
async fn open_corner(graph: &Graph, budget: &Budget) -> Result<Option<usize>, Stopped> {
    let last = graph.len().saturating_sub(graph.cols + 1);
    let is_corner = |at| {
        graph.is_open(at, Right)
            & graph.is_open(at, Down)
            & graph.is_open(at + 1, Down)
            & graph.is_open(at + graph.cols, Right)
    };
    let mut at = 0;
    repeat(budget, || {
        let go_on = at < last && !is_corner(at);
        at += usize::from(go_on);
        go_on
    })
    .await?;
    Ok((at < last).then_some(at))
}
