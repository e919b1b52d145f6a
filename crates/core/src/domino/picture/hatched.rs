//! Reads a board in black and white, whose dark squares are hatched.
//!
//! Hatching has no one colour, so it is told by its many slanting edges. A square is there if it is
//! ruled round, is hatched when its colour is, and is not crossed out.

use super::parity;
use crate::picture::colour::luma;
use crate::picture::statistics::{median, quantile, share};
use crate::picture::{Candidate, Grid, Lines, Patch, Span};
use crate::{Direction, Square};

/// The fewest slanting edges in a hatched square.
const LEAST_EDGES: f32 = 12.0;
/// The least share of its width that they take up. A letter on a finer grid takes up less.
const LEAST_SPREAD: f32 = 0.5;

pub(super) fn read_grid(grid: &Grid, lines: &Lines) -> Option<Candidate> {
    let slants = grid.slanting_edges();
    let slant = |square| slants[grid.size.index(square)].len() as f32;
    let is_struck = |square| slant(square) >= 4.0 && is_struck(&grid.patch(square));
    let mut reach = Lines::round(grid.size, is_struck);
    reach.add(lines);
    let span = super::extent::reached(grid, &reach)?;
    let usual = [0, 1].map(|colour| {
        median(span.squares().filter(|&it| parity(it) == colour && !is_struck(it)).map(slant))
    });
    let dark = usize::from(usual[1] > usual[0]);
    let has_light = span.squares().any(|it| parity(it) != dark && !is_struck(it));
    if usual[dark] < LEAST_EDGES + 1.5 * usual[1 - dark] || !has_light || span.size().area() < 4 {
        return None;
    }
    let spread = |square| {
        let along = || slants[grid.size.index(square)].iter().map(|[x, _]| *x);
        quantile(along(), 1.0) - quantile(along(), 0.0)
    };
    let hatched = span.squares().filter(|&it| parity(it) == dark && slant(it) >= usual[dark]);
    if median(hatched.map(spread)) < LEAST_SPREAD {
        return None;
    }
    let is_there = |square: Square| {
        let is_bare = parity(square) == dark && slant(square) < usual[dark] / 4.0;
        is_ruled_round(grid, lines, span, square) && !is_bare && !is_struck(square)
    };
    let likeness = share(span.squares().map(|square| is_there(square) || is_struck(square)));
    // Lettering has slanting edges too, but leaves most of its grid unexplained.
    (likeness > 0.5).then(|| Candidate {
        span,
        cells: span.squares().map(|square| u8::from(is_there(square))).collect(),
        pieces: vec![true; span.size().area()],
        unsure: Vec::new(),
        notes: Vec::new(),
        likeness,
        is_span_sure: true,
    })
}

/// A domino may hide one side, but not one on the outline.
fn is_ruled_round(grid: &Grid, lines: &Lines, span: Span, square: Square) -> bool {
    let open = || Direction::ALL.into_iter().filter(|&side| !lines.borders(square, side));
    let is_inner = |side| grid.size.neighbour(square, side).is_some_and(|it| span.contains(it));
    open().count() <= 1 && open().all(is_inner)
}

/// Whether both diagonals are inked nearly from corner to corner, on paper that is otherwise clear.
fn is_struck(patch: &Patch) -> bool {
    let pixel = 1.0 / patch.side(0);
    let at = |x: f32, y: f32| patch.at(x, y).map_or(255.0, luma);
    let paper = median([at(0.5, 0.2), at(0.5, 0.8), at(0.2, 0.5), at(0.8, 0.5), at(0.5, 0.3)]);
    // A thin line is easily missed, and the grid is surest to a share of a square.
    let reach = (patch.side(0) / 40.0).max(1.0) as i32;
    let is_ink =
        |x: f32, y: f32| (-reach..=reach).any(|by| at(x + by as f32 * pixel, y) < 0.75 * paper);
    let mut stops = (3..=17).map(|step| step as f32 / 20.0);
    stops.all(|along| is_ink(along, along) && is_ink(along, 1.0 - along))
}
