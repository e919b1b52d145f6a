//! Checks that a picture's file is whole and within the limits, before anything draws it.
//!
//! Decoders differ in what they forgive: one fills the missing end of a JPEG with grey, and the
//! rest then reads as a smaller board. So the command and the page both ask here first, and refuse
//! the same files in the same words.

mod raster;
mod svg;

use gridproof::picture::PictureError;
use gridproof::{MAX_INPUT_BYTES, Message, message};

pub use raster::check_raster;
pub use svg::Svg;

/// Why a file is not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    /// It is of no known kind, or has too many pixels.
    Picture(PictureError),
    /// It has more bytes than any input may.
    TooLong,
    /// It is cut short, or fails its format's own checks.
    Damaged,
    /// An SVG that is not well formed, with the parser's account of where.
    BadSvg(String),
    /// An SVG with too many elements, once all copies are counted.
    TooManyElements,
    /// An SVG whose elements are nested too deeply.
    TooDeep,
    /// An SVG that would take too long, or too much memory, to paint.
    TooCostly,
    /// An SVG that uses the named feature, which cannot be drawn faithfully.
    Unsupported(String),
    /// An SVG with text that no installed font has.
    NoFont(String),
}

impl From<PictureError> for FileError {
    fn from(error: PictureError) -> Self {
        Self::Picture(error)
    }
}

impl From<FileError> for Message {
    fn from(error: FileError) -> Self {
        match error {
            FileError::Picture(error) => error.message(),
            FileError::TooLong => message!("picture-file-too-long", limit = MAX_INPUT_BYTES >> 20),
            FileError::NoFont(text) => message!("picture-file-svg-font", text),
            FileError::Damaged => message!("picture-file-damaged"),
            FileError::BadSvg(cause) => message!("picture-file-bad-svg", cause),
            FileError::TooManyElements => {
                message!("picture-file-svg-elements", limit = svg::MOST_ELEMENTS)
            }
            FileError::TooDeep => message!("picture-file-svg-depth", limit = svg::MOST_DEPTH),
            FileError::TooCostly => message!("picture-file-svg-cost"),
            FileError::Unsupported(feature) => message!("picture-file-svg-feature", feature),
        }
    }
}
