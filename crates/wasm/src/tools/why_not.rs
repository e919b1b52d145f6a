//! "Why not?": the reasons that a Fling position is lost.

use gridproof::Message;
use gridproof::figure::Theme;
use gridproof::fling::{Board, LosingLine, ProofBranch};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::figures::FigureFormat;
use super::words::catalogue_of;
use crate::board::BoardHandle;
use crate::boundary::{Fallible, take, to_js};
use crate::drawing::DrawingHandle;
use crate::job::Job;
use crate::playing::Played;

/// A game's first lost position, with all that is said of it at once.
#[derive(Serialize, Tsify)]
struct LostGame {
    #[serde(flatten)]
    line: LosingLine,
    opening: Message,
    tree: Vec<ProofBranch>,
}

/// The first lost position of a game, unless the game can still be won.
#[wasm_bindgen(js_name = flingLostGame, unchecked_return_type = "JobOf<LostGame | undefined>")]
pub fn lost_game(handle: &BoardHandle, played: Played) -> Fallible<Job> {
    let (board, played) = (handle.board::<Board>()?, played.moves()?);
    Ok(Job::new(async move |job| {
        let Some(line) = LosingLine::of(&board, &played, &job.budget).await? else {
            return Ok(JsValue::UNDEFINED);
        };
        let (opening, tree) = (line.opening(&board), line.tree(&board, &job.budget).await?);
        Ok(to_js(&LostGame { line, opening, tree }))
    }))
}

/// Why the position is lost that the flings `tried` lead to.
#[wasm_bindgen(js_name = flingRebuttal, unchecked_return_type = "Rebuttal")]
pub fn rebuttal(handle: &BoardHandle, line: Ts<LosingLine>, tried: Played) -> Fallible<JsValue> {
    Ok(to_js(&take(line)?.after(&*handle.board()?, &tried.moves()?)?))
}

/// The same, drawn.
#[wasm_bindgen(js_name = rebuttalDrawing)]
pub fn rebuttal_drawing(
    handle: &BoardHandle,
    line: Ts<LosingLine>,
    tried: Played,
    corner_case: Option<usize>,
) -> Fallible<DrawingHandle> {
    Ok(DrawingHandle::new(take(line)?.drawing(&*handle.board()?, &tried.moves()?, corner_case)?))
}

/// An attempt to clear the stuck corner there, by the choices numbered in `chosen`.
#[wasm_bindgen(js_name = cornerAttempt, unchecked_return_type = "CornerAttempt")]
pub fn corner_attempt(
    handle: &BoardHandle,
    line: Ts<LosingLine>,
    tried: Played,
    chosen: &[usize],
) -> Fallible<JsValue> {
    Ok(to_js(&take(line)?.corner_attempt(&*handle.board()?, &tried.moves()?, chosen)?))
}

/// The same, drawn.
#[wasm_bindgen(js_name = cornerDrawing)]
pub fn corner_drawing(
    handle: &BoardHandle,
    line: Ts<LosingLine>,
    tried: Played,
    chosen: &[usize],
) -> Fallible<DrawingHandle> {
    Ok(DrawingHandle::new(take(line)?.corner_drawing(
        &*handle.board()?,
        &tried.moves()?,
        chosen,
    )?))
}

/// The whole proof if it is small, or else that one position, as the text of a file.
#[wasm_bindgen(js_name = writeProof)]
pub fn write_proof(
    handle: &BoardHandle,
    line: Ts<LosingLine>,
    tried: Played,
    format: Ts<FigureFormat>,
    theme: Ts<Theme>,
    #[wasm_bindgen(unchecked_param_type = "Words")] words: JsValue,
) -> Fallible<String> {
    catalogue_of(words)?.apply(|| {
        let plate = take(line)?.plate(&*handle.board()?, &tried.moves()?, take(theme)?)?;
        take(format)?.write(&plate)
    })
}
