//! Which part of a grid the board is.

use crate::picture::{Candidate, Grid, Lines, Span, parts};
use crate::{Direction, Size, Square};

/// A cluster that is this many times smaller than the largest is a letter or a frame's corner.
const LARGEST_RATIO: usize = 8;

/// The likely spans, the likeliest first: the squares that are boxed in, and all that the lines reach.
pub(super) fn spans(grid: &Grid, drawn: &Lines) -> Vec<Span> {
    if grid.is_given {
        return vec![grid.focus];
    }
    let Some(extent) = drawn.extent(grid.focus) else { return Vec::new() };
    let reached = drawn.trimmed(extent);
    let boxed = boxed_in(grid.size, extent, drawn).filter(|&span| span != reached);
    boxed.into_iter().chain([reached]).collect()
}

pub(super) fn reached(grid: &Grid, drawn: &Lines) -> Option<Span> {
    if grid.is_given {
        return Some(grid.focus);
    }
    drawn.extent(grid.focus).map(|span| drawn.trimmed(span))
}

/// Leaves out a title or a window's frame that touches the board's lines, since neither makes many
/// squares with three sides.
fn boxed_in(size: Size, within: Span, drawn: &Lines) -> Option<Span> {
    let sides = |at| Direction::ALL.into_iter().filter(|&side| drawn.borders(at, side)).count();
    let is_boxed = |at| within.contains(at) && sides(at) >= 3;
    let mut clusters = parts(size, |at, _, to| is_boxed(at) && is_boxed(to));
    clusters.retain(|cluster| cluster.len() > 1);
    let largest = clusters.iter().map(Vec::len).max()?;
    let is_board = |cluster: &&Vec<Square>| {
        LARGEST_RATIO * cluster.len() >= largest || cluster.iter().all(|&at| sides(at) == 4)
    };
    let span = clusters.iter().filter(is_board).flatten().map(|&at| Span::at(at));
    let mut span = span.reduce(Span::joined)?;
    // A letter may close a third side of the odd square beside the board.
    for side in Direction::ALL {
        let boxed = || Lines::along(span, side).filter(|&at| sides(at) >= 3);
        let is_lettering = boxed().all(|at| sides(at) == 3)
            && 2 * boxed().count() <= Lines::along(span, side).count()
            && boxed().any(|at| !drawn.borders(at, side));
        span = Lines::without(span, side).filter(|_| is_lettering).unwrap_or(span);
    }
    Some(span)
}

/// The candidate's span without any outer row or column that holds nothing and has no outline.
pub(super) fn occupied(candidate: &Candidate, drawn: &Lines) -> Span {
    let Candidate { span: whole, cells, pieces, .. } = candidate;
    let is_used = |at| cells[whole.index(at)] == 1 || pieces[whole.index(at)];
    let mut span = *whole;
    for side in Direction::ALL {
        while !Lines::along(span, side).any(is_used)
            && drawn.closure(span, side) < 0.9
            && let Some(rest) = Lines::without(span, side)
        {
            span = rest;
        }
    }
    span
}
