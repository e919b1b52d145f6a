//! Both kinds of maze as one graph, whose nodes are places in reading order.

use std::ops::Range;

use super::Board;
use super::cell::{SOLID, WALL_BELOW, WALL_RIGHT};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::budget::slices::sweep;
use crate::{Budget, Stopped};

/// The sides that belong to a square, with their wall flags. They cover each inner side once.
pub(super) const OWN_SIDES: [(Direction, u8); 2] = [(Right, WALL_RIGHT), (Down, WALL_BELOW)];

/// The passages of a maze. A solid tile is a node with none.
pub(super) struct Graph {
    pub cols: usize,
    /// Per square, a bit for each open side, and four bits higher for each side with a neighbour.
    sides: Vec<u8>,
    offsets: [isize; 4],
}

const fn bit(side: Direction) -> u8 {
    1 << side as u8
}

impl Graph {
    pub async fn of(board: &Board, budget: &Budget) -> Result<Self, Stopped> {
        let (cells, cols) = (&board.cells, board.size.cols);
        let mut sides = vec![0; cells.len()];
        sweep(cells.len(), budget, &mut |span| link_up(cells, cols, span, &mut sides)).await?;
        Ok(Self { cols, sides, offsets: [-(cols as isize), cols as isize, -1, 1] })
    }

    pub fn len(&self) -> usize {
        self.sides.len()
    }

    /// The square on that side of `at`, which must have one.
    pub fn beside(&self, at: usize, side: Direction) -> usize {
        at.wrapping_add_signed(self.offsets[side as usize])
    }

    /// The square on that side of `at`, whether or not there is a way to it.
    pub fn neighbour(&self, at: usize, side: Direction) -> Option<usize> {
        (self.sides[at] >> 4 & bit(side) != 0).then(|| self.beside(at, side))
    }

    pub fn is_open(&self, at: usize, side: Direction) -> bool {
        self.sides[at] & bit(side) != 0
    }

    pub fn exits(&self, at: usize) -> Exits {
        Exits(self.sides[at] & 15)
    }

    /// The first of `places` that is the top left of four squares with no wall between them.
    pub fn open_corner(&self, places: Range<usize>) -> Option<usize> {
        let (down_right, up_left) = (bit(Down) | bit(Right), bit(Up) | bit(Left));
        let across = &self.sides[places.start + self.cols + 1..];
        let corners = || {
            let pairs = self.sides[places.clone()].iter().zip(across);
            pairs.map(|(near, far)| near & down_right | far & up_left == down_right | up_left)
        };
        // Asking whether there is any, with no early exit, takes many squares at a time.
        let is_any = corners().fold(false, |any, is_open| any | is_open);
        is_any.then(|| corners().position(|is_open| is_open))?.map(|at| places.start + at)
    }

    /// Opens or shuts an inner side.
    pub fn set_open(&mut self, at: usize, side: Direction, open: bool) {
        for (at, side) in [(at, side), (self.beside(at, side), side.opposite())] {
            self.sides[at] = self.sides[at] & !bit(side) | (u8::from(open) * bit(side));
        }
    }
}

/// Records in `sides` how the squares of `span` meet those to their right and below.
fn link_up(cells: &[u8], cols: usize, span: Range<usize>, sides: &mut [u8]) {
    // Plain passes over slices, which the compiler does many squares at a time.
    for ((side, wall), stride) in OWN_SIDES.into_iter().zip([1, cols]) {
        let end = span.end.min(cells.len() - stride);
        let start = span.start.min(end);
        for (offset, side) in [(0, side), (stride, side.opposite())] {
            let (shut, open) = (bit(side) << 4, bit(side) << 4 | bit(side));
            let pairs = cells[start..end].iter().zip(&cells[start + stride..]);
            for (sides, (own, next)) in sides[start + offset..].iter_mut().zip(pairs) {
                *sides |= if own & wall | (own | next) & SOLID == 0 { open } else { shut };
            }
        }
    }
    // They took the end of each row for a neighbour of the start of the next.
    let row_ends = (span.start + 1).next_multiple_of(cols)..cells.len().min(span.end + 1);
    for next in row_ends.step_by(cols) {
        sides[next - 1] &= !(bit(Right) << 4 | bit(Right));
        sides[next] &= !(bit(Left) << 4 | bit(Left));
    }
}

/// The open sides of a square.
#[derive(Clone, Copy)]
pub(super) struct Exits(u8);

impl Exits {
    pub fn without(self, side: Option<Direction>) -> Self {
        Self(self.0 & !side.map_or(0, bit))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl Iterator for Exits {
    type Item = Direction;

    fn next(&mut self) -> Option<Direction> {
        let side = *Direction::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(side)
    }
}
