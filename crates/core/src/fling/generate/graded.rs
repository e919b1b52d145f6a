//! Puzzles of a grade that is asked for, solvable or not.
//!
//! Both kinds are grown backwards a fling at a time, so they look alike: a solvable one from one
//! ball, and an impossible one from two that cannot meet, so that it can be played to within one
//! fling of a win. At each fling a few earlier positions are measured, and the one nearest to the
//! grade is taken. The finished puzzle must fit the grade exactly, or growth backs up a few flings.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::player::{Game, for_each_fling, is_plainly_lost};
use super::{FlingRecipe, Position, SIZE, board_for, predecessors};
use crate::Direction::{Down, Right};
use crate::fling::proof::{Unproved, list, plain_reason};
use crate::fling::solve::solver::Solver;
use crate::fling::{Board, Why};
use crate::{Budget, GenerateError, Generated, Grade, Stopped, Verdict, message};

/// With fewer balls, a player who looks one fling ahead cannot go wrong.
const FEWEST_BALLS: usize = 4;
/// How many earlier positions are measured at each step.
const CHOICES: usize = 8;
/// How often to back up before starting again, and by how many flings at most.
const RETREATS: usize = 24;
const LONGEST_RETREAT: u32 = 3;
/// The games that measure a position on the way, and the puzzle itself.
const FEW_GAMES: u32 = 100;
const MANY_GAMES: u32 = 600;
/// The lost games that measure how late a loss shows.
const LOST_GAMES: usize = 40;
/// A proof of no more positions than this fits on a page.
const LONGEST_PROOF: usize = 12;

pub(super) async fn generate(
    &FlingRecipe { balls, solvable, .. }: &FlingRecipe,
    grade: Grade,
    seed: u32,
    budget: &Budget,
) -> Result<Generated<Board>, GenerateError> {
    let empty = board_for(balls)?;
    if balls < FEWEST_BALLS {
        return Err(GenerateError::Recipe(message!("recipe-fling-too-few", fewest = FEWEST_BALLS)));
    }
    let rng = Rng::with_seed(u64::from(seed) << 8 | balls as u64);
    let solver = Solver::new(&empty);
    let mut search = GradedSearch { balls, solvable, grade, empty, solver, rng, budget };
    loop {
        if let Some(position) = search.grow().await? {
            return Ok(Generated { board: empty.with_bits(position), grade });
        }
    }
}

/// The search for a puzzle of one grade.
struct GradedSearch<'a> {
    balls: usize,
    solvable: bool,
    grade: Grade,
    empty: Board,
    solver: Solver,
    rng: Rng,
    budget: &'a Budget,
}

