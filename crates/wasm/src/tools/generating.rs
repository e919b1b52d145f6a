//! New puzzles.

use gridproof::{Generate, Grade, Puzzle, PuzzleKind, Setup};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::from_user;
use crate::boundary::{Fallible, take, to_js};
use crate::job::Job;

/// A generated board.
#[derive(Serialize, Tsify)]
struct GradedSetup {
    board: Setup,
    grade: Grade,
}

/// Makes a new puzzle.
#[wasm_bindgen(unchecked_return_type = "JobOf<GradedSetup>")]
pub fn generate(
    puzzle: Ts<PuzzleKind>,
    #[wasm_bindgen(unchecked_param_type = "Recipes[PuzzleKind]")] recipe: JsValue,
    seed: u32,
) -> Fallible<Job> {
    Ok(for_puzzle!(take(puzzle)?, B => {
        let recipe = from_user(recipe, "the recipe")?;
        Job::new(async move |job| {
            let made = B::generate(&recipe, seed, &job.budget).await?;
            Ok(to_js(&GradedSetup { board: made.board.to_setup(), grade: made.grade }))
        })
    }))
}
