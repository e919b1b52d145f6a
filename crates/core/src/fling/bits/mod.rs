//! Sets of squares as bitboards, in three sizes.
//!
//! Row `r` is lane `r / WORDS` of word `r % WORDS`. Dealing the rows out in turn, and not in
//! blocks, makes a step up or down little more than a renaming of the words.

mod moves;

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::Board;
use crate::{Direction, Square};

/// Squares of an 8x8 grid in one word, a 10x10 grid in two, or a 16x16 grid in four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const WORDS: usize>(pub [u64; WORDS]);

/// The size that holds any board.
pub type Wide = Bits<4>;

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const SIDE: usize = [8, 10, 16][WORDS / 2];
    const LANES: usize = Self::SIDE / WORDS;
    const LANE: u64 = (1 << Self::SIDE) - 1;
    const WORD: u64 = u64::MAX >> (64 - Self::LANES * Self::SIDE);
    const FIRST_COLUMN: u64 = Self::WORD / Self::LANE;

    /// The balls of `board`, which must fit.
    pub fn of(board: &Board) -> Self {
        let mut bits = Self::EMPTY;
        for (row, &balls) in board.rows[..Self::SIDE].iter().enumerate() {
            bits.0[row % WORDS] |= u64::from(balls) << (row / WORDS * Self::SIDE);
        }
        bits
    }

    /// The same squares, in the size that holds any board.
    pub fn widened(self) -> Wide {
        self.squares().fold(Wide::EMPTY, |wide, square| wide | Wide::single(square))
    }

    pub fn single(square: Square) -> Self {
        Self::row(square.row) & Self::column(square.col)
    }

    #[inline(always)]
    pub fn row(row: usize) -> Self {
        let lane = Self::LANE << (row / WORDS * Self::SIDE);
        Self(from_fn(|word| if word == row % WORDS { lane } else { 0 }))
    }

    #[inline(always)]
    pub fn column(col: usize) -> Self {
        Self([Self::FIRST_COLUMN << col; WORDS])
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.union_of_words() == 0
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn contains(self, square: Square) -> bool {
        !(self & Self::single(square)).is_empty()
    }

    /// Removes one square, and returns it as a set.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Self> {
        let mut is_found = false;
        let one = from_fn(|index| {
            let word = self.0[index];
            let lowest = if is_found { 0 } else { word & word.wrapping_neg() };
            is_found |= word != 0;
            lowest
        });
        *self = *self ^ Self(one);
        is_found.then_some(Self(one))
    }

    pub fn squares(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] ^= 1 << bit;
            Some(Square::new(bit / Self::SIDE * WORDS + word, bit % Self::SIDE))
        })
    }

    /// Every square moved one step. Those that leave the grid are lost.
    #[inline(always)]
    pub fn step(self, direction: Direction) -> Self {
        let (first, last) = (self.0[0], self.0[WORDS - 1]);
        match direction {
            Direction::Left => self.map(|word| Self::leftward(word, 1)),
            Direction::Right => self.map(|word| Self::rightward(word, 1)),
            Direction::Up => {
                Self(from_fn(|i| if i + 1 < WORDS { self.0[i + 1] } else { first >> Self::SIDE }))
            }
            Direction::Down => {
                Self(from_fn(
                    |i| {
                        if i > 0 { self.0[i - 1] } else { last << Self::SIDE & Self::WORD }
                    },
                ))
            }
        }
    }

    /// Every square, and all that lie beyond it in `direction`.
    #[inline(always)]
    pub fn smear(self, direction: Direction) -> Self {
        let mut words = self.0;
        match direction {
            Direction::Left => self.map(|word| Self::spread(word, Self::SIDE, Self::leftward)),
            Direction::Right => self.map(|word| Self::spread(word, Self::SIDE, Self::rightward)),
            Direction::Up => {
                (1..WORDS).rev().for_each(|i| words[i - 1] |= words[i]);
                let lanes = Self::spread(words[0], Self::LANES, |word, n| word >> (n * Self::SIDE));
                Self(words).map(|word| word | lanes >> Self::SIDE)
            }
            Direction::Down => {
                (1..WORDS).for_each(|i| words[i] |= words[i - 1]);
                let lanes =
                    Self::spread(words[WORDS - 1], Self::LANES, |word, n| word << (n * Self::SIDE));
                Self(words).map(|word| word | lanes << Self::SIDE & Self::WORD)
            }
        }
    }

    /// The quadrants that open from every square to the north-east, south-east, south-west and
    /// north-west, edges included.
    #[inline]
    pub fn shadows(self) -> [Self; 4] {
        let (east, west) = (self.smear(Direction::Right), self.smear(Direction::Left));
        let (up, down) = (Direction::Up, Direction::Down);
        [east.smear(up), east.smear(down), west.smear(down), west.smear(up)]
    }

    /// The squares with one of these in each of the four quadrants. It has no gap in a row or column.
    pub fn hull(self) -> Self {
        let [ne, se, sw, nw] = self.shadows();
        ne & se & sw & nw
    }

    /// The whole of every line in use that runs in `direction`.
    #[inline(always)]
    pub fn lines(self, direction: Direction) -> Self {
        match direction {
            Direction::Up | Direction::Down => Self([self.columns() * Self::FIRST_COLUMN; WORDS]),
            _ => self.rows().map(|last| (last - (last >> (Self::SIDE - 1))) | last),
        }
    }

    /// The columns in use, as bits.
    #[inline(always)]
    pub fn columns(self) -> u64 {
        let fold = |word: u64, lanes: usize| word >> (lanes * Self::SIDE);
        Self::spread(self.union_of_words(), Self::LANES, fold) & Self::LANE
    }

    /// The last square of every row in use.
    #[inline(always)]
    pub fn rows(self) -> Self {
        let last = Self::FIRST_COLUMN << (Self::SIDE - 1);
        let rest = last - Self::FIRST_COLUMN;
        // The sum carries into the last square if any other is set.
        self.map(|word| (((word & rest) + rest) | word) & last)
    }

    /// The same shape, pushed into the top left corner. It must not be empty.
    pub fn cornered(self) -> Self {
        let left = self.columns().trailing_zeros();
        let lanes = self.union_of_words().trailing_zeros() / Self::SIDE as u32;
        let mut moved = self.map(|word| word >> (left + lanes * Self::SIDE as u32));
        for _ in 1..WORDS {
            if moved.0[0] & Self::LANE == 0 {
                moved = moved.step(Direction::Up);
            }
        }
        moved
    }

    /// A hash whose high bits are well mixed.
    #[inline(always)]
    pub fn digest(self, salt: u64) -> u64 {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        self.0.iter().fold(salt.wrapping_mul(GOLDEN_RATIO), |hash, word| {
            (hash.rotate_left(32) ^ word ^ word >> 29).wrapping_mul(GOLDEN_RATIO)
        })
    }

    #[inline(always)]
    fn union_of_words(self) -> u64 {
        self.0.iter().fold(0, |all, word| all | word)
    }

    /// Joins `word` with its shifts by every distance below `reach`.
    #[inline(always)]
    fn spread(mut word: u64, reach: usize, shift: impl Fn(u64, usize) -> u64) -> u64 {
        for distance in [1, 2, 4, 8] {
            if distance < reach {
                word |= shift(word, distance);
            }
        }
        word
    }

    #[inline(always)]
    fn leftward(word: u64, distance: usize) -> u64 {
        word >> distance & (Self::FIRST_COLUMN * (Self::LANE >> distance))
    }

    #[inline(always)]
    fn rightward(word: u64, distance: usize) -> u64 {
        (word & (Self::FIRST_COLUMN * (Self::LANE >> distance))) << distance
    }

    #[inline(always)]
    fn map(self, change: impl Fn(u64) -> u64) -> Self {
        Self(from_fn(|i| change(self.0[i])))
    }
}

/// The standard library's function of this name is only inlined by link-time optimisation, and
/// without that the search is several times slower. A build with no learner is meant to be small.
#[cfg_attr(feature = "learner", inline(always))]
fn from_fn<const WORDS: usize>(mut word: impl FnMut(usize) -> u64) -> [u64; WORDS] {
    let (mut words, mut index) = ([0; WORDS], 0);
    while index < WORDS {
        words[index] = word(index);
        index += 1;
    }
    words
}

macro_rules! word_by_word {
    ($($name:ident $method:ident),*) => {$(
        impl<const WORDS: usize> $name for Bits<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|i| self.0[i].$method(other.0[i])))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const WORDS: usize> Not for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(|word| word ^ Self::WORD)
    }
}
