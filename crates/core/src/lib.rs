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

mod board;
mod budget;
mod check;
mod puzzles;
mod rules;
mod show;
#[cfg(test)]
mod testing;
mod text;
mod words;

pub use board::error::{InputError, Reading};
pub use board::grid::{Direction, Size, Square};
pub use board::kind::PuzzleKind;
pub use board::labels::Labels;
pub use board::puzzle::{Puzzle, Setup};
pub use budget::{Budget, Progress, Stopped};
pub use check::{Check, CheckOptions, Checked, Numbering};
pub use puzzles::{decode_text, decode_text_with};
pub use rules::edit::{CellChange, Edit, Spot};
pub use rules::game::{Advice, GameStatus, Response};
pub use rules::generate::{Generate, GenerateError, Generated, Grade};
pub use rules::play::{Hint, IllegalMove, Move, Outlook, Play, Turn};
pub use rules::solve::{Flaw, Overview, Report, Solve, SolveOptions, Verdict};
pub use show::draw::{Draw, Explanation, Tones};
pub use show::explore::{Action, Explore, Layer, LayerAnswer, MarkedAnswer, Question};
pub use show::illustrate::{FigureError, Illustration, Subject};
pub use text::MAX_INPUT_BYTES;
pub use text::notation::{Format, Notation, Parsed, ReadError};
pub use text::table::{TableSymbol, TextTable};
pub use words::{Argument, Catalogue, Mention, Message, Span, Wording};
