//! Reports with more than the verdict and its evidence, and checks on other people's.

use gridproof::{Check, Solve, SolveOptions};
use wasm_bindgen::prelude::*;

use crate::board::BoardHandle;
use crate::boundary::{Fallible, file_text, to_js};
use crate::job::Job;

/// The report, with the number of solutions or tilings, or the proof of a no, or both.
#[wasm_bindgen(js_name = solveWith, unchecked_return_type = "JobOf<Reports[PuzzleKind]>")]
pub fn solve_with(handle: &BoardHandle, count: bool, proof: bool) -> Fallible<Job> {
    Ok(with_board!(handle, board => Job::new(async move |job| {
        Ok(to_js(&board.solve(SolveOptions { count, proof }, &job.budget).await))
    })))
}

/// The ruling on an answer, which is given as a file's bytes.
#[wasm_bindgen(unchecked_return_type = "JobOf<Checked>")]
pub fn check(handle: &BoardHandle, answer: Vec<u8>) -> Fallible<Job> {
    Ok(with_board!(handle, board => Job::new(async move |job| {
        Ok(to_js(&board.check(&file_text(&answer)?, &job.budget).await?))
    })))
}
