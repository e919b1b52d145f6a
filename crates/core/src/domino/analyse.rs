//! Questions about a board beyond its verdict: what an edit would do, and what all tilings share.

use super::Board;
use super::matching::BARE;
use super::parts::Parts;
use super::reach::Reach;
use crate::budget::slices::{sweep, sweep_rows};
use crate::{Budget, Puzzle, Square, Stopped, Verdict};

impl Board {
    /// Which one edit would make the board tileable, once `first` has been removed or restored.
    ///
    /// Per square in reading order, the verdict after removing or restoring it; unknown for `first`.
    pub async fn what_if(
        &self,
        first: Option<Square>,
        budget: &Budget,
    ) -> Result<Vec<Verdict>, Stopped> {
        let size = self.size();
        let (mut board, mut marks) = (self.clone(), vec![Verdict::No; size.area()]);
        let first = first.filter(|&square| size.contains(square));
        if let Some(square) = first {
            board.set_present(square, !self.is_present(square));
            marks[size.index(square)] = Verdict::Unknown;
        }
        // An edit changes the number of squares that must stay bare by exactly one.
        let colours = board.colours(budget).await?;
        if colours.dark.abs_diff(colours.light) != 1 {
            return Ok(marks);
        }
        let matching = board.fullest(colours, budget).await?;
        let [bare] = matching.bare_places(budget).await?[..] else { return Ok(marks) };

        // It helps to remove a square that could be the bare one, or to restore a square beside it.
        let mut reach = Reach::new(&matching);
        reach.explore(bare, usize::MAX, budget).await?;
        let could_be_bare =
            |place| place == bare as usize || reach.touched[matching.partner(place)];
        sweep_rows(size, budget, &mut |start, squares| {
            for (mark, place) in marks[squares].iter_mut().zip(matching.place(start)..) {
                let helps = if matching.is_present(place) {
                    could_be_bare(place)
                } else {
                    matching.around(place).into_iter().any(could_be_bare)
                };
                if helps && *mark == Verdict::No {
                    *mark = Verdict::Yes;
                }
            }
        })
        .await?;
        Ok(marks)
    }

    /// The dominoes that every tiling uses, in the notation of a report's `tiling`, with `.` for
    /// the other squares. `None` if there is no tiling.
    pub async fn forced(&self, budget: &Budget) -> Result<Option<Vec<String>>, Stopped> {
        let Some(mut tiling) = self.tiling(budget).await? else { return Ok(None) };
        let parts = Parts::of(&tiling, budget).await?;
        sweep(tiling.cells.len(), budget, &mut |slice| {
            for place in slice {
                if tiling.is_present(place) && !parts.is_forced(place) {
                    tiling.cells[place] = BARE;
                }
            }
        })
        .await?;
        tiling.picture(budget).await.map(Some)
    }
}
