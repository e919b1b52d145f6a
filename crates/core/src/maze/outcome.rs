//! What a report says about a maze.

use serde::{Deserialize, Serialize};

use crate::Square;

/// Whether a maze has a loop. In either case, loops = passages - cells + regions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum MazeOutcome {
    /// A walker can get back to a cell only by retracing steps.
    LoopFree {
        /// The pairs of neighbouring cells with nothing between them.
        passages: usize,
        /// The groups of cells that are joined to each other and to no others.
        regions: usize,
        /// Always 0.
        loops: usize,
    },
    /// A walker can go round.
    HasLoop {
        /// The pairs of neighbouring cells with nothing between them.
        passages: usize,
        /// The groups of cells that are joined to each other and to no others.
        regions: usize,
        /// The fewest passages to shut so that no loop is left.
        loops: usize,
        /// The cells of one short loop in order, the first not repeated.
        cycle: Vec<Square>,
    },
    /// The budget ran out.
    Unknown {},
}
