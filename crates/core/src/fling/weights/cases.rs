//! Every way in which the balls outside an area can come to stand, and the flings between them.
//!
//! As in the [small game](crate::fling::corner), helpers stand in the area wherever they are needed.
//! Here they are not free: each fling records how it crosses the area, so that it can be charged the
//! weight that it uses. A case's *worth* is the least that clearing it can cost (a shortest path).

use super::area::{Area, Crossing, Part, PerSquare};
use crate::Direction;
use crate::fling::bits::Bits;
use crate::fling::table::Table;

const TABLE_BYTES: usize = 1 << 20;
const WORK_PER_CASE: u64 = 3;

/// A case's place in the list. Flings only lead to earlier ones.
pub type Case = u16;
/// No ball is outside.
pub const CLEARED: Case = 0;
/// The balls outside cannot be cleared at any cost.
pub const STUCK: Case = Case::MAX;

/// The flings between the cases that can be cleared.
pub struct Graph {
    flings: Vec<(Case, Crossing)>,
    /// Where each case's flings end in that list, and whether it is one ball, which may be the last.
    cases: Vec<(u32, bool)>,
    crossings: Vec<Crossing>,
}

/// What each kind of crossing sheds at most, in whole numbers.
pub type Sheds = [i32; Crossing::COUNT];

impl Default for Graph {
    fn default() -> Self {
        Self { flings: Vec::new(), cases: vec![(0, false)], crossings: Vec::new() }
    }
}

impl Graph {
    pub fn len(&self) -> usize {
        self.cases.len()
    }

    pub fn flings(&self, case: Case) -> &[(Case, Crossing)] {
        let end = |case: Case| self.cases[usize::from(case)].0 as usize;
        &self.flings[end(case.saturating_sub(1))..end(case)]
    }

    /// The cases that can follow `start`, in order, with itself but without [`CLEARED`].
    pub fn reached_from(&self, start: Case) -> Vec<Case> {
        let mut is_reached = vec![false; usize::from(start) + 1];
        is_reached[usize::from(start)] = true;
        let mut reached = Vec::new();
        for case in (1..=start).rev() {
            if is_reached[usize::from(case)] {
                reached.push(case);
                self.flings(case).iter().for_each(|fling| is_reached[usize::from(fling.0)] = true);
            }
        }
        reached.reverse();
        reached
    }

    /// With every weight multiplied by `scale`.
    pub fn sheds(&self, area: &Area, weights: &PerSquare<f32>, scale: f32) -> Sheds {
        let mut sheds = [0; Crossing::COUNT];
        for &crossing in &self.crossings {
            let best = area.best_crossing(crossing, weights);
            sheds[usize::from(crossing.0)] = (best.sheds * scale) as i32;
        }
        sheds
    }

    /// The worth of `case`, from the `worth` of earlier ones. A last ball is worth at most `limit`.
    #[inline(always)]
    pub fn worth(&self, case: Case, sheds: &Sheds, limit: i32, worth: impl Fn(Case) -> i32) -> i32 {
        let if_left = if self.cases[usize::from(case)].1 { limit } else { i32::MAX };
        self.flings(case).iter().fold(if_left, |least, &(next, crossing)| {
            least.min(worth(next).saturating_sub(sheds[usize::from(crossing.0) % Crossing::COUNT]))
        })
    }
}

pub struct Cases<const WORDS: usize> {
    pub area: Bits<WORDS>,
    pub graph: Graph,
    /// A case has no place while its flings are being followed.
    places: Table<WORDS, Option<Case>>,
    /// How many cases have been met, stuck or not.
    pub met: usize,
    waiting: Vec<(Bits<WORDS>, Crossing)>,
    followed: Vec<(Case, Crossing)>,
}

impl<const WORDS: usize> Cases<WORDS> {
    pub fn new(area: Bits<WORDS>) -> Self {
        let (graph, places) = (Graph::default(), Table::new(TABLE_BYTES));
        Self { area, graph, places, met: 0, waiting: Vec::new(), followed: Vec::new() }
    }

