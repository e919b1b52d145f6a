//! Finds rules and chequers that are too faint, on a textured ground, to be traced as edges.
//!
//! Texture cancels along the side of a square, and a line adds up. The same measure taken a little
//! way into the squares tells how much is chance.

use std::array::from_fn;

use crate::picture::colour::luma;
use crate::picture::statistics::{median, quantile, quantile_in};
use crate::picture::{Grid, Lines, Patch, Span};
use crate::{Budget, Stopped};

const STOPS: usize = 15;
/// The least contrast of a line, in levels of brightness.
const FAINTEST: f32 = 3.0;

pub(super) async fn lines(grid: &Grid<'_>, budget: &Budget) -> Result<Lines, Stopped> {
    let mut lines = Lines::new(grid.size);
    let both_ways = |offset| move |patch: &Patch| [0, 1].map(|axis| contrast(patch, axis, offset));
    let by_chance = grid.survey(grid.focus, 200, budget, both_ways(0.3)).await?;
    let least = FAINTEST.max(2.5 * median(by_chance.into_iter().flatten()));
    let posts = lines.posts();
    let sides = grid.survey(Span::of(posts), 200, budget, both_ways(0.0)).await?;
    let in_focus = grid.focus.squares().flat_map(|post| sides[posts.index(post)]);
    let least = least.max(0.35 * quantile(in_focus, 0.6));
    for (post, contrasts) in posts.squares().zip(sides) {
        (0..2).filter(|&axis| contrasts[axis] > least).for_each(|axis| lines.set(post, axis));
    }
    Ok(lines)
}

/// How clear a step or a rule is, `offset` into the square from its side across `axis`.
fn contrast(patch: &Patch, axis: usize, offset: f32) -> f32 {
    let strip = |across: f32| -> [Option<f32>; STOPS] {
        from_fn(|stop| {
            let (across, along) = (offset + across, (stop as f32 + 1.0) / (STOPS + 1) as f32);
            if axis == 0 { patch.at(across, along) } else { patch.at(along, across) }.map(luma)
        })
    };
    let difference = |one: &[Option<f32>; STOPS], other: &[Option<f32>; STOPS]| {
        let mut changes: [f32; STOPS] =
            from_fn(|at| one[at].zip(other[at]).map_or(0.0, |(a, b)| a - b));
        quantile_in(&mut changes, 0.5)
    };
    let (before, after, pixel) = (strip(-0.09), strip(0.09), 0.8 / patch.side(axis));
    let rule = |across| {
        let line = strip(across);
        (difference(&line, &before) + difference(&line, &after)).abs() / 2.0
    };
    [-pixel, 0.0, pixel].map(rule).into_iter().fold(difference(&before, &after).abs(), f32::max)
}
