//! Chooses the plainest rule that shows a position to be lost.

use super::Why;
use crate::fling::Board;
use crate::fling::bits::{Bits, Wide};
use crate::fling::corner::{Extent, StuckCorner, stuck_corner};
use crate::fling::solve::groups::separate_groups;
use crate::fling::weights::Weights;

/// A corner that a person can follow: its cases fit on one page.
const SMALL_CORNER: Extent = Extent { balls: 4, cases: 12, tries: 4 };

/// A corner that is only worth a checker's time. It may have as many cases as the position might
/// otherwise need entries, which about doubles with each ball.
fn large_corner(position: Wide) -> Extent {
    let balls = position.count();
    let cases = (1 << balls.saturating_sub(4).min(14)).max(SMALL_CORNER.cases);
    Extent {
        balls: (balls * 2 / 3).clamp(SMALL_CORNER.balls, 12),
        cases,
        tries: if balls > 24 { 4 } else { 1 },
    }
}

/// The reason that a person can see on `board` alone, or else [`Why::Moves`]. Adds what that took to
/// `work`.
pub fn plain_reason(board: &Board, work: &mut u64) -> Why {
    reason_within(board, SMALL_CORNER, work)
}

/// The same for a checker, which can also follow weights and large corners.
pub fn strongest_reason(board: &Board, work: &mut u64) -> Why {
    let position = board.bits();
    if position.count() > 1
        && !position.is_split()
        && let Some(found) = Weights::against(position, position, work)
    {
        let (area, weights) = found.iter().unzip();
        return Why::Weights { area, weights };
    }
    reason_within(board, large_corner(position), work)
}

fn reason_within(board: &Board, extent: Extent, work: &mut u64) -> Why {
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
    let corner = match board.words() {
        1 => corner::<1>(board, extent, work),
        2 => corner::<2>(board, extent, work),
        _ => corner::<4>(board, extent, work),
    };
    corner.unwrap_or(Why::Moves)
}

fn corner<const WORDS: usize>(board: &Board, extent: Extent, work: &mut u64) -> Option<Why> {
    let StuckCorner { area, cases } = stuck_corner(Bits::<WORDS>::of(board), extent, work)?;
    let cases = cases.into_iter().map(|case| board.squares_of(case)).collect();
    Some(Why::Corner { area: board.squares_of(area), cases })
}
