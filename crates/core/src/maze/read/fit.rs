//! Finds the lattice of a drawing.
//!
//! Where every post is drawn, the top left cell gives it. Otherwise each upright wall and junction
//! votes for its column and each floor for its row, and the pitch is the widest that passes through
//! every vote. A finer one would also fit, but would cut each cell into several, with false loops.

use super::ink::{ACROSS, NARROW_CELLS, WIDE_CELLS, arms, is_in_post_column, is_junction};
use super::lattice::{Axis, Lattice, Maze, Style, totals};
use crate::message;
use crate::text::symbol::{DOWN, LEFT, OTHER, RIGHT, UP, is_box, is_space};
use crate::text::{Draft, Grid, Outcome};

const MAX_PITCH_ACROSS: usize = 12;
const MAX_PITCH_DOWN: usize = 6;
/// With this many inner columns or rows of walls in step, the pitch is not by chance.
const CONVINCING: usize = 3;

/// Reads a drawing. A size line settles any doubt about the pitch, but is not checked.
pub(super) async fn read(
    grid: &mut Grid<'_>,
    underscores: bool,
    draft: &mut Draft<'_>,
) -> Outcome<Maze> {
    grid.restore_first_indent();
    if let Some(lattice) = from_posts(grid).filter(|_| !underscores)
        && has_every_post(grid, lattice, draft).await?
    {
        let outcome = lattice.read(grid, draft).await;
        // A bare frame has all four of its posts, whatever is inside it.
        if outcome.is_ok() || lattice.size().area() > 4 {
            return outcome;
        }
    }
    let candidates = from_votes(grid, underscores, draft).await?;
    let claimed = grid.block.size_line.map(|line| line.size);
    let (mut wide, mut narrow) = (None, None);
    for lattice in
        candidates.iter().filter(|lattice| claimed.is_none_or(|size| size == lattice.size()))
    {
        match (lattice.read(grid, draft).await, &wide) {
            (Ok(maze), None) => wide = Some(maze),
            (Ok(maze), Some(wide)) if maze.size != wide.size => narrow = Some(maze),
            _ => {}
        }
    }
    let Some(wide) = wide else { return candidates[0].read(grid, draft).await };
    // Taller cells that have lost a line still read, as one line to a row, but with loops.
    let Axis { start, cells, .. } = candidates[0].down;
    let is_bare = |row: &[u8]| row.iter().all(|&symbol| arms(symbol) & ACROSS == 0);
    let is_flat = !underscores && candidates[0].down.pitch == 1 && candidates[0].across.pitch > 2;
    if let Some(row) = grid.rows().skip(start).take(cells).position(is_bare).filter(|_| is_flat)
        && totals(wide.size, wide.cells.clone(), draft).await?.loops > 0
    {
        return Err(grid.fault(start + row, 0, message!("maze-text-missing-line")));
    }
    let Some(narrow) = narrow else { return Ok(wide) };
    let is_open = if underscores { wide.size.cols < CONVINCING } else { wide.size.area() == 1 };
    let is_narrow = match is_open {
        true => draft.guess(underscores, NARROW_CELLS, WIDE_CELLS),
        false => draft.choose(false, NARROW_CELLS, WIDE_CELLS),
    };
    draft.note(match is_narrow {
        true => message!("maze-text-narrowest-cells"),
        false => message!("maze-text-widest-cells"),
    });
    Ok(if is_narrow { narrow } else { wide })
}

/// The lattice that the first posts of the top line and of the left side suggest.
fn from_posts(grid: &Grid) -> Option<Lattice> {
    let top = grid.rows().position(|row| row.iter().any(|&symbol| arms(symbol) != 0))?;
    let left = grid.row(top).iter().position(|&symbol| !is_space(symbol))?;
    let corner = grid.at(top, left);
    let is_post = |symbol| is_junction(symbol) || symbol == corner && arms(corner) == 0;
    let pitch_across = 1 + grid.row(top)[left + 1..].iter().position(|&symbol| is_post(symbol))?;
    let pitch_down = 1 + grid.rows().skip(top + 1).position(|row| is_post(row[left]))?;
    let right = grid.row(top).iter().rposition(|&symbol| is_post(symbol) || arms(symbol) != 0)?;
    let bottom = grid.rows().rposition(|row| is_post(row[left]))?;
    let (down, across) = (axis(top, bottom, pitch_down), axis(left, right, pitch_across));
    (is_post(corner) && pitch_across.min(pitch_down) > 1).then_some(Lattice {
        style: Style::Posts,
        down,
        across,
    })
}

