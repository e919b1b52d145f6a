//! Reads a maze from a picture.

mod questions;
mod square;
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
