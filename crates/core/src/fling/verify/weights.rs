//! Checks that a position outweighs any one ball, and that no fling can make it lighter.
//!
//! In a lemma, some balls may stand outside the area. Together they weigh the least weight that the
//! area must gain before they are cleared, or down to the last ball, with helpers wherever they like.
//! That is their *worth*. By its definition, no fling that moves one of them lowers the total either.

use std::collections::HashMap;

use super::corner::{Area, Case, Inside};
use super::require;
use crate::fling::Board;
use crate::{Direction, Flaw, Size, Square, message};

const GRID: Size = Size::new(Board::MAX_SIDE, Board::MAX_SIDE);
/// The balls outside one lemma's area may have this many cases, and this many flings in a row.
const MOST_CASES: usize = 10_000;
const MOST_FLINGS: usize = 300;

/// The `board` has several balls, and is as large as a board can be.
pub fn check_weights(board: &Board, area: &[Square], weights: &[i32]) -> Result<(), Flaw> {
    let weighing = Weighing::unchecked(area, weights)?;
    require(
        board.balls().all(|ball| weighing.is_inside(ball)),
        message!("verify-weights-ball-outside"),
    )?;
    let (total, heaviest) = (weighing.sum(board), weighing.heaviest_landing()?);
    require(heaviest < Some(total), message!("verify-weights-too-light"))
}

pub struct Weighing {
    area: Area,
    /// It is 0 outside the area.
    grid: Vec<i64>,
    /// No last ball weighs more, inside the area or out.
    limit: i64,
    /// Balls that cannot be cleared have no worth.
    worths: HashMap<[u16; Board::MAX_SIDE], Option<i64>>,
}

impl Weighing {
    /// Weights that no fling within their area makes lighter.
    pub fn new(area: &[Square], weights: &[i32]) -> Result<Self, Flaw> {
        let weighing = Self::unchecked(area, weights)?;
        weighing.heaviest_landing()?;
        Ok(weighing)
    }

    fn unchecked(squares: &[Square], weights: &[i32]) -> Result<Self, Flaw> {
        let area = Area::new(squares)?;
        require(weights.len() == squares.len(), message!("verify-weights-miscounted"))?;
        let mut grid = vec![0; GRID.area()];
        for (&square, &weight) in squares.iter().zip(weights) {
            grid[GRID.index(square)] = i64::from(weight);
        }
        let limit = weights.iter().copied().max().unwrap_or(0).into();
        Ok(Self { area, grid, limit, worths: HashMap::new() })
    }

    /// How many cases it has worked out so far.
    pub fn cases(&self) -> usize {
        self.worths.len()
    }

    pub fn require_too_heavy(&mut self, board: &Board) -> Result<(), Flaw> {
        let worth = self.worth(self.area.case(board, Inside::None), 0)?;
        let is_too_heavy = worth.is_none_or(|worth| worth + self.sum(board) > self.limit);
        require(is_too_heavy, message!("verify-weights-too-light"))
    }

    fn is_inside(&self, square: Square) -> bool {
        self.area.marked.has_ball(square)
    }

    fn weight(&self, square: Square) -> i64 {
        self.grid[GRID.index(square)]
    }

    fn sum(&self, board: &Board) -> i64 {
        board.balls().map(|ball| self.weight(ball)).sum()
    }

    /// Tries every fling within the area, and gives the most that a square weighs on which one ends.
    fn heaviest_landing(&self) -> Result<Option<i64>, Flaw> {
        let mut heaviest = None;
        for &from in &self.area.squares {
            for way in Direction::ALL {
                let ahead = Vec::from_iter(ray(from, way).take_while(|&at| self.is_inside(at)));
                // Each ball that is hit leaves a ball one square nearer to `from`.
                let changes = ahead.windows(2).map(|two| self.weight(two[0]) - self.weight(two[1]));
                let Some(least) = least_sum(&Vec::from_iter(changes)) else { continue };
                require(least >= self.weight(from), message!("verify-weights-fling-lightens"))?;
                heaviest = heaviest.max(Some(self.weight(ahead[0])));
            }
        }
        Ok(heaviest)
    }

    fn worth(&mut self, case: Case, flings: usize) -> Result<Option<i64>, Flaw> {
        if let Some(&worth) = self.worths.get(&case.outside) {
            return Ok(worth);
        }
        require(
            flings < MOST_FLINGS && self.cases() < MOST_CASES,
            message!("verify-lemmas-too-many-cases"),
        )?;
        let outside = self.area.outside(&case);
        let case = Case { inside: Inside::Some([false; 4]), ..case };
        let mut least = match outside.balls().count() {
            0 => return Ok(Some(0)),
            1 => Some(self.limit),
            _ if self.area.has_stranded_ball(&case) => return Ok(None),
            _ => None,
        };
        let mut outcomes = Vec::new();
        for (ball, way) in outside.balls().flat_map(|ball| Direction::ALL.map(|way| (ball, way))) {
            self.add_outcomes(&outside, ball, way, &mut outcomes);
            for helper in ray(ball, way).filter(|&at| self.is_inside(at)) {
                self.add_outcomes(&outside, helper, way.opposite(), &mut outcomes);
            }
        }
        for (after, gain) in outcomes {
            let worth = self.worth(Case { outside: after.rows, ..case }, flings + 1)?;
            least = least.into_iter().chain(worth.map(|worth| worth + gain)).min();
        }
        self.worths.insert(case.outside, least);
        Ok(least)
    }

    /// Adds each way in which a fling from `from` can leave the balls `outside`, with the least weight
    /// that the area then gains.
    fn add_outcomes(
        &self,
        outside: &Board,
        from: Square,
        way: Direction,
        outcomes: &mut Vec<(Board, i64)>,
    ) {
        let Some(gap) = GRID.neighbour(from, way).filter(|&gap| !outside.has_ball(gap)) else {
            return;
        };
        let (mut after, mut gain, mut hits_outside) = (*outside, -self.weight(from), false);
        let (mut drawn_out, mut changes) = (None, Vec::new());
        after.set_ball(from, false);
        for (stop, hit) in ray(from, way).zip(ray(gap, way)) {
            let change = self.weight(stop) - self.weight(hit);
            if outside.has_ball(hit) {
                after.set_ball(hit, false);
                after.set_ball(stop, !self.is_inside(stop));
                (gain, hits_outside) = (gain + change, true);
            } else if self.is_inside(hit) && self.is_inside(stop) {
                changes.push(change);
            } else if self.is_inside(hit) {
                drawn_out = Some((stop, change));
            }
        }
        // Helpers must be hit only if nothing else is.
        let needed = least_sum(&changes);
        let optional = needed.unwrap_or(0).min(0);
        outcomes.extend(
            if hits_outside { Some(optional) } else { needed }.map(|it| (after, gain + it)),
        );
        if let Some((stop, change)) = drawn_out {
            after.set_ball(stop, true);
            outcomes.push((after, gain + change + optional));
        }
    }
}

/// The squares beyond `from`, nearest first.
fn ray(from: Square, way: Direction) -> impl Iterator<Item = Square> {
    std::iter::successors(GRID.neighbour(from, way), move |&at| GRID.neighbour(at, way))
}

/// The least that one or more of `changes` add up to.
fn least_sum(changes: &[i64]) -> Option<i64> {
    let least = changes.iter().copied().min()?;
    Some(if least < 0 { changes.iter().filter(|&&change| change < 0).sum() } else { least })
}
