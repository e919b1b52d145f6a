//! Why a picture gave no board.

use super::MAX_PIXELS;
use crate::{Message, PuzzleKind, Stopped, message};

/// Why a picture gave no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PictureError {
    Empty,
    /// The file is in no format that can be decoded.
    Unknown,
    TooLarge {
        width: u32,
        height: u32,
    },
    WrongLength {
        needed: usize,
        given: usize,
    },
    NoGrid,
    /// There is no maze, on a grid or of any other shape.
    NoMaze,
    /// A corridor of the maze passes under another.
    Bridges,
    /// There is a grid, but no board of this puzzle explains it.
    Unclear {
        puzzle: PuzzleKind,
    },
    /// The corners of a placement make no outline.
    Twisted,
    TooFine {
        rows: usize,
        cols: usize,
    },
    /// The picture shows a board that the puzzle cannot take, such as one past its limit.
    Board(Message),
    Stopped,
}

impl PictureError {
    /// The cause in words. It starts in lower case, to follow a file's name.
    pub fn message(&self) -> Message {
        match *self {
            Self::Empty => message!("picture-empty"),
            Self::Unknown => message!("picture-unknown-kind"),
            Self::TooLarge { width, height } => {
                let (width, height) = (width.to_string(), height.to_string());
                message!("picture-too-large", width, height, millions = MAX_PIXELS / 1_000_000)
            }
            Self::WrongLength { needed, given } => message!("picture-wrong-length", needed, given),
            Self::NoGrid => message!("picture-no-grid"),
            Self::NoMaze => message!("picture-no-maze"),
            Self::Bridges => message!("picture-bridges"),
            Self::Unclear { puzzle } => {
                let puzzle = match puzzle {
                    PuzzleKind::Fling => "fling",
                    PuzzleKind::Domino => "domino",
                    PuzzleKind::Maze => "maze",
                };
                message!("picture-unclear", puzzle)
            }
            Self::Twisted => message!("picture-twisted"),
            Self::TooFine { rows, cols } => {
                message!("picture-too-fine", rows = rows.to_string(), cols = cols.to_string())
            }
            Self::Board(ref message) => message.clone(),
            Self::Stopped => message!("picture-stopped"),
        }
    }
}

impl From<Stopped> for PictureError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}
