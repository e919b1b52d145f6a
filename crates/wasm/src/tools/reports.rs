//! Reports with more than the verdict and its evidence, and checks on other people's.

use gridproof::{Check, CheckOptions, Numbering, Puzzle, PuzzleKind, Setup, Solve, SolveOptions};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::board::BoardHandle;
use crate::boundary::{Fallible, file_text, from_js, take, to_js};
use crate::job::Job;

/// The report, with the number of solutions or tilings, or the proof of a no, or both.
#[wasm_bindgen(js_name = solveWith, unchecked_return_type = "JobOf<Reports[PuzzleKind]>")]
pub fn solve_with(handle: &BoardHandle, count: bool, proof: bool) -> Fallible<Job> {
    Ok(with_board!(handle, board => Job::new(async move |job| {
        Ok(to_js(&board.solve(SolveOptions { count, proof }, &job.budget).await))
    })))
}

/// The ruling on the answers to the boards of a text. The answers are given as a file's bytes.
#[wasm_bindgen(unchecked_return_type = "JobOf<Checked>")]
pub fn check(
    puzzle: Ts<PuzzleKind>,
    #[wasm_bindgen(unchecked_param_type = "Setup[]")] setups: JsValue,
    answers: Vec<u8>,
    evidence: bool,
    #[wasm_bindgen(unchecked_param_type = "Numbering | undefined")] numbering: JsValue,
) -> Fallible<Job> {
    let mut options = CheckOptions::default();
    options.evidence = evidence;
    options.numbering = super::from_user::<Option<Numbering>>(numbering, "the numbering")?;
    let setups: Vec<Setup> = from_js(setups, "The boards must be an array.")?;
    Ok(for_puzzle!(take(puzzle)?, B => {
        let boards = setups.into_iter().map(B::from_setup).collect::<Result<Vec<_>, _>>()?;
        Job::new(async move |job| {
            Ok(to_js(&B::check_all(&boards, &file_text(&answers)?, options, &job.budget).await?))
        })
    }))
}
