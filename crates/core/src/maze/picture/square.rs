//! Reads a maze on a square grid, as [`walls`] on its lines or as [`tiles`] between them.

use super::{Board, tiles, walls};
use crate::picture::statistics::best;
use crate::picture::{Candidate, Differences, Grid, ReadGrid, Span};
use crate::{Budget, Direction, Message, Stopped, message};

pub(super) const NO_OUTER_WALL: Message = message!("picture-no-outer-wall");

/// The side of the smallest square that has room for a wall and a floor, in pixels.
const LEAST_WALLED: f32 = 2.5;
/// Tiles meet in edges and not in lines, so a grid with thicker lines than this has none.
const THICKEST_RULE: f32 = 0.25;
/// Walls that are more like a maze than this are not tried as tiles.
const PLAINLY_WALLS: f32 = 0.9;
/// Walls as wide as their passages can be read either way. Tiles are preferred, since they can
/// also show a maze that keeps to no lattice of cells.
const AS_WALLS_OR_TILES: f32 = 0.8;

impl ReadGrid for Board {
    const LEAST_ON_GRID: f32 = 0.45;
    const MOST_OBLONG: f32 = 2.5;
    const LEAST_PITCH: f32 = 1.0;

    async fn read_grid(grid: &Grid<'_>, budget: &Budget) -> Result<Option<Candidate>, Stopped> {
        let mut walls =
            if grid.pitch() >= LEAST_WALLED { walls::read_grid(grid, budget).await? } else { None };
        if let Some(walls) = walls.as_mut().filter(|_| (grid.thickness() - 0.5).abs() < 0.04) {
            walls.likeness *= AS_WALLS_OR_TILES;
        }
        let may_be_tiles = grid.is_given || grid.thickness() < THICKEST_RULE;
        let is_plain = walls.as_ref().is_some_and(|walls| walls.merit() > PLAINLY_WALLS);
        let tiles =
            if may_be_tiles && !is_plain { tiles::read_grid(grid, budget).await? } else { None };
        Ok(best(walls.into_iter().chain(tiles), Candidate::merit))
    }
}

/// Whether one side of a maze, `length` squares long, is all wall but for an entrance or two.
pub(super) fn is_shut(gaps: usize, length: usize) -> bool {
    gaps <= (length / 4).max(2).min(2 + length / 12) && 2 * gaps <= length
}

/// Whether walls go on past one side of `span`. If that `is_open`, even faint lines may be walls.
pub(super) fn may_go_on(
    differences: &Differences,
    span: Span,
    side: Direction,
    is_open: bool,
) -> bool {
    let beyond = if is_open { &differences.edged } else { &differences.left_out };
    // One or two may be an arrow, or the sides of a way in.
    beyond.spurs(span, side) > 2
}
