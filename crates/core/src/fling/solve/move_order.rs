//! Guesses which positions are worth searching first. It changes how long a search takes, never
//! its answer. The weights were fitted on random boards.

use crate::fling::bits::Bits;

/// With more balls than this, a win is all but certain unless some are left behind in a corner.
pub const CROWD: usize = 24;

impl<const WORDS: usize> Bits<WORDS> {
    /// Higher for a position with many legal flings in a small bounding box.
    ///
    /// A few balls should also fill out that box, since a thin diagonal band soon splits. A crowd
    /// should rather round off its corners while it has balls to spare.
    #[inline(always)]
    pub fn score(self, balls: usize) -> i32 {
        let [ne, se, sw, nw] = self.shadows();
        let hull = (ne & se & sw & nw).count() as i32;
        let bounds = ((ne | se) & (nw | sw) & (ne | nw) & (se | sw)).count() as i32;
        4 * self.fling_count() as i32 - 3 * bounds + if balls > CROWD { -hull } else { hull }
    }
}
