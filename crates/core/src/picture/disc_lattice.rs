//! Lays a lattice through discs, for a board whose lines are too faint to be found as edges.
//!
//! Discs of one size fit only a few pitches. Among those, the ground decides: its changes of
//! brightness are summed down each column, where texture cancels and a faint line adds up, and
//! the pitch at which the sums repeat is taken (an autocorrelation).

use super::colour::luma;
use super::discs::Disc;
use super::geometry::{Homography, off_whole, scaled};
use super::lattice::Lattice;
use super::pitch::Window;
use super::raster::Raster;
use super::scenery::{without_eyes, without_scenery};
use super::statistics::{best, median, quantile};

/// How many sizes of disc are tried.
const FAMILIES: usize = 3;
/// The least and the greatest pitch, in radii, and the ratio from each that is tried to the next.
const PITCHES: [f32; 2] = [1.7, 4.2];
const PITCH_STEP: f32 = 1.002;
/// How far from the middle of its square a disc may be, in squares.
const SLACK: f32 = 0.1;
/// Oblong squares, of up to this ratio, are tried first if that fits this much better.
const MOST_OBLONG: f32 = 1.25;
const OBLONG_GAIN: f32 = 1.25;
/// The ground is sampled this many times in a radius, and this many radii past the discs.
const SAMPLES: usize = 16;
const REACH: f32 = 9.0;
/// The greatest width of ground that is sampled, in radii. It is that of some 16 squares.
const WIDEST: f32 = 70.0;

/// A lattice for each of the boldest sizes of disc, and the part of the flat page that those span.
pub(super) fn proposals(
    raster: &Raster,
    discs: &[Disc],
    view: Homography,
) -> Vec<(Lattice, Window)> {
    let (flatten, shrink) = (view.inverse(), 1.0 / raster.reduction as f32);
    let mut left: Vec<Disc> = without_eyes(discs)
        .iter()
        .map(|disc| disc.mapped(|it| flatten.apply(scaled(it, shrink))))
        .collect();
    let mut proposals = Vec::new();
    for _ in 0..FAMILIES {
        let like = |radius| left.iter().copied().filter(move |it| it.is_sized_like(radius));
        let boldness = |&radius: &f32| like(radius).map(|it| it.contrast * it.radius).sum();
        let Some(radius) = best(left.iter().map(|it| it.radius), boldness) else { break };
        let radius = median(like(radius).map(|it| it.radius));
        let family: Vec<Disc> = like(radius).collect();
        proposals.extend(through(raster, &family, radius, view));
        let pieces = without_scenery(&family);
        if (1..family.len()).contains(&pieces.len()) {
            proposals.extend(through(raster, &pieces, radius, view));
        }
        left.retain(|it| !it.is_sized_like(radius));
    }
    proposals
}

fn through(
    raster: &Raster,
    discs: &[Disc],
    radius: f32,
    view: Homography,
) -> Vec<(Lattice, Window)> {
    let window = Window::round(discs.iter().map(|it| it.centre));
    let pitches = std::iter::successors(Some(PITCHES[0] * radius), |it| Some(it * PITCH_STEP));
    let pitches: Vec<f32> =
        pitches.take(((PITCHES[1] / PITCHES[0]).log(PITCH_STEP)) as usize).collect();
    let fits = [0, 1].map(|axis| {
        let echoes = echoes(&changes(raster, view, window, radius, axis));
        let fit = |&pitch: &f32| {
            let lag = pitch / radius * SAMPLES as f32;
            let teeth = (1..).map_while(|tooth| echoes.get((tooth as f32 * lag).round() as usize));
            // Where the ground shows no lines, the discs alone decide.
            (0.1 + teeth.sum::<f32>().max(0.0)) * in_step(discs, axis, pitch).0.powi(2)
        };
        pitches.iter().map(fit).collect::<Vec<f32>>()
    });
    let fit = |[x, y]: [usize; 2]| fits[0][x] * fits[1][y];
    let square = best((0..pitches.len()).map(|at| [at; 2]), |&it| fit(it)).unwrap_or_default();
    let [x, y] = [0, 1].map(|axis| best(0..pitches.len(), |&at| fits[axis][at]).unwrap_or(0));
    let is_oblong = pitches[x.max(y)] < MOST_OBLONG * pitches[x.min(y)]
        && fit([x, y]) > OBLONG_GAIN * fit(square);
    let proposal = |places: [usize; 2]| {
        let pitch = places.map(|at| pitches[at]);
        let post = [0, 1].map(|axis| in_step(discs, axis, pitch[axis]).1 - pitch[axis] / 2.0);
        (Lattice::regular(view, post, pitch), window)
    };
    is_oblong.then_some([x, y]).into_iter().chain([square]).map(proposal).collect()
}

