//! Reads a maze of solid and open tiles: one symbol for walls, one for floor, marks and a route.

use super::ink::{NARROW_CELLS, WIDE_CELLS, mark};
use crate::maze::cell::{GOAL, SOLID, START, TILE};
use crate::maze::solve::WIDE_CORRIDORS;

use crate::text::symbol::{
    BLOCK, DIGITS, EMPTY_SQUARES, MISSING, PALE, PART_BLOCKS, SLIVER, is_space,
};
use crate::text::{Block, Draft, Grid, Outcome};
use crate::{Reading, message};

pub(super) const USUAL_WALLS: &Reading =
    &Reading::new("usual-walls", message!("maze-reading-usual-walls"));
pub(super) const SWAPPED_WALLS: &Reading =
    &Reading::new("swapped-walls", message!("maze-reading-swapped-walls"));

pub(super) async fn read(block: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    let mut grid = Grid::squares(block, draft).await?;
    // `[]` is a wall two characters wide.
    grid.translate(&|symbol| if symbol == b']' { b'[' } else { symbol }, draft).await?;
    if grid.is_picture() && grid.size.rows > 2 && block.size_line.is_none() {
        grid.restore_first_indent();
        grid.keep_columns(grid.indent(0).unwrap_or(0), grid.size.cols, 1, draft).await?;
    }
    grid.check_symbols(&|symbol| symbol != SLIVER && !PART_BLOCKS.contains(&symbol), |found| {
        message!("maze-text-part-tile", found)
    })?;
    let wall = wall_symbol(&grid)?;
    read_grid(grid, wall, draft).await
}

pub(super) async fn read_grid(mut grid: Grid<'_>, wall: u8, draft: &mut Draft<'_>) -> Outcome {
    merge_wide_tiles(&mut grid, wall, draft).await?;
    let (counts, walled_in) = (grid.counts.clone(), grid.is_framed_by(wall));
    // Many an E is not an exit but an empty tile.
    let is_mark = |symbol| mark(symbol) != 0 && (symbol != b'E' || counts.of(b"E") <= 2);
    let floor = counts.commonest(&|symbol| symbol != wall && symbol != MISSING && !is_mark(symbol));
    let is_plain = |symbol| symbol == wall || Some(symbol) == floor || is_space(symbol);
    let runs_from_a_to_b = counts.of(b"A") == 1 && counts.of(b"B") == 1;
    let flags = |symbol| match symbol {
        _ if is_plain(symbol) => 0,
        b'A' if runs_from_a_to_b => START,
        b'B' if runs_from_a_to_b => GOAL,
        _ => mark(symbol),
    };
    let is_stray = |symbol| !is_plain(symbol) && flags(symbol) == 0;

    let is_numbers = |row: &[u8]| {
        row.iter().any(u8::is_ascii_digit)
            && row.iter().all(|&symbol| is_space(symbol) || symbol.is_ascii_digit())
    };
    if counts.has(DIGITS)
        && !wall.is_ascii_digit()
        && floor != Some(b'0')
        && let Some(row) = grid.rows().position(is_numbers)
    {
        return Err(grid.fault(row, 0, message!("maze-text-row-of-numbers")));
    }
    // Only spaces can have been trimmed off the end of a row.
    let is_matrix = wall == b'1' && (counts.has(b"0") || !walled_in);
    grid.check_shape(!is_matrix && (floor.is_none() || counts.has(b" ")), draft)?;
    grid.check_symbols(&|symbol| !is_matrix || !is_space(symbol), |found| {
        message!("maze-text-not-in-matrix", found)
    })?;
    check_short_rows(&grid, draft)?;
    let (strays, (border, _)) = (counts.sum(&is_stray), grid.border());
    // With no wall round it, a text with this much else in it is no maze.
    grid.check_symbols(
        &|symbol| !is_stray(symbol) || walled_in || strays * 3 <= grid.size.area(),
        |found| message!("maze-text-not-a-tile", found),
    )?;
    // A route crosses the outer wall twice.
    let is_enclosed = walled_in
        || grid.size.rows.min(grid.size.cols) > 4
            && border.sum(&|symbol| symbol != wall && is_plain(symbol)) < 5;
    grid.check_symbols(
        &|symbol| !is_enclosed || !is_stray(symbol) || border.of(&[symbol]) < 5,
        |found| message!("maze-text-second-wall", found),
    )?;

    // Where the route is longer than the rest of the floor, it is the commoner of the two.
    let has_strays = strays > 0 || counts.has(b" ") && floor != Some(b' ');
    if has_strays {
        draft.note(message!("maze-text-route"));
    }
    let has_marks = wall == b'#'
        && counts.has(b"#")
        && !has_strays
        && counts.sum(&|symbol| flags(symbol) != 0) > 0;
    let is_ragged_region = counts.has(&[MISSING]) && !counts.has(b" ");
    draft.gathered.unmistakable |= (has_marks || walled_in && !is_matrix) && !is_ragged_region;
    draft.gathered.doubtful = has_strays;

    let swapped = draft.choose(false, SWAPPED_WALLS, USUAL_WALLS);
    if swapped || wall != b'#' && wall != BLOCK {
        let symbol = draft.character(wall);
        draft.note(match swapped {
            true => message!("maze-text-symbol-is-floor", symbol),
            false => message!("maze-text-symbol-is-wall", symbol),
        });
    }
    let is_solid = |symbol| is_plain(symbol) && (symbol == wall) != swapped;
    grid.translate(&|symbol| TILE | if is_solid(symbol) { SOLID } else { flags(symbol) }, draft)
        .await?;
    for (upper, lower) in grid.rows().zip(grid.rows().skip(1)) {
        let is_open = |(above, below): (&[u8], &[u8])| {
            (above[0] | above[1] | below[0] | below[1]) & SOLID == 0
        };
        if upper.windows(2).zip(lower.windows(2)).any(is_open) {
            draft.note(WIDE_CORRIDORS);
            break;
        }
        draft.spend(upper.len()).await?;
    }
    draft.push(grid.size, grid.symbols);
    Ok(())
}

