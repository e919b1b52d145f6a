//! Tests for solutions to the judge problems.

use gridproof::PuzzleKind;
use gridproof::judge::{self, Judge};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, take, to_js};
use crate::job::Job;

/// Makes the numbered inputs, with answers, that `gridproof generate --out` writes for `seed`.
#[wasm_bindgen(js_name = testSet, unchecked_return_type = "JobOf<SetTest[]>")]
pub fn test_set(puzzle: Ts<PuzzleKind>, seed: u32) -> Fallible<Job> {
    Ok(for_puzzle!(take(puzzle)?, B => Job::new(async move |job| {
        Ok(to_js(&judge::test_set::<<B as Judge>::Case>(seed, &job.budget).await?))
    })))
}
