//! A tap takes a ball in hand, and a second one along its row or column flings it.

use super::Board;
use crate::{Direction, Game, GameStatus, IllegalMove, Move, Play, Response, Square};

impl Game for Board {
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

/// The way from one square to another in its row or column.
fn aim(from: Square, to: Square) -> Option<Direction> {
    let offset = (to.row.cmp(&from.row) as isize, to.col.cmp(&from.col) as isize);
    Direction::ALL.into_iter().find(|direction| direction.offset() == offset)
}
