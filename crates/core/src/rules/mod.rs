//! The traits by which a puzzle is edited, played, solved and generated.

pub(crate) mod edit;
pub(crate) mod game;
pub(crate) mod generate;
pub(crate) mod play;
pub(crate) mod solve;
