//! Depth-first search for a win, a chunk at a time.
//!
//! Positions are tried in order of [score](super::move_order). A position is dropped if it is
//! [split](super::prune), or if its shape is in the table of lost ones, which is sound because the
//! board's edges never matter. A poor early choice can hide an easy win behind a vast lost subtree,
//! so the search keeps backing up and choosing afresh with some noise (randomised restarts). The
//! table keeps what was proved, and each attempt is longer than the last, so it always finishes.
//! The worst case is exponential in the number of balls.

use super::move_order::CROWD;
use super::node::{Choice, Flings, Node};
use super::watch::{Probe, Probed, Watch, knob};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::Verdict;
use crate::fling::Board;
use crate::fling::bits::Bits;
use crate::fling::corner::SmallGame;
use crate::fling::table::Table;

const STEPS_PER_CHUNK: u64 = 4_000;
/// How many positions the first attempt may prove lost. Each attempt may prove an eighth more.
const FIRST_PATIENCE: u64 = 96;
/// Every other restart backs up only to this many balls, every fourth to twice as many, and so on.
const SHORTEST_RESTART: u64 = 20;
/// The most score that luck adds, after one restart and with each doubling of their number.
const FIRST_NOISE: i32 = 16;
const NOISE_GROWTH: i32 = 10;

/// A search, whatever the size of its bitboards.
pub trait AnySearch {
    /// Turns to a new board, and keeps the table.
    fn start(&mut self, board: &Board);

    /// Does a chunk of work. Returns the verdict so far, and the steps that it took.
    fn advance(&mut self) -> (Verdict, u64);

    /// How many positions it has looked at since the start.
    fn positions(&self) -> u64;

    /// `board` after `depth` flings of the deepest line searched, which after a yes is a win.
    fn deepest_path(&self, depth: usize, board: &Board) -> Option<Board>;
}

pub struct Search<const WORDS: usize> {
    lost: Table<WORDS>,
    /// How many balls the board has.
    balls: usize,
    path: Vec<Node<WORDS>>,
    /// The flings still to try, from every position on the path.
    waiting: Vec<Choice<WORDS>>,
    deepest: Vec<Bits<WORDS>>,
    positions: u64,
    restarts: u64,
    patience: u64,
    patience_left: u64,
    watch: Watch<WORDS>,
    root_probe: Option<Probe<WORDS>>,
    root_work: u64,
    probe: Option<(usize, Probe<WORDS>)>,
    probe_work: u64,
    next_probe: u64,
    failures: u64,
    found: Option<(SmallGame<WORDS>, Bits<WORDS>)>,
}

impl<const WORDS: usize> AnySearch for Search<WORDS> {
    fn start(&mut self, board: &Board) {
        let root = Bits::of(board);
        self.balls = root.count() as usize;
        self.path.clear();
        self.waiting.clear();
        self.deepest.clear();
        (self.positions, self.restarts) = (1, 0);
        (self.patience, self.patience_left) = (FIRST_PATIENCE, FIRST_PATIENCE);
        (self.root_probe, self.root_work, self.probe, self.probe_work, self.next_probe, self.failures, self.found) = (None, 0, None, 0, knob(5), 0, None);
        if self.balls > 0 && !self.is_known_lost(root) {
            self.enter(root, [Bits::EMPTY; 4]);
        }
    }

    fn advance(&mut self) -> (Verdict, u64) {
        let steps_per_position = 3 + 2 * WORDS as u64;
        let before = self.positions;
        let other = self.watch.work + self.root_work + self.probe_work;
        let mut verdict = Verdict::Unknown;
        while verdict == Verdict::Unknown
            && self.positions - before < STEPS_PER_CHUNK / steps_per_position
        {
            verdict = self.step();
        }
        if verdict == Verdict::Unknown {
            self.look_at_corners();
        }
        let other = self.watch.work + self.root_work + self.probe_work - other;
        if verdict != Verdict::Unknown && knob(15) > 0 { eprintln!("pos {}k watch {}k root {}k probe {}k", self.positions / 1000, self.watch.work / 1000, self.root_work / 1000, self.probe_work / 1000); }
        (verdict, (self.positions - before + other + 1) * steps_per_position)
    }

