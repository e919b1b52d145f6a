//! Tells a region that is drawn on squared paper from the paper.
//!
//! Lines that go on past the squares that were read show that those are only a sheet, or only part
//! of the board. On a sheet, the board is what is outlined in a heavier line, or else what is
//! painted. Where neither is plain, the reading is marked as unsure.

use crate::picture::colour::{Colour, commonest, distance, median_colour};
use crate::picture::statistics::{median, quantile, share};
use crate::picture::{Candidate, Grid, Lines, Span, parts};
use crate::{Direction, Message, Spot, Square, message};

const DRAWN_ON_PAPER: Message = message!("picture-drawn-on-paper");

/// The paper round a region has at least so many sides between its squares, and this share ruled.
const LEAST_PAPER: usize = 6;
const RULED: f32 = 0.85;
/// A line is heavy if it has this many times the ink of a fine one.
const HEAVY: f32 = 2.0;
/// The least ink of a fine line, in levels of colour times pixels.
const LEAST_INK: f32 = 12.0;
/// The least difference between paint and paper.
const FAINTEST_PAINT: f32 = 25.0;
/// A smaller patch of paint is a mark, and not a region.
const LEAST_PAINTED: usize = 6;
/// Paint with no channel brighter than this is black, which blocks a square.
const BLACK: u8 = 80;

/// The `candidate`, or the region that is drawn on it.
pub(super) fn checked(grid: &Grid, rules: &Lines, mut candidate: Candidate) -> Candidate {
    let span = candidate.span;
    let open_sides = Direction::ALL.into_iter().filter(|&side| grid.runs_on(span, side)).count();

    candidate.is_span_sure &= open_sides == 0;
    let colours: Vec<Colour> = span.squares().map(|square| colour_of(grid, square)).collect();
    let outlined = outlined(grid, rules, span);
    // A heavy line inside a grid that fills the picture is reason enough.
    let cut_off =
        Direction::ALL.into_iter().filter(|&side| grid.ends_within(span, side, 0.5)).count();
    let is_sheet = open_sides >= 2 || outlined.is_some() && cut_off == 4;
    let Some((region, is_plain)) =
        outlined.or_else(|| painted(grid, span, &colours, is_sheet).filter(|_| !grid.is_given))
    else {
        return candidate;
    };
    // Squared paper is ruled all over. Dominoes on a board also enclose and paint squares.
    let is_outside = |square: Square| span.contains(square) && !region[span.index(square)];
    let between = Lines::sides_of(span).filter(|&(at, side)| {
        is_outside(at) && grid.size.neighbour(at, side).is_some_and(is_outside)
    });
    let are_ruled: Vec<bool> = between.map(|(at, side)| rules.borders(at, side)).collect();
    // The region may leave little paper in the span, if there is more beyond it.
    let is_enough = are_ruled.len() >= LEAST_PAPER || open_sides >= 2 || grid.is_given;
    if !is_enough || share(are_ruled) < RULED {
        return candidate;
    }
    let Some(bounds) = Span::round(span.squares().filter(|&it| region[span.index(it)])) else {
        return candidate;
    };
    if !is_sheet && !grid.is_given {
        // On a board with an end, what is drawn may as well be a hole or a remark.
        let agrees =
            region.iter().zip(&candidate.cells).all(|(&is_in, &cell)| is_in == (cell == 1));
        candidate.is_span_sure &= agrees || !is_plain;
        return candidate;
    }
    let bounds = if grid.is_given { span } else { bounds };
    let is_there = |square| region[span.index(square)];
    let usual = commonest(
        &Vec::from_iter(
            span.squares().filter(|&it| is_there(it)).map(|it| colours[span.index(it)]),
        ),
        FAINTEST_PAINT,
    );
    let is_odd = |&at: &Square| {
        let (index, is_there) = (span.index(bounds.outer(at)), is_there(bounds.outer(at)));
        let is_black = |colour: Colour| colour.iter().all(|&it| it < BLACK);
        is_there
            && (candidate.pieces[index] || is_black(colours[index]) && !usual.is_some_and(is_black))
    };
    Candidate {
        span: bounds,
        cells: bounds.squares().map(|square| u8::from(is_there(square))).collect(),
        pieces: Vec::new(),
        unsure: bounds.size().squares().filter(is_odd).map(Spot::from).collect(),
        notes: vec![DRAWN_ON_PAPER],
        likeness: 1.0,
        is_span_sure: is_plain,
    }
}

fn colour_of(grid: &Grid, square: Square) -> Colour {
    let patch = grid.patch(square);
    median_colour(
        &[(0.5, 0.5), (0.35, 0.5), (0.65, 0.5), (0.5, 0.35), (0.5, 0.65)]
            .map(|(x, y)| patch.near(x, y)),
    )
}