async fn has_every_post(grid: &Grid<'_>, lattice: Lattice, draft: &Draft<'_>) -> Outcome<bool> {
    let Lattice { down, across, .. } = lattice;
    let (corner, mut missing) = (grid.at(down.start, across.start), 0);
    for row in 0..=down.cells {
        let posts = (0..=across.cells).map(|col| grid.at(down.post(row), across.post(col)));
        missing += posts.filter(|&symbol| symbol != corner && !is_junction(symbol)).count();
        draft.spend(across.cells).await?;
    }
    // Micromouse mazes leave out the centre post, and a box drawing needs no posts at all.
    Ok(match is_box(corner) {
        true => missing == 0 && down.cells.min(across.cells) > 1,
        false => missing <= (down.cells + 1) * (across.cells + 1) / 16,
    })
}

fn axis(start: usize, end: usize, pitch: usize) -> Axis {
    Axis { start, pitch, cells: (end - start).div_ceil(pitch).max(1) }
}

/// The lattices worth trying, from the widest to the narrowest. There is at least one.
async fn from_votes(
    grid: &mut Grid<'_>,
    underscores: bool,
    draft: &Draft<'_>,
) -> Outcome<Vec<Lattice>> {
    let no_maze = |grid: &Grid| grid.fault(0, 0, message!("maze-text-no-enclosure"));
    let boxed = grid.counts.sum(&is_box) > 0;
    let first_upright = |row: &[u8]| row.iter().position(|&symbol| is_in_post_column(symbol));
    let last_upright = |row: &[u8]| row.iter().rposition(|&symbol| is_in_post_column(symbol));
    let left = majority(&mut grid.rows().filter_map(first_upright)).ok_or_else(|| no_maze(grid))?;
    let right = majority(&mut grid.rows().filter_map(last_upright)).unwrap_or(0).max(left);

    let is_floor = |symbol: &u8| arms(*symbol) == ACROSS || is_junction(*symbol);
    let has_floor =
        |row: &[u8]| if left == right { row } else { &row[left..=right] }.iter().any(is_floor);
    let top = grid.rows().position(has_floor).ok_or_else(|| no_maze(grid))?;
    let is_bottom = |row| has_floor(row) || underscores && last_upright(row).is_some();
    let bottom = grid
        .rows()
        .rposition(is_bottom)
        .filter(|&bottom| bottom > top)
        .ok_or_else(|| no_maze(grid))?;
    erase_stubs(grid, [top, bottom], [left, right]);

    let (mut row_votes, mut col_votes) = (Vec::new(), vec![0u8; right - left + 1]);
    for (index, row) in grid.rows().enumerate() {
        row_votes.extend((top..=bottom).contains(&index).then(|| u8::from(has_floor(row))));
        // A line that ends in the wrong place may have lost spaces, so it has no vote.
        if last_upright(row) == Some(right) {
            for (votes, &symbol) in col_votes.iter_mut().zip(&row[left..]) {
                *votes = votes.saturating_add(is_in_post_column(symbol).into());
            }
        }
        draft.spend(row.len()).await?;
    }
    let is_judge_top =
        underscores && grid.row(top).windows(5).any(|part| part == b" _ _ " || part == b"_ _ _");
    let is_dense = boxed
        && col_votes.windows(2).filter(|pair| pair[0] > 0 && pair[1] > 0).count() * 2
            > right - left;
    let widths = match (is_judge_top, is_dense) {
        (true, _) => vec![2],
        (_, true) => vec![1],
        _ => pitches(&col_votes, 2, MAX_PITCH_ACROSS),
    };
    let lowest =
        if underscores || boxed && could_be_compact(&row_votes, widths[0]) { 1 } else { 2 };
    let heights = pitches(&row_votes, lowest, MAX_PITCH_DOWN);

    let style = if underscores { Style::Underscores } else { Style::Lines };
    let mut candidates = Vec::new();
    for &width in &widths {
        for &height in if underscores && width == 2 { &[1][..] } else { &heights } {
            let across = widen(axis(left, right, width), grid.row(bottom));
            candidates.push(Lattice { style, down: axis(top, bottom, height), across });
        }
    }
    Ok(candidates)
}

