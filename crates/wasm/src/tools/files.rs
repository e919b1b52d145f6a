//! Files in any encoding, and text that belongs to another puzzle.

use gridproof::{InputError, Notation, PuzzleKind};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, long_text, take, to_js};
use crate::job::Job;

/// The text of a file, in whichever encoding it was saved.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> Fallible<String> {
    Ok(gridproof::decode_text(bytes)?.into_owned())
}

/// A puzzle's refusal of `text`, reworded if that plainly belongs to another.
#[wasm_bindgen(js_name = nameOwner, unchecked_return_type = "JobOf<InputError>")]
pub fn name_owner(
    puzzle: Ts<PuzzleKind>,
    text: &JsString,
    reading: Option<String>,
    line: usize,
    column: usize,
    message: String,
) -> Fallible<Job> {
    let (puzzle, text) = (take(puzzle)?, long_text(text));
    let readings = for_puzzle!(puzzle, B => B::READINGS);
    let mut refusal = InputError { line, column, message, belongs_to: None };
    Ok(Job::new(async move |job| {
        if reading.is_none_or(|name| readings.iter().any(|known| known.name == name)) {
            refusal = gridproof::name_owner(&text, puzzle, refusal, &job.budget).await;
        }
        Ok(to_js(&refusal))
    }))
}
