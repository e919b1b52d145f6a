//! Checks a picture's file before the browser decodes it. The TypeScript is in pictures.d.ts.

use gridproof::{InputError, Message};
use gridproof_picture_files::{FileError, Svg, check_raster};
use wasm_bindgen::prelude::*;

use crate::boundary::{Failure, Fallible, to_js};

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        InputError::whole(Message::from(error)).into()
    }
}

#[wasm_bindgen(js_name = checkPictureFile, skip_typescript)]
pub fn check_picture_file(file: &[u8]) -> Fallible<()> {
    check_raster(file)?;
    Ok(())
}

#[wasm_bindgen(js_name = checkSvg, skip_typescript)]
pub fn check_svg(text: &str) -> Fallible<JsValue> {
    let svg = Svg::open(text)?;
    Ok(to_js(&[svg.size, svg.pixels().map(|side| side as f32)]))
}
