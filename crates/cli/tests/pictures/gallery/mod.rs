//! Seeded pictures of boards in many styles, for the tests and the benchmark.

mod boards;
mod furballs;
mod look_alikes;
mod mazes;
mod odd_mazes;
pub mod scene;
mod squared_paper;
pub mod styles;
pub mod wear;
