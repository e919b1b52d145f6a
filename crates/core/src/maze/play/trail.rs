//! The trail that a walker leaves.

use crate::maze::Board;
use crate::maze::ends::Ends;
use crate::{Direction, IllegalMove, Message, Move, Puzzle, Square, message};

#[derive(PartialEq, Eq)]
pub enum TrailChange {
    Longer,
    Shorter,
}

/// The cells that a walker has come through, none of them twice.
pub struct Trail<'a> {
    pub board: &'a Board,
    /// From the first to the head. Empty, or at least two.
    pub cells: Vec<Square>,
    /// Per square, whether it is one of `cells`.
    pub holds: Vec<bool>,
    /// The cells in the loop, once one is closed.
    pub loop_len: Option<usize>,
    /// The ends, if the game is to walk between them and not round a loop.
    pub ends: Option<Ends>,
}

impl<'a> Trail<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (holds, ends) = (vec![false; board.size.area()], board.ends_in_play());
        Self { board, cells: Vec::new(), holds, loop_len: None, ends }
    }

    pub fn after(board: &'a Board, played: &[Move]) -> Result<Self, IllegalMove> {
        let mut trail = Self::new(board);
        played.iter().try_for_each(|&step| trail.replay(step))?;
        Ok(trail)
    }

    /// The cell before the head, and the head.
    pub fn last(&self) -> Option<(Square, Square)> {
        self.cells.last_chunk().map(|&[before, head]| (before, head))
    }

    /// Where the next step must start.
    pub fn head(&self) -> Option<Square> {
        self.cells.last().copied().or(self.ends.map(|ends| ends.start))
    }

    pub fn is_won(&self) -> bool {
        let is_goal =
            |(ends, head): (Ends, _)| ends.is_goal(self.board, self.board.size.index(head));
        self.loop_len.is_some() || self.ends.zip(self.head()).is_some_and(is_goal)
    }

    pub fn is_stuck(&self) -> bool {
        !self.is_won()
            && self.last().is_some_and(|(_, head)| {
                Direction::ALL.into_iter().filter_map(|way| self.board.step(head, way)).count() == 1
            })
    }

    /// Takes a move that stands, which a step back never does.
    pub fn replay(&mut self, step: Move) -> Result<(), IllegalMove> {
        match self.take(step)? {
            TrailChange::Longer => Ok(()),
            TrailChange::Shorter => Err(IllegalMove(message!("maze-doubles-back"))),
        }
    }

    pub fn take(&mut self, step: Move) -> Result<TrailChange, IllegalMove> {
        let to = self.destination(step).map_err(IllegalMove)?;
        // On the way to a goal, a loop is only a detour, so it is rubbed out as it closes.
        let meets_trail = self.ends.is_some() && self.holds[self.board.size.index(to)];
        if meets_trail || self.last().is_some_and(|(before, _)| before == to) {
            let place = self.cells.iter().rposition(|&cell| cell == to).unwrap_or(0);
            for square in self.cells.drain(if place == 0 { 0 } else { place + 1 }..) {
                self.holds[self.board.size.index(square)] = false;
            }
            return Ok(TrailChange::Shorter);
        }
        if self.cells.is_empty() {
            self.add(step.from);
        }
        if self.holds[self.board.size.index(to)] {
            self.loop_len = self.cells.iter().rev().position(|&cell| cell == to).map(|at| at + 1);
        } else {
            self.add(to);
        }
        Ok(TrailChange::Longer)
    }

    fn add(&mut self, square: Square) {
        self.cells.push(square);
        self.holds[self.board.size.index(square)] = true;
    }

    /// Where a step leads, or why it cannot be taken.
    fn destination(&self, Move { from, direction }: Move) -> Result<Square, Message> {
        let board = self.board;
        if self.loop_len.is_some() {
            return Err(message!("maze-closed-already"));
        }
        if self.is_won() {
            return Err(message!("maze-arrived-already"));
        }
        if !board.size.contains(from) {
            return Err(message!("maze-outside"));
        }
        if let Some(head) = self.head().filter(|&head| head != from) {
            return Err(message!("maze-carry-on", square = board.name_of(head)));
        }
        board.step(from, direction).ok_or_else(|| {
            let solid = |square| message!("maze-solid", square = board.name_of(square));
            let (way, square) = (direction.name(), board.name_of(from));
            match board.size.neighbour(from, direction) {
                _ if !board.is_cell(from) => solid(from),
                _ if board.has_wall(from, direction) => {
                    message!("maze-wall-blocks", way, square)
                }
                Some(next) => solid(next),
                None => message!("maze-leads-out", way, square),
            }
        })
    }
}
