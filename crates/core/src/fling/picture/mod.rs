//! Reads a Fling board from a picture.
//!
//! A ball differs from the ground at its square's corners in every direction from the middle. That
//! holds for any colour or texture, and not for an arrow or a letter. The board is the ruled or
//! chequered area, or else the block of round places.

mod faint;

use std::array::from_fn;
use std::f32::consts::TAU;

use super::Board;
use crate::picture::colour::{Colour, commonest, distance, median_colour};
use crate::picture::statistics::{best, median, quantile, quantile_in, share};
use crate::picture::{
    self, Candidate, FromPicture, Grid, Lines, Patch, Picture, PictureError, PictureReading,
    Placement, Questions, ReadGrid, Span,
};
use crate::{Budget, Direction, Message, Spot, Square, Stopped, message};

const NO_GRID: Message = message!("picture-cut-to-balls");
const STRAY_BALL: Message = message!("picture-stray-ball");
const NO_BALLS: Message = message!("picture-no-balls");

/// The least that a ball differs from the ground.
const FAINTEST: f32 = 20.0;
const RAYS: usize = 16;
/// Samples along each ray, from the middle of a square to its side.
const RINGS: usize = 24;

impl FromPicture for Board {
    async fn from_picture(
        picture: &Picture<'_>,
        placement: Option<&Placement>,
        budget: &Budget,
    ) -> Result<PictureReading<Self>, PictureError> {
        picture::read(picture, placement, budget).await
    }
}

impl Questions for Board {
    async fn questions(&self, unsure: &[Spot], budget: &Budget) -> Result<Vec<Spot>, Stopped> {
        picture::questions::by_trying(self, unsure, budget).await
    }
}

impl ReadGrid for Board {
    const LEAST_ON_GRID: f32 = 0.4;
    const MOST_OBLONG: f32 = 1.3;

    async fn read_grid(grid: &Grid<'_>, budget: &Budget) -> Result<Option<Candidate>, Stopped> {
        if grid.pitch() < 9.0 && !grid.is_given {
            return Ok(None);
        }
        let samples = grid.survey(Span::of(grid.size), 600, budget, Sample::measure).await?;
        let table = Table { grid, samples };
        if grid.is_given {
            return Ok(Some(table.candidate(grid.focus, 1.0)));
        }
        let (traced, mut lines) = (grid.ruled(0.45), faint::lines(grid, budget).await?);
        lines.add(&traced);
        // Any blot or two could pass for a very small board.
        let is_believable = |Candidate { span, .. }: &Candidate| {
            span.size().area() >= 12 || span.size().area() > 2 && traced.density(*span) > 0.9
        };
        let candidates = table.ruled(&lines).into_iter().chain(table.of_round_places());
        Ok(best(candidates.filter(is_believable), Candidate::merit))
    }
}

/// What is on one square.
#[derive(Clone, Copy, Default)]
struct Sample {
    ground: Colour,
    middle: Colour,
    /// How far the inside differs from the ground, in nearly every direction.
    fill: f32,
    /// How clear an outline runs round the middle at one distance, and that distance.
    rim: f32,
    radius: f32,
    /// The share of the inside that differs from the place across the middle from it.
    clutter: f32,
    /// Whether the ground shows in most corners.
    is_clear: bool,
    /// Clockwise from the top left.
    corners: [Colour; 4],
}

