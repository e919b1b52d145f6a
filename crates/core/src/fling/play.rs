//! Playing a board, with hints. A tap takes a ball in hand, and a second one along its row or column
//! flings it.

use super::Board;
use super::solve::solver::Solver;
use crate::{
    Budget, Direction, GameStatus, Hint, IllegalMove, Move, Play, Puzzle, Response, Square, Turn,
    Verdict, message,
};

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

    fn standing(&self, played: &[Move]) -> Result<GameStatus, IllegalMove> {
        let board = self.history(played)?[played.len()];
        let won = board.ball_count() == 1;
        Ok(GameStatus { won, stuck: !won && board.legal_moves().is_empty(), walker: None })
    }

    fn ways_from(
        &self,
        played: &[Move],
        square: Square,
    ) -> Result<Option<Vec<Direction>>, IllegalMove> {
        let board = self.history(played)?[played.len()];
        let flings = board.legal_moves().into_iter().filter(|fling| fling.from == square);
        let is_held = board.has_ball(square) && board.ball_count() > 1;
        Ok(is_held.then(|| flings.map(|fling| fling.direction).collect()))
    }

    fn tap(
        &self,
        played: &[Move],
        square: Square,
        selected: Option<Square>,
    ) -> Result<Response, IllegalMove> {
        let is_ball = self.ways_from(played, square)?.is_some();
        let aimed = selected.and_then(|from| Some(Move { from, direction: aim(from, square)? }));
        Ok(match aimed.map(|fling| self.play(played, fling)) {
            Some(attempt) if attempt.is_ok() || !is_ball => attempt.into(),
            // A ball that cannot be the target is taken in hand instead.
            _ => Response::Selected {
                square: (is_ball && selected != Some(square)).then_some(square),
            },
        })
    }
}

impl Board {
    fn hint_for(&self, next: Move) -> Hint {
        let square = self.name_of(next.from);
        let look = message!("fling-hint-look", square = &square);
        let play = message!("fling-hint-move", square, way = next.direction.name());
        Hint::winnable(vec![next.from], look, next, play)
    }
}

/// The way from one square to another in its row or column.
fn aim(from: Square, to: Square) -> Option<Direction> {
    let offset = (to.row.cmp(&from.row) as isize, to.col.cmp(&from.col) as isize);
    Direction::ALL.into_iter().find(|direction| direction.offset() == offset)
}
