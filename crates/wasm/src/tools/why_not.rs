//! "Why not?": the reasons that a Fling position is lost.

use gridproof::figure::Theme;
use gridproof::fling::{Board, Doubt};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::figures::FigureFormat;
use crate::board::BoardHandle;
use crate::boundary::{Fallible, take, to_js};
use crate::drawing::DrawingHandle;
use crate::job::Job;
use crate::playing::Played;

/// The first lost position of a game, unless the game can still be won.
#[wasm_bindgen(js_name = flingDoubt, unchecked_return_type = "JobOf<Doubt | undefined>")]
pub fn doubt(handle: &BoardHandle, played: Played) -> Fallible<Job> {
    let (board, played) = (handle.board::<Board>()?, played.moves()?);
    Ok(Job::new(async move |job| Ok(to_js(&Doubt::of(&board, &played, &job.budget).await?))))
}

/// Why the position is lost that the flings `tried` lead to.
#[wasm_bindgen(js_name = flingRebuttal, unchecked_return_type = "Rebuttal")]
pub fn rebuttal(handle: &BoardHandle, doubt: Ts<Doubt>, tried: Played) -> Fallible<JsValue> {
    Ok(to_js(&take(doubt)?.after(&*handle.board()?, &tried.moves()?)?))
}

/// The same, drawn.
#[wasm_bindgen(js_name = rebuttalDrawing)]
pub fn rebuttal_drawing(
    handle: &BoardHandle,
    doubt: Ts<Doubt>,
    tried: Played,
    corner_case: Option<usize>,
) -> Fallible<DrawingHandle> {
    Ok(DrawingHandle::new(take(doubt)?.drawing(&*handle.board()?, &tried.moves()?, corner_case)?))
}

/// The whole proof if it is small, or else that one position, as the text of a file.
#[wasm_bindgen(js_name = writeProof)]
pub fn write_proof(
    handle: &BoardHandle,
    doubt: Ts<Doubt>,
    tried: Played,
    format: Ts<FigureFormat>,
    theme: Ts<Theme>,
) -> Fallible<String> {
    let paper_figure =
        take(doubt)?.paper_figure(&*handle.board()?, &tried.moves()?, take(theme)?)?;
    Ok(take(format)?.write(&paper_figure))
}
