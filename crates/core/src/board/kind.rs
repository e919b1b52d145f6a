//! The names of the puzzles, which errors and links need without knowing any board.

use serde::{Deserialize, Serialize};

/// One of the puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum PuzzleKind {
    Fling,
    Domino,
    Maze,
}
