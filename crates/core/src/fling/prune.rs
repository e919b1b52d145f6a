//! Positions that are lost at a glance, because two parts of them can never strike each other.
//!
//! Call two balls a *rising pair* if one is level with or above the other, and level with or to the
//! right of it. Where rising pairs are missing, the balls string out from top left to bottom right
//! and may come apart. Each rule is given for that case, and also used mirrored and transposed.
//! All rest on one fact: a fling moves a ball only towards the flung ball, and never as far as it.
//! The test takes a fixed number of word operations, with no loop over the balls.

use crate::Direction::{self, Down, Left, Right, Up};
use crate::fling::bits::Bits;

impl<const WORDS: usize> Bits<WORDS> {
    /// Whether a seam or a loose ball shows that at least two balls will always be left.
    pub fn is_split(self) -> bool {
        let [ne, se, sw, nw] = self.shadows();
        let Cuts { columns, rows } = Cuts::among([ne, se, sw, nw]);
        let is_several = columns != 0 || !rows.is_empty();
        let (rising, falling) = ((ne, sw, Right), (nw, se, Left));
        let seams = seams(rising, columns, rows) | seams(falling, columns, rows);
        let loose = self & !(tied(rising) & tied(falling));
        is_several & !(seams | loose).is_empty()
    }

    /// Whether these balls are split, wherever in `area` one or more others stand. More balls only
    /// make more pairs, so the area is taken to be full. A seam `through` it does not count, since
    /// that might have all the balls on one side.
    pub fn is_split_beside(self, area: Self, through: Cuts<WORDS>) -> bool {
        let [ne, se, sw, nw] = (self | area).shadows();
        let Cuts { columns, rows } = Cuts::among([ne, se, sw, nw]);
        let (columns, rows) = (columns & !through.columns, rows & !through.rows);
        let (rising, falling) = ((ne, sw, Right), (nw, se, Left));
        let seams = seams(rising, columns, rows) | seams(falling, columns, rows);
        !(seams | self & !(tied(rising) & tied(falling))).is_empty()
    }

    /// The balls that can never be flung or hit.
    pub fn loose(self) -> Self {
        let [ne, se, sw, nw] = self.shadows();
        self & !(tied((ne, sw, Right)) & tied((nw, se, Left)))
    }
}

/// The columns and rows that have a ball at or before them, and another one after them.
#[derive(Clone, Copy)]
pub struct Cuts<const WORDS: usize> {
    columns: u64,
    rows: Bits<WORDS>,
}

impl<const WORDS: usize> Cuts<WORDS> {
    #[inline(always)]
    pub fn among([ne, se, _, nw]: [Bits<WORDS>; 4]) -> Self {
        Self { columns: (ne & nw.step(Left)).columns(), rows: (se & ne.step(Up)).rows() }
    }
}

/// The balls' shadows upward and to one side, their opposite shadows, and that side.
type Slope<const WORDS: usize> = (Bits<WORDS>, Bits<WORDS>, Direction);

/// Not empty if there is a *seam*: two neighbouring columns, with balls on both sides of the line
/// between them, neither of which lies strictly between the balls of a rising pair.
///
/// Sound: a row with balls on both sides of the seam then has just those two, side by side, so no
/// fling crosses the seam. Nor can a fling on one side create such a pair. A ball that moves along
/// a column stays between two balls of that column, one of which would have made the pair already;
/// and one that moves along a row stays between two balls of that row, likewise.
#[inline(always)]
fn seams<const WORDS: usize>(
    (up, down, side): Slope<WORDS>,
    columns: u64,
    rows: Bits<WORDS>,
) -> Bits<WORDS> {
    let spanned_columns = (up.step(side) & down.step(side.opposite())).columns();
    let spanned_rows = (up.step(Up) & down.step(Down)).rows();
    let mut seams = rows & !(spanned_rows | spanned_rows.step(Up));
    seams.0[0] |= columns & !(spanned_columns | spanned_columns >> 1);
    seams
}

/// The squares that make a rising pair with a ball at least two steps away. A ball on any other
/// square is *loose*.
///
/// Sound: a loose ball's row and column hold only balls that touch it, so no fling runs along them.
/// A ball that moves stays between two balls of its line, so it could only come to tie the loose one
/// if one of those two did already. So the loose ball stays for good, and so does one of the others.
#[inline(always)]
fn tied<const WORDS: usize>((up, down, side): Slope<WORDS>) -> Bits<WORDS> {
    let two_steps_on = |shadow: Bits<WORDS>, vertical, horizontal| {
        let one_step_on = shadow.step(vertical) | shadow.step(horizontal);
        one_step_on.step(vertical) | one_step_on.step(horizontal)
    };
    two_steps_on(up, Up, side) | two_steps_on(down, Down, side.opposite())
}
