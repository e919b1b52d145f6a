//! Decides when a position is worth [weighing](crate::fling::weights).
//!
//! The longer a position has taken, the more of a corner's balls are followed exactly. If it is too
//! heavy, so are all that follow from it, and perhaps some before it, so the search backs up past the
//! earliest. The weights are kept, and drop other positions from then on. Weighings that fail are held
//! to a share of the search's work.

use super::node::Node;
use super::rack::Rack;
use crate::fling::bits::Bits;

/// How many balls are followed exactly, once so many positions have been searched under a position.
const EFFORTS: [(u32, u64); 3] = [(0, 30), (4, 100), (6, 1_000)];
/// Corners cost more than most searches, so each further effort waits for this many more positions in all.
const WAIT_PER_EFFORT: u64 = 30_000;
/// After a failed weighing, the next waits until the search has done this many times as much work.
const PAUSE: u64 = 6;
/// Unused time is carried over, up to this many positions.
const MOST_CARRIED: u64 = 10_000;

#[derive(Default)]
pub struct Weigher<const WORDS: usize> {
    pub rack: Rack<WORDS>,
    /// The search's count of positions at which the next weighing is due.
    next: u64,
    /// For each position on the path, which efforts have failed on it or on one that follows from it.
    failures: Vec<(Bits<WORDS>, [bool; EFFORTS.len()])>,
}

impl<const WORDS: usize> Weigher<WORDS> {
    /// Turns to a new board. The weights hold for any board, and are kept.
    pub fn start(&mut self) {
        self.next = MOST_CARRIED;
    }

    /// Runs any weighing that is due now that the search has looked at so many `positions`. If a
    /// position on the search's `path` turns out to be lost, gives its depth.
    pub fn weigh(&mut self, path: &[Node<WORDS>], positions: u64) -> Option<usize> {
        if positions < self.next {
            return None;
        }
        self.failures.resize(path.len(), (Bits::EMPTY, Default::default()));
        for (failures, node) in self.failures.iter_mut().zip(path) {
            if failures.0 != node.position {
                *failures = (node.position, Default::default());
            }
        }
        let efforts = 1 + positions / WAIT_PER_EFFORT;
        for (effort, (balls, slow)) in EFFORTS.into_iter().enumerate().take(efforts as usize) {
            let depth = path.iter().rposition(|node| positions - node.entered >= slow)?;
            if self.failures[depth].1[effort] {
                continue;
            }
            let before = self.rack.work;
            if let Some(area) = self.rack.learn(path[depth].position, path[0].position, balls) {
                let mut is_lost = |node: &Node<WORDS>| {
                    self.rack.drops(node.position) || self.rack.learn_in(area, node.position, balls)
                };
                return Some(
                    depth - path[..depth].iter().rev().take_while(|it| is_lost(it)).count(),
                );
            }
            self.failures[..=depth].iter_mut().for_each(|failures| failures.1[effort] = true);
            self.next = self.next.max(positions.saturating_sub(MOST_CARRIED))
                + PAUSE * (self.rack.work - before);
        }
        None
    }
}
