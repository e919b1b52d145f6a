//! Grows a matching until no more dominoes fit, by push-relabel with global relabelling.
//!
//! The bare squares of one colour are *seekers*. Every square of the other colour has a label: at
//! most the number of dominoes that must slide to free it. A seeker takes its neighbour with the
//! lowest label, and the square that loses that partner seeks in its turn. Labels go stale as
//! dominoes move, so each round starts with a breadth-first search that makes them exact.
//!
//! A seeker gives up only when no chain of slides leads from it to a bare square, and later slides
//! never open one. When all have a partner or have given up, no more dominoes fit (Berge's lemma).
//! A round takes linear time, and a dozen rounds are enough for most boards.

use std::ops::Range;

use super::Goal;
use super::start::BareSquares;
use crate::budget::slices::{SLICE, sweep};
use crate::domino::matching::{BARE, Matching, REMOVED, RIGHT};
use crate::{Budget, Stopped};

/// The label of a square that no slides can free.
const NEVER: u32 = 1 << 29;

/// Adds dominoes to `matching`, and says whether they cover all the `bare` squares.
pub(super) async fn complete(
    matching: &mut Matching,
    bare: BareSquares,
    goal: Goal,
    budget: &Budget,
) -> Result<bool, Stopped> {
    // The scarcer colour seeks, because a seeker that must fail is slow to find that out.
    let [one, other] = bare;
    let (seekers, targets) = if one.len() <= other.len() { (one, other) } else { (other, one) };
    if seekers.is_empty() {
        return Ok(targets.is_empty());
    }
    let places = matching.cells.len();
    let mut search = Search {
        labels: vec![0; places.div_ceil(2)],
        queue: vec![0; places.div_ceil(2) + 1],
        unvisited: vec![REMOVED; places],
        matching,
        seekers,
        targets,
        next: 0,
        gave_up: false,
    };
    while !search.seekers.is_empty() {
        // A round spends about as long on pushes as on relabelling.
        let mut allowance = search.relabel(budget).await? / 3 + search.seekers.len() + 64;
        while allowance > 0 && !search.seekers.is_empty() {
            let pushes = search.push_some(allowance.min(SLICE));
            allowance -= pushes;
            if search.gave_up && goal == Goal::Tiling {
                return Ok(false);
            }
            budget.spend(pushes as u64).await?;
        }
        search.targets.retain(|&place| search.matching.is_bare(place as usize));
    }
    Ok(search.targets.is_empty())
}

struct Search<'a> {
    matching: &'a mut Matching,
    seekers: Vec<u32>,
    /// The squares of the other colour that were bare at the start of the round.
    targets: Vec<u32>,
    /// Whose turn it is among the seekers.
    next: usize,
    gave_up: bool,
    /// By `place / 2`.
    labels: Vec<u32>,
    queue: Vec<u32>,
    /// A copy of the cells, from which relabelling removes the squares that it has visited.
    unvisited: Vec<u8>,
}

impl Search<'_> {
    /// Gives seekers a push each in turn, up to `most` in all, and says how many that was.
    fn push_some(&mut self, most: usize) -> usize {
        let mut pushes = 0;
        while pushes < most && !self.seekers.is_empty() {
            if self.next >= self.seekers.len() {
                self.next = 0;
            }
            pushes += 1;
            if let Some(ousted) = self.push(self.seekers[self.next] as usize) {
                self.seekers[self.next] = ousted as u32;
                self.next += 1;
            } else {
                self.seekers.swap_remove(self.next);
            }
        }
        pushes
    }

    /// Gives `seeker` its best neighbour, and returns the square that this leaves bare.
    fn push(&mut self, seeker: usize) -> Option<usize> {
        let around = self.matching.around(seeker);
        let [a, b, c, d] = [0, 1, 2, 3].map(|way| self.labels[around[way] / 2] << 2 | way as u32);
        let best = a.min(b).min(c.min(d));
        let second = a.min(b).max(c.min(d)).min(a.max(b).min(c.max(d)));
        if best >> 2 == NEVER {
            self.gave_up = true;
            return None;
        }
        let way = RIGHT + (best & 3) as u8;
        let taken = self.matching.step(seeker, way);
        let ousted = self.matching.partner(taken);
        self.matching.cells[ousted] = BARE;
        self.matching.lay(seeker, way);
        // To be free again, it must send the seeker to another of its neighbours.
        self.labels[taken / 2] = NEVER.min((second >> 2) + 1);
        (ousted != taken).then_some(ousted)
    }

    /// Makes every label exact, and says how many squares can be freed.
    async fn relabel(&mut self, budget: &Budget) -> Result<usize, Stopped> {
        sweep(self.unvisited.len(), budget, &mut |slice| {
            self.labels[slice.start / 2..slice.end.div_ceil(2)].fill(NEVER);
            self.unvisited[slice.clone()].copy_from_slice(&self.matching.cells[slice]);
        })
        .await?;
        self.queue[..self.targets.len()].copy_from_slice(&self.targets);
        let mut flood =
            Flood { waiting: 0..self.targets.len(), level_end: self.targets.len(), label: 0 };
        while !flood.waiting.is_empty() {
            let visits = self.spread(&mut flood);
            budget.spend(visits as u64).await?;
        }
        Ok(flood.waiting.end)
    }

    /// Labels some more squares, and says how many.
    fn spread(&mut self, flood: &mut Flood) -> usize {
        let (queue, unvisited) = (&mut self.queue[..], &mut self.unvisited[..]);
        let (labels, matching) = (&mut self.labels[..], &*self.matching);
        let Flood { waiting: Range { start, end: mut tail }, mut level_end, mut label } = *flood;
        let mut head = start;
        while head < tail && head < start + SLICE {
            if head == level_end {
                (level_end, label) = (tail, label + 1);
            }
            let place = queue[head] as usize;
            head += 1;
            labels[place / 2] = label;
            for neighbour in matching.around(place) {
                // Writing always, and keeping only sometimes, avoids a branch that cannot be predicted.
                let cell = std::mem::replace(&mut unvisited[neighbour], REMOVED);
                queue[tail] = matching.step(neighbour, cell) as u32;
                tail += usize::from(cell > BARE);
            }
        }
        *flood = Flood { waiting: head..tail, level_end, label };
        head - start
    }
}

/// How far a breadth-first search has come.
struct Flood {
    /// The part of the queue still to be labelled.
    waiting: Range<usize>,
    /// Where in the queue the squares that get `label` end.
    level_end: usize,
    label: u32,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domino::tests::{all_small_boards, random_boards};
    use crate::testing::finish;

    /// Steering leaves small boards little to do here, so this starts with no dominoes at all.
    #[test]
    fn on_its_own_it_lays_as_many_dominoes_as_the_checked_solver() {
        for board in all_small_boards().chain(random_boards(300, 40)) {
            finish(async |budget| {
                let mut matching = Matching::bare(&board, budget).await?;
                let places = matching.bare_places(budget).await?;
                let (even, odd) = places.into_iter().partition(|place| place % 2 == 0);
                let tiled =
                    complete(&mut matching, [even, odd], Goal::MostDominoes, budget).await?;
                let fewest = board.evidence(budget).await?.1.bare_places(budget).await?.len();
                assert_eq!(matching.bare_places(budget).await?.len(), fewest, "{board:?}");
                assert_eq!(tiled, fewest == 0);
                Ok::<_, Stopped>(())
            })
            .unwrap();
        }
    }
}
