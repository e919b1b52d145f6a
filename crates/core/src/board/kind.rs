//! The names of the puzzles, which errors and links need without knowing any board.

use serde::{Deserialize, Serialize};

/// Declares the puzzles and their list together, so that none can be missing from it.
macro_rules! puzzle_kinds {
    ($($kind:ident),+) => {
        /// One of the puzzles.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(rename_all = "lowercase")]
        #[allow(missing_docs)]
        pub enum PuzzleKind {
            $($kind),+
        }

        impl PuzzleKind {
            /// Every puzzle.
            pub const ALL: &[Self] = &[$(Self::$kind),+];
        }
    };
}

puzzle_kinds!(Fling, Domino, Maze);

impl PuzzleKind {
    /// Its name in JSON, and the key by which a message chooses its words.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fling => "fling",
            Self::Domino => "domino",
            Self::Maze => "maze",
        }
    }
}