impl GradedSearch<'_> {
    /// One attempt.
    async fn grow(&mut self) -> Result<Option<Position>, Stopped> {
        let mut line = vec![self.ending()];
        let mut retreats = 0;
        while let Some(&later) = line.last().filter(|_| retreats < RETREATS) {
            let is_last = later.count() as usize + 1 == self.balls;
            match self.step_back(later, is_last).await? {
                Some((position, 0.0)) if is_last => return Ok(Some(position)),
                Some((position, _)) if !is_last => line.push(position),
                _ => {
                    retreats += 1;
                    line.truncate(
                        line.len().saturating_sub(self.rng.u32(1..=LONGEST_RETREAT) as usize),
                    );
                }
            }
        }
        Ok(None)
    }

    fn ending(&mut self) -> Position {
        let mut ball =
            || Position::single(SIZE.square(self.rng.u32(..SIZE.area() as u32) as usize));
        loop {
            let (one, other) = (ball(), ball());
            if self.solvable {
                return one;
            }
            if is_plainly_lost(one | other) {
                return one | other;
            }
        }
    }

    /// A position one fling before `later`, and by how much it misses the grade.
    async fn step_back(
        &mut self,
        later: Position,
        is_last: bool,
    ) -> Result<Option<(Position, f32)>, Stopped> {
        let mut untried = predecessors(later);
        self.budget.spend(10 * untried.len() as u64 + 10).await?;
        untried.retain(|&position| is_spread(position) && (!is_last || shows_the_rules(position)));
        let (mut nearest, mut least, mut measured) = (None, f32::MAX, 0);
        while !untried.is_empty() && least > 0.0 && measured < CHOICES {
            let position = untried.swap_remove(self.rng.u32(..untried.len() as u32) as usize);
            let miss = match self.solvable {
                _ if (position.count() as usize) < FEWEST_BALLS => 0.0,
                true => self.miss_of_solvable(position, later, is_last).await?,
                false => match self.miss_of_impossible(position).await? {
                    Some(miss) => miss,
                    None => continue,
                },
            };
            measured += 1;
            if miss < least {
                (nearest, least) = (Some(position), miss);
            }
        }
        Ok(nearest.map(|position| (position, least)))
    }

    async fn miss_of_solvable(
        &mut self,
        position: Position,
        later: Position,
        is_last: bool,
    ) -> Result<f32, Stopped> {
        let games = if is_last { MANY_GAMES } else { FEW_GAMES };
        let (mut wins, mut with_chain, mut lost) = (0, 0, Vec::new());
        for _ in 0..games {
            let game = Game::from(position, &mut self.rng);
            self.budget.spend(game.steps).await?;
            if game.is_won() {
                (wins, with_chain) = (wins + 1, with_chain + u32::from(game.has_chain));
            } else if lost.len() < LOST_GAMES {
                lost.push(game);
            }
        }
        let missed = miss(10 * games / wins.max(1), games_for(position.count(), self.grade));
        if !is_last || missed > 0.0 {
            return Ok(missed);
        }
        // If no game was won, look for the chain in the first fling of the line that grew the puzzle.
        let mut starts_with_chain = false;
        for_each_fling(position, &mut |after, is_chain| {
            starts_with_chain |= is_chain && after == later
        });
        let teaches = if wins == 0 { starts_with_chain } else { 3 * with_chain >= wins };
        let usual = 10 * (position.count() - 1) / 3;
        let delay = self.grade.choose([0..=usual, 0..=u32::MAX, usual..=u32::MAX]);
        Ok(if teaches { miss(self.delay(&lost).await?, delay) } else { 1.0 })
    }

    /// In tenths, how many flings follow the losing one before the loss is plain, on average.
    async fn delay(&mut self, lost: &[Game]) -> Result<u32, Stopped> {
        let mut wasted = 0;
        for game in lost {
            for &position in game.line.iter().rev() {
                if self.can_be_won(position).await? {
                    break;
                }
                wasted += 1;
            }
        }
        Ok(10 * wasted / lost.len().max(1) as u32)
    }

    async fn can_be_won(&mut self, position: Position) -> Result<bool, Stopped> {
        let board = self.empty.with_bits(position);
        Ok(self.solver.decide_within(&board, u64::MAX, self.budget).await? == Verdict::Yes)
    }

    /// Nothing if it is lost at a glance, can be won, or has no short proof.
    async fn miss_of_impossible(&mut self, position: Position) -> Result<Option<f32>, Stopped> {
        if position.is_split() || self.can_be_won(position).await? {
            return Ok(None);
        }
        let board = self.empty.with_bits(position);
        let proof = match list(&board, plain_reason, LONGEST_PROOF, self.budget).await {
            Ok(proof) => proof,
            Err(Unproved::Stopped) => return Err(Stopped),
            Err(_) => return Ok(None),
        };
        let cases = proof.positions.iter().map(|lost| match &lost.why {
            Why::Corner { cases, .. } => cases.len() as u32,
            _ => 1,
        });
        let is_dead = !matches!(proof.positions[0].why, Why::Moves | Why::Corner { .. });
        let wanted = cases_for(position.count(), self.grade);
        Ok((!is_dead).then(|| miss(cases.sum(), wanted)))
    }
}

/// In tenths, how many games sensible play needs for each win.
fn games_for(balls: u32, grade: Grade) -> RangeInclusive<u32> {
    let easy = (balls * balls * 2 / 5).max(15);
    let hard = easy * (balls - 2).min(6);
    grade.choose([10..=easy, easy + (hard - easy) / 5..=(easy + hard) / 2, hard..=u32::MAX])
}

/// How many cases the proof of an impossible puzzle has.
fn cases_for(balls: u32, grade: Grade) -> RangeInclusive<u32> {
    match balls {
        ..=4 => grade.choose([2..=3, 4..=4, 5..=24]),
        _ => grade.choose([2..=4, 5..=7, 8..=24]),
    }
}

/// How far `value` is outside `wanted`, as a share of the larger: from 0 to 1.
fn miss(value: u32, wanted: RangeInclusive<u32>) -> f32 {
    let nearest = value.clamp(*wanted.start(), *wanted.end());
    value.abs_diff(nearest) as f32 / value.max(nearest).max(1) as f32
}

/// Whether no line holds more than three balls, or than half of them. A row keeps a ball until there
/// is a fling along a column, so the solution then takes both.
fn is_spread(position: Position) -> bool {
    let lines = (0..SIZE.rows).map(Position::row).chain((0..SIZE.cols).map(Position::column));
    lines.into_iter().all(|line| (position & line).count() <= (position.count() / 2).max(3))
}

/// Whether some fling has its blow passed on and, if there are balls to spare, two of them touch.
fn shows_the_rules(position: Position) -> bool {
    let mut has_chain = false;
    for_each_fling(position, &mut |_, is_chain| has_chain |= is_chain);
    let touching = position & (position.step(Right) | position.step(Down));
    has_chain && (position.count() as usize == FEWEST_BALLS || !touching.is_empty())
}
