//! Finds places where edges repeat, and how far apart.
//!
//! In each of a set of overlapping windows, edges that lie on one line are merged, and the
//! distances between lines of the same sign are tallied: an autocorrelation. A comb with a tooth at
//! each multiple of the true pitch collects most from it. Small windows find a board among clutter.

use super::edges::Edge;
use super::geometry::Point;
use super::statistics::{best, spread_out};
use crate::{Budget, Stopped};

const BINS_PER_PIXEL: f32 = 4.0;
const TEETH: usize = 8;
const LEAST_PITCH: f32 = 1.9;
/// Each pitch that is tried is this many times the one before.
const PITCH_STEP: f32 = 1.004;

/// A guess at a grid, on the flat page.
#[derive(Clone, Copy)]
pub(super) struct Seed {
    pub window: Window,
    pub centre: Point,
    pub pitch: [f32; 2],
    pub strength: f32,
}

/// An upright rectangle.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub from: Point,
    pub to: Point,
}

impl Window {
    pub fn round(points: impl Iterator<Item = Point>) -> Self {
        points.fold(Self { from: [f32::MAX; 2], to: [f32::MIN; 2] }, |Self { from, to }, [x, y]| {
            Self { from: [from[0].min(x), from[1].min(y)], to: [to[0].max(x), to[1].max(y)] }
        })
    }

    pub fn holds(&self, point: Point) -> bool {
        (0..2).all(|axis| (self.from[axis]..=self.to[axis]).contains(&point[axis]))
    }

    pub fn corners(&self) -> [Point; 4] {
        [self.from, [self.to[0], self.from[1]], self.to, [self.from[0], self.to[1]]]
    }

    pub fn side(&self, axis: usize) -> f32 {
        self.to[axis] - self.from[axis]
    }

    /// Itself, and squares of a half and a quarter of its length that overlap by half.
    fn parts(self) -> Vec<Self> {
        let mut parts = vec![self];
        for side in [2.0, 4.0].map(|count| self.side(0).max(self.side(1)) / count) {
            let starts = |axis: usize| {
                let room = (self.side(axis) - side).max(0.0);
                let steps = (2.0 * room / side).round();
                (0..=steps as usize)
                    .map(move |at| self.from[axis] + room * at as f32 / steps.max(1.0))
            };
            let row = |y| starts(0).map(move |x| Self { from: [x, y], to: [x + side, y + side] });
            parts.extend(starts(1).flat_map(row));
        }
        parts
    }
}

/// The guesses, strongest first.
pub(super) async fn seeds(edges: &[Edge], budget: &Budget) -> Result<Vec<Seed>, Stopped> {
    let mut edges: Vec<&Edge> = spread_out(edges, 40_000).filter(|edge| edge.is_square).collect();
    edges.sort_unstable_by(|a, b| a.centre[a.axis].total_cmp(&b.centre[b.axis]));
    let mut seeds = Vec::new();
    if edges.len() < 4 {
        return Ok(seeds);
    }
    for window in Window::round(edges.iter().map(|edge| edge.centre)).parts() {
        let inside: Vec<&Edge> =
            edges.iter().copied().filter(|it| window.holds(it.centre)).collect();
        let longest = window.side(0).max(window.side(1)) + 2.0;
        let pitches = std::iter::successors(Some(LEAST_PITCH), |pitch| Some(pitch * PITCH_STEP));
        let pitches: Vec<f32> = pitches.take_while(|&pitch| pitch < longest).collect();
        let [across, down] = [0, 1].map(|axis| {
            let tally = Tally::of(&inside, axis, longest);
            pitches.iter().map(|&pitch| tally.comb(pitch)).collect::<Vec<f32>>()
        });
        let strength =
            |x: usize, y: usize| (across[x] * down[y]).sqrt() + 0.15 * (across[x] + down[y]);
        let top = |scores: &[f32]| best(0..scores.len(), |&at| scores[at]);
        let mut pairs: Vec<_> = top(&across).zip(top(&down)).into_iter().collect();
        pairs.retain(|&(x, y)| (0.4..2.5).contains(&(pitches[x] / pitches[y])));
        let mut square: Vec<f32> = (0..pitches.len()).map(|at| strength(at, at)).collect();
        for _ in 0..3 {
            let Some(at) = top(&square) else { break };
            pairs.push((at, at));
            square.iter_mut().take(at + 25).skip(at.saturating_sub(25)).for_each(|it| *it = 0.0);
        }
        let centre = [0, 1].map(|axis| middle(&inside, axis));
        seeds.extend(pairs.into_iter().map(|(x, y)| Seed {
            window,
            centre,
            pitch: [pitches[x], pitches[y]],
            strength: strength(x, y),
        }));
        budget.spend((edges.len() + 40 * pitches.len()) as u64).await?;
    }
    seeds.retain(|seed| seed.strength > 0.0);
    seeds.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    // Routes, bricks and balls repeat at a half or a third of the pitch, and can outweigh faint lines.
    if let Some(&first) = seeds.iter().find(|seed| seed.pitch[0] == seed.pitch[1]) {
        let at = seeds.len().min(3);
        seeds.splice(
            at..at,
            [2.0, 3.0].map(|times| Seed { pitch: first.pitch.map(|it| it * times), ..first }),
        );
    }
    Ok(seeds)
}

