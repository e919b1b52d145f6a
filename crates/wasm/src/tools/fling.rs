//! What only Fling can be asked.

use gridproof::fling::Board;
use gridproof::{Puzzle, Square, Verdict};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::squares_where;
use crate::board::BoardHandle;
use crate::boundary::{Fallible, to_js};
use crate::job::Job;

/// Every square, by the verdict after adding or removing a ball there.
#[derive(Serialize, Tsify)]
struct FlingWhatIf {
    solvable: Vec<Square>,
    unsolvable: Vec<Square>,
    unknown: Vec<Square>,
}

/// Every first move, marked as winning or losing.
#[wasm_bindgen(js_name = flingFirstMoves, unchecked_return_type = "JobOf<RatedMove[]>")]
pub fn first_moves(handle: &BoardHandle) -> Fallible<Job> {
    let board = handle.board::<Board>()?;
    Ok(Job::new(async move |job| Ok(to_js(&board.first_moves(&job.budget).await))))
}

/// The verdict after toggling each square.
#[wasm_bindgen(js_name = flingWhatIf, unchecked_return_type = "JobOf<FlingWhatIf>")]
pub fn what_if(handle: &BoardHandle) -> Fallible<Job> {
    let board = handle.board::<Board>()?;
    Ok(Job::new(async move |job| {
        let verdicts = board.what_if(&job.budget, &mut |_| {}).await;
        let [solvable, unsolvable, unknown] = [Verdict::Yes, Verdict::No, Verdict::Unknown]
            .map(|wanted| squares_where(board.size(), &verdicts, |&verdict| verdict == wanted));
        Ok(to_js(&FlingWhatIf { solvable, unsolvable, unknown }))
    }))
}