    fn positions(&self) -> u64 {
        self.positions
    }

    fn deepest_path(&self, depth: usize, board: &Board) -> Option<Board> {
        self.deepest.get(depth).map(|&position| board.with_bits(position))
    }
}

impl<const WORDS: usize> Search<WORDS> {
    pub fn new(table_bytes: usize) -> Self {
        Self {
            lost: Table::new(table_bytes),
            balls: 0,
            path: Vec::new(),
            waiting: Vec::new(),
            deepest: Vec::new(),
            positions: 0,
            restarts: 0,
            patience: 0,
            patience_left: 0,
            watch: Watch::default(), root_probe: None, root_work: 0, probe: None, probe_work: 0, next_probe: 0, failures: 0, found: None,
        }
    }

    /// Goes one position deeper, or one back.
    #[inline(always)]
    fn step(&mut self) -> Verdict {
        let depth = self.path.len();
        let Some(node) = self.path.last_mut() else { return Verdict::No };
        // Two balls that are not split face each other across a gap.
        if depth + 1 >= self.balls {
            return Verdict::Yes;
        }
        let choices = self.waiting[node.first..].iter().enumerate();
        if let Some((best, _)) = choices.max_by_key(|(_, choice)| choice.score) {
            let choice = self.waiting.swap_remove(node.first + best);
            let losing = node.still_losing_after(&choice);
            let way = choice.direction as usize;
            node.losing[way] = node.losing[way] | choice.ball;
            let before = node.position;
            if (self.balls - depth <= CROWD || !self.is_known_lost(choice.after))
                && (self.watch.is_idle() || self.balls - depth < knob(12) as usize || !self.watch.drops(choice.after, before)) {
                self.enter(choice.after, losing);
            }
        } else {
            self.lost.insert_or_replace(node.position.cornered(), ());
            self.path.pop();
            self.patience_left -= 1;
            if self.patience_left == 0 {
                self.restart();
            }
        }
        Verdict::Unknown
    }

    fn look_at_corners(&mut self) {
        let Some(root) = self.path.first().map(|node| node.position) else { return };
        while self.root_work * knob(4) <= self.positions {
            let probe = self.root_probe.get_or_insert_with(|| Probe::new(root, 3, 12, 300_000));
            match probe.advance(&mut self.root_work) {
                Probed::Stuck(_) => return self.give_up(0),
                Probed::NotYet => {}
                Probed::Nothing => break,
            }
        }
        if self.probe.is_none() && self.positions >= self.next_probe {
            let depth = self.path.iter().rposition(|node| self.positions - node.entered >= knob(7));
            if let Some(depth) = depth.filter(|&depth| depth > 0) { self.start_probe(depth); }
            else if self.path.len() > 2 { self.start_probe(self.path.len() / 3) }
        }
        let start = self.probe_work;
        while let Some((depth, probe)) = &mut self.probe && self.probe_work - start < 20_000 {
            let (depth, position) = (*depth, probe.position);
            match probe.advance(&mut self.probe_work) {
                Probed::NotYet => continue,
                Probed::Stuck(game) => {
                    self.probe = None;
                    self.watch.learn(game, position);
                    self.failures = 0;
                    let lost = (0..self.path.len()).find(|&depth| self.watch.drops(self.path[depth].position, Bits::EMPTY));
                    if let Some(lost) = lost { self.give_up(lost); if knob(14) > 0 && lost > 1 { self.start_probe(lost - 1) } }
                    let _ = depth;
                }
                Probed::Nothing => {
                    self.probe = None;
                    self.failures += 1;
                    self.next_probe = self.positions + self.found_cost(start) * (knob(6) + knob(11) * self.failures);
                }
            }
        }
    }

    fn found_cost(&self, start: u64) -> u64 { (self.probe_work - start).max(4000) }

