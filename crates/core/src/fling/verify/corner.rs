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

use std::collections::HashSet;

use super::{all_flings, is_stranded, laid_out, laid_out_without_gaps, require, rolled};
use crate::fling::Board;
use crate::{Budget, Direction, Flaw, Move, Puzzle, Square, Stopped, message};

pub const STEPS_PER_BALL: u64 = 150;

/// What is known of the balls in the area.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Inside {
    None,
    /// There are some. The flags are for the area's top row, bottom row, left column and right
    /// column, and each says that some ball is surely not on that line. A fling inside the area
    /// keeps this true, because the ball that stops lies strictly between two squares of the area.
    Some([bool; 4]),
}

/// The balls outside an area, and what is known of the rest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Case {
    /// As a board's rows.
    pub outside: [u16; Board::MAX_SIDE],
    pub inside: Inside,
}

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
    let listed: HashSet<_> =
        cases.iter().flat_map(|case| laid_out(case)).map(|it| it.rows).collect();
    let start = area.case(board, Inside::None);
    let (mut seen, mut waiting) = (HashSet::from([start]), vec![start]);
    while let Some(case) = waiting.pop() {
        budget.spend(STEPS_PER_BALL * area.outside(&case).balls().count() as u64).await?;
        let is_listed =
            require(listed.contains(&case.outside), message!("verify-corner-case-missing"));
        if let Err(flaw) = area.require_no_win(&case).and(is_listed) {
            return Ok(Err(flaw));
        }
        if !area.has_stranded_ball(&case) {
            waiting.extend(area.next_cases(&case).into_iter().filter(|&next| seen.insert(next)));
        }
    }
    Ok(Ok(()))
}

/// Squares with no gap in a line. If there are none, a case is simply a position.
pub struct Area {
    pub squares: Vec<Square>,
    /// A board with a ball on each of them.
    pub marked: Board,
    /// Its top row, bottom row, left column and right column.
    edges: [Option<usize>; 4],
}

impl Area {
    pub fn new(squares: &[Square]) -> Result<Self, Flaw> {
        let marked = laid_out_without_gaps(squares)?;
        let (rows, cols) =
            (squares.iter().map(|square| square.row), squares.iter().map(|square| square.col));
        let edges = [rows.clone().min(), rows.max(), cols.clone().min(), cols.max()];
        Ok(Self { squares: squares.to_vec(), marked, edges })
    }

    fn is_off_edges(&self, Square { row, col }: Square) -> [bool; 4] {
        std::array::from_fn(|edge| self.edges[edge] != Some(if edge < 2 { row } else { col }))
    }

    pub fn outside(&self, case: &Case) -> Board {
        let mut board = self.marked;
        board.rows = case.outside;
        board
    }

    /// Sorts the balls of `board` into those outside, and what they add to what is known of the `inside`.
    pub fn case(&self, board: &Board, mut inside: Inside) -> Case {
        let mut outside = *board;
        for ball in board.balls().filter(|&ball| self.marked.has_ball(ball)) {
            let before = if let Inside::Some(sure) = inside { sure } else { [false; 4] };
            let now = self.is_off_edges(ball);
            inside = Inside::Some(std::array::from_fn(|edge| before[edge] || now[edge]));
            outside.set_ball(ball, false);
        }
        Case { outside: outside.rows, inside }
    }

    /// What is left of a `case` of the area `before`, which must be a part of this one.
    pub fn case_after(&self, case: &Case, before: &Self) -> Result<Case, Flaw> {
        let takes_in = before.squares.iter().all(|&square| self.marked.has_ball(square));
        let is_larger = takes_in && self.squares.len() > before.squares.len();
        require(is_larger, message!("verify-lemmas-area-not-larger"))?;
        let inside = match case.inside {
            Inside::None => Inside::None,
            // A ball that is off an edge of the smaller area is off that edge of this one. So is any
            // ball there, if the two edges differ.
            Inside::Some(sure) => Inside::Some(std::array::from_fn(|edge| {
                sure[edge] || self.edges[edge] != before.edges[edge]
            })),
        };
        Ok(self.case(&self.outside(case), inside))
    }

    pub fn require_no_win(&self, case: &Case) -> Result<(), Flaw> {
        match (self.outside(case).balls().count(), case.inside) {
            (1, _) if self.squares.is_empty() => Err(Flaw(message!("verify-proof-is-won"))),
            (0, _) => Err(Flaw(message!("verify-corner-clears"))),
            (1, Inside::None) => Err(Flaw(message!("verify-corner-last-ball"))),
            _ => Ok(()),
        }
    }

    /// The squares on which a helper may stand.
    pub fn helpers(&self, case: &Case) -> &[Square] {
        if case.inside == Inside::None { &[] } else { &self.squares }
    }

    pub fn has_stranded_ball(&self, case: &Case) -> bool {
        let mut company = Vec::with_capacity(Board::MAX_SIDE + self.squares.len());
        company.extend(self.outside(case).balls());
        let outside = company.len();
        company.extend(self.helpers(case));
        company[..outside].iter().any(|&ball| is_stranded(ball, &company))
    }

    /// Each case that one fling can lead to, in ascending order.
    pub fn next_cases(&self, case: &Case) -> Vec<Case> {
        let outside = self.outside(case);
        let mut next =
            Vec::from_iter(all_flings(&outside).map(|(_, after)| self.case(&after, case.inside)));
        if let Inside::Some(sure) = case.inside {
            for from in outside.balls() {
                for direction in Direction::ALL {
                    self.play_with_helpers(&outside, Move { from, direction }, sure, &mut next);
                }
            }
        }
        next.sort_unstable();
        next.dedup();
        next
    }

    /// Adds what follows when `fling` has a helper ahead of it, or such a helper is flung back at it.
    fn play_with_helpers(
        &self,
        outside: &Board,
        fling: Move,
        sure: [bool; 4],
        next: &mut Vec<Case>,
    ) {
        let ahead = |&square: &Square| outside.size().neighbour(square, fling.direction);
        let places = std::iter::successors(Some(fling.from), ahead)
            .filter(|&square| self.marked.has_ball(square));
        // What is sure stays so only if the ball that makes it so cannot be in this line.
        let sure = places.clone().fold(sure, |sure, square| {
            let is_off = self.is_off_edges(square);
            std::array::from_fn(|edge| sure[edge] && !is_off[edge])
        });
        for helper in places {
            let mut board = *outside;
            board.set_ball(helper, true);
            let back = Move { from: helper, direction: fling.direction.opposite() };
            for after in [fling, back].into_iter().filter_map(|fling| rolled(&board, fling)) {
                next.push(self.case(&after, Inside::Some(sure)));
                if sure == [false; 4] && !after.balls().any(|ball| self.marked.has_ball(ball)) {
                    next.push(self.case(&after, Inside::None));
                }
            }
        }
    }
}
