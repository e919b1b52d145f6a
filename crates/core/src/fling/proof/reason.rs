//! Chooses the plainest rule that shows a position to be lost.

use super::{STEPS_PER_WORK, Why, list};
use crate::Budget;
use crate::fling::Board;
use crate::fling::bits::Bits;
use crate::fling::corner::{Extent, StuckCorner, stuck_corner};
use crate::fling::solve::groups::separate_groups;
use crate::fling::weights::Weights;

/// A corner that a person can follow: its cases fit on one page.
const SMALL_CORNER: Extent = Extent { balls: 4, cases: 12, tries: 4 };

/// One whose cases fill a screen, as the largest tree that is shown does.
const LARGE_CORNER: Extent = Extent { balls: 6, cases: 30, tries: 4 };
/// A handful of positions are easier to follow than weights or a large corner.
const FEW_POSITIONS: usize = 6;
/// A whole proof of this many positions fits on a page, and needs neither.
const PAGE_OF_POSITIONS: usize = 20;

/// Gives a position's reason, and adds what that took to a count of work.
pub type Rules = fn(&Board, &mut u64) -> Why;

/// The rules for a lost `board` and all that follows from it: the plain ones, if they are enough.
pub fn rules_for(board: &Board) -> Rules {
    if has_plain_proof(board, PAGE_OF_POSITIONS, &mut 0) { plain_reason } else { drawn_reason }
}

fn has_plain_proof(board: &Board, most_positions: usize, work: &mut u64) -> bool {
    let budget = Budget::unlimited();
    let proof = budget.run(list(board, plain_reason, most_positions, &budget));
    *work += budget.progress().steps / STEPS_PER_WORK;
    proof.is_ok()
}

/// The reason that can be drawn on `board` alone, or else [`Why::Moves`]. Adds what that took to `work`.
fn drawn_reason(board: &Board, work: &mut u64) -> Why {
    let plain = plain_reason(board, work);
    if plain != Why::Moves {
        return plain;
    }
    let weights = Weights::against(board.bits(), work);
    let weights = weights.map(|Weights { area, weights }| Why::Weights { area, weights });
    let Some(strong) = weights.or_else(|| corner(board, LARGE_CORNER, work)) else { return plain };
    if has_plain_proof(board, FEW_POSITIONS, work) { plain } else { strong }
}

/// The same without weights or large corners.
pub fn plain_reason(board: &Board, work: &mut u64) -> Why {
    let position = board.bits();
    match position.count() {
        0 => return Why::NoBalls,
        1 => return Why::Moves,
        _ if position.fling_count() == 0 => return Why::NoMove,
        _ => {}
    }
    if let Some(ball) = position.loose().squares().min() {
        return Why::Stranded { ball };
    }
    let groups = separate_groups(board);
    if groups.len() > 1 {
        return Why::Split { groups };
    }
    corner(board, SMALL_CORNER, work).unwrap_or(Why::Moves)
}

fn corner(board: &Board, extent: Extent, work: &mut u64) -> Option<Why> {
    match board.words() {
        1 => corner_in::<1>(board, extent, work),
        2 => corner_in::<2>(board, extent, work),
        _ => corner_in::<4>(board, extent, work),
    }
}

fn corner_in<const WORDS: usize>(board: &Board, extent: Extent, work: &mut u64) -> Option<Why> {
    let StuckCorner { area, cases } = stuck_corner(Bits::<WORDS>::of(board), extent, work)?;
    let cases = cases.into_iter().map(|case| board.squares_of(case)).collect();
    Some(Why::Corner { area: board.squares_of(area), cases })
}
