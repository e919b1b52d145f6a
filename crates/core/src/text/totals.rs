//! Takes a spreadsheet's totals off a table of 0 and 1. A larger total is refused as a symbol that
//! no board has, but totals of 0 and 1 look like squares, and are known only by adding up.

use super::draft::Draft;
use super::fault::Outcome;
use super::grid::Grid;
use super::slices::words;
use crate::{Reading, Size, message};

pub(super) const TOTALS: &Reading = &Reading::new("totals", message!("text-reading-totals"));
pub(super) const NO_TOTALS: &Reading =
    &Reading::new("no-totals", message!("text-reading-no-totals"));

pub(super) async fn remove(grid: &mut Grid<'_>, draft: &mut Draft<'_>) -> Outcome {
    let Size { rows, cols } = grid.size;
    // Each line that adds up has no 1, or two.
    let is_sparse = grid.counts.of(b"1") <= 2 * rows.max(cols);
    let is_table = grid.is_parted() && grid.block.size_line.is_none() && rows.min(cols) > 2;
    if !is_table || !is_sparse || !grid.counts.has_only(b"01") {
        return Ok(());
    }
    let is_named = mentions_totals(draft.task.titled);
    let is_one = |row, col| grid.at(row, col) == b'1';
    let in_last_column = adds_up(rows, cols, &is_one, is_named);
    let in_last_row = adds_up(cols, rows, &|col, row| is_one(row, col), is_named);
    if !in_last_column && !in_last_row {
        return Ok(());
    }
    let has_totals = match is_named {
        true => draft.choose(true, TOTALS, NO_TOTALS),
        false => draft.guess(false, TOTALS, NO_TOTALS),
    };
    if has_totals {
        draft.note(message!("text-skipped-totals"));
        grid.keep_columns(0, cols - usize::from(in_last_column), 1, draft).await?;
        grid.keep_rows(0..rows - usize::from(in_last_row), draft).await?;
    }
    Ok(())
}

/// Whether the last place of each of so many `lines` is the sum of its other places. Unless totals
/// are named, the 1s that are summed must not all be in line, as a board's four corners are.
fn adds_up(
    lines: usize,
    length: usize,
    is_one: &dyn Fn(usize, usize) -> bool,
    is_named: bool,
) -> bool {
    let mut summed = Vec::new();
    for line in 0..lines {
        let before = summed.len();
        summed.extend((0..length - 1).filter(|&place| is_one(line, place)));
        if summed.len() - before != usize::from(is_one(line, length - 1)) {
            return false;
        }
    }
    summed.iter().any(|&place| is_named || place != summed[0])
}

/// Whether a heading near the start of `text` is `Total` or `Sum`.
fn mentions_totals(text: &[u8]) -> bool {
    let is_heading = |word: &[u8]| {
        ["total", "totals", "sum"].iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes()))
    };
    words(&text[..text.len().min(1 << 14)], b",;\"|").any(is_heading)
}