/// The symbol that runs round the border, or else the usual one.
fn wall_symbol(grid: &Grid) -> Outcome<u8> {
    let (counts, (border, length), area) = (&grid.counts, grid.border(), grid.size.area());
    let is_open = |symbol| is_space(symbol) || EMPTY_SQUARES.contains(&symbol) || mark(symbol) != 0;
    let usual = [b'#', BLOCK, b'1', b'X', b'x'].into_iter().find(|&symbol| counts.has(&[symbol]));
    let could_be_wall = |symbol| !is_open(symbol) && (symbol != PALE || usual.is_none());
    let frame = border.commonest(&could_be_wall).filter(|&symbol| {
        let encloses = border.of(&[symbol]) * 2 > length && grid.size.rows.min(grid.size.cols) > 2;
        encloses && (counts.has(b" .") || usual.is_none_or(|usual| usual == symbol))
    });
    // With no border, another symbol is a wall if it is the only one, and too dense for balls.
    let only = match counts.kinds(&could_be_wall)[..] {
        [b'+'] if counts.has(b".") => Some(b'+'),
        [only] if counts.of(&[only]) >= (area / 3).max(12) && counts.of(&[only]) < area => {
            Some(only)
        }
        _ => None,
    };
    // O is the floor in a maze of X, but a ball where there are few.
    let (noughts, crosses) = (counts.of(b"O"), counts.of(b"X"));
    let has_few_noughts = noughts + crosses == area && (1..=crosses / 4).contains(&noughts);
    let has_balls = has_few_noughts || counts.has(b"Bb") && usual.is_none();
    let wall = frame.or(usual).or(only).filter(|_| !has_balls);
    grid.check_symbols(
        &|symbol| wall.is_some() || is_open(symbol) && !b"seFg".contains(&symbol),
        |found| message!("maze-text-not-a-tile", found),
    )?;
    Ok(wall.unwrap_or(b'#'))
}

/// Makes one tile of every two or three characters, if walls only ever come in such runs.
async fn merge_wide_tiles(grid: &mut Grid<'_>, wall: u8, draft: &mut Draft<'_>) -> Outcome {
    let mut widths = if grid.is_spaced() { vec![2] } else { vec![3, 2] };
    for row in grid.rows().take(if widths.len() > 1 { usize::MAX } else { 0 }) {
        let is_whole = |tile: &[u8], width| {
            [0, width].contains(&tile.iter().filter(|&&symbol| symbol == wall).count())
        };
        widths.retain(|&width| row.chunks(width).all(|tile| is_whole(tile, width)));
        draft.spend(row.len() * widths.len()).await?;
    }
    let (Some(&width), counts, cols) = (widths.first(), &grid.counts, grid.size.cols) else {
        return Ok(());
    };
    // Dots and digits are drawn one to a tile far more often than not.
    let likely = wall != b'1' && (counts.has(b" ") || wall != b'#' && !counts.has(b"."));
    let merge = match grid.block.size_line {
        Some(line) => line.size.cols != cols && line.size.cols == cols.div_ceil(width),
        None if [0, grid.size.area()].contains(&counts.of(&[wall])) || cols < 3 * width - 1 => {
            false
        }
        None => draft.choose(likely, WIDE_CELLS, NARROW_CELLS),
    };
    if merge {
        grid.narrow(width, draft).await?;
        draft.note(message!("maze-text-wide-tiles", width));
    }
    Ok(())
}

fn check_short_rows(grid: &Grid, draft: &mut Draft) -> Outcome {
    let mut short = grid.rows().enumerate().filter(|(_, row)| row.last() == Some(&MISSING));
    let Some((row, _)) = short.next() else { return Ok(()) };
    // Few rows end in an exit, but collapsed spaces shorten most.
    let count = 1 + short.count();
    if count > 2 && count * 3 > grid.size.rows {
        let message = message!("maze-text-short-tile-row", spaces = grid.counts.has(b" "));
        return Err(grid.fault(row, grid.size.cols, message));
    }
    draft.note(message!("maze-text-padded-rows"));
    Ok(())
}
