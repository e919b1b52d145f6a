//! A position on the search's path, and what one position passes on to the next.

use crate::Direction::{self, Down, Left, Right, Up};
use crate::fling::bits::Bits;

/// For each direction, a set of balls.
pub type Flings<const WORDS: usize> = [Bits<WORDS>; 4];

/// A position on the path.
#[derive(Clone, Copy)]
pub struct Node<const WORDS: usize> {
    pub position: Bits<WORDS>,
    /// Where its choices start in the search's list of them.
    pub first: usize,
    /// How many positions the search had looked at when it got here.
    pub entered: u64,
    /// The flings that have lost by the time the search is back here.
    pub losing: Flings<WORDS>,
}

/// A fling that is still to be tried.
#[derive(Clone, Copy)]
pub struct Choice<const WORDS: usize> {
    pub ball: Bits<WORDS>,
    pub direction: Direction,
    pub after: Bits<WORDS>,
    pub score: i32,
}

impl<const WORDS: usize> Node<WORDS> {
    /// The losing flings that also lose after `choice` (sleep sets, in model checking).
    ///
    /// Sound: if neither of two flings changes a square of the other's line, they can be played in
    /// either order with the same result. That result follows from a lost position, so it is lost.
    #[inline(always)]
    pub fn still_losing_after(&self, choice: &Choice<WORDS>) -> Flings<WORDS> {
        let changed = self.position ^ choice.after;
        let (rows, columns) = (changed.lines(Right), changed.lines(Down));
        let line = if matches!(choice.direction, Left | Right) { rows } else { columns };
        let independent = |direction: Direction, disturbed: Bits<WORDS>| {
            let back = direction.opposite();
            // A fling changes each square from its ball onward that differs from the next one.
            let disturbing = (line & (self.position ^ self.position.step(back))).smear(back);
            self.losing[direction as usize] & !(disturbed | disturbing)
        };
        [
            independent(Up, columns),
            independent(Down, columns),
            independent(Left, rows),
            independent(Right, rows),
        ]
    }
}
