//! Finds the fewest balls that can be left on a board that cannot be won, and the line to them.
//!
//! [Groups](super::groups) never meet, so each is played by itself. Within one, the search is depth
//! first, and drops a position that cannot beat the best line so far, since every group keeps a ball
//! (branch and bound). Where only a win in every group would beat it, the solver is asked instead.
//! It ends at once on a line that leaves two balls, as most do. The worst case is exponential.

use super::groups::groups_of;
use super::learner::HAS_LEARNER;
use super::solver::Solver;
use crate::fling::Board;
use crate::fling::bits::Bits;
use crate::fling::table::Table;
use crate::{Budget, Direction, Move, Stopped, Verdict};

/// With the solver's own table, which stays small on parts of a position, this keeps under 64 MB.
pub const SEEN_BYTES: usize = 30 << 20;
const STEPS_PER_BALL: u64 = 6;

/// The longest line found.
#[derive(Default)]
pub struct Longest {
    pub line: Vec<Move>,
    /// Whether no line is longer.
    pub is_exact: bool,
}

/// The longest line on a lost `board` that can be found in about `allowance` steps. The search
/// starts from the line `known`, which must end in a position with no legal fling.
pub async fn longest_line(
    board: &Board,
    known: Vec<Move>,
    allowance: u64,
    budget: &Budget,
) -> Longest {
    if board.ball_count() <= known.len() + 2 {
        return Longest { line: known, is_exact: true };
    }
    // One word is several times quicker, but a build that is to be small does without the second copy.
    if HAS_LEARNER && board.words() == 1 {
        longest_line_in::<1>(board, known, allowance, budget).await
    } else {
        longest_line_in::<4>(board, known, allowance, budget).await
    }
}

/// The line is the same in any size of bitboard.
async fn longest_line_in<const WORDS: usize>(
    board: &Board,
    known: Vec<Move>,
    allowance: u64,
    budget: &Budget,
) -> Longest {
    let limit = budget.progress().steps.saturating_add(allowance);
    let mut search = Lines { board, solver: Solver::with_table(board, SEEN_BYTES), limit, budget };
    let mut longest = Longest { line: Vec::new(), is_exact: true };
    for group in groups_of(Bits::<WORDS>::of(board), |_| true) {
        let mut best = Vec::new();
        let searched = if group == Bits::<WORDS>::of(board) {
            best.clone_from(&known);
            search.improve(group, &mut best).await
        } else {
            search.play(group, &mut best).await
        };
        longest.is_exact &= searched.is_ok();
        longest.line.append(&mut best);
    }
    if known.len() > longest.line.len() {
        longest.line = known;
    }
    longest.is_exact |= board.ball_count() == longest.line.len() + 2;
    longest
}

/// Notes the shape of `position`, and fails if there is no room for it.
fn is_first_visit<const WORDS: usize>(
    seen: &mut Table<WORDS>,
    position: Bits<WORDS>,
) -> Result<bool, Stopped> {
    let shape = position.cornered();
    let is_new = seen.get(shape).is_none();
    if is_new {
        seen.insert(shape, ()).map_err(|_| Stopped)?;
    }
    Ok(is_new)
}

/// The groups that still have a fling.
fn live_groups<const WORDS: usize>(position: Bits<WORDS>) -> Vec<Bits<WORDS>> {
    let is_live = |group: Bits<WORDS>| group.count() > 1 && group.fling_count() > 0;
    if position.is_split() {
        groups_of(position, is_live)
    } else {
        Vec::from_iter(is_live(position).then_some(position))
    }
}

struct Lines<'a, const WORDS: usize> {
    board: &'a Board,
    solver: Solver,
    /// The budget's steps at which to give up.
    limit: u64,
    budget: &'a Budget,
}

