//! Mazes that draw a tile with several characters, or a corridor wider than a wall.

use super::ink::{NARROW_CELLS, WIDE_CELLS, mark};
use crate::text::{Draft, Grid, Outcome};
use crate::{Reading, message};

pub(super) const WIDE_CORRIDORS: &Reading =
    &Reading::new("wide-corridors", message!("maze-reading-wide-corridors"));
pub(super) const EVERY_TILE: &Reading =
    &Reading::new("every-tile", message!("maze-reading-every-tile"));

const WIDEST_COLUMN: usize = 8;
const THICKEST_WALL: usize = 3;
const WIDEST_CORRIDOR: usize = 6;

/// Makes one tile of every two or three characters, if walls only ever come in such runs.
pub(super) async fn merge(grid: &mut Grid<'_>, wall: u8, draft: &mut Draft<'_>) -> Outcome {
    // A table that is printed in columns has blanks between its tiles.
    let is_spaced_by = |&width: &usize| {
        grid.size.cols > width
            && (1..grid.size.cols).all(|col| col % width == 0 || grid.is_blank_column(col))
    };
    let spacing = (2..=WIDEST_COLUMN).rev().find(is_spaced_by).filter(|_| grid.is_picture());
    let mut widths = spacing.map_or(vec![3, 2], |width| vec![width]);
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

/// Makes each corridor one tile wide, if the maze is a lattice of posts with wider corridors between
/// them. Read tile by tile, any such corridor would be full of loops.
pub(super) async fn narrow_corridors(
    grid: &mut Grid<'_>,
    wall: u8,
    draft: &mut Draft<'_>,
) -> Outcome {
    let (rows, cols) = (grid.size.rows, grid.size.cols);
    if grid.block.size_line.is_some() || draft.asked_for(NARROW_CELLS) || !grid.is_framed_by(wall) {
        return Ok(());
    }
    // A start or a goal may stand in either half of a doorway.
    let are_alike =
        |one: u8, other: u8| (one == wall) == (other == wall) || mark(one) | mark(other) != 0;
    let down = bands(rows, &|row| {
        (0..cols).all(|col| are_alike(grid.at(row, col), grid.at(row - 1, col)))
    });
    let across = bands(cols, &|col| {
        (0..rows).all(|row| are_alike(grid.at(row, col), grid.at(row, col - 1)))
    });
    let each = |length| (0..=length).collect::<Vec<usize>>();
    if down.is_none() && across.is_none() {
        return Ok(());
    }
    let (down, across) = (down.unwrap_or_else(|| each(rows)), across.unwrap_or_else(|| each(cols)));
    let has_posts = |&row: &usize| across.iter().step_by(2).all(|&col| grid.at(row, col) == wall);
    draft.spend(grid.size.area()).await?;
    let middles = |bounds: &[usize]| {
        bounds[..bounds.len() - 1].iter().copied().skip(1).step_by(2).collect::<Vec<_>>()
    };
    let has_cells = |row: usize| middles(&across).into_iter().all(|col| grid.at(row, col) != wall);
    if !down.iter().step_by(2).all(has_posts) || !middles(&down).into_iter().all(has_cells) {
        return Ok(());
    }
    // A board that was written with dots may have been made so.
    let is_narrowed = match grid.counts.has(b" ") {
        true => draft.choose(true, WIDE_CORRIDORS, EVERY_TILE),
        false => draft.guess(true, WIDE_CORRIDORS, EVERY_TILE),
    };
    if is_narrowed {
        let weight = |symbol: u8| (mark(symbol), !b" .\0".contains(&symbol));
        grid.merge(
            down,
            across,
            &|one, other| if weight(other) > weight(one) { other } else { one },
            draft,
        )
        .await?;
        draft.note(message!("maze-text-wide-corridors"));
    }
    Ok(())
}

/// Where each wall and each corridor starts along a side of `length`, and then its end, if either
/// is more than one tile thick. A line that `repeats` the one before it can be part of the same.
fn bands(length: usize, repeats: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
    let shapes = (1..=THICKEST_WALL).flat_map(|wall| {
        (wall.max(2)..=WIDEST_CORRIDOR).map(move |corridor| (wall, wall + corridor))
    });
    shapes.into_iter().find_map(|(wall, pitch)| {
        let starts_band = |line: &usize| [0, wall].contains(&(line % pitch));
        let fits = length > 2 * pitch
            && length % pitch == wall
            && (0..length).all(|line| starts_band(&line) || repeats(line));
        fits.then(|| (0..=length).filter(starts_band).collect())
    })
}
