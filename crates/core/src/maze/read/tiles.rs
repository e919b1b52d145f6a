//! Reads a maze of solid and open tiles.

use super::{
    COLLAPSED_SPACES, NARROW_CELLS, PADDED_ROWS, STRAY_MARKS, SWAPPED_WALLS, USUAL_WALLS,
    WIDE_CELLS, mark,
};
use crate::maze::cell::{GOAL, SOLID, START, TILE};
use crate::text::symbol::{
    self, BLOCK, Counts, MISSING, PALE, PART_BLOCK, is_empty_square, is_space,
};
use crate::text::{Block, Draft, Fault, Grid, Outcome};

const NOT_A_TILE: &str =
    "is not a wall or a floor. Draw walls with _ and |, with + - and |, or with #.";

pub(super) fn read(block: Block, draft: &mut Draft) -> Outcome {
    let mut grid = Grid::squares(block, draft)?;
    // `[]` is a wall two characters wide.
    grid.translate(&|symbol| if symbol == b']' { b'[' } else { symbol });
    if grid.is_picture() && grid.size.rows > 2 && block.size_line.is_none() {
        grid.restore_first_indent();
        grid.drop_left_margin();
    }
    let wall = wall_symbol(&grid)?;
    let complaint = "fills only part of a tile. Use whole blocks or #.";
    grid.check_symbols(&|symbol| symbol != PART_BLOCK, complaint)?;
    merge_wide_tiles(&mut grid, wall, block, draft);

    let counts = grid.counts();
    let walled_in = is_walled_in(&grid, Some(wall));
    let is_matrix = wall == b'1' && (counts.has(b"0") || !walled_in);
    grid.check_shape(!is_matrix, draft)?;
    grid.check_symbols(&|symbol| !is_matrix || !is_space(symbol), "is not a tile of a matrix.")?;
    note_short_rows(&grid, counts.has(b" "), draft)?;

    let legend = Legend::new(&counts, wall);
    let strays = counts.sum(&|symbol| legend.is_stray(symbol));
    // With no wall round it, a text with this much else in it is no maze.
    if !walled_in && strays * 3 > grid.size.area() {
        grid.check_symbols(&|symbol| !legend.is_stray(symbol), NOT_A_TILE)?;
    }
    // Where the route is longer than the rest of the floor, it is the commoner of the two.
    let has_strays = strays > 0 || counts.has(b" ") && legend.floor != Some(b' ');
    if has_strays {
        draft.note(STRAY_MARKS);
    }
    let has_marks =
        counts.has(b"#") && !has_strays && counts.sum(&|symbol| legend.mark(symbol) != 0) > 0;
    let is_ragged_region = counts.has(&[MISSING]) && !counts.has(b" ");
    draft.unmistakable |= (has_marks || walled_in && !is_matrix) && !is_ragged_region;
    draft.doubtful |= has_strays;

    let swapped = draft.choose(false, SWAPPED_WALLS, USUAL_WALLS);
    if swapped || wall != b'#' && wall != BLOCK {
        let meaning = if swapped { "floor" } else { "a wall" };
        draft.note(&format!("{} was read as {meaning}.", symbol::shown(wall)));
    }
    grid.translate(&|symbol| TILE | legend.tile(symbol, swapped));
    if has_open_patch(&grid.symbols, grid.size.cols) {
        draft.note(crate::maze::solve::WIDE_CORRIDORS);
    }
    draft.push(grid.size, grid.symbols);
    Ok(())
}

/// What the symbols of one maze stand for.
struct Legend {
    wall: u8,
    floor: Option<u8>,
    runs_from_a_to_b: bool,
}

impl Legend {
    fn new(counts: &Counts, wall: u8) -> Self {
        // Many an E is not an exit but an empty tile.
        let is_mark = |symbol| mark(symbol) != 0 && (symbol != b'E' || counts.of(b"E") <= 2);
        let floor =
            counts.commonest(&|symbol| ![wall, MISSING].contains(&symbol) && !is_mark(symbol));
        Self { wall, floor, runs_from_a_to_b: counts.of(b"A") == 1 && counts.of(b"B") == 1 }
    }

    fn is_wall_or_floor(&self, symbol: u8) -> bool {
        symbol == self.wall || Some(symbol) == self.floor || is_space(symbol)
    }

    fn mark(&self, symbol: u8) -> u8 {
        match symbol {
            _ if self.is_wall_or_floor(symbol) => 0,
            b'A' if self.runs_from_a_to_b => START,
            b'B' if self.runs_from_a_to_b => GOAL,
            _ => mark(symbol),
        }
    }

    fn is_stray(&self, symbol: u8) -> bool {
        !self.is_wall_or_floor(symbol) && self.mark(symbol) == 0
    }

    fn tile(&self, symbol: u8, swapped: bool) -> u8 {
        let is_solid = self.is_wall_or_floor(symbol) && (symbol == self.wall) != swapped;
        if is_solid { SOLID } else { self.mark(symbol) }
    }
}

