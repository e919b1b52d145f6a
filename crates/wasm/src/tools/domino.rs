//! What only dominoes can be asked.

use gridproof::domino::{Board, SampleError};
use gridproof::{Puzzle, Verdict};
use wasm_bindgen::prelude::*;

use super::squares_where;
use crate::board::BoardHandle;
use crate::boundary::{Failure, Fallible, to_js};
use crate::job::Job;
use crate::playing::JsSquare;

impl From<SampleError> for Failure {
    fn from(error: SampleError) -> Self {
        match error {
            SampleError::Stopped(_) => Self::Stopped,
            _ => Self::Rule { message: error.message() },
        }
    }
}

/// The squares whose toggling, after `first`, gives a tileable board.
#[wasm_bindgen(js_name = dominoWhatIf, unchecked_return_type = "JobOf<Square[]>")]
pub fn what_if(handle: &BoardHandle, first: Option<JsSquare>) -> Fallible<Job> {
    let (board, first) = (handle.board::<Board>()?, first.map(JsSquare::square).transpose()?);
    Ok(Job::new(async move |job| {
        let verdicts = board.what_if(first, &job.budget).await?;
        Ok(to_js(&squares_where(board.size(), &verdicts, |&verdict| verdict == Verdict::Yes)))
    }))
}

/// The dominoes that every tiling uses.
#[wasm_bindgen(js_name = dominoForced, unchecked_return_type = "JobOf<string[] | undefined>")]
pub fn forced(handle: &BoardHandle) -> Fallible<Job> {
    let board = handle.board::<Board>()?;
    Ok(Job::new(async move |job| Ok(to_js(&board.forced(&job.budget).await?))))
}

/// A tiling other than `current`.
#[wasm_bindgen(js_name = dominoAnother, unchecked_return_type = "JobOf<string[] | undefined>")]
pub fn another(handle: &BoardHandle, current: Vec<String>, seed: u32) -> Fallible<Job> {
    let board = handle.board::<Board>()?;
    Ok(Job::new(async move |job| match board.sample_other(&current, seed, &job.budget).await {
        Err(SampleError::NoTiling) => Ok(JsValue::UNDEFINED),
        other => Ok(to_js(&other?)),
    }))
}

/// A tiling, drawn so that all are equally likely.
#[wasm_bindgen(js_name = dominoSample, unchecked_return_type = "JobOf<string[]>")]
pub fn sample(handle: &BoardHandle, seed: u32) -> Fallible<Job> {
    let board = handle.board::<Board>()?;
    Ok(Job::new(async move |job| Ok(to_js(&board.sample(seed, &job.budget).await?))))
}

/// The Aztec diamond of an order.
#[wasm_bindgen(js_name = dominoDiamond, unchecked_return_type = "Setup")]
pub fn diamond(order: usize) -> Fallible<JsValue> {
    Ok(to_js(&Board::aztec_diamond(order)?.to_setup()))
}

/// The highest order of a diamond.
#[wasm_bindgen(js_name = dominoLargestDiamond)]
pub fn largest_diamond() -> usize {
    Board::MAX_DIAMOND_ORDER
}

/// The closed tour of Gomory's theorem.
#[wasm_bindgen(js_name = dominoTour, unchecked_return_type = "Tour | undefined")]
pub fn tour(handle: &BoardHandle) -> Fallible<JsValue> {
    Ok(to_js(&handle.board::<Board>()?.tour()))
}
