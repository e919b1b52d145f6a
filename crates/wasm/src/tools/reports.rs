//! Reports with more than the verdict and its evidence.

use gridproof::{Solve, SolveOptions};
use wasm_bindgen::prelude::*;

use crate::board::BoardHandle;
use crate::boundary::{Fallible, to_js};
use crate::job::Job;

/// The report, with the number of solutions or tilings.
#[wasm_bindgen(js_name = solveAndCount, unchecked_return_type = "JobOf<Reports[PuzzleKind]>")]
pub fn solve_and_count(handle: &BoardHandle) -> Fallible<Job> {
    Ok(with_board!(handle, board => Job::new(async move |job| {
        Ok(to_js(&board.solve(SolveOptions { count: true }, &job.budget).await))
    })))
}
