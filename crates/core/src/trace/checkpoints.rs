//! Copies of a run along its way, from which any step can be reached again.
//!
//! Going back means running forward from the last copy before the step. A copy is taken only once
//! the steps since the last one have cost more than copying does. When there are too many copies,
//! those far from the reader are dropped first. So nearby steps stay quick however long the run is.

use super::Run;

const MOST_COPIES: usize = 64;
const MOST_BYTES: usize = 32 << 20;
const SHORTEST_GAP: u64 = 512;
/// Copying this much takes about as long as the cheapest step.
const BYTES_PER_STEP: usize = 32;

/// A run, and the number of its latest step.
pub(super) struct Cursor {
    pub run: Box<dyn Run>,
    pub at: u64,
}

impl Cursor {
    pub fn advance(&mut self) -> bool {
        let moved = self.run.advance();
        self.at += u64::from(moved);
        moved
    }

    pub fn copy(&self) -> Self {
        Self { run: self.run.copy(), at: self.at }
    }
}

/// In the order of their steps.
#[derive(Default)]
pub(super) struct Checkpoints(Vec<Cursor>);

impl Checkpoints {
    pub fn last_up_to(&self, step: u64) -> Option<&Cursor> {
        self.0[..self.0.partition_point(|kept| kept.at <= step)].last()
    }

    /// Keeps a copy of `cursor` if that is worth its cost to a reader at step `reader`.
    pub fn offer(&mut self, cursor: &Cursor, reader: u64) {
        if !cursor.at.is_multiple_of(SHORTEST_GAP) {
            return;
        }
        let bytes = cursor.run.bytes();
        let gap = cursor.at - self.last_up_to(cursor.at).map_or(0, |kept| kept.at);
        if gap <= (bytes / BYTES_PER_STEP) as u64 || bytes > MOST_BYTES {
            return;
        }
        self.0.insert(self.0.partition_point(|kept| kept.at < cursor.at), cursor.copy());
        while self.0.len() > MOST_COPIES || self.bytes() > MOST_BYTES {
            self.drop_least_missed(reader);
        }
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|kept| kept.run.bytes()).sum()
    }

    fn drop_least_missed(&mut self, reader: u64) {
        let loss = |index: usize| {
            let before = index.checked_sub(1).map_or(0, |before| self.0[before].at);
            let Some(after) = self.0.get(index + 1) else { return u64::MAX };
            // Dividing by the distance itself would leave far gaps too long to drag the slider over.
            (after.at - before) * SHORTEST_GAP / (self.0[index].at.abs_diff(reader).isqrt() + 1)
        };
        if let Some(index) = (0..self.0.len()).min_by_key(|&index| loss(index)) {
            self.0.remove(index);
        }
    }
}
