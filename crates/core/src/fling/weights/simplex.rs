//! Proposes the weights that make a position heaviest.
//!
//! It plays a looser game, in which a fling may be made in part, and with balls that only arrive
//! later. Leaving the fewest balls is then a linear programme, and its dual values are the weights. The
//! flings are too many to list, so each turn of the revised simplex method asks the [`Area`] for the
//! one that helps most (column generation).

use super::area::{Area, MOST_SQUARES, PerSquare};

/// What a ball counts for if it is left where no win can end. More than 1 rules that ending out.
const LEFT_AT_A_TIP: f32 = 2.0;
/// With fewer balls left than this, the looser game is as good as won.
const ONE_BALL: f32 = 1.02;
/// A smaller gain is rounding error.
const LEAST_GAIN: f32 = 1e-4;
/// Dividing by less would magnify that error.
const LEAST_PIVOT: f32 = 1e-3;
/// Each square starts with a different crumb of a ball, so that ties cannot stall the method.
const CRUMB: f32 = 1e-4;
const MOST_TURNS_PER_SQUARE: usize = 8;

/// A weight for each square, unless the looser game can be won from `balls`, which are 1 or 0.
pub fn propose(area: &Area, balls: &PerSquare<f32>, work: &mut u64) -> Option<PerSquare<f32>> {
    let size = area.squares.len();
    let if_left = area.is_inner.map(|is_inner| if is_inner { 1.0 } else { LEFT_AT_A_TIP });
    let (mut weights, mut basis) = (if_left, Basis::leaving(&balls[..size]));
    for _ in 0..MOST_TURNS_PER_SQUARE * size {
        *work += size as u64 / 3 + 1;
        let fling = area.best_fling(&weights);
        // To leave a ball may gain more than any fling.
        let (mut gain, mut leave, mut left) = (fling.sheds, None, 0.0);
        for square in 0..size {
            left += balls[square] * weights[square];
            if weights[square] - if_left[square] > gain {
                (gain, leave) = (weights[square] - if_left[square], Some(square));
            }
        }
        if left < ONE_BALL {
            return None;
        } else if gain < LEAST_GAIN {
            return Some(weights);
        }
        let mut replaces = [0.0; MOST_SQUARES];
        let mut take = |square: usize, balls| add(&mut replaces, balls, &basis.inverse[square]);
        match leave {
            Some(square) => take(square, 1.0),
            None => fling.for_each_change(take),
        }
        basis.bring_in(&replaces[..size], gain, &mut weights)?;
    }
    None
}

/// As many acts as there are squares, which between them account for every ball. An act is a fling,
/// or leaving a ball where it is.
struct Basis {
    /// How much of each act is done.
    amounts: PerSquare<f32>,
    /// For each square, the amounts that account for one ball on it.
    inverse: PerSquare<PerSquare<f32>>,
}

impl Basis {
    /// Every ball is left where it is.
    fn leaving(balls: &[f32]) -> Self {
        let none = [0.0; MOST_SQUARES];
        let mut basis = Self { amounts: none, inverse: [none; MOST_SQUARES] };
        for (square, ball) in balls.iter().enumerate() {
            basis.amounts[square] = ball + CRUMB * (1.0 + (square * 37 % 64) as f32 / 64.0);
            basis.inverse[square][square] = 1.0;
        }
        basis
    }

    /// Does more and more of a new act, which `replaces` so much of each old one, until one of those
    /// runs out and gives up its place.
    fn bring_in(
        &mut self,
        replaces: &[f32],
        gain: f32,
        weights: &mut PerSquare<f32>,
    ) -> Option<()> {
        let (mut spent, mut soonest) = (None, f32::INFINITY);
        for (act, &share) in replaces.iter().enumerate() {
            if share > LEAST_PIVOT && self.amounts[act] / share < soonest {
                (spent, soonest) = (Some(act), self.amounts[act] / share);
            }
        }
        let spent = spent?;
        let exchange = |amounts: &mut PerSquare<f32>| {
            let new = amounts[spent] / replaces[spent];
            if new != 0.0 {
                add(amounts, -new, replaces);
                amounts[spent] = new;
            }
            new
        };
        exchange(&mut self.amounts);
        for (square, amounts) in self.inverse[..replaces.len()].iter_mut().enumerate() {
            weights[square] -= gain * exchange(amounts);
        }
        Some(())
    }
}

fn add(sums: &mut PerSquare<f32>, times: f32, values: &[f32]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += times * value;
    }
}