impl Sample {
    fn measure(patch: &Patch) -> Self {
        let (Some(outer), Some(inner)) = (patch.corners(0.08), patch.corners(0.12)) else {
            return Self::default();
        };
        let ground = median_colour([outer, inner].as_flattened());
        let rays: [[Colour; RINGS]; RAYS] = from_fn(|ray| {
            let (sin, cos) = (TAU * (ray as f32 + 0.5) / RAYS as f32).sin_cos();
            let radii = from_fn(|ring| ring as f32 / (2 * RINGS) as f32);
            radii.map(|radius: f32| {
                patch.at(0.5 + radius * cos, 0.5 + radius * sin).unwrap_or(ground)
            })
        });
        let all_round = |measure: &dyn Fn(&[Colour; RINGS]) -> f32| {
            quantile_in(&mut rays.each_ref().map(measure), 0.2)
        };
        let fill = all_round(&|ray| {
            quantile_in(&mut [5, 7, 9, 11, 13].map(|ring| distance(ray[ring], ground)), 0.7)
        });
        let rim_at = |&ring: &usize| {
            all_round(&|ray| {
                (ring - 2..ring + 3)
                    .map(|at| distance(ray[at], ray[(ring + 3).min(RINGS - 1)]))
                    .fold(0.0, f32::max)
            })
        };
        // A letter on a ball may have as clear an outline as the ball.
        let merit = |ring: &usize| rim_at(ring) * if *ring > RINGS / 2 { 1.5 } else { 1.0 };
        let ring = best((2..RINGS - 2).rev(), merit).unwrap_or(2);
        let middle = median_colour(&rays.map(|ray| ray[8]));
        let is_clear =
            outer.iter().filter(|&&corner| distance(corner, ground) < FAINTEST).count() >= 3;
        let clutter = share((0..RAYS / 2).flat_map(|ray| {
            let (one, other) = (&rays[ray], &rays[ray + RAYS / 2]);
            (3..19).step_by(3).map(|ring| distance(one[ring], other[ring]) > 2.0 * FAINTEST)
        }));
        // A ball that fills its square has its outline beyond the last ring.
        let brim = all_round(&|ray| distance(ray[RINGS - 4], ground));
        let (ring, rim) =
            if brim.min(fill) > rim_at(&ring) { (RINGS - 2, brim) } else { (ring, rim_at(&ring)) };
        Self {
            clutter,
            corners: inner,
            ground,
            middle,
            fill,
            is_clear,
            rim,
            radius: ring as f32 / (2 * RINGS) as f32,
        }
    }
}

struct Table<'a> {
    grid: &'a Grid<'a>,
    samples: Vec<Sample>,
}

