//! Reads a maze of solid and open tiles: one symbol for walls, one for floor, marks and a route.

use super::ink::mark;
use super::strays::Palette;
use super::{outer_wall, wide_tiles};
use crate::maze::cell::{GOAL, SOLID, START, TILE};
use crate::maze::solve::WIDE_CORRIDORS;
use crate::text::symbol::{
    BLOCK, DIGITS, EMPTY_SQUARES, MISSING, PALE, PART_BLOCKS, SLIVER, is_space,
};
use crate::text::{Block, Draft, Grid, Outcome, Spread};
use crate::{Reading, Square, message};

pub(super) const USUAL_WALLS: &Reading =
    &Reading::new("usual-walls", message!("maze-reading-usual-walls"));
pub(super) const SWAPPED_WALLS: &Reading =
    &Reading::new("swapped-walls", message!("maze-reading-swapped-walls"));

/// In a smaller grid, a floor is in one piece too often by chance for that to tell anything.
const TELLING_AREA: usize = 25;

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
    if wall != b'1' || !grid.counts.has(b"0") {
        outer_wall::crop(&mut grid, wall, draft).await?;
    }
    read_grid(grid, wall, draft).await
}

pub(super) async fn read_grid(mut grid: Grid<'_>, wall: u8, draft: &mut Draft<'_>) -> Outcome {
    wide_tiles::merge(&mut grid, wall, draft).await?;
    let is_matrix = wall == b'1' && (grid.counts.has(b"0") || !grid.is_framed_by(wall));
    check_rows(&grid, wall, is_matrix, draft)?;
    wide_tiles::narrow_corridors(&mut grid, wall, draft).await?;
    let (counts, is_walled_in) = (grid.counts.clone(), grid.is_framed_by(wall));
    let floor = floor_symbol(&grid, wall);
    let is_swapped = is_swapped(&grid, wall, floor, draft).await?;
    if is_swapped || wall != b'#' && wall != BLOCK {
        let symbol = draft.character(wall);
        draft.note(match is_swapped {
            true => message!("maze-text-symbol-is-floor", symbol),
            false => message!("maze-text-symbol-is-wall", symbol),
        });
    }
    let runs_from_a_to_b = counts.of(b"A") == 1 && counts.of(b"B") == 1;
    let tile = |symbol| match symbol {
        _ if symbol == wall || symbol == floor || is_space(symbol) => {
            Some(if (symbol == wall) != is_swapped { SOLID } else { 0 })
        }
        b'A' if runs_from_a_to_b => Some(START),
        b'B' if runs_from_a_to_b => Some(GOAL),
        _ => Some(mark(symbol)).filter(|&flags| flags != 0),
    };
    let palette = Palette(std::array::from_fn(|symbol| tile(symbol as u8)));
    let has_strays = palette.explain_strays(&grid, draft).await?;
    if has_strays {
        draft.note(message!("maze-text-route"));
    }
    let is_marked = |symbol| tile(symbol).is_some_and(|flags| flags & (START | GOAL) != 0);
    let has_marks = wall == b'#' && counts.has(b"#") && !has_strays && counts.sum(&is_marked) > 0;
    let is_ragged_region = counts.has(&[MISSING]) && !counts.has(b" ");
    draft.gathered.unmistakable |= (has_marks || is_walled_in && !is_matrix) && !is_ragged_region;
    draft.gathered.has_strays = has_strays;

    grid.translate(&|symbol| TILE | tile(symbol).unwrap_or(0), draft).await?;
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

/// A space if there is any, or else the commonest of the usual symbols, or of all.
fn floor_symbol(grid: &Grid, wall: u8) -> u8 {
    let counts = &grid.counts;
    // Many an E is not an exit but an empty tile.
    let is_mark = |symbol| mark(symbol) != 0 && (symbol != b'E' || counts.of(b"E") <= 2);
    let could_be_floor = |symbol| symbol != wall && symbol != MISSING && !is_mark(symbol);
    let is_usual = |symbol| could_be_floor(symbol) && (b"._0".contains(&symbol) || symbol == PALE);
    let drawn = counts.commonest(&is_usual).or(counts.commonest(&could_be_floor));
    drawn.filter(|_| !counts.has(b" ")).unwrap_or(b' ')
}

/// Whether the `floor` symbol is the wall after all. Neither of 0 and 1 has a usual meaning, so a
/// closed border decides, or else a floor that is in one piece.
async fn is_swapped(grid: &Grid<'_>, wall: u8, floor: u8, draft: &mut Draft<'_>) -> Outcome<bool> {
    let (border, length) = grid.border();
    let encloses = |symbol| border.of(&[symbol]) * 4 >= length * 3;
    let gaps = length - border.of(&[wall]);
    if wall == b'#' || b" .".contains(&floor) || gaps == 0 {
        return Ok(draft.choose(false, SWAPPED_WALLS, USUAL_WALLS));
    }
    let (area, mut is_whole) = (grid.size.area(), [false; 2]);
    // The floor of a maze with no border also runs along most of the edge. Its walls then break
    // that edge as entrances would, but lead to no floor in one piece.
    let has_entrances = encloses(wall) && (gaps <= 2 || area < TELLING_AREA);
    for (is_whole, solid) in is_whole.iter_mut().zip([wall, floor]) {
        let is_roomy = (area - grid.counts.of(&[solid])) * 3 >= area;
        let is_open = |index: usize| grid.symbols[index] != solid;
        *is_whole = (has_entrances || area >= TELLING_AREA && is_roomy)
            && Spread::is_connected(grid.size, &is_open, draft).await?;
    }
    let favoured = match is_whole {
        // A maze with a margin of floor round it has two borders.
        [_, true] if encloses(floor) => (outer_wall::gaps(grid, wall) > 2).then_some(true),
        [usual, _] if encloses(wall) => usual.then_some(false),
        [usual, swapped] => (usual != swapped).then_some(swapped),
    };
    Ok(match favoured {
        Some(is_swapped) => draft.choose(is_swapped, SWAPPED_WALLS, USUAL_WALLS),
        None => {
            draft.guess(is_whole == [false, true] && !has_entrances, SWAPPED_WALLS, USUAL_WALLS)
        }
    })
}

/// Checks that every line is a row of tiles, and counts the maze against the limits.
fn check_rows(grid: &Grid, wall: u8, is_matrix: bool, draft: &mut Draft) -> Outcome {
    let is_numbers = |row: &[u8]| {
        row.iter().any(u8::is_ascii_digit)
            && row.iter().all(|&symbol| is_space(symbol) || symbol.is_ascii_digit())
    };
    let floor = floor_symbol(grid, wall);
    if grid.counts.has(DIGITS)
        && !wall.is_ascii_digit()
        && floor != b'0'
        && let Some(row) = grid.rows().position(is_numbers)
    {
        return Err(grid.fault(row, 0, message!("maze-text-row-of-numbers")));
    }
    // Only spaces can have been trimmed off the end of a row.
    grid.check_shape(!is_matrix && floor == b' ', draft)?;
    grid.check_symbols(&|symbol| !is_matrix || !is_space(symbol), |found| {
        message!("maze-text-not-in-matrix", found)
    })?;
    if floor == b' ' && grid.block.size_line.is_none() {
        check_short_rows(grid, draft)?;
        check_corners(grid)?;
        let is_gap = |&col: &usize| grid.is_blank_column(col - 1) && grid.is_blank_column(col);
        if let Some(col) = (1..grid.size.cols).find(is_gap).filter(|_| grid.size.rows > 2) {
            return Err(grid.fault(0, col - 1, message!("maze-text-side-by-side")));
        }
        outer_wall::check_not_side_by_side(grid, &|symbol| symbol == wall, draft)?;
    }
    Ok(())
}

/// A row may be short only because it ends in an exit, whose spaces were trimmed.
fn check_short_rows(grid: &Grid, draft: &mut Draft) -> Outcome {
    let (rows, cols) = (grid.size.rows, grid.size.cols);
    let short: Vec<usize> = (0..rows).filter(|&row| grid.at(row, cols - 1) == MISSING).collect();
    let Some(&first) = short.first() else { return Ok(()) };
    let is_blank_at = |row: usize, col: usize| row < rows && is_space(grid.at(row, col));
    let is_corridor = |&row: &usize| {
        let opens_out = |other: usize, col: usize| {
            [col - 1, col].iter().all(|&col| is_blank_at(row, col) && is_blank_at(other, col))
        };
        let mut padding = (1..cols).filter(|&col| grid.at(row, col) == MISSING);
        let has_sides =
            row > 0 && row + 1 < rows || grid.at(row, cols.saturating_sub(2)) != MISSING;
        has_sides
            && !padding.any(|col| opens_out(row.wrapping_sub(1), col) || opens_out(row + 1, col))
    };
    let has_run_of_spaces = grid.rows().any(|row| row.windows(2).any(|pair| pair == b"  "));
    let has_collapsed = !has_run_of_spaces && grid.row(first).contains(&b' ');
    // Few rows end in an exit, but collapsed spaces shorten most.
    let are_many = short.len() > 2 && short.len() * 3 > rows;
    let unexplained = if has_collapsed || are_many {
        Some(&first)
    } else {
        short.iter().find(|row| !is_corridor(row))
    };
    if let Some(&row) = unexplained {
        let spaces = grid.counts.has(b" ") && !has_run_of_spaces;
        return Err(grid.fault(row, cols, message!("maze-text-short-tile-row", spaces)));
    }
    draft.note(message!("maze-text-padded-rows"));
    Ok(())
}

/// Spaces that fill a corner may be the page round a maze that is no rectangle.
fn check_corners(grid: &Grid) -> Outcome {
    let (Some(bottom), Some(right)) =
        (grid.size.rows.checked_sub(2), grid.size.cols.checked_sub(2))
    else {
        return Ok(());
    };
    let corners =
        [(0, 0), (0, right), (bottom, 0), (bottom, right)].map(|(row, col)| Square::new(row, col));
    let is_blank = |corner: &Square| {
        (0..4).all(|at| is_space(grid.at(corner.row + at / 2, corner.col + at % 2)))
    };
    match corners.into_iter().find(is_blank).filter(|_| grid.is_picture()) {
        Some(corner) => Err(grid.fault(corner.row, corner.col, message!("maze-text-blank-corner"))),
        None => Ok(()),
    }
}
