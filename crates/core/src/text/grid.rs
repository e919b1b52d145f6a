//! The text of one board as a rectangle of symbols, which can point back into the text.

use super::layout::{Layout, has_empty_symbol};
use super::pieces::{after, is_blank, lines, span};
use super::symbol::{Counts, MISSING, is_space};
use super::{Block, Draft, Fault, Outcome, SizeLine};
use crate::Size;
use crate::sentence::counted;

/// Short lines may be filled out to this many symbols more than a few times the text's length.
const FREE_PADDING: usize = 2048 * 2048;

pub(crate) struct Grid<'a> {
    pub size: Size,
    /// In reading order. Short rows end in `MISSING`.
    pub symbols: Vec<u8>,
    block: Block<'a>,
    layout: Layout,
    /// Column `col` was column `left + col * step` of the text.
    left: usize,
    step: usize,
}

impl<'a> Grid<'a> {
    /// Every character of `block` where it stands, indentation and all.
    pub fn picture(block: Block<'a>, draft: &mut Draft) -> Outcome<Self> {
        Self::new(block, if block.is_list { Layout::List } else { Layout::Picture }, draft)
    }

    /// The squares of `block`, without margins and without what parts them.
    pub fn squares(mut block: Block<'a>, draft: &mut Draft) -> Outcome<Self> {
        let spaces_are_squares = !has_empty_symbol(block.text);
        if let Some(SizeLine { size, .. }) =
            block.size_line.filter(|_| spaces_are_squares && !block.is_list)
        {
            block = block.with_blank_rows(size.rows, size.cols - 1);
        }
        let layout = if block.is_list { Layout::List } else { Layout::of(block.text) };
        let mut grid = Self::new(block, layout, draft)?;
        let mut left = grid.indent(0).unwrap_or(grid.size.cols);
        let mut right = grid.rows().map(drawn_width).max().unwrap_or(0);
        match block.size_line {
            _ if !spaces_are_squares => {}
            Some(line) if right < left + line.size.cols => {
                left = left.min(if layout == Layout::Picture { line.indent() } else { 0 });
                right = right.max(left + line.size.cols).min(grid.size.cols);
            }
            None if layout != Layout::Picture => (left, right) = (0, grid.size.cols),
            _ => {}
        }
        grid.keep_columns(left.min(right), right, 1);
        if !spaces_are_squares && grid.is_spaced() {
            grid.narrow(2);
        }
        Ok(grid)
    }

    fn new(block: Block<'a>, layout: Layout, draft: &mut Draft) -> Outcome<Self> {
        let mut size = Size::new(0, 0);
        layout.scan(block.text, block.skips_blank_lines, &mut |row, col, _, _| {
            size = Size::new(row + 1, size.cols.max(col));
        })?;
        if size.area() > 4 * block.text.len() + FREE_PADDING || !draft.reserve_symbols(size.area())
        {
            let message = "this is too large for a board once its short lines are filled out.";
            return Err(Fault::at(block.text, message));
        }
        let mut symbols = vec![MISSING; size.area()];
        layout.scan(block.text, block.skips_blank_lines, &mut |row, col, symbol, _| {
            if symbol != MISSING {
                symbols[row * size.cols + col] = symbol;
            }
        })?;
        Ok(Self { size, symbols, block, layout, left: 0, step: 1 })
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, u8> {
        self.symbols.chunks(self.size.cols.max(1))
    }

    pub fn row(&self, row: usize) -> &[u8] {
        &self.symbols[row * self.size.cols..][..self.size.cols]
    }

    /// The symbol at a place, which may be past the edge.
    pub fn at(&self, row: usize, col: usize) -> u8 {
        let inside = row < self.size.rows && col < self.size.cols;
        if inside { self.symbols[row * self.size.cols + col] } else { MISSING }
    }

    /// Replaces each symbol with its `meaning`, which is asked once for each that occurs.
    pub fn translate(&mut self, meaning: &dyn Fn(u8) -> u8) {
        let mut known = [None; 256];
        for symbol in &mut self.symbols {
            *symbol = *known[usize::from(*symbol)].get_or_insert_with(|| meaning(*symbol));
        }
    }

    pub fn counts(&self) -> Counts {
        Counts::new(&self.symbols)
    }

    /// Whether the squares stand side by side in the text, with nothing to part them.
    pub fn is_picture(&self) -> bool {
        self.layout == Layout::Picture
    }

    /// Whether it is a picture in which every second column is blank.
    pub fn is_spaced(&self) -> bool {
        let gaps_are_blank = |row: &[u8]| row.iter().skip(1).step_by(2).all(|&gap| is_space(gap));
        self.is_picture() && self.size.cols > 2 && self.rows().all(gaps_are_blank)
    }

    /// The first column in which anything is drawn, from `first_row` down.
    pub fn indent(&self, first_row: usize) -> Option<usize> {
        let start = |row: &[u8]| row.iter().position(|&symbol| !is_space(symbol));
        self.rows().skip(first_row).filter_map(start).min()
    }

    /// Gives the top line back the indentation that it loses when a whole text is trimmed.
    pub fn restore_first_indent(&mut self) {
        let others = self.indent(1).filter(|&others| others > 1 && !is_space(self.at(0, 0)));
        if let Some(others) = others {
            self.shift_right(0, others);
        }
    }

    /// Moves a row to the right, if there is room.
    pub fn shift_right(&mut self, row: usize, by: usize) {
        let line = &mut self.symbols[row * self.size.cols..][..self.size.cols];
        if drawn_width(line) + by <= line.len() {
            line.copy_within(..line.len() - by, by);
            line[..by].fill(b' ');
        }
    }

    pub fn drop_left_margin(&mut self) {
        self.keep_columns(self.indent(0).unwrap_or(0), self.size.cols, 1);
    }

    /// Makes one square of every `width` columns, with the first symbol that is drawn there.
    pub fn narrow(&mut self, width: usize) {
        self.keep_columns(0, self.size.cols, width);
    }

    fn keep_columns(&mut self, left: usize, right: usize, step: usize) {
        let mut kept = 0;
        for row in 0..self.size.rows {
            let start = row * self.size.cols;
            for col in (left..right).step_by(step) {
                let group = &self.symbols[start + col..start + right.min(col + step)];
                self.symbols[kept] =
                    *group.iter().find(|&&symbol| !is_space(symbol)).unwrap_or(&group[0]);
                kept += 1;
            }
        }
        self.symbols.truncate(kept);
        self.symbols.shrink_to_fit();
        self.size.cols = (right - left).div_ceil(step);
        (self.left, self.step) = (self.left + left * self.step, self.step * step);
    }

    /// The text from a square on, or the end of its row if that is too short. It costs a pass.
    pub fn place(&self, row: usize, col: usize) -> &'a str {
        let (text, wanted) = (self.block.text, (row, self.left + col * self.step));
        let mut found = None;
        // This text has been scanned without fault before.
        let _ =
            self.layout.scan(text, self.block.skips_blank_lines, &mut |row, col, symbol, place| {
                if found.is_none() && ((row, col) >= wanted || row == wanted.0 && symbol == MISSING)
                {
                    found = Some(span(text, place, place));
                }
            });
        found.unwrap_or(after(text, text.trim_ascii_end()))
    }

