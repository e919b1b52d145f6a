//! Checks that a straight line parts the balls for good.
//!
//! Call two balls a rising pair if one is level with or above the other, and to the right of it. Take
//! two neighbouring columns, neither of which lies strictly between the balls of a rising pair. A row
//! with balls on both sides of the seam between them then has just two, which touch, so no fling
//! crosses the seam. A ball only stops between two balls of its line, and one of those would have made
//! any new pair already, so that stays true. The same holds for falling pairs, and for rows.

use crate::Square;
use crate::fling::Board;

/// Whether there is a seam with some of `balls` on one side, and on the other side more of them or
/// all of `helpers`. Those are the squares of an area that holds at least one ball.
pub fn has_seam(balls: &[Square], helpers: &[Square]) -> bool {
    const LAST: usize = Board::MAX_SIDE - 1;
    type Turn = fn(&Square) -> (usize, usize);
    let turns: [Turn; 4] = [
        |at| (at.row, at.col),
        |at| (LAST - at.row, at.col),
        |at| (at.col, at.row),
        |at| (LAST - at.col, at.row),
    ];
    turns.into_iter().any(|turn| {
        // The top and bottom of each column in use.
        let mut columns = [None; Board::MAX_SIDE];
        for (row, col) in balls.iter().chain(helpers).map(turn) {
            let (top, bottom) = columns[col].unwrap_or((row, row));
            columns[col] = Some((row.min(top), row.max(bottom)));
        }
        let used = Vec::from_iter((0..).zip(columns).filter_map(|(col, ends)| Some((col, ends?))));
        let mut is_spanned = [false; Board::MAX_SIDE];
        for (index, &(left, (_, bottom))) in used.iter().enumerate() {
            if let Some(&(right, _)) =
                used[index + 1..].iter().rfind(|(_, (top, _))| *top <= bottom)
            {
                is_spanned[left + 1..right].fill(true);
            }
        }
        let (Some(&(first, _)), Some(&(last, _))) = (used.first(), used.last()) else {
            return false;
        };
        (first..last).any(|col| {
            let is_left = |square| turn(square).1 <= col;
            !is_spanned[col]
                && !is_spanned[col + 1]
                && (helpers.iter().all(is_left) || !helpers.iter().any(is_left))
        })
    })
}
