//! Random boards. Few scattered boards can be solved, so most kinds are grown backwards from a win.

use std::iter::repeat_with;

use super::{MOST_BALLS, ray, with_balls};
use crate::fling::Board;
use crate::judge::{Case, Dice, Kind};
use crate::{Budget, Direction, Puzzle, Size, Square};

/// The most positions that play can reach on an ordinary board. A hundred such boards are within
/// the time of a plain search in a slow language.
const ORDINARY_REACH: u64 = 150;
/// The same for the boards that come a few at a time.
const HARD_REACH: u64 = 2_000;
const ORDINARY_BALLS: usize = 9;
/// Such boards need most of the judge's largest size, if they are to be near its density.
const LEAST_HARD_AREA: usize = 64;
const HARD_CANDIDATES: usize = 12;
const NARROW_CHOICES: usize = 4;
const ATTEMPTS_PER_BALL: usize = 60;

pub(super) const KINDS: &[Kind<Board>] = &[
    Kind::new("sparse", "About one ball to ten squares, as the judge has", sparse),
    Kind::new("solvable", "Grown backwards from one ball", solvable),
    Kind::new("near-miss", "A solvable board with one ball moved", near_miss),
    Kind::new("crowded", "Balls that touch", crowded),
    Kind::new("line", "Long chains in one row and one column", line),
    Kind::new("rim", "Balls on the edges and in the corners", rim),
    Kind::new("long", "Solvable, with 10 to 12 balls", long).rare(),
    Kind::new("hard", "Unsolvable, with many positions to search", hard).rare(),
];

fn sparse(size: Size, dice: &mut Dice) -> Option<Board> {
    let balls = (size.area() / 10 + dice.within(0..=2)).max(2) - 1;
    scattered(size, size.squares(), balls, dice)
}

fn solvable(size: Size, dice: &mut Dice) -> Option<Board> {
    let most = ORDINARY_BALLS.min(size.area().div_ceil(2));
    ordinary(grown(size, dice.within(most.div_ceil(3)..=most), dice)?)
}

fn near_miss(size: Size, dice: &mut Dice) -> Option<Board> {
    ordinary(nudged(&solvable(size, dice)?, dice)?)
}

fn crowded(size: Size, dice: &mut Dice) -> Option<Board> {
    let centre = any_square(size, dice);
    let is_near = |at: &Square| at.row.abs_diff(centre.row).max(at.col.abs_diff(centre.col)) <= 2;
    scattered(size, size.squares().filter(is_near), dice.within(3..=7), dice)
}

fn line(size: Size, dice: &mut Dice) -> Option<Board> {
    let cross = any_square(size, dice);
    let squares = size.squares().filter(|at| at.row == cross.row || at.col == cross.col);
    scattered(size, squares, dice.within(2..=7), dice)
}

fn rim(size: Size, dice: &mut Dice) -> Option<Board> {
    let ends = |at: usize, length: usize| usize::from(at == 0 || at == length - 1);
    let edges = |at: Square| ends(at.row, size.rows) + ends(at.col, size.cols);
    let least = dice.within(1..=2);
    scattered(size, size.squares().filter(|&at| edges(at) >= least), dice.within(2..=6), dice)
}

fn long(size: Size, dice: &mut Dice) -> Option<Board> {
    let balls = (size.area() >= LEAST_HARD_AREA).then(|| dice.within(10..=MOST_BALLS))?;
    grown_narrow(size, balls, dice)
}

fn hard(size: Size, dice: &mut Dice) -> Option<Board> {
    let balls = (size.area() >= LEAST_HARD_AREA).then_some(MOST_BALLS - 1)?;
    repeat_with(|| nudged(&grown_narrow(size, balls, dice)?, dice))
        .take(HARD_CANDIDATES)
        .flatten()
        .filter(|board| !board.is_yes())
        .filter_map(|board| Some((reach(&board, HARD_REACH)?, board)))
        .max_by_key(|&(reach, _)| reach)
        .map(|(_, board)| board)
}

/// A solvable board of `balls`, made by taking random flings back.
pub(super) fn grown(size: Size, balls: usize, dice: &mut Dice) -> Option<Board> {
    let mut board = with_balls(size, [any_square(size, dice)])?;
    while board.ball_count() < balls {
        let attempts = repeat_with(|| unflung(&board, any_square(size, dice), dice));
        board = attempts.take(ATTEMPTS_PER_BALL).flatten().next()?;
    }
    Some(board)
}

/// The same within [`HARD_REACH`], which few boards of many balls are unless they are led there.
fn grown_narrow(size: Size, balls: usize, dice: &mut Dice) -> Option<Board> {
    let mut board = grown(size, balls / 2, dice)?;
    while board.ball_count() < balls {
        let attempts = repeat_with(|| unflung(&board, any_square(size, dice), dice));
        let choices = attempts.take(ATTEMPTS_PER_BALL).flatten().take(NARROW_CHOICES);
        // A count is given up as soon as it cannot be the least.
        let (mut narrowest, mut most) = (None, HARD_REACH);
        for earlier in choices {
            if let Some(reach) = reach(&earlier, most) {
                (narrowest, most) = (Some(earlier), reach - 1);
            }
        }
        board = narrowest?;
    }
    Some(board)
}

/// A board on which a fling of the ball on `from` leads to `board`.
fn unflung(board: &Board, from: Square, dice: &mut Dice) -> Option<Board> {
    let (size, way, mut earlier) = (board.size(), *dice.pick(&Direction::ALL)?, *board);
    let ahead: Vec<_> = ray(size, from, way).filter(|&at| board.has_ball(at)).collect();
    for &ball in ahead.iter().rev() {
        earlier.set_ball(ball, false);
        earlier.set_ball(size.neighbour(ball, way)?, true);
    }
    earlier.set_ball(from, true);
    (!ahead.is_empty() && !board.has_ball(from)).then_some(earlier)
}

/// `board` with one ball a square away from where it was.
pub(super) fn nudged(board: &Board, dice: &mut Dice) -> Option<Board> {
    let (ball, mut board) = (*dice.pick(&board.balls().collect::<Vec<_>>())?, *board);
    let to = board.size().neighbour(ball, *dice.pick(&Direction::ALL)?);
    board.set_ball(to.filter(|&to| !board.has_ball(to))?, true);
    board.set_ball(ball, false);
    Some(board)
}

/// A board with `balls` on `squares`, or one on each if they are fewer.
fn scattered(
    size: Size,
    squares: impl Iterator<Item = Square>,
    balls: usize,
    dice: &mut Dice,
) -> Option<Board> {
    let mut free: Vec<_> = squares.collect();
    let count = balls.min(free.len());
    let chosen = repeat_with(|| free.swap_remove(dice.within(0..=free.len() - 1)));
    ordinary(with_balls(size, chosen.take(count))?)
}

fn any_square(size: Size, dice: &mut Dice) -> Square {
    size.square(dice.within(0..=size.area() - 1))
}

fn ordinary(board: Board) -> Option<Board> {
    reach(&board, ORDINARY_REACH).map(|_| board)
}

/// How many positions play can reach, unless that is more than `most`.
fn reach(board: &Board, most: u64) -> Option<u64> {
    let budget = Budget::unlimited();
    budget.run(board.reachable_up_to(most, &budget)).ok()?
}
