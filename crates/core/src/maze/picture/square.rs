//! Reads a maze on a square grid, as [`walls`] on its lines or as [`tiles`] between them.

use super::{Board, tiles, walls};
use crate::picture::statistics::{best, share};
use crate::picture::{Candidate, Grid, ReadGrid};
use crate::{Budget, Message, Stopped, message};

pub(super) const NO_OUTER_WALL: Message = message!("picture-no-outer-wall");

impl ReadGrid for Board {
    const LEAST_ON_GRID: f32 = 0.45;
    const MOST_OBLONG: f32 = 2.5;

    async fn read_grid(grid: &Grid<'_>, budget: &Budget) -> Result<Option<Candidate>, Stopped> {
        let walls = if grid.pitch() >= 2.5 { walls::read_grid(grid, budget).await? } else { None };
        let may_be_tiles = grid.is_given || grid.thickness() < 0.25;
        let is_plain = walls.as_ref().is_some_and(|walls| walls.merit() > 0.9);
        let tiles =
            if may_be_tiles && !is_plain { tiles::read_grid(grid, budget).await? } else { None };
        let candidates = walls.into_iter().chain(tiles);
        Ok(best(candidates.filter(|it| grid.is_given || !is_slanting(grid, it)), Candidate::merit))
    }
}

/// Whether it is only the upright walls of a maze of hexagons or triangles.
fn is_slanting(grid: &Grid, candidate: &Candidate) -> bool {
    candidate.notes.contains(&NO_OUTER_WALL) && {
        let slanting = grid.slanting_edges();
        share(candidate.span.squares().map(|at| slanting[grid.size.index(at)] > 0)) > 0.4
    }
}
