//! Tile mazes with a legend of their own: Unicode part blocks, and MovingAI maps.

use super::tiles::read_grid;
use crate::text::slices::{is_blank, number, offset_in, words};
use crate::text::symbol::{BLOCK, PART_BLOCKS, is_space};
use crate::text::{Block, Draft, Fault, Grid, Outcome, SizeLine};
use crate::{Size, message};

/// Half blocks such as `▀`, which hold two rows to a line, or quarter blocks, which hold four tiles.
pub(super) async fn read_part_blocks(block: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    let is_part = |symbol| PART_BLOCKS.contains(&symbol);
    let parts = block.counts.sum(&is_part);
    if parts == 0
        || (parts + block.counts.of(&[BLOCK])) * 2 < block.counts.sum(&|symbol| !is_space(symbol))
    {
        return Err(Fault::FOREIGN);
    }
    let mut grid = Grid::picture(block, draft).await?;

    grid.check_symbols(
        &|symbol| is_part(symbol) || symbol == BLOCK || is_space(symbol),
        |found| message!("maze-text-hides-tiles", found),
    )?;
    grid.restore_first_indent();
    // The left and right quarters of a half block are alike.
    let has_quarters =
        grid.counts.sum(&|symbol| is_part(symbol) && (symbol ^ symbol >> 1) & 0b101 != 0) > 0;
    let across = 1 + usize::from(has_quarters);
    let is_filled = |row: usize, col: usize| {
        let symbol = grid.at(row / 2, col / across);
        !is_space(symbol) && symbol >> (row % 2 * 2 + col % across) & 1 == 1
    };
    let (rows, cols) = (0..grid.size.rows * 2, 0..grid.size.cols * across);
    let mut rows = rows.clone().filter(|&row| cols.clone().any(|col| is_filled(row, col)));
    let top = rows.next().unwrap_or(0);
    let bottom = rows.next_back().unwrap_or(top);
    let mut cols = cols.clone().filter(|&col| (top..=bottom).any(|row| is_filled(row, col)));
    let left = cols.next().unwrap_or(0);
    let right = cols.next_back().unwrap_or(left);
    let size = Size::new(bottom + 1 - top, right + 1 - left);
    draft.check_size(size, block.text.trim_ascii_start())?;
    let mut tiles = Vec::with_capacity(size.area());
    for row in top..=bottom {
        tiles.extend((left..=right).map(|col| if is_filled(row, col) { b'#' } else { b' ' }));
        draft.spend(size.cols).await?;
    }
    (grid.size, grid.counts, grid.symbols) = (size, draft.count(&tiles).await?, tiles);
    draft.gathered.unmistakable = true;
    read_grid(grid, b'#', draft).await
}

/// `type octile`, `height`, `width` and `map`, above terrain of which `.`, `G` and `S` can be crossed.
pub(super) async fn read_map(whole: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    let titled = draft.task.titled;
    let start = whole.text.len() - whole.text.trim_ascii_start().len();
    let heading: Vec<&[u8]> = words(&titled[start.saturating_sub(200)..start], b"").collect();
    let [.., first @ b"type", _, b"height", rows, b"width", cols, last @ b"map"] = heading[..]
    else {
        return Err(Fault::FOREIGN);
    };
    let size = number(rows).zip(number(cols)).map(|(rows, cols)| Size::new(rows, cols));
    let size = size.filter(|_| whole.counts.has_only(b".GS@OTW")).ok_or(Fault::FOREIGN)?;
    draft.check_size(size, rows)?;
    let end = offset_in(titled, last) + last.len();
    let block =
        Block { text: &whole.text[end..], size_line: Some(SizeLine { size, line: rows }), ..whole };
    let mut grid = Grid::new(block, crate::text::Layout::Packed, |_| None, draft).await?;
    let terrain = |symbol| {
        if b".GS".contains(&symbol) {
            b'.'
        } else if is_space(symbol) {
            symbol
        } else {
            b'#'
        }
    };
    grid.translate(&terrain, draft).await?;
    draft.note(message!("maze-text-map"));
    (draft.gathered.unmistakable, draft.gathered.heading) =
        (!is_blank(block.text), offset_in(titled, first)..end);
    read_grid(grid, b'#', draft).await
}
