//! Recognises the letters and arrows that mark the ends of a maze.
//!
//! A letter is stretched to a square and compared with the skeletons of capitals, each way round
//! (chamfer matching). Its look-alikes are compared too, so that a C is not the nearest thing to a
//! G. An arrow is a symmetrical piece with a thin tail, which is widest shortly before a point.

use super::tracing::pieces::Piece;
use super::tracing::plane::{Point, apart, centre_of, from_segment};
use crate::picture::statistics::best;

/// In pixels: anything smaller has no shape.
const SMALLEST: f32 = 6.0;
/// How many of a piece's pixels are compared.
const SAMPLES: usize = 160;
/// The narrowest and the widest that a capital is, against its height.
const CAPITAL: [f32; 2] = [0.4, 1.2];
/// As a share of a letter's height: how far it and its skeleton may lie apart, both ways together.
const MOST_MISFIT: f32 = 0.11;

/// An arrow is measured in so many slices from tail to point.
const SLICES: usize = 8;
/// Against its head, the widest that its tail and its point are.
const SLIM: f32 = 0.62;
/// Against its head, how far the middle of a slice may be from the axis.
const MOST_LOPSIDED: f32 = 0.18;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Symbol {
    Letter(char),
    /// With the way that it points.
    Arrow(Point),
}

/// One line through each character, as the tenths across and down of its bends.
const SKELETONS: [(char, &str); 16] = [
    ('S', "91 70 30 11 03 24 76 a7 99 7a 3a 09"),
    ('G', "91 70 40 12 05 18 4a 7a a9 a5 65"),
    ('E', "a0 00 05 95 05 0a aa"),
    ('F', "a0 00 05 95 05 0a"),
    ('C', "a1 70 40 12 05 18 4a 7a a9"),
    ('O', "50 21 05 29 5a 89 a5 81 50"),
    ('B', "05 75 93 91 70 00 0a 7a a8 a7 75"),
    ('P', "0a 00 70 a2 a4 76 06"),
    ('R', "0a 00 70 91 94 65 05 65 aa"),
    ('2', "01 30 70 92 94 0a aa"),
    ('3', "01 30 70 92 75 45 75 a7 99 6a 3a 09"),
    ('5', "90 10 14 64 a6 a8 6a 3a 09"),
    ('6', "90 50 12 05 18 4a 7a a8 a6 74 44 06"),
    ('8', "55 13 11 50 91 93 55 07 09 5a a9 a7 55"),
    ('9', "1a 5a 98 a5 92 60 30 02 04 36 66 a4"),
    ('Z', "00 a0 0a aa"),
];

impl Symbol {
    pub fn of(piece: &Piece) -> Option<Self> {
        if piece.extent() < SMALLEST {
            return None;
        }
        arrow(piece).map(Self::Arrow).or_else(|| letter(piece).map(Self::Letter))
    }
}

fn letter(piece: &Piece) -> Option<char> {
    let [width, height] = [0, 1].map(|axis| piece.bounds.side(axis) as f32);
    let pen = piece.thickness();
    if !(CAPITAL[0]..=CAPITAL[1]).contains(&(width / height)) || pen > width / 2.0 {
        return None;
    }
    let step = piece.area as usize / SAMPLES + 1;
    let ink: Vec<Point> = piece.pixels().step_by(step).map(centre_of).collect();
    let place = |bend: &str| {
        let tenths =
            |axis: usize| u8::from_str_radix(&bend[axis..=axis], 11).map_or(0.0, f32::from);
        let length = |axis: usize| [width, height][axis] - pen;
        [0, 1].map(|it| piece.bounds.from[it] as f32 + pen / 2.0 + tenths(it) / 10.0 * length(it))
    };
    let misfit = |skeleton: &str| {
        let bends: Vec<Point> = skeleton.split(' ').map(place).collect();
        let lines = || bends.windows(2).map(|ends| [ends[0], ends[1]]);
        let to_skeleton = |&point| least(lines().map(|it| from_segment(point, it))) - pen / 2.0;
        let to_ink = |point| least(ink.iter().map(|&it| apart(it, point))) - 0.5;
        let along = lines().flat_map(|[from, to]| {
            let stops = (8.0 * apart(from, to) / height).ceil() as usize;
            let shares = (0..=stops).map(move |stop| stop as f32 / stops.max(1) as f32);
            shares.map(move |share| [0, 1].map(|it| from[it] + share * (to[it] - from[it])))
        });
        (root_mean_square(ink.iter().map(to_skeleton)) + root_mean_square(along.map(to_ink)))
            / height
    };
    let misfits = SKELETONS.map(|(letter, skeleton)| (letter, misfit(skeleton)));
    best(misfits, |it| -it.1).filter(|it| it.1 <= MOST_MISFIT).map(|it| it.0)
}

fn least(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(f32::MAX, f32::min)
}

/// Of the values' positive parts.
fn root_mean_square(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, n), it| (sum + it.max(0.0).powi(2), n + 1.0));
    (sum / count).sqrt()
}

/// The way that `piece` points, if it is an arrow.
fn arrow(piece: &Piece) -> Option<Point> {
    let centre = [0, 1].map(|axis| piece.mean(|it| it[axis] as f32));
    let offset = |pixel: [i32; 2]| [pixel[0] as f32 - centre[0], pixel[1] as f32 - centre[1]];
    let moment = |one: usize, other: usize| piece.mean(|it| offset(it)[one] * offset(it)[other]);
    let (sin, cos) = ((2.0 * moment(0, 1)).atan2(moment(0, 0) - moment(1, 1)) / 2.0).sin_cos();
    // A stubby arrow may be wider than it is long.
    [[cos, sin], [-cos, -sin], [-sin, cos], [sin, -cos]].into_iter().find(|&[x, y]| {
        let turned =
            piece.pixels().map(offset).map(|it| [it[0] * x + it[1] * y, it[1] * x - it[0] * y]);
        let tail = least(turned.clone().map(|it| it[0]));
        let length = -least(turned.clone().map(|it| -it[0])) - tail + 0.01;
        let mut slices = [[f32::MAX, f32::MIN]; SLICES];
        for [along, across] in turned {
            let slice = &mut slices[((along - tail) / length * SLICES as f32) as usize % SLICES];
            *slice = [slice[0].min(across - 0.5), slice[1].max(across + 0.5)];
        }
        let widths = slices.map(|[left, right]| (right - left).max(0.0));
        let widest = (0..SLICES).fold(0, |at, it| if widths[it] > widths[at] { it } else { at });
        let head = widths[widest];
        // A long arrow has all of its head in the last slices.
        let is_pointed = widths[SLICES - 1] <= if length > 3.0 * head { 0.9 } else { SLIM } * head;
        (3..SLICES - 1).contains(&widest)
            && length >= 0.9 * head
            && is_pointed
            && widths[widest..].windows(2).all(|pair| pair[1] <= pair[0] + 0.5)
            && widths[..2].iter().all(|&width| width <= SLIM * head)
            && (widths[0] - widths[1]).abs() <= MOST_LOPSIDED * head
            && widths[widest] - widths[widest - 2] >= 2.0 * MOST_LOPSIDED * head
            && slices.iter().all(|[left, right]| (left + right).abs() / 2.0 <= MOST_LOPSIDED * head)
    })
}
