//! Depth-first search for a win, a chunk at a time.
//!
//! Positions are tried in order of [score](super::move_order). A position is dropped if it is
//! [split](crate::fling::prune), if it fails what the search has [learnt](super::learner), or if its
//! shape is in the table of lost ones, which is sound because the board's edges never matter.
//!
//! A poor early choice can hide an easy win behind a vast lost subtree, so the search keeps backing
//! up and choosing afresh with some noise (randomised restarts). The table keeps what was proved, and
//! each attempt is longer than the last, so it always finishes. The worst case is exponential in the
//! number of balls.

use super::learner::{HAS_LEARNER, Learner, QUIET_POSITIONS};
use super::move_order::CROWD;
use super::node::{Choice, Flings, Node};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::Verdict;
use crate::fling::Board;
use crate::fling::bits::Bits;
use crate::fling::table::Table;

const STEPS_PER_CHUNK: u64 = 4_000;
/// How many positions the first attempt may prove lost. Each attempt may prove an eighth more.
const FIRST_PATIENCE: u64 = 96;
/// Every other restart backs up only to this many balls, every fourth to twice as many, and so on.
const SHORTEST_RESTART: u64 = 20;
/// The largest random amount added to a score after the first restart. It grows by as much again
/// each time the number of restarts doubles.
const FIRST_NOISE: i32 = 16;
const NOISE_GROWTH: i32 = 10;
/// In a long search, nearly every position with fewer balls is lost, so all its flings get tried.
const FEWEST_BALLS_RATED: usize = 12;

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
    pub learner: Learner<WORDS>,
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
        self.learner.start();
        if self.balls > 0 && !self.is_known_lost(root) {
            self.enter(root, [Bits::EMPTY; 4]);
        }
    }

    fn advance(&mut self) -> (Verdict, u64) {
        let steps_per_position = 3 + 2 * WORDS as u64;
        let work = |search: &Self| search.positions + search.learner.work();
        let before = work(self);
        let limit = self.positions + STEPS_PER_CHUNK / steps_per_position;
        let mut verdict = Verdict::Unknown;
        while verdict == Verdict::Unknown && self.positions < limit {
            verdict = self.step();
        }
        if HAS_LEARNER && verdict == Verdict::Unknown && self.positions >= QUIET_POSITIONS {
            while let Some(depth) = self.learner.probe(&self.path, self.positions) {
                self.give_up(depth);
            }
        }
        (verdict, (work(self).saturating_sub(before) + 1) * steps_per_position)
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
            learner: Learner::default(),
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
            if self.balls - depth <= CROWD || !self.is_known_lost(choice.after) {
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

    /// Leaves the position at `depth`, which is lost.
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
        // In a crowd few flings lose and few are ever tried, so there each is checked only when chosen.
        if self.balls - self.path.len() - 1 <= CROWD {
            sift(&mut self.waiting, first, &mut losing, Bits::is_split);
            sift(&mut self.waiting, first, &mut losing, |after| {
                self.lost.get(after.cornered()).is_some()
            });
            if HAS_LEARNER && self.learner.is_worth_asking(self.balls - self.path.len() - 1) {
                sift(&mut self.waiting, first, &mut losing, |after| self.learner.drops(after));
            }
        }
        self.path.push(Node { position, first, entered: self.positions, losing });
        if self.path.len() > self.deepest.len() {
            self.record_path();
        }
        let is_long = HAS_LEARNER && self.positions >= QUIET_POSITIONS;
        let order_matters = !is_long || self.balls - self.path.len() >= FEWEST_BALLS_RATED;
        if self.waiting.len() - first > 1 && order_matters {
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

    fn is_known_lost(&mut self, position: Bits<WORDS>) -> bool {
        position.is_split()
            || self.lost.get(position.cornered()).is_some()
            || (HAS_LEARNER && self.learner.drops(position))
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
    mut is_lost: impl FnMut(Bits<WORDS>) -> bool,
) {
    let mut kept = first;
    // The processor cannot predict which choices are lost, so this loop is written with no branch.
    for index in first..waiting.len() {
        let choice = waiting[index];
        let (is_lost, way) = (is_lost(choice.after), choice.direction as usize);
        losing[way] = losing[way] | choice.ball & Bits([u64::from(is_lost).wrapping_neg(); WORDS]);
        waiting[kept] = choice;
        kept += usize::from(!is_lost);
    }
    waiting.truncate(kept);
}
