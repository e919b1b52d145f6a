//! Finds the filled discs in a picture, with no grid to go by.
//!
//! A disc differs from its surroundings in most directions from its middle, whatever its colour.
//! That is tested at each pixel of a pyramid of halved copies, in which fur and grass average out.
//! Each hit is then measured in a finer copy, and kept if its outline is a circle. The cost is
//! linear in the pixels.

use std::array::from_fn;
use std::f32::consts::TAU;

use super::colour::{self, Colour, median_colour};
use super::geometry::{Point, length, scaled};
use super::raster::Raster;
use super::statistics::{best, median, quantile_in, smaller};
use crate::{Budget, Stopped};

/// The radii that are sought in each copy, in its pixels. The next copy takes over from the last.
const RADII: [f32; 3] = [3.2, 4.0, 5.1];
/// Where the inside and the surroundings are sampled, in radii.
const INSIDE: f32 = 0.62;
const OUTSIDE: f32 = 1.4;
const DIRECTIONS: usize = 12;
/// Neighbours can touch a disc on four sides, and hide its outline there.
const HIDDEN: usize = 4;
const FAINTEST: f32 = 22.0;
/// How many of the hits in one copy are measured.
const MOST_MEASURED: usize = 700;

const RAYS: usize = 24;
/// Where the arc round a ray is sampled, in radians.
const ARC: [f32; 4] = [-0.12, -0.04, 0.04, 0.12];
/// How many rays must meet the outline within `ROUGHNESS` radii of the circle.
const LEAST_ON_CIRCLE: usize = 17;
const ROUGHNESS: f32 = 0.11;
/// How far an outline may bulge at four corners, in radii. A square's does by about 0.14.
const MOST_BULGE: f32 = 0.06;
/// The round end of a bar, such as a button, goes on along so many of so many neighbouring rays.
const BAR: (usize, usize) = (6, 8);

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Disc {
    pub centre: Point,
    pub radius: f32,
    /// How far it differs from the `ground` round it.
    pub contrast: f32,
    pub ground: Colour,
    /// Its own colour, near the rim.
    pub paint: Colour,
}

impl Disc {
    /// Whether the two could be pieces of one set.
    pub fn is_sized_like(&self, radius: f32) -> bool {
        (0.8..1.25).contains(&(self.radius / radius))
    }

    /// The colour at so many radii from its centre.
    fn colour(&self, raster: &Raster, way: Point, reach: f32) -> Colour {
        raster.nearest([0, 1].map(|axis| self.centre[axis] + way[axis] * reach * self.radius))
    }

    /// The same, as the mean of a short arc, in which single hairs and blades of grass cancel.
    fn smooth_colour(&self, raster: &Raster, [x, y]: Point, reach: f32) -> Colour {
        let mut sums = [0; 3];
        for aside in ARC {
            let colour = self.colour(raster, [x - aside * y, y + aside * x], reach);
            sums.iter_mut().zip(colour).for_each(|(sum, it)| *sum += usize::from(it));
        }
        sums.map(|sum| (sum / ARC.len()) as u8)
    }

    /// The disc as it lies after `map`.
    pub(super) fn mapped(&self, map: impl Fn(Point) -> Point) -> Self {
        let ([x, y], centre) = (self.centre, map(self.centre));
        let radii = [[x + self.radius, y], [x, y + self.radius]].map(|it| length(map(it), centre));
        Self { centre, radius: radii[0].midpoint(radii[1]), ..*self }
    }
}

/// The discs, in pixels of the picture that `raster` is a copy of.
pub(super) async fn find(raster: &Raster, budget: &Budget) -> Result<Vec<Disc>, Stopped> {
    let (mut discs, mut copies) = (Vec::<Disc>::new(), vec![raster.halved()]);
    while let Some(last) = copies.last().filter(|it| it.size[0].min(it.size[1]) >= 32) {
        copies.push(last.halved());
    }
    for (level, coarse) in copies.iter().enumerate() {
        let fine = level.checked_sub(2).map_or(raster, |finer| &copies[finer]);
        let times = (coarse.reduction / fine.reduction) as f32;
        for hit in hits(coarse, budget).await? {
            let Some(disc) = measured(fine, hit.mapped(|it| scaled(it, times))) else { continue };
            let disc = disc.mapped(|it| scaled(it, fine.reduction as f32));
            let is_known = |it: &Disc| {
                length(it.centre, disc.centre) < it.radius / 2.0 && disc.is_sized_like(it.radius)
            };
            if !discs.iter().any(is_known) {
                discs.push(disc);
            }
            budget.spend(1000).await?;
        }
    }
    Ok(discs)
}

fn direction(turn: usize, of: usize) -> Point {
    let (sin, cos) = (TAU * turn as f32 / of as f32).sin_cos();
    [cos, sin]
}

