//! Playing a board: legal flings, what each one looks like, and hints.

use serde::Serialize;

use super::Board;
use super::bits::Wide;
use super::draw::name_move;
use super::solve::solver::Solver;
use crate::{
    Budget, Direction, Hint, IllegalMove, Message, Move, Play, Puzzle, Setup, Square, Turn,
    Verdict, message,
};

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
        let mut flings = Vec::new();
        for direction in Direction::ALL {
            self.bits().for_each_fling(direction, &mut |ball, after| {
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

    fn hint_for(&self, next: Move) -> Hint {
        let square = self.name_of(next.from);
        let look = message!("fling-hint-look", square = &square);
        let play = message!("fling-hint-move", square, way = next.direction.name());
        Hint::winnable(vec![next.from], look, next, play)
    }
}

impl Play for Board {
    fn play(&self, played: &[Move], attempt: Move) -> Result<Turn, IllegalMove> {
        let moves = [played, &[attempt]].concat();
        let board = self.history(&moves)?[moves.len()];
        let balls = board.ball_count();
        let (won, stuck) = (balls == 1, balls > 1 && board.legal_moves().is_empty());
        let (square, way) = (self.name_of(attempt.from), attempt.direction.name());
        let summary = match (won, stuck) {
            (true, _) => message!("fling-turn-won", square, way),
            (_, true) => message!("fling-turn-stuck", square, way, balls),
            _ => message!("fling-turn", square, way, balls),
        };
        Ok(Turn { moves, won, stuck, summary })
    }

    async fn hint(&self, played: &[Move], budget: &Budget) -> Result<Hint, IllegalMove> {
        let mut solver = Solver::new(self);
        // Going backwards, each search starts with the lost positions that the last one found.
        for (taken_back, board) in self.history(played)?.iter().rev().enumerate() {
            return Ok(match solver.decide(board, budget).await {
                Verdict::No => continue,
                Verdict::Unknown => Hint::unknown(),
                Verdict::Yes if taken_back > 0 => Hint::take_back(taken_back),
                Verdict::Yes => solver
                    .best_line(board)
                    .first()
                    .map_or_else(Hint::won, |&next| self.hint_for(next)),
            });
        }
        Ok(Hint::impossible(message!("fling-hint-impossible")))
    }
}
