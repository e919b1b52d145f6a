//! Finds the edges of a picture as short strokes.
//!
//! Each row is scanned for transitions in colour, placed to a fraction of a pixel, and transitions in
//! successive rows are chained; then the same is done with columns. Unlike a gradient filter, this
//! keeps apart edges that are one pixel from each other. The cost is linear in the pixels.

use super::geometry::{Homography, Point, length, scaled};
use super::raster::Raster;
use super::transitions::{Transition, TransitionFinder};
use crate::{Budget, Stopped};

/// Longer edges are cut, so that a bent line is made of straight pieces.
const LONGEST: f32 = 64.0;
/// Bounds the memory for a picture that is all noise.
const MOST_EDGES: usize = 3_000_000;

/// A piece of an edge, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    /// Going from the first to the second, the brighter side is at greater x for a stroke that goes
    /// down, and turns with it.
    pub ends: [Point; 2],
    pub contrast: f32,
    pub is_straight: bool,
}

/// A stroke as it lies on the flattened page.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub centre: Point,
    /// The axis that it lies across: 0 for an upright edge.
    pub axis: usize,
    pub length: f32,
    /// How far it moves along that axis for each pixel of its length.
    pub slope: f32,
    /// 1 if the picture brightens along that axis, else -1.
    pub sign: f32,
    pub weight: f32,
    /// Whether it follows the other axis closely enough to be part of a grid.
    pub is_square: bool,
    pub is_straight: bool,
}

impl Edge {
    /// Its ends, in order along the axis that it follows.
    pub fn ends(&self) -> [Point; 2] {
        [-0.5, 0.5].map(|share| {
            let mut end = self.centre;
            end[self.axis] += share * self.length * self.slope;
            end[1 - self.axis] += share * self.length;
            end
        })
    }

    /// The same, in a copy of the picture that is so many `times` larger.
    pub fn enlarged(&self, times: f32) -> Self {
        Self { centre: scaled(self.centre, times), length: self.length * times, ..*self }
    }

    /// The same, with its bright side dark.
    pub fn reversed(&self) -> Self {
        Self { sign: -self.sign, ..*self }
    }
}

impl Stroke {
    pub fn length(&self) -> f32 {
        length(self.ends[0], self.ends[1])
    }

    /// Nothing, if it is near the horizon or beyond.
    pub fn flattened(&self, flatten: &Homography) -> Option<Edge> {
        let [from, to] = self.ends.map(|end| flatten.apply(end));
        let (right, down) = (to[0] - from[0], to[1] - from[1]);
        let (axis, along, across) =
            if down.abs() >= right.abs() { (0, down, right) } else { (1, -right, down) };
        (0.4..2.5).contains(&flatten.lift(self.ends[0])[2]).then(|| Edge {
            centre: [from[0].midpoint(to[0]), from[1].midpoint(to[1])],
            axis,
            length: along.abs(),
            slope: (if axis == 0 { right / down } else { down / right }).clamp(-1.0, 1.0),
            sign: along.signum(),
            // Faint rules must count for something beside bold pieces.
            weight: along.abs() * self.contrast.sqrt(),
            is_square: across.abs() < 0.2 * along.abs() + 0.5,
            is_straight: self.is_straight,
        })
    }
}

pub(super) async fn find(raster: &Raster, budget: &Budget) -> Result<Vec<Stroke>, Stopped> {
    let mut finder = TransitionFinder::new(raster);
    let shortest = if finder.is_noiseless() { 2.0 } else { 4.0 };
    let mut strokes = Vec::new();
    let (mut line, mut transitions) = (Vec::new(), Vec::new());
    for axis in 0..2 {
        let (along, across) = if axis == 0 { (1, raster.size[0]) } else { (raster.size[0], 1) };
        let (mut chains, mut next) = (Vec::<Chain>::new(), Vec::new());
        let lines = raster.size[1 - axis];
        for at in 0..=lines {
            line.clear();
            if at < lines && strokes.len() < MOST_EDGES / 2 * (axis + 1) {
                line.extend(
                    raster.pixels[at * across..].iter().step_by(along).take(raster.size[axis]),
                );
            }
            finder.find(&line, &mut transitions);
            let mut finish = |chain: Chain| {
                strokes.extend((chain.count >= shortest).then(|| chain.stroke(axis, at as f32)));
            };
            let mut open = chains.drain(..).peekable();
            for transition in &transitions {
                let is_behind = |chain: &Chain| {
                    chain.last < transition.at - 1.05
                        || chain.last < transition.at && chain.rises != transition.rises
                };
                while let Some(chain) = open.next_if(is_behind) {
                    finish(chain);
                }
                let mut chain = open
                    .next_if(|it| it.leads_to(transition))
                    .unwrap_or_else(|| Chain::new(transition));
                chain.add(transition);
                next.push(chain);
            }
            open.for_each(finish);
            std::mem::swap(&mut chains, &mut next);
            budget.spend((line.len() / 2 + 4 * transitions.len()) as u64 + 1).await?;
        }
    }
    Ok(strokes)
}

/// Steps in successive lines, as the sums that a line is fitted from.
#[derive(Default)]
struct Chain {
    first: f32,
    last: f32,
    rises: bool,
    count: f32,
    contrast: f32,
    /// Sums of the shift from the first transition: alone, times its number, and squared.
    shifts: [f32; 3],
}

impl Chain {
    fn new(transition: &Transition) -> Self {
        Self { first: transition.at, rises: transition.rises, ..Self::default() }
    }

    fn leads_to(&self, transition: &Transition) -> bool {
        self.rises == transition.rises
            && (self.last - transition.at).abs() <= 1.05
            && self.count < LONGEST
    }

    fn add(&mut self, transition: &Transition) {
        let (shift, [plain, numbered, squared]) = (transition.at - self.first, self.shifts);
        self.shifts = [plain + shift, numbered + shift * self.count, squared + shift * shift];
        (self.last, self.count, self.contrast) =
            (transition.at, self.count + 1.0, self.contrast + transition.contrast);
    }

    fn stroke(&self, axis: usize, end: f32) -> Stroke {
        let count = self.count;
        let [mean, numbered, squared] = self.shifts.map(|sum| sum / count);
        let spread = (count * count - 1.0) / 12.0;
        let slope = (numbered - mean * (count - 1.0) / 2.0) / spread;
        let misfit = squared - mean * mean - slope * slope * spread;
        let (middle, lean) = (self.first + mean, slope * count / 2.0);
        let mut ends = [[middle - lean, end - count], [middle + lean, end]];
        if axis == 1 {
            ends = [[ends[1][1], ends[1][0]], [ends[0][1], ends[0][0]]];
        }
        if !self.rises {
            ends.reverse();
        }
        Stroke {
            ends,
            contrast: self.contrast / count,
            is_straight: misfit < (0.3 + 0.01 * count).powi(2),
        }
    }
}

/// The strokes as edges of the flat page that `view` shows.
pub(super) fn flattened(strokes: &[Stroke], view: &Homography) -> Vec<Edge> {
    let flatten = view.inverse();
    strokes.iter().filter_map(|stroke| stroke.flattened(&flatten)).collect()
}
