//! Verdicts, reports and explanations.

use gridproof::{Draw, Explanation, Solve, Verdict};
use serde::Serialize;
use serde_bytes::ByteBuf;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::board::BoardHandle;
use crate::boundary::{Fallible, pack, to_js};
use crate::job::Job;
use crate::playing::Played;

/// A verdict without evidence.
#[derive(Serialize, Tsify)]
struct Judgement {
    verdict: Verdict,
    answer: &'static str,
}

/// An explanation, and what it takes to draw it.
#[derive(Serialize, Tsify)]
struct Explained {
    explanation: Explanation,
    #[tsify(type = "Uint8Array")]
    evidence: ByteBuf,
}

impl Explained {
    fn of((explanation, evidence): (Explanation, impl Serialize)) -> Self {
        Self { explanation, evidence: pack(&evidence) }
    }
}

/// Finds the verdict alone.
#[wasm_bindgen(unchecked_return_type = "JobOf<Judgement>")]
pub fn judge(handle: &BoardHandle) -> Fallible<Job> {
    Ok(with_board!(handle, board: B => Job::new(async move |job| {
        let verdict = board.verdict(&job.budget).await;
        Ok(to_js(&Judgement { verdict, answer: B::judge_word(verdict) }))
    })))
}

/// Finds the report and, if it is `for_people`, its explanation.
#[wasm_bindgen(unchecked_return_type = "JobOf<[Reports[PuzzleKind], Explained | undefined]>")]
pub fn solve(handle: &BoardHandle, for_people: bool) -> Fallible<Job> {
    Ok(with_board!(handle, board => Job::new(async move |job| {
        let report = board.report(&job.budget).await;
        let explained = match for_people {
            true => Some(Explained::of(board.explain(&report, &job.budget).await)),
            false => None,
        };
        Ok(to_js(&(report, explained)))
    })))
}

/// The answer that goes on from a game, if that can be won.
#[wasm_bindgen(js_name = explainFrom, unchecked_return_type = "JobOf<Explained | undefined>")]
pub fn explain_from(handle: &BoardHandle, played: Played) -> Fallible<Job> {
    let played = played.moves()?;
    Ok(with_board!(handle, board => Job::new(async move |job| {
        Ok(to_js(&board.explain_from(&played, &job.budget).await.map(Explained::of)))
    })))
}
