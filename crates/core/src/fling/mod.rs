//! Fling: knock balls off the board until one is left.
//!
//! ```
//! use gridproof::fling::{Board, FlingOutcome};
//! use gridproof::{Budget, Notation, Solve, SolveOptions};
//!
//! let board = Board::read("B.B\n...\n.B.", None)?.boards[0];
//! let budget = Budget::unlimited();
//! let report = budget.run(board.solve(SolveOptions::default(), &budget));
//!
//! assert_eq!(report.overview.summary, "2 flings leave a single ball.");
//! assert!(matches!(&report.outcome, FlingOutcome::Solvable { moves, .. } if moves.len() == 2));
//! board.verify(&report.outcome)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The jobs that every puzzle has.
mod analyse;
mod board;
mod check;
mod draw;
mod edit;
mod flight;
mod generate;
mod judge;
mod outcome;
mod picture;
mod play;
mod proof;
mod read;
mod solve;
mod trace;
mod verify;
mod why_not;
mod write;

// What several of them share.
mod bits;
mod corner;
mod count;
mod prune;
mod table;
mod weights;

#[cfg(test)]
mod tests;

pub use analyse::RatedMove;
pub use board::Board;
pub use draw::{FlingEvidence, FlingMarks};

pub use flight::{Flight, Leg};
pub use generate::FlingRecipe;
pub use outcome::{FlingOutcome, Obstacle, Reason};
pub use proof::{Lemma, LostPosition, Proof, Why};
pub(crate) use read::{READER, read_clean, read_plain};
pub use why_not::{CornerAttempt, LosingFling, LosingLine, ProofBranch, Rebuttal};
pub(crate) use write::write;
