//! New puzzles with exactly one solution.
//!
//! A puzzle is grown backwards from one ball, a fling at a time (retrograde construction). If a
//! position has one solution, then a position one fling earlier has one exactly when all its flings
//! to other positions lose, which the solver decides. Growth backs up at dead ends, and drops
//! positions that are much easier or harder than is usual for their number of balls.

mod graded;
mod player;
mod reach;

use fastrand::Rng;
use serde::Deserialize;

use super::Board;
use super::bits::Bits;
use super::solve::solver::Solver;
use crate::{
    Budget, Direction, Generate, GenerateError, Generated, Grade, Size, Stopped, Verdict, message,
};
use reach::count_reachable;

const SIZE: Size = Size::new(8, 7);
const FEWEST_BALLS: usize = 2;
const MOST_BALLS: usize = 16;

/// From 8 balls on, how many positions a puzzle usually reaches. Those for 8, 10, 12 and 14 are the
/// medians of the original game's levels, and the others continue the curve.
const USUAL_REACH: [u64; MOST_BALLS - 7] =
    [90, 180, 350, 1_000, 3_100, 8_300, 22_000, 55_000, 130_000];
/// A puzzle is within this factor of the usual.
const SPREAD: u64 = 2;
/// How many dead ends to back out of before starting again from one ball.
const DEAD_ENDS: u32 = 24;

type Position = Bits<1>;

/// What kind of puzzle to make. All have 8 rows and 7 columns.
///
/// With no grade, a solvable puzzle has one winning sequence of positions down to two balls. It is
/// then graded by the positions that play can reach: easy below 200, and hard from 2,000.
///
/// With a grade, it is measured by the games that a player needs to win it who flings at random but
/// strands no ball, and by how many flings follow a losing one before the loss shows. It may have
/// several solutions. An impossible one is graded by the cases in its proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FlingRecipe {
    /// How many balls: from 2 to 16, and from 4 if it is graded or impossible.
    pub balls: usize,
    /// Whether it can be won. By default it can.
    #[serde(default = "yes")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub solvable: bool,
    /// How hard it is to be. An impossible puzzle is easy by default.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub grade: Option<Grade>,
}

fn yes() -> bool {
    true
}

impl Generate for Board {
    type Recipe = FlingRecipe;

    async fn generate(
        recipe: &FlingRecipe,
        seed: u32,
        budget: &Budget,
    ) -> Result<Generated<Self>, GenerateError> {
        if let Some(grade) = recipe.grade.or((!recipe.solvable).then_some(Grade::Easy)) {
            return graded::generate(recipe, grade, seed, budget).await;
        }
        let empty = board_for(recipe.balls)?;
        let rng = Rng::with_seed(u64::from(seed) << 8 | recipe.balls as u64);
        let mut grower = Grower { empty, solver: Solver::new(&empty), rng, budget };
        loop {
            if let Some(puzzle) = grower.grow(recipe.balls).await? {
                return Ok(puzzle);
            }
        }
    }
}

/// The empty board, if a puzzle may have so many `balls`.
fn board_for(balls: usize) -> Result<Board, GenerateError> {
    if !(FEWEST_BALLS..=MOST_BALLS).contains(&balls) {
        return Err(GenerateError::Recipe(message!(
            "recipe-fling-balls",
            fewest = FEWEST_BALLS,
            most = MOST_BALLS
        )));
    }
    Board::empty(SIZE).map_err(|error| GenerateError::Recipe(error.message))
}

struct Grower<'a> {
    empty: Board,
    solver: Solver,
    rng: Rng,
    budget: &'a Budget,
}

impl Grower<'_> {
    /// One attempt, from a single ball.
    async fn grow(&mut self, balls: usize) -> Result<Option<Generated<Board>>, Stopped> {
        let last = Position::single(SIZE.square(self.rng.u32(..SIZE.area() as u32) as usize));
        // Each position of the solution, with the earlier ones that have not been tried.
        let mut line = vec![(last, predecessors(last))];
        let mut dead_ends = 0;
        while let Some((later, untried)) = line.last_mut() {
            if untried.is_empty() {
                dead_ends += 1;
                if dead_ends == DEAD_ENDS {
                    break;
                }
                line.pop();
                continue;
            }
            let position = untried.swap_remove(self.rng.u32(..untried.len() as u32) as usize);
            if !self.must_lead_to(position, *later).await? {
                continue;
            }
            let Some(grade) = self.grade(position).await? else { continue };
            if line.len() + 1 == balls {
                return Ok(Some(Generated { board: self.empty.with_bits(position), grade }));
            }
            line.push((position, predecessors(position)));
        }
        Ok(None)
    }

    /// Whether `later` is the only position after `position` that can be won.
    async fn must_lead_to(&mut self, position: Position, later: Position) -> Result<bool, Stopped> {
        let mut others = Vec::new();
        position.for_each_successor(&mut |other| others.push(other));
        // Which of the last two balls is flung makes no difference.
        for other in others.into_iter().filter(|&other| other != later && other.count() > 1) {
            let board = self.empty.with_bits(other);
            if self.solver.decide_within(&board, u64::MAX, self.budget).await? == Verdict::Yes {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The grade, unless `position` is unusually easy or hard.
    async fn grade(&self, position: Position) -> Result<Option<Grade>, Stopped> {
        let (least, most) = match (position.count() as usize).checked_sub(8) {
            Some(index) => (USUAL_REACH[index] / SPREAD, USUAL_REACH[index] * SPREAD),
            None => (0, USUAL_REACH[0] * SPREAD),
        };
        Ok(match count_reachable(position, most, self.budget).await? {
            Some(reach) if reach >= least => Some(match reach {
                ..200 => Grade::Easy,
                200..2_000 => Grade::Medium,
                _ => Grade::Hard,
            }),
            _ => None,
        })
    }
}

/// The positions on the board from which one fling leads to `position`.
fn predecessors(position: Position) -> Vec<Position> {
    let board =
        Position::single(SIZE.square(SIZE.area() - 1)).smear(Direction::Up).smear(Direction::Left);
    let mut found = Vec::new();
    for direction in Direction::ALL {
        let back = direction.opposite();
        // The struck balls were each a square further on, so none may be at the far edge.
        let blocked = (position & !board.step(back)).lines(direction);
        let mut starts = board & position.smear(back) & !(position | blocked);
        while let Some(ball) = starts.pop() {
            let ahead = position & ball.smear(direction);
            found.push(position ^ ahead | ahead.step(direction) | ball);
        }
    }
    found
}
