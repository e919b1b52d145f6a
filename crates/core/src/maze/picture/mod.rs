//! Reads a maze from a picture, as [`walls`] on the lines of a grid or as [`tiles`] between them.

mod tiles;
mod walls;

use super::Board;
use crate::picture::statistics::{best, share};
use crate::picture::{
    self, FromPicture, Grid, Look, Picture, PictureError, Placement, Seen, Sighting,
};
use crate::{Budget, Stopped};

const NO_OUTER_WALL: &str = "The maze has no clear outer wall. Check that all of it was read.";

impl FromPicture for Board {
    async fn from_picture(
        picture: &Picture<'_>,
        placement: Option<&Placement>,
        budget: &Budget,
    ) -> Result<Seen<Self>, PictureError> {
        picture::read(picture, placement, budget).await
    }
}

impl Look for Board {
    const NOUN: &'static str = "a maze";
    const LEAST_ON_GRID: f32 = 0.45;
    const MOST_OBLONG: f32 = 2.5;

    async fn look(grid: &Grid<'_>, budget: &Budget) -> Result<Option<Sighting>, Stopped> {
        let walls = if grid.pitch() >= 2.5 { walls::look(grid, budget).await? } else { None };
        let may_be_tiles = grid.is_given || grid.thickness() < 0.25;
        let is_plain = walls.as_ref().is_some_and(|walls| walls.merit() > 0.9);
        let tiles = if may_be_tiles && !is_plain { tiles::look(grid, budget).await? } else { None };
        let sightings = walls.into_iter().chain(tiles);
        Ok(best(sightings.filter(|it| grid.is_given || !is_slanting(grid, it)), Sighting::merit))
    }
}

/// Whether it is only the upright walls of a maze of hexagons or triangles.
fn is_slanting(grid: &Grid, sighting: &Sighting) -> bool {
    sighting.notes.contains(&NO_OUTER_WALL) && {
        let slanting = grid.slanting_edges();
        share(sighting.span.squares().map(|at| slanting[grid.size.index(at)] > 0)) > 0.4
    }
}
