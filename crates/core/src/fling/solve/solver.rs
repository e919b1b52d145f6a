//! Decides boards, by running the search within a budget.

use super::learner::{HAS_LEARNER, QUIET_POSITIONS};
use super::search::{AnySearch, Search};
use crate::fling::Board;
use crate::fling::bits::Wide;
use crate::{Budget, Move, Stopped, Verdict};

/// The search's table leaves room under 64 MB for the small games that it keeps.
pub const LOST_BYTES: usize = 38 << 20;

/// Decides boards of one size, and remembers lost positions from one to the next.
pub struct Solver {
    search: Box<dyn AnySearch>,
}

impl Solver {
    /// A solver for boards as large as `board`.
    pub fn new(board: &Board) -> Self {
        Self::with_table(board, LOST_BYTES)
    }

    pub fn with_table(board: &Board, bytes: usize) -> Self {
        let search: Box<dyn AnySearch> = match board.words() {
            1 => Box::new(Search::<1>::new(bytes)),
            2 => Box::new(Search::<2>::new(bytes)),
            _ => Box::new(Search::<4>::new(bytes)),
        };
        Self { search }
    }

    pub async fn decide(&mut self, board: &Board, budget: &Budget) -> Verdict {
        self.decide_within(board, u64::MAX, budget).await.unwrap_or(Verdict::Unknown)
    }

    /// Gives up, with an unknown verdict, after about `allowance` steps.
    pub async fn decide_within(
        &mut self,
        board: &Board,
        allowance: u64,
        budget: &Budget,
    ) -> Result<Verdict, Stopped> {
        let start = budget.progress().steps;
        let spent = || budget.progress().steps - start;
        self.search.start(board);
        budget.spend(1).await?;
        loop {
            let (verdict, steps) = self.search.advance();
            let may_go_on = budget.spend(steps).await;
            if verdict != Verdict::Unknown {
                return Ok(verdict);
            }
            may_go_on?;
            if !HAS_LEARNER && self.positions() >= QUIET_POSITIONS {
                budget.outgrow();
            }
            if spent() >= allowance {
                return Ok(Verdict::Unknown);
            }
        }
    }

    /// How many positions the last search looked at.
    pub fn positions(&self) -> u64 {
        self.search.positions()
    }

    /// The longest line that the last search found from `board`, which after a yes is a solution.
    pub fn best_line(&self, board: &Board) -> Vec<Move> {
        let (mut line, mut board) = (Vec::new(), *board);
        loop {
            let searched = self.search.deepest_path(line.len() + 1, &board).map(|next| next.bits());
            // The search leaves a line as soon as its end is certain, so the rest is played out.
            let merit = |after: Wide| match searched {
                Some(next) => u32::from(after == next),
                None => after.fling_count(),
            };
            let best = board.flings().into_iter().max_by_key(|&(_, after)| merit(after));
            let Some((fling, after)) = best else { return line };
            line.push(fling);
            board = board.with_bits(after);
        }
    }
}
