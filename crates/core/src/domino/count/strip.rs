//! Counts the tilings of a narrow part by dynamic programming on a broken profile.
//!
//! Squares are covered in reading order. All that matters of the dominoes laid so far is which of
//! the next `w` squares they cover, so it keeps one number for each such set. That takes only
//! additions, which on a few columns is far cheaper than a determinant for each prime.

use num_bigint::BigUint;

use crate::domino::parts::{Frame, Parts};
use crate::{Budget, Size, Square, Stopped};

/// With more columns, the determinant is quicker.
pub(super) const MOST_COLS: usize = 6;

/// The cost of [`count`] on a frame of this size, in the units of a determinant's work.
pub(super) fn work(size: Size) -> u64 {
    let squares = size.area() as u64;
    (squares << size.cols) * (squares / 2048 + 8)
}

/// It calls `on_row` with the number of rows that are done.
pub(super) async fn count(
    frame: &Frame,
    parts: &Parts,
    budget: &Budget,
    on_row: impl Fn(usize),
) -> Result<BigUint, Stopped> {
    let Size { rows, cols } = frame.size;
    // By the set of columns whose next square is already covered.
    let mut ways = vec![BigUint::ZERO; 1 << cols];
    ways[0] = BigUint::from(1u32);
    for row in 0..rows {
        on_row(row);
        for col in 0..cols {
            if frame.holds(parts, Square::new(row, col)) {
                cover(&mut ways, col);
            } else {
                // No domino may reach a square that is not in the part.
                for set in (0..ways.len()).filter(|set| set & 1 << col != 0) {
                    ways[set] = BigUint::ZERO;
                }
            }
        }
        let words: u64 = ways.iter().map(|number| number.bits() / 64 + 4).sum();
        budget.spend(words * cols as u64 / 16).await?;
    }
    Ok(ways.swap_remove(0))
}

/// Moves past the next square of column `col`, covering it in each way if it is bare.
fn cover(ways: &mut [BigUint], col: usize) {
    let (here, right) = (1 << col, 2 << col);
    // A bare square takes a standing domino, and a covered one leaves the square below it bare.
    for set in (0..ways.len()).filter(|set| set & here == 0) {
        ways.swap(set, set | here);
    }
    // Wherever a domino could stand, it can also lie if the square to its right is bare.
    for set in (0..ways.len()).filter(|set| set & (here | right) == 0) {
        if let Ok([standing, lying]) = ways.get_disjoint_mut([set | here, set | right]) {
            *lying += &*standing;
        }
    }
}
