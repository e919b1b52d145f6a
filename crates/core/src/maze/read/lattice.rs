//! Reads the walls of a drawing, given where its posts are.
//!
//! A wall is ink all the way between two posts. Ink anywhere else means that the lattice is wrong
//! or the drawing damaged, and is refused; so a lattice that reads is one that fits.

use super::ink::{ACROSS, UPRIGHT, arms, is_in_post_column, is_junction, mark};
use crate::Square;
use crate::maze::Board;
use crate::maze::cell::{WALL_ABOVE, WALL_BELOW, WALL_LEFT, WALL_RIGHT};
use crate::maze::totals::Totals;
use crate::text::symbol::{DOWN, LEFT, MISSING, RIGHT, UP, is_letter, is_space};
use crate::text::{Draft, Fault, Grid, Outcome};
use crate::{Size, message};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// A floor is an underscore on the cell's own last line.
    Underscores,
    /// Floors have lines of their own, or are the arms of box-drawing characters.
    Lines,
    /// The same with every post drawn, which leaves no doubt about the lattice.
    Posts,
}

/// Where the posts are along one side of a drawing.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Axis {
    pub start: usize,
    pub pitch: usize,
    pub cells: usize,
}

impl Axis {
    pub fn post(self, index: usize) -> usize {
        self.start + index * self.pitch
    }

    pub fn end(self) -> usize {
        self.post(self.cells)
    }

    /// How far `at` is past a post, unless it is outside the drawing.
    fn phase(self, at: usize) -> Option<usize> {
        (self.start..=self.end()).contains(&at).then(|| (at - self.start) % self.pitch)
    }

