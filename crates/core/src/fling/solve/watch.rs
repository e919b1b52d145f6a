//! Learns which corners decide a board, and checks every position against them.
//!
//! A slow board has a cramped cluster that nearly every fling spoils, after which the search would
//! play out all that the other balls can do. So a *probe* looks at a position that is taking long,
//! for a [stuck corner](crate::fling::corner). When it finds one, that corner's small game is kept
//! as a *watcher*. It remembers its verdict on each arrangement of its few balls, so from then on one
//! look-up drops any position that has spoilt them (as a SAT solver learns from a conflict).
//!
//! Probes and watchers only drop lost positions, so they change the time and never the answer. Both
//! are held to a share of the search's work.

use crate::Direction;
use crate::fling::bits::Bits;
use crate::fling::corner::{Clusters, SmallGame};

pub fn knob(i: usize) -> u64 {
    static K: std::sync::LazyLock<Vec<u64>> = std::sync::LazyLock::new(|| {
        [("NW", 6), ("WALL", 2000), ("OVER", 3), ("PAY", 20), ("RSHARE", 24), ("FIRST", 3000), ("PSHARE", 4), ("EFFORT", 1000), ("PGAME", 10000), ("PTRIES", 1), ("PK", 10), ("DECAY", 1), ("MINB", 8), ("GEN", 1), ("UP", 1), ("X", 0), ("Y", 0)]
            .iter().map(|(n, d)| std::env::var(n).map_or(*d, |x| x.parse().unwrap())).collect()
    });
    K[i]
}

/// A look for a stuck corner in one position, with ever larger clusters, a little at a time.
pub struct Probe<const WORDS: usize> {
    pub position: Bits<WORDS>,
    clusters: Clusters<WORDS>,
    /// How many of the clusters of this size have been started.
    tried: usize,
    game: Option<SmallGame<WORDS>>,
    most_balls: u32,
    work_per_game: u64,
}

/// How far a probe has come.
pub enum Probed<const WORDS: usize> {
    Stuck(SmallGame<WORDS>),
    NotYet,
    Nothing,
}

const WORK_PER_TURN: u64 = 2_000;

impl<const WORDS: usize> Probe<WORDS> {
    pub fn new(position: Bits<WORDS>, tries: usize, most_balls: u32, work_per_game: u64) -> Self {
        let clusters = Clusters::new(position, tries);
        Self { position, clusters, tried: 0, game: None, most_balls, work_per_game }
    }

    /// Takes a turn, and adds what it took to `work`.
    pub fn advance(&mut self, work: &mut u64) -> Probed<WORDS> {
        let Some(mut game) = self.game.take().or_else(|| self.next_game(work)) else {
            return Probed::Nothing;
        };
        let before = game.work;
        let is_lost = game.is_lost(self.position, WORK_PER_TURN);
        *work += game.work - before + 8;
        match is_lost {
            Some(true) => return Probed::Stuck(game),
            None if game.work < self.work_per_game => self.game = Some(game),
            _ => {}
        }
        Probed::NotYet
    }

    fn next_game(&mut self, work: &mut u64) -> Option<SmallGame<WORDS>> {
        if self.tried >= self.clusters.areas().len() {
            if self.clusters.size() >= self.most_balls || !self.clusters.grow(work) {
                return None;
            }
            self.tried = 0;
        }
        self.tried += 1;
        Some(SmallGame::new(self.clusters.areas()[self.tried - 1]))
    }
}

struct Watcher<const WORDS: usize> {
    game: SmallGame<WORDS>,
    /// With more balls than this outside its area, its game is not worth playing.
    most_balls: u32,
    /// The work that it may have done by now. Each position that it drops earns it more.
    earned: u64,
}

/// The watchers, with the one that last dropped a position first.
#[derive(Default)]
pub struct Watch<const WORDS: usize> {
    watchers: Vec<Watcher<WORDS>>,
    pub work: u64,
}

impl<const WORDS: usize> Watch<WORDS> {
    pub fn is_idle(&self) -> bool {
        self.watchers.is_empty()
    }

    /// Keeps a `game` that `position` has lost. A larger area fits more positions and has fewer
    /// states, so it is first stretched to every edge of the board that leaves `position` lost.
    pub fn learn(&mut self, mut game: SmallGame<WORDS>, position: Bits<WORDS>) {
        let allowance = 2 * game.work + 50;
        for way in Direction::ALL {
            if knob(13) == 0 { break }
            let mut wider = SmallGame::new(game.area.smear(way));
            if wider.area != game.area {
                let is_lost = wider.is_lost(position, allowance) == Some(true);
                self.work += wider.work;
                if is_lost {
                    game = wider;
                }
            }
        }
        let most_balls = (position & !game.area).count() + knob(2) as u32;
        if knob(15) > 0 { eprintln!("learn n{} k{} w{}", position.count(), most_balls - knob(2) as u32, game.work); }
        self.watchers.truncate(knob(0) as usize - 1);
        self.watchers.insert(0, Watcher { earned: 4 * game.work + 5000, game, most_balls });
    }

    /// Whether a watcher shows `position` to be lost. Those for which it differs from `passed` only
    /// inside their area are not asked.
    pub fn drops(&mut self, position: Bits<WORDS>, passed: Bits<WORDS>) -> bool {
        for index in 0..self.watchers.len() {
            let Watcher { game, most_balls, earned } = &mut self.watchers[index];
            let outside = (position & !game.area).count();
            if ((position ^ passed) & !game.area).is_empty() || outside > *most_balls || outside + 3 > position.count() {
                continue;
            }
            *earned += 1;
            let before = game.work;
            let is_lost = game.is_lost(position, earned.saturating_sub(before).min(knob(1)));
            self.work += game.work - before;
            if is_lost == Some(true) {
                *earned += knob(3);
                self.watchers[..=index].rotate_right(1);
                return true;
            }
        }
        false
    }
}