/// Makes a plain mark of any stroke that crosses the outline and joins nothing. It points out an
/// entrance, in the middle of a cell, and its vote would cut every cell in two.
fn erase_stubs(grid: &mut Grid, [top, bottom]: [usize; 2], [left, right]: [usize; 2]) {
    let mut erase =
        |[row, col]: [usize; 2], [inner_row, inner_col]: [usize; 2], inward: u8, outward: u8| {
            let (symbol, inner) = (grid.at(row, col), grid.at(inner_row, inner_col));
            let is_joined = arms(symbol) & inward != 0 && arms(inner) & outward != 0;
            if is_box(symbol) && arms(symbol) & !(inward | outward) == 0 && !is_joined {
                grid.symbols[row * grid.size.cols + col] = OTHER;
            }
        };
    for col in left + 1..right {
        erase([top, col], [top + 1, col], DOWN, UP);
        erase([bottom, col], [bottom - 1, col], UP, DOWN);
    }
    for row in (top + 1..bottom).filter(|_| left < right) {
        erase([row, left], [row, left + 1], RIGHT, LEFT);
        erase([row, right], [row, right - 1], LEFT, RIGHT);
    }
}

/// Whether a box drawing may have one line to a row. Any drawing would read so, even one of
/// taller cells that has lost a line; but that has many lines with no floor, spread evenly.
fn could_be_compact(row_votes: &[u8], pitch_across: usize) -> bool {
    let turns = row_votes.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let bare = row_votes.iter().filter(|&&votes| votes == 0).count();
    let alternates = row_votes.len() > 6 && turns * 3 > row_votes.len() * 2;
    !alternates && (pitch_across < 3 || bare * 3 < row_votes.len())
}

/// The pitches that pass through every vote, widest first; or else the one that misses fewest.
fn pitches(votes: &[u8], lowest: usize, highest: usize) -> Vec<usize> {
    let total = |step| votes.iter().step_by(step).map(|&votes| usize::from(votes)).sum::<usize>();
    let all = total(1);
    let misses = |pitch| all - total(pitch) + usize::from(!(votes.len() - 1).is_multiple_of(pitch));
    let mut exact: Vec<usize> =
        (lowest..=highest).rev().filter(|&pitch| misses(pitch) == 0).collect();
    if votes.iter().filter(|&&votes| votes > 0).count() >= CONVINCING + 2 {
        exact.truncate(1);
    }
    if exact.is_empty() {
        exact.extend((lowest..=highest).rev().min_by_key(|&pitch| misses(pitch)));
    }
    exact
}

/// Takes in the cells beside an entrance, which only the `bottom` line shows.
fn widen(mut across: Axis, bottom: &[u8]) -> Axis {
    let is_floor = |col: usize| bottom.get(col).is_some_and(|&symbol| arms(symbol) == ACROSS);
    while across.start >= across.pitch && across.pitch > 1 && is_floor(across.start - 1) {
        across.start -= across.pitch;
        across.cells += 1;
    }
    while across.pitch > 1 && is_floor(across.end() + 1) {
        across.cells += 1;
    }
    across
}

/// The value that most of `values` have, if there is one (the Boyer-Moore vote).
fn majority(values: &mut dyn Iterator<Item = usize>) -> Option<usize> {
    let (mut leader, mut lead) = (None, 0);
    for value in values {
        leader = if lead == 0 { Some(value) } else { leader };
        lead += if leader == Some(value) { 1 } else { -1 };
    }
    leader
}
