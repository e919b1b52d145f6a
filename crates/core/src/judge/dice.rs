//! Random choices that are the same on every platform.

use std::ops::RangeInclusive;

use fastrand::Rng;

/// A seeded source of choices. `Rng`'s own choices of a `usize` depend on that type's width.
#[derive(Clone, Debug)]
pub struct Dice(Rng);

impl Dice {
    /// The dice for `seed`.
    pub fn new(seed: u32) -> Self {
        Self(Rng::with_seed(seed.into()))
    }

    pub(crate) fn fork(&mut self) -> Self {
        Self(self.0.fork())
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.u32(*range.start() as u32..=*range.end() as u32) as usize
    }

    /// A number from 1 to `most`, with each number of binary digits as likely as any other.
    pub(crate) fn magnitude(&mut self, most: usize) -> usize {
        let least = 1 << self.within(0..=most.ilog2() as usize);
        self.within(least..=most.min(2 * least - 1))
    }

    pub(crate) fn one_in(&mut self, count: usize) -> bool {
        self.within(1..=count) == 1
    }

    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        let last = items.len().checked_sub(1)?;
        items.get(self.within(0..=last))
    }
}
