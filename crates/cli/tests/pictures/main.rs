//! Boards from pictures that the tests draw.

mod command;
mod figures;
mod gallery;
mod placing;
mod reading;
mod shapes;
