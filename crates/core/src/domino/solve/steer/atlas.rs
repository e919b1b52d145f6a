//! Finds a nearby bare square, by filing the squares in blocks as wide as the range of the search.

use crate::budget::slices::sweep;
use crate::domino::matching::Matching;
use crate::{Budget, Square, Stopped};

/// A crowded block is not read to its end: any of its squares is near enough.
const MOST_PER_BLOCK: usize = 64;

pub(super) struct Atlas {
    /// The range is 2 to this power.
    shift: u32,
    /// The blocks in a row, counting an empty one at each end. There is an empty row at each end too.
    cols: usize,
    /// By block: its latest entry.
    latest: Vec<u32>,
    /// Each square, with the entry before it in its block.
    entries: Vec<(Square, u32)>,
}

impl Atlas {
    /// Files `places`. The `range` is a power of two.
    pub async fn new(
        matching: &Matching,
        places: &[u32],
        range: usize,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let shift = range.trailing_zeros();
        let cols = (matching.size.cols >> shift) + 3;
        let mut latest = vec![u32::MAX; cols * ((matching.size.rows >> shift) + 3)];
        let mut entries = Vec::with_capacity(places.len());
        sweep(places.len(), budget, &mut |slice| {
            for &place in &places[slice] {
                let square = matching.square(place as usize);
                let block = ((square.row >> shift) + 1) * cols + (square.col >> shift) + 1;
                entries.push((square, std::mem::replace(&mut latest[block], entries.len() as u32)));
            }
        })
        .await?;
        Ok(Self { shift, cols, latest, entries })
    }

    /// The nearest square in range that is still bare, and its distance. Adds its steps to `work`.
    pub fn nearest(
        &self,
        from: Square,
        matching: &Matching,
        work: &mut usize,
    ) -> Option<(Square, usize)> {
        let (mut nearest, mut limit) = (None, 1 << self.shift);
        let corner = (from.row >> self.shift) * self.cols + (from.col >> self.shift);
        for row in 0..3 {
            for &latest in &self.latest[corner + row * self.cols..][..3] {
                let entry = |index: u32| self.entries.get(index as usize);
                let block = std::iter::successors(entry(latest), |&&(_, earlier)| entry(earlier));
                for &(square, _) in block.take(MOST_PER_BLOCK) {
                    let distance = square.row.abs_diff(from.row) + square.col.abs_diff(from.col);
                    if distance <= limit && matching.is_bare(matching.place(square)) {
                        (nearest, limit) = (Some((square, distance)), distance - 1);
                    }
                    *work += 1;
                }
            }
        }
        nearest
    }
}