/// How much ink lies on one side of a square, that is in neither of the squares beside it.
fn ink(grid: &Grid, square: Square, side: Direction) -> f32 {
    let (post, axis) = Lines::side(square, side);
    let patch = grid.patch(post);
    let reach = (patch.side(axis) / 4.0) as i32;
    median([0.3, 0.5, 0.7].map(|along| {
        let at = |pixels: i32| {
            let across = pixels as f32 / patch.side(axis);
            if axis == 0 { patch.near(across, along) } else { patch.near(along, across) }
        };
        let (before, after) = (at(-reach), at(reach));
        (-reach..=reach)
            .map(|it| distance(at(it), before).min(distance(at(it), after)))
            .map(|it| (it - 6.0).max(0.0))
            .sum()
    }))
}

/// The squares that heavy lines enclose, if there is ruled paper outside those, and whether they
/// are plainly one region: the lines only go round it, or also show a tiling of it.
fn outlined(grid: &Grid, rules: &Lines, span: Span) -> Option<(Vec<bool>, bool)> {
    let (size, ruled) =
        (span.size(), || Lines::sides_of(span).filter(|&(at, side)| rules.borders(at, side)));
    let fine = quantile(ruled().map(|(at, side)| ink(grid, at, side)), 0.25);
    if fine < LEAST_INK {
        return None;
    }
    let heavy = Lines::of(grid.size, span, |at, side| ink(grid, at, side) > HEAVY * fine);
    let is_way_out = |at: Square, side| {
        size.neighbour(at, side).is_none() && !heavy.borders(span.outer(at), side)
    };
    let mut rooms = parts(size, |at, side, _| !heavy.borders(span.outer(at), side));
    rooms.retain(|room| {
        !room.iter().any(|&at| Direction::ALL.into_iter().any(|side| is_way_out(at, side)))
    });
    let mut region = vec![false; size.area()];
    rooms.iter().flatten().for_each(|&at| region[size.index(at)] = true);
    let is_paper = |&at: &Square| {
        !region[span.index(at)]
            && Direction::ALL
                .into_iter()
                .any(|side| rules.borders(at, side) && !heavy.borders(at, side))
    };
    let is_plain = rooms.len() == 1 || rooms.iter().all(|room| room.len() == 2);
    let has_paper = span.squares().filter(is_paper).count() >= 2;
    (has_paper && rooms.iter().map(Vec::len).sum::<usize>() >= 4).then_some((region, is_plain))
}

/// The squares that differ from the paper, if they are one patch, and whether that is crisp.
fn painted(
    grid: &Grid,
    span: Span,
    colours: &[Colour],
    is_sheet: bool,
) -> Option<(Vec<bool>, bool)> {
    let size = span.size();
    let sheet = span.grown(usize::from(is_sheet), grid.size);
    let border = Direction::ALL.into_iter().flat_map(|side| Lines::along(sheet, side));
    let usual = |squares: &[Square]| {
        commonest(
            &Vec::from_iter(squares.iter().map(|&at| colour_of(grid, at))),
            FAINTEST_PAINT / 2.0,
        )
    };
    let mut border: Vec<Square> = border.collect();
    let mut paper = usual(&border)?;
    if colours.iter().all(|&it| distance(it, paper) > FAINTEST_PAINT) {
        // A square off the picture takes the colour of the last pixels, which may be a rule.
        border.retain(|&at| grid.patch(at).at(0.5, 0.5).is_some());
        paper = usual(&border)?;
    }
    let region: Vec<bool> =
        colours.iter().map(|&it| distance(it, paper) > FAINTEST_PAINT).collect();
    let is_painted = |at| region[size.index(at)];
    let mut patches = parts(size, |at, _, to| is_painted(at) && is_painted(to));
    patches.retain(|patch| is_painted(patch[0]));
    let [patch] = &patches[..] else { return None };
    let is_black =
        share(patch.iter().map(|&at| colours[size.index(at)].iter().all(|&it| it < BLACK))) > 0.9;
    // Shade fades from square to square, and paint does not.
    let is_crisp = patch.iter().all(|&at| {
        let outside = Direction::ALL
            .into_iter()
            .filter_map(|way| size.neighbour(at, way))
            .filter(|&it| !is_painted(it));
        outside
            .map(|it| colours[size.index(it)])
            .all(|it| distance(it, paper) < FAINTEST_PAINT / 2.0)
    });
    (patch.len() >= LEAST_PAINTED && !is_black).then_some((region, is_crisp))
}