    fn start_probe(&mut self, depth: usize) {
        let position = self.path[depth].position;
        self.probe = Some((depth, Probe::new(position, knob(9) as usize, (knob(10) as u32).min(position.count() * 2 / 3), knob(8))));
    }

    fn give_up(&mut self, depth: usize) {
        let Node { position, first, .. } = self.path[depth];
        self.lost.insert_or_replace(position.cornered(), ());
        self.path.truncate(depth);
        self.waiting.truncate(first);
    }

    #[cold]
    fn restart(&mut self) {
        self.restarts += 1;
        self.patience += self.patience / 8;
        self.patience_left = self.patience;
        let balls = SHORTEST_RESTART << self.restarts.trailing_zeros();
        let depth = (self.balls as u64).saturating_sub(balls) as usize;
        if let Some(&Node { position, first, .. }) = self.path.get(depth) {
            self.path.truncate(depth);
            self.waiting.truncate(first);
            self.enter(position, [Bits::EMPTY; 4]);
        }
    }

    /// Puts `position` on the path, and lists its flings, but for those known to be `losing`.
    fn enter(&mut self, position: Bits<WORDS>, mut losing: Flings<WORDS>) {
        let first = self.waiting.len();
        self.list_flings(position, Up, &losing);
        self.list_flings(position, Down, &losing);
        self.list_flings(position, Left, &losing);
        self.list_flings(position, Right, &losing);
        self.positions += (self.waiting.len() - first) as u64;
        // Few flings in a crowd lose and fewer are tried, so those are checked only when chosen.
        if self.balls - self.path.len() - 1 <= CROWD {
            sift(&mut self.waiting, first, &mut losing, Bits::is_split);
            sift(&mut self.waiting, first, &mut losing, |after| {
                self.lost.get(after.cornered()).is_some()
            });
        }
        self.path.push(Node { position, first, entered: self.positions, losing });
        if self.path.len() > self.deepest.len() {
            self.record_path();
        }
        if self.waiting.len() - first > 1 {
            self.rate(first);
        }
    }

    #[inline(always)]
    fn list_flings(&mut self, position: Bits<WORDS>, direction: Direction, losing: &Flings<WORDS>) {
        let mut balls = position.flingable(direction) & !losing[direction as usize];
        while let Some(ball) = balls.pop() {
            let after = position.flung(ball, direction);
            self.waiting.push(Choice { ball, direction, after, score: 0 });
        }
    }

    fn is_known_lost(&self, position: Bits<WORDS>) -> bool {
        position.is_split() || self.lost.get(position.cornered()).is_some()
    }

    #[inline(always)]
    fn rate(&mut self, first: usize) {
        let balls = self.balls - self.path.len();
        let noise = self
            .restarts
            .checked_ilog2()
            .map_or(0, |doublings| FIRST_NOISE + NOISE_GROWTH * doublings as i32);
        for choice in &mut self.waiting[first..] {
            let luck = (choice.after.digest(self.restarts) >> 56) as i32;
            choice.score = choice.after.score(balls) * 256 + luck * noise;
        }
    }

    fn record_path(&mut self) {
        self.deepest.clear();
        self.deepest.extend(self.path.iter().map(|node| node.position));
    }
}

/// Moves the choices from `first` on that are lost from `waiting` to `losing`.
#[inline(always)]
fn sift<const WORDS: usize>(
    waiting: &mut Vec<Choice<WORDS>>,
    first: usize,
    losing: &mut Flings<WORDS>,
    is_lost: impl Fn(Bits<WORDS>) -> bool,
) {
    let mut kept = first;
    // Whether a choice is lost is too hard to predict, so nothing here branches on it.
    for index in first..waiting.len() {
        let choice = waiting[index];
        let (is_lost, way) = (is_lost(choice.after), choice.direction as usize);
        losing[way] = losing[way] | choice.ball & Bits([u64::from(is_lost).wrapping_neg(); WORDS]);
        waiting[kept] = choice;
        kept += usize::from(!is_lost);
    }
    waiting.truncate(kept);
}
