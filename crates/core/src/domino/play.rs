//! Laying dominoes by hand, with hints.
//!
//! A position is the board without the squares already covered, so it can be won exactly when that
//! board can be tiled.

use super::Board;
use super::matching::Matching;
use super::parts::Parts;
use crate::budget::slices::sweep;
use crate::words::spliced::counted;
use crate::{Budget, Direction, Hint, IllegalMove, Move, Play, Puzzle, Square, Stopped, Turn};

impl Play for Board {
    fn play(&self, played: &[Move], attempt: Move) -> Result<Turn, IllegalMove> {
        let mut rest = self.after(played)?;
        let other = self.cover(&mut rest, attempt)?;
        let bare = rest.cells.iter().map(|&cell| usize::from(cell)).sum();
        let stuck = bare > 0 && !rest.has_room();
        let left = counted(bare, "square is", "squares are");
        let state = match bare {
            0 => "The board is covered.".into(),
            _ if stuck => format!("{left} left, and no domino fits."),
            _ => format!("{left} left."),
        };
        let summary = format!("Laid a domino on {}. {state}", self.name_both(attempt.from, other));
        Ok(Turn { moves: [played, &[attempt]].concat(), won: bare == 0, stuck, summary })
    }

    async fn hint(&self, played: &[Move], budget: &Budget) -> Result<Hint, IllegalMove> {
        let rest = self.after(played)?;
        Ok(self.hint_for(&rest, played, budget).await.unwrap_or_else(|Stopped| Hint::unknown()))
    }
}

impl Board {
    /// The squares that `played` leaves bare.
    pub(super) fn after(&self, played: &[Move]) -> Result<Self, IllegalMove> {
        let mut rest = self.clone();
        for &laid in played {
            self.cover(&mut rest, laid)?;
        }
        Ok(rest)
    }

    /// Takes a domino's squares from `rest`, and returns its second one.
    fn cover(&self, rest: &mut Self, laid: Move) -> Result<Square, IllegalMove> {
        if !self.size().contains(laid.from) {
            return Err(IllegalMove("That square is not on the board.".into()));
        }
        let refuse =
            |square, why| IllegalMove(format!("The square at {} {why}.", self.name_of(square)));
        let other = (self.size().neighbour(laid.from, laid.direction))
            .ok_or_else(|| refuse(laid.from, "is at the edge, so the domino would stick out"))?;
        for square in [laid.from, other] {
            if !rest.is_present(square) {
                let why =
                    if self.is_present(square) { "is already covered" } else { "has been removed" };
                return Err(refuse(square, why));
            }
            rest.set_present(square, false);
        }
        Ok(other)
    }

    /// Whether any two squares touch.
    pub(super) fn has_room(&self) -> bool {
        let cols = self.size().cols;
        let touch = |cells: &[u8], gap| cells.iter().zip(&cells[gap..]).any(|(a, b)| a & b == 1);
        touch(&self.cells, cols) || self.cells.chunks(cols).any(|row| touch(row, 1))
    }

    fn name_both(&self, one: Square, other: Square) -> String {
        format!("{} and {}", self.name_of(one), self.name_of(other))
    }

    async fn hint_for(
        &self,
        rest: &Self,
        played: &[Move],
        budget: &Budget,
    ) -> Result<Hint, Stopped> {
        if let Some(tiling) = rest.tiling(budget).await? {
            return rest.suggest(&tiling, played.last().map(|last| last.from), budget).await;
        }
        if played.is_empty() || !self.is_tileable(budget).await? {
            return Ok(Hint::impossible("This board cannot be covered, however it is played."));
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
        let why = match (is_free, ways) {
            (false, 1) => "there is only one way to cover it",
            (false, _) => "only one way to cover it lets you finish",
            (true, _) => "nothing is forced yet, so start where there is least room",
        };
        let look = format!("Look at {}: {why}.", self.name_of(from));
        let lay = format!("Lay a domino on {}.", self.name_both(from, to));
        let direction = from.direction_to(to).unwrap_or(Direction::Right);
        let nearby = tiling.around(place).into_iter().filter(|&other| tiling.is_present(other));
        let area = [place].into_iter().chain(nearby).map(|place| tiling.square(place)).collect();
        Ok(Hint::winnable(area, look, Move { from, direction }, lay))
    }
}
