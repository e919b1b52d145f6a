//! What clicks, keys and the toolbar do to a board.

use gridproof::figure::Point;
use gridproof::{Edit, Puzzle, Size, Spot};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::arguments::own;
use crate::board::BoardHandle;
use crate::boundary::{Fallible, to_js};

/// What a click at a point edits.
#[wasm_bindgen(js_name = spotAt, unchecked_return_type = "Spot | undefined")]
pub fn spot_at(handle: &BoardHandle, row: f64, col: f64, is_drag: bool) -> Fallible<JsValue> {
    Ok(to_js(&with_board!(handle, board => board.spot_at(Point::new(col, row), is_drag))))
}

/// What the keyboard edits.
#[wasm_bindgen(js_name = spotOn, unchecked_return_type = "Spot | undefined")]
pub fn spot_on(handle: &BoardHandle, aim: Ts<Spot>) -> Fallible<JsValue> {
    Ok(to_js(&with_board!(handle, board => board.spot_on(own(aim)?))))
}

/// What turns a spot on or off, unless it is so already.
#[wasm_bindgen(js_name = cellChange, unchecked_return_type = "CellChange | undefined")]
pub fn cell_change(handle: &BoardHandle, spot: Ts<Spot>, on: bool) -> Fallible<JsValue> {
    Ok(to_js(&with_board!(handle, board => board.change(own(spot)?, on))))
}

/// The board cut or extended to a new size.
#[wasm_bindgen(unchecked_return_type = "Setup")]
pub fn resized(handle: &BoardHandle, rows: usize, cols: usize) -> Fallible<JsValue> {
    Ok(to_js(&with_board!(handle, board => board.resized(Size::new(rows, cols))?.to_setup())))
}

/// The board with nothing placed on it.
#[wasm_bindgen(unchecked_return_type = "Setup")]
pub fn cleared(handle: &BoardHandle) -> Fallible<JsValue> {
    Ok(to_js(&with_board!(handle, board => board.cleared().to_setup())))
}

/// The name of the board's style, in a puzzle that has two.
#[wasm_bindgen(js_name = styleOf)]
pub fn style_of(handle: &BoardHandle) -> Fallible<Option<String>> {
    Ok(with_board!(handle, board => board.style().map(String::from)))
}

/// A clear board in the other style.
#[wasm_bindgen(js_name = clearedInOtherStyle, unchecked_return_type = "Setup | undefined")]
pub fn cleared_in_other_style(handle: &BoardHandle) -> Fallible<JsValue> {
    let other =
        with_board!(handle, board => board.cleared_in_other_style().map(|it| it.to_setup()));
    Ok(to_js(&other))
}
