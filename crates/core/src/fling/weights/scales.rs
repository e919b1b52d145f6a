//! Keeps several sets of weights for one area, and weighs a position by all of them at once.
//!
//! A position weighs the sum under its balls in the area, plus the worth of the [case](super::cases)
//! that its other balls make. No fling lowers that total, and one ball weighs at most [`UNIT`].

use super::area::{Area, MOST_SQUARES, PerSquare};
use super::cases::{CLEARED, Case, Cases, STUCK};
use super::fitted;
use super::simplex::Programme;
use crate::Square;
use crate::fling::bits::Bits;

const SETS: usize = 16;
/// The most that one ball weighs. Weights are mostly simple fractions of it, which this keeps exact.
const UNIT: i32 = 2520;

type PerSet = [i32; SETS];

pub struct Scales<const WORDS: usize> {
    pub cases: Cases<WORDS>,
    area: Area,
    sets: Vec<PerSquare<f32>>,
    /// For each square of the grid, its weight in each set.
    weights: Vec<PerSet>,
    /// For each case, its worth in each set.
    worths: Vec<PerSet>,
    last_used: [u64; SETS],
    clock: u64,
}

/// Why the scales show a position to be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// The balls outside cannot be cleared, whatever the weights.
    Stuck,
    /// It is too heavy by the set with this number.
    TooHeavy(usize),
}

impl<const WORDS: usize> Scales<WORDS> {
    /// Nothing if the area is too large. It must have no gap in a row or column.
    pub fn new(area: Bits<WORDS>) -> Option<Self> {
        Some(Self {
            area: Area::new(area)?,
            cases: Cases::new(area),
            sets: Vec::new(),
            weights: vec![[0; SETS]; Bits::<WORDS>::SIDE.pow(2)],
            worths: vec![[0; SETS]],
            last_used: [0; SETS],
            clock: 0,
        })
    }

    /// The area's squares, with the weights behind a `reading` in lowest terms.
    pub fn weights_for(&self, reading: Reading) -> (Vec<Square>, Vec<i32>) {
        let squares = self.area.squares.clone();
        let Reading::TooHeavy(set) = reading else {
            return (squares.clone(), vec![0; squares.len()]);
        };
        let weights = self.sets[set][..squares.len()].iter().map(|&weight| weight as i32);
        let divides = |&divisor: &i32| weights.clone().all(|weight| weight % divisor == 0);
        let divisor = (1..=UNIT).rev().find(divides).unwrap_or(1);
        (squares, weights.map(|weight| weight / divisor).collect())
    }

    /// Why `position` is lost, if what is known already shows that.
    #[inline]
    pub fn read(&mut self, position: Bits<WORDS>) -> Option<Reading> {
        let mut totals = match self.cases.find(position)? {
            STUCK => return Some(Reading::Stuck),
            case => *self.worths.get(usize::from(case))?,
        };
        for ball in (position & self.cases.area).squares() {
            let weights = &self.weights[ball.row * Bits::<WORDS>::SIDE + ball.col];
            totals.iter_mut().zip(weights).for_each(|(total, weight)| *total += weight);
        }
        // Most positions are light, and all the signs can be looked at together.
        if totals.iter().fold(0, |signs, total| signs | (UNIT - total)) >= 0 {
            return None;
        }
        let set = totals.iter().position(|&total| total > UNIT)?;
        self.mark_used(set);
        Some(Reading::TooHeavy(set))
    }

    /// The same after working on it, unless its balls outside have more than `most_cases` new cases.
    pub fn learn(
        &mut self,
        position: Bits<WORDS>,
        most_cases: usize,
        work: &mut u64,
    ) -> Option<Reading> {
        let outside = self.cases.add(position, most_cases, work)?;
        let known = self.worths.len();
        if known < self.cases.graph.len() {
            self.worths.resize(self.cases.graph.len(), [0; SETS]);
            (0..self.sets.len()).for_each(|set| self.value_cases(set, known, work));
        }
        if outside == STUCK {
            return Some(Reading::Stuck);
        } else if let reading @ Some(_) = self.read(position) {
            return reading;
        }
        let (area, graph, if_left) = (&self.area, &self.cases.graph, [1.0; MOST_SQUARES + 1]);
        let programme = Programme { area, position: position.widened(), if_left, graph, outside };
        self.keep(fitted(area, &programme.propose(work)?, UNIT, UNIT)?, work);
        self.read(position)
    }

    /// Adds a set, in place of the one that has been idle longest.
    fn keep(&mut self, weights: PerSquare<f32>, work: &mut u64) {
        let set = (0..SETS).min_by_key(|&set| self.last_used[set]).unwrap_or(0);
        self.sets.resize(self.sets.len().max(set + 1), weights);
        self.sets[set] = weights;
        for (square, weight) in self.area.squares.iter().zip(weights) {
            self.weights[square.row * Bits::<WORDS>::SIDE + square.col][set] = weight as i32;
        }
        self.value_cases(set, usize::from(CLEARED) + 1, work);
        self.mark_used(set);
    }

    /// Works out the worth in one `set` of each case from `first` on.
    fn value_cases(&mut self, set: usize, first: usize, work: &mut u64) {
        let (graph, worths) = (&self.cases.graph, &mut self.worths);
        let sheds = graph.sheds(&self.area, &self.sets[set], 1.0);
        for case in first..worths.len() {
            worths[case][set] =
                graph.worth(case as Case, &sheds, UNIT, |next| worths[usize::from(next)][set]);
        }
        *work += (worths.len() - first) as u64 / 16 + 8;
    }

    fn mark_used(&mut self, set: usize) {
        self.clock += 1;
        self.last_used[set] = self.clock;
    }
}