/// The share of the discs that lie whole pitches apart along `axis`, and where one such place is.
fn in_step(discs: &[Disc], axis: usize, pitch: f32) -> (f32, f32) {
    let misses =
        |from: f32| discs.iter().map(move |it| off_whole((it.centre[axis] - from) / pitch));
    let share = |&from: &f32| {
        misses(from).map(|miss| (1.0 - (miss / SLACK).powi(2)).max(0.0)).sum::<f32>()
            / discs.len() as f32
    };
    let from = best(discs.iter().take(8).map(|it| it.centre[axis]), share).unwrap_or(0.0);
    let (sum, count) = misses(from)
        .filter(|miss| miss.abs() < SLACK)
        .fold((0.0, 0.0), |(sum, count), miss| (sum + miss, count + 1.0));
    let middle = from + pitch * sum / f32::max(count, 1.0);
    (share(&middle), middle)
}

/// How sharply the ground changes at each place along `axis`.
fn changes(
    raster: &Raster,
    view: Homography,
    window: Window,
    radius: f32,
    axis: usize,
) -> Vec<f32> {
    let step = radius / SAMPLES as f32;
    let sides = [0, 1].map(|axis| (window.side(axis) + 2.0 * REACH * radius).min(WIDEST * radius));
    let from = [0, 1].map(|axis| window.from[axis].midpoint(window.to[axis]) - sides[axis] / 2.0);
    let mut sums = vec![0.0; (sides[axis] / step) as usize];
    // A chequer would cancel over the whole height, so bands of one radius are taken apart.
    for band in 0..(sides[1 - axis] / radius) as usize {
        let level = |at: usize| -> f32 {
            let sample = |line: usize| {
                // The samples are staggered, so that a hairline cannot slip between them.
                let steps =
                    [at as f32 + line as f32 / SAMPLES as f32, (band * SAMPLES + line) as f32];
                let point = [0, 1].map(|it| from[it] + step * steps[it ^ axis]);
                luma(raster.nearest(view.apply(point)))
            };
            (0..SAMPLES).step_by(2).map(sample).sum()
        };
        let levels: Vec<f32> = (0..sums.len() + 2).map(level).collect();
        for (sum, three) in sums.iter_mut().zip(levels.windows(3)) {
            // The root keeps bold scenery from drowning faint lines.
            *sum += (three[2] - three[0]).abs().sqrt();
        }
    }
    sums
}

/// How alike the peaks of `changes` are to themselves at each shift, from -1 to 1.
fn echoes(changes: &[f32]) -> Vec<f32> {
    let usual = |at: usize| {
        median(changes[at.saturating_sub(SAMPLES)..changes.len().min(at + SAMPLES)].iter().copied())
    };
    let peaks: Vec<f32> = (0..changes.len()).map(|at| changes[at] - usual(at)).collect();
    let most = quantile(peaks.iter().map(|it| it.abs()), 0.95);
    let peaks: Vec<f32> = peaks.into_iter().map(|it| it.min(most).max(-most)).collect();
    let echo = |shift| peaks.iter().zip(peaks.iter().skip(shift)).map(|(a, b)| a * b).sum::<f32>();
    let (unit, shifts) = (echo(0).max(1.0), 3.0 * PITCHES[1] * SAMPLES as f32);
    (0..shifts as usize).map(|shift| echo(shift) / unit).collect()
}
