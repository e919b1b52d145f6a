//! Text in any form. This has a build of its own, which is loaded when a text is not plain.

use gridproof::{InputError, Notation, PuzzleKind, ReadAlone};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, long_text, take, to_js};
use crate::job::Job;
use crate::parsed::ParsedText;

/// Reads every board in `text`, with this puzzle's readers alone.
#[wasm_bindgen(unchecked_return_type = "JobOf<ParsedText>")]
pub fn read(puzzle: Ts<PuzzleKind>, text: &JsString, reading: Option<String>) -> Fallible<Job> {
    let text = long_text(text);
    Ok(for_puzzle!(take(puzzle)?, B => Job::new(async move |job| {
        let found = B::read_alone(&text, reading.as_deref(), &job.budget).await?;
        drop(text);
        Ok(to_js(&ParsedText::from(found)))
    })))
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
