//! Finds how the page is turned and foreshortened.
//!
//! The lines of a grid form two families, and in a photograph each family meets in a vanishing
//! point. Pairs of strokes propose a point, the one that most strokes agree with is refined by
//! least squares (RANSAC), and the map that sends both points to infinity flattens the page.

use fastrand::Rng;

use super::edges::Stroke;
use super::geometry::Homography;
use super::least_squares::LeastSquares;
use super::statistics::{best, spread_out};

const PROPOSALS: usize = 120;

/// The map from the flat page to the picture, unless the picture is square to its own sides.
pub(super) fn find(strokes: &[Stroke], size: [usize; 2]) -> Option<Homography> {
    let usable = |stroke: &&Stroke| stroke.is_straight && stroke.length() >= 6.0;
    let strokes: Vec<&Stroke> = spread_out(strokes, 100_000).filter(usable).collect();
    let strokes: Vec<&Stroke> = spread_out(&strokes, 2000).copied().collect();
    let (mut level, mut all, mut turn) = (0.0, 0.0, [0.0f32; 2]);
    for stroke in &strokes {
        let [from, to] = stroke.ends;
        let (angle, weight) = (4.0 * (to[1] - from[1]).atan2(to[0] - from[0]), weight(stroke));
        turn = [turn[0] + weight * angle.cos(), turn[1] + weight * angle.sin()];
        level += if angle.cos() > 0.0 && angle.sin().abs() < 0.006 { weight } else { 0.0 };
        all += weight;
    }
    if level >= 0.6 * all {
        return None;
    }
    let (sin, cos) = (turn[1].atan2(turn[0]) / 4.0).sin_cos();
    let [x, y] = size.map(|side| side as f32 / 2.0);
    let turned = Homography([[cos, -sin, x], [sin, cos, y], [0.0, 0.0, 1.0]]);
    let (back, reach) = (turned.inverse(), x.max(y));
    let [(a, b), (c, d)] = [0, 1].map(|axis| {
        let family: Vec<_> =
            strokes.iter().filter_map(|it| Ray::of(it, &back, axis, reach)).collect();
        vanishing(&family)
    });
    Some(turned.after(&Homography([[1.0, a, 0.0], [c, 1.0, 0.0], [-d / reach, -b / reach, 1.0]])))
}

fn weight(stroke: &Stroke) -> f32 {
    stroke.length() * stroke.contrast
}

/// The line through a stroke. Lines meet in a point when slope is linear in intercept.
struct Ray {
    intercept: f32,
    slope: f32,
    /// How far off the slope may be.
    slack: f32,
    weight: f32,
}

impl Ray {
    fn of(stroke: &Stroke, back: &Homography, axis: usize, reach: f32) -> Option<Self> {
        let [from, to] = stroke.ends.map(|end| back.apply(end));
        let slope = (to[axis] - from[axis]) / (to[1 - axis] - from[1 - axis]);
        let intercept = (from[axis] - slope * from[1 - axis]) / reach;
        let slack = 0.012 + 0.8 / stroke.length();
        (slope.abs() < 0.7).then(|| Self { intercept, slope, slack, weight: weight(stroke) })
    }

    fn agreement(&self, (lean, fan): (f32, f32)) -> f32 {
        let miss = (self.slope - lean - fan * self.intercept) / self.slack;
        self.weight * (1.0 - miss * miss).max(0.0)
    }
}

/// The slope of the family's line through the centre, and how the slope changes across the picture.
fn vanishing(family: &[Ray]) -> (f32, f32) {
    if family.is_empty() {
        return (0.0, 0.0);
    }
    let mut rng = Rng::with_seed(1);
    let mut pick =
        || best([0; 3].map(|_| &family[rng.u32(..family.len() as u32) as usize]), |ray| ray.weight);
    let proposals = (0..PROPOSALS).filter_map(|_| {
        let (one, other) = (pick()?, pick()?);
        let fan = (one.slope - other.slope) / (one.intercept - other.intercept);
        (fan.abs() < 0.6).then_some((one.slope - fan * one.intercept, fan))
    });
    let support = |&point: &(f32, f32)| family.iter().map(|ray| ray.agreement(point)).sum();
    let mut point = best([(0.0, 0.0)].into_iter().chain(proposals), support).unwrap_or_default();
    for _ in 0..5 {
        let mut fit = LeastSquares::new();
        for ray in family {
            fit.add([1.0, ray.intercept], ray.slope, ray.agreement(point) / ray.slack);
        }
        point = fit.solve([1.0; 2]).into();
    }
    point
}
