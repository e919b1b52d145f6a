//! Finds the light on a photographed board from how it changes within squares.
//!
//! Paint changes only between squares, so a slope across one square is the light's. The slopes are
//! added up by least squares (as in Retinex). Unlike a fitted curve, this follows a shadow's edge.

use super::Patch;
use super::colour::luma;
use crate::{Direction, Size};

/// How far in from a square's sides its corners are sampled.
const INSET: f32 = 0.22;
/// In the logarithm: corners that are further than this from a plane show a mark, and not light.
const MOST_TWIST: f32 = 0.12;
const STEEPEST: f32 = 0.4;
/// Larger boards have squares too small to show a slope.
const MOST_SQUARES: usize = 1_600;

/// How the logarithm of the light changes across one square, and how far to trust that.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slope {
    rightwards: f32,
    downwards: f32,
    weight: f32,
}

impl Slope {
    pub fn measure(patch: &Patch) -> Self {
        let samples = [INSET - 0.04, INSET - 0.02, INSET, INSET + 0.02, INSET + 0.04];
        let mut sums = [0.0; 4];
        for inset in samples {
            let Some(corners) = patch.corners(inset) else { return Self::default() };
            sums.iter_mut().zip(corners).for_each(|(sum, corner)| *sum += luma(corner) + 1.0);
        }
        let [a, b, c, d] = sums.map(f32::ln);
        let run = 2.0 * (1.0 - 2.0 * INSET);
        let (rightwards, downwards) = ((b + c - a - d) / run, (c + d - a - b) / run);
        let is_light = (a - b + c - d).abs() < MOST_TWIST && rightwards.hypot(downwards) < STEEPEST;
        // Grain counts for more in the dark.
        let weight = f32::from(is_light) * (sums[0] / samples.len() as f32 / 255.0).powi(2);
        Self { rightwards, downwards, weight }
    }

    fn towards(self, way: Direction) -> f32 {
        match way {
            Direction::Right => self.rightwards,
            Direction::Left => -self.rightwards,
            Direction::Down => self.downwards,
            Direction::Up => -self.downwards,
        }
    }
}

/// What to multiply each square's colour by, or nothing if the light is even or cannot be seen.
pub(crate) fn gains(slopes: &[Slope], size: Size) -> Option<Vec<f32>> {
    let is_sloping = |slope: &&Slope| slope.rightwards.hypot(slope.downwards) > 0.012;
    let sloping = slopes.iter().filter(|slope| slope.weight > 0.0).filter(is_sloping).count();
    if size.area() > MOST_SQUARES || 2 * sloping < size.area() {
        return None;
    }
    let mut levels = vec![0.0; size.area()];
    for _ in 0..6 * (size.rows + size.cols) {
        for (index, square) in size.squares().enumerate() {
            let (mut sum, mut weights) = (0.0, 1e-9);
            for way in Direction::ALL {
                let Some(next) = size.neighbour(square, way).map(|it| size.index(it)) else {
                    continue;
                };
                let pair = [slopes[index], slopes[next]];
                let weight = pair[0].weight + pair[1].weight + 1e-3;
                let rise: f32 = pair.iter().map(|it| it.weight * it.towards(way)).sum();
                sum += weight * levels[next] - rise;
                weights += weight;
            }
            // Overshooting makes it settle in a number of passes that grows only with the side.
            levels[index] += 1.7 * (sum / weights - levels[index]);
        }
    }
    let mean = levels.iter().sum::<f32>() / levels.len() as f32;
    Some(levels.iter().map(|level| (mean - level).exp().clamp(0.5, 2.0)).collect())
}
