//! Dominoes: cover a board from which squares have been removed.
//!
//! ```
//! use gridproof::domino::Board;
//! use gridproof::{Budget, Size, Solve, SolveOptions, Square};
//!
//! let mut board = Board::full(Size::new(8, 8))?;
//! board.set_present(Square::new(7, 0), false);
//! board.set_present(Square::new(0, 7), false);
//!
//! let budget = Budget::unlimited();
//! let report = budget.run(board.solve(SolveOptions::default(), &budget));
//! assert_eq!(
//!     report.overview.summary,
//!     "30 dark squares but 32 light ones, and every domino covers one of each."
//! );
//! board.verify(&report.outcome)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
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
mod claim;
mod count;
mod hint;
mod lift;
mod matching;
mod parts;
mod reach;
mod sample;
mod tour;

#[cfg(test)]
mod tests;

pub use board::Board;
pub use claim::{ClaimRuling, DominoClaim};
pub use draw::{DominoEvidence, DominoMarks};
pub use generate::{DominoRecipe, Impossibility, Shape};
pub use judge::TwoSquares;
pub use outcome::{DominoOutcome, Shortfall};
pub(crate) use read::{READER, read_clean, read_plain};
pub use sample::{Chances, SampleError, Sampler};
pub use tour::Tour;
pub(crate) use write::write;
