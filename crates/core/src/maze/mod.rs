//! Mazes: can a walker go round in a loop?
//!
//! ```
//! use gridproof::maze::{Board, MazeOutcome};
//! use gridproof::{Budget, Notation, Solve, SolveOptions};
//!
//! let board = Board::read("2 3\n _ _ _\n|   |_|\n|_ _|_|\n", None)?.boards.remove(0);
//! let budget = Budget::unlimited();
//! let report = budget.run(board.solve(SolveOptions::default(), &budget));
//! assert!(matches!(report.outcome, MazeOutcome::HasLoop { loops: 1, regions: 3, .. }));
//! assert_eq!(board.verify(&report.outcome), Ok(()));
//! # Ok::<(), gridproof::InputError>(())
//! ```

// The jobs that every puzzle has.
mod analyse;
mod board;
mod check;
mod draw;
mod edit;
mod generate;
mod judge;
mod outcome;
mod picture;
mod play;
mod read;
mod solve;
mod trace;
mod verify;
mod write;

// What several of them share.
mod ends;
mod flood;
mod goal;
mod graph;
mod totals;

#[cfg(test)]
mod tests;

pub use analyse::{DeadEnds, Repair, Route};
pub use board::{Board, cell};
pub use draw::{MazeEvidence, MazeMarks};
pub use generate::MazeRecipe;
pub use goal::Goal;
pub use outcome::MazeOutcome;
pub(crate) use read::{READER, binary_as_text, read_clean, read_plain};
pub(crate) use write::write;
