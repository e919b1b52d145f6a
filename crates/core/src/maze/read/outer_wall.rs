//! The outer wall of a maze. What lies outside it is no floor.

use std::ops::Range;

use super::ink::{UPRIGHT, arms, is_junction, mark};
use crate::text::symbol::{EMPTY_SQUARES, is_letter, is_space};
use crate::text::{Draft, Fault, Grid, ONE_BOARD, Outcome, drawn_width};
use crate::{Size, Square, message};

/// The most characters of arrows and words that may point at the entrances.
const MOST_POINTERS: usize = 24;

/// The rows and columns that the `wall` symbol spans.
fn extent(grid: &Grid, wall: u8) -> Option<[Range<usize>; 2]> {
    let has_wall = |row: &[u8]| row.contains(&wall);
    let left = grid.rows().filter_map(|row| memchr::memchr(wall, row)).min()?;
    let right = grid.rows().filter_map(|row| memchr::memrchr(wall, row)).max()?;
    Some([grid.rows().position(has_wall)?..grid.rows().rposition(has_wall)? + 1, left..right + 1])
}

/// How many tiles on the outline of the walls' extent are not `wall`.
pub(super) fn gaps(grid: &Grid, wall: u8) -> usize {
    let Some([rows, cols]) = extent(grid, wall) else { return usize::MAX };
    let sides = rows.clone().flat_map(|row| [(row, cols.start), (row, cols.end - 1)]);
    let ends = cols.clone().flat_map(|col| [(rows.start, col), (rows.end - 1, col)]);
    sides.chain(ends).filter(|&(row, col)| grid.at(row, col) != wall).count()
}

/// Cuts a blank margin off a maze that is walled in. Only what points at an entrance may stand
/// there, and a start or a goal moves into its entrance.
pub(super) async fn crop(grid: &mut Grid<'_>, wall: u8, draft: &mut Draft<'_>) -> Outcome {
    let Some([rows, cols]) = extent(grid, wall).filter(|_| grid.block.size_line.is_none()) else {
        return Ok(());
    };
    let is_whole = (rows.len(), cols.len()) == (grid.size.rows, grid.size.cols);
    if is_whole || rows.len().min(cols.len()) < 3 || gaps(grid, wall) * 2 > rows.len() + cols.len()
    {
        return Ok(());
    }
    let (mut drawn, mut has_blanks) = (Vec::new(), false);
    for (row, symbols) in grid.rows().enumerate() {
        let inside = if rows.contains(&row) { cols.clone() } else { 0..0 };
        for col in (0..inside.start).chain(inside.end..symbols.len()) {
            has_blanks |= is_space(symbols[col]);
            if !is_space(symbols[col]) && drawn.len() <= MOST_POINTERS {
                drawn.push(Square::new(row, col));
            }
        }
        draft.spend(symbols.len()).await?;
    }
    // Anything that is drawn all round the maze belongs to it.
    let is_tile = |symbol| EMPTY_SQUARES.contains(&symbol) || mark(symbol) != 0;
    let is_ring = rows.start > 0
        && cols.start > 0
        && drawn.iter().all(|at| grid.at(at.row, at.col) == grid.symbols[0]);
    if !has_blanks && (is_ring || drawn.iter().any(|at| is_tile(grid.at(at.row, at.col)))) {
        return Ok(());
    }
    for (index, &Square { row, col }) in drawn.iter().enumerate() {
        let entrance =
            Square::new(row.clamp(rows.start, rows.end - 1), col.clamp(cols.start, cols.end - 1));
        let is_corner = [rows.start, rows.end - 1].contains(&entrance.row)
            && [cols.start, cols.end - 1].contains(&entrance.col);
        if index == MOST_POINTERS || is_corner || grid.at(entrance.row, entrance.col) == wall {
            return Err(Fault::quoting(grid.place(row, col), |found| {
                message!("maze-text-outside", found)
            }));
        }
        let is_in_word =
            is_letter(grid.at(row, col.wrapping_sub(1))) || is_letter(grid.at(row, col + 1));
        if mark(grid.at(row, col)) != 0 && !is_in_word {
            let index = grid.size.index(entrance);
            grid.symbols[index] = grid.at(row, col);
        }
    }
    if !drawn.is_empty() {
        draft.note(message!("maze-text-skipped-pointers"));
    }
    grid.keep_rows(rows, draft).await?;
    grid.keep_columns(cols.start, cols.end, 1, draft).await
}

/// Refuses a line down either margin that meets no wall, as beside an editor's line numbers.
pub(super) fn check_no_margin_rule(grid: &Grid) -> Outcome {
    let drawn = || (0..grid.size.cols).filter(|&col| grid.rows().any(|row| arms(row[col]) != 0));
    let is_rule = |&(outer, inner): &(usize, usize)| {
        outer.abs_diff(inner) > 1
            && grid.rows().all(|row| arms(row[outer]) == UPRIGHT)
            && [0, grid.size.rows - 1].iter().all(|&row| is_junction(grid.at(row, inner)))
    };
    let margins =
        [drawn().next().zip(drawn().nth(1)), drawn().next_back().zip(drawn().nth_back(1))];
    margins.into_iter().flatten().find(is_rule).map_or(Ok(()), |(col, _)| {
        Err(Fault::quoting(grid.place(0, col), |found| message!("maze-text-outside", found)))
    })
}

/// Refuses two mazes with a blank strip between them, unless one board was asked for.
pub(super) fn check_not_side_by_side(
    grid: &Grid,
    is_wall: &dyn Fn(u8) -> bool,
    draft: &mut Draft,
) -> Outcome {
    let Size { rows, cols } = grid.size;
    if grid.block.size_line.is_some() || rows < 3 {
        return Ok(());
    }
    let has_top = |top: &[u8]| {
        top.len() > 4 && top.iter().filter(|&&symbol| is_space(symbol)).count() * 5 <= top.len() * 3
    };
    // A top line of underscores has no upright walls.
    let openings = |col| (1..rows).filter(|&row| !is_wall(grid.at(row, col))).take(2).count();
    let mut drawn = (0..cols).filter(|&col| !grid.is_blank_column(col));
    let Some(start) = drawn.next() else { return Ok(()) };
    let mut previous = start;
    let is_second_drawing = |&right: &usize| {
        let left = std::mem::replace(&mut previous, right);
        let are_closed = || match (openings(left), openings(right)) {
            (0, _) | (_, 0) => true,
            both => both == (1, 1) && rows > 7,
        };
        // A corridor from top to bottom of a `+---+` drawing is written just so.
        let post = left - (left - start) % 4;
        let is_one_cell = right <= post + 4
            && [start, start + 4, post, post + 4].iter().all(|&col| grid.at(0, col) == b'+');
        right > left + 1
            && !is_one_cell
            && are_closed()
            && has_top(&grid.row(0)[start..=left])
            && has_top(&grid.row(0)[right..drawn_width(grid.row(0)).max(right)])
    };
    match drawn.find(is_second_drawing) {
        Some(_) if draft.asked_for(ONE_BOARD) => draft.gathered.used_readings.push(ONE_BOARD),
        Some(right) => return Err(grid.fault(0, right, message!("maze-text-second-maze"))),
        None => {}
    }
    Ok(())
}
