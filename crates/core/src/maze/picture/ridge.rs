//! Measures how like a wall one side of a square is.
//!
//! A wall is a ridge: darker (or lighter) than the floor on both sides, all along its length. That
//! holds in any colour and any shade. A route that crosses a gap is no ridge, since it goes on to
//! both sides, and the border of a painted cell has floor on only one.

use std::array::from_fn;

use crate::picture::Patch;
use crate::picture::colour::{Colour, distance};
use crate::picture::statistics::{larger, smaller};

/// What lies on one side of a square.
#[derive(Clone, Copy, Default)]
pub(super) struct Ridge {
    /// Its height at the lowest place along it: as a dark line, and as a light one.
    pub least: [f32; 2],
    /// The same at the higher of its two ends, where no route passes.
    pub end: [f32; 2],
    pub colour: Colour,
}

/// Measures the side through the patch's corner that lies across `axis`. The line is sought within
/// `core` of it.
pub(super) fn ridge(patch: &Patch, axis: usize, thickness: f32, core: f32) -> Ridge {
    let at =
        |across, along| if axis == 0 { patch.at(across, along) } else { patch.at(along, across) };
    let steps = (patch.side(axis) / 2.0).ceil().clamp(2.0, 48.0) as i32;
    let core = larger(core, smaller(0.6 / patch.side(axis), 0.24));
    let clear = larger(thickness / 2.0 + 0.1, 1.6 / patch.side(1 - axis)).clamp(0.22, 0.5);
    let colour = at(0.0, 0.5).unwrap_or_default();
    let (inner, stride) = (((2.0 * core * steps as f32) as i32).min(steps), 0.5 / steps as f32);
    let [first, middle, last] = [clear, 0.5, 1.0 - clear].map(|along| {
        let range = |from: i32, to: i32| {
            let colours = (from..to + 1).filter_map(|step| at(step as f32 * stride, along));
            colours.fold(Range::EMPTY, Range::with)
        };
        let beside = |end: f32, from, to| at(end, along).map_or(Range::EMPTY, |_| range(from, to));
        [beside(-0.5, -steps, -inner - 1), beside(0.5, inner + 1, steps), range(-inner, inner)]
    });
    // A letter or an arrow may hide the floor on one side of the middle, but a route covers both.
    let [one, other] = [0, 1].map(|side| height([middle[side], middle[side], middle[2]]));
    let middle: [f32; 2] = from_fn(|shade| larger(one[shade], other[shade]));
    let [first, last] = [first, last].map(height);
    Ridge {
        least: from_fn(|shade| smaller(smaller(first[shade], last[shade]), middle[shade])),
        end: from_fn(|shade| smaller(larger(first[shade], last[shade]), middle[shade])),
        colour,
    }
}

/// The least and the most of each channel.
#[derive(Clone, Copy, PartialEq)]
struct Range {
    low: Colour,
    high: Colour,
}

impl Range {
    const EMPTY: Self = Self { low: [255; 3], high: [0; 3] };

    #[inline]
    fn with(self, [red, green, blue]: Colour) -> Self {
        let Self { low, high } = self;
        Self {
            low: [low[0].min(red), low[1].min(green), low[2].min(blue)],
            high: [high[0].max(red), high[1].max(green), high[2].max(blue)],
        }
    }
}

/// How far the line stands out from both sides, as a dark one and as a light one.
fn height([before, after, line]: [Range; 3]) -> [f32; 2] {
    // At the border of the picture, one side has to do.
    let (before, after) = match (before == Range::EMPTY, after == Range::EMPTY) {
        _ if line == Range::EMPTY => return [0.0; 2],
        (true, true) => return [0.0; 2],
        (true, _) => (after, after),
        (_, true) => (before, before),
        _ => (before, after),
    };
    let contrast = |bright: Colour, dark: Colour| {
        distance(from_fn(|at| bright[at].saturating_sub(dark[at])), [0; 3])
    };
    let light_floor = from_fn(|at| before.high[at].min(after.high[at]));
    let dark_floor = from_fn(|at| before.low[at].max(after.low[at]));
    // Shade dims a floor and its walls alike, so contrast counts for more where the floor is dim.
    [
        contrast(light_floor, line.low) / (distance(light_floor, [0; 3]) + 40.0),
        contrast(line.high, dark_floor) / (0.55 * distance(dark_floor, [255; 3]) + 130.0),
    ]
}
