//! Builds a figure, and fits its lines to the view's pixels.

use super::{Anchor, Block, Figure, Paint, Point, Run, Segment, Shape, SquareList, Stroke, View};

/// In CSS pixels. Smaller text is left out.
const SMALLEST_TEXT: f64 = 6.0;
/// From the middle of a digit to its baseline, as a share of the text's size.
pub(super) const HALF_DIGIT: f64 = 0.36;
/// A longer line is thinned where many of its points share a pixel.
const LONGEST_EXACT_LINE: usize = 2000;

/// A figure under construction. Lengths are in squares.
pub struct Pen<'a> {
    /// What is being drawn.
    pub view: &'a View,
    pub(super) figure: Figure,
}

impl<'a> Pen<'a> {
    /// Starts an empty figure.
    pub fn new(view: &'a View) -> Self {
        Self::over(Figure::default(), view)
    }

    /// Goes on with `figure`.
    pub fn over(figure: Figure, view: &'a View) -> Self {
        Self { view, figure }
    }

    /// What has been drawn.
    pub fn finish(self) -> Figure {
        self.figure
    }

    /// Fills a shape. Shapes that are painted alike cost least when they follow one another.
    pub fn fill(&mut self, shape: Shape, paint: impl Into<Paint>) {
        self.add(shape, paint.into(), None);
    }

    /// Outlines a shape, never thinner than `least` CSS pixels.
    pub fn stroke(&mut self, shape: Shape, paint: impl Into<Paint>, width: f64, least: f64) {
        self.add(shape, paint.into(), Some(self.stroke_of(width, least, 0.0)));
    }

    /// Outlines a shape with dashes and gaps of length `dash`.
    pub fn dashed(&mut self, shape: Shape, paint: impl Into<Paint>, width: f64, dash: f64) {
        self.add(shape, paint.into(), Some(self.stroke_of(width, 1.0, dash)));
    }

    fn stroke_of(&self, width: f64, least: f64, dash: f64) -> Stroke {
        Stroke { width: self.view.snapped(width).max(self.view.css_pixels(least)), dash }
    }

    fn add(&mut self, shape: Shape, paint: Paint, stroke: Option<Stroke>) {
        if matches!(&shape, Shape::Path(segments) if segments.len() < 2) {
            return;
        }
        match self.figure.runs.last_mut() {
            Some(run) if run.paint == paint && run.stroke == stroke => run.shapes.push(shape),
            _ => self.figure.runs.push(Run { paint, stroke, shapes: vec![shape] }),
        }
    }

    /// Bold text of `size`, centred on `at`, unless it would be too small to read.
    pub fn label(&mut self, at: impl Into<Point>, text: &str, paint: impl Into<Paint>, size: f64) {
        if size >= self.view.css_pixels(SMALLEST_TEXT) && !text.is_empty() {
            let (at, text) = (at.into().moved(0.0, HALF_DIGIT * size), text.into());
            self.fill(Shape::Text { at, text, size, anchor: Anchor::Middle, bold: true }, paint);
        }
    }

    /// A rounded rectangle that lies `inset` inside `block`, on whole pixels.
    pub fn inset(&self, block: Block, inset: f64, radius: f64) -> Shape {
        let gap = if inset > 0.0 { self.view.snapped(inset) } else { inset };
        let side = |squares: usize| (squares as f64 - 2.0 * gap).max(0.0);
        let (width, height) = (side(block.cols().len()), side(block.rows().len()));
        let corner = Point::corner(block.top, block.left).moved(gap, gap);
        Shape::Rect { corner, width, height, radius: radius.min(width.min(height) / 2.0) }
    }

    /// The [`trail`](Self::trail) that takes `length` steps along `squares` from the `first`.
    pub fn trail_along(&self, squares: &SquareList, first: usize, length: f64, bend: f64) -> Shape {
        self.trail(
            &|step| squares.get(first + step).map(Point::from).unwrap_or_default(),
            length,
            bend,
        )
    }

    /// A line that takes `length` steps from `point(0)` to `point(1)` and so on, with its corners
    /// rounded by `bend`. Stretches out of view are left out.
    pub fn trail(&self, point: &dyn Fn(usize) -> Point, length: f64, bend: f64) -> Shape {
        let view = self.view;
        let last = length.ceil() as usize;
        let stride = if last > LONGEST_EXACT_LINE { (2.0 / view.cell).ceil() as usize } else { 1 };
        let slack = stride as f64 + 1.0 + view.css_pixels(8.0);
        let low = Point::corner(view.window.top, view.window.left).moved(-slack, -slack);
        let high = Point::corner(view.window.bottom, view.window.right).moved(slack, slack);
        let (mut segments, mut joined) = (Vec::new(), false);
        for index in (0..last).step_by(stride) {
            let (from, next) = (point(index), point(last.min(index + stride)));
            let in_view = from.x.max(next.x) >= low.x
                && from.x.min(next.x) <= high.x
                && from.y.max(next.y) >= low.y
                && from.y.min(next.y) <= high.y;
            if in_view && !joined {
                segments.push(Segment::Move(from));
            }
            if !in_view && joined {
                // A straight stretch is drawn only when it ends.
                segments.push(Segment::Line(from));
            }
            joined = in_view;
            if !in_view {
                continue;
            }
            let end = from.towards(next, (length - index as f64).min(1.0));
            let onward = (view.detailed && index + 2 <= last).then(|| point(index + 2));
            match onward {
                Some(onward) if is_straight(from, end, onward) => {}
                Some(onward) if bend > 0.0 && index as f64 + 1.0 + bend < length => {
                    let near = |other| end.towards(other, (bend / end.distance(other)).min(0.5));
                    segments.extend([Segment::Line(near(from)), Segment::Curve(end, near(onward))]);
                }
                _ => segments.push(Segment::Line(end)),
            }
        }
        Shape::Path(segments)
    }
}

/// Whether a line goes on through `middle` as it came.
fn is_straight(from: Point, middle: Point, to: Point) -> bool {
    from.towards(to, 0.5) == middle
}
