//! Bindings between the `gridproof` crate and `web/engine`. No rule lives here.
//!
//! Boards and drawings stay in the module, behind handles. Long work returns a `Job`, which
//! JavaScript advances a slice at a time. Features choose what goes into each build.

// The smaller builds use only some of the shared helpers.
#![cfg_attr(not(feature = "tools"), allow(dead_code, unused_macros))]

use wasm_bindgen::prelude::wasm_bindgen;

#[macro_use]
mod puzzles;

#[cfg(feature = "boards")]
mod arguments;
#[cfg(feature = "boards")]
mod board;
mod boundary;
#[cfg(feature = "boards")]
mod drawing;
#[cfg(feature = "boards")]
mod editing;
mod job;
#[cfg(feature = "boards")]
mod painter;
#[cfg(any(feature = "boards", feature = "readers"))]
mod parsed;
#[cfg(feature = "pictures")]
mod picture_files;
#[cfg(feature = "pictures")]
mod pictures;
#[cfg(feature = "boards")]
mod playing;
#[cfg(feature = "readers")]
mod readers;
#[cfg(feature = "boards")]
mod solving;
#[cfg(feature = "boards")]
mod text;
#[cfg(feature = "tools")]
mod tools;

// TypeScript is given the full build's types, and that build lacks these bindings.
#[wasm_bindgen(typescript_custom_section)]
const PICTURES: &str = include_str!("pictures.d.ts");

// It is smaller than the standard allocator, and faster.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(feature = "fast")]
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
