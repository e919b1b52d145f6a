//! Where a maze starts and ends: at its marks, or else at its two entrances.

use super::cell::{GOAL, SOLID, START, WALL_ABOVE, WALL_BELOW, WALL_LEFT, WALL_RIGHT};
use super::{Board, Goal};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::Square;

/// So many squares are asked at once whether any has a mark, which the compiler makes quick.
const BATCH: usize = 1024;

#[derive(Clone, Copy)]
pub(super) struct Ends {
    pub start: Square,
    /// The first of the goals.
    pub goal: Square,
    /// The flag of the other goals, if any count.
    goal_flag: u8,
}

impl Ends {
    pub fn between(start: Square, goal: Square) -> Self {
        Self { start, goal, goal_flag: 0 }
    }

    pub fn is_goal(&self, board: &Board, at: usize) -> bool {
        at == board.size.index(self.goal) || board.cells[at] & self.goal_flag != 0
    }
}

impl Board {
    /// The same maze with a start and a goal mark on these two cells, and no others.
    pub fn with_ends(&self, ends: [Square; 2]) -> Self {
        let mut board = self.clone();
        board.cells.iter_mut().for_each(|cell| *cell &= !(START | GOAL));
        for (end, mark) in ends.into_iter().zip([START, GOAL]).filter(|it| self.is_cell(it.0)) {
            board.cells[self.size.index(end)] |= mark;
        }
        board
    }

    /// The first start mark and the goal marks or, without both, the entrances if there are two.
    pub(super) fn ends(&self) -> Option<Ends> {
        let marks = self
            .first_with(START)
            .and_then(|start| Some(Ends { start, goal: self.first_with(GOAL)?, goal_flag: GOAL }));
        marks.or_else(|| self.two_entrances())
    }

    /// The ends, if the game is to walk between them.
    pub(super) fn ends_in_play(&self) -> Option<Ends> {
        self.goal.filter(|&goal| goal == Goal::Route).and_then(|_| self.ends_apart())
    }

    /// Whether it has a start and a goal, or two entrances, to walk between.
    pub fn has_ends(&self) -> bool {
        self.ends_apart().is_some()
    }

    fn ends_apart(&self) -> Option<Ends> {
        self.ends().filter(|ends| !ends.is_goal(self, self.size.index(ends.start)))
    }

    /// Whether `square` is a cell that is open to the outside on that side.
    pub(super) fn has_gap(&self, square: Square, side: Direction) -> bool {
        self.size.neighbour(square, side).is_none()
            && self.is_cell(square)
            && !self.has_wall(square, side)
    }

    fn first_with(&self, mark: u8) -> Option<Square> {
        let has_mark = |batch: &[u8]| batch.iter().fold(0, |all, cell| all | cell) & mark != 0;
        let first = BATCH * self.cells.chunks(BATCH).position(has_mark)?;
        let within = self.cells[first..].iter().position(|cell| cell & mark != 0)?;
        Some(self.size.square(first + within))
    }

    /// A cell of each entrance, in reading order. Gaps side by side with no wall between them are
    /// one wide entrance.
    pub(super) fn two_entrances(&self) -> Option<Ends> {
        let (rows, cols, last) = (self.size.rows, self.size.cols, self.cells.len() - 1);
        // Clockwise from the top left: each side's wall, first square and length, and the way back.
        let sides = [
            (Up, WALL_ABOVE, 0, cols, Left),
            (Right, WALL_RIGHT, cols - 1, rows, Up),
            (Down, WALL_BELOW, last, cols, Right),
            (Left, WALL_LEFT, last + 1 - cols, rows, Down),
        ];
        let mut entrances = Vec::new();
        for (side, wall, first, length, back) in sides {
            let (down, right) = back.offset();
            let stride = -(down * cols as isize + right);
            for at in (0..length).map(|nth| first.wrapping_add_signed(nth as isize * stride)) {
                if self.cells[at] & (wall | SOLID) != 0 {
                    continue;
                }
                let square = self.size.square(at);
                let widens_last = match at == first {
                    true => self.has_gap(square, back),
                    false => self.step(square, back).is_some_and(|it| self.has_gap(it, side)),
                };
                entrances.extend((!widens_last).then_some(square));
                if entrances.len() > 2 {
                    return None;
                }
            }
        }
        let &[one, other] = &entrances[..] else { return None };
        Some(Ends::between(one.min(other), one.max(other)))
    }
}
