//! Bindings between the `gridproof` crate and `web/engine`. No rule lives here.
//!
//! Boards and drawings stay in the module, behind handles. Long work returns a `Job`, which
//! JavaScript advances a slice at a time. Features choose what goes into each build.

use wasm_bindgen::prelude::wasm_bindgen;

#[macro_use]
mod puzzles;

mod board;
mod boundary;
mod drawing;
mod editing;
mod job;
mod painter;
mod playing;
mod solving;
mod text;
#[cfg(feature = "tools")]
mod tools;

// It is smaller than the standard allocator, and faster.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