    /// The cell nearest to `at`.
    fn cell(self, at: usize) -> usize {
        (at.saturating_sub(self.start + 1) / self.pitch).min(self.cells - 1)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Lattice {
    pub style: Style,
    pub down: Axis,
    pub across: Axis,
}

/// The maze in a drawing, and what had to be made good to read it.
pub(super) struct Maze {
    pub size: Size,
    pub cells: Vec<u8>,
    pub has_short_rows: bool,
    pub has_strays: bool,
    /// The inner ways that were read as open, but where a mark could hide a wall or be one.
    pub hidden: Vec<Hidden>,
}

/// A wall that a character other than ink may stand for.
#[derive(Clone, Copy)]
pub(super) struct Hidden {
    pub cell: usize,
    /// `WALL_RIGHT` or `WALL_BELOW`.
    pub wall: u8,
    /// Where the character is in the drawing.
    pub place: Square,
}

pub(super) async fn totals(size: Size, cells: Vec<u8>, draft: &Draft<'_>) -> Outcome<Totals> {
    Ok(Totals::of(&Board::of_cells(size, cells), 0, draft.task.budget).await?)
}

impl Lattice {
    pub fn size(self) -> Size {
        Size::new(self.down.cells, self.across.cells)
    }

    pub async fn read(self, grid: &mut Grid<'_>, draft: &Draft<'_>) -> Outcome<Maze> {
        let size = self.size();
        draft.check_size(size, grid.place(self.down.start, self.across.start))?;
        self.align_top_line(grid);
        let mut maze = self.read_marks(grid, draft).await?;
        maze.has_short_rows = self.has_short_rows(grid)?;
        for (row, cells) in maze.cells.chunks_mut(size.cols).enumerate() {
            cells[0] |= WALL_LEFT * u8::from(self.upright_wall(grid, row, 0)?);
            for (col, cell) in cells.iter_mut().enumerate() {
                *cell |= WALL_RIGHT * u8::from(self.upright_wall(grid, row, col + 1)?);
                *cell |= WALL_BELOW * u8::from(self.floor(grid, row + 1, col)?);
                *cell |= WALL_ABOVE * u8::from(row == 0 && self.floor(grid, 0, col)?);
            }
            draft.spend(size.cols * 4).await?;
        }
        maze.hidden.retain(|hidden| maze.cells[hidden.cell] & hidden.wall == 0);
        Ok(maze)
    }

    /// Gives a top line of underscores back its first space, which copying tends to lose.
    fn align_top_line(self, grid: &mut Grid) {
        let Self { style, down, across } = self;
        let covered = |shift: usize| {
            let is_ink = |col: usize| grid.at(down.start, col - shift) == b'_';
            (0..across.cells)
                .filter(|&cell| (across.post(cell) + 1..across.post(cell + 1)).all(is_ink))
                .count()
        };
        if style == Style::Underscores
            && grid.at(down.start, across.start) == b'_'
            && covered(1) > covered(0)
        {
            grid.shift_right(down.start, 1);
        }
    }

    /// Checks that all ink lies on the lattice, and reads whatever else is drawn.
    async fn read_marks(self, grid: &Grid<'_>, draft: &Draft<'_>) -> Outcome<Maze> {
        let Self { style, down, across } = self;
        let (underscores, mut cells) = (style == Style::Underscores, vec![0; self.size().area()]);
        let (mut strays, mut labels, mut hidden) = (0, Vec::new(), Vec::new());
        // What stands in a way between two cells, and whether each cell has something drawn in it.
        let (mut in_ways, mut is_visited) = (Vec::new(), vec![false; cells.len()]);
        let outside = |row, col| {
            Fault::quoting(grid.place(row, col), |found| message!("maze-text-outside", found))
        };
        for (row, symbols) in grid.rows().enumerate() {
            let (row_phase, mut label) = (down.phase(row), None);
            for (col, &symbol) in
                symbols.iter().enumerate().filter(|&(_, &symbol)| !is_space(symbol))
            {
                let (cell, place) =
                    (down.cell(row) * across.cells + across.cell(col), Square::new(row, col));
                let is_inner_row = down.start < row && row < down.end();
                let is_inner_col = across.start < col && col < across.end();
                let phases = row_phase.zip(across.phase(col));
                let is_mark = arms(symbol) == 0 && !(underscores && b".,'".contains(&symbol));
                match phases {
                    Some((phase, 0))
                        if is_mark
                            && is_inner_col
                            && (phase > 0 || underscores && row > down.start) =>
                    {
                        in_ways.push(Hidden { cell, wall: WALL_RIGHT, place });
                    }
                    Some((0, 1..)) if is_mark && is_inner_row && !underscores => {
                        in_ways.push(Hidden { cell, wall: WALL_BELOW, place });
                    }
                    _ => {}
                }
                match phases {
                    None if row_phase.is_none() && arms(symbol) != 0 => {
                        return Err(grid.fault(row, col, message!("maze-text-no-top-or-bottom")));
                    }
                    None if is_in_post_column(symbol) || symbol == b'_' => {
                        return Err(outside(row, col));
                    }
                    // Lines are often numbered.
                    None => {
                        label = label
                            .or(row_phase.filter(|_| !symbol.is_ascii_digit()).map(|_| (row, col)))
                    }
                    Some((0, 0)) if underscores && symbol == b'|' && row == down.start => {
                        return Err(grid.fault(row, col, message!("maze-text-no-top-or-bottom")));
                    }
                    Some((0, 0)) if mark(symbol) == 0 => continue,
                    Some((0, _)) if arms(symbol) == ACROSS => continue,
                    Some((_, 0)) if arms(symbol) == UPRIGHT => continue,
                    Some(phases) if arms(symbol) != 0 => {
                        if !self.is_route_line(grid, row, symbol, phases) {
                            return Err(grid.fault(
                                row,
                                col,
                                message!("maze-text-wall-out-of-line"),
                            ));
                        }
                    }
                    Some((phase, _)) => {
                        let on_inner_floor = phase == 0 && is_inner_row;
                        if underscores && on_inner_floor && self.hides_floor(grid, row, col) {
                            hidden.push(Hidden { cell, wall: WALL_BELOW, place });
                        }
                    }
                }
                let is_in_word = is_letter(grid.at(row, col.wrapping_sub(1)))
                    || is_letter(grid.at(row, col + 1));
                cells[cell] |= if phases.is_none() && is_in_word { 0 } else { mark(symbol) };
                is_visited[cell] |=
                    phases.is_some_and(|(row, col)| col > 0 && (row > 0 || underscores));
                strays += usize::from(mark(symbol) == 0);
            }
            // With no wall in it, a line of text would pass for one more row.
            let is_text = |symbol: &&u8| symbol.is_ascii_alphanumeric() && mark(**symbol) == 0;
            if underscores
                && row_phase.is_some()
                && !symbols.contains(&b'|')
                && symbols.iter().filter(is_text).nth(3).is_some()
                && row > down.start
            {
                return Err(grid.fault(row, 0, message!("maze-text-line-of-text")));
            }
            labels.extend(label);
            draft.spend(symbols.len() * 2).await?;
        }
        // An arrow at an entrance is harmless; something beside every line is not.
        if labels.len() * 2 > down.end() - down.start + 1 {
            return Err(outside(labels[0].0, labels[0].1));
        }
        if strays > cells.len() * (down.pitch + across.pitch) + 16 {
            return Err(grid.fault(down.start, across.start, message!("maze-text-full-frame")));
        }
        // A route leads from something on one side of a way to something on the other.
        let is_crossed = |way: &Hidden| {
            is_visited[way.cell]
                && is_visited[way.cell + if way.wall == WALL_RIGHT { 1 } else { across.cells }]
        };
        hidden.extend(in_ways.into_iter().filter(|way| !is_crossed(way)));
        Ok(Maze { size: self.size(), cells, has_short_rows: false, has_strays: strays > 0, hidden })
    }

    /// Whether ink that is off the lattice runs through the middle of the cells.
    fn is_route_line(self, grid: &Grid, row: usize, symbol: u8, phases: (usize, usize)) -> bool {
        let (row_phase, col_phase) = phases;
        let Self { style, down, across } = self;
        let in_middle_column =
            col_phase * 2 == across.pitch && grid.at(row, across.end()) != MISSING;
        let follows_middle =
            if arms(symbol) == ACROSS { row_phase * 2 == down.pitch } else { in_middle_column };
        style == Style::Posts && across.pitch >= 4 && across.cells >= 3 && follows_middle
    }

    fn hides_floor(self, grid: &Grid, row: usize, col: usize) -> bool {
        let left = self.across.post(self.across.cell(col));
        (1..self.across.pitch)
            .map(|step| grid.at(row, left + step))
            .all(|symbol| !is_space(symbol) && symbol != b'_')
    }

    /// Under a size line, rows must not be short.
    fn has_short_rows(self, grid: &Grid) -> Outcome<bool> {
        let Self { style, down, across } = self;
        if down.end() >= grid.size.rows {
            return Err(grid.fault(grid.size.rows - 1, 0, message!("maze-text-no-top-or-bottom")));
        }
        // A line of floors may stop short of its last post.
        let needed = |row| {
            across.end() - usize::from(style != Style::Underscores && down.phase(row) == Some(0))
        };
        let first_row = down.start + usize::from(style == Style::Underscores);
        let mut short =
            (first_row..=down.end()).filter(|&row| grid.at(row, needed(row)) == MISSING);
        let Some(row) = short.next() else { return Ok(false) };
        let count = 1 + short.count();
        // Few rows end in an exit, but collapsed spaces shorten most.
        let is_cut_off =
            grid.at(down.end(), across.end().saturating_sub(across.pitch + 1)) == MISSING;
        if grid.block.size_line.is_some()
            || is_cut_off
            || style != Style::Posts && count > 2 && count * 3 > down.end() - down.start
        {
            return Err(grid.fault(row, across.end(), message!("maze-text-short-row")));
        }
        Ok(true)
    }

    /// Whether there is a wall in cell row `row`, along post column `post`.
    fn upright_wall(self, grid: &Grid, row: usize, post: usize) -> Outcome<bool> {
        let (top, col) = (self.down.post(row), self.across.post(post));
        let broken = || grid.fault(top + 1, col, message!("maze-text-broken-wall"));
        let length = self.down.pitch - usize::from(self.style != Style::Underscores);
        if length == 0 {
            let is_outer = post == 0 || post == self.across.cells;
            return joined(grid.at(top, col), DOWN, grid.at(top + 1, col), UP, is_outer)
                .ok_or_else(broken);
        }
        self.is_wall(length, UPRIGHT, &|step| grid.at(top + 1 + step, col)).ok_or_else(broken)
    }

    /// Whether there is a wall along post row `post`, in cell column `col`.
    fn floor(self, grid: &Grid, post: usize, col: usize) -> Outcome<bool> {
        let (row, left) = (self.down.post(post), self.across.post(col));
        let broken = || grid.fault(row, left + 1, message!("maze-text-broken-wall"));
        let (length, is_outer) = (self.across.pitch - 1, post == 0 || post == self.down.cells);
        if length == 0 {
            return joined(grid.at(row, left), RIGHT, grid.at(row, left + 1), LEFT, is_outer)
                .ok_or_else(broken);
        }
        let symbol = |step| grid.at(row, left + 1 + step);
        if self.style == Style::Underscores
            && post == self.down.cells
            && (0..length).all(|step| !is_space(symbol(step)))
        {
            // A mark in the bottom row covers the outer wall.
            return Ok(true);
        }
        // An entrance in the outer wall need not be a whole cell wide.
        self.is_wall(length, ACROSS, &symbol)
            .or((is_outer && self.style == Style::Posts).then_some(false))
            .ok_or_else(broken)
    }

    /// Whether the `length` symbols between two posts are a wall, unless they are only part of one.
    fn is_wall(self, length: usize, direction: u8, symbol: &dyn Fn(usize) -> u8) -> Option<bool> {
        let is_ink = |step| arms(symbol(step)) == direction;
        if !(0..length).any(is_ink) {
            return Some(false);
        }
        // `+- -+` is a door and `+ - +` a wall.
        if self.style == Style::Posts
            && (0..length).all(|step| is_ink(step) == is_ink(length - 1 - step))
        {
            return Some(is_ink(length / 2));
        }
        (0..length).all(|step| !is_space(symbol(step))).then_some(true)
    }
}

/// Whether two box-drawing characters that touch are joined, unless a junction points at nothing.
fn joined(one: u8, towards: u8, other: u8, back: u8, is_outer: bool) -> Option<bool> {
    match (arms(one) & towards != 0, arms(other) & back != 0) {
        (true, false) if is_junction(one) && !is_outer => None,
        (false, true) if is_junction(other) && !is_outer => None,
        (reaches, reaches_back) => Some(reaches && reaches_back),
    }
}
