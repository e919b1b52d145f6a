//! Which unsure walls and tiles could change whether a maze has a loop.
//!
//! Opening a place never removes a loop. So the verdict is settled if there is a loop with every
//! unsure place built, or none with every one open. Otherwise each region of the built maze is a
//! tree, and a loop must go from region to region through unsure places. Those that lead only to
//! dead ends among the regions cannot matter.

use std::collections::BTreeMap;

use crate::maze::Board;
use crate::picture::Questions;
use crate::{Budget, Direction, Edit, Puzzle, Spot, Square, Stopped};

impl Questions for Board {
    async fn questions(&self, unsure: &[Spot], budget: &Budget) -> Result<Vec<Spot>, Stopped> {
        if unsure.is_empty() {
            return Ok(Vec::new());
        }
        let (size, built, open) = (self.size(), self.with(unsure, true), self.with(unsure, false));
        let mut regions = Regions((0..size.area() as u32).collect());
        let mut unsure_passages = Vec::new();
        for from in size.squares() {
            for way in [Direction::Right, Direction::Down] {
                let Some(to) = open.step(from, way) else { continue };
                if built.step(from, way).is_none() {
                    unsure_passages.push([from, to]);
                } else if !regions.join(size.index(from), size.index(to)) {
                    return Ok(Vec::new());
                }
            }
            if from.col == 0 {
                budget.spend(4 * size.cols as u64).await?;
            }
        }
        let mut region = |square: Square| regions.root(size.index(square));
        let links: Vec<[usize; 2]> = unsure_passages.iter().map(|it| it.map(&mut region)).collect();
        let mut kept: Vec<[Square; 2]> =
            without_dead_ends(&links).map(|link| unsure_passages[link]).collect();
        kept.sort_unstable();

        let (mut alone, mut with_others) = (Vec::new(), Vec::new());
        for &spot in unsure.iter().filter(|spot| size.contains(spot.square)) {
            let ways = Direction::ALL.into_iter().filter(|&it| spot.side.is_none_or(|s| s == it));
            let mut ends: Vec<usize> = ways
                .filter_map(|way| size.neighbour(spot.square, way))
                .filter(|&to| {
                    kept.binary_search(&[spot.square.min(to), spot.square.max(to)]).is_ok()
                })
                .map(&mut region)
                .collect();
            if !ends.is_empty() {
                ends.push(region(spot.square));
                let closes_loop = (1..ends.len()).any(|at| ends[..at].contains(&ends[at]));
                if closes_loop { &mut alone } else { &mut with_others }.push(spot);
            }
        }
        alone.append(&mut with_others);
        Ok(alone)
    }
}

impl Board {
    fn with(&self, spots: &[Spot], are_built: bool) -> Self {
        let mut board = self.clone();
        for &spot in spots {
            if let Some(change) = board.change(spot, are_built) {
                board.cells[change.0] = change.1;
            }
        }
        board
    }
}

/// Union-find over the squares: each names another of its region, and the root names itself.
struct Regions(Vec<u32>);

impl Regions {
    fn root(&mut self, mut at: usize) -> usize {
        while self.0[at] as usize != at {
            self.0[at] = self.0[self.0[at] as usize];
            at = self.0[at] as usize;
        }
        at
    }

    /// Returns whether the two were apart.
    fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        self.0[one.max(other)] = one.min(other) as u32;
        one != other
    }
}

/// The links that are left when dead ends are removed until there are none (a graph's 2-core).
fn without_dead_ends(links: &[[usize; 2]]) -> impl Iterator<Item = usize> {
    // The XOR of a region's links names the last one that it has.
    let mut regions = BTreeMap::<usize, (usize, usize)>::new();
    for (link, ends) in links.iter().enumerate() {
        for &end in ends {
            let (count, xor) = regions.entry(end).or_default();
            (*count, *xor) = (*count + 1, *xor ^ link);
        }
    }
    let mut is_kept = vec![true; links.len()];
    let mut waiting: Vec<usize> = regions.keys().copied().collect();
    while let Some(region) = waiting.pop() {
        if let (1, link) = regions[&region] {
            is_kept[link] = false;
            for end in links[link] {
                regions.entry(end).and_modify(|it| *it = (it.0 - 1, it.1 ^ link));
                waiting.push(end);
            }
        }
    }
    (0..links.len()).filter(move |&link| is_kept[link])
}
