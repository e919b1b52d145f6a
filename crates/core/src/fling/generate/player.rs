//! Sensible play, simulated.
//!
//! The player flings at random, but looks one fling ahead: it never strands a ball or leaves nothing
//! to fling, unless it must.

use fastrand::Rng;

use super::Position;
use crate::Direction;

/// One game, played until it is won or until every fling loses plainly.
pub struct Game {
    /// The positions, from the first.
    pub line: Vec<Position>,
    /// Whether some fling had its blow passed on.
    pub has_chain: bool,
    /// The work that it took.
    pub steps: u64,
}

const STEPS_PER_FLING: u64 = 6;

impl Game {
    pub fn from(mut position: Position, rng: &mut Rng) -> Self {
        let mut game = Self { line: Vec::with_capacity(16), has_chain: false, steps: 10 };
        let mut untried = Vec::with_capacity(64);
        loop {
            game.line.push(position);
            untried.clear();
            for_each_fling(position, &mut |after, is_chain| untried.push((after, is_chain)));
            game.steps += untried.len() as u64 + STEPS_PER_FLING;
            position = loop {
                if untried.is_empty() {
                    return game;
                }
                let (after, is_chain) =
                    untried.swap_remove(rng.u32(..untried.len() as u32) as usize);
                if !is_plainly_lost(after) {
                    game.has_chain |= is_chain;
                    break after;
                }
            };
        }
    }

    pub fn is_won(&self) -> bool {
        self.line.last().is_some_and(|position| position.count() == 1)
    }
}

/// Whether a ball is stranded, or nothing can be flung.
pub fn is_plainly_lost(position: Position) -> bool {
    position.count() > 1 && (!position.loose().is_empty() || position.fling_count() == 0)
}

/// Shows `visit` the position after each fling, and whether the struck ball passes the blow on.
pub fn for_each_fling(position: Position, visit: &mut dyn FnMut(Position, bool)) {
    for direction in Direction::ALL {
        position.for_each_fling(direction, &mut |ball, after| {
            visit(after, (position & ball.smear(direction)).count() > 2);
        });
    }
}
