//! Turns one tiling into another, by sliding rings of dominoes along by one square.
//!
//! In a round, every square of one colour points at a random neighbour other than its partner.
//! Going from a square to the partner of the one it points at leads into rings, and each ring slides
//! on the toss of a coin. The same round with those pointers reversed undoes it and is as likely, so
//! in the long run all tilings are equally likely. Unlike turning pairs of dominoes, this also moves
//! the rings round holes. A round takes linear time.

use fastrand::Rng;

use crate::domino::matching::{Matching, WAYS};
use crate::domino::parts::Parts;
use crate::sliced::repeat;
use crate::{Budget, Stopped};

/// A board gets as many rounds as it has squares, until rounds times squares comes to this.
const MOST_WORK: usize = 4_000_000;
const FEWEST_ROUNDS: usize = 8;

/// Shuffles `tiling`: thoroughly on a board of playable size, and locally on a huge one.
pub(super) async fn mix(tiling: &mut Matching, seed: u32, budget: &Budget) -> Result<(), Stopped> {
    let mut rng = Rng::with_seed(seed.into());
    let area = tiling.size.area();
    let rounds = area.min(MOST_WORK / area).max(FEWEST_ROUNDS);
    let mut walker = Walker::new(tiling);
    for round in 0..rounds {
        budget.set_done(round, rounds);
        walker.visited.fill(false);
        let (mut start, mut place) = (1, 1);
        repeat(budget, || {
            let mut choices = [0; 4];
            let mut count = 0;
            if tiling.is_present(place) && !walker.visited[place / 2] {
                for way in WAYS {
                    choices[count & 3] = way;
                    count += usize::from(
                        way != tiling.cells[place] && tiling.is_present(tiling.step(place, way)),
                    );
                }
            }
            if count > 0 {
                place = walker.go(tiling, place, choices[rng.u32(..count as u32) as usize]);
                return true;
            }
            if !walker.path.is_empty() && rng.bool() {
                walker.slide_ring(tiling, place);
            }
            walker.path.clear();
            start += 2;
            place = start;
            start < tiling.cells.len()
        })
        .await?;
    }
    Ok(())
}

/// Slides one ring, or returns false if `tiling` is the only one.
pub(super) async fn change(tiling: &mut Matching, budget: &Budget) -> Result<bool, Stopped> {
    let parts = Parts::of(tiling, budget).await?;
    let Some(part) = parts.flexible().next() else { return Ok(false) };
    let (mut walker, mut place) = (Walker::new(tiling), part[0] as usize);
    // Inside a part there is always a way on, so the walk must run into itself.
    repeat(budget, || {
        let stays_inside = |way| parts.numbers[tiling.step(place, way)] == parts.numbers[place];
        let way = WAYS.into_iter().find(|&way| way != tiling.cells[place] && stays_inside(way));
        way.is_some_and(|way| {
            place = walker.go(tiling, place, way);
            !walker.visited[place / 2]
        })
    })
    .await?;
    walker.slide_ring(tiling, place);
    Ok(true)
}

/// A walk from domino to domino over the odd places.
struct Walker {
    /// The places left so far, each with the way taken from it.
    path: Vec<(u32, u8)>,
    /// By `place / 2`.
    visited: Vec<bool>,
}

impl Walker {
    fn new(tiling: &Matching) -> Self {
        Self { path: Vec::new(), visited: vec![false; tiling.cells.len() / 2 + 1] }
    }

    fn go(&mut self, tiling: &Matching, place: usize, way: u8) -> usize {
        self.visited[place / 2] = true;
        self.path.push((place as u32, way));
        tiling.partner(tiling.step(place, way))
    }

    /// Slides the ring that the walk has closed by coming to `end`, if it has been there before.
    fn slide_ring(&self, tiling: &mut Matching, end: usize) {
        for &(place, way) in self.path.iter().skip_while(|&&(place, _)| place as usize != end) {
            tiling.lay(place as usize, way);
        }
    }
}
