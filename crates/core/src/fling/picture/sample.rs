//! Measures what is on one square of a Fling board.
//!
//! A ball differs from the ground at its square's corners in every direction from the middle. That
//! holds for any colour or texture, and not for an arrow or a letter.

use std::array::from_fn;
use std::f32::consts::TAU;

use crate::picture::Patch;
use crate::picture::colour::{Colour, contrast, distance, median_colour};
use crate::picture::statistics::{best, quantile_in, share};

/// The least that a ball differs from the ground.
pub(super) const FAINTEST: f32 = 20.0;
const RAYS: usize = 16;
/// Samples along each ray, from the middle of a square to its side.
const RINGS: usize = 24;
/// The rings that lie inside even a small ball.
const INSIDE: [usize; 5] = [5, 7, 9, 11, 13];
/// How many rings wide an outline may be, either way from its middle.
const BLUR: usize = 2;
/// The share of the rays on which a ball may look like the ground, as at a highlight.
const EXCUSED: f32 = 0.2;
/// The rays near a diagonal are 1.18 times as long in a square as those near an axis.
const CORNERS: f32 = 1.07;
/// A corner is sampled this far either way, in squares, to see past texture.
const GRAIN: f32 = 0.025;
/// The least radius of a ball, in squares.
pub(super) const SMALLEST: f32 = 0.22;

#[derive(Clone, Copy, Default)]
pub(super) struct Sample {
    pub ground: Colour,
    pub middle: Colour,
    /// How far the inside differs from the ground, in nearly every direction.
    pub fill: f32,
    /// How clear an outline of a ball's size runs round the middle.
    pub outline: f32,
    /// The share of the inside that differs from the place across the middle from it.
    pub clutter: f32,
    /// Whether what fills it reaches farther along the diagonals, as a square does.
    pub has_corners: bool,
    /// How far the colour changes across the middle, all the way from side to side, along each axis.
    pub split: [f32; 2],
    /// Whether the ground shows in most corners.
    is_clear: bool,
}

impl Sample {
    pub fn measure(patch: &Patch) -> Self {
        if patch.at(0.5, 0.5).is_none() {
            return Self::default();
        }
        let corners = [0.08, 0.12].map(|near| {
            let far = 1.0 - near;
            [(near, near), (far, near), (far, far), (near, far)].map(|(x, y)| {
                median_colour(
                    &[(0.0, 0.0), (GRAIN, 0.0), (-GRAIN, 0.0), (0.0, GRAIN), (0.0, -GRAIN)]
                        .map(|(right, down)| patch.near(x + right, y + down)),
                )
            })
        });
        let ground = median_colour(corners.as_flattened());
        let radius = |ring: usize| ring as f32 / (2 * RINGS) as f32;
        let rays: [[Colour; RINGS]; RAYS] = from_fn(|ray| {
            let (sin, cos) = (TAU * (ray as f32 + 0.5) / RAYS as f32).sin_cos();
            from_fn(|ring| patch.near(0.5 + radius(ring) * cos, 0.5 + radius(ring) * sin))
        });
        let all_round = |measure: &dyn Fn(&[Colour; RINGS]) -> f32| {
            quantile_in(&mut rays.each_ref().map(measure), EXCUSED)
        };
        let fill =
            all_round(&|ray| quantile_in(&mut INSIDE.map(|ring| contrast(ray[ring], ground)), 0.7));
        let outline_at = |ring: usize| {
            all_round(&|ray| {
                let beyond = ray[(ring + BLUR + 1).min(RINGS - 1)];
                ray[ring - BLUR..=ring + BLUR]
                    .iter()
                    .map(|&it| contrast(it, beyond))
                    .fold(0.0, f32::max)
            })
        };
        let rings = (0..RINGS - BLUR).filter(|&ring| radius(ring) > SMALLEST);
        // A ball that fills its square has its outline beyond the last ring.
        let brim = all_round(&|ray| contrast(ray[RINGS - 2 * BLUR], ground)).min(fill);
        let outline = best(rings.map(outline_at).chain([brim]), |&it| it).unwrap_or(0.0);
        let is_clear =
            corners[0].iter().filter(|&&it| distance(it, ground) < 1.5 * FAINTEST).count() >= 3;
        let clutter = share((0..RAYS / 2).flat_map(|ray| {
            let across = rays[ray].iter().zip(&rays[ray + RAYS / 2]).take(RINGS - 2 * BLUR);
            across.map(|(&one, &other)| distance(one, other) > 2.0 * FAINTEST)
        }));
        let reach = |is_diagonal: bool| {
            let own = (0..RAYS).filter(|ray| matches!(ray % 4, 1 | 2) == is_diagonal);
            share(
                own.flat_map(|ray| &rays[ray][..RINGS - BLUR])
                    .map(|&it| contrast(it, ground) > fill / 2.0),
            )
        };
        let has_corners = fill >= FAINTEST && reach(true) > CORNERS * reach(false);
        let split = [0, 1].map(|axis| {
            let change = |along: f32| {
                let at = |across| {
                    if axis == 0 { patch.near(across, along) } else { patch.near(along, across) }
                };
                let places = (0..=RINGS).map(|step| at(0.4 + 0.2 * step as f32 / RINGS as f32));
                places.map(|it| distance(it, at(0.4))).fold(0.0, f32::max)
            };
            [0.15, 0.3, 0.7, 0.85].map(change).into_iter().fold(f32::MAX, f32::min)
        });
        Self {
            split,
            clutter,
            has_corners,
            ground,
            middle: median_colour(&rays.map(|ray| ray[INSIDE[2]])),
            fill,
            outline,
            is_clear,
        }
    }

    /// Whether something round stands boldly on the square, filled or not.
    pub fn is_round(&self) -> bool {
        self.is_clear && self.outline >= 2.0 * FAINTEST
    }
}
