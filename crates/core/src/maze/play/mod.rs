//! Walking a maze with a trail, to close a loop or to reach the goal. The walker follows a drag, steps
//! to a tap beside it, and goes back to a tap on its trail.

mod hint;
mod route;
mod trail;

use super::Board;
use crate::budget::slices::repeat;
use crate::{
    Advice, Budget, Direction, GameStatus, Hint, IllegalMove, Move, Play, Puzzle, Response, Square,
    Turn, message,
};
pub(super) use route::way_on;
use trail::{Trail, TrailChange};

/// A walker follows a pointer that is up to this many steps away, by a way no longer than that.
const LEAD: usize = 4;

impl Play for Board {
    fn play(&self, played: &[Move], attempt: Move) -> Result<Turn, IllegalMove> {
        self.turn_after(played, &[attempt])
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
            Ok(()) if trail.is_won() => Hint::won(),
            Ok(()) if trail.ends.is_some() => {
                route::advise(&trail, budget).await.unwrap_or_else(|_| Hint::unknown())
            }
            Ok(()) => hint::advise(trail, budget).await.unwrap_or_else(|_| Hint::unknown()),
            Err(_) => Hint::unknown(),
        })
    }

    /// On the way to a goal, following a hint walks the whole stretch that it shows.
    async fn advise(&self, played: &[Move], budget: &Budget) -> Result<Advice, IllegalMove> {
        let mut advice = Advice::following(self, played, self.hint(played, budget).await?)?;
        if let Some(next) = advice.hint.next.filter(|_| self.ends_in_play().is_some()) {
            advice.after = Some([played, &steps_along(next.from, &advice.hint.area)].concat());
        }
        Ok(advice)
    }

    fn standing(&self, played: &[Move]) -> Result<GameStatus, IllegalMove> {
        let trail = Trail::after(self, played)?;
        let walker =
            played.last().map_or(trail.head(), |last| self.step(last.from, last.direction));
        Ok(GameStatus { won: trail.is_won(), stuck: trail.is_stuck(), walker })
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
            (None, None) if walker != Some(square) && self.ends_in_play().is_some() => {
                let too_far = Response::Refused { why: message!("maze-too-far") };
                self.lead(played, square, square)?.unwrap_or(too_far)
            }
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
        Ok(Some(Response::Turn { turn: self.turn_after(played, &steps)? }))
    }
}

impl Board {
    /// The game after `steps`, or after as many of them as win it.
    fn turn_after(&self, played: &[Move], steps: &[Move]) -> Result<Turn, IllegalMove> {
        let mut trail = Trail::after(self, played)?;
        let (mut moves, mut stepped_back) = (played.to_vec(), false);
        for &step in steps {
            stepped_back = trail.take(step)? == TrailChange::Shorter;
            if stepped_back {
                moves.truncate(trail.cells.len().saturating_sub(1));
            } else {
                moves.push(step);
            }
            if trail.is_won() {
                break;
            }
        }
        let (won, stuck, steps) = (trail.is_won(), trail.is_stuck(), moves.len());
        let summary = match (trail.loop_len, trail.head().map(|head| self.name_of(head))) {
            (Some(cells), _) => message!("maze-turn-won", cells),
            _ if won => message!("maze-turn-arrived", steps),
            (None, None) => message!("maze-turn-empty"),
            _ if steps == 0 => message!("maze-turn-at-start"),
            (None, Some(square)) if stuck => message!("maze-turn-dead-end", square),
            (None, Some(square)) if stepped_back => message!("maze-turn-back", square, steps),
            (None, Some(square)) => message!("maze-turn-onward", square, steps),
        };
        Ok(Turn { moves, won, stuck, summary })
    }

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

/// The moves from `from` through each of `cells` in turn.
fn steps_along(mut from: Square, cells: &[Square]) -> Vec<Move> {
    let step = |&to: &Square| {
        let from = std::mem::replace(&mut from, to);
        Some(Move { from, direction: from.direction_to(to)? })
    };
    cells.iter().map_while(step).collect()
}

fn distance(one: Square, other: Square) -> usize {
    one.row.abs_diff(other.row).saturating_add(one.col.abs_diff(other.col))
}
