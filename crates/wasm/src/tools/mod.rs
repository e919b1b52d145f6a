//! What only the full build has.

mod claims;
mod domino;
mod exploring;
mod figures;
mod fling;
mod generating;
mod hunting;
mod judging;
mod maze;
mod plate_calls;
mod reports;
mod walkthrough;
mod why_not;
mod words;

use gridproof::{Size, Square};
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

use crate::boundary::{Failure, Fallible};

/// Reads an argument that users write. An error names the field of `what` that is wrong, and why.
fn from_user<T: DeserializeOwned>(value: JsValue, what: &str) -> Fallible<T> {
    serde_path_to_error::deserialize(serde_wasm_bindgen::Deserializer::from(value)).map_err(
        |error| {
            let why = error.inner().to_string();
            let why = why.trim_start_matches("Error: ");
            let message = match error.path().iter().next() {
                Some(_) => format!("\"{}\" in {what} is wrong: {why}.", error.path()),
                None => format!("There is a fault in {what}: {why}."),
            };
            Failure::Argument { message }
        },
    )
}

/// The squares whose item in `marks`, one for each in reading order, passes `test`.
fn squares_where<T>(size: Size, marks: &[T], test: impl Fn(&T) -> bool) -> Vec<Square> {
    size.squares().zip(marks).filter_map(|(square, mark)| test(mark).then_some(square)).collect()
}
