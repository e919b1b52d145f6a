//! Which part of a board is to be drawn, how large, and at what moment.

use super::Block;
use crate::Size;

/// A rectangle of device pixels, counted from the board's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Pixels {
    pub x: i64,
    pub y: i64,
    pub width: usize,
    pub height: usize,
}

/// What a [`Drawing`](super::Drawing) is asked for. Make one, and then set the fields that matter.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The size of the whole board.
    pub size: Size,
    /// The pixels to be drawn.
    pub area: Pixels,
    /// The squares that can reach into `area`: a domino or a wall can, from the next square.
    pub window: Block,
    /// The side of a square in device pixels. Lines are sharp if it is a whole number.
    pub cell: f64,
    /// Device pixels per CSS pixel.
    pub ratio: f64,
    /// Whether the board is drawn as shapes, or else as pixels.
    pub detailed: bool,
    /// How many of the drawing's steps have happened. It is fractional during one.
    pub position: f64,
    /// The subject that is pointed at in the sentence.
    pub spotlight: Option<String>,
    /// Whether squares are coloured like a chessboard's, in the puzzles that have such squares.
    pub chequer: bool,
    /// Whether the back end has only black and white, in which large areas are better left open.
    pub monochrome: bool,
}

impl View {
    /// The part of a board that lies in `area`, as shapes, chequered, before any step.
    pub fn new(size: Size, cell: f64, ratio: f64, area: Pixels) -> Self {
        // A cast from a float saturates, so whatever lies before the board becomes 0.
        let span = |start: i64, length: usize, squares: usize| {
            let first = ((start as f64 / cell).floor() - 1.0) as usize;
            let end = (((start as f64 + length as f64) / cell).ceil() + 1.0) as usize;
            (first.min(squares), end.min(squares))
        };
        let (top, bottom) = span(area.y, area.height, size.rows);
        let (left, right) = span(area.x, area.width, size.cols);
        Self {
            size,
            area,
            window: Block { top, left, bottom, right },
            cell,
            ratio,
            detailed: true,
            position: 0.0,
            spotlight: None,
            chequer: true,
            monochrome: false,
        }
    }

    /// The same for all of a board.
    pub fn whole(size: Size, cell: f64, ratio: f64) -> Self {
        let pixels = |squares: usize| (squares as f64 * cell).ceil() as usize;
        let area = Pixels { x: 0, y: 0, width: pixels(size.cols), height: pixels(size.rows) };
        Self::new(size, cell, ratio, area)
    }

    /// Whether `subject` is pointed at.
    pub fn spotlights(&self, subject: &str) -> bool {
        self.spotlight.as_deref() == Some(subject)
    }

    /// Whether a square is at least so many CSS pixels wide.
    pub fn has_room(&self, css_pixels: f64) -> bool {
        self.cell >= css_pixels * self.ratio
    }

    /// So many CSS pixels, in squares.
    pub fn css_pixels(&self, count: f64) -> f64 {
        count * self.ratio / self.cell
    }

    /// A `length` in squares, rounded to whole device pixels and at least one.
    pub fn snapped(&self, length: f64) -> f64 {
        (length * self.cell).round().max(1.0) / self.cell
    }
}