impl<const WORDS: usize> Lines<'_, WORDS> {
    /// Makes `best` a longest line of `group`, or fails and leaves it the longest found.
    async fn play(&mut self, group: Bits<WORDS>, best: &mut Vec<Move>) -> Result<(), Stopped> {
        let verdict = self.decide(group).await;
        *best = self.solver.best_line(&self.board.with_bits(group));
        if verdict? { Ok(()) } else { self.improve(group, best).await }
    }

    /// The same, from a line of a `group` that is known to be lost.
    async fn improve(&mut self, group: Bits<WORDS>, best: &mut Vec<Move>) -> Result<(), Stopped> {
        let balls = group.count() as usize;
        let mut seen = Table::<WORDS>::new(SEEN_BYTES);
        // Each fling still to try comes with the length of the line before it.
        let (mut line, mut waiting) = (Vec::new(), Vec::new());
        self.list_flings(group, group, 0, &mut waiting);
        while balls - best.len() > 2
            && let Some((depth, fling, position)) = waiting.pop()
        {
            line.truncate(depth);
            line.push(fling);
            self.spend(1).await?;
            // Each loose ball is left, and so is one of the others. That is quicker to see than groups.
            let left = position.loose().count() as usize + 1;
            let is_beaten = left.min(position.count() as usize) >= balls - best.len();
            if is_beaten || !is_first_visit(&mut seen, position)? {
                continue;
            }
            self.spend((balls - depth) as u64).await?;

            let live = live_groups(position);
            let most_flings: usize = live.iter().map(|&group| group.count() as usize - 1).sum();
            let longest = line.len() + most_flings;
            // The group cannot be won, so the solver is no use on a position that is still in one piece.
            if longest <= best.len() {
                continue;
            } else if live.is_empty() || (longest == best.len() + 1 && live != [position]) {
                if let Some(wins) = self.win_each(&live).await? {
                    *best = [&line[..], &wins].concat();
                }
            } else {
                // The order of play between groups makes no difference.
                self.list_flings(position, live[0], line.len(), &mut waiting);
            }
        }
        Ok(())
    }

    /// Adds the flings of `group`, with those that leave the most flings last.
    fn list_flings(
        &self,
        position: Bits<WORDS>,
        group: Bits<WORDS>,
        depth: usize,
        waiting: &mut Vec<(usize, Move, Bits<WORDS>)>,
    ) {
        let mut ranks = Vec::with_capacity(32);
        for direction in Direction::ALL {
            group.for_each_fling(direction, &mut |ball, after| {
                let Some(from) = ball.squares().next() else { return };
                let after = position ^ group | after;
                let rank = (after.fling_count(), from);
                let place = ranks.partition_point(|&other| other <= rank);
                let fling = (depth, Move { from, direction }, after);
                waiting.insert(waiting.len() - ranks.len() + place, fling);
                ranks.insert(place, rank);
            });
        }
    }

    /// The flings that leave one ball of each of `groups`, if there are any.
    async fn win_each(&mut self, groups: &[Bits<WORDS>]) -> Result<Option<Vec<Move>>, Stopped> {
        let mut line = Vec::new();
        for &group in groups {
            if !self.decide(group).await? {
                return Ok(None);
            }
            line.append(&mut self.solver.best_line(&self.board.with_bits(group)));
        }
        Ok(Some(line))
    }

    async fn decide(&mut self, group: Bits<WORDS>) -> Result<bool, Stopped> {
        let allowance = self.limit.saturating_sub(self.budget.progress().steps);
        match self
            .solver
            .decide_within(&self.board.with_bits(group), allowance, self.budget)
            .await?
        {
            Verdict::Unknown => Err(Stopped),
            verdict => Ok(verdict == Verdict::Yes),
        }
    }

    async fn spend(&self, balls: u64) -> Result<(), Stopped> {
        self.budget.spend(balls * STEPS_PER_BALL).await?;
        if self.budget.progress().steps < self.limit { Ok(()) } else { Err(Stopped) }
    }
}
