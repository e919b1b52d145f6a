#![doc = include_str!("../README.md")]
// The futures borrow a single-threaded `Budget`, so no caller could want them `Send`.
#![allow(async_fn_in_trait)]

pub mod domino;
pub mod figure;
pub mod fling;
pub mod judge;
pub mod link;
pub mod maze;
pub mod picture;
pub mod trace;

mod budget;
mod check;
mod draw;
mod edit;
mod error;
mod explore;
mod game;
mod generate;
mod grid;
mod illustrate;
mod kind;
mod labels;
mod notation;
mod play;
mod puzzle;
mod puzzles;
mod report;
mod sentence;
mod sliced;
#[cfg(test)]
mod testing;
mod text;

pub use budget::{Budget, Progress, Stopped};
pub use check::{Check, Checked};
pub use draw::{Draw, Explanation, TonedMention};
pub use edit::{CellChange, Edit, Spot};
pub use error::InputError;
pub use explore::{Action, Explore, Finding, Layer, MarkedFinding, Question};
pub use game::{Advice, Game, GameStatus, Response};
pub use generate::{Generate, GenerateError, GenerateGraded, Generated, Grade};
pub use grid::{Direction, Size, Square};
pub use illustrate::{FigureError, Illustration, Subject};
pub use kind::PuzzleKind;
pub use labels::Labels;
pub use notation::{Format, Found, Notation, Parsed, ReadAlone, ReadError, Reading};
pub use play::{Hint, IllegalMove, Move, Outlook, Play, Turn};
pub use puzzle::{Puzzle, Setup};
pub use puzzles::{decode_text, decode_text_with, name_owner};
pub use report::{Examine, Extras, Flaw, Overview, Report, Solve, SolveOptions, Verdict};
pub use sentence::Mention;
use sentence::Sentence;
pub use text::MAX_INPUT_BYTES;
