//! Legal flings, and what each one looks like.

use serde::Serialize;

use super::Board;
use super::bits::Wide;
use super::draw::name_move;

use crate::{Direction, IllegalMove, Message, Move, Puzzle, Setup, Square, message};

/// A fling as it is seen: the whole chain of collisions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Flight {
    /// One leg for each ball in the chain, in order.
    pub legs: Vec<Leg>,
    /// The board once all is still.
    pub after: Setup,
    /// The move in short, such as "c4 right".
    pub summary: Message,
}

/// One ball's part in a fling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Leg {
    /// Where the ball stood.
    pub from: Square,
    /// Where it stops, which is `from` if it only passes the push on, or where it rolls off.
    pub to: Square,
    /// Whether it leaves the board, as the last ball of the chain does.
    pub leaves: bool,
}

impl Board {
    /// Every legal fling, in the reading order of the balls.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = Vec::new();
        for (fling, _) in self.flings() {
            moves.insert(moves.partition_point(|other| other.from <= fling.from), fling);
        }
        moves
    }

    /// Every legal fling, with the position that follows.
    pub(super) fn flings(&self) -> Vec<(Move, Wide)> {
        let (balls, mut flings) = (self.bits(), Vec::with_capacity(32));
        for direction in Direction::ALL {
            balls.for_each_fling(direction, &mut |ball, after| {
                flings.extend(ball.squares().next().map(|from| (Move { from, direction }, after)));
            });
        }
        flings
    }

    /// What each ball does in a fling, or why the fling is not allowed.
    pub fn flight(&self, fling: Move) -> Result<Flight, IllegalMove> {
        let legs = self.legs(fling)?;
        let summary = name_move(self, fling);
        Ok(Flight { legs, after: self.after(fling).to_setup(), summary })
    }

    fn legs(&self, Move { from, direction }: Move) -> Result<Vec<Leg>, IllegalMove> {
        if !self.size().contains(from) {
            return Err(IllegalMove(message!("play-off-board")));
        }
        let square = || self.name_of(from);
        if !self.has_ball(from) {
            return Err(IllegalMove(message!("fling-no-ball-there", square = square())));
        }
        let mut legs = Vec::new();
        let mut leg = Leg { from, to: from, leaves: false };
        while let Some(next) = self.size().neighbour(leg.to, direction) {
            if self.has_ball(next) {
                if leg.to == from {
                    return Err(IllegalMove(message!(
                        "fling-no-gap",
                        square = square(),
                        other = self.name_of(next)
                    )));
                }
                legs.push(leg);
                leg.from = next;
            }
            leg.to = next;
        }
        if legs.is_empty() {
            let way = direction.name();
            return Err(IllegalMove(message!("fling-hits-nothing", square = square(), way)));
        }
        legs.push(Leg { leaves: true, ..leg });
        Ok(legs)
    }

    /// The board after a legal fling.
    pub(super) fn after(&self, fling: Move) -> Self {
        let legal = self.flings().into_iter().find(|&(other, _)| other == fling);
        legal.map_or(*self, |(_, after)| self.with_bits(after))
    }

    /// This board, and then the board after each of `moves`.
    pub(super) fn history(&self, moves: &[Move]) -> Result<Vec<Self>, IllegalMove> {
        let (mut boards, mut board) = (vec![*self], *self);
        for &fling in moves {
            board.legs(fling)?;
            board = board.after(fling);
            boards.push(board);
        }
        Ok(boards)
    }
}
