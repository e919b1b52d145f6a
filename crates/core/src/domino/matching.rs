//! Dominoes laid on a board: a matching between its dark and light squares.
//!
//! Squares are known by their *place* in one array. It has a rim of removed squares, so every
//! square of the board has four neighbours, and rows of odd length, so the two colours are the even
//! and the odd places. `place / 2` therefore numbers the squares of one colour.

use std::ops::Range;

use super::Board;
use crate::budget::slices::{sweep, sweep_rows};
use crate::{Budget, Puzzle, Size, Square, Stopped};

/// What a place holds. The first two are also what a [`Board`] holds.
pub(super) const REMOVED: u8 = 0;
pub(super) const BARE: u8 = 1;
/// Half a domino, named for where the other half is. Flipping the lowest bit gives that half.
pub(super) const RIGHT: u8 = 2;
pub(super) const LEFT: u8 = 3;
pub(super) const DOWN: u8 = 4;
pub(super) const UP: u8 = 5;
pub(super) const WAYS: [u8; 4] = [RIGHT, LEFT, DOWN, UP];

/// A board with some dominoes on it.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Matching {
    pub size: Size,
    /// The distance between a place and the one below it.
    pub stride: usize,
    pub cells: Vec<u8>,
    /// What to add, wrapping, to go each way.
    pub offsets: [usize; 8],
}

impl Matching {
    /// `board` with no dominoes.
    pub async fn bare(board: &Board, budget: &Budget) -> Result<Self, Stopped> {
        let size = board.size();
        let stride = (size.cols + 1) | 1;
        let offsets = [0, 0, 1, usize::MAX, stride, stride.wrapping_neg(), 0, 0];
        let mut this =
            Self { size, stride, cells: vec![REMOVED; (size.rows + 2) * stride], offsets };
        sweep_rows(size, budget, &mut |first, squares| {
            let place = this.place(first);
            this.cells[place..][..squares.len()].copy_from_slice(&board.cells[squares]);
        })
        .await?;
        Ok(this)
    }

    pub fn place(&self, square: Square) -> usize {
        (square.row + 1) * self.stride + square.col
    }

    pub fn square(&self, place: usize) -> Square {
        Square::new(place / self.stride - 1, place % self.stride)
    }

    pub fn step(&self, place: usize, way: u8) -> usize {
        place.wrapping_add(self.offsets[usize::from(way & 7)])
    }

    /// The four places round a square of the board, in the order of [`WAYS`].
    pub fn around(&self, place: usize) -> [usize; 4] {
        [place + 1, place - 1, place + self.stride, place - self.stride]
    }

    /// The other half of the domino on `place`, or `place` itself if there is none.
    pub fn partner(&self, place: usize) -> usize {
        self.step(place, self.cells[place])
    }

    pub fn is_present(&self, place: usize) -> bool {
        self.cells[place] != REMOVED
    }

    pub fn is_bare(&self, place: usize) -> bool {
        self.cells[place] == BARE
    }

    /// How many squares touch the one at `place`.
    pub fn room(&self, place: usize) -> usize {
        self.around(place).into_iter().filter(|&other| self.is_present(other)).count()
    }

    /// Lays a domino from `place`. The caller sees to the other halves of any that it overlaps.
    pub fn lay(&mut self, place: usize, way: u8) {
        let other = self.step(place, way);
        self.cells[place] = way;
        self.cells[other] = way ^ 1;
    }

    /// The first bare one of `places`, which then start after it.
    pub fn next_bare(&self, places: &mut Range<usize>) -> Option<usize> {
        while let Some(&word) = self.cells[places.clone()].first_chunk() {
            // The lowest byte that is zero in `others` is the lowest to borrow.
            const ONES: u64 = u64::from_le_bytes([1; 8]);
            let others = u64::from_le_bytes(word) ^ (ONES * u64::from(BARE));
            let borrows = others.wrapping_sub(ONES) & (ONES << 7);
            if borrows != 0 {
                return places.nth(borrows.trailing_zeros() as usize / 8);
            }
            places.start += 8;
        }
        places.find(|&place| self.is_bare(place))
    }

    /// The places of the bare squares, in reading order.
    pub async fn bare_places(&self, budget: &Budget) -> Result<Vec<u32>, Stopped> {
        let mut places = Vec::new();
        sweep(self.cells.len(), budget, &mut |mut slice| {
            while let Some(place) = self.next_bare(&mut slice) {
                places.push(place as u32);
            }
        })
        .await?;
        Ok(places)
    }

    /// The notation of a report's `tiling`.
    pub async fn picture(&self, budget: &Budget) -> Result<Vec<String>, Stopped> {
        let mut rows: Vec<String> = Vec::with_capacity(self.size.rows);
        let mut marks = Vec::new();
        sweep_rows(self.size, budget, &mut |first, squares| {
            if first.col == 0 {
                rows.push(String::with_capacity(self.size.cols));
            }
            let cells = &self.cells[self.place(first)..][..squares.len()];
            marks.clear();
            marks.extend(cells.iter().map(|&cell| b"#.><v^??"[usize::from(cell & 7)]));
            rows[first.row].push_str(str::from_utf8(&marks).unwrap_or_default());
        })
        .await?;
        Ok(rows)
    }
}