impl Table<'_> {
    fn sample(&self, square: Square) -> &Sample {
        &self.samples[self.grid.size.index(square)]
    }

    fn is_plain_ball(&self, square: Square) -> bool {
        let sample = self.sample(square);
        sample.is_clear && sample.fill.min(sample.rim) >= 2.0 * FAINTEST && sample.radius > 0.25
    }

    fn ruled(&self, drawn: &Lines) -> Option<Candidate> {
        // A large ball hides the lines round it.
        let mut lines = Lines::round(self.grid.size, |square| self.is_plain_ball(square));
        lines.add(drawn);
        let span = lines.ruled_block(self.grid.focus).filter(|&it| drawn.density(it) > 0.6)?;
        let mut candidate = self.candidate(span, lines.density(span));
        let is_stray = |it| span.gap(Span::at(it)) == 0 && self.is_plain_ball(it);
        if Span::of(self.grid.size).squares().any(is_stray) {
            candidate.notes.push(STRAY_BALL);
            candidate.likeness *= 0.6;
        }
        (lines.density(span) > 0.75).then_some(candidate)
    }

    /// The board as a block of rings, dots and balls.
    fn of_round_places(&self) -> Option<Candidate> {
        let is_place = |square: Square| {
            let sample = self.sample(square);
            sample.is_clear && (sample.rim >= 8.0 || sample.fill >= FAINTEST)
        };
        let full = |span, side| share(Lines::along(span, side).map(is_place));
        let places = Lines::round(self.grid.size, is_place);
        let block = places
            .block(self.grid.focus, full)
            .filter(|it| it.size().area() >= 12 && share(it.squares().map(is_place)) > 0.9);
        if let Some(span) = block {
            return Some(self.candidate(span, 0.9));
        }
        let is_ball = |&square: &Square| self.is_plain_ball(square);
        let balls: Vec<Square> = Span::of(self.grid.size).squares().filter(is_ball).collect();
        let span = balls
            .iter()
            .map(|&ball| Span::at(ball))
            .reduce(Span::joined)
            .filter(|_| balls.len() >= 3)?;
        let mut candidate = self.candidate(span, 0.6);
        candidate.notes.push(NO_GRID);
        Some(candidate)
    }

    /// How much each square stands out from an empty one.
    fn boldness(&self, span: Span) -> Vec<f32> {
        let samples = || span.squares().map(|square| self.sample(square));
        let fills: Vec<f32> = samples().map(|sample| sample.fill).collect();
        if quantile(fills.iter().copied(), 0.15) >= FAINTEST {
            // Every place is drawn as a disc or a tile, so the commonest look is the empty one.
            let middles: Vec<Colour> = samples().map(|sample| sample.middle).collect();
            let empty = commonest(&middles, FAINTEST).unwrap_or_default();
            let apart: Vec<f32> = middles.iter().map(|&middle| distance(middle, empty)).collect();
            let has_bare = fills.iter().any(|&fill| fill < FAINTEST / 2.0);
            return if !has_bare && apart.iter().any(|&it| it > 2.0 * FAINTEST) {
                apart
            } else {
                fills
            };
        }
        // Balls may be mere outlines, unless the empty places have such outlines too.
        let outline = |sample: &Sample| if sample.radius > 0.22 { sample.rim } else { 0.0 };
        let usual = quantile(samples().map(outline), 0.15);
        let counts = |sample: &Sample| outline(sample) > 3.0 * usual + FAINTEST;
        samples()
            .map(
                |sample| {
                    if counts(sample) { sample.fill.max(outline(sample)) } else { sample.fill }
                },
            )
            .collect()
    }

    /// How many meetings of four squares lie under something, as they do if the grid is half a square out.
    fn covered_posts(&self, span: Span) -> i32 {
        let inner = Span { top: span.top + 1, left: span.left + 1, ..span };
        let is_covered = |&Square { row, col }: &Square| {
            let around = [(row, col), (row, col - 1), (row - 1, col - 1), (row - 1, col)];
            around.into_iter().enumerate().all(|(corner, (row, col))| {
                let sample = self.sample(Square::new(row, col));
                distance(sample.corners[corner], sample.ground) > 2.0 * FAINTEST
            })
        };
        inner.squares().filter(is_covered).count() as i32
    }

    fn candidate(&self, span: Span, evidence: f32) -> Candidate {
        let boldness = self.boldness(span);
        let grain = quantile(boldness.iter().copied().filter(|&it| it < 2.0 * FAINTEST), 0.5);
        let least = FAINTEST.max(2.5 * grain).min(2.0 * FAINTEST);
        let usual = median(boldness.iter().copied().filter(|&it| it >= least));
        let threshold = least.max(0.22 * usual);
        let cells: Vec<u8> = boldness.iter().map(|&it| u8::from(it >= threshold)).collect();
        let is_doubtful = |&at: &Square| {
            (0.75 * threshold..1.35 * threshold).contains(&boldness[span.size().index(at)])
        };
        let unsure = span.size().squares().filter(is_doubtful).map(Spot::from).collect();
        // The ground is one colour, or two in a chequer. Tiles of a maze are not.
        let is_even = span.squares().flat_map(|square| {
            let across = self
                .grid
                .size
                .neighbour(square, Direction::Right)
                .and_then(|it| self.grid.size.neighbour(it, Direction::Down));
            across
                .filter(|&it| span.contains(it))
                .map(|it| distance(self.sample(it).ground, self.sample(square).ground) > 50.0)
        });
        let has_balls = cells.contains(&1);
        let is_round = |square| self.sample(square).radius > 0.2 && self.sample(square).rim >= 8.0;
        let balls = || span.squares().zip(&cells).filter(|ball| *ball.1 == 1).map(|ball| ball.0);
        let roundness = share(balls().map(is_round));
        let pieces = span.squares().map(is_round).collect();
        let empty = span.squares().zip(&cells).filter(|place| *place.1 == 0);
        let clutter = median(empty.map(|(square, _)| self.sample(square).clutter));
        let likeness = evidence
            * (1.0 - 3.0 * clutter).max(0.0)
            * (1.0 - share(is_even)).powi(4)
            * (0.2 + 0.8 * roundness)
            * 0.7f32.powi(self.covered_posts(span));
        Candidate {
            span,
            cells,
            pieces,
            unsure,
            notes: if has_balls { Vec::new() } else { vec![NO_BALLS] },
            likeness,
        }
    }
}
