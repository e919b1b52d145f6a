//! Reads a drawing under a size line, which is mostly the judge's own.

use super::fit;
use super::ink::mark;
use super::lattice::{Axis, Lattice, Maze, Style};
use crate::maze::Board;
use crate::maze::cell::{WALL_ABOVE, WALL_BELOW, WALL_LEFT, WALL_RIGHT};
use crate::text::slices::{
    after, filled_lines, has, is_blank, is_made_of, number, take_line, words,
};
use crate::text::symbol::MISSING;
use crate::text::{self, Block, Claim, Draft, Fault, Grid, Outcome, SizeLine, drawn_width};
use crate::{Size, message};

/// The judge format with nothing to clean up. The row loop vectorises.
pub(crate) async fn read_clean(mut rest: &[u8], draft: &mut Draft<'_>) -> Outcome<Vec<Board>> {
    let size = text::judge_size(&mut rest)
        .filter(|size| size.area() <= rest.len() / 2)
        .ok_or(Fault::FOREIGN)?;
    draft.check_size(size, rest)?;
    let top = take_line(&mut rest).and_then(|top| top.split_at_checked(2 * size.cols));
    let (top, _) =
        top.filter(|&(_, end)| matches!(end, [] | b" " | b"\r" | b" \r")).ok_or(Fault::FOREIGN)?;
    let mut cells = vec![0; size.area()];
    for row in cells.chunks_exact_mut(size.cols) {
        match text::judge_line(&mut rest, 2 * size.cols + 1) {
            Some([left @ (b'|' | b' '), pairs @ ..]) if read_row(pairs, row) => {
                row[0] |= WALL_LEFT * u8::from(*left == b'|')
            }
            _ => return Err(Fault::FOREIGN),
        }
        draft.spend(size.cols / 8).await?;
    }
    for (cell, pair) in cells.iter_mut().zip(top.chunks_exact(2)) {
        match pair {
            b" _" => *cell |= WALL_ABOVE,
            b"  " => {}
            _ => return Err(Fault::FOREIGN),
        }
    }
    draft.gathered.is_judge_input = true;
    if is_blank(rest) { Ok(vec![Board::of_cells(size, cells)]) } else { Err(Fault::FOREIGN) }
}

/// Fills `row` from a floor and a right wall for each cell, and says whether all were valid.
fn read_row(pairs: &[u8], row: &mut [u8]) -> bool {
    let mut valid = true;
    for (cell, &pair) in row.iter_mut().zip(pairs.as_chunks().0) {
        // Loading both bytes as one number lets the compiler part them with vector shifts.
        let pair = u16::from_le_bytes(pair);
        let (floor, side) = (pair as u8, (pair >> 8) as u8);
        let (below, right) = (floor == b'_', side == b'|');
        valid &= (below | (floor == b' ')) & (right | (side == b' ') | (side == b'_'));
        *cell = (WALL_BELOW * u8::from(below)) | (WALL_RIGHT * u8::from(right));
    }
    valid
}

/// The judge format on one line, with a space for each line break. No spaces may have collapsed.
pub(super) async fn read_run_together(whole: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    let line = filled_lines(whole.text).next().unwrap_or_default().trim_ascii();
    let mut heading = words(line, b"");
    let [Some(rows), Some(cols)] = [heading.next(), heading.next()] else {
        return Err(Fault::FOREIGN);
    };
    let drawing = after(line, cols);
    let size = number(rows).zip(number(cols)).map(|(rows, cols)| Size::new(rows, cols));
    let is_all = filled_lines(whole.text).nth(1).is_none()
        && has(drawing, b"|")
        && is_made_of(drawing, b" _|");
    let size = size.filter(|_| is_all).ok_or(Fault::FOREIGN)?;
    draft.reserve(size, line)?;
    let refusal = || {
        Fault::at(drawing.trim_ascii_start(), message!("maze-text-one-line"))
            .claiming(Claim::Unmistakable)
    };
    let width = 2 * size.cols + 2;
    let (top, rows) =
        drawing.split_at(drawing.len().checked_sub(size.rows * width).ok_or_else(refusal)?);
    let mut text = format!("{} {}\n ", size.rows, size.cols).into_bytes();
    text.extend(top.trim_ascii());
    rows.chunks(width).for_each(|row| text.extend([&b"\n"[..], &row[1..]].concat()));
    let are_parted = rows.chunks(width).all(|row| row[0] == b' ');
    let boards = read_clean(&text, draft).await.ok().filter(|_| are_parted).ok_or_else(refusal)?;
    boards.into_iter().for_each(|board| draft.push(size, board.cells));
    draft.gathered.unmistakable = true;
    Ok(())
}

pub(super) async fn read(
    grid: &mut Grid<'_>,
    underscores: bool,
    size_line: SizeLine<'_>,
    draft: &mut Draft<'_>,
) -> Outcome<Maze> {
    let (size, mut first_fault) = (size_line.size, None);
    if underscores && grid.size.rows == size.rows + 1 {
        for lattice in lattices(grid, size_line) {
            match lattice.read(grid, draft).await {
                Ok(maze) => return Ok(maze),
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
    }
    let wrong_size = |found| size_line.wrong_size(found, size_line.line.trim_ascii());
    let fault = match fit::read(grid, underscores, draft).await {
        Ok(maze) if maze.size == size => return Ok(maze),
        Ok(maze) if maze.size.rows != size.rows => return Err(wrong_size(maze.size)),
        outcome => outcome.map_or_else(|fault| fault, |maze| wrong_size(maze.size)),
    };
    Err(underscores.then(|| wrong_shape(grid, size)).flatten().or(first_fault).unwrap_or(fault))
}

/// The lattices that the size line allows: in line with it, or else with the left wall.
fn lattices(grid: &Grid, size_line: SizeLine) -> Vec<Lattice> {
    let Size { rows, cols } = size_line.size;
    let lattice = |start, pitch| Lattice {
        style: Style::Underscores,
        down: Axis { start: 0, pitch: 1, cells: rows },
        across: Axis { start, pitch, cells: cols },
    };
    // A maze with marks is written with room for them, however few walls show that.
    let start = size_line.indent();
    let has_room = grid.size.cols == start + 3 * cols + 1 && grid.counts.sum(&|s| mark(s) != 0) > 0;
    let mut lattices = vec![lattice(start, 2), lattice(grid.indent(1).unwrap_or(0), 2)];
    if has_room {
        lattices.insert(0, lattice(start, 3));
    }
    lattices
}

/// The fault of a judge's drawing with the wrong number of rows, or a row of the wrong width.
fn wrong_shape(grid: &Grid, Size { rows, cols }: Size) -> Option<Fault> {
    if grid.size.rows != rows + 1 {
        let message =
            message!("maze-text-wrong-line-count", lines = grid.size.rows, rows, needed = rows + 1);
        return Some(grid.fault(rows + 1, 0, message));
    }
    let (left, needed) = (grid.indent(1).unwrap_or(0), 2 * cols + 1);
    let is_short = |row| grid.at(row, left + needed - 1) == MISSING;
    let row =
        (1..=rows).find(|&row| is_short(row) || drawn_width(grid.row(row)) > left + needed)?;
    let width = drawn_width(grid.row(row)).saturating_sub(left);
    let message = message!("maze-text-wrong-width", width, cols, needed, short = is_short(row));
    Some(grid.fault(row, left + width.min(needed), message))
}
