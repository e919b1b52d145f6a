//! Two taps lay a domino, and a tap on one lifts it.

use super::Board;
use super::lift::{Lifting, fewest_to_lift};
use crate::{
    Advice, Budget, Direction, Game, GameStatus, Hint, IllegalMove, Message, Move, Outlook, Play,
    Puzzle, Response, Square, message,
};

impl Game for Board {
    fn standing(&self, played: &[Move]) -> Result<GameStatus, IllegalMove> {
        let rest = self.after(played)?;
        let won = !rest.cells.contains(&1);
        Ok(GameStatus { won, stuck: !won && !rest.has_room(), walker: None })
    }

    fn ways_from(
        &self,
        played: &[Move],
        square: Square,
    ) -> Result<Option<Vec<Direction>>, IllegalMove> {
        let rest = self.after(played)?;
        let fits = |&way: &Direction| {
            self.size().neighbour(square, way).is_some_and(|other| rest.is_present(other))
        };
        Ok(rest.is_present(square).then(|| Direction::ALL.into_iter().filter(fits).collect()))
    }

    fn tap(
        &self,
        played: &[Move],
        square: Square,
        selected: Option<Square>,
    ) -> Result<Response, IllegalMove> {
        let is_bare = self.after(played)?.is_present(square);
        if !is_bare && self.is_present(square) {
            return Ok(Response::keeping(
                self.without(played, &[square]),
                message!("domino-lifted"),
            ));
        }
        let laid =
            selected.and_then(|from| Some(Move { from, direction: from.direction_to(square)? }));
        Ok(match laid {
            Some(laid) => self.play(played, laid).into(),
            None => Response::Selected {
                square: (is_bare && selected != Some(square)).then_some(square),
            },
        })
    }

    async fn advise(&self, played: &[Move], budget: &Budget) -> Result<Advice, IllegalMove> {
        let hint = self.hint(played, budget).await?;
        if hint.outlook != Outlook::TakeBack {
            return Advice::following(self, played, hint);
        }
        let Ok(Lifting { walled_in, lift }) =
            fewest_to_lift(self, &self.after(played)?, played, budget).await
        else {
            return Advice::following(self, played, hint);
        };
        let stages = vec![lifting_advice(self, &walled_in, lift.len() / 2)];
        let after = Some(self.without(played, &lift));
        Ok(Advice { hint: Hint { area: walled_in, stages, ..hint }, lift, after })
    }
}

impl Board {
    /// `played` without the dominoes that cover any of `squares`.
    fn without(&self, played: &[Move], squares: &[Square]) -> Vec<Move> {
        let stays = |laid: &&Move| {
            let other = self.size().neighbour(laid.from, laid.direction);
            !squares.iter().any(|&square| square == laid.from || Some(square) == other)
        };
        played.iter().filter(stays).copied().collect()
    }
}

fn lifting_advice(board: &Board, walled_in: &[Square], dominoes: usize) -> Message {
    let trouble = match walled_in {
        [only] => message!("domino-hint-walled-in", square = board.name_of(*only)),
        _ => message!("domino-hint-cramped", squares = walled_in.len()),
    };
    trouble.then(message!("domino-hint-lift", dominoes))
}
