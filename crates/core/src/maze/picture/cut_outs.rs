//! Finds the squares of a maze's rectangle that are not part of the maze.
//!
//! A maze may be cut to a shape, or have a hole for a picture or a word. Nothing is drawn there,
//! so it would pass for an open room, which is full of loops. What tells the two apart is that a
//! room is joined to the maze, and a cut-out is walled off from it.

use crate::picture::{Lines, Span, parts};
use crate::{Direction, Size, Square};

/// A pocket of fewer squares than this, open to the outside, is a notch in the outline.
const NOTCH: usize = 6;
/// The outside may lead into the maze at one side in so many, and at so many in all.
const SIDES_TO_AN_ENTRANCE: usize = 8;
const MOST_ENTRANCES: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Use {
    Maze,
    CutOut,
    /// Four squares walled in together, which may as well be a room as a hole.
    Either,
}

/// What each square of `span` is, in reading order.
pub(super) fn uses(lines: &Lines, span: Span) -> Vec<Use> {
    let size = span.size();
    let (posts, mut uses) = (Size::new(size.rows + 1, size.cols + 1), vec![Use::Maze; size.area()]);
    let is_bare = |post: Square| !lines.arms(span.outer(post)).contains(&true);
    if !posts.squares().any(is_bare) {
        return uses;
    }
    let is_open = |at: Square, side| !lines.borders(span.outer(at), side);

    // The outside is where no wall reaches the posts, from the border inwards.
    let bare = parts(posts, |at, _, to| is_bare(at) && is_bare(to));
    let mut is_outside = vec![false; size.area()];
    let is_on_border =
        |&at: &Square| Direction::ALL.iter().any(|&it| posts.neighbour(at, it).is_none());
    for part in bare.iter().filter(|part| is_bare(part[0]) && part.iter().any(is_on_border)) {
        for &post in part {
            let around = Span::at(post).grown(1, size);
            let around = Span {
                bottom: around.bottom.min(post.row + 1),
                right: around.right.min(post.col + 1),
                ..around
            };
            around.squares().for_each(|at| is_outside[size.index(at)] = true);
        }
    }
    let is_outside = |at: Square| is_outside[size.index(at)];
    let regions = parts(size, |at, side, to| is_open(at, side) && is_outside(at) == is_outside(to));
    let mut region_of = vec![0; size.area()];
    for (index, region) in regions.iter().enumerate() {
        region.iter().for_each(|&at| region_of[size.index(at)] = index);
    }
    let largest = regions.iter().filter(|it| !is_outside(it[0])).map(Vec::len).max().unwrap_or(0);

    let mut holes = Vec::new();
    let mut has_maze = false;
    for (index, region) in regions.iter().enumerate() {
        let (mut inner_walls, mut outer_walls, mut entrances, mut passages) = (0, 0, 0, 0);
        for (at, side) in region.iter().flat_map(|&at| Direction::ALL.map(|side| (at, side))) {
            let Some(other) = size.neighbour(at, side).map(|to| region_of[size.index(to)]) else {
                continue;
            };
            match (other == index, is_open(at, side)) {
                (true, true) => passages += 1,
                (true, false) => inner_walls += 1,
                (false, true) => {
                    entrances += usize::from(regions[other].len() >= NOTCH.min(largest))
                }
                (false, false) => outer_walls += 1,
            }
        }
        if is_outside(region[0]) {
            let allowed = (outer_walls / SIDES_TO_AN_ENTRANCE).clamp(1, MOST_ENTRANCES);
            holes.extend(
                (outer_walls > entrances && entrances <= allowed).then_some((region, Use::CutOut)),
            );
        } else if inner_walls > 0 {
            has_maze = true;
        } else if passages / 2 >= region.len() && entrances == 0 {
            holes.push((region, if region.len() == 4 { Use::Either } else { Use::CutOut }));
        }
    }
    for (region, its_use) in holes.into_iter().filter(|_| has_maze) {
        region.iter().for_each(|&at| uses[size.index(at)] = its_use);
    }
    uses
}
