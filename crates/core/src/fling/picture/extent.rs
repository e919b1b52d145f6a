//! Which squares of a grid are the board.
//!
//! Whatever marks the squares (rules, a chequer, rings or dots) shows in the brightness from the
//! middle of one empty square to the middle of the next. The mean of those profiles is a drawing
//! of the empty board, in which texture cancels. The board is the rectangle whose rows and columns
//! match that drawing better than they match bare ground.

use std::array::from_fn;
use std::ops::Range;

use crate::picture::colour::luma;
use crate::picture::statistics::{best, median};
use crate::picture::{Grid, Patch, Span};
use crate::{Budget, Direction, Size, Square, Stopped};

const BINS: usize = 24;
/// How many lines of samples make a profile.
const BAND: usize = 20;
/// A sharp profile keeps what stands out from so many bins on either side.
const SHARP: usize = 3;
/// The fewest profiles that a drawing is made from, where the grid has as many.
const FEWEST: usize = 16;
/// Squares are marked if the profiles agree by this many standard errors, on average over the two
/// axes. Grain that runs one way hides the marks across it, so one axis may have only half.
const SIGNIFICANT: f32 = 4.0;
/// The faintest marks, as the root mean square of their share of the brightness.
const FAINTEST: f32 = 0.002;

type Profile = [f32; BINS];

/// The rectangle of marked squares round `start`, if squares are marked at all.
pub(super) async fn marked(
    grid: &Grid<'_>,
    start: Span,
    has_ball: impl Fn(Square) -> bool,
    is_on_ground: impl Fn(Square) -> bool,
    budget: &Budget,
) -> Result<Option<Span>, Stopped> {
    let within = start.grown(super::Board::MAX_SIDE, grid.size);
    let measure = |patch: &Patch| [0, 1].map(|axis| profile(patch, axis));
    let mut profiles = grid.survey(within, 1000, budget, measure).await?;
    for square in within.squares().filter(|&it| has_ball(it) || !is_on_ground(it)) {
        profiles[within.index(square)] = [None; 2];
        for (axis, way) in [Direction::Right, Direction::Down].into_iter().enumerate() {
            if let Some(next) = grid.size.neighbour(square, way).filter(|&it| within.contains(it)) {
                profiles[within.index(next)][axis] = None;
            }
        }
    }
    let sharp = profiles.iter().map(|both| both.map(|it| it.as_ref().map(sharpened))).collect();
    let ground_worth = |square| match is_on_ground(square) {
        // A ball hides the two joins beside it, which are worth a half each.
        true => f32::from(has_ball(square)),
        false => -0.5,
    };
    // A chequer shows best in the plain profiles, and rules on blotchy ground in the sharp ones.
    let extents = [profiles, sharp].into_iter().filter_map(|profiles| {
        evident(&Joins { within, profiles }, start, grid.size, &ground_worth)
    });
    // Of the two, one that leaves out a ball is the worse.
    let merit = |&(span, evidence): &(Span, f32)| {
        span.squares().filter(|&it| has_ball(it)).count() as f32 - 1.0 / evidence
    };
    Ok(best(extents, merit).map(|(span, _)| span))
}

/// The rectangle round `start` whose `joins` agree, and by how many standard errors, if enough.
fn evident(
    joins: &Joins,
    start: Span,
    size: Size,
    ground_worth: &impl Fn(Square) -> f32,
) -> Option<(Span, f32)> {
    let is_enough = |&span: &Span| (0..2).all(|axis| joins.of(span, axis).count() >= FEWEST);
    let mut span = (0..4).map(|by| start.grown(by, size)).find(is_enough).unwrap_or(start);
    // Each round makes a better drawing from the rectangle that the last one found.
    for axis in [0, 1, 0, 1, 0, 1] {
        let Some(drawing) = Drawing::of(joins, span, axis) else { continue };
        let strip = |at: usize| span.with_range(1 - axis, at..at + 1);
        let worth = |at: usize| {
            let matches = joins.of(strip(at), axis).map(|join| drawing.matches(join) - 0.5);
            // A ball at either end hides only one join.
            let ends = [strip(at).squares().next(), strip(at).squares().last()];
            let at_ends = ends.into_iter().flatten().map(|it| ground_worth(it).max(0.0) / -2.0);
            // A strip with nothing to go by is off the picture.
            matches.chain(strip(at).squares().map(ground_worth)).chain(at_ends).sum::<f32>() - 0.1
        };
        span = span.with_range(1 - axis, best_run(joins.within.range(1 - axis), worth)?);
    }
    let [across, down] =
        [0, 1].map(|axis| Drawing::of(joins, span, axis).map_or(0.0, |it| it.evidence));
    let evidence = across.midpoint(down);
    (evidence > SIGNIFICANT && across.min(down) > SIGNIFICANT / 2.0).then_some((span, evidence))
}

/// A profile without its slow changes.
fn sharpened(profile: &Profile) -> Profile {
    from_fn(|bin| {
        let near = &profile[bin.saturating_sub(SHARP)..BINS.min(bin + SHARP + 1)];
        profile[bin] - near.iter().sum::<f32>() / near.len() as f32
    })
}

