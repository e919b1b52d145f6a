//! A walkthrough's present step as a picture.

use super::Walkthrough;
use crate::figure::{Block, Drawing, Figure, Pen, Role, Steps, View};
use crate::{Message, Square, message};

/// A run on its board.
pub(crate) trait Show {
    /// Paints the board a `share` of the way through the latest step.
    fn paint(&self, pen: &mut Pen, share: f64);

    /// What is on `square`, for a screen reader.
    fn describe(&self, square: Square) -> Message;

    /// How long the latest step takes to show, in milliseconds.
    fn duration(&self) -> f64 {
        200.0
    }
}

/// The timeline is the present step alone: position 0 is its start and 1, where it rests, its end.
/// A subject is a list of squares, as in `0,2 1,2`. The board is the walkthrough's own.
impl<B> Drawing<B> for Walkthrough {
    fn draw(&self, _: &B, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        let share = view.position.clamp(0.0, 1.0);
        if view.size != self.size() {
            return pen.finish();
        }
        self.run().paint(&mut pen, share);
        let lit: Vec<_> = view.spotlight.iter().flat_map(|subject| squares_in(subject)).collect();
        let rings = lit.iter().filter(|&&square| view.window.contains(square));
        let rings: Vec<_> = rings.map(|&square| pen.inset(square.into(), 0.05, 0.2)).collect();
        rings.iter().for_each(|ring| pen.stroke(ring.clone(), Role::Panel, 0.11, 5.0));
        rings.into_iter().for_each(|ring| pen.stroke(ring, Role::Ink, 0.055, 2.5));
        if let Some(block) = Block::around(lit).or_else(|| self.action()) {
            pen.beacon(block, Role::Mark);
        }
        pen.finish()
    }

    fn describe(&self, _: &B, square: Square, _: f64) -> Message {
        if self.size().contains(square) { self.run().describe(square) } else { Message::nothing() }
    }

    fn steps(&self) -> Option<Steps> {
        Some(Steps { count: 1, noun: message!("trace-step-noun"), rest: 1, listed: false })
    }

    fn step_duration(&self, _: usize) -> f64 {
        self.run().duration()
    }

    fn step_label(&self, _: &B, _: usize) -> Message {
        self.step().says
    }

    fn subject_at(&self, _: &B, square: Square) -> Option<String> {
        Some(format!("{},{}", square.row, square.col))
    }

    fn focus(&self) -> Option<Block> {
        self.action()
    }
}

impl Walkthrough {
    /// Where the present step takes place.
    fn action(&self) -> Option<Block> {
        Block::around(self.step().references.into_iter().flat_map(|reference| reference.squares))
    }
}

fn squares_in(subject: &str) -> impl Iterator<Item = Square> {
    subject.split(' ').filter_map(|square| {
        let (row, col) = square.split_once(',')?;
        Some(Square::new(row.parse().ok()?, col.parse().ok()?))
    })
}