/// Whether `wall` makes up most of the border of a grid that is large enough for a maze.
pub(crate) fn is_walled_in(grid: &Grid, wall: Option<u8>) -> bool {
    let (border, length) = border(grid);
    grid.size.rows.min(grid.size.cols) >= 5 && border.of(wall.as_slice()) * 4 >= length * 3
}

/// The symbols on the border, and its length.
fn border(grid: &Grid) -> (Counts, usize) {
    let mut counts = Counts::new(grid.rows().next().unwrap_or_default());
    counts.add(grid.rows().next_back().unwrap_or_default());
    for row in grid.rows() {
        counts.add(&[row[0], row[row.len() - 1]]);
    }
    (counts, 2 * (grid.size.rows + grid.size.cols))
}

/// The symbol that runs round the border, or else the usual one.
fn wall_symbol(grid: &Grid) -> Outcome<u8> {
    let (counts, (border, length)) = (grid.counts(), border(grid));
    let is_open = |symbol| is_space(symbol) || is_empty_square(symbol) || mark(symbol) != 0;
    let usual = [b'#', BLOCK, b'1', b'X', b'x'].into_iter().find(|&symbol| counts.has(&[symbol]));
    let could_be_wall = |symbol| !is_open(symbol) && (symbol != PALE || usual.is_none());
    let frame = border.commonest(&could_be_wall).filter(|&symbol| {
        let encloses = border.of(&[symbol]) * 2 > length && grid.size.rows.min(grid.size.cols) > 2;
        encloses && (counts.has(b" .") || usual.is_none_or(|usual| usual == symbol))
    });
    // O is the floor in a maze of X, but a ball where there are few.
    let (noughts, crosses) = (counts.of(b"O"), counts.of(b"X"));
    let has_few_noughts =
        noughts + crosses == grid.size.area() && (1..=crosses / 4).contains(&noughts);
    let is_fling = has_few_noughts || counts.has(b"Bb") && usual.is_none();
    let wall = frame.or(usual).filter(|_| !is_fling);
    if wall.is_none() {
        grid.check_symbols(&|symbol| is_open(symbol) && !b"seFg".contains(&symbol), NOT_A_TILE)?;
    }
    Ok(wall.unwrap_or(b'#'))
}

/// Makes one tile of every two or three characters, if walls only ever come in such runs.
fn merge_wide_tiles(grid: &mut Grid, wall: u8, block: Block, draft: &mut Draft) {
    let is_whole = |tile: &[u8], width| {
        tile.iter().all(|&symbol| symbol != wall)
            || tile.len() == width && tile.iter().all(|&symbol| symbol == wall)
    };
    let repeats =
        |&width: &usize| grid.rows().all(|row| row.chunks(width).all(|tile| is_whole(tile, width)));
    let spaced = grid.is_spaced();
    let Some(width) = (if spaced { Some(2) } else { [3, 2].into_iter().find(repeats) }) else {
        return;
    };
    let counts = grid.counts();
    let merge = match block.size_line {
        Some(line) => {
            line.size.cols != grid.size.cols && line.size.cols == grid.size.cols.div_ceil(width)
        }
        None if [0, grid.size.area()].contains(&counts.of(&[wall]))
            || grid.size.cols < 3 * width - 1 =>
        {
            false
        }
        // Dots and digits are drawn one to a tile far more often than not.
        None => draft.choose(
            wall != b'1' && (counts.has(b" ") || wall != b'#' && !counts.has(b".")),
            WIDE_CELLS,
            NARROW_CELLS,
        ),
    };
    if merge {
        grid.narrow(width);
        draft.note(&format!("Every {width} characters of a row were read as one tile."));
    }
}

fn note_short_rows(grid: &Grid, spaces_are_floor: bool, draft: &mut Draft) -> Outcome {
    let is_short = |row: &[u8]| row.last() == Some(&MISSING);
    let Some(row) = grid.rows().position(is_short) else { return Ok(()) };
    // Few rows end in an exit, but collapsed spaces shorten most.
    let count = grid.rows().filter(|row| is_short(row)).count();
    if count > 2 && count * 3 > grid.size.rows {
        let advice =
            if spaces_are_floor { COLLAPSED_SPACES } else { "All rows should be as long." };
        let message = format!("this row is shorter than the longest. {advice}");
        return Err(Fault::at(grid.place(row, grid.size.cols), &message));
    }
    draft.note(PADDED_ROWS);
    Ok(())
}

fn has_open_patch(cells: &[u8], cols: usize) -> bool {
    cells.chunks(cols).zip(cells.chunks(cols).skip(1)).any(|(upper, lower)| {
        (1..cols)
            .any(|col| (upper[col - 1] | upper[col] | lower[col - 1] | lower[col]) & SOLID == 0)
    })
}
