//! Reads a maze from a picture.

mod cut_outs;
mod questions;
mod ridge;
mod square;
mod thin_maze;
mod tiles;
mod walls;

use super::Board;
use crate::Budget;
use crate::picture::{self, FromPicture, Picture, PictureError, PictureReading, Placement};

impl FromPicture for Board {
    async fn from_picture(
        picture: &Picture<'_>,
        placement: Option<&Placement>,
        budget: &Budget,
    ) -> Result<PictureReading<Self>, PictureError> {
        picture::read(picture, placement, budget).await
    }
}