    /// The case of `position`, if it has been added.
    #[inline(always)]
    pub fn find(&self, position: Bits<WORDS>) -> Option<Case> {
        let outside = position & !self.area;
        if outside.is_empty() { Some(CLEARED) } else { self.places.get(outside)? }
    }

    /// Adds the case of `position` and all that follow, unless more than `most` of them are new.
    pub fn add(&mut self, position: Bits<WORDS>, most: usize, work: &mut u64) -> Option<Case> {
        let before = self.met;
        self.waiting.clear();
        self.followed.clear();
        let case = self.follow(position & !self.area, (before + most).min(STUCK.into()));
        *work += WORK_PER_CASE * (self.met - before) as u64;
        case
    }

    /// It recurses once for each fling of a line of play. A line that went round in a circle would
    /// meet `most_met`, and so be given up.
    fn follow(&mut self, outside: Bits<WORDS>, most_met: usize) -> Option<Case> {
        if let Some(case) = self.find(outside) {
            return Some(case);
        }
        let is_one = outside.count() == 1;
        if !is_one && !((outside | self.area).loose() & outside).is_empty() {
            return Some(STUCK);
        }
        self.met += 1;
        if self.met >= most_met {
            return None;
        }
        let (first_waiting, first_followed) = (self.waiting.len(), self.followed.len());
        Direction::ALL.into_iter().for_each(|way| self.list_flings(outside, way));
        for index in first_waiting..self.waiting.len() {
            let (after, crossing) = self.waiting[index];
            match self.follow(after, most_met)? {
                STUCK => {}
                next => self.followed.push((next, crossing)),
            }
        }
        self.waiting.truncate(first_waiting);
        let (graph, mut case) = (&mut self.graph, STUCK);
        if is_one || self.followed.len() > first_followed {
            for fling @ (_, crossing) in self.followed.drain(first_followed..) {
                graph.flings.push(fling);
                if !graph.crossings.contains(&crossing) {
                    graph.crossings.push(crossing);
                }
            }
            case = graph.len() as Case;
            graph.cases.push((graph.flings.len() as u32, is_one));
        }
        self.places.insert(outside, Some(case)).ok()?;
        Some(case)
    }

    #[inline(always)]
    fn list_flings(&mut self, outside: Bits<WORDS>, way: Direction) {
        let (area, back) = (self.area, way.opposite());
        let unblocked = !outside.step(back);
        let mut add = |after: Bits<WORDS>, ball: Bits<WORDS>, part| {
            let crossing = match (part, ball.squares().next()) {
                (Part::None, _) | (_, None) => Crossing::NONE,
                (_, Some(square)) => Crossing::new(square, way, part, !(after & area).is_empty()),
            };
            self.waiting.push((after & !area, crossing));
        };

        // A ball outside is flung.
        let mut balls = outside & unblocked & (outside | area).step(back).step(back).smear(back);
        while let Some(ball) = balls.pop() {
            let ahead = ball.smear(way);
            let (after, met) = (outside.flung(ball, way), area & ahead);
            let drawn = met.step(back) & !(met | ball);
            if !drawn.is_empty() {
                add(after | drawn, ball, Part::FirstHit);
            }
            if met.is_empty() {
                add(after, ball, Part::None);
            } else if outside & ahead != ball {
                add(after, ball, Part::AnyHit);
            } else if met.count() > 1 {
                add(after, ball, Part::SomeHit);
            }
        }

        // A helper is flung at the nearest ball beyond the area.
        let beyond = outside & (area & unblocked).smear(way);
        let mut balls = beyond & !beyond.step(way).smear(way);
        while let Some(ball) = balls.pop() {
            let line = outside & ball.smear(way);
            add(outside ^ line | line.step(back), ball, Part::Flung);
        }
    }
}
