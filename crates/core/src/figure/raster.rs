//! Draws a far-out view straight into pixels, at a cost set by the screen rather than the board.

use super::{Paint, Pen, Pixels, View};
use crate::Square;

/// The smallest square, in device pixels, that has a rim.
const SMALLEST_WITH_RIM: f64 = 2.0;

/// The part of a board that is in view, a byte per device pixel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raster {
    /// Where it lies. It is not empty.
    pub area: Pixels,
    /// Opaque paints.
    pub paints: Vec<Paint>,
    /// For each pixel in reading order, an index into `paints`.
    pub pixels: Vec<u8>,
}

/// The part of its square that a pixel shows: the inside, or the far rim where a wall would be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Rim {
    pub right: bool,
    pub bottom: bool,
}

impl View {
    /// Whether squares are large enough for some of their pixels to be a [`Rim`].
    pub fn has_rims(&self) -> bool {
        self.cell >= SMALLEST_WITH_RIM
    }

    /// Along one axis, the first pixel of the board that is in view, and for each from there on
    /// its square and whether it lies on that square's rim.
    fn lanes(&self, start: i64, length: usize, squares: usize) -> (i64, Vec<(usize, bool)>) {
        let rim = if self.has_rims() { (self.cell / 5.0).round().max(1.0) } else { 0.0 };
        let end = (start + length as i64).min((squares as f64 * self.cell).ceil() as i64);
        let lane = |pixel: i64| {
            let square = (pixel as f64 / self.cell) as usize;
            (square.min(squares - 1), ((pixel as f64 + rim) / self.cell) as usize > square)
        };
        (start.max(0), (start.max(0)..end).map(lane).collect())
    }
}

impl Pen<'_> {
    /// Paints the board pixel by pixel, under all shapes. `shade` picks one of `paints`.
    pub fn rasterise(&mut self, paints: Vec<Paint>, shade: impl Fn(Square, Rim) -> u8) {
        let View { area, size, .. } = *self.view;
        let (x, across) = self.view.lanes(area.x, area.width, size.cols);
        let (y, down) = self.view.lanes(area.y, area.height, size.rows);
        let (width, height) = (across.len(), down.len());
        let mut pixels = Vec::with_capacity(width * height);
        for (line, &(row, bottom)) in down.iter().enumerate() {
            if line > 0 && down[line - 1] == (row, bottom) {
                pixels.extend_from_within(pixels.len() - width..);
            } else {
                let pixel = |&(col, right)| shade(Square::new(row, col), Rim { right, bottom });
                pixels.extend(across.iter().map(pixel));
            }
        }
        let area = Pixels { x, y, width, height };
        self.figure.raster = (!pixels.is_empty()).then_some(Raster { area, paints, pixels });
    }
}
