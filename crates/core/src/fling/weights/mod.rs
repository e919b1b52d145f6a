//! Shows that a position is lost by weighing it, as a pagoda function does in peg solitaire.
//!
//! Balls never leave an area with no gap in a row or column. Give its squares weights, of either sign,
//! such that no fling makes the sum under the balls smaller. A win ends on one square, between two
//! others of the area. So a position of several balls that outweighs every such square is lost.
//!
//! This settles what no [corner](super::corner) can: a band whose ends can each be cleared, but not
//! both with the balls that there are. Weights cannot see in what order flings must come, so
//! [`Scales`] also follow a corner's few balls exactly, and charge them for the helpers that they use.
//!
//! [`simplex`] only proposes the weights. They are then rounded and made to fit every fling in whole
//! numbers, so no answer rests on its accuracy.

mod area;
mod cases;
mod scales;
mod simplex;

pub use area::MOST_SQUARES;
pub use scales::{Reading, Scales};

use super::bits::Wide;
use crate::Square;
use area::{Area, PerSquare};
use cases::{CLEARED, Graph};
use simplex::Programme;

/// In units. With none lighter, the sums along a line are whole numbers that `f32` holds exactly.
const LIGHTEST: i32 = -64;
/// What a ball counts for if it is left where no win can end. More than 1 rules that ending out.
const LEFT_AT_A_TIP: i32 = 2;
/// Weights for people have at most two digits.
const LARGEST_SHOWN: i32 = 99;

/// Small whole weights that make a position too heavy, and whose sum no fling makes smaller.
pub struct Weights {
    /// In reading order.
    pub area: Vec<Square>,
    pub weights: Vec<i32>,
}

impl Weights {
    /// The smallest that are found for the hull of `position`. Adds what they took to `work`.
    pub fn against(position: Wide, work: &mut u64) -> Option<Self> {
        let area = Area::new(position.hull()).filter(|_| position.count() > 1)?;
        let is_inner = area.inner();
        let if_left = is_inner.map(|is_inner| if is_inner { 1.0 } else { LEFT_AT_A_TIP as f32 });
        let graph = &Graph::default();
        let proposed =
            Programme { area: &area, position, if_left, graph, outside: CLEARED }.propose(work)?;
        let weights = (1..=LARGEST_SHOWN / LEFT_AT_A_TIP).find_map(|unit| {
            let weights = fitted(&area, &proposed, unit, LEFT_AT_A_TIP * unit)?;
            let weights = weights.map(|weight| weight as i32)[..area.squares.len()].to_vec();
            let (mut total, mut limit) = (0, 0);
            for ((&square, &weight), is_inner) in area.squares.iter().zip(&weights).zip(is_inner) {
                total += if position.contains(square) { weight } else { 0 };
                limit = if is_inner { limit.max(weight) } else { limit };
            }
            let are_small = weights.iter().all(|weight| weight.abs() <= LARGEST_SHOWN);
            (total > limit && are_small).then_some(weights)
        })?;
        Some(Self { area: area.squares, weights })
    }
}

/// Whole weights near to `unit` times the `proposed` ones, which no fling in the area makes lighter.
fn fitted(
    area: &Area,
    proposed: &PerSquare<f32>,
    unit: i32,
    heaviest: i32,
) -> Option<PerSquare<f32>> {
    let whole =
        |weight: f32| ((weight * unit as f32).round() as i32).clamp(LIGHTEST * unit, heaviest);
    let weights = proposed.map(|weight| whole(weight) as f32);
    // A fling takes one ball, so it sheds less by whatever is taken off every square.
    let excess = area.best_fling(&weights).sheds.max(0.0);
    (excess <= unit as f32).then(|| weights.map(|weight| weight - excess))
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
            proposed in proptest::collection::vec(
                prop_oneof![200 => 0f32..0.2, 1 => any::<f32>()],
                MOST_SQUARES + 1,
            ),
        ) {
            let hull = Bits([squares & squares >> 3]).hull();
            let area = Area::new(hull).unwrap();
            let weights = fitted(&area, &proposed.try_into().unwrap(), 1_000, 1_000);
            prop_assume!(weights.is_some());
            let total = |position: Bits<1>| -> f32 {
                let weighed = area.squares.iter().zip(weights.unwrap());
                weighed.filter(|(square, _)| position.contains(**square)).map(|it| it.1).sum()
            };
            for position in [balls, balls & balls >> 5].map(|balls| hull & Bits([balls])) {
                position.for_each_successor(&mut |after| assert!(total(after) >= total(position)));
            }
        }
    }
}
