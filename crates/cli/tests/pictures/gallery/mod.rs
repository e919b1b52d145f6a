//! Seeded pictures of boards in many styles, for the tests and the benchmark.

mod boards;
mod gridless;
mod mazes;
pub mod scene;
pub mod styles;
pub mod wear;
