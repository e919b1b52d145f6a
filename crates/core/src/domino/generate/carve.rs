//! Makes holes in a small board. Plain lists and scans are quick enough at these sizes, and
//! the helpers are kept out of line to keep the wasm small.

use fastrand::Rng;

use crate::domino::Board;
use crate::{Budget, Direction, Puzzle, Square, Stopped};

/// A random number below `limit`, the same on every platform.
pub(super) fn below(limit: usize, rng: &mut Rng) -> usize {
    rng.u32(..limit.max(1) as u32) as usize
}

pub(super) fn pick(squares: &[Square], rng: &mut Rng) -> Option<Square> {
    squares.get(below(squares.len(), rng)).copied()
}

impl Board {
    pub(super) fn present(&self) -> Vec<Square> {
        self.size().squares().filter(|&square| self.is_present(square)).collect()
    }

    pub(super) fn beside(&self, square: Square) -> Vec<Square> {
        let beside =
            Direction::ALL.into_iter().filter_map(|way| self.size().neighbour(square, way));
        beside.filter(|&other| self.is_present(other)).collect()
    }

    pub(super) fn is_connected(&self) -> bool {
        let mut unreached = self.clone();
        let mut pending = self.present();
        pending.truncate(1);
        while let Some(square) = pending.pop() {
            unreached.set_present(square, false);
            pending.append(&mut unreached.beside(square));
        }
        !unreached.cells.contains(&1)
    }

    /// Removes a random square of one colour, other than those to `keep`.
    pub(super) fn remove_one(&mut self, dark: bool, keep: &[Square], rng: &mut Rng) {
        let mut choices = self.present();
        choices.retain(|square| self.is_dark(*square) == dark && !keep.contains(square));
        if let Some(square) = pick(&choices, rng) {
            self.set_present(square, false);
        }
    }

    /// Removes up to so many `pairs` of squares, keeping the board tileable and in one piece.
    pub(super) async fn scatter_holes(
        &mut self,
        mut pairs: usize,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        for _ in 0..4 * pairs + 8 {
            if pairs == 0 {
                break;
            }
            let mut board = self.clone();
            board.remove_one(true, &[], rng);
            board.remove_one(false, &[], rng);
            budget.spend(8 * board.cells.len() as u64).await?;
            if board.is_tileable(budget).await? && board.is_connected() {
                (*self, pairs) = (board, pairs - 1);
            }
        }
        Ok(())
    }

    /// This board with just `enough` neighbours, or one too few, round a clump of about `size` squares.
    pub(super) fn with_clump(&self, size: usize, enough: bool, rng: &mut Rng) -> Self {
        let mut board = self.clone();
        let (mut clump, mut neighbours) = (Vec::new(), Vec::new());
        let mut next = pick(&self.present(), rng);
        let dark = next.is_some_and(|square| self.is_dark(square));
        while let Some(square) = next.filter(|_| clump.len() < size) {
            clump.push(square);
            neighbours.append(&mut self.beside_except(square, &neighbours));
            // A clump that brings few new neighbours needs few holes to seal it.
            let fringe =
                neighbours.iter().flat_map(|&neighbour| self.beside_except(neighbour, &clump));
            next = fringe.min_by_key(|&square| {
                16 * self.beside_except(square, &neighbours).len() + below(24, rng)
            });
        }
        while neighbours.len() >= clump.len().max(1) + usize::from(enough) {
            // Removing the outermost neighbours leaves the clump in one piece.
            let inner_sides =
                |square| self.beside(square).len() - self.beside_except(square, &clump).len();
            let outermost = (0..neighbours.len())
                .min_by_key(|&index| 16 * inner_sides(neighbours[index]) + below(24, rng));
            board.set_present(neighbours.swap_remove(outermost.unwrap_or(0)), false);
            board.remove_one(dark, &clump, rng);
        }
        board
    }

    fn beside_except(&self, square: Square, except: &[Square]) -> Vec<Square> {
        let mut beside = self.beside(square);
        beside.retain(|other| !except.contains(other));
        beside
    }
}
