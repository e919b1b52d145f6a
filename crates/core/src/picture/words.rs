//! What is said about a picture.

use super::MAX_PIXELS;
use crate::{Direction, Puzzle, Spot, Stopped};

/// How many unsure places a note names.
const NAMED: usize = 5;

/// Why a picture gave no board. Each message starts in lower case, to follow a file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PictureError {
    #[error("the picture has no pixels.")]
    Empty,
    #[error("this kind of picture cannot be read. Save it as PNG, JPEG, GIF, BMP, WebP or SVG.")]
    Unknown,
    #[error(
        "a picture of {width} by {height} pixels is too large: the limit is {} million pixels.",
        MAX_PIXELS / 1_000_000
    )]
    TooLarge { width: u32, height: u32 },
    #[error("a picture of this size has {needed} bytes of pixels, but {given} were given.")]
    WrongLength { needed: usize, given: usize },
    #[error(
        "no square grid was found in the picture. Only boards in straight rows and columns can be \
         read; if this is one, crop the picture to it."
    )]
    NoGrid,
    #[error(
        "no square grid in the picture could be read as {noun}. If it shows one, crop it to the \
         board, or take it again from straight above in even light."
    )]
    Unclear { noun: &'static str },
    #[error("the four corners must lie near the picture and go clockwise round the board.")]
    Twisted,
    #[error("the picture has less than a pixel for each of {rows} by {cols} squares.")]
    TooFine { rows: usize, cols: usize },
    /// The board is past the puzzle's limit.
    #[error("{0}")]
    Board(String),
    #[error("stopped before the picture was read.")]
    Stopped,
}

impl From<Stopped> for PictureError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// A sentence that names the first few doubts, if there are any.
pub(super) fn unsure(board: &impl Puzzle, doubts: &[Spot]) -> Option<String> {
    let name = |doubt: &Spot| {
        let place = match doubt.side {
            None => "",
            Some(Direction::Up) => "the wall above ",
            Some(Direction::Down) => "the wall below ",
            Some(Direction::Left) => "the wall left of ",
            Some(Direction::Right) => "the wall right of ",
        };
        format!("{place}{}", board.name_of(doubt.square))
    };
    let named = doubts.iter().take(NAMED).map(name).collect::<Vec<_>>().join("; ");
    let more = match doubts.len() {
        0 => return None,
        1..=NAMED => String::new(),
        count => format!("; and {} more", count - NAMED),
    };
    Some(format!("The picture is unclear, so the answer may be wrong. Check {named}{more}."))
}
