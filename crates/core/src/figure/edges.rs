//! Sharp lines along the sides of squares: walls, rims and grids.

use std::ops::Range;

use super::{Paint, Pen, Point, Segment, Shape};
use crate::{Direction, Square};

impl Pen<'_> {
    /// Draws the sides that `has_edge`, which is asked about the top and the left of each square in
    /// view, and of the squares just below and to the right, even if those are off the board.
    /// Each straight run is one line, so that it has no seams.
    pub fn edges(
        &mut self,
        has_edge: &dyn Fn(Square, Direction) -> bool,
        paint: impl Into<Paint>,
        width: f64,
    ) {
        let (window, cell) = (self.view.window, self.view.cell);
        // A line of an odd width is sharp only along the middles of pixels.
        let nudge = ((width * cell).round().max(1.0) as usize % 2) as f64 / 2.0 / cell;
        let corner = |row, col| Point::corner(row, col).moved(nudge, nudge);
        let mut segments = Vec::new();
        for row in window.top..=window.bottom {
            for run in runs(window.cols(), &|col| has_edge(Square::new(row, col), Direction::Up)) {
                segments.push(Segment::Move(corner(row, run.start)));
                segments.push(Segment::Line(corner(row, run.end)));
            }
        }
        for col in window.left..=window.right {
            for run in runs(window.rows(), &|row| has_edge(Square::new(row, col), Direction::Left))
            {
                segments.push(Segment::Move(corner(run.start, col)));
                segments.push(Segment::Line(corner(run.end, col)));
            }
        }
        self.stroke(Shape::Path(segments), paint, width, 0.0);
    }

    /// Fills the squares in view that are `wanted`, a stretch of a row at a time.
    pub fn fill_squares(&mut self, wanted: &dyn Fn(Square) -> bool, paint: impl Into<Paint>) {
        let (window, paint) = (self.view.window, paint.into());
        for row in window.rows() {
            for run in runs(window.cols(), &|col| wanted(Square::new(row, col))) {
                self.fill(Shape::rect(Point::corner(row, run.start), run.len() as f64, 1.0), paint);
            }
        }
    }
}

/// The longest stretches of `range` in which `holds` is true.
fn runs(
    mut range: Range<usize>,
    holds: &dyn Fn(usize) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let start = range.find(|&at| holds(at))?;
        Some(start..range.find(|&at| !holds(at)).unwrap_or(range.end))
    })
}
