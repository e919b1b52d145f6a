//! Learns the [weights](crate::fling::weights) that decide a board.
//!
//! A position that is taking long is weighed. If it is too heavy, so are all that follow from it, and
//! perhaps some before it, so the search backs up past the earliest. The weights are kept, and drop
//! other positions from then on. Weighings that fail are held to a share of the search's work.

use super::node::Node;
use crate::fling::bits::Wide;
use crate::fling::weights::{Scales, Weights};

/// Nothing is weighed until the search has looked at this many positions.
const FIRST_WEIGHING: u64 = 10_000;
/// A position is slow once this many have been searched under it. The deepest slow one is weighed.
const SLOW_POSITION: u64 = 100;
/// After a failed weighing, the next waits until the search has done this many times as much work.
const PAUSE: u64 = 12;

#[derive(Default)]
pub struct Weigher {
    pub scales: Scales,
    /// The search's count of positions at which the next weighing is due.
    next: u64,
    /// The last position that was not too heavy.
    light: Option<Wide>,
    pub work: u64,
}

impl Weigher {
    /// Turns to a new board. The weights hold for any board, and are kept.
    pub fn start(&mut self) {
        self.next = FIRST_WEIGHING;
    }

    /// Runs any weighing that is due now that the search has looked at so many `positions`. If a
    /// position on the search's `path` turns out to be lost, gives its depth.
    pub fn weigh<const WORDS: usize>(
        &mut self,
        path: &[Node<WORDS>],
        positions: u64,
    ) -> Option<usize> {
        if positions < self.next {
            return None;
        }
        let slow = path.iter().rposition(|node| positions - node.entered >= SLOW_POSITION)?;
        // Unused time is carried over, but only enough of it for a few weighings.
        self.next = self.next.max(positions - FIRST_WEIGHING);
        self.earliest_too_heavy(slow, &|depth| path[depth].position.widened())
    }

    fn earliest_too_heavy(&mut self, slow: usize, at: &dyn Fn(usize) -> Wide) -> Option<usize> {
        let (before, mut earliest) = (self.work, None);
        for depth in (0..slow + 1).rev() {
            let Some(weights) = self.against(at(depth)) else { break };
            earliest = Some((depth, weights));
        }
        let Some((depth, weights)) = earliest else {
            self.next += PAUSE * (self.work - before);
            return None;
        };
        // Weights that cover all the board's squares serve for more of the search.
        let wider = Weights::against(at(depth), at(0), &mut self.work);
        self.scales.keep(wider.as_ref().unwrap_or(&weights));
        Some(depth)
    }

    fn against(&mut self, position: Wide) -> Option<Weights> {
        if self.light == Some(position) {
            return None;
        }
        let weights = Weights::against(position, position, &mut self.work);
        if weights.is_none() {
            self.light = Some(position);
        }
        weights
    }
}
