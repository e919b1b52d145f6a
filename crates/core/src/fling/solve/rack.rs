//! Keeps the [scales](crate::fling::weights) that a search has learnt, and chooses areas for new ones.

use crate::fling::bits::Bits;
use crate::fling::corner::Clusters;
use crate::fling::weights::{MOST_SQUARES, Scales};

const MOST_KEPT: usize = 4;
/// How many of those that make way for others are saved for a proof.
const MOST_SAVED: usize = 44;
/// A position with fewer balls is quicker to search than to weigh.
const FEWEST_BALLS: u32 = 10;
/// A corner is given up if it has more cases than this, doubled for each of its balls.
const CASES_FOR_NO_BALL: usize = 40;
/// Scales that have met more cases than this take no more, which bounds their memory.
const MOST_CASES: usize = 4_000;

#[derive(Default)]
pub struct Rack<const WORDS: usize> {
    /// Those that were of use most lately come first.
    kept: Vec<Scales<WORDS>>,
    /// If a proof is to follow, those that are no longer read.
    saved: Option<Vec<Scales<WORDS>>>,
    /// How well each corner of the board has done of late.
    merits: [u32; 4],
    pub work: u64,
}

impl<const WORDS: usize> Rack<WORDS> {
    pub fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }

    pub fn save_lemmas(&mut self) {
        self.saved = Some(Vec::new());
    }

    pub fn into_lemmas(mut self) -> Vec<Scales<WORDS>> {
        self.kept.extend(self.saved.into_iter().flatten());
        self.kept
    }

    /// Whether some scales show `position` to be lost. One with few balls is not looked at.
    pub fn drops(&mut self, position: Bits<WORDS>) -> bool {
        if position.count() < FEWEST_BALLS {
            return false;
        }
        let index = self.kept.iter_mut().position(|scales| scales.read(position).is_some());
        if let Some(index @ 1..) = index {
            self.kept.swap(index, index - 1);
        }
        index.is_some()
    }

    /// Looks for weights against `position`, with so many `balls` of some corner followed exactly.
    /// They cover the rest of the hull of `board` if they can, so as to serve for more of its search.
    /// Gives their area.
    pub fn learn(
        &mut self,
        position: Bits<WORDS>,
        board: Bits<WORDS>,
        balls: u32,
    ) -> Option<Bits<WORDS>> {
        let is_roomy = board.hull().count() as usize > MOST_SQUARES;
        let hull = if is_roomy { position.hull() } else { board.hull() };
        if balls == 0 {
            return self.learn_in(hull, position, 0).then_some(hull);
        }
        let mut clusters = Clusters::new(position, 1);
        while clusters.size() < balls {
            clusters.grow(&mut self.work).then_some(())?;
        }
        let (shadows, mut corners) = (clusters.shadows(), [0, 1, 2, 3]);
        corners.sort_by_key(|&corner| std::cmp::Reverse(self.merits[corner]));
        corners.into_iter().find_map(|corner| {
            // Scales that have these balls outside, and at most one more, know many cases already.
            let cluster = position & !shadows[corner];
            let fits = |&area: &Bits<WORDS>| {
                (cluster & area).is_empty() && (position & !area).count() <= balls + 1
            };
            let known = self.kept.iter().map(|scales| scales.cases.area).find(fits);
            let area = known.unwrap_or(shadows[corner] & hull);
            let is_lost = self.learn_in(area, position, balls);
            let merit = &mut self.merits[corner];
            *merit = if is_lost { *merit + 16 } else { *merit * 7 / 8 };
            is_lost.then_some(area)
        })
    }

    /// Whether weights on `area` are found against `position`, which has about `balls` outside it.
    pub fn learn_in(&mut self, area: Bits<WORDS>, position: Bits<WORDS>, balls: u32) -> bool {
        let has_room = |scales: &Scales<WORDS>| scales.cases.met < MOST_CASES;
        let known = self.kept.iter().position(|it| it.cases.area == area && has_room(it));
        let scales = known.map(|index| self.kept.remove(index)).or_else(|| Scales::new(area));
        let Some(mut scales) = scales else { return false };
        let is_lost = scales.learn(position, CASES_FOR_NO_BALL << balls, &mut self.work).is_some();
        if let Some(place) = if is_lost { Some(0) } else { known } {
            self.kept.insert(place, scales);
        }
        if self.kept.len() > MOST_KEPT
            && let (Some(idlest), Some(saved)) = (self.kept.pop(), &mut self.saved)
        {
            saved.insert(0, idlest);
            saved.truncate(MOST_SAVED);
        }
        is_lost
    }
}
