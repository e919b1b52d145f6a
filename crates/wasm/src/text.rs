//! Boards as text and as links, and the names of their squares.

use gridproof::{Labels, Notation, Puzzle, PuzzleKind, Size, Square, link};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::arguments::{argument, own};
use crate::board::BoardHandle;
use crate::boundary::{Fallible, file_text, long_text, to_js};
use crate::parsed::ParsedText;

/// The most bytes of text that are read.
#[wasm_bindgen(js_name = maxInputBytes)]
pub fn max_input_bytes() -> usize {
    gridproof::MAX_INPUT_BYTES
}

/// The text of a file, in UTF-8 or as its byte order mark says.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> Fallible<String> {
    Ok(file_text(bytes)?)
}

/// The board in a text that needs no reader.
#[wasm_bindgen(js_name = readPlain, unchecked_return_type = "ParsedText | undefined")]
pub fn read_plain(puzzle: Ts<PuzzleKind>, text: &str) -> Fallible<JsValue> {
    Ok(to_js(&for_puzzle!(own(puzzle)?, B => B::read_plain(text).map(ParsedText::from))))
}

/// Text that reads back as the same board.
#[wasm_bindgen]
pub fn write(
    handle: &BoardHandle,
    #[wasm_bindgen(unchecked_param_type = "Format")] format: JsValue,
) -> Fallible<String> {
    let format = argument(&format, "The format must be \"judge\" or \"grid\".")?;
    Ok(with_board!(handle, board => board.write(format)))
}

/// The board as the `board` value of a link.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(handle: &BoardHandle) -> Fallible<String> {
    Ok(with_board!(handle, board => link::encode(&*board)))
}

/// The board in the `board` value of a link.
#[wasm_bindgen(js_name = decodeLink, unchecked_return_type = "Setup")]
pub fn decode_link(puzzle: Ts<PuzzleKind>, code: &JsString) -> Fallible<JsValue> {
    let code = long_text(code);
    Ok(to_js(&for_puzzle!(own(puzzle)?, B => link::decode::<B>(&code)?.to_setup())))
}

/// The name of a square on a board with `rows` rows.
#[wasm_bindgen(js_name = squareName, unchecked_return_type = "Message")]
pub fn square_name(
    puzzle: Ts<PuzzleKind>,
    rows: usize,
    row: usize,
    col: usize,
) -> Fallible<JsValue> {
    let labels: Labels = for_puzzle!(own(puzzle)?, B => B::LABELS);
    Ok(to_js(&labels.square(Size::new(rows, col + 1), Square::new(row, col))))
}
