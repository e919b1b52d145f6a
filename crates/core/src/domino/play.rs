//! Laying dominoes by hand. Two taps lay one, and a tap on one lifts it.

use super::Board;
use super::lift::{Lifting, fewest_to_lift};
use crate::{
    Advice, Budget, Direction, GameStatus, Hint, IllegalMove, Message, Move, Outlook, Play, Puzzle,
    Response, Square, Stopped, Turn, message,
};

impl Play for Board {
    fn play(&self, played: &[Move], attempt: Move) -> Result<Turn, IllegalMove> {
        let mut rest = self.after(played)?;
        let other = self.cover(&mut rest, attempt)?;
        let bare = rest.cells.iter().map(|&cell| usize::from(cell)).sum();
        let stuck = bare > 0 && !rest.has_room();
        let (square, other) = (self.name_of(attempt.from), self.name_of(other));
        let summary = match bare {
            0 => message!("domino-turn-won", square, other),
            _ if stuck => message!("domino-turn-stuck", square, other, bare),
            _ => message!("domino-turn", square, other, bare),
        };
        Ok(Turn { moves: [played, &[attempt]].concat(), won: bare == 0, stuck, summary })
    }

    async fn hint(&self, played: &[Move], budget: &Budget) -> Result<Hint, IllegalMove> {
        let rest = self.after(played)?;
        Ok(self.hint_for(&rest, played, budget).await.unwrap_or_else(|Stopped| Hint::unknown()))
    }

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
    /// The squares that `played` leaves bare.
    pub(super) fn after(&self, played: &[Move]) -> Result<Self, IllegalMove> {
        let mut rest = self.clone();
        for &laid in played {
            self.cover(&mut rest, laid)?;
        }
        Ok(rest)
    }

    /// Takes a domino's squares from `rest`, and returns its second one.
    fn cover(&self, rest: &mut Self, laid: Move) -> Result<Square, IllegalMove> {
        if !self.size().contains(laid.from) {
            return Err(IllegalMove(message!("play-off-board")));
        }
        let other = (self.size().neighbour(laid.from, laid.direction)).ok_or_else(|| {
            IllegalMove(message!("domino-sticks-out", square = self.name_of(laid.from)))
        })?;
        for square in [laid.from, other] {
            if !rest.is_present(square) {
                let name = self.name_of(square);
                return Err(IllegalMove(match self.is_present(square) {
                    true => message!("domino-already-covered", square = name),
                    false => message!("domino-on-removed", square = name),
                }));
            }
            rest.set_present(square, false);
        }
        Ok(other)
    }

    /// Whether any two squares touch.
    pub(super) fn has_room(&self) -> bool {
        let cols = self.size().cols;
        let touch = |cells: &[u8], gap| cells.iter().zip(&cells[gap..]).any(|(a, b)| a & b == 1);
        touch(&self.cells, cols) || self.cells.chunks(cols).any(|row| touch(row, 1))
    }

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
