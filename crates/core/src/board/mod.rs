//! What a board is, whatever its puzzle: a size, squares with names, and the ways it can be invalid.

pub(crate) mod error;
pub(crate) mod grid;
pub(crate) mod kind;
pub(crate) mod labels;
pub(crate) mod puzzle;
