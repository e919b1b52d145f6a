//! The positions that are known to be lost.
//!
//! All copies of a run share one memory, so that a copy is cheap. Each entry has the step that made
//! it, and a copy that is further back sees only what it would have known by then.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::fling::Board;

/// About 15 MB. Later positions are searched again when they come up, which costs only time.
const MOST_POSITIONS: usize = 200_000;

#[derive(Default)]
pub(super) struct Memory(RefCell<BTreeMap<[u16; Board::MAX_SIDE], u64>>);

impl Memory {
    /// Records that the step after `steps` finds `position` lost.
    pub fn remember(&self, position: &Board, steps: u64) {
        let mut lost = self.0.borrow_mut();
        if lost.len() < MOST_POSITIONS {
            lost.entry(position.rows).or_insert(steps + 1);
        }
    }

    /// The step that found `position` lost, if it is among the first `steps`.
    pub fn recall(&self, position: &Board, steps: u64) -> Option<u64> {
        self.0.borrow().get(&position.rows).copied().filter(|&step| step <= steps)
    }
}
