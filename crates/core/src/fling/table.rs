//! A hash table of positions that starts small and has a ceiling.
//!
//! It keeps whole positions, not digests, so a hit is never wrong. Open addressing with linear
//! probing; the empty position marks a free slot.

use super::bits::Bits;

/// The most memory for a search's table, which keeps the whole search under 64 MB.
pub const TABLE_BYTES: usize = 60 << 20;

const FEWEST_SLOTS: usize = 64;
const GROWTH: usize = 4;

/// The table has reached its ceiling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

pub struct Table<const WORDS: usize, V = ()> {
    slots: Vec<(Bits<WORDS>, V)>,
    len: usize,
    growths_left: u32,
}

impl<const WORDS: usize, V: Copy + Default> Table<WORDS, V> {
    /// A table that never takes more than `bytes`, even while it holds both old and new slots.
    pub fn new(bytes: usize) -> Self {
        let mut slots = bytes / size_of::<(Bits<WORDS>, V)>() / (GROWTH + 1) * GROWTH;
        let mut growths_left = 0;
        while slots / GROWTH >= FEWEST_SLOTS {
            slots /= GROWTH;
            growths_left += 1;
        }
        Self { slots: Self::free_slots(slots), len: 0, growths_left }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    #[inline(always)]
    pub fn get(&self, key: Bits<WORDS>) -> Option<V> {
        let (found, value) = self.slots[self.place(key)];
        (!found.is_empty()).then_some(value)
    }

    /// Adds a position, or gives it a new value.
    pub fn insert(&mut self, key: Bits<WORDS>, value: V) -> Result<(), Full> {
        if self.len >= self.slots.len() / 2 {
            self.make_room()?;
        }
        let place = self.place(key);
        self.len += usize::from(self.slots[place].0.is_empty());
        self.slots[place] = (key, value);
        Ok(())
    }

    /// Adds a position, and forgets others if the table is full.
    pub fn insert_or_replace(&mut self, key: Bits<WORDS>, value: V) {
        if self.insert(key, value).is_err() {
            // Freeing a slot may hide the entries that probed past it, which only forgets them too.
            let home = self.home(key);
            let mut taken = home;
            while self.slots[taken].0.is_empty() {
                taken = self.next(taken);
            }
            self.slots[taken].0 = Bits::EMPTY;
            self.slots[home] = (key, value);
        }
    }

    #[cold]
    fn make_room(&mut self) -> Result<(), Full> {
        let slots = self.slots.len();
        if self.growths_left == 0 {
            return if self.len < slots / 4 * 3 { Ok(()) } else { Err(Full) };
        }
        self.growths_left -= 1;
        for (key, value) in std::mem::replace(&mut self.slots, Self::free_slots(slots * GROWTH)) {
            if !key.is_empty() {
                let place = self.place(key);
                self.slots[place] = (key, value);
            }
        }
        Ok(())
    }

    fn free_slots(count: usize) -> Vec<(Bits<WORDS>, V)> {
        vec![(Bits::EMPTY, V::default()); count]
    }

    /// The slot that holds `key`, or else the free one where it belongs.
    #[inline(always)]
    fn place(&self, key: Bits<WORDS>) -> usize {
        let mut place = self.home(key);
        while !(self.slots[place].0 ^ key).is_empty() && !self.slots[place].0.is_empty() {
            place = self.next(place);
        }
        place
    }

    #[inline(always)]
    fn home(&self, key: Bits<WORDS>) -> usize {
        (((key.digest(0) >> 32) * self.slots.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    fn next(&self, place: usize) -> usize {
        if place + 1 == self.slots.len() { 0 } else { place + 1 }
    }
}
