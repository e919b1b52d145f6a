//! Hints for laying dominoes by hand.
//!
//! A position is the board without the squares already covered, so it can be won exactly when that
//! board can be tiled.

use super::Board;
use super::matching::Matching;
use super::parts::Parts;
use crate::budget::slices::sweep;
use crate::{Budget, Direction, Hint, Move, Puzzle, Square, Stopped, message};

impl Board {
    pub(super) async fn hint_for(
        &self,
        rest: &Self,
        played: &[Move],
        budget: &Budget,
    ) -> Result<Hint, Stopped> {
        if let Some(tiling) = rest.tiling(budget).await? {
            return rest.suggest(&tiling, played.last().map(|last| last.from), budget).await;
        }
        if played.is_empty() || !self.is_tileable(budget).await? {
            return Ok(Hint::impossible(message!("domino-hint-impossible")));
        }
        // Lifting a domino never spoils a position, so halving finds the last one that could be won.
        let (mut winnable, mut lost) = (0, played.len());
        while lost - winnable > 1 {
            let middle = winnable.midpoint(lost);
            match self.after(&played[..middle]) {
                Ok(earlier) if earlier.is_tileable(budget).await? => winnable = middle,
                _ => lost = middle,
            }
        }
        Ok(Hint::take_back(played.len() - winnable))
    }

    /// A domino of `tiling`: a forced one if there is any, in the tightest spot, near the `latest` move.
    async fn suggest(
        &self,
        tiling: &Matching,
        latest: Option<Square>,
        budget: &Budget,
    ) -> Result<Hint, Stopped> {
        let parts = Parts::of(tiling, budget).await?;
        let latest = latest.unwrap_or(Square::new(0, 0));
        let mut best = None;
        sweep(tiling.cells.len(), budget, &mut |slice| {
            for place in slice.filter(|&place| tiling.is_present(place)) {
                let ways = tiling.room(place);
                let Square { row, col } = tiling.square(place);
                let distance = row.abs_diff(latest.row) + col.abs_diff(latest.col);
                let rank = (!parts.is_forced(place), ways, distance, place);
                if best.is_none_or(|best| rank < best) {
                    best = Some(rank);
                }
            }
        })
        .await?;
        let Some((is_free, ways, _, place)) = best else { return Ok(Hint::won()) };

        let (from, to) = (tiling.square(place), tiling.square(tiling.partner(place)));
        let square = self.name_of(from);
        let lay = message!("domino-hint-move", square = &square, other = self.name_of(to));
        let look = match (is_free, ways) {
            (false, 1) => message!("domino-hint-one-way", square),
            (false, _) => message!("domino-hint-forced", square),
            (true, _) => message!("domino-hint-free", square),
        };
        let direction = from.direction_to(to).unwrap_or(Direction::Right);
        let nearby = tiling.around(place).into_iter().filter(|&other| tiling.is_present(other));
        let area = [place].into_iter().chain(nearby).map(|place| tiling.square(place)).collect();
        Ok(Hint::winnable(area, look, Move { from, direction }, lay))
    }
}
