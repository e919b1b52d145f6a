//! Walking a maze with a trail, to close a loop. The walker follows a drag, steps to a tap beside it,
//! and goes back to a tap on its trail.

mod hint;
mod trail;

use super::Board;
use crate::budget::slices::repeat;
use crate::{
    Budget, Direction, GameStatus, Hint, IllegalMove, Move, Play, Puzzle, Response, Square, Turn,
    message,
};
use trail::{Trail, TrailChange};

/// A walker follows a pointer that is up to this many steps away, by a way no longer than that.
const LEAD: usize = 4;

impl Play for Board {
    fn play(&self, played: &[Move], attempt: Move) -> Result<Turn, IllegalMove> {
        let mut trail = Trail::after(self, played)?;
        let mut moves = played.to_vec();
        let stepped_back = trail.take(attempt)? == TrailChange::Shorter;
        if stepped_back {
            moves.pop();
        } else {
            moves.push(attempt);
        }
        let won = trail.loop_len.is_some();
        let stuck = !won && trail.is_at_dead_end();
        let steps = moves.len();
        let summary = match (trail.loop_len, trail.last().map(|(_, head)| self.name_of(head))) {
            (Some(cells), _) => message!("maze-turn-won", cells),
            (None, None) => message!("maze-turn-empty"),
            (None, Some(square)) if stuck => message!("maze-turn-dead-end", square),
            (None, Some(square)) if stepped_back => message!("maze-turn-back", square, steps),
            (None, Some(square)) => message!("maze-turn-onward", square, steps),
        };
        Ok(Turn { moves, won, stuck, summary })
    }

    async fn hint(&self, played: &[Move], budget: &Budget) -> Result<Hint, IllegalMove> {
        let mut trail = Trail::new(self);
        let (mut steps, mut replayed) = (played.iter(), Ok(()));
        let replay = repeat(budget, || {
            steps.next().is_some_and(|&step| {
                replayed = trail.replay(step);
                replayed.is_ok()
            })
        });
        let finished = replay.await;
        replayed?;
        Ok(match finished {
            Ok(()) if trail.loop_len.is_some() => Hint::won(),
            Ok(()) => hint::advise(trail, budget).await.unwrap_or_else(|_| Hint::unknown()),
            Err(_) => Hint::unknown(),
        })
    }

    fn standing(&self, played: &[Move]) -> Result<GameStatus, IllegalMove> {
        let trail = Trail::after(self, played)?;
        let won = trail.loop_len.is_some();
        let walker = played.last().and_then(|last| self.step(last.from, last.direction));
        Ok(GameStatus { won, stuck: !won && trail.is_at_dead_end(), walker })
    }

    fn ways_from(
        &self,
        played: &[Move],
        square: Square,
    ) -> Result<Option<Vec<Direction>>, IllegalMove> {
        let GameStatus { won, walker, .. } = self.standing(played)?;
        let is_held = !won && walker.map_or(self.is_cell(square), |walker| walker == square);
        let is_open = |&way: &Direction| self.step(square, way).is_some();
        Ok(is_held.then(|| Direction::ALL.into_iter().filter(is_open).collect()))
    }

    fn tap(
        &self,
        played: &[Move],
        square: Square,
        selected: Option<Square>,
    ) -> Result<Response, IllegalMove> {
        let walker = self.standing(played)?.walker;
        let step = (walker.or(selected))
            .and_then(|from| Some(Move { from, direction: from.direction_to(square)? }));
        let on_trail = played.iter().position(|earlier| earlier.from == square);
        Ok(match (step.map(|step| self.play(played, step)), on_trail) {
            (Some(Ok(turn)), _) => Response::Turn { turn },
            (_, Some(kept)) => {
                Response::keeping(played[..kept].to_vec(), message!("maze-back-along-trail"))
            }
            (Some(refusal), None) => refusal.into(),
            (None, None) => Response::Selected {
                square: (walker.is_none() && self.is_cell(square)).then_some(square),
            },
        })
    }

    fn lead(
        &self,
        played: &[Move],
        start: Square,
        to: Square,
    ) -> Result<Option<Response>, IllegalMove> {
        let GameStatus { won, walker, .. } = self.standing(played)?;
        let from = walker.unwrap_or(start);
        if won || from == to || distance(from, to) > LEAD {
            return Ok(None);
        }
        let Some(steps) = self.direct_way(from, to) else {
            let blocked = from.direction_to(to).map(|direction| Move { from, direction });
            return Ok(blocked.map(|step| self.play(played, step).into()));
        };
        let mut turn: Option<Turn> = None;
        for step in steps {
            if !turn.as_ref().is_some_and(|turn| turn.won) {
                turn = Some(self.play(turn.as_ref().map_or(played, |turn| &turn.moves), step)?);
            }
        }
        Ok(turn.map(|turn| Response::Turn { turn }))
    }
}

impl Board {
    /// Steps that each come nearer to `to`, so that a drag never finds a way that it did not show.
    fn direct_way(&self, from: Square, to: Square) -> Option<Vec<Move>> {
        if from == to {
            return Some(Vec::new());
        }
        Direction::ALL.into_iter().find_map(|direction| {
            let is_nearer = |&next: &Square| distance(next, to) < distance(from, to);
            let mut steps = self.direct_way(self.step(from, direction).filter(is_nearer)?, to)?;
            steps.insert(0, Move { from, direction });
            Some(steps)
        })
    }
}

fn distance(one: Square, other: Square) -> usize {
    one.row.abs_diff(other.row).saturating_add(one.col.abs_diff(other.col))
}
