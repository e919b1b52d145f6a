//! Reads a maze from a picture in two ways that share no logic: on a [`square`] grid, and by
//! [`tracing`] walls of any shape. Each is a check on the other, and [`choice`] decides.

mod choice;
mod cut_outs;
mod marks;
mod overlay;
mod questions;
mod ridge;
mod square;
mod symbols;
mod thin_maze;
mod tiles;
mod tracing;
mod walls;

use super::Board;
use crate::picture::{
    self, FromPicture, Picture, PictureError, PictureReading, Placement, Questions, Stroke,
};
use crate::{Budget, Puzzle, message};
use choice::{Choice, choose, is_texture};
use overlay::Overlay;
use tracing::{Refusal, Sheet};

impl FromPicture for Board {
    async fn from_picture(
        picture: &Picture<'_>,
        placement: Option<&Placement>,
        budget: &Budget,
    ) -> Result<PictureReading<Self>, PictureError> {
        let square = match picture::read::<Self>(picture, placement, budget).await {
            Err(error @ (PictureError::NoGrid | PictureError::Unclear { .. }))
                if placement.is_none() =>
            {
                Err(error)
            }
            square => Ok(square?),
        };
        let mut sheet = Sheet::of(picture, budget).await?;
        let (mut square, traced) = match (square, sheet.trace(&[], budget).await?) {
            (Ok(square), _) if placement.is_some() => (square, None),
            (_, Err(Refusal::Bridges)) => return Err(PictureError::Bridges),
            (Ok(square), traced) => (square, traced.ok()),
            (Err(_), Ok(traced)) if traced.has_uncounted_loops(budget).await? => {
                return Err(PictureError::Unclear { puzzle: Self::KIND });
            }
            (Err(_), Ok(traced)) => return Ok(traced.reading(&sheet, budget).await?),
            (Err(PictureError::NoGrid), Err(_)) => return Err(PictureError::NoMaze),
            (Err(unclear), Err(_)) => return Err(unclear),
        };
        let overlay = Overlay::of(&square, sheet.raster.reduction);
        if let Some(ends) = overlay.marked_ends(&square.board, &sheet.marks) {
            square.board.mark_ends(ends);
            if square.board.is_tiled() {
                square.unsure.retain(|spot| !ends.contains(&spot.square));
                square.questions = square.board.questions(&square.unsure, budget).await?;
            }
        }
        if let Some(traced) = traced {
            match choose(&square, &overlay, &traced, budget).await? {
                Choice::Square => {}
                Choice::UnsureSquare => square.is_placement_sure = false,
                Choice::Traced => return Ok(traced.reading(&sheet, budget).await?),
                Choice::Neither => {
                    square.is_placement_sure = false;
                    square.notes.push(message!("tracing-disagrees"));
                }
            }
        }
        square.is_placement_sure &= placement.is_some() || !is_texture(&square, budget).await?;
        Ok(square)
    }
}

impl Board {
    /// Traces the maze in a picture, whatever its shape, with `strokes` painted on it in order.
    pub async fn trace_picture(
        picture: &Picture<'_>,
        strokes: &[Stroke],
        budget: &Budget,
    ) -> Result<PictureReading<Self>, PictureError> {
        let mut sheet = Sheet::of(picture, budget).await?;
        let traced = sheet.trace(strokes, budget).await??;
        Ok(traced.reading(&sheet, budget).await?)
    }
}