/// The weighted median of the edges across `axis`, which are in order.
fn middle(edges: &[&Edge], axis: usize) -> f32 {
    let mut edges = edges.iter().filter(|edge| edge.axis == axis);
    let mut left = edges.clone().map(|edge| edge.weight).sum::<f32>() / 2.0;
    let scored = edges.find(|edge| {
        left -= edge.weight;
        left <= 0.0
    });
    scored.map_or(0.0, |edge| edge.centre[axis])
}

/// How much weight of lines lies less than each distance apart.
struct Tally {
    below: Vec<f32>,
    /// The weight of lines with themselves.
    unit: f32,
    /// The distance from the first line to the last.
    extent: f32,
}

impl Tally {
    fn of(edges: &[&Edge], axis: usize, longest: f32) -> Self {
        let mut below = vec![0.0; (longest * BINS_PER_PIXEL) as usize + 2];
        let (mut unit, mut extent) = (f32::MIN_POSITIVE, 0.0f32);
        for sign in [-1.0, 1.0] {
            let lines = merged(edges.iter().filter(|it| it.axis == axis && it.sign == sign), axis);
            for (index, &(at, weight)) in lines.iter().enumerate() {
                unit += weight * weight;
                for &(other, other_weight) in lines[index + 1..].iter().take(300) {
                    extent = extent.max(other - at);
                    below[((other - at) * BINS_PER_PIXEL).round() as usize + 1] +=
                        weight * other_weight;
                }
            }
        }
        (1..below.len()).for_each(|bin| below[bin] += below[bin - 1]);
        Self { below, unit, extent }
    }

    fn between(&self, from: f32, to: f32) -> f32 {
        let below = |distance: f32| {
            let place = (distance * BINS_PER_PIXEL + 0.5).min(self.below.len() as f32 - 1.001);
            let (bin, part) = (place as i32 as usize, place - place as i32 as f32);
            self.below[bin] * (1.0 - part) + self.below[(bin + 1).min(self.below.len() - 1)] * part
        };
        below(to) - below(from)
    }

    /// How much more lies at multiples of `pitch` than chance would put there.
    fn comb(&self, pitch: f32) -> f32 {
        let teeth = (((self.extent + 2.0) / pitch) as usize).clamp(1, TEETH);
        let width = (0.8 + 0.025 * pitch).min(0.25 * pitch);
        let excess = |tooth: usize| {
            let near = |reach: f32| {
                self.between(tooth as f32 * pitch - reach, tooth as f32 * pitch + reach)
            };
            near(width) + near(width / 2.0) - near(pitch / 2.0) * 3.0 * width / pitch
        };
        ((1..=teeth).map(excess).sum::<f32>() / (teeth as f32 * self.unit).sqrt()).max(0.0)
    }
}

/// The place and weight of each line that the edges lie on. Weights are damped, so that the long
/// lines of a frame do not drown the rest.
fn merged<'a>(edges: impl Iterator<Item = &'a &'a Edge>, axis: usize) -> Vec<(f32, f32)> {
    let mut lines: Vec<(f32, f32)> = Vec::new();
    for edge in edges {
        match lines.last_mut().filter(|(at, _)| edge.centre[axis] - *at < 0.8) {
            Some((at, weight)) => {
                *weight += edge.weight;
                *at += (edge.centre[axis] - *at) * edge.weight / *weight;
            }
            None => lines.push((edge.centre[axis], edge.weight)),
        }
    }
    lines.iter_mut().for_each(|(_, weight)| *weight = weight.powf(0.75));
    lines
}
