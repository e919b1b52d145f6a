//! Searches one position for a [stuck corner](crate::fling::corner). It tries ever larger clusters,
//! and works in short turns so that the main search can limit its cost.

use crate::Direction;
use crate::fling::bits::Bits;
use crate::fling::corner::{Clusters, SmallGame};

const WORK_PER_TURN: u64 = 2_000;

/// How hard a probe looks.
#[derive(Clone, Copy)]
pub struct Effort {
    /// How many clusters of each size are tried, in each corner.
    pub tries: usize,
    pub most_balls: u32,
    pub work_per_game: u64,
}

pub struct Probe<const WORDS: usize> {
    position: Bits<WORDS>,
    effort: Effort,
    clusters: Clusters<WORDS>,
    /// How many of the clusters of this size have been started.
    tried: usize,
    game: Option<SmallGame<WORDS>>,
    pub work: u64,
}

/// How far a probe has come.
pub enum Probed<const WORDS: usize> {
    /// The position loses this game.
    Stuck(Box<SmallGame<WORDS>>),
    NotYet,
    Nothing,
}

impl<const WORDS: usize> Probe<WORDS> {
    pub fn new(position: Bits<WORDS>, effort: Effort) -> Self {
        let clusters = Clusters::new(position, effort.tries);
        Self { position, effort, clusters, tried: 0, game: None, work: 0 }
    }

    pub fn take_turn(&mut self) -> Probed<WORDS> {
        let Some(mut game) = self.game.take().or_else(|| self.next_game()) else {
            return Probed::Nothing;
        };
        let before = game.work;
        let is_lost = game.is_lost(self.position, WORK_PER_TURN.min(self.effort.work_per_game));
        self.work += game.work - before;
        match is_lost {
            Some(true) => return Probed::Stuck(Box::new(game)),
            None if game.work < self.effort.work_per_game => self.game = Some(game),
            _ => {}
        }
        Probed::NotYet
    }

    /// Stretches the area of a lost `game` as far as the game stays lost: towards each edge of the
    /// board, and then a square at a time. A larger area fits more positions, and its game has fewer
    /// states (as a SAT solver shortens a clause).
    pub fn widened(&mut self, mut game: SmallGame<WORDS>) -> SmallGame<WORDS> {
        let allowance = 2 * game.work + 50;
        for way in Direction::ALL {
            let area = game.area.smear(way);
            if area != game.area {
                game = self.lost_game(area, allowance).unwrap_or(game);
            }
        }
        let mut refused = Bits::EMPTY;
        while let Some(square) = (rim(game.area) & !refused).pop() {
            let area = (game.area | square).hull();
            // More helpers cannot hurt, so a square that was refused once rules out every later area.
            let is_open = (area & refused).is_empty();
            match is_open.then(|| self.lost_game(area, allowance)).flatten() {
                Some(wider) => game = wider,
                None => refused = refused | square,
            }
        }
        game
    }

    /// The game on `area`, if the position loses it within `allowance`.
    fn lost_game(&mut self, area: Bits<WORDS>, allowance: u64) -> Option<SmallGame<WORDS>> {
        let mut game = SmallGame::new(area);
        let is_lost = game.is_lost(self.position, allowance) == Some(true);
        self.work += game.work;
        is_lost.then_some(game)
    }

    fn next_game(&mut self) -> Option<SmallGame<WORDS>> {
        if self.tried >= self.clusters.areas().len() {
            let may_grow = self.clusters.size() < self.effort.most_balls;
            if !may_grow || !self.clusters.grow(&mut self.work) {
                return None;
            }
            self.tried = 0;
        }
        self.tried += 1;
        self.work += 8;
        Some(SmallGame::new(self.clusters.areas()[self.tried - 1]))
    }
}

/// The squares that touch `area`.
fn rim<const WORDS: usize>(area: Bits<WORDS>) -> Bits<WORDS> {
    Direction::ALL.into_iter().fold(area, |near, way| near | area.step(way)) & !area
}
