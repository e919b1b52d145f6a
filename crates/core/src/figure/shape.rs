//! What a back end is given. All lengths are in squares.

use super::{Block, Paint, Point, Raster};

/// A drawing as seen in one view.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    /// The board as pixels, under the shapes, when its squares are too small or many for shapes.
    pub raster: Option<Raster>,
    /// The shapes, from the bottom up.
    pub runs: Vec<Run>,
}

/// Shapes that are painted alike. A back end may paint them as one path, by the non-zero rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// Their paint.
    pub paint: Paint,
    /// How they are outlined. Without this they are filled, as text and balls always are.
    pub stroke: Option<Stroke>,
    /// At least one.
    pub shapes: Vec<Shape>,
}

/// A line with round ends and corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// Already rounded to whole pixels of the view, and no thinner than can be seen.
    pub width: f64,
    /// The length of each dash and of each gap, or 0 for an unbroken line.
    pub dash: f64,
}

/// One shape.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Shape {
    /// A rectangle from its top left `corner`. `radius` rounds it, and is at most half a side.
    Rect { corner: Point, width: f64, height: f64, radius: f64 },
    /// A circle.
    Disc { centre: Point, radius: f64 },
    /// A disc that is lit from the top left and casts a shadow, where the back end can shade.
    Ball { centre: Point, radius: f64 },
    /// Lines and curves. It starts with a [`Segment::Move`].
    Path(Vec<Segment>),
    /// One line in a sans-serif face of `size`, whose baseline passes through `at`.
    Text { at: Point, text: String, size: f64, anchor: Anchor, bold: bool },
}

/// A piece of a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// Lifts the pen, and sets it down here.
    Move(Point),
    /// A straight line to here.
    Line(Point),
    /// A quadratic curve that is drawn towards the first point and ends at the second.
    Curve(Point, Point),
}

/// Which part of a text lies at its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Shape {
    /// A rectangle with sharp corners.
    pub fn rect(corner: Point, width: f64, height: f64) -> Self {
        Self::Rect { corner, width, height, radius: 0.0 }
    }

    /// The whole of a square, a block or a board.
    pub fn block(block: impl Into<Block>) -> Self {
        let block = block.into();
        let (width, height) = (block.cols().len(), block.rows().len());
        Self::rect(Point::corner(block.top, block.left), width as f64, height as f64)
    }

    /// A circle.
    pub fn disc(centre: impl Into<Point>, radius: f64) -> Self {
        Self::Disc { centre: centre.into(), radius }
    }

    /// Straight lines through `points`.
    pub fn line(points: &[Point]) -> Self {
        let segment = |(index, &point)| match index {
            0 => Segment::Move(point),
            _ => Segment::Line(point),
        };
        Self::Path(points.iter().enumerate().map(segment).collect())
    }

    /// The head of an arrow that comes from `tail`, which is not its `tip`.
    pub fn arrowhead(tail: Point, tip: Point, size: f64) -> Self {
        let back = tip.towards(tail, size / tip.distance(tail));
        let (right, down) = (tip.x - back.x, tip.y - back.y);
        Self::line(&[back.moved(down, -right), tip, back.moved(-down, right)])
    }

    /// A diagonal cross that extends `reach` to each side.
    pub fn cross(centre: impl Into<Point>, reach: f64) -> Self {
        let centre = centre.into();
        Self::Path(vec![
            Segment::Move(centre.moved(-reach, -reach)),
            Segment::Line(centre.moved(reach, reach)),
            Segment::Move(centre.moved(reach, -reach)),
            Segment::Line(centre.moved(-reach, reach)),
        ])
    }
}
