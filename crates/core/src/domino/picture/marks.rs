//! Finds what is drawn or written in the middle of a square. A cross removes the square, and any
//! other mark may.

use super::FAINTEST;
use crate::Square;
use crate::picture::colour::{Colour, distance};
use crate::picture::statistics::share;
use crate::picture::{Grid, Patch, Span};

/// How far in from its sides a square is searched, and at how many places across at most.
const MARGIN: f32 = 0.1;
const MOST_PLACES: usize = 25;
/// In a square of fewer pixels, a letter has no shape.
const LEAST_SIDE: f32 = 12.0;
/// The least contrast of a mark, and its least height or width as a share of what is searched.
const LEAST_CONTRAST: f32 = 6.0 * FAINTEST;
const LEAST_EXTENT: f32 = 0.1;
/// Ink at fewer places has no shape.
const FEWEST_IN_LETTER: usize = 24;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Mark {
    #[default]
    None,
    Cross,
    /// Lettering beside the board can look like this too.
    LetterX,
    Other,
}

impl Mark {
    /// A large mark covers the `inside`, and the square's own colour then shows only at its `side`.
    pub fn on(patch: &Patch, inside: Colour, side: Colour) -> Self {
        if has_ruled_cross(patch, inside) {
            return Self::Cross;
        }
        let is_covered = distance(side, inside) > FAINTEST;
        if is_covered && is_badge(patch, inside) {
            return Self::None;
        }
        let on_side = || is_covered.then(|| lone_ink(patch, side))?;
        match lone_ink(patch, inside).or_else(on_side) {
            Some(ink) if ink.len() >= FEWEST_IN_LETTER && is_letter_x(&ink) => Self::LetterX,
            Some(_) => Self::Other,
            None => Self::None,
        }
    }
}

/// Whether a disc of this `paint` is coloured and has writing on it, as where a figure counts squares.
fn is_badge(patch: &Patch, paint @ [red, green, blue]: Colour) -> bool {
    let middle = (0..81).map(|at| [at % 9, at / 9].map(|step| 0.38 + 0.03 * step as f32));
    let written = share(middle.map(|[x, y]| distance(patch.near(x, y), paint) > LEAST_CONTRAST));
    distance(paint, [green, blue, red]) > LEAST_CONTRAST && (0.05..0.7).contains(&written)
}

/// Whether there is ink on all four diagonals from the middle, and none between them.
fn has_ruled_cross(patch: &Patch, ground: Colour) -> bool {
    let ink =
        |x: f32, y: f32| patch.at(0.5 + x, 0.5 + y).map_or(0.0, |colour| distance(colour, ground));
    let pixel = 0.7 / patch.side(0);
    let near = |x: f32, y: f32| ink(x, y).max(ink(x + pixel, y)).max(ink(x - pixel, y));
    near(0.0, 0.0) > 2.0 * FAINTEST
        && [0.06, 0.13, 0.22].into_iter().any(|reach: f32| {
            let on = [(reach, reach), (reach, -reach), (-reach, reach), (-reach, -reach)]
                .map(|(x, y)| near(x, y));
            let far = (1.4 * reach).max(4.0 * pixel);
            // At one distance alone, the edge of a ring could pass between the two sets of samples.
            let between = |(x, y): (f32, f32)| ink(x, y).max(ink(1.15 * x, 1.15 * y));
            let off = [(far, 0.0), (-far, 0.0), (0.0, far), (0.0, -far)].map(between);
            on.into_iter().fold(f32::MAX, f32::min)
                > 1.5 * FAINTEST + 2.0 * off.into_iter().fold(0.0, f32::max)
        })
}

/// The places of a mark that keeps clear of the middles of the sides, each from -1 to 1 across the mark.
fn lone_ink(patch: &Patch, ground: Colour) -> Option<Vec<[f32; 2]>> {
    let side = patch.side(0).min(patch.side(1));
    let places = (side as usize).min(MOST_PLACES);
    let share_of =
        |place: usize| MARGIN + (1.0 - 2.0 * MARGIN) * place as f32 / (places - 1) as f32;
    let contrast = |[x, y]: [usize; 2]| distance(patch.near(share_of(x), share_of(y)), ground);
    // Most squares are bare, and any mark crosses one of the two middle lines.
    let middle_lines = (0..places).flat_map(|at| [[at, places / 2], [places / 2, at]]);
    let boldest = (side >= LEAST_SIDE).then(|| middle_lines.map(contrast).fold(0.0, f32::max))?;
    if boldest < LEAST_CONTRAST {
        return None;
    }
    let all = (0..places * places).map(|at| [at % places, at / places]);
    let ink: Vec<[usize; 2]> = all.filter(|&at| contrast(at) > boldest / 3.0).collect();
    let bounds = |axis: usize| {
        let along = || ink.iter().map(|at| at[axis]);
        along().min().zip(along().max())
    };
    let bounds = [bounds(0)?, bounds(1)?];
    // A domino crosses the middle of a side. A rank's number in a corner does not.
    let is_mid_side =
        |x: usize, y: usize| [0, places - 1].contains(&x) && y.abs_diff(places / 2) < places / 4;
    let is_clear = !ink.iter().any(|&[x, y]| is_mid_side(x, y) || is_mid_side(y, x));
    let is_large =
        bounds.iter().any(|(least, most)| (most - least) as f32 > LEAST_EXTENT * places as f32);
    let across = |at: usize, (least, most): (usize, usize)| {
        (2 * at + 1 - 2 * least) as f32 / (most + 1 - least) as f32 - 1.0
    };
    let scaled = |&[x, y]: &[usize; 2]| [across(x, bounds[0]), across(y, bounds[1])];
    (is_clear && is_large).then(|| ink.iter().map(scaled).collect())
}

/// Whether `ink` follows both diagonals of its own box, and leaves a notch in each side.
fn is_letter_x(ink: &[[f32; 2]]) -> bool {
    /// How far a bold stroke or a serif strays from the diagonal.
    const STROKE: f32 = 0.6;
    const ARM: std::ops::Range<f32> = 0.2..0.65;
    let has_arm = |[x_sign, y_sign]: [f32; 2]| {
        ink.iter().any(|[x, y]| ARM.contains(&(x * x_sign)) && ARM.contains(&(y * y_sign)))
    };
    let is_in_notch = |[x, y]: &[f32; 2]| {
        x.abs() > ARM.end && y.abs() < ARM.start || y.abs() > ARM.end && x.abs() < ARM.start / 4.0
    };
    [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]].into_iter().all(has_arm)
        && !ink.iter().any(is_in_notch)
        && share(ink.iter().map(|[x, y]| (x.abs() - y.abs()).abs() < STROKE)) > 0.85
}

/// For each square of `span`, whether a long straight stroke slants across it.
pub(super) fn strokes(grid: &Grid, span: Span) -> Vec<bool> {
    /// In squares, along each axis.
    const LONG: f32 = 0.4;
    let mut is_struck = vec![false; span.size().area()];
    for edge in grid.grid_edges().filter(|edge| edge.is_straight()) {
        let ([from, to], [x, y]) = (edge.ends, edge.middle());
        let square = Square::new(y as usize, x as usize);
        if span.contains(square) && (0..2).all(|axis| (to[axis] - from[axis]).abs() > LONG) {
            is_struck[span.index(square)] = true;
        }
    }
    is_struck
}
