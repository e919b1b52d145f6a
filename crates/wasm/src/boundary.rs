//! How values and failures cross between Rust and JavaScript.

use gridproof::{GenerateError, IllegalMove, InputError, Message, ReadError, Stopped};
use js_sys::JsString;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const SQUARE: &str = "
/** A square, counted from 0 from the top left. */
export type Square = [row: number, col: number];
/** A place on a board, in squares. `[0.5, 0.5]` is the middle of the top left square. */
export type Point = [row: number, col: number];
/** Something to say, in no language yet. */
export interface Message { messageId: string; args?: Record<string, MessageArgument>; }
export type MessageArgument =
    number | bigint | boolean | string | Message | { subject: string; phrase: Message };
";

#[wasm_bindgen]
extern "C" {
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;

    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type TextDecoder;

    #[wasm_bindgen(constructor)]
    fn new(label: &str) -> TextDecoder;

    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> JsString;

    type Encoded;

    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
}

/// What every binding throws.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Failure {
    /// Unreadable text, a bad link or an invalid board.
    Input { error: InputError },
    /// A move or a recipe that the rules do not allow.
    Rule { message: Message },
    /// An argument of the wrong shape.
    Argument { message: String },
    /// The job was stopped and has no partial answer.
    Stopped,
}

pub type Fallible<T> = Result<T, Failure>;

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::Input { error }
    }
}

impl From<IllegalMove> for Failure {
    fn from(IllegalMove(message): IllegalMove) -> Self {
        Self::Rule { message }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Refused(error) => Self::Input { error },
            ReadError::Stopped(_) => Self::Stopped,
        }
    }
}

impl From<Stopped> for Failure {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl From<GenerateError> for Failure {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Recipe(message) => Self::Rule { message },
            GenerateError::Stopped(_) => Self::Stopped,
        }
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        to_js(&failure)
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).unwrap_or_else(|error| wasm_bindgen::throw_val(error.into()))
}

/// Reads a tool's argument. If it has another shape, the error is the sentence `expected`.
pub fn from_js<T: DeserializeOwned>(value: JsValue, expected: &str) -> Fallible<T> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|_| Failure::Argument { message: expected.into() })
}

/// Data that only Rust reads, in a form that can be sent to another thread.
pub fn pack(value: &impl Serialize) -> ByteBuf {
    postcard::to_allocvec(value).unwrap_or_default().into()
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Fallible<T> {
    postcard::from_bytes(bytes)
        .map_err(|_| Failure::Argument { message: "These bytes are not a drawing's.".into() })
}

/// A `&str` argument is copied a character at a time, which is slower than solving a maze.
pub fn long_text(text: &JsString) -> String {
    let encoder = TextEncoder::new();
    let mut bytes = vec![0; text.length() as usize];
    // Only ASCII fits in a byte for each character.
    if encoder.encode_into(text, &mut bytes).read() < text.length() {
        drop(bytes);
        bytes = encoder.encode(text);
    }
    String::from_utf8(bytes).unwrap_or_default()
}

/// A file's text, by the platform's decoder. Ours would bring the tables of every encoding.
pub fn file_text(bytes: &[u8]) -> Result<String, InputError> {
    let text = gridproof::decode_text_with(bytes, |encoding| {
        long_text(&TextDecoder::new(encoding.name()).decode(bytes)).into()
    });
    Ok(text?.into_owned())
}

/// Reads an argument that the engine makes itself, so that no user can get it wrong.
pub fn take<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Fallible<T> {
    from_js(value.js_value(), "The engine was given a value of the wrong shape.")
}
