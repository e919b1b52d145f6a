//! Proposes the weights that make a position heaviest.
//!
//! It plays a looser game, in which a fling may be made in part, and with balls that only arrive
//! later. Leaving the fewest balls is then a linear programme, and its dual values are the weights. The
//! flings are too many to list, so each turn of the revised simplex method asks the [`Area`] for the
//! one that helps most (column generation).
//!
//! The balls outside the area are one more thing to get rid of, like a square with one ball. The only
//! acts that do so are whole ways of clearing them, and the [`Graph`] gives the best (Dantzig-Wolfe).

use super::area::{Area, MOST_SQUARES, PerSquare};
use super::cases::{CLEARED, Case, Graph};
use crate::fling::bits::Wide;

/// What the balls outside count for if they are not cleared. More than 1 rules that ending out.
const LEFT_OUTSIDE: f32 = 6.0;
/// With fewer balls left than this, the looser game is as good as won.
const ONE_BALL: f32 = 1.02;
/// A smaller gain is rounding error.
const LEAST_GAIN: f32 = 2e-3;
/// While a fling gains this much, no time is spent on finding a way to clear the outside.
const AMPLE_GAIN: f32 = 0.4;
/// Dividing by less would magnify that error.
const LEAST_PIVOT: f32 = 1e-3;
/// Each square starts with a different crumb of a ball, so that ties cannot stall the method.
/// Crumbs can serve as helpers, so together they must come to far less than a ball.
const CRUMB: f32 = 2.5e-4;
const MOST_TURNS_PER_SQUARE: usize = 30;
/// The graph works in whole numbers, of which a weight of 1 is this many.
const FINE: f32 = 65_536.0;

const NOTHING: PerSquare<f32> = [0.0; MOST_SQUARES + 1];

/// The looser game.
pub struct Programme<'a> {
    pub area: &'a Area,
    pub position: Wide,
    /// What a ball counts for if it is left on each square.
    pub if_left: PerSquare<f32>,
    pub graph: &'a Graph,
    /// The case of the position's balls that are outside the area.
    pub outside: Case,
}

impl Programme<'_> {
    /// A weight for each square, unless the looser game can be won.
    pub fn propose(mut self, work: &mut u64) -> Option<PerSquare<f32>> {
        let (cases, squares) = (self.graph.reached_from(self.outside), self.area.squares.len());
        let size = squares + usize::from(self.outside != CLEARED);
        let mut balls = NOTHING;
        for (ball, &square) in balls.iter_mut().zip(&self.area.squares) {
            *ball = f32::from(self.position.contains(square));
        }
        (balls[squares], self.if_left[squares]) = (1.0, LEFT_OUTSIDE);
        let (mut weights, mut basis) = (self.if_left, Basis::leaving(&balls[..size]));
        let mut worths = vec![0; usize::from(self.outside) + 1];
        for _ in 0..MOST_TURNS_PER_SQUARE * size {
            *work += size as u64 / 12 + 1;
            if dot(&balls[..size], &weights) < ONE_BALL {
                return None;
            }
            // An act is how many balls it takes from each square.
            let (fling, mut act) = (self.area.best_fling(&weights), NOTHING);
            let (mut gain, mut leave) = (fling.sheds, None);
            // To leave a ball may gain more than any fling.
            for (square, (weight, if_left)) in weights[..size].iter().zip(self.if_left).enumerate()
            {
                if weight - if_left > gain {
                    (gain, leave) = (weight - if_left, Some(square));
                }
            }
            match leave {
                Some(square) => act[square] = 1.0,
                None => fling.changes().for_each(|(square, balls)| act[square] = balls),
            }
            if gain < AMPLE_GAIN && self.outside != CLEARED {
                *work += cases.len() as u64 / 24 + 8;
                let (clearing, left) = self.best_clearing(&cases, &weights, &mut worths);
                let clearing_gain = dot(&clearing[..size], &weights) - left;
                if clearing_gain > gain {
                    (gain, act) = (clearing_gain, clearing);
                }
            }
            if gain < LEAST_GAIN {
                return Some(weights);
            }
            let mut replaces = NOTHING;
            for (&balls, amounts) in act[..size].iter().zip(&basis.inverse) {
                if balls != 0.0 {
                    add(&mut replaces, balls, &amounts[..size]);
                }
            }
            basis.bring_in(&replaces[..size], gain, &mut weights)?;
        }
        None
    }

    /// The way to clear the outside that sheds most, and how many balls it leaves there: one or none.
    fn best_clearing(
        &self,
        cases: &[Case],
        weights: &PerSquare<f32>,
        worths: &mut [i32],
    ) -> (PerSquare<f32>, f32) {
        let sheds = self.graph.sheds(self.area, weights, FINE);
        for &case in cases {
            worths[usize::from(case)] =
                self.graph.worth(case, &sheds, FINE as i32, |next| worths[usize::from(next)]);
        }
        let (mut act, mut case) = (NOTHING, self.outside);
        act[self.area.squares.len()] = 1.0;
        while let Some(&(next, crossing)) =
            self.graph.flings(case).iter().find(|(next, crossing)| {
                worths[usize::from(*next)].saturating_sub(sheds[usize::from(crossing.0)])
                    == worths[usize::from(case)]
            })
        {
            let fling = self.area.best_crossing(crossing, weights);
            fling.changes().for_each(|(square, balls)| act[square] += balls);
            case = next;
        }
        (act, f32::from(case != CLEARED))
    }
}

fn dot(balls: &[f32], weights: &PerSquare<f32>) -> f32 {
    balls.iter().zip(weights).map(|(balls, weight)| balls * weight).sum()
}

/// As many acts as there are squares, which between them account for every ball. An act is a fling,
/// a way to clear the outside, or leaving a ball where it is.
struct Basis {
    /// How much of each act is done.
    amounts: PerSquare<f32>,
    /// For each square, the amounts that account for one ball on it.
    inverse: PerSquare<PerSquare<f32>>,
}

impl Basis {
    /// Every ball is left where it is.
    fn leaving(balls: &[f32]) -> Self {
        let mut basis = Self { amounts: NOTHING, inverse: [NOTHING; MOST_SQUARES + 1] };
        for (square, ball) in balls.iter().enumerate() {
            basis.amounts[square] = ball + CRUMB * (1.0 + (square * 37 % 81) as f32 / 81.0);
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
