//! The rule of the game on bitboards.
//!
//! Balls are alike, so a whole chain of collisions comes to this: the flung ball vanishes, and every
//! ball ahead of it moves one square back. The board's edges never matter.

use super::Bits;
use crate::Direction::{self, Down, Left, Right, Up};

impl<const WORDS: usize> Bits<WORDS> {
    /// The balls that may be flung in `direction`: a gap comes first, and then a ball.
    #[inline(always)]
    pub fn flingable(self, direction: Direction) -> Self {
        let blocked = self.step(direction.opposite());
        self & !blocked & blocked.smear(direction.opposite())
    }

    /// The position after a legal fling.
    #[inline(always)]
    pub fn flung(self, ball: Self, direction: Direction) -> Self {
        let line = self & ball.smear(direction);
        self ^ line | (line ^ ball).step(direction.opposite())
    }

    #[inline(always)]
    pub fn fling_count(self) -> u32 {
        let count = |direction| self.flingable(direction).count();
        count(Up) + count(Down) + count(Left) + count(Right)
    }

    /// Shows `visit` the position after each legal fling.
    pub fn for_each_successor(self, visit: &mut dyn FnMut(Self)) {
        for direction in Direction::ALL {
            self.for_each_fling(direction, &mut |_, after| visit(after));
        }
    }

    /// Shows `visit` each ball that can be flung in `direction`, and the position that follows.
    pub fn for_each_fling(self, direction: Direction, visit: &mut dyn FnMut(Self, Self)) {
        let mut balls = self.flingable(direction);
        while let Some(ball) = balls.pop() {
            visit(ball, self.flung(ball, direction));
        }
    }
}
