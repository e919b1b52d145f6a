//! Counts the positions that play can reach, which is the measure of a puzzle's difficulty.

use crate::fling::Board;
use crate::fling::bits::Bits;
use crate::fling::table::{TABLE_BYTES, Table};
use crate::{Budget, Stopped};

const POSITIONS_PER_CHUNK: u64 = 500;
const STEPS_PER_POSITION: u64 = 15;

impl Board {
    /// How many positions can arise in play, this one included, or nothing if there are too many to
    /// keep track of.
    pub async fn reachable_positions(&self, budget: &Budget) -> Result<Option<u64>, Stopped> {
        self.reachable_up_to(u64::MAX, budget).await
    }

    /// The same, or nothing as soon as more than `most` have been met.
    pub(in crate::fling) async fn reachable_up_to(
        &self,
        most: u64,
        budget: &Budget,
    ) -> Result<Option<u64>, Stopped> {
        match self.words() {
            1 => count_reachable(Bits::<1>::of(self), most, budget).await,
            2 => count_reachable(Bits::<2>::of(self), most, budget).await,
            _ => count_reachable(self.bits(), most, budget).await,
        }
    }
}

/// The number of positions, or nothing if there are more than `most`.
pub async fn count_reachable<const WORDS: usize>(
    start: Bits<WORDS>,
    most: u64,
    budget: &Budget,
) -> Result<Option<u64>, Stopped> {
    let mut seen = Table::<WORDS>::new(TABLE_BYTES);
    let (mut waiting, mut count, mut is_full) = (vec![start], 0, false);
    while let Some(position) = waiting.pop() {
        position.for_each_successor(&mut |next| {
            if seen.get(next).is_none() {
                is_full |= seen.insert(next, ()).is_err();
                waiting.push(next);
            }
        });
        count += 1;
        if is_full || count + waiting.len() as u64 > most {
            return Ok(None);
        }
        if count % POSITIONS_PER_CHUNK == 0 {
            budget.spend(POSITIONS_PER_CHUNK * STEPS_PER_POSITION).await?;
        }
    }
    budget.spend(count % POSITIONS_PER_CHUNK * STEPS_PER_POSITION).await?;
    Ok(Some(count))
}
