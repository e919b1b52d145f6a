//! What was read from a text, as JavaScript gets it.

use gridproof::{Message, Parsed, Puzzle, Reading, Setup};
use serde::Serialize;
use tsify::Tsify;

/// The boards in a text, and how they were read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ParsedText {
    boards: Vec<Setup>,
    notes: Vec<Message>,
    alternatives: Vec<Reading>,
    is_judge_input: bool,
}

impl<B: Puzzle> From<Parsed<B>> for ParsedText {
    fn from(Parsed { boards, notes, alternatives, is_judge_input }: Parsed<B>) -> Self {
        let boards = boards.into_iter().map(|board| board.to_setup()).collect();
        Self { boards, notes, alternatives, is_judge_input }
    }
}
