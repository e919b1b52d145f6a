//! Text in any form. This has a build of its own, which is loaded when a text is not plain.

use gridproof::{Notation, PuzzleKind};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, long_text, take, to_js};
use crate::job::Job;
use crate::parsed::ParsedText;

/// Reads every board in `text`.
#[wasm_bindgen(unchecked_return_type = "JobOf<ParsedText>")]
pub fn read(puzzle: Ts<PuzzleKind>, text: &JsString, reading: Option<String>) -> Fallible<Job> {
    let text = long_text(text);
    Ok(for_puzzle!(take(puzzle)?, B => Job::new(async move |job| {
        let parsed = B::read_within(&text, reading.as_deref(), &job.budget).await?;
        drop(text);
        Ok(to_js(&ParsedText::from(parsed)))
    })))
}

/// `text` in cells, with a suggestion for whatever the `reading` leaves unsaid.
#[wasm_bindgen(unchecked_return_type = "JobOf<TextTable>")]
pub fn tabulate(puzzle: Ts<PuzzleKind>, text: &JsString, reading: String) -> Fallible<Job> {
    let text = long_text(text);
    Ok(for_puzzle!(take(puzzle)?, B => Job::new(async move |job| {
        Ok(to_js(&B::tabulate(&text, &reading, &job.budget).await?))
    })))
}
