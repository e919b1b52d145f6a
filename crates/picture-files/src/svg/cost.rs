//! An estimate of the work of painting an SVG. The unit is one pixel filled with a plain colour,
//! which is about a nanosecond, and the other prices are rough multiples of that for `resvg`.

use usvg::filter::{Filter, Kind};
use usvg::tiny_skia_path::Point;
use usvg::{Group, Node, Paint, Path, Rect, Transform, Tree};

use crate::FileError;

const MOST_COST: f32 = 4e9;
/// The most pixels in the layers, tiles and filter results that are held at one time.
const MOST_HELD: f32 = 1e8;

const SHADED_PIXEL: f32 = 8.0;
const LAYER_PIXEL: f32 = 4.0;
const FILTER_PIXEL: f32 = 60.0;
/// For each pixel of a path's length.
const EDGE_PIXEL: f32 = 60.0;
const DASH: f32 = 5000.0;
/// A layer is kept even where it lies off the canvas, up to this many times the canvas's side.
const LAYER_REACH: f32 = 5.0;

pub fn check(tree: &Tree, scale: f32) -> Result<(), FileError> {
    let canvas = [tree.size().width() * scale, tree.size().height() * scale];
    Meter { canvas, cost: 0.0 }.children(tree.root(), Transform::from_scale(scale, scale), 0.0)
}

struct Meter {
    canvas: [f32; 2],
    cost: f64,
}

impl Meter {
    fn spend(&mut self, cost: f32, held: f32) -> Result<(), FileError> {
        self.cost += f64::from(cost);
        let is_within = self.cost <= MOST_COST.into() && held <= MOST_HELD;
        if is_within { Ok(()) } else { Err(FileError::TooCostly) }
    }

    /// The pixels of `rect`, with each side cut to `reach` times the canvas's.
    fn area(&self, rect: Rect, to_pixels: Transform, reach: f32) -> f32 {
        let [width, height] = self.canvas.map(|side| side * reach);
        rect.transform(to_pixels)
            .map_or(width * height, |rect| rect.width().min(width) * rect.height().min(height))
    }

    fn children(
        &mut self,
        group: &Group,
        to_pixels: Transform,
        held: f32,
    ) -> Result<(), FileError> {
        group.children().iter().try_for_each(|node| match node {
            Node::Group(group) => self.group(group, to_pixels.pre_concat(group.transform()), held),
            Node::Path(path) => self.path(path, to_pixels, held),
            _ => self.spend(SHADED_PIXEL * self.area(node.bounding_box(), to_pixels, 1.0), held),
        })
    }

    fn group(&mut self, group: &Group, to_pixels: Transform, held: f32) -> Result<(), FileError> {
        if !group.should_isolate() {
            return self.children(group, to_pixels, held);
        }
        let area = self.area(group.layer_bounding_box().to_rect(), to_pixels, LAYER_REACH);
        let held = held + area;
        self.spend(LAYER_PIXEL * area, held)?;
        let clips = std::iter::successors(group.clip_path(), |clip| clip.clip_path());
        let masks = std::iter::successors(group.mask(), |mask| mask.mask());
        let clips = clips.map(|clip| (clip.root(), to_pixels.pre_concat(clip.transform())));
        for (shapes, to_pixels) in clips.chain(masks.map(|mask| (mask.root(), to_pixels))) {
            self.spend(LAYER_PIXEL * area, held + area)?;
            self.children(shapes, to_pixels, held + area)?;
        }
        group.filters().iter().try_for_each(|filter| self.filter(filter, to_pixels, held))?;
        self.children(group, to_pixels, held)
    }

    fn filter(
        &mut self,
        filter: &Filter,
        to_pixels: Transform,
        held: f32,
    ) -> Result<(), FileError> {
        let area = self.area(filter.rect().to_rect(), to_pixels, f32::INFINITY);
        let held = held + area * filter.primitives().len() as f32;
        let (across, down) = to_pixels.get_scale();
        for primitive in filter.primitives() {
            let passes = match primitive.kind() {
                Kind::Morphology(it) => it.radius_x().get() * across * it.radius_y().get() * down,
                Kind::ConvolveMatrix(it) => it.matrix().data().len() as f32 / 4.0,
                Kind::Turbulence(it) => 2.0 * it.num_octaves() as f32,
                Kind::Image(it) => self.children(it.root(), to_pixels, held).map(|()| 1.0)?,
                _ => 1.0,
            };
            self.spend(FILTER_PIXEL * area * passes.max(1.0), held)?;
        }
        Ok(())
    }

    fn path(&mut self, path: &Path, to_pixels: Transform, held: f32) -> Result<(), FileError> {
        let (across, down) = to_pixels.get_scale();
        let (scale, length) = (across.max(down), length_of(path));
        let area = self.area(path.stroke_bounding_box(), to_pixels, 1.0);
        // An edge is cut off where it leaves the canvas.
        let longest = path.data().len() as f32 * (self.canvas[0] + self.canvas[1]);
        let edges = EDGE_PIXEL * (length * scale).min(longest);
        if let Some(fill) = path.fill() {
            self.spend(edges, held)?;
            self.paint(fill.paint(), area, to_pixels, held)?;
        }
        let Some(stroke) = path.stroke() else { return Ok(()) };
        let width = stroke.width().get() * scale;
        let dashes = stroke
            .dasharray()
            .map_or(0.0, |lengths| length * lengths.len() as f32 / lengths.iter().sum::<f32>());
        // Each join and each dash has an outline as long as the stroke is wide.
        let ends = (dashes + path.data().len() as f32) * width.min(self.canvas[1]);
        self.spend(edges + DASH * dashes + EDGE_PIXEL * ends, held)?;
        self.paint(stroke.paint(), area.min((length * scale + width) * width), to_pixels, held)
    }

    fn paint(
        &mut self,
        paint: &Paint,
        area: f32,
        to_pixels: Transform,
        held: f32,
    ) -> Result<(), FileError> {
        let price = if matches!(paint, Paint::Color(_)) { 1.0 } else { SHADED_PIXEL };
        self.spend(price * area, held)?;
        let Paint::Pattern(pattern) = paint else { return Ok(()) };
        let to_pixels = to_pixels.pre_concat(pattern.transform());
        let tile = self.area(pattern.rect().to_rect(), to_pixels, f32::INFINITY);
        self.spend(LAYER_PIXEL * tile, held + tile)?;
        self.children(pattern.root(), to_pixels, held + tile)
    }
}

/// The length through the control points, which is never less than the curve's.
fn length_of(path: &Path) -> f32 {
    use usvg::tiny_skia_path::PathSegment::{Close, CubicTo, LineTo, MoveTo, QuadTo};
    let (mut start, mut pen, mut length) = (Point::zero(), Point::zero(), 0.0);
    for segment in path.data().segments() {
        let points = match segment {
            MoveTo(point) => {
                (start, pen) = (point, point);
                continue;
            }
            LineTo(end) => [end; 3],
            QuadTo(control, end) => [control, end, end],
            CubicTo(first, second, end) => [first, second, end],
            Close => [start; 3],
        };
        for point in points {
            length += std::mem::replace(&mut pen, point).distance(point);
        }
    }
    length
}
