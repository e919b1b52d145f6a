//! The signs that all puzzles put on their boards.

use super::{Block, Paint, Pen, Point, Role, Shape};

impl Pen<'_> {
    /// A disc with a rim that lifts it off whatever is under it.
    pub fn disc(&mut self, at: impl Into<Point>, radius: f64, paint: impl Into<Paint>) {
        self.discs(&[at.into()], radius, paint);
    }

    /// Many such discs that do not overlap, which cost far less together than one by one.
    pub fn discs(&mut self, places: &[Point], radius: f64, paint: impl Into<Paint>) {
        let paint = paint.into();
        if self.view.has_room(14.0) {
            places
                .iter()
                .for_each(|&at| self.stroke(Shape::disc(at, radius), Role::Panel, 0.05, 2.0));
        }
        places.iter().for_each(|&at| self.fill(Shape::disc(at, radius), paint));
    }

    /// A disc with a few characters on it.
    pub fn badge(&mut self, at: impl Into<Point>, text: &str, role: Role, radius: f64) {
        let at = at.into();
        self.disc(at, radius, role);
        self.label(at, text, Role::Panel, radius * if text.len() > 2 { 0.95 } else { 1.25 });
    }

    /// A tick on green or a cross on red, so that colour is not the only signal.
    pub fn verdict_badge(&mut self, at: impl Into<Point>, good: bool, radius: f64) {
        self.verdict_badges(&[at.into()], good, radius);
    }

    /// Many such badges that do not overlap.
    pub fn verdict_badges(&mut self, places: &[Point], good: bool, radius: f64) {
        self.discs(places, radius, if good { Role::Yes } else { Role::No });
        for &at in places {
            let near = |right: f64, down: f64| at.moved(right * radius, down * radius);
            let sign = if good {
                Shape::line(&[near(-0.45, 0.03), near(-0.12, 0.36), near(0.46, -0.32)])
            } else {
                Shape::cross(at, 0.35 * radius)
            };
            self.stroke(sign, Role::Panel, radius / 4.5, 1.0);
        }
    }

    /// A thin line among walls. In black and white it is dashed, or it would look like one of them.
    pub fn thread(&mut self, from: Point, to: Point, paint: impl Into<Paint>, width: f64) {
        if self.view.monochrome {
            self.dashed(Shape::line(&[from, to]), paint, 0.03, 1.0 / 12.0);
        } else {
            self.stroke(Shape::line(&[from, to]), paint, width, 1.0);
        }
    }

    /// An arrow whose line is `width` wide.
    pub fn arrow(&mut self, tail: Point, tip: Point, paint: impl Into<Paint>, width: f64) {
        let paint = paint.into();
        if tail != tip {
            self.stroke(Shape::line(&[tail, tip]), paint, width, 1.5);
            self.stroke(Shape::arrowhead(tail, tip, 0.08 + width), paint, width, 1.5);
        }
    }

    /// A ring round evidence that is too small to find at this zoom.
    pub fn beacon(&mut self, block: Block, role: Role) {
        let span = block.rows().len().max(block.cols().len()) as f64;
        if span <= self.view.css_pixels(20.0) && self.view.css_pixels(8.0) >= 1.0 {
            let ring = Shape::disc(block.centre(), self.view.css_pixels(18.0));
            self.stroke(ring.clone(), Role::Panel, 0.0, 7.0);
            self.stroke(ring, role, 0.0, 3.0);
        }
    }
}
