//! The colour of the floor at each place, so that shade and tinted paper are not taken for ink.
//!
//! All here is for dark ink. Light ink is read in the negative.

use std::array::from_fn;

use super::plane::{Bounds, Pixel, Plane};
use crate::picture::Raster;
use crate::picture::colour::{Colour, luma};
use crate::picture::statistics::{larger, quantile, smaller};
use crate::{Budget, Stopped};

/// The paper is measured in blocks, so many to the longer side: small enough to follow the edge
/// of a shadow.
const BLOCKS: usize = 56;
const LEAST_BLOCK: usize = 8;
/// A block that is darker than this share of the brightest paper is paper only if it has ink on it.
const DEEPEST_SHADE: f32 = 0.6;
/// A block has ink on it if its darkest pixel has less than this share of its paper's brightness.
const INKED: f32 = 0.6;
/// A bare block is in the same shadow as the paper beside it if it has this share of its brightness.
const SAME_SHADE: f32 = 0.85;
/// Added to both sides of a ratio of brightness, since grain is large in the dark.
const GRAIN: f32 = 16.0;

/// In brightness: a smaller change from pixel to pixel is grain, and a smaller edge is texture.
const LEAST_SLOPE: f32 = 3.0;
const LEAST_EDGE: f32 = 24.0;
const SAMPLED_LINES: usize = 100;

/// Whether the walls are darker or lighter than the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    Dark,
    Light,
}

pub fn bounds_of(raster: &Raster) -> Bounds {
    Bounds { from: [0, 0], to: raster.size.map(|side| side as i32) }
}

#[inline]
pub fn colour_at(raster: &Raster, [x, y]: Pixel) -> Colour {
    raster.pixels[y as usize * raster.size[0] + x as usize]
}

/// Some rows and columns from all over the picture.
pub fn some_lines(raster: &Raster) -> impl Iterator<Item = impl Iterator<Item = Pixel>> {
    let size = raster.size;
    (0..2).flat_map(move |axis| {
        (0..size[1 - axis] as i32).step_by(size[1 - axis] / SAMPLED_LINES + 1).map(move |across| {
            (0..size[axis] as i32)
                .map(move |at| if axis == 0 { [at, across] } else { [across, at] })
        })
    })
}

/// How wide dark stripes and light stripes usually are, if there are both. Strong ones count most.
pub async fn stripe_widths(raster: &Raster, budget: &Budget) -> Result<Option<[f32; 2]>, Stopped> {
    let (mut logs, mut weights) = ([0.0f64; 2], [0.0f64; 2]);
    for line in some_lines(raster) {
        let levels: Vec<f32> = line.map(|pixel| luma(colour_at(raster, pixel))).collect();
        let (mut rise, mut moment, mut last) = (0.0f32, 0.0, None::<(f32, f32)>);
        for (at, pair) in levels.windows(2).enumerate() {
            let slope = pair[1] - pair[0];
            if slope.abs() < LEAST_SLOPE || slope * rise < 0.0 {
                if rise.abs() >= LEAST_EDGE {
                    let place = moment / rise;
                    if let Some((from, before)) = last.filter(|it| it.1 * rise < 0.0) {
                        let weight = f64::from(before.abs().min(rise.abs())).powi(2);
                        logs[usize::from(rise < 0.0)] += weight * f64::from(place - from).ln();
                        weights[usize::from(rise < 0.0)] += weight;
                    }
                    last = Some((place, rise));
                }
                (rise, moment) = (0.0, 0.0);
            }
            if slope.abs() >= LEAST_SLOPE {
                (rise, moment) = (rise + slope, moment + slope * at as f32);
            }
        }
        budget.spend(levels.len() as u64).await?;
    }
    Ok((!weights.contains(&0.0)).then(|| from_fn(|at| (logs[at] / weights[at]).exp() as f32)))
}

pub struct Paper<'a> {
    raster: &'a Raster,
    shade: Shade,
    block: usize,
    /// The paper's colour at each pixel along the middle of each row of blocks.
    rows: Plane<[f32; 3]>,
    /// Where each row of pixels lies among those.
    between_rows: Vec<Between>,
}

/// The two blocks whose middles a pixel lies between, and how far it is towards the second.
type Between = (i32, i32, f32);

