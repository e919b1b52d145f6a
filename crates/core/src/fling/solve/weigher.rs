//! Learns the [weights](crate::fling::weights) that decide a board.
//!
//! A position that is taking long is weighed. If it is too heavy, so are all that follow from it, and
//! perhaps some before it, so the search backs up past the earliest. The weights are kept, and drop
//! other positions from then on. Weighings that fail are held to a share of the search's work.

use super::node::Node;
use crate::fling::bits::Wide;
use crate::fling::weights::{Scales, Weights};

/// Nothing is weighed until the search has looked at this many positions,
const FIRST_WEIGHING: u64 = 10_000;
/// and then the deepest one that has taken this many itself.
const SLOW_POSITION: u64 = 100;
/// After a weighing that fails, the search does this many times its work before the next.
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

    /// Does the weighing that is due after so many `positions`. Gives the depth of one on the search's
    /// `path` that turns out to be lost.
    pub fn weigh<const WORDS: usize>(
        &mut self,
        path: &[Node<WORDS>],
        positions: u64,
    ) -> Option<usize> {
        if positions < self.next {
            return None;
        }
        let slow = path.iter().rposition(|node| positions - node.entered >= SLOW_POSITION)?;
        // A quiet spell saves up for no more than a few weighings.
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
