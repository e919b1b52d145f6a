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

use super::bits::Bits;
use crate::Square;
use area::Area;

/// Weights cost about the cube of the number of squares, and a roomy position is seldom too heavy.
const MOST_SQUARES: usize = 64;
/// A proposed weight of 1 becomes this many whole units.
const UNIT: i32 = 4096;
const HEAVIEST: i32 = 2 * UNIT;
/// With none lighter, the sums along a line are whole numbers that `f32` holds exactly.
const LIGHTEST: i32 = -128 * UNIT;

/// Weights whose sum no fling among their squares makes smaller.
pub struct Weights {
    pub squares: Vec<(Square, i32)>,
    /// The last ball of a win weighs no more. It is never negative.
    limit: i32,
}

impl Weights {
    /// Weights that make a `position` of several balls too heavy, if any are found. They cover the
    /// hull of `around`, which must take it in. Adds what they took to `work`.
    pub fn against<const WORDS: usize>(
        position: Bits<WORDS>,
        around: Bits<WORDS>,
        work: &mut u64,
    ) -> Option<Self> {
        let area = Area::new(around.hull());
        if area.squares.len() > MOST_SQUARES {
            return None;
        }
        let has_ball = |&square: &Square| !(position & Bits::single(square)).is_empty();
        let balls = Vec::from_iter(area.squares.iter().map(has_ball));
        let weights = Self::fitted(&area, simplex::propose(&area, &balls, work)?);
        let under_balls = weights.squares.iter().filter(|(square, _)| has_ball(square));
        (under_balls.map(|(_, weight)| weight).sum::<i32>() > weights.limit).then_some(weights)
    }

    /// Whole weights near to the `proposed` ones, and sound whatever those are.
    fn fitted(area: &Area, mut proposed: Vec<f32>) -> Self {
        for weight in &mut proposed {
            *weight = ((*weight * UNIT as f32) as i32).clamp(LIGHTEST, HEAVIEST) as f32;
        }
        // A fling takes one ball, so it sheds less by whatever is taken off every square.
        let excess = area.best_fling(&proposed).sheds.max(0.0) as i32;
        let whole = |index: usize| proposed[index] as i32 - excess;
        let inner = (0..proposed.len()).filter(|&index| area.is_inner[index]);
        Self {
            squares: area.squares.iter().copied().zip((0..proposed.len()).map(whole)).collect(),
            limit: inner.map(whole).fold(0, i32::max),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Direction;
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
            let area = Area::new(hull);
            let weights = Weights::fitted(&area, proposed[..area.squares.len()].to_vec());
            let weigh = |position: Bits<1>| -> i32 {
                let is_under = |square| position.squares().any(|ball| ball == square);
                weights.squares.iter().filter(|entry| is_under(entry.0)).map(|entry| entry.1).sum()
            };
            for position in [balls, balls & balls >> 5].map(|balls| hull & Bits([balls])) {
                for direction in Direction::ALL {
                    position.for_each_fling(direction, &mut |_, after| {
                        assert!(weigh(after) >= weigh(position));
                    });
                }
            }
        }
    }
}
