//! Lays an answer's dominoes one by one, by the plain rules.

use crate::check::numbering::{Attempt, Fault};
use crate::domino::Board;
use crate::{Message, Puzzle, Square, message};

pub struct Cover<'a> {
    board: &'a Board,
    covered: Vec<bool>,
    pub dominoes: usize,
}

impl<'a> Cover<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, covered: vec![false; board.size().area()], dominoes: 0 }
    }

    pub fn has(&self, square: Square) -> bool {
        self.covered[self.board.size().index(square)]
    }

    /// Lays a domino on two squares of the grid, or says why it cannot lie there.
    pub fn lay(&mut self, one: Square, other: Square) -> Result<(), Message> {
        let name = |square| self.board.name_of(square);
        if one.direction_to(other).is_none() {
            return Err(message!("check-domino-apart", one = name(one), other = name(other)));
        }
        for square in [one, other] {
            if !self.board.is_present(square) {
                return Err(message!("check-domino-removed", square = name(square)));
            }
            if std::mem::replace(&mut self.covered[self.board.size().index(square)], true) {
                return Err(message!("check-domino-covered-twice", square = name(square)));
            }
        }
        self.dominoes += 1;
        Ok(())
    }

    pub fn fault(&self, flaw: Message) -> Fault {
        Fault::after(self.dominoes, flaw)
    }

    pub fn finish(self) -> Attempt {
        let mut squares = self.board.size().squares();
        match squares.find(|&square| self.board.is_present(square) && !self.has(square)) {
            Some(bare) => {
                Err(self.fault(message!("check-domino-bare", square = self.board.name_of(bare))))
            }
            None => Ok(covers(self.dominoes)),
        }
    }
}

pub fn covers(dominoes: usize) -> Message {
    message!("check-domino-covers", dominoes)
}
