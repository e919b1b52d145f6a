//! Proposes the weights that make a position heaviest.
//!
//! It plays a looser game, in which a fling may be made in part, and with balls that only arrive
//! later. Leaving the fewest balls is then a linear programme, and its dual values are the weights. The
//! flings are too many to list, so each turn of the revised simplex method asks the [`Area`] for the
//! one that helps most (column generation).

use super::area::Area;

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

/// A weight for each square, unless the looser game can be won from `balls`.
pub fn propose(area: &Area, balls: &[bool], work: &mut u64) -> Option<Vec<f32>> {
    let size = balls.len();
    let if_left = |square: usize| if area.is_inner[square] { 1.0 } else { LEFT_AT_A_TIP };
    let mut weights = Vec::from_iter((0..size).map(if_left));
    let mut basis = Basis::leaving(balls);
    for _ in 0..MOST_TURNS_PER_SQUARE * size {
        *work += size as u64 / 3 + 1;
        let left: f32 = (0..size).filter(|&square| balls[square]).map(|ball| weights[ball]).sum();
        if left < ONE_BALL {
            return None;
        }
        let fling = area.best_fling(&weights);
        let excess = |square: usize| weights[square] - if_left(square);
        let heaviest = (0..size).max_by(|&one, &other| excess(one).total_cmp(&excess(other)))?;
        let gain = fling.sheds.max(excess(heaviest));
        if gain < LEAST_GAIN {
            return Some(weights);
        } else if gain == fling.sheds {
            basis.bring_in(&mut fling.takes(), gain, &mut weights)?;
        } else {
            basis.bring_in(&mut [(heaviest, 1.0)].into_iter(), gain, &mut weights)?;
        }
    }
    None
}

/// As many acts as there are squares, which between them account for every ball. An act is a fling,
/// or leaving a ball where it is.
struct Basis {
    /// How much of each act is done.
    amounts: Vec<f32>,
    /// For each square in turn, the amounts that account for one ball on it.
    inverse: Vec<f32>,
}

impl Basis {
    /// Every ball is left where it is.
    fn leaving(balls: &[bool]) -> Self {
        let size = balls.len();
        let crumb = |square: usize| CRUMB * (1.0 + (square * 37 % 64) as f32 / 64.0);
        let amounts = (0..size).map(|square| f32::from(balls[square]) + crumb(square)).collect();
        let mut inverse = vec![0.0; size * size];
        inverse.iter_mut().step_by(size + 1).for_each(|diagonal| *diagonal = 1.0);
        Self { amounts, inverse }
    }

    /// Does as much of a new act as it can, until an old one runs out and gives up its place.
    fn bring_in(
        &mut self,
        takes: &mut dyn Iterator<Item = (usize, f32)>,
        gain: f32,
        weights: &mut [f32],
    ) -> Option<()> {
        let size = weights.len();
        let mut replaces = vec![0.0; size];
        for (square, balls) in takes {
            add(&mut replaces, balls, &self.inverse[square * size..]);
        }
        let lasts = |act: usize| self.amounts[act] / replaces[act];
        let shrinking = (0..size).filter(|&act| replaces[act] > LEAST_PIVOT);
        let spent = shrinking.min_by(|&one, &other| lasts(one).total_cmp(&lasts(other)))?;
        let exchange = |amounts: &mut [f32]| {
            let new = amounts[spent] / replaces[spent];
            if new != 0.0 {
                add(amounts, -new, &replaces);
                amounts[spent] = new;
            }
            new
        };
        exchange(&mut self.amounts);
        for (amounts, weight) in self.inverse.chunks_exact_mut(size).zip(weights) {
            *weight -= gain * exchange(amounts);
        }
        Some(())
    }
}

fn add(sums: &mut [f32], times: f32, values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += times * value);
}
