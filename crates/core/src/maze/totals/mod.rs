//! Counts passages, regions and loops in one sweep, with no labels and no union-find.
//!
//! The sweep takes a [`Band`] of lines at a time, prunes its dead ends, and feeds what is left to
//! an [`Outline`], which tells when a passage closes a loop. The regions then follow from Euler's
//! formula. The time is linear, and the memory is bounded whatever the maze's size and shape.

mod band;
mod outline;

use super::Board;
use super::cell::SOLID;
use crate::{Budget, Direction, Stopped};
use band::Band;
use outline::{Outline, ones};

/// The most cells in a line: the longest that the shorter side of a maze can be.
const MAX_LINE: usize = Board::MAX_SQUARES.isqrt();
/// The cells in a word.
const WORD: usize = u64::BITS as usize;

/// What a sweep has counted.
#[derive(Debug, Default)]
pub(super) struct Totals {
    pub passages: usize,
    pub regions: usize,
    pub loops: usize,
    /// The first passages that closed a loop. Each lies on one; if all are here, each loop has one.
    pub closers: Vec<(usize, Direction)>,
}

impl Totals {
    /// Counts the whole of `board`, and keeps up to `closers` passages that close a loop.
    pub async fn of(board: &Board, closers: usize, budget: &Budget) -> Result<Self, Stopped> {
        Self::sweep(board, closers, usize::MAX, budget).await
    }

    async fn sweep(
        board: &Board,
        closers: usize,
        enough_loops: usize,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let mut band = Band::new(board);
        let mut outline = Outline::new(band.along.len);
        let mut totals = Self::default();
        while totals.loops < enough_loops && band.advance() {
            budget.spend(band.steps()).await?;
            band.prune();
            totals.take_in(&band, &mut outline, closers);
            budget.set_done(band.lines.end, band.across.len);
        }
        totals.passages = band.passages;
        totals.regions = (band.cells + totals.loops).saturating_sub(band.passages);
        Ok(totals)
    }

    fn take_in(&mut self, band: &Band, outline: &mut Outline, closers: usize) {
        for line in band.lines.clone() {
            for (word, passages) in band.passages_along(line).enumerate() {
                let closed = outline.join(word * WORD, passages);
                if closed != 0 {
                    self.loops += closed.count_ones() as usize;
                    let cells = ones(closed).take(closers - self.closers.len());
                    let places = cells.map(|cell| band.place(line, word * WORD + cell));
                    self.closers.extend(places.map(|place| (place, band.along.side)));
                }
            }
            for (word, cells) in band.going_no_further(line).enumerate() {
                outline.cut(word * WORD, cells);
            }
        }
    }
}

/// The place of the cell at which the sweep leaves each region, and how many cells there are in all.
pub(super) async fn region_ends(
    board: &Board,
    budget: &Budget,
) -> Result<(Vec<u32>, usize), Stopped> {
    let mut band = Band::new(board);
    let (mut outline, mut ends) = (Outline::new(band.along.len), Vec::new());
    while band.advance() {
        budget.spend(2 * band.steps()).await?;
        for line in band.lines.clone() {
            for (word, passages) in band.passages_along(line).enumerate() {
                outline.join(word * WORD, passages);
            }
            for (word, squares) in band.shut_off(line).enumerate() {
                let ended = ones(outline.cut(word * WORD, squares));
                let places = ended.map(|cell| band.place(line, word * WORD + cell));
                ends.extend(places.filter(|&at| board.cells[at] & SOLID == 0).map(|at| at as u32));
            }
        }
    }
    Ok((ends, band.cells))
}

/// Whether there is a loop. It stops soon after the first.
pub(super) async fn has_loop(board: &Board, budget: &Budget) -> Result<bool, Stopped> {
    if board.size.rows == 1 || board.size.cols == 1 {
        return Ok(false);
    }
    Ok(Totals::sweep(board, 0, 1, budget).await?.loops > 0)
}
