//! Checks evidence by the plain rules, ball by ball, with none of the solver's logic.
//!
//! An outcome does not hold the proof of a finished search, so for one of those only its best line is
//! replayed. [`proof`] checks the rest.

mod corner;
mod lemmas;
mod proof;
mod seam;
mod weights;

pub use corner::{Case, Inside};
pub use lemmas::{Cue, Guide, follow};
pub use proof::check_proof;

use super::{Board, FlingOutcome, Obstacle};
use crate::{Direction, Flaw, Message, Move, Puzzle, Size, Square, message};

pub fn check(board: &Board, outcome: &FlingOutcome) -> Result<(), Flaw> {
    let balls = board.balls().count();
    match outcome {
        FlingOutcome::Solvable { moves, solutions, distinct_solutions } => {
            require(replay(board, moves)? == 1, message!("verify-fling-not-won"))?;
            let mut counts = solutions.iter().chain(distinct_solutions);
            require(counts.all(|count| is_positive(count)), message!("verify-fling-count-denies"))
        }
        FlingOutcome::Unsolvable { reason, solutions, distinct_solutions, .. } => {
            let mut counts = solutions.iter().chain(distinct_solutions);
            require(counts.all(|count| count == "0"), message!("verify-fling-count-claims"))?;
            match &reason.obstacle {
                Obstacle::NoBalls => require(balls == 0, message!("verify-fling-has-balls")),
                Obstacle::NoMove => {
                    require(balls > 1 && is_stuck(board), message!("verify-fling-not-stuck"))
                }
                Obstacle::Split { groups } => check_split(board, groups),
                Obstacle::Exhausted { .. } => require(
                    replay(board, &reason.best)? > 1,
                    message!("verify-fling-best-line-wins"),
                ),
            }
        }
        FlingOutcome::Unknown { best } => replay(board, best).map(drop),
    }
}

fn require(holds: bool, flaw: Message) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(Flaw(flaw)) }
}

fn is_positive(decimal: &str) -> bool {
    decimal.bytes().all(|digit| digit.is_ascii_digit()) && decimal.bytes().any(|digit| digit > b'0')
}

/// The board after a fling, or nothing if it is against the rules.
pub fn rolled(board: &Board, Move { from, direction }: Move) -> Option<Board> {
    if !board.has_ball(from) {
        return None;
    }
    let (mut after, mut rolling, mut struck) = (*board, from, false);
    after.set_ball(from, false);
    while let Some(next) = board.size().neighbour(rolling, direction) {
        if after.has_ball(next) {
            if rolling == from {
                return None;
            }
            after.set_ball(rolling, true);
            after.set_ball(next, false);
            struck = true;
        }
        rolling = next;
    }
    struck.then_some(after)
}

/// The board after a fling, or the rule that it breaks.
pub fn rolled_or_why(
    board: &Board,
    fling @ Move { from, direction }: Move,
) -> Result<Board, Message> {
    rolled(board, fling).ok_or_else(|| {
        if !board.size().contains(from) {
            return message!("verify-off-board");
        }
        let square = board.name_of(from);
        match board.size().neighbour(from, direction) {
            _ if !board.has_ball(from) => message!("verify-fling-no-ball", square),
            Some(next) if board.has_ball(next) => {
                message!("verify-fling-touching", square, next = board.name_of(next))
            }
            _ => message!("verify-fling-hits-nothing", square, direction = direction.name()),
        }
    })
}

/// The number of balls left after `moves`.
pub fn replay(board: &Board, moves: &[Move]) -> Result<usize, Flaw> {
    let end = moves.iter().zip(1usize..).try_fold(*board, |board, (&fling, number)| {
        rolled_or_why(&board, fling)
            .map_err(|flaw| Flaw(message!("verify-fling-move", number, flaw)))
    });
    Ok(end?.balls().count())
}

fn is_stuck(board: &Board) -> bool {
    all_flings(board).next().is_none()
}

/// Every legal fling, with the board after it.
pub fn all_flings(board: &Board) -> impl Iterator<Item = (Move, Board)> {
    let tries =
        board.balls().flat_map(|from| Direction::ALL.map(|direction| Move { from, direction }));
    tries.filter_map(|fling| Some((fling, rolled(board, fling)?)))
}

