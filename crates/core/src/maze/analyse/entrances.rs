//! Gaps in the rim of a maze.

use crate::Direction::{self, Down, Left, Right, Up};
use crate::budget::slices::each;
use crate::maze::Board;
use crate::{Budget, Square, Stopped};

impl Board {
    /// Whether `square` is a cell that is open to the outside on that side.
    pub(super) fn has_gap(&self, square: Square, side: Direction) -> bool {
        self.size.neighbour(square, side).is_none()
            && self.is_cell(square)
            && !self.has_wall(square, side)
    }

    /// A cell of each entrance, in reading order, if there are exactly two. Gaps side by side with
    /// no wall between them are one wide entrance.
    pub(super) async fn two_entrances(
        &self,
        budget: &Budget,
    ) -> Result<Option<[Square; 2]>, Stopped> {
        let rim = 2 * (self.size.rows + self.size.cols);
        let (mut found, mut count) = ([Square::new(0, 0); 2], 0);
        let mut previous = self.rim(rim - 1);
        each(rim, budget, |nth| {
            let (square, side) = self.rim(nth);
            let (before, its_side) = std::mem::replace(&mut previous, (square, side));
            let is_joined =
                || before.direction_to(square).is_none_or(|way| !self.has_wall(before, way));
            if self.has_gap(square, side) && !(self.has_gap(before, its_side) && is_joined()) {
                found[count % 2] = square;
                count += 1;
            }
        })
        .await?;
        let [a, b] = found;
        Ok((count == 2).then_some([a.min(b), a.max(b)]))
    }

    /// The `nth` outer side, clockwise from the top left.
    fn rim(&self, nth: usize) -> (Square, Direction) {
        let (rows, cols) = (self.size.rows, self.size.cols);
        if nth < cols {
            (Square::new(0, nth), Up)
        } else if nth < cols + rows {
            (Square::new(nth - cols, cols - 1), Right)
        } else if nth < 2 * cols + rows {
            (Square::new(rows - 1, 2 * cols + rows - 1 - nth), Down)
        } else {
            (Square::new(2 * (cols + rows) - 1 - nth, 0), Left)
        }
    }
}
