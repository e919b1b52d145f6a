//! Sensible play, simulated.
//!
//! The player fills every dead end at once. Otherwise it works line by line from some corner, and
//! lays dominoes along the line, with about one a line turned across it. It stops at the first
//! square that is left with no neighbour.

use fastrand::Rng;

use super::carve::below;
use crate::domino::Board;
use crate::{Budget, Puzzle, Square, Stopped};

const STEPS_PER_SQUARE: u64 = 3;

/// A square board inside a rim of missing squares, so that every square has four places beside it.
pub struct Player<'a> {
    board: &'a Board,
    side: usize,
    present: Vec<bool>,
}

/// A game in progress.
struct Game {
    stride: usize,
    bare: Vec<bool>,
    /// The squares that were covered, in order and in pairs.
    covered: Vec<usize>,
    /// The squares that may have become dead ends.
    unchecked: Vec<usize>,
}

impl<'a> Player<'a> {
    pub fn new(board: &'a Board) -> Self {
        let side = board.size().rows;
        let mut present = vec![false; (side + 2) * (side + 2)];
        for square in board.present() {
            present[(square.row + 1) * (side + 2) + square.col + 1] = true;
        }
        Self { board, side, present }
    }

    /// Whether filling dead ends runs into trouble, with no choice made.
    pub fn is_stuck_at_once(&self) -> bool {
        !self.new_game().fill_dead_ends()
    }

    /// The percentage of so many `games` that is won.
    pub async fn wins(
        &self,
        games: usize,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<usize, Stopped> {
        let mut wins = 0;
        for _ in 0..games {
            wins += usize::from(self.lost_game(rng).is_none());
            budget.spend(STEPS_PER_SQUARE * self.present.len() as u64).await?;
        }
        Ok(100 * wins / games)
    }

    /// How many dominoes follow the losing one before that shows, on average over the lost `games`.
    pub async fn delay(
        &self,
        games: usize,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<usize, Stopped> {
        let (mut lost, mut wasted) = (0, 0);
        for _ in 0..games {
            let Some(covered) = self.lost_game(rng) else { continue };
            // Bisection: the game can be won after `sound` dominoes, and not after `fatal`.
            let (mut sound, mut fatal) = (0, covered.len() / 2);
            while sound + 1 < fatal {
                let middle = (sound + fatal) / 2;
                match self.without(&covered[..2 * middle]).is_tileable(budget).await? {
                    true => sound = middle,
                    false => fatal = middle,
                }
            }
            (lost, wasted) = (lost + 1, wasted + covered.len() / 2 - fatal);
        }
        Ok(wasted / lost.max(1))
    }

    fn without(&self, places: &[usize]) -> Board {
        let (mut rest, stride) = (self.board.clone(), self.side + 2);
        for place in places {
            rest.set_present(Square::new(place / stride - 1, place % stride - 1), false);
        }
        rest
    }

    fn new_game(&self) -> Game {
        let (bare, unchecked) = (self.present.clone(), (0..self.present.len()).collect());
        Game { stride: self.side + 2, bare, covered: Vec::new(), unchecked }
    }

    /// Plays one game. If it is lost, the squares that it covered.
    fn lost_game(&self, rng: &mut Rng) -> Option<Vec<usize>> {
        let mut game = self.new_game();
        let (mut corner, mut steps) = (game.stride + 1, [1, game.stride as isize]);
        for step in &mut steps {
            if below(2, rng) == 0 {
                (corner, *step) = (corner + (self.side - 1) * *step as usize, -*step);
            }
        }
        steps.rotate_left(below(2, rng));
        let [along, across] = steps;
        for line in 0..self.side as isize {
            for nth in 0..self.side as isize {
                if !game.fill_dead_ends() {
                    return Some(game.covered);
                }
                let place = corner.wrapping_add_signed(line * across + nth * along);
                if game.bare[place] {
                    // All before it is covered and it is no dead end, so both ways are free.
                    let step = if below(self.side, rng) < 2 { across } else { along };
                    game.lay(place, place.wrapping_add_signed(step));
                }
            }
        }
        None
    }
}

impl Game {
    fn beside(&self, place: usize) -> [usize; 4] {
        [place - self.stride, place - 1, place + 1, place + self.stride]
    }

    fn lay(&mut self, one: usize, other: usize) {
        for half in [one, other] {
            self.bare[half] = false;
            self.covered.push(half);
            self.unchecked.extend(self.beside(half));
        }
    }

    /// False if a square is left with no neighbour.
    fn fill_dead_ends(&mut self) -> bool {
        while let Some(place) = self.unchecked.pop() {
            if self.bare[place] {
                let mut free = self.beside(place).into_iter().filter(|&other| self.bare[other]);
                match (free.next(), free.next()) {
                    (None, _) => return false,
                    (Some(only), None) => self.lay(place, only),
                    _ => {}
                }
            }
        }
        true
    }
}
