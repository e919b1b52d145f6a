//! Keeps several sets of weights, and weighs a position by all of them in one pass over its balls.

use super::{HEAVIEST, MOST_SQUARES, Weights};
use crate::fling::bits::{Bits, Wide};

const SETS: usize = 32;
/// What a square weighs in a set that does not cover it. No other balls can make up for that.
const UNCOVERED: i32 = -HEAVIEST * MOST_SQUARES as i32;

#[derive(Default)]
pub struct Scales {
    /// For each square of the grid, its weight in each set.
    weights: Vec<[i32; SETS]>,
    limits: [i32; SETS],
    last_used: [u64; SETS],
    clock: u64,
}

impl Scales {
    pub fn is_empty(&self) -> bool {
        self.weights.is_empty()
    }

    /// Adds a set, in place of the one that has been idle longest.
    pub fn keep(&mut self, weights: &Weights) {
        let set = (0..SETS).min_by_key(|&set| self.last_used[set]).unwrap_or(0);
        self.weights.resize(Wide::SIDE * Wide::SIDE, [UNCOVERED; SETS]);
        self.weights.iter_mut().for_each(|square| square[set] = UNCOVERED);
        for (square, weight) in weights.iter() {
            self.weights[square.row * Wide::SIDE + square.col][set] = weight;
        }
        self.limits[set] = weights.limit;
        self.mark_used(set);
    }

    /// Whether one of the sets shows `position` to be lost.
    pub fn is_too_heavy<const WORDS: usize>(&mut self, position: Bits<WORDS>) -> bool {
        if self.is_empty() {
            return false;
        }
        let mut spare = self.limits;
        for ball in position.squares() {
            let weights = &self.weights[ball.row * Wide::SIDE + ball.col];
            spare.iter_mut().zip(weights).for_each(|(spare, weight)| *spare -= weight);
        }
        // Most positions are light, and all the signs can be looked at together.
        let is_light = spare.iter().fold(0, |signs, spare| signs | spare) >= 0;
        if is_light || position.count() < 2 {
            return false;
        }
        self.mark_used(spare.iter().position(|&spare| spare < 0).unwrap_or(0));
        true
    }

    fn mark_used(&mut self, set: usize) {
        self.clock += 1;
        self.last_used[set] = self.clock;
    }
}
