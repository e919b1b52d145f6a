//! Layers.

use gridproof::{Explore, LayerAnswer, MarkedAnswer, PuzzleKind, Question, Square};
use serde::Serialize;
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::from_user;
use crate::board::BoardHandle;
use crate::boundary::{Fallible, pack, take, to_js, unpack};
use crate::drawing::DrawingHandle;
use crate::job::Job;

/// An answer, and what it takes to draw it.
#[derive(Serialize, Tsify)]
struct Explored {
    answer: LayerAnswer,
    #[tsify(type = "Uint8Array | undefined")]
    marks: Option<ByteBuf>,
}

impl Explored {
    fn of((answer, marks): MarkedAnswer<impl Serialize>) -> Self {
        Self { answer, marks: marks.as_ref().map(pack) }
    }
}

/// A puzzle's layers.
#[wasm_bindgen(js_name = layersOf, unchecked_return_type = "Layer[]")]
pub fn layers_of(puzzle: Ts<PuzzleKind>) -> Fallible<JsValue> {
    Ok(to_js(&for_puzzle!(take(puzzle)?, B => B::LAYERS)))
}

/// What a layer finds, with drafts on the way. Nothing if there is no such layer.
#[wasm_bindgen(unchecked_return_type = "JobOf<Explored | undefined>")]
pub fn explore(
    handle: &BoardHandle,
    layer: String,
    #[wasm_bindgen(unchecked_param_type = "readonly Square[]")] picks: JsValue,
    seed: u32,
) -> Fallible<Job> {
    let picks: Vec<Square> = from_user(picks, "the picks")?;
    Ok(with_board!(handle, board => Job::new(async move |job| {
        let question = Question { layer: &layer, picks: &picks, seed };
        let mut show = |draft| job.draft.set(to_js(&Explored::of(draft)));
        Ok(to_js(&board.explore(question, &job.budget, &mut show).await.map(Explored::of)))
    })))
}

/// An answer's marks on their board.
#[wasm_bindgen(js_name = marksDrawing)]
pub fn marks_drawing(handle: &BoardHandle, marks: &[u8]) -> Fallible<DrawingHandle> {
    Ok(with_board!(handle, board => DrawingHandle::new(board.marks_drawing(unpack(marks)?))))
}
