//! A player's reason why a domino board cannot be covered.

use gridproof::domino::DominoClaim;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::board::BoardHandle;
use crate::boundary::{Fallible, take, to_js};
use crate::drawing::DrawingHandle;

/// Whether the claim holds, with its counts.
#[wasm_bindgen(js_name = claimRuling, unchecked_return_type = "ClaimRuling")]
pub fn claim_ruling(handle: &BoardHandle, claim: Ts<DominoClaim>) -> Fallible<JsValue> {
    Ok(to_js(&take(claim)?.ruling(&*handle.board()?)))
}

/// The claim on its board.
#[wasm_bindgen(js_name = claimDrawing)]
pub fn claim_drawing(handle: &BoardHandle, claim: Ts<DominoClaim>) -> Fallible<DrawingHandle> {
    Ok(DrawingHandle::new(take(claim)?.drawing(&*handle.board()?)))
}
