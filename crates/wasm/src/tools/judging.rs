//! Tests for solutions to the judge problems.

use gridproof::judge::{self, Judge, Marking};
use gridproof::{PuzzleKind, Verdict};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, from_js, take, to_js};
use crate::job::Job;

/// Makes the numbered inputs, with answers, that `gridproof generate --out` writes for `seed`.
#[wasm_bindgen(js_name = testSet, unchecked_return_type = "JobOf<SetTest[]>")]
pub fn test_set(puzzle: Ts<PuzzleKind>, seed: u32) -> Fallible<Job> {
    Ok(for_puzzle!(take(puzzle)?, B => Job::new(async move |job| {
        Ok(to_js(&judge::test_set::<<B as Judge>::Case>(seed, &job.budget).await?))
    })))
}

/// A program's output, held against the right verdict for each board.
#[wasm_bindgen(js_name = markOutput, unchecked_return_type = "Marking")]
pub fn mark_output(
    puzzle: Ts<PuzzleKind>,
    output: &str,
    #[wasm_bindgen(unchecked_param_type = "Verdict[]")] expected: JsValue,
) -> Fallible<JsValue> {
    let expected: Vec<Verdict> = from_js(expected, "The verdicts must be an array.")?;
    Ok(for_puzzle!(take(puzzle)?, B => to_js(&Marking::of::<B>(output, &expected))))
}
