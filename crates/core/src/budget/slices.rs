//! Runs plain loops a slice at a time, so that the budget hears from them on boards of any shape.

use std::ops::Range;

use crate::{Budget, Size, Square, Stopped};

/// How many squares or steps a loop takes before it reports to the budget.
pub(crate) const SLICE: usize = 1 << 14;
const STEPS_PER_ROUND: u64 = 2;

/// Calls `visit` with each number below `count`.
pub(crate) async fn each(
    count: usize,
    budget: &Budget,
    mut visit: impl FnMut(usize),
) -> Result<(), Stopped> {
    sweep(count, budget, &mut |slice| slice.for_each(&mut visit)).await
}

/// Calls `work` on each slice of `0..len`, in order.
pub(crate) async fn sweep(
    len: usize,
    budget: &Budget,
    work: &mut dyn FnMut(Range<usize>),
) -> Result<(), Stopped> {
    for start in (0..len).step_by(SLICE) {
        let slice = start..len.min(start + SLICE);
        let steps = slice.len();
        work(slice);
        budget.spend(steps as u64 * STEPS_PER_ROUND).await?;
    }
    Ok(())
}

/// Calls `work` on each row of a board, or on pieces of a row, in reading order. It is given the
/// first square and the places of all of them in reading order.
pub(crate) async fn sweep_rows(
    size: Size,
    budget: &Budget,
    work: &mut dyn FnMut(Square, Range<usize>),
) -> Result<(), Stopped> {
    let mut first = Square::new(0, 0);
    for mut start in (0..size.area()).step_by(SLICE) {
        let (slice_end, mut steps) = (size.area().min(start + SLICE), 0);
        while start < slice_end {
            let len = (slice_end - start).min(size.cols - first.col);
            work(first, start..start + len);
            // Work along a row is quick, but starting a row is not.
            (start, steps) = (start + len, steps + 4 + len / 2);
            first.col += len;
            if first.col == size.cols {
                first = Square::new(first.row + 1, 0);
            }
        }
        budget.spend(steps as u64).await?;
    }
    Ok(())
}

/// Calls `step` until it returns false.
pub(crate) async fn repeat(budget: &Budget, mut step: impl FnMut() -> bool) -> Result<(), Stopped> {
    in_batches(budget, &mut || (0..SLICE).take_while(|_| step()).count()).await
}

/// The part of [`repeat`] that is compiled only once.
async fn in_batches(budget: &Budget, batch: &mut dyn FnMut() -> usize) -> Result<(), Stopped> {
    loop {
        let steps = batch();
        budget.spend((steps as u64 + 1) * STEPS_PER_ROUND).await?;
        if steps < SLICE {
            return Ok(());
        }
    }
}