impl<'a> Paper<'a> {
    pub async fn of(raster: &'a Raster, shade: Shade, budget: &Budget) -> Result<Self, Stopped> {
        let block = (raster.size[0].max(raster.size[1]) / BLOCKS).max(LEAST_BLOCK);
        let bounds = Bounds { from: [0, 0], to: raster.size.map(|it| it.div_ceil(block) as i32) };
        let between = |axis: usize, pixel: i32| {
            let (last, at) =
                (bounds.to[axis] - 1, larger((pixel as f32 + 0.5) / block as f32 - 0.5, 0.0));
            let before = (at as i32).min(last);
            (before, (before + 1).min(last), at - before as f32)
        };
        let between_rows = (0..raster.size[1] as i32).map(|y| between(1, y)).collect();
        let mut paper =
            Self { raster, shade, block, rows: Plane::blank(Bounds::EMPTY), between_rows };
        let mut measured = Vec::new();
        for index in 0..bounds.area() {
            measured.push(paper.measure([index % bounds.side(0), index / bounds.side(0)]));
            budget.spend((block * block) as u64 / 2).await?;
        }
        let brightness = |colour: [f32; 3]| luma(colour.map(|it| it as u8));
        let brightest = quantile(measured.iter().map(|it| brightness(it.0)), 0.95);
        let values = measured.iter().map(|&(colour, darkest)| {
            let is_inked = darkest + GRAIN < INKED * (brightness(colour) + GRAIN);
            (is_inked || brightness(colour) >= DEEPEST_SHADE * brightest).then_some(colour)
        });
        let mut known = Plane { bounds, values: values.collect() };
        let measured = Plane { bounds, values: measured };
        // A deep shadow goes on from the blocks that have ink to the bare ones.
        let mut shaded = Vec::new();
        bounds.each(budget, |at| shaded.extend(known[at].map(|_| at))).await?;
        while let Some(at @ [x, y]) = shaded.pop() {
            let least = SAME_SHADE * brightness(measured[at].0);
            for next in [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]] {
                if bounds.holds(next)
                    && known[next].is_none()
                    && brightness(measured[next].0) >= least
                {
                    known[next] = Some(measured[next].0);
                    shaded.push(next);
                }
            }
        }
        // Solid ink takes the paper that is nearest.
        while known.values.contains(&None) {
            let spread = |at| known[at].or_else(|| fold_round(at, |it| known.get(it), f32::max));
            known = Plane::of(bounds, budget, spread).await?;
        }
        // A closing takes out dips of a block or two, such as thick walls, and keeps shadows.
        for pick in [f32::max, f32::min] {
            known =
                Plane::of(bounds, budget, |at| fold_round(at, |it| known.get(it), pick)).await?;
        }
        let blocks = Plane { bounds, values: known.values.into_iter().flatten().collect() };
        let rows = Bounds { from: [0, 0], to: [raster.size[0] as i32, bounds.to[1]] };
        paper.rows = Plane::of(rows, budget, |[x, row]| {
            let (left, right, across) = between(0, x);
            blend(blocks[[left, row]], blocks[[right, row]], across)
        })
        .await?;
        Ok(paper)
    }

    #[inline]
    fn colour(&self, pixel: Pixel) -> Colour {
        let [red, green, blue] = colour_at(self.raster, pixel);
        if self.shade == Shade::Dark { [red, green, blue] } else { [!red, !green, !blue] }
    }

    /// The mean of about the brightest quarter of a block, and the brightness of its darkest pixel.
    fn measure(&self, block: [usize; 2]) -> ([f32; 3], f32) {
        let [across, down] = [0, 1].map(|axis| {
            let from = block[axis] * self.block;
            (from as i32..(from + self.block).min(self.raster.size[axis]) as i32)
                .step_by(self.block / (2 * LEAST_BLOCK) + 1)
        });
        let pixels = down.flat_map(|y| across.clone().map(move |x| [x, y]));
        let mut colours: Vec<Colour> = pixels.map(|pixel| self.colour(pixel)).collect();
        let darkest = colours.iter().map(|&it| luma(it)).fold(f32::MAX, smaller);
        for _ in 0..2 {
            let mean = colours.iter().map(|&it| luma(it)).sum::<f32>() / colours.len() as f32;
            colours.retain(|&it| luma(it) > mean - 1.0);
        }
        let sum = |channel: usize| colours.iter().map(|it| f32::from(it[channel])).sum::<f32>();
        (from_fn(|channel| sum(channel) / colours.len() as f32), darkest)
    }

    /// The share of the paper's light that is missing at `pixel`, in each channel.
    #[inline]
    pub fn absorbed(&self, pixel @ [x, y]: Pixel) -> [f32; 3] {
        let (top, bottom, down) = self.between_rows[y as usize];
        let paper = blend(self.rows[[x, top]], self.rows[[x, bottom]], down);
        let colour = self.colour(pixel);
        let absorbed = |channel: usize| {
            larger(paper[channel] - f32::from(colour[channel]), 0.0) / (paper[channel] + GRAIN)
        };
        [absorbed(0), absorbed(1), absorbed(2)]
    }
}

#[inline]
fn blend(from: [f32; 3], to: [f32; 3], share: f32) -> [f32; 3] {
    let blend = |channel: usize| from[channel] + share * (to[channel] - from[channel]);
    [blend(0), blend(1), blend(2)]
}

/// Folds each channel over a block and its eight neighbours.
fn fold_round(
    [x, y]: Pixel,
    colour: impl Fn(Pixel) -> Option<[f32; 3]>,
    pick: fn(f32, f32) -> f32,
) -> Option<[f32; 3]> {
    let round = (0..9).filter_map(|at| colour([x + at % 3 - 1, y + at / 3 - 1]));
    round.reduce(|all, next| from_fn(|channel| pick(all[channel], next[channel])))
}