/// Whether `ball` can never be hit or flung.
///
/// Draw its row and its column, which cut the board into four quarters. It is stranded if two
/// opposite quarters, with their edges, hold no ball except those that touch it. A ball only ever
/// stops between two balls of its line, and a square of those quarters never lies between two squares
/// outside them. So the quarters stay empty, and no fling runs along the ball's row or column.
fn is_stranded(ball: Square, balls: &[Square]) -> bool {
    [1, -1].into_iter().any(|slope| {
        balls.iter().all(|other| {
            let down = other.row as isize - ball.row as isize;
            let across = other.col as isize - ball.col as isize;
            down.abs() + across.abs() < 2 || down * across * slope < 0
        })
    })
}

/// While a group is left to itself, its balls stay within its reach. A fling that involves two
/// groups needs a line with a ball of each, and with two balls that are not side by side.
fn check_split(board: &Board, groups: &[Vec<Square>]) -> Result<(), Flaw> {
    require(groups.len() > 1, message!("verify-fling-one-group"))?;
    let mut unclaimed = *board;
    for group in groups {
        require(!group.is_empty(), message!("verify-fling-empty-group"))?;
        for &ball in group {
            require(unclaimed.has_ball(ball), message!("verify-fling-group-lacks-ball"))?;
            unclaimed.set_ball(ball, false);
        }
    }
    require(unclaimed.balls().next().is_none(), message!("verify-fling-ungrouped-ball"))?;

    let reaches: Vec<_> = groups.iter().map(|group| reach(board, group)).collect();
    for line in lines(board) {
        let spans: Vec<_> = reaches.iter().filter_map(|reach| span(reach, &line)).collect();
        let is_tight = spans.iter().all(|one| spans.iter().all(|other| one.1 <= other.0 + 1));
        require(spans.len() < 2 || is_tight, message!("verify-fling-groups-meet"))?;
    }
    Ok(())
}

/// The squares that a group might ever stand on: a ball only stops between two others of its line.
fn reach(board: &Board, group: &[Square]) -> Board {
    let mut reach = board.cleared();
    group.iter().for_each(|&ball| reach.set_ball(ball, true));
    loop {
        let before = reach;
        for line in lines(board) {
            if let Some((first, last)) = span(&reach, &line) {
                line[first..last].iter().for_each(|&square| reach.set_ball(square, true));
            }
        }
        if reach == before {
            return reach;
        }
    }
}

/// Every row and every column.
fn lines(board: &Board) -> Vec<Vec<Square>> {
    let size = board.size();
    let mut lines = vec![Vec::new(); size.rows + size.cols];
    for square in size.squares() {
        lines[square.row].push(square);
        lines[size.rows + square.col].push(square);
    }
    lines
}

/// The first and last places along `line` that have a ball.
fn span(board: &Board, line: &[Square]) -> Option<(usize, usize)> {
    let has_ball = |&square: &Square| board.has_ball(square);
    Some((line.iter().position(has_ball)?, line.iter().rposition(has_ball)?))
}

/// The same as [`laid_out`], for an area that must have no gap in a row or column.
fn laid_out_without_gaps(area: &[Square]) -> Result<Board, Flaw> {
    let marked = laid_out(area)?;
    for line in lines(&marked) {
        let (first, last) = span(&marked, &line).unwrap_or((0, 0));
        let is_full = line[first..last].iter().all(|&square| marked.has_ball(square));
        require(is_full, message!("verify-fling-area-gap"))?;
    }
    Ok(marked)
}

/// The largest board, with balls on `squares`.
fn laid_out(squares: &[Square]) -> Result<Board, Flaw> {
    let largest = Size::new(Board::MAX_SIDE, Board::MAX_SIDE);
    let mut board = Board::empty(largest).map_err(|error| Flaw(error.message))?;
    for &square in squares {
        require(board.size().contains(square), message!("verify-fling-square-off-board"))?;
        require(!board.has_ball(square), message!("verify-named-twice"))?;
        board.set_ball(square, true);
    }
    Ok(board)
}
