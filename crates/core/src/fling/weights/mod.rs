//! Shows that a position is lost by weighing it, as a pagoda function does in peg solitaire.
//!
//! Balls never leave an area with no gap in a row or column. Give its squares weights, of either sign,
//! such that no fling makes the sum under the balls smaller. A win ends on one square, between two
//! others of the area. So a position of several balls that outweighs every such square is lost.
//!
//! This settles what no [corner](super::corner) can: a band whose ends can each be cleared, but not
//! both with the balls that there are. [`simplex`] only proposes the weights. They are then rounded
//! and made to fit every fling in whole numbers, so no answer rests on its accuracy.

mod area;
mod scales;
mod simplex;

pub use scales::Scales;

use super::bits::Wide;
use crate::Square;
use area::{Area, MOST_SQUARES, PerSquare};

/// A proposed weight of 1 becomes this many whole units.
const UNIT: i32 = 4096;
const HEAVIEST: i32 = 2 * UNIT;
/// With none lighter, the sums along a line are whole numbers that `f32` holds exactly.
const LIGHTEST: i32 = -128 * UNIT;

/// Weights whose sum no fling among their squares makes smaller.
pub struct Weights {
    squares: Vec<Square>,
    weights: PerSquare<i32>,
    /// The last ball of a win weighs no more. It is never negative.
    limit: i32,
}

impl Weights {
    /// Weights that make a `position` of several balls too heavy, if any are found. They cover the
    /// hull of `around`, which must take it in. Adds what they took to `work`.
    pub fn against(position: Wide, around: Wide, work: &mut u64) -> Option<Self> {
        let (area, mut balls) = (Area::around(around)?, [0.0; MOST_SQUARES]);
        for (index, &square) in area.squares.iter().enumerate() {
            balls[index] = f32::from(position.contains(square));
        }
        let proposed = simplex::propose(&area, &balls, work)?;
        let weights = Self::fitted(area, proposed);
        (weights.of(position) > weights.limit).then_some(weights)
    }

    /// Each square with its weight, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Square, i32)> {
        (0..self.squares.len()).map(|index| (self.squares[index], self.weights[index]))
    }

    fn of(&self, position: Wide) -> i32 {
        self.iter().map(|(square, weight)| if position.contains(square) { weight } else { 0 }).sum()
    }

    /// Whole weights near to the `proposed` ones, and sound whatever those are.
    fn fitted(area: Area, mut proposed: PerSquare<f32>) -> Self {
        for weight in &mut proposed {
            *weight = ((*weight * UNIT as f32) as i32).clamp(LIGHTEST, HEAVIEST) as f32;
        }
        // A fling takes one ball, so it sheds less by whatever is taken off every square.
        let excess = (area.best_fling(&proposed).sheds as i32).max(0);
        let (mut weights, mut limit) = ([0; MOST_SQUARES], 0);
        for index in 0..area.squares.len() {
            weights[index] = proposed[index] as i32 - excess;
            if area.is_inner[index] {
                limit = limit.max(weights[index]);
            }
        }
        Self { squares: area.squares, weights, limit }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::fling::bits::Bits;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn no_fling_sheds_weight_whatever_was_proposed(
            squares: u64,
            balls: u64,
            proposed in proptest::collection::vec(prop_oneof![-3f32..3f32, any::<f32>()], 64),
        ) {
            let hull = Bits([squares & squares >> 3]).hull();
            let area = Area::around(hull.widened()).unwrap();
            let weights = Weights::fitted(area, proposed.try_into().unwrap());
            for position in [balls, balls & balls >> 5].map(|balls| hull & Bits([balls])) {
                position.for_each_successor(&mut |after| {
                    assert!(weights.of(after.widened()) >= weights.of(position.widened()));
                });
            }
        }
    }
}