/// The places that look more like the middle of a disc than those next to them, boldest first.
async fn hits(raster: &Raster, budget: &Budget) -> Result<Vec<Disc>, Stopped> {
    let ([width, height], mut hits) = (raster.size, Vec::new());
    let middle = |index: usize| [index % width, index / width].map(|it| it as f32 + 0.5);
    for radius in RADII {
        // Successive directions are far apart, so that a straight edge fails early.
        let ways: [Point; DIRECTIONS] = from_fn(|turn| direction(5 * turn, DIRECTIONS));
        let at = |[x, y]: Point, way: Point, reach: f32| {
            raster.nearest([x + way[0] * reach * radius, y + way[1] * reach * radius])
        };
        let boldness = |centre: Point| {
            let (mut contrasts, mut hidden) = ([0.0; DIRECTIONS], 0);
            for (contrast, way) in contrasts.iter_mut().zip(ways) {
                *contrast = colour::contrast(at(centre, way, INSIDE), at(centre, way, OUTSIDE));
                hidden += usize::from(*contrast < FAINTEST);
                if hidden > HIDDEN {
                    return 0.0;
                }
            }
            contrasts.iter().sum::<f32>() / DIRECTIONS as f32
        };
        let mut map = Vec::with_capacity(width * height);
        for row in 0..height {
            map.extend((row * width..(row + 1) * width).map(|index| boldness(middle(index))));
            budget.spend(4 * width as u64).await?;
        }
        for (index, &contrast) in map.iter().enumerate().filter(|it| *it.1 > 0.0) {
            let is_peak = [1, width - 1, width, width + 1].into_iter().all(|step| {
                map.get(index.wrapping_sub(step)).is_none_or(|&it| it < contrast)
                    && map.get(index + step).is_none_or(|&it| it <= contrast)
            });
            if is_peak {
                let centre = middle(index);
                let ground = median_colour(&ways.map(|way| at(centre, way, OUTSIDE)));
                hits.push(Disc { centre, radius, contrast, ground, paint: raster.pixels[index] });
            }
        }
    }
    hits.sort_by(|a, b| b.contrast.total_cmp(&a.contrast));
    hits.truncate(MOST_MEASURED);
    Ok(hits)
}

/// Fits a circle to the outline near `disc`, if that is round and the disc is filled.
fn measured(raster: &Raster, mut disc: Disc) -> Option<Disc> {
    let ways: [Point; RAYS] = from_fn(|ray| direction(ray, RAYS));
    let mut misses = [None; RAYS];
    for _ in 0..3 {
        let reaches = ways.map(|way| outline_along(raster, &disc, way));
        if reaches.iter().flatten().count() < LEAST_ON_CIRCLE {
            return None;
        }
        disc.radius = median(reaches.into_iter().flatten());
        misses = reaches.map(|reach| Some((reach? / disc.radius - 1.0).clamp(-0.25, 0.25)));
        let shift = scaled(wave(&misses, 1), disc.radius);
        disc.centre = [disc.centre[0] + shift[0], disc.centre[1] + shift[1]];
        let around = [1.2, OUTSIDE].map(|reach| ways.map(|way| disc.colour(raster, way, reach)));
        disc.ground = median_colour(around.as_flattened());
    }
    let on_circle = misses.iter().flatten().filter(|miss| miss.abs() <= ROUGHNESS).count();
    let is_round = on_circle >= LEAST_ON_CIRCLE && length(wave(&misses, 4), [0.0; 2]) < MOST_BULGE;
    // A ring, or a square with a ball on it, has the colour of the ground somewhere inside.
    let contrast_at = |reach| {
        let mut contrasts =
            ways.map(|way| colour::contrast(disc.colour(raster, way, reach), disc.ground));
        quantile_in(&mut contrasts, 0.3)
    };
    let is_filled = contrast_at(INSIDE).min(contrast_at(0.8)) >= FAINTEST;
    let paint = median_colour(&ways.map(|way| disc.colour(raster, way, 0.75)));
    let disc = Disc { contrast: contrast_at(INSIDE), paint, ..disc };
    (is_round && is_filled && !is_end_of_bar(raster, &disc, &ways)).then_some(disc)
}

/// Whether the paint goes on past one side, more broadly than into a disc that touches this one.
fn is_end_of_bar(raster: &Raster, disc: &Disc, ways: &[Point; RAYS]) -> bool {
    let goes_on = ways.map(|way| {
        colour::contrast(disc.colour(raster, way, 1.2), disc.paint)
            < FAINTEST.min(disc.contrast / 2.0)
    });
    (0..RAYS).any(|first| (first..first + BAR.1).filter(|ray| goes_on[ray % RAYS]).count() >= BAR.0)
}

/// The part of the `misses` that rises and falls so many `times` in a turn (a Fourier coefficient).
/// Once is a shift of the centre, and four times are the corners of a square.
fn wave(misses: &[Option<f32>; RAYS], times: usize) -> Point {
    (0..RAYS).fold([0.0; 2], |[x, y], ray| {
        let part =
            scaled(direction(times * ray, RAYS), 2.0 * misses[ray].unwrap_or(0.0) / RAYS as f32);
        [x + part[0], y + part[1]]
    })
}

/// How far from the centre the disc gives way to the ground along a ray, if it does.
fn outline_along(raster: &Raster, disc: &Disc, way: Point) -> Option<f32> {
    /// The ray is sampled in twentieths of the radius, from half of it, and compared over three.
    const FINE: f32 = 20.0;
    const FIRST: usize = 10;
    const GAP: usize = 3;
    // An eye or a highlight must not count for more than the rest of the disc.
    let contrasts: [f32; 24] = from_fn(|at| {
        let colour = disc.smooth_colour(raster, way, (FIRST + at) as f32 / FINE);
        smaller(colour::contrast(colour, disc.ground), disc.contrast)
    });
    let fall = |&at: &usize| {
        (0..GAP).map(|by| contrasts[at - 1 - by] - contrasts[at + by]).sum::<f32>() / GAP as f32
    };
    let at = best(GAP..=contrasts.len() - GAP, fall).filter(|at| fall(at) >= FAINTEST / 2.0)?;
    Some(((FIRST + at) as f32 - 0.5) / FINE * disc.radius)
}
