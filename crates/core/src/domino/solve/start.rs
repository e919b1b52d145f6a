//! A first covering, which leaves about one bare square beside each hole.
//!
//! Each row is paired off from its first square, and keeps in step past its holes. That leaves more
//! squares bare than starting afresh after each hole would, but the dominoes stack in columns, through
//! which a chain of slides can go straight in any direction.

use crate::budget::slices::{sweep, sweep_rows};
use crate::domino::matching::{BARE, DOWN, LEFT, Matching, RIGHT};
use crate::{Budget, Stopped};

/// The places of the bare squares: the even ones, then the odd ones.
pub(super) type BareSquares = [Vec<u32>; 2];

/// Lays dominoes on a bare board, and returns the squares that they miss.
pub(super) async fn lay_in_rows(
    matching: &mut Matching,
    budget: &Budget,
) -> Result<BareSquares, Stopped> {
    let mut row_start = None;
    sweep_rows(matching.size, budget, &mut |first, squares| {
        let start = matching.place(first);
        let end = start + squares.len();
        row_start = row_start
            .filter(|_| first.col > 0)
            .or_else(|| (start..end).find(|&place| matching.is_bare(place)));
        let Some(row_start) = row_start else { return };
        pair_off(&mut matching.cells[start + (start ^ row_start) % 2..=end]);
    })
    .await?;

    let mut bare = BareSquares::default();
    sweep(matching.cells.len(), budget, &mut |mut slice| {
        while let Some(place) = matching.next_bare(&mut slice) {
            if matching.is_bare(place + matching.stride) {
                matching.lay(place, DOWN);
            } else {
                bare[place % 2].push(place as u32);
            }
        }
    })
    .await?;
    Ok(bare)
}

/// Covers each pair of cells that are both bare. The loop vectorises.
fn pair_off(cells: &mut [u8]) {
    for pair in cells.as_chunks_mut().0 {
        let [cells, bare, domino] = [*pair, [BARE; 2], [RIGHT, LEFT]].map(u16::from_le_bytes);
        *pair = if cells == bare { domino } else { cells }.to_le_bytes();
    }
}
