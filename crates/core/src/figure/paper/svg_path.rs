//! SVG path data, kept short: a figure can have tens of thousands of shapes.

use std::fmt;

use crate::figure::{Point, Segment};

/// A length in tenths of a pixel, which is written in pixels. Being whole, these add up exactly.
#[derive(Clone, Copy, PartialEq)]
pub struct Tenths(pub i64);

impl Tenths {
    pub fn of(pixels: f64) -> Self {
        Self((pixels * 10.0).round() as i64)
    }
}

impl fmt::Display for Tenths {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        match (self.0.abs() / 10, self.0.abs() % 10) {
            (whole, 0) => write!(out, "{sign}{whole}"),
            (whole, tenth) => write!(out, "{sign}{whole}.{tenth}"),
        }
    }
}

/// The `d` of a path, in relative commands. It is given squares, and writes pixels.
pub struct PathData {
    pub text: String,
    cell: f64,
    at: [i64; 2],
}

impl PathData {
    pub fn new(cell: f64) -> Self {
        Self { text: String::new(), cell, at: [0, 0] }
    }

    pub fn segment(&mut self, segment: Segment) {
        let command = match segment {
            Segment::Move(to) => {
                let [x, y] = self.go(to);
                format!("m{x} {y}")
            }
            Segment::Line(to) => match self.go(to) {
                [x, Tenths(0)] => format!("h{x}"),
                [Tenths(0), y] => format!("v{y}"),
                [x, y] => format!("l{x} {y}"),
            },
            Segment::Curve(towards, to) => {
                let ([pull_x, pull_y], [x, y]) = (self.way_to(towards), self.go(to));
                format!("q{pull_x} {pull_y} {x} {y}")
            }
        };
        // A minus sign parts two numbers by itself.
        self.text += &command.replace(" -", "-");
    }

    /// A rectangle, clockwise. With no size it is a point, which a stroke turns into a disc.
    pub fn rect(&mut self, corner: Point, width: f64, height: f64) {
        self.segment(Segment::Move(corner));
        self.text += &match [width, height].map(|side| Tenths::of(side * self.cell)) {
            [Tenths(0), Tenths(0)] => "h0".into(),
            [width, height] => format!("h{width}v{height}h-{width}z"),
        };
    }

    pub fn rounded_rect(&mut self, corner: Point, width: f64, height: f64, radius: f64) {
        self.segment(Segment::Move(corner.moved(radius, 0.0)));
        let bends = [
            [(width - radius, 0.0), (width, radius)],
            [(width, height - radius), (width - radius, height)],
            [(radius, height), (0.0, height - radius)],
            [(0.0, radius), (radius, 0.0)],
        ];
        for [from, to] in bends.map(|ends| ends.map(|(right, down)| corner.moved(right, down))) {
            self.segment(Segment::Line(from));
            self.arc(to, radius);
        }
    }

    pub fn circle(&mut self, centre: Point, radius: f64) {
        // The ends lie exactly a diameter apart once rounded, or the arcs would bulge.
        self.segment(Segment::Move(centre.moved(-radius, 0.0)));
        let radius = Tenths::of(radius * self.cell);
        let across = Tenths(2 * radius.0);
        self.text +=
            &format!("a{radius} {radius} 0 0 1 {across} 0a{radius} {radius} 0 0 1-{across} 0");
    }

    fn arc(&mut self, to: Point, radius: f64) {
        let (radius, [x, y]) = (Tenths::of(radius * self.cell), self.go(to));
        self.text += &format!("a{radius} {radius} 0 0 1 {x} {y}");
    }

    fn way_to(&self, point: Point) -> [Tenths; 2] {
        let [x, y] = [point.x, point.y].map(|along| Tenths::of(along * self.cell).0);
        [Tenths(x - self.at[0]), Tenths(y - self.at[1])]
    }

    fn go(&mut self, point: Point) -> [Tenths; 2] {
        let way = self.way_to(point);
        self.at = [self.at[0] + way[0].0, self.at[1] + way[1].0];
        way
    }
}