    /// Refuses the first symbol that is not `allowed`, quoting it before `complaint`.
    pub fn check_symbols(&self, allowed: &dyn Fn(u8) -> bool, complaint: &str) -> Outcome {
        let Some(index) = self.symbols.iter().position(|&symbol| !allowed(symbol)) else {
            return Ok(());
        };
        let square = self.size.square(index);
        Err(Fault::character(self.place(square.row, square.col), complaint))
    }

    /// Checks the rows against the size line, and against each other unless they `may_be_short`.
    /// Then counts the board against the limits.
    pub fn check_shape(&self, may_be_short: bool, draft: &mut Draft) -> Outcome {
        let claimed = self.block.size_line.map(|line| line.size);
        if let Some(line) = self.block.size_line.filter(|line| line.size.rows != self.size.rows) {
            return Err(line.wrong_size(self.size, self.place(line.size.rows, 0)));
        }
        let written = |row: &[u8]| row.iter().take_while(|&&symbol| symbol != MISSING).count();
        let cols = claimed.map_or(self.rows().next().map_or(0, written), |size| size.cols);
        let is_wrong = |row: &[u8]| written(row) < cols || drawn_width(row) > cols;
        let strict = claimed.is_some() || !may_be_short;
        if let Some(row) = self.rows().position(is_wrong).filter(|_| strict) {
            let width = if written(self.row(row)) < cols {
                written(self.row(row))
            } else {
                drawn_width(self.row(row))
            };
            let found = counted(width, "square", "squares");
            let source = if claimed.is_some() { "the size line says" } else { "the first row has" };
            let message = format!("this row has {found}, but {source} {cols}.");
            return Err(Fault::at(self.place(row, width.min(cols)), &message));
        }
        if let Some(line) = self.block.size_line.filter(|line| line.size != self.size) {
            return Err(line.wrong_size(self.size, self.place(0, 0)));
        }
        draft.reserve(self.size, self.block.text.trim_ascii_start())
    }
}

impl Block<'_> {
    /// This block cut to `count` lines, if it only has so many with lines of `width` spaces.
    pub fn with_blank_rows(self, count: usize, width: usize) -> Self {
        let mut all = lines(self.text);
        let mut rows = all
            .by_ref()
            .take(count)
            .take_while(|line| !is_blank(line) || line.len() >= width.max(1));
        match rows.nth(count - 1) {
            Some(last) if all.all(is_blank) => {
                Self { text: span(self.text, self.text, last), skips_blank_lines: false, ..self }
            }
            _ => self,
        }
    }
}

impl SizeLine<'_> {
    /// The fault of a board that is `found` to have another size.
    pub fn wrong_size(&self, found: Size, place: &str) -> Fault {
        let Size { rows, cols } = self.size;
        let (claimed, actual) = match rows == found.rows {
            true => (counted(cols, "column", "columns"), found.cols),
            false => (counted(rows, "row", "rows"), found.rows),
        };
        let swapped = found == Size::new(cols, rows);
        let hint =
            if swapped { " The size line gives the rows first, then the columns." } else { "" };
        Fault::at(
            place,
            &format!("the size line says {claimed}, but the board has {actual}.{hint}"),
        )
    }
}

/// The width of a row without the spaces at its end.
pub(crate) fn drawn_width(row: &[u8]) -> usize {
    row.iter().rposition(|&symbol| !is_space(symbol)).map_or(0, |last| last + 1)
}
