//! Finds where one line of pixels crosses edges, to a fraction of a pixel.

use super::colour::{Colour, distance};
use super::raster::Raster;
use super::statistics::median;

/// Where a line of pixels crosses an edge.
#[derive(Clone, Copy)]
pub(super) struct Transition {
    pub at: f32,
    pub contrast: f32,
    pub rises: bool,
}

impl Transition {
    /// Compression and sharpening leave faint echoes beside a strong edge.
    fn echoes(&self, strong: &Self) -> bool {
        (self.at - strong.at).abs() < 5.0 && self.contrast * 5.0 < strong.contrast
    }
}

pub(super) struct TransitionFinder {
    /// The usual difference between neighbouring pixels, away from edges.
    noise: i32,
    /// From each pixel to the next: negative where it darkens, and 0 where it may be only noise.
    changes: Vec<i32>,
}

impl TransitionFinder {
    pub fn new(raster: &Raster) -> Self {
        let pairs = raster.pixels.windows(2).step_by((raster.pixels.len() / 5000) | 1);
        let changes = pairs.map(|pair| distance(pair[0], pair[1]));
        Self { noise: median(changes.filter(|&change| change < 32.0)) as i32, changes: Vec::new() }
    }

    pub fn is_noiseless(&self) -> bool {
        self.noise == 0
    }

    /// Replaces `transitions` with those of `line`.
    pub fn find(&mut self, line: &[Colour], transitions: &mut Vec<Transition>) {
        let (least_change, least_contrast) = (2 + self.noise, 6 + 4 * self.noise);
        self.changes.clear();
        self.changes.extend(line.windows(2).map(|pair| change(pair[0], pair[1], least_change)));
        transitions.clear();
        let mut end = 0;
        while let Some(skipped) = next_slope(&self.changes[end..], least_contrast) {
            let start = end + skipped;
            let (length, middle) = measure(&self.changes[start..]);
            end = start + length;
            let transition = Transition {
                at: (start + 1) as f32 + middle,
                contrast: distance(line[start], line[end]),
                rises: self.changes[start] > 0,
            };
            let is_echo = transitions.last().is_some_and(|last| transition.echoes(last));
            if transition.contrast >= least_contrast as f32 && !is_echo {
                while transitions.pop_if(|last| last.echoes(&transition)).is_some() {}
                transitions.push(transition);
            }
        }
    }
}

#[inline]
fn change(from: Colour, to: Colour, least: i32) -> i32 {
    let by = |channel: usize| i32::from(to[channel]) - i32::from(from[channel]);
    let size = by(0).abs().max(by(1).abs()).max(by(2).abs());
    let sign = 2 * i32::from(30 * by(0) + 59 * by(1) + 11 * by(2) > 0) - 1;
    sign * size * i32::from(size >= least)
}

/// The start of the first run of changes that go one way and add up to `least`. Grain makes the
/// runs unpredictable, so nothing here branches on them.
fn next_slope(changes: &[i32], least: i32) -> Option<usize> {
    let mut sum = 0;
    let end = changes.iter().position(|&change| {
        sum = change + sum * i32::from(sum * change > 0);
        sum.abs() >= least
    })?;
    Some(changes[..end].iter().rposition(|&change| change * sum <= 0).map_or(0, |at| at + 1))
}

/// How many of `changes` make up the first transition, and where among them its middle is.
fn measure(changes: &[i32]) -> (usize, f32) {
    let (mut length, mut peak, mut last, mut mass, mut moment) = (0, 0.0f32, 0.0, 0.0, 0.0);
    for change in changes.iter().take_while(|&&change| change * changes[0] > 0) {
        let size = change.abs() as f32;
        let begins_another = size > 1.5 * last && last < 0.5 * peak;
        if begins_another {
            break;
        }
        (peak, last) = (peak.max(size), size);
        (mass, moment) = (mass + size * size, moment + size * size * length as f32);
        length += 1;
    }
    (length, moment / mass)
}
