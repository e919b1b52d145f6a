//! Learns which corners and [weights](super::weigher) decide a board, and checks every position
//! against them.
//!
//! Many slow boards have a cramped cluster that nearly every fling spoils, after which the search would
//! play out all that the other balls can do. So a [probe](super::probe) looks for a stuck corner in
//! a position that is taking long. When it finds one, that corner's small game is kept. It remembers
//! its verdict on each arrangement of its few balls, so from then on one look-up drops any position
//! that has spoilt them (as a SAT solver learns from a conflict).
//!
//! Only lost positions are dropped, so this changes the time and never the answer. Probes and games
//! are held to a share of the search's work, and a quick search meets none.

use super::node::Node;
use super::probe::{Effort, Probe, Probed};
use super::weigher::Weigher;
use crate::fling::bits::Bits;
use crate::fling::corner::SmallGame;
use crate::fling::weights::Scales;

/// The learner does nothing until the search has looked at this many positions. A build without it
/// gives the same results up to there, so a page need not download it for an easy board.
pub const QUIET_POSITIONS: u64 = 10_000;
pub const HAS_LEARNER: bool = cfg!(feature = "learner");

const MOST_GAMES: usize = 10;
/// A position with fewer balls is quicker to search than to ask about.
const FEWEST_BALLS: usize = 7;
/// A game is asked only if its area hides at least this many balls. Otherwise it saves no work.
const FEWEST_HIDDEN: u32 = 3;
const MOST_OUTSIDE: u32 = 12;

/// The board itself is probed long and hard, with one unit of work for this many positions.
const BOARD_SHARE: u64 = 16;
const BOARD_EFFORT: Effort = Effort { tries: 3, most_balls: 12, work_per_game: 300_000 };
/// No other position is probed until the search has looked at this many.
const FIRST_PROBE: u64 = 10_000;
/// A position is slow once this many have been searched under it. The deepest slow one is probed.
const SLOW_POSITION: u64 = 40;
/// After a failed probe, the next waits until the search has done this many times as much work.
const PAUSE: u64 = 2;
const PATH_TRIES: usize = 1;
const PATH_BALLS: u32 = 6;
const PATH_WORK: u64 = 1_000;
const LARGEST_SCALE: u32 = 4;
/// How many of the games that make way for others are saved for a proof, and in how much memory.
const MOST_SAVED: usize = 100;
const SAVED_BYTES: usize = 16 << 20;

#[derive(Default)]
pub struct Learner<const WORDS: usize> {
    /// The games that are kept, in order of falling area. A larger area leaves fewer balls outside.
    games: Vec<SmallGame<WORDS>>,
    weigher: Weigher<WORDS>,
    board_probe: Option<Probe<WORDS>>,
    /// The search's count of positions at which the next probe of the path is due.
    next_probe: u64,
    /// The work of the probes, and of the games that are no longer kept.
    spent: u64,
    questions: u64,
    probes: u64,
    /// If a proof is to follow, the games that are no longer asked.
    saved: Option<Vec<SmallGame<WORDS>>>,
}

impl<const WORDS: usize> Learner<WORDS> {
    /// Turns to a new board. The games hold for any board, and are kept.
    pub fn start(&mut self) {
        (self.board_probe, self.next_probe) = (None, FIRST_PROBE);
        self.weigher.start();
    }

    /// From now on, saves what it would otherwise forget.
    pub fn save_lemmas(&mut self) {
        self.saved = Some(Vec::new());
        self.weigher.rack.save_lemmas();
    }

    /// All that it has kept or saved.
    pub fn into_lemmas(mut self) -> (Vec<SmallGame<WORDS>>, Vec<Scales<WORDS>>) {
        self.games.extend(self.saved.into_iter().flatten());
        (self.games, self.weigher.rack.into_lemmas())
    }

    /// All its work so far, in units that take about as long as a position of the search.
    pub fn work(&self) -> u64 {
        let games: u64 = self.games.iter().map(|game| game.work).sum();
        self.spent + self.questions / 4 + games + self.weigher.rack.work
    }

    #[inline(always)]
    pub fn is_worth_asking(&self, balls: usize) -> bool {
        !(self.games.is_empty() && self.weigher.rack.is_empty()) && balls >= FEWEST_BALLS
    }

