//! Which cells of the sweep line are joined, in constant time per passage or wall.
//!
//! Draw the outline of everything swept so far. It meets the sweep line at two ends per cell, and
//! as it never crosses itself, the pairing of those ends says all there is to know. A passage along
//! the line ties the facing ends of two cells, and a wall across the sweep ties the two ends of one
//! cell. Two neighbours are joined already exactly when their facing ends are a pair, and then the
//! passage closes a loop. This is the Temperley-Lieb transfer matrix, applied to a single state.

use super::MAX_LINE;

const ENDS: usize = 2 * MAX_LINE;

/// For each end, the end that the outline leads to. Cell `c` has the ends `2c` and `2c + 1`.
pub(super) struct Outline([u16; ENDS]);

impl Outline {
    /// A line of separate cells.
    pub fn new(cells: usize) -> Box<Self> {
        let mut outline = Box::new(Self([0; ENDS]));
        for (end, partner) in outline.0[..2 * cells].iter_mut().enumerate() {
            *partner = end as u16 ^ 1;
        }
        outline
    }

    /// Joins each of `cells`, a bit each from `first`, to the next. Returns those that close a loop.
    pub fn join(&mut self, first: usize, cells: u64) -> u64 {
        let close = |cell| u64::from(self.tie(2 * (first + cell) + 1)) << cell;
        ones(cells).map(close).fold(0, |closed, bit| closed | bit)
    }

    /// Leaves each of `cells` behind, and puts a separate cell in its place. Returns those that
    /// were the last of their regions.
    pub fn cut(&mut self, first: usize, cells: u64) -> u64 {
        let end = |cell| u64::from(self.tie(2 * (first + cell))) << cell;
        ones(cells).map(end).fold(0, |ended, bit| ended | bit)
    }

    /// Ties `end` to the next and starts a new pair in their place. True if they were a pair.
    fn tie(&mut self, end: usize) -> bool {
        // The remainders change nothing, but spare the bounds checks.
        let (left, right) = (end % ENDS, (end + 1) % ENDS);
        let (from, to) = (self.0[left], self.0[right]);
        self.0[usize::from(from) % ENDS] = to;
        self.0[usize::from(to) % ENDS] = from;
        (self.0[left], self.0[right]) = (right as u16, left as u16);
        usize::from(from) == right
    }
}

/// The places of the set bits, from the lowest.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
