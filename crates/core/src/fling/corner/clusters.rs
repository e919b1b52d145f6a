//! Guesses which balls round a corner are hardest to clear.
//!
//! A cluster grows from a corner a ball at a time, by any ball that has no other between it and the
//! corner. The rest are the *crowd*. The fewer of the cluster's balls share a line with the crowd,
//! the less help they can get, so only the clusters with the fewest such contacts are kept (beam
//! search). A poor guess costs time, and never changes an answer.

use crate::Direction::{self, Down, Left, Right, Up};
use crate::fling::bits::Bits;

/// The ways from each corner into the board.
const INWARD: [[Direction; 2]; 4] = [[Down, Right], [Down, Left], [Up, Right], [Up, Left]];
/// How many more clusters are kept than are tried, since the best may grow from a poorer one.
const SPARE: usize = 3;

pub struct Clusters<const WORDS: usize> {
    position: Bits<WORDS>,
    size: u32,
    tries: usize,
    /// For each corner, the crowds that are left, with the fewest contacts first.
    crowds: [Vec<(u32, Bits<WORDS>)>; 4],
    areas: Vec<Bits<WORDS>>,
}

impl<const WORDS: usize> Clusters<WORDS> {
    /// Starts with no ball, and will offer `tries` clusters of each size in each corner.
    pub fn new(position: Bits<WORDS>, tries: usize) -> Self {
        let crowds = INWARD.map(|_| vec![(0, position)]);
        Self { position, size: 0, tries, crowds, areas: Vec::new() }
    }

    /// How many balls the clusters have.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// For each cluster, an area that holds all the other balls and none of its own.
    pub fn areas(&self) -> &[Bits<WORDS>] {
        &self.areas
    }

    /// For each corner, all that lies inward of the crowd that its best cluster leaves.
    pub fn shadows(&self) -> [Bits<WORDS>; 4] {
        std::array::from_fn(|corner| {
            let crowd = self.crowds[corner].first().map_or(self.position, |best| best.1);
            crowd.smear(INWARD[corner][0]).smear(INWARD[corner][1])
        })
    }

    /// Goes on to clusters with one more ball, unless that would leave no crowd.
    pub fn grow(&mut self, work: &mut u64) -> bool {
        self.size += 1;
        self.areas.clear();
        if self.size >= self.position.count() {
            return false;
        }
        for (corner, inward) in INWARD.into_iter().enumerate() {
            for (_, crowd) in std::mem::take(&mut self.crowds[corner]) {
                let shadow = crowd.smear(inward[0]).smear(inward[1]);
                let behind = shadow.step(inward[0]) | shadow.step(inward[1]);
                let mut nearest = crowd & !behind;
                while let Some(ball) = nearest.pop() {
                    self.consider(corner, crowd ^ ball);
                    *work += 1;
                }
            }
            for &(_, crowd) in self.crowds[corner].iter().take(self.tries) {
                let area = crowd.hull();
                if !self.areas.contains(&area) {
                    self.areas.push(area);
                }
            }
        }
        true
    }

    fn consider(&mut self, corner: usize, crowd: Bits<WORDS>) {
        let (cluster, crowds) = (self.position ^ crowd, &mut self.crowds[corner]);
        let contacts =
            (cluster & crowd.lines(Right)).count() + (cluster & crowd.lines(Down)).count();
        if !crowds.contains(&(contacts, crowd)) {
            crowds.insert(crowds.partition_point(|other| other.0 <= contacts), (contacts, crowd));
            crowds.truncate(self.tries + SPARE);
        }
    }
}