    /// Whether the weights, or one of the games, show `position` to be lost.
    pub fn drops(&mut self, position: Bits<WORDS>) -> bool {
        if self.weigher.rack.drops(position) {
            return true;
        }
        let most_outside = position.count().saturating_sub(FEWEST_HIDDEN).min(MOST_OUTSIDE);
        (0..self.games.len()).any(|index| {
            let (smaller, [game, ..]) = self.games.split_at_mut(index) else { return false };
            self.questions += 1;
            (position & !game.area).count() <= most_outside && game.ask(position, smaller)
        })
    }

    /// Runs any probe that is due now that the search has looked at so many `positions`. If a
    /// position on the search's `path` turns out to be lost, gives its depth.
    pub fn probe(&mut self, path: &[Node<WORDS>], positions: u64) -> Option<usize> {
        if self.is_board_stuck(path.first()?.position, positions) {
            return Some(0);
        }
        if let Some(depth) = self.weigher.weigh(path, positions) {
            return Some(depth);
        }
        if positions < self.next_probe {
            return None;
        }
        // Every other probe is twice as thorough, every fourth four times, and so on.
        self.probes += 1;
        let scale = self.probes.trailing_zeros().min(LARGEST_SCALE);
        let is_slow = |node: &Node<WORDS>| positions - node.entered >= SLOW_POSITION << (2 * scale);
        let slow = path.iter().rposition(is_slow);
        let depth = slow.filter(|&depth| depth > 0).unwrap_or(path.len() / 3);
        let position = path[depth].position;
        let most_balls = (PATH_BALLS + scale).min(position.count() * 2 / 3);
        let effort = Effort { tries: PATH_TRIES, most_balls, work_per_game: PATH_WORK << scale };
        let mut probe = Probe::new(position, effort);
        let found = loop {
            match probe.take_turn() {
                Probed::Stuck(game) => break Some(probe.widened(*game)),
                Probed::NotYet => {}
                Probed::Nothing => break None,
            }
        };
        self.spent += probe.work;
        let Some(game) = found else {
            self.next_probe = positions + PAUSE * probe.work;
            return None;
        };
        self.next_probe = self.next_probe.max(positions - FIRST_PROBE) + probe.work;
        self.keep(game);
        (0..depth).find(|&depth| self.drops(path[depth].position)).or(Some(depth))
    }

    fn is_board_stuck(&mut self, board: Bits<WORDS>, positions: u64) -> bool {
        let probe = self.board_probe.get_or_insert_with(|| Probe::new(board, BOARD_EFFORT));
        let (before, mut probed) = (probe.work, Probed::NotYet);
        while matches!(probed, Probed::NotYet) && probe.work * BOARD_SHARE <= positions {
            probed = probe.take_turn();
        }
        self.spent += probe.work - before;
        let Probed::Stuck(game) = probed else { return false };
        if let Some(saved) = &mut self.saved {
            saved.push(*game);
        }
        true
    }

    /// Adds a game. If there is no room, it replaces the one that has lately dropped fewest positions.
    fn keep(&mut self, mut game: SmallGame<WORDS>) {
        if self.games.iter().any(|other| other.area == game.area) {
            return self.retire(game);
        }
        if self.games.len() == MOST_GAMES {
            let idlest = (0..MOST_GAMES).min_by_key(|&index| self.games[index].losses).unwrap_or(0);
            let idlest = self.games.remove(idlest);
            self.spent += idlest.work;
            self.retire(idlest);
            self.games.iter_mut().for_each(|other| other.losses /= 2);
        }
        game.work = 0;
        let place = self.games.partition_point(|other| other.area.count() >= game.area.count());
        self.games.insert(place, game);
    }

    /// Saves a game if a proof is to follow. When there is no room, those that did least make way.
    fn retire(&mut self, game: SmallGame<WORDS>) {
        let Some(saved) = &mut self.saved else { return };
        let merit = |game: &SmallGame<WORDS>| game.work + game.losses;
        saved.insert(saved.partition_point(|other| merit(other) > merit(&game)), game);
        saved.truncate(MOST_SAVED);
        while saved.iter().map(SmallGame::bytes).sum::<usize>() > SAVED_BYTES {
            saved.pop();
        }
    }
}
