//! Finds a few balls round a corner that cannot be cleared, whatever the others do.
//!
//! Such a cluster is the worst case for the search, which would rediscover the fact under every
//! arrangement of the other balls. [`clusters`] guesses which balls they might be, and [`game`]
//! decides whether they are stuck.

mod clusters;
mod game;

pub use clusters::Clusters;
pub use game::{Certain, EMPTIED, SmallGame};

use super::bits::Bits;

/// Balls that are stuck, though they may have helpers anywhere in `area`.
pub struct StuckCorner<const WORDS: usize> {
    pub area: Bits<WORDS>,
    /// Every way in which they can come to stand, the present one first.
    pub cases: Vec<Bits<WORDS>>,
}

/// How large a stuck corner may be.
#[derive(Clone, Copy)]
pub struct Extent {
    pub balls: u32,
    pub cases: usize,
    /// How many clusters of each size are tried, in each corner.
    pub tries: usize,
}

/// The stuck corner with the fewest balls, and then the fewest cases. Adds what that took to `work`.
pub fn stuck_corner<const WORDS: usize>(
    position: Bits<WORDS>,
    mut extent: Extent,
    work: &mut u64,
) -> Option<StuckCorner<WORDS>> {
    let (mut clusters, mut found) = (Clusters::new(position, extent.tries), None);
    while found.is_none() && clusters.size() < extent.balls && clusters.grow(work) {
        for &area in clusters.areas() {
            let mut game = SmallGame::new(area);
            // Most clusters can be cleared, which is quicker to find out than their cases.
            if game.is_lost(position, 16 * extent.cases as u64) == Some(true)
                && let Some(cases) = game.cases(position, extent.cases)
            {
                extent.cases = cases.len() - 1;
                found = Some(StuckCorner { area, cases });
            }
            *work += game.work;
        }
    }
    found
}
