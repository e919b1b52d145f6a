//! Works out what the four bits of a cell's number mean.
//!
//! Sources disagree on the order of the sides, and on whether a bit is a wall or a way through.
//! But two neighbours describe the same wall, so only the true order makes them all agree; and the
//! outer wall is nearly closed, which tells walls from ways. One pass counts the pairs of numbers
//! that touch, after which each of the 24 orders is judged from those counts alone.

use crate::maze::cell::{WALL_ABOVE, WALL_BELOW, WALL_LEFT, WALL_RIGHT};
use crate::text::{Claim, Draft, Fault, Outcome};
use crate::{Size, Square, message};

/// The bit for each side, and whether it is set where there is a way through.
pub(super) struct Code {
    /// North, east, south and west.
    pub bits: [u8; 4],
    pub marks_ways: bool,
}

/// Turns `cells` from numbers below 16 into walls. `place` finds a cell in the text.
pub(super) async fn decode<'a>(
    size: Size,
    cells: &mut [u8],
    place: &dyn Fn(Square) -> &'a [u8],
    draft: &Draft<'_>,
) -> Outcome<Code> {
    // Pairs side by side and one above the other, as two hexadecimal digits.
    let (mut beside, mut under, mut border) = ([0usize; 256], [0usize; 256], [[0usize; 16]; 4]);
    let pair = |one: u8, other: u8| usize::from(one << 4 | other);
    for (index, row) in cells.chunks(size.cols).enumerate() {
        let below = &cells[(index + 1) * size.cols..];
        row.windows(2).for_each(|cells| beside[pair(cells[0], cells[1])] += 1);
        row.iter().zip(below).for_each(|(&upper, &lower)| under[pair(upper, lower)] += 1);
        let (top, bottom) =
            (if index == 0 { row } else { &[] }, if below.is_empty() { row } else { &[] });
        for (counts, side) in border.iter_mut().zip([top, &row[size.cols - 1..], bottom, &row[..1]])
        {
            side.iter().for_each(|&number| counts[usize::from(number)] += 1);
        }
        draft.spend(size.cols).await?;
    }
    let total = |counts: &[usize], wanted: &dyn Fn(u8) -> bool| -> usize {
        counts.iter().zip(0..=u8::MAX).filter(|&(_, key)| wanted(key)).map(|(count, _)| count).sum()
    };
    let differ = |pair: u8, one: u8, other: u8| (pair >> 4 & one == 0) != (pair & other == 0);
    let length = 2 * (size.rows + size.cols);
    let judge = |bits @ [north, east, south, west]: [u8; 4]| {
        let clashes = total(&beside, &|pair| differ(pair, east, west))
            + total(&under, &|pair| differ(pair, south, north));
        let set: usize = border
            .iter()
            .zip(bits)
            .map(|(side, bit)| total(side, &|number| number & bit != 0))
            .sum();
        (clashes, set.min(length - set), bits, set * 2 < length)
    };
    let orders = (0..=u8::MAX).map(|order| [6, 4, 2, 0].map(|shift| 1 << (order >> shift & 3)));
    let best =
        orders.filter(|bits| bits.iter().fold(0, |all, bit| all | bit) == 15).map(judge).min();
    let (clashes, gaps, bits @ [north, east, south, west], marks_ways) =
        best.ok_or(Fault::FOREIGN)?;
    // By chance, half of the neighbours would agree.
    if gaps * 4 > length || clashes * 8 > size.area() || size.area() < 2 {
        return Err(Fault::FOREIGN);
    }
    if clashes > 0 {
        let clashes = |index: &usize| {
            let with = |step: usize, one, other| {
                cells
                    .get(index + step)
                    .is_some_and(|next| differ(cells[*index] << 4 | next, one, other))
            };
            !(index + 1).is_multiple_of(size.cols) && with(1, east, west)
                || with(size.cols, south, north)
        };
        let index = (0..cells.len()).find(clashes).unwrap_or(0);
        return Err(Fault::at(
            place(size.square(index)),
            message!("maze-text-neighbours-disagree"),
        )
        .claiming(Claim::Unmistakable));
    }
    for (index, row) in cells.chunks_mut(size.cols).enumerate() {
        for (col, cell) in row.iter_mut().enumerate() {
            let wall = |bit: u8, flag: u8| flag * u8::from((*cell & bit != 0) != marks_ways);
            let outer = wall(north, WALL_ABOVE) * u8::from(index == 0)
                + wall(west, WALL_LEFT) * u8::from(col == 0);
            *cell = outer | wall(east, WALL_RIGHT) | wall(south, WALL_BELOW);
        }
        draft.spend(size.cols).await?;
    }
    Ok(Code { bits, marks_ways })
}
