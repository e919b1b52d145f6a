//! Checks that the balls outside an area cannot be cleared, by playing them with one helper.
//!
//! The area has no gap in a line, so a fling among the balls inside leaves them inside. Any other
//! fling does to the outside just what it would do if the area held only one of its balls, or none:
//! the flung one if that is inside, and otherwise the first that is hit there. So trying no helper,
//! and then one on each square of the area, covers all that can happen to the outside.
//!
//! A win either clears the outside, or leaves one ball there and none inside. To rule out the
//! second, the checker follows what it can be sure of about the area. Every arrangement that it meets
//! must be one of the listed cases, which holds the time in proportion to the list.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::collections::HashSet;

use super::{is_stranded, laid_out, laid_out_without_gaps, require, rolled};
use crate::fling::Board;
use crate::{Budget, Direction, Flaw, Move, Square, Stopped, message};

const STEPS_PER_BALL: u64 = 1_000;

/// What is known of the balls in the area.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Inside {
    None,
    /// There are some. The flags are for the area's top row, bottom row, left column and right
    /// column, and each says that some ball is surely not on that line. A fling inside the area
    /// keeps this true, because the ball that stops lies strictly between two squares of the area.
    Some([bool; 4]),
}

/// The balls outside, in reading order, and what is known of the rest.
type State = (Vec<Square>, Inside);

pub async fn check_corner(
    board: &Board,
    area: &[Square],
    cases: &[Vec<Square>],
    budget: &Budget,
) -> Result<Result<(), Flaw>, Stopped> {
    let area = match Area::new(area) {
        Ok(area) => area,
        Err(flaw) => return Ok(Err(flaw)),
    };
    let mut listed = HashSet::new();
    for case in cases {
        let mut case = case.clone();
        case.sort_unstable();
        listed.insert(case);
    }
    let start = area.state(board.balls(), Inside::None);
    let (mut seen, mut waiting) = (HashSet::from([start.clone()]), vec![start]);
    while let Some(state) = waiting.pop() {
        budget.spend(STEPS_PER_BALL * state.0.len() as u64).await?;
        match area.next_states(&state, &listed) {
            Ok(next) => waiting.extend(next.into_iter().filter(|next| seen.insert(next.clone()))),
            Err(flaw) => return Ok(Err(flaw)),
        }
    }
    Ok(Ok(()))
}

struct Area<'a> {
    squares: &'a [Square],
    /// A board with a ball on each of them.
    marked: Board,
    /// Its top row, bottom row, left column and right column.
    edges: [Option<usize>; 4],
}

impl<'a> Area<'a> {
    fn new(squares: &'a [Square]) -> Result<Self, Flaw> {
        let marked = laid_out_without_gaps(squares)?;
        let (rows, cols) =
            (squares.iter().map(|square| square.row), squares.iter().map(|square| square.col));
        let edges = [rows.clone().min(), rows.max(), cols.clone().min(), cols.max()];
        Ok(Self { squares, marked, edges })
    }

    fn is_off_edges(&self, Square { row, col }: Square) -> [bool; 4] {
        std::array::from_fn(|edge| self.edges[edge] != Some(if edge < 2 { row } else { col }))
    }

    /// Sorts `balls` into those outside, and what they add to what is known of the `inside`.
    fn state(&self, balls: impl Iterator<Item = Square>, mut inside: Inside) -> State {
        let mut outside = Vec::new();
        for ball in balls {
            if self.marked.has_ball(ball) {
                let before = if let Inside::Some(sure) = inside { sure } else { [false; 4] };
                let now = self.is_off_edges(ball);
                inside = Inside::Some(std::array::from_fn(|edge| before[edge] || now[edge]));
            } else {
                outside.push(ball);
            }
        }
        (outside, inside)
    }

    fn next_states(
        &self,
        (outside, inside): &State,
        listed: &HashSet<Vec<Square>>,
    ) -> Result<Vec<State>, Flaw> {
        require(!outside.is_empty(), message!("verify-corner-clears"))?;
        require(outside.len() > 1 || *inside != Inside::None, message!("verify-corner-last-ball"))?;
        require(listed.contains(outside), message!("verify-corner-case-missing"))?;
        let helpers = if *inside == Inside::None { &[] } else { self.squares };
        let company = [outside, helpers].concat();
        if outside.iter().any(|&ball| is_stranded(ball, &company)) {
            return Ok(Vec::new());
        }
        let (board, mut next) = (laid_out(outside)?, Vec::new());
        for &from in outside {
            let flings = Direction::ALL
                .into_iter()
                .filter_map(|direction| rolled(&board, Move { from, direction }));
            next.extend(flings.map(|after| self.state(after.balls(), *inside)));
        }
        if let Inside::Some(sure) = *inside {
            for &helper in helpers {
                self.play_with(helper, (&board, outside), sure, &mut next);
            }
        }
        Ok(next)
    }

    /// Adds what follows each fling in which `helper` is flung or hit.
    fn play_with(
        &self,
        helper: Square,
        (board, outside): (&Board, &[Square]),
        sure: [bool; 4],
        next: &mut Vec<State>,
    ) {
        let mut board = *board;
        board.set_ball(helper, true);
        for &ball in outside {
            let direction = match (ball.row.cmp(&helper.row), ball.col.cmp(&helper.col)) {
                (Equal, Less) => Direction::Right,
                (Equal, Greater) => Direction::Left,
                (Less, Equal) => Direction::Down,
                (Greater, Equal) => Direction::Up,
                _ => continue,
            };
            // What is sure stays so only if the ball that makes it so cannot be in this line.
            let is_in_line = |square: &&Square| {
                if ball.row == helper.row { square.row == ball.row } else { square.col == ball.col }
            };
            let sure = self.squares.iter().filter(is_in_line).fold(sure, |sure, &square| {
                let is_off = self.is_off_edges(square);
                std::array::from_fn(|edge| sure[edge] && !is_off[edge])
            });
            let flings = [
                Move { from: ball, direction },
                Move { from: helper, direction: direction.opposite() },
            ];
            for after in flings.into_iter().filter_map(|fling| rolled(&board, fling)) {
                next.push(self.state(after.balls(), Inside::Some(sure)));
                if sure == [false; 4] && !after.balls().any(|ball| self.marked.has_ball(ball)) {
                    next.push(self.state(after.balls(), Inside::None));
                }
            }
        }
    }
}
