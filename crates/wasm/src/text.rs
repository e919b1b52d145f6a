//! Boards as text and as links, and the names of their squares.

use gridproof::{
    Found, Labels, Notation, Parsed, Puzzle, PuzzleKind, ReadAlone, Reading, Setup, Size, Square,
    link,
};
use js_sys::JsString;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::BoardHandle;
use crate::boundary::{Fallible, from_js, long_text, take, to_js};
use crate::job::Job;

/// The boards in a text, and how they were read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ParsedText {
    boards: Vec<Setup>,
    notes: Vec<String>,
    alternatives: Vec<Reading>,
    is_judge_input: bool,
}

/// The most bytes of text that are read.
#[wasm_bindgen(js_name = maxInputBytes)]
pub fn max_input_bytes() -> usize {
    gridproof::MAX_INPUT_BYTES
}

/// Reads every board in `text`, with this puzzle's readers alone.
#[wasm_bindgen(unchecked_return_type = "JobOf<ParsedText>")]
pub fn read(puzzle: Ts<PuzzleKind>, text: &JsString, reading: Option<String>) -> Fallible<Job> {
    let text = long_text(text);
    Ok(for_puzzle!(take(puzzle)?, B => Job::new(async move |job| {
        let Found { parsed, is_judge_input, .. } =
            B::read_alone(&text, reading.as_deref(), &job.budget).await?;
        drop(text);
        let Parsed { boards, notes, alternatives } = parsed;
        let boards = boards.into_iter().map(|board| board.to_setup()).collect();
        Ok(to_js(&ParsedText { boards, notes, alternatives, is_judge_input }))
    })))
}

/// Text that reads back as the same board.
#[wasm_bindgen]
pub fn write(
    handle: &BoardHandle,
    #[wasm_bindgen(unchecked_param_type = "Format")] format: JsValue,
) -> Fallible<String> {
    let format = from_js(format, "The format must be \"judge\" or \"grid\".")?;
    Ok(with_board!(handle, board => board.write(format)))
}

/// The board as the `board` value of a link.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(handle: &BoardHandle) -> Fallible<String> {
    Ok(with_board!(handle, board => link::encode(&*board)))
}

/// The board in the `board` value of a link.
#[wasm_bindgen(js_name = decodeLink, unchecked_return_type = "Setup")]
pub fn decode_link(puzzle: Ts<PuzzleKind>, code: &JsString) -> Fallible<JsValue> {
    let code = long_text(code);
    Ok(to_js(&for_puzzle!(take(puzzle)?, B => link::decode::<B>(&code)?.to_setup())))
}

/// The name of a square on a board with `rows` rows.
#[wasm_bindgen(js_name = squareName)]
pub fn square_name(
    puzzle: Ts<PuzzleKind>,
    rows: usize,
    row: usize,
    col: usize,
) -> Fallible<String> {
    let labels: Labels = for_puzzle!(take(puzzle)?, B => B::LABELS);
    Ok(labels.square(Size::new(rows, col + 1), Square::new(row, col)))
}
