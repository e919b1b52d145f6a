//! Chooses between a square reading and a tracing of the same picture, by the loops of each.
//!
//! A square maze has a loop round each piece of wall that stands free, and one more round each
//! corner where four cells meet with no wall. A tracing sees the second kind only where a post is
//! drawn. So its count must lie between the first number and the sum.

use super::overlay::Overlay;
use super::square::NO_OUTER_WALL;
use super::tracing::Traced;
use crate::Direction::{Down, Right};
use crate::budget::slices::each;
use crate::maze::Board;
use crate::maze::totals::Totals;
use crate::picture::PictureReading;
use crate::{Budget, Stopped, message};

/// Readings that share less than this of the smaller one's area are of different things.
const SAME_MAZE: f32 = 0.5;
/// A square reading that covers less than this share of the traced floor has missed part of it.
const MOST_OF_IT: f32 = 0.75;
/// A grid with more than this share of unsure squares may not be the maze's at all.
const MOST_UNSURE: f32 = 0.04;

/// A grid with more than this share of its passages or its walls misplaced is not the maze's.
const MOST_MISPLACED: f32 = 0.05;

/// With more of its passages misplaced than this, one reading is the other's negative.
const NEGATIVE: f32 = 0.5;

/// A grid with this many times the pitch of the traced walls has missed some of them.
const COARSER: f32 = 1.5;

pub(super) enum Choice {
    Square,
    Traced,
    /// The grid fits badly, but the maze has open rooms, which the tracing cannot count.
    UnsureSquare,
    /// Each is sure of another verdict.
    Neither,
}

pub(super) async fn choose(
    square: &PictureReading<Board>,
    overlay: &Overlay,
    traced: &Traced,
    budget: &Budget,
) -> Result<Choice, Stopped> {
    let bare = bare_corners(&square.board, budget).await?;
    let is_too_coarse = overlay.pitch() > COARSER * traced.pitch();
    let may_have_rooms = bare > 0 || !square.is_placement_sure || is_too_coarse;
    Ok(match better_fit(square, bare, overlay, traced, budget).await? {
        Choice::Traced if may_have_rooms && traced.has_uncounted_loops(budget).await? => {
            Choice::UnsureSquare
        }
        choice => choice,
    })
}

/// `bare` is the number of the square reading's corners that no wall reaches.
async fn better_fit(
    square: &PictureReading<Board>,
    bare: usize,
    overlay: &Overlay,
    traced: &Traced,
    budget: &Budget,
) -> Result<Choice, Stopped> {
    let (board, bounds) = (&square.board, overlay.bounds());
    let shared = bounds.intersection(traced.bounds).area() as f32;
    let Totals { loops, regions, .. } = Totals::of(board, 0, budget).await?;
    let Misplaced { passages, walls } = Misplaced::count(board, overlay, traced, budget).await?;
    let agree = (loops - bare..=loops).contains(&traced.loops);
    let have_one_verdict = (loops > 0) == (traced.loops > 0);
    if square.is_settled() && board.is_tiled() && passages > NEGATIVE {
        let is_contested = traced.is_settled() && !have_one_verdict;
        return Ok(if is_contested { Choice::Neither } else { Choice::Square });
    }
    // Hexagons can pass for bricks on a square grid, with a false region in each notch of the rim.
    let is_ragged = square.notes.contains(&NO_OUTER_WALL)
        && !square.notes.contains(&message!("picture-cut-outs"));
    let is_off_grid = is_ragged || walls.max(passages) > MOST_MISPLACED;
    if traced.is_settled() && have_one_verdict && is_off_grid && regions > traced.regions() {
        return Ok(Choice::Traced);
    }
    if agree && bare == 0 && square.is_settled() {
        return Ok(Choice::Square);
    }
    // On the wrong grid, slanting walls and outlined corridors pass for open rooms.
    let is_misfit = bare > 0 && traced.is_outlined()
        || (bare > 0 || !square.is_settled()) && passages > MOST_MISPLACED;
    let is_unsure_grid = !square.is_placement_sure
        || square.unsure.len() as f32 > MOST_UNSURE * board.size.area() as f32;
    let is_cut_short = !bounds.grown(0.75 * traced.corridor).covers(traced.bounds);

    Ok(if square.is_settled() && !traced.is_settled() && !is_misfit {
        Choice::Square
    } else if shared < SAME_MAZE * bounds.area().min(traced.bounds.area()) as f32 {
        if square.is_settled() { Choice::Square } else { Choice::Traced }
    } else if is_misfit
        || shared < MOST_OF_IT * traced.bounds.area() as f32
        || is_cut_short && !agree
    {
        Choice::Traced
    } else if !traced.is_settled() {
        // The tracing has at least a place to ask about.
        if square.is_placement_sure { Choice::Square } else { Choice::Traced }
    } else if is_unsure_grid && !(agree && square.is_settled()) {
        Choice::Traced
    } else if agree || !square.is_settled() || loops > 0 && traced.loops > 0 {
        Choice::Square
    } else {
        Choice::Neither
    })
}

/// Whether a reading is many small loops and rooms with no wall round them, as brickwork gives.
pub(super) async fn is_texture(
    square: &PictureReading<Board>,
    budget: &Budget,
) -> Result<bool, Stopped> {
    /// Texture has a loop and a region in every so many cells, and at least so many of each.
    const CELLS_TO_EACH: usize = 10;
    const FEWEST: usize = 20;
    if !square.notes.contains(&NO_OUTER_WALL) {
        return Ok(false);
    }
    let Totals { loops, regions, .. } = Totals::of(&square.board, 0, budget).await?;
    Ok(loops.min(regions) > FEWEST.max(square.board.size.area() / CELLS_TO_EACH))
}

/// The shares of a board's passages that cross a traced wall, and of its walls that cross none.
struct Misplaced {
    passages: f32,
    walls: f32,
}

impl Misplaced {
    async fn count(
        board: &Board,
        overlay: &Overlay,
        traced: &Traced,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        // For passages and then for walls.
        let (mut misplaced, mut all) = ([0u32; 2], [0u32; 2]);
        each(board.size.area(), budget, |index| {
            let from = board.size.square(index);
            for way in [Right, Down] {
                let next = board.size.neighbour(from, way);
                let Some(to) = next.filter(|&to| board.is_cell(from) && board.is_cell(to)) else {
                    continue;
                };
                let (is_wall, ends) =
                    (board.has_wall(from, way), [from, to].map(|it| overlay.centre_of(it)));
                // The cells of a cut-out are sealed with walls that nobody drew.
                if !is_wall || ends.iter().all(|&end| traced.has_floor_at(end)) {
                    all[usize::from(is_wall)] += 1;
                    misplaced[usize::from(is_wall)] +=
                        u32::from(is_wall != traced.has_wall_between(ends[0], ends[1]));
                }
            }
        })
        .await?;
        let [passages, walls] = [0, 1].map(|it| misplaced[it] as f32 / all[it].max(1) as f32);
        Ok(Self { passages, walls })
    }
}

/// How many blocks of two by two cells have no wall within them.
async fn bare_corners(board: &Board, budget: &Budget) -> Result<usize, Stopped> {
    let mut count = 0;
    each(board.size.area(), budget, |index| {
        let way = |first, then| board.step(board.step(board.size.square(index), first)?, then);
        count += usize::from(way(Right, Down).is_some() && way(Down, Right).is_some());
    })
    .await?;
    Ok(count)
}
