//! Something that can be shown on a board.

use serde::Serialize;

use super::{Block, Figure, View};
use crate::{Message, Square};

/// A drawing's timeline.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Steps {
    /// How many there are.
    pub count: usize,
    /// What one is called: "Move", "Domino".
    pub noun: Message,
    /// Where the timeline stands until it is played.
    pub rest: usize,
    /// Whether each step deserves a button of its own.
    pub listed: bool,
}

/// A board of type `B` with something on it: evidence, a game or a layer.
///
/// It owns what it adds and borrows the board at each call, so a huge board is never copied. Given
/// a board that it was not made for, it may show nonsense but does not panic.
pub trait Drawing<B> {
    /// What is seen in `view`, whose size must be the board's.
    fn draw(&self, board: &B, view: &View) -> Figure;

    /// What is on `square` after `position` steps, for a screen reader.
    fn describe(&self, board: &B, square: Square, position: f64) -> Message;

    /// Its timeline, if it has one.
    fn steps(&self) -> Option<Steps> {
        None
    }

    /// How long `step` takes to play, in milliseconds. By default all take a few seconds together.
    fn step_duration(&self, _step: usize) -> f64 {
        (4000.0 / self.steps().map_or(1, |steps| steps.count) as f64).min(150.0)
    }

    /// What happens in `step`, in a few words.
    fn step_label(&self, _board: &B, _step: usize) -> Message {
        Message::nothing()
    }

    /// The subject of the sentence that `square` belongs to.
    fn subject_at(&self, _board: &B, _square: Square) -> Option<String> {
        None
    }

    /// The squares that matter, for jumping to on a large board.
    fn focus(&self) -> Option<Block> {
        None
    }
}
