//! How much each pixel looks like wall.
//!
//! The walls' ink is the colour that most lines have. A line of another colour, such as a route or
//! a mark, is paint, which lies on the floor.

use std::array::from_fn;

use super::fading::Fading;
use super::paper::{Paper, Shade, bounds_of, some_lines};
use super::pieces::Piece;
use super::plane::{Bounds, Pixel, Plane};
use crate::picture::Raster;
use crate::picture::statistics::{larger, median, share};
use crate::{Budget, Stopped};

/// Strengths of ink, where the middle of the usual wall has `FULL`. A hairline that falls between
/// two pixels gives each of them half, so the likeliest threshold is a little under that. The other
/// two bound the thresholds that a verdict must survive.
pub const FULL: u8 = 100;
pub const SURE: u8 = 54;
pub const LIKELY: u8 = 42;
pub const FAINT: u8 = 27;

/// As a share of the paper's light: what a line must absorb to be more than texture.
const LEAST_LINE: f32 = 0.14;
/// How far a channel may stray from the walls' colour at no cost, as it does in a JPEG.
const COLOUR_SLACK: f32 = 0.12;
/// The strength lost for each unit of straying. It takes dark green on black walls below `LIKELY`.
const COLOUR_COST: f32 = 2.0;
/// A pixel that strays further than this is paint.
const PAINT: f32 = 0.2;
/// A route is at most half as long as the walls, so with less of one colour the walls have several.
const LEAST_OF_ONE_COLOUR: f32 = 0.6;

/// Which colours count as wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Palette {
    Commonest,
    Any,
}

/// What a person has said of a pixel.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Answer {
    #[default]
    None,
    Wall,
    Gap,
}

pub struct Ink {
    pub strength: Plane<u8>,
    pub paint: Plane<bool>,
    /// It has no pixels until a person has said something.
    pub answers: Plane<Answer>,
    pub is_one_colour: bool,
}

impl Ink {
    /// Nothing, if the picture has no lines of that shade. Any `fading` is made good.
    pub async fn of(
        raster: &Raster,
        shade: Shade,
        palette: Palette,
        fading: Option<&Fading>,
        budget: &Budget,
    ) -> Result<Option<Self>, Stopped> {
        let paper = Paper::of(raster, shade, budget).await?;
        let lines = strong_lines(raster, &paper, budget).await?;
        if lines.is_empty() {
            return Ok(None);
        }
        let colour = from_fn(|at| median(lines.iter().map(|&line| line[at] / deepest(line))));
        let (pen, bounds) = (Pen::new(colour), bounds_of(raster));
        let is_own = |line: &&[f32; 3]| pen.split(**line).1 <= PAINT;
        let is_one_colour = palette == Palette::Commonest
            && share(lines.iter().map(|line| is_own(&line))) >= LEAST_OF_ONE_COLOUR;
        let full = if is_one_colour {
            median(lines.iter().filter(is_own).map(|&line| pen.split(line).0))
        } else {
            median(lines.iter().map(|&line| deepest(line)))
        };
        let mut paint = Plane::blank(bounds);
        let strength = Plane::of(bounds, budget, |pixel| {
            let gain = fading.map_or(1.0, |it| it.gain(pixel));
            let [red, green, blue] = paper.absorbed(pixel);
            let absorbed = [red * gain, green * gain, blue * gain];
            let (amount, stray) =
                if is_one_colour { pen.split(absorbed) } else { (deepest(absorbed), 0.0) };
            let amount = amount - COLOUR_COST * larger(stray - COLOUR_SLACK, 0.0);
            let strength = (amount / full * f32::from(FULL)) as u8;
            paint[pixel] = stray > PAINT && strength < LIKELY;
            strength
        })
        .await?;
        Ok(Some(Self { strength, paint, answers: Plane::blank(Bounds::EMPTY), is_one_colour }))
    }

    /// Takes a mark for paint, however dark it is.
    pub fn lift(&mut self, mark: &Piece) {
        self.strength.fill(mark.pixels(), 0);
        self.paint.fill(mark.pixels(), true);
    }

    #[inline]
    pub fn reaches(&self, pixel: Pixel, strength: u8) -> bool {
        self.strength.get(pixel) >= strength
    }

    /// What a person has said of any part of `piece`.
    pub fn answer_on(&self, piece: &Piece) -> Answer {
        let mut answers = piece.pixels().map(|pixel| self.answers.get(pixel));
        answers.find(|&answer| answer != Answer::None).unwrap_or_default()
    }
}

#[inline]
fn deepest([red, green, blue]: [f32; 3]) -> f32 {
    larger(larger(red, green), blue)
}

/// What the middle of a line absorbs, for each crossing of one. Ruled paper and texture are left
/// out: they are less than half as strong as the lines that hold most of the contrast.
async fn strong_lines(
    raster: &Raster,
    paper: &Paper<'_>,
    budget: &Budget,
) -> Result<Vec<[f32; 3]>, Stopped> {
    let mut lines = Vec::new();
    for pixels in some_lines(raster) {
        let mut middle = None::<[f32; 3]>;
        for absorbed in pixels.map(|pixel| paper.absorbed(pixel)) {
            if deepest(absorbed) < LEAST_LINE {
                lines.extend(middle.take());
            } else if middle.is_none_or(|it| absorbed.iter().sum::<f32>() > it.iter().sum()) {
                middle = Some(absorbed);
            }
        }
        budget.spend(raster.size[0].max(raster.size[1]) as u64).await?;
    }
    lines.sort_unstable_by(|&one, &other| deepest(one).total_cmp(&deepest(other)));
    let weight = |&line: &[f32; 3]| deepest(line).powi(3);
    let mut left = lines.iter().map(weight).sum::<f32>() / 2.0;
    let usual = lines.iter().find(|line| {
        left -= weight(line);
        left <= 0.0
    });
    let usual = usual.map_or(0.0, |&line| deepest(line));
    lines.retain(|&line| deepest(line) >= usual / 2.0);
    Ok(lines)
}

/// The walls' colour, as what it absorbs.
struct Pen {
    colour: [f32; 3],
    /// Least squares, weighted as brightness is, which a JPEG keeps better than hue.
    weights: [f32; 3],
}

impl Pen {
    fn new(colour: [f32; 3]) -> Self {
        let weights: [f32; 3] = from_fn(|at| [0.3, 0.59, 0.11][at] * colour[at]);
        let norm: f32 = (0..3).map(|at| weights[at] * colour[at]).sum();
        Self { colour, weights: weights.map(|it| it / norm.max(f32::EPSILON)) }
    }

    /// How much of this ink explains `absorbed` best, and how far a channel strays from that.
    #[inline]
    fn split(&self, [red, green, blue]: [f32; 3]) -> (f32, f32) {
        let amount = red * self.weights[0] + green * self.weights[1] + blue * self.weights[2];
        let stray = |channel: f32, at: usize| (channel - amount * self.colour[at]).abs();
        (amount, deepest([stray(red, 0), stray(green, 1), stray(blue, 2)]))
    }
}
