//! The trail that a walker leaves.

use crate::maze::Board;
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
}

impl<'a> Trail<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, cells: Vec::new(), holds: vec![false; board.size.area()], loop_len: None }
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

    pub fn is_at_dead_end(&self) -> bool {
        self.last().is_some_and(|(_, head)| {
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
        match self.last() {
            Some((before, _)) if before == to => {
                let kept = if self.cells.len() == 2 { 0 } else { self.cells.len() - 1 };
                for square in self.cells.drain(kept..) {
                    self.holds[self.board.size.index(square)] = false;
                }
                return Ok(TrailChange::Shorter);
            }
            Some(_) => {}
            None => self.add(step.from),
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
        if !board.size.contains(from) {
            return Err(message!("maze-outside"));
        }
        if let Some((_, head)) = self.last().filter(|&(_, head)| head != from) {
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