/// The brightness from the middle of the square before, along `axis`, to the middle of this one.
/// It is relative to its mean and its slope, which belong to the light.
fn profile(patch: &Patch, axis: usize) -> Option<Profile> {
    let fineness = (patch.side(axis) / BINS as f32).ceil().clamp(1.0, 6.0) as usize;
    let mut sums = [0.0; BINS];
    for step in 0..BINS * fineness {
        let across = (step as f32 + 0.5) / (BINS * fineness) as f32 - 0.5;
        for along in (0..BAND).map(|line| 0.15 + 0.7 * (line as f32 + 0.5) / BAND as f32) {
            let colour = if axis == 0 { patch.at(across, along) } else { patch.at(along, across) };
            sums[step / fineness] += luma(colour?) / (BAND * fineness) as f32;
        }
    }
    let ramp: Profile = from_fn(|bin| bin as f32 - (BINS - 1) as f32 / 2.0);
    let (mean, slope) =
        (sums.iter().sum::<f32>() / BINS as f32, dot(&sums, &ramp) / dot(&ramp, &ramp));
    let level = |bin: usize| (sums[bin] - mean - slope * ramp[bin]) / (mean + 30.0);
    // A little blur forgives a line that is a little out of place.
    Some(from_fn(|bin| {
        level(bin) / 2.0 + (level(bin.max(1) - 1) + level((bin + 1).min(BINS - 1))) / 4.0
    }))
}

fn dot(one: &Profile, other: &Profile) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>() / BINS as f32
}

/// The profiles between empty squares, each kept with the second of its two.
struct Joins {
    within: Span,
    profiles: Vec<[Option<Profile>; 2]>,
}

impl Joins {
    /// Those along `axis` that have both of their squares in `span`.
    fn of(&self, span: Span, axis: usize) -> impl Iterator<Item = (Square, &Profile)> {
        let Range { start, end } = span.range(axis);
        span.with_range(axis, start + 1..end)
            .squares()
            .filter_map(move |at| Some((at, self.profiles[self.within.index(at)][axis].as_ref()?)))
    }
}

/// What the joins of a span look like, for each colour of a chequer.
struct Drawing {
    axis: usize,
    all: [Sum; 2],
    /// The part of that which each line of the grid gave.
    by_line: Vec<[Sum; 2]>,
    /// Scenery can be far bolder than the marks, so a profile is scaled down to this at most.
    boldest: f32,
    /// How well a join of the span agrees with the others, on average.
    usual: f32,
    /// That, in standard errors.
    evidence: f32,
}

#[derive(Clone, Copy, Default)]
struct Sum {
    profile: Profile,
    count: f32,
}

impl Drawing {
    fn of(joins: &Joins, span: Span, axis: usize) -> Option<Self> {
        let all = || joins.of(span, axis);
        let mut drawing = Self {
            axis,
            all: Default::default(),
            by_line: vec![Default::default(); span.range(axis).end],
            boldest: 1.2 * median(all().map(|(_, it)| dot(it, it).sqrt())),
            usual: 1.0,
            evidence: 0.0,
        };
        for (at, profile) in all() {
            let ((line, colour), profile) = (drawing.line_and_colour(at), drawing.tamed(profile));
            for sum in [&mut drawing.all[colour], &mut drawing.by_line[line][colour]] {
                sum.count += 1.0;
                sum.profile.iter_mut().zip(profile).for_each(|(sum, it)| *sum += it);
            }
        }
        let agreements: Vec<f32> = all().map(|join| drawing.matches(join)).collect();
        let count = agreements.len() as f32;
        let usual = agreements.iter().sum::<f32>() / count;
        let error = agreements.iter().map(|it| (it - usual).powi(2)).sum::<f32>().sqrt() / count;
        (usual > FAINTEST * FAINTEST).then_some(Self { usual, evidence: usual / error, ..drawing })
    }

    fn line_and_colour(&self, Square { row, col }: Square) -> (usize, usize) {
        ([col, row][self.axis], (row + col) % 2)
    }

    fn tamed(&self, profile: &Profile) -> Profile {
        let scale = (self.boldest / dot(profile, profile).sqrt().max(f32::EPSILON)).min(1.0);
        profile.map(|it| it * scale)
    }

    /// About 1 for a join that is marked as those of the drawing are, and about 0 for one that is
    /// not. It is compared only with other lines, since a rule agrees with itself on any grid.
    fn matches(&self, (at, profile): (Square, &Profile)) -> f32 {
        let ((line, colour), profile) = (self.line_and_colour(at), self.tamed(profile));
        let (all, own) = (&self.all[colour], &self.by_line[line][colour]);
        (dot(&profile, &all.profile) - dot(&profile, &own.profile))
            / (all.count - own.count).max(1.0)
            / self.usual
    }
}

/// The run of places with the greatest total worth, if any is worth something (Kadane's algorithm).
fn best_run(places: Range<usize>, worth: impl Fn(usize) -> f32) -> Option<Range<usize>> {
    let (mut best, mut most, mut start, mut total) = (None, 0.0, places.start, 0.0);
    for at in places {
        total += worth(at);
        if total <= 0.0 {
            (start, total) = (at + 1, 0.0);
        } else if total > most {
            (best, most) = (Some(start..at + 1), total);
        }
    }
    best
}
