//! Boards from pictures. This module finds square grids in pixels, and knows no puzzle.
//!
//! The steps are [`raster`] (a working copy), [`edges`], [`tilt`] (turn and perspective),
//! [`pitch`] (how far apart edges repeat) and [`lattice`] (a fit that follows bent paper). They
//! yield several candidate [`Grid`]s. A puzzle looks at each, and [`search`] keeps the reading that
//! explains most of the picture. Each reading is checked against the picture: lines by [`redraw`],
//! and balls by [`discs`], which can also show where a faint grid lies. [`questions`] then finds
//! whether what is still unsure could change the verdict.
//!
//! ```
//! use gridproof::picture::{FromPicture, Picture};
//! use gridproof::{Budget, Format, Notation, maze};
//!
//! let tiles = ["#.###", "#...#", "#.#.#", "#.#.#", "###.#"];
//! let grey = |tile| if tile == b'#' { 0 } else { 255 };
//! let rgb: Vec<u8> = tiles.concat().bytes().flat_map(|tile| [grey(tile); 3]).collect();
//! let (picture, budget) = (Picture::rgb(5, 5, &rgb)?, Budget::unlimited());
//! let reading = budget.run(maze::Board::from_picture(&picture, None, &budget))?;
//! assert!(reading.board.write(Format::Grid).lines().eq(tiles));
//! assert!(reading.is_settled());
//! # Ok::<(), gridproof::picture::PictureError>(())
//! ```

mod candidate;
pub(crate) mod colour;
mod disc_lattice;
mod discs;
mod edges;
mod error;
mod geometry;
mod grid;
mod lattice;
mod least_squares;
pub(crate) mod light;
mod lines;
mod page;
mod panels;
mod parts;
mod pitch;
mod placed;
pub(crate) mod questions;
mod raster;
mod reading;
mod redraw;
pub(crate) mod scenery;
mod search;
pub(crate) mod statistics;
mod tilt;
mod tracing;
mod transitions;

use serde::{Deserialize, Serialize};

pub(crate) use candidate::{Candidate, ReadGrid};
pub(crate) use discs::Disc;
pub use error::PictureError;
pub(crate) use grid::{Grid, Patch, Span};
pub(crate) use lines::Lines;
pub(crate) use parts::parts;
pub use questions::Questions;
pub(crate) use raster::{Raster, reduction};
pub use reading::PictureReading;
pub(crate) use redraw::Differences;
pub use tracing::{Stroke, Tracing};

use crate::{Budget, Size};

/// The most pixels in a picture. The largest phone cameras make 200 million.
pub const MAX_PIXELS: u64 = 210_000_000;

/// Decoded pixels, in reading order.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    width: usize,
    height: usize,
    channels: usize,
    data: &'a [u8],
}

impl<'a> Picture<'a> {
    /// Refuses a size past [`MAX_PIXELS`]. Call it before decoding.
    pub fn check_size(width: u32, height: u32) -> Result<(), PictureError> {
        match u64::from(width) * u64::from(height) {
            0 => Err(PictureError::Empty),
            1..=MAX_PIXELS => Ok(()),
            _ => Err(PictureError::TooLarge { width, height }),
        }
    }

    /// A byte each of red, green, blue and alpha for every pixel. Alpha is not premultiplied.
    pub fn rgba(width: u32, height: u32, data: &'a [u8]) -> Result<Self, PictureError> {
        Self::new(width, height, 4, data)
    }

    /// A byte each of red, green and blue for every pixel.
    pub fn rgb(width: u32, height: u32, data: &'a [u8]) -> Result<Self, PictureError> {
        Self::new(width, height, 3, data)
    }

    fn new(width: u32, height: u32, channels: usize, data: &'a [u8]) -> Result<Self, PictureError> {
        Self::check_size(width, height)?;
        let (width, height) = (width as usize, height as usize);
        let needed = width * height * channels;
        if data.len() != needed {
            return Err(PictureError::WrongLength { needed, given: data.len() });
        }
        Ok(Self { width, height, channels, data })
    }
}

/// Where a board lies in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// Its corners as `[x, y]` in pixels, clockwise from the top left.
    pub corners: [[f32; 2]; 4],
    /// Its height in squares.
    pub rows: usize,
    /// Its width in squares.
    pub cols: usize,
}

impl Placement {
    fn size(&self) -> Size {
        Size::new(self.rows, self.cols)
    }
}

/// Reading a puzzle's board from a picture. `docs/pictures.md` lists the kinds.
pub trait FromPicture: Questions {
    /// Finds the board and reads it. With a `placement`, it reads there however unclear that is.
    async fn from_picture(
        picture: &Picture<'_>,
        placement: Option<&Placement>,
        budget: &Budget,
    ) -> Result<PictureReading<Self>, PictureError>;
}

pub(crate) async fn read<P: ReadGrid>(
    picture: &Picture<'_>,
    placement: Option<&Placement>,
    budget: &Budget,
) -> Result<PictureReading<P>, PictureError> {
    match placement {
        Some(placement) => {
            placed::read_at::<P>(picture, placement, budget).await?.reading(budget).await
        }
        None => search::find::<P>(picture, budget).await?.reading(budget).await,
    }
}
