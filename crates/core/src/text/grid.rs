//! The text of one board as a rectangle of symbols, which can point back into the text.

use super::block::{Block, SizeLine};
use super::boards::ONE_BOARD;
use super::clean::is_one_long_row;
use super::draft::Draft;
use super::fault::{Fault, Outcome, Quote};
use super::layout::{Layout, Rows};
use super::slices::after;
use super::symbol::{self, Counts, MISSING, SPACES, is_space};
use super::totals;
use crate::budget::slices::sweep;
use crate::{Message, Size, message};

/// Short lines may be filled out to this many symbols more than a few times the text's length.
const FREE_PADDING: usize = 2048 * 2048;
/// The most characters that a square is drawn with, side by side.
const WIDEST_SQUARE: usize = 3;

pub(crate) struct Grid<'a> {
    pub size: Size,
    /// In reading order. Short rows end in `MISSING`.
    pub symbols: Vec<u8>,
    pub counts: Counts,
    pub block: Block<'a>,
    layout: Layout,
    of_item: fn(&[u8]) -> Option<u8>,
    /// Column `col` was column `left + col * step` of the text.
    left: usize,
    step: usize,
    /// Row `row` was row `top + row` of the text.
    top: usize,
    /// Once it is [merged](Self::merge), the row and the column at which each of its own starts.
    merged: Option<[Vec<usize>; 2]>,
}

impl<'a> Grid<'a> {
    /// Every character of `block` where it stands, indentation and all.
    pub async fn picture(block: Block<'a>, draft: &mut Draft<'_>) -> Outcome<Self> {
        let layout =
            if block.is_list { Layout::parted_or(block, Layout::Lists) } else { Layout::Picture };
        Self::new(block, layout, symbol::of_item, draft).await
    }

    /// The squares of `block`, without margins and without what parts them.
    pub async fn squares(mut block: Block<'a>, draft: &mut Draft<'_>) -> Outcome<Self> {
        let spaces_are_squares = !block.counts.draws_empty_squares();
        if let Some(SizeLine { size, .. }) =
            block.size_line.filter(|_| spaces_are_squares && !block.is_list)
        {
            block = block.with_blank_rows(size.rows, size.cols - 1);
        }
        let layout = Layout::of(block);
        // A board that is far too large is refused without being laid out.
        let drawn = block.text.len().saturating_sub(block.counts.of(SPACES));
        if matches!(layout, Layout::Picture | Layout::Packed)
            && drawn / WIDEST_SQUARE > draft.task.reader.most_squares.max(FREE_PADDING)
        {
            let text = block.text.trim_ascii();
            let rows = super::slices::count(text, b"\n") + 1;
            draft.check_size(Size::new(rows, (text.len() + 1) / rows - 1), text)?;
        }
        let mut grid = Self::new(block, layout, symbol::of_item, draft).await?;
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
        grid.keep_columns(left.min(right), right, 1, draft).await?;
        if !spaces_are_squares && grid.is_spaced() {
            grid.narrow(2, draft).await?;
        }
        if block.is_list && block.text[0] == b'(' && grid.size.cols == 2 {
            draft.note(message!("text-pairs-are-rows"));
        }
        totals::remove(&mut grid, draft).await?;
        grid.apply_legend(draft).await?;
        Ok(grid)
    }

    /// Gives each symbol that the legend names the usual one for its meaning. Where it names just
    /// one of two, the other has the opposite meaning.
    async fn apply_legend(&mut self, draft: &mut Draft<'_>) -> Outcome {
        let meanings = draft.task.reader.meanings;
        let mut entries: Vec<_> =
            draft.task.legend.iter().copied().filter(|entry| self.counts.has(&[entry.0])).collect();
        let Some(&(first, meaning)) = entries.first() else { return Ok(()) };
        let unnamed = self.counts.kinds(&|symbol| entries.iter().all(|entry| entry.0 != symbol));
        let names_one = meaning < 2 && entries.iter().all(|entry| entry.0 == first);
        let is_rest = match unnamed[..] {
            [b' '] => !self.is_spaced(),
            // Spaces were trimmed off the ends of rows only if they stand for nothing at all.
            [MISSING] | [MISSING, b' '] => meaning == 1 && !self.is_spaced(),
            _ => unnamed.len() == 1,
        };
        if names_one && is_rest {
            entries.extend(unnamed.into_iter().map(|symbol| (symbol, 1 - meaning)));
        }
        if entries
            .iter()
            .any(|&(symbol, meaning)| !is_space(symbol) && symbol != meanings[meaning].symbol())
        {
            draft.note(message!("text-legend"));
        }
        let usual = |symbol| {
            entries
                .iter()
                .find(|entry| entry.0 == symbol)
                .map_or(symbol, |entry| meanings[entry.1].symbol())
        };
        self.translate(&usual, draft).await
    }

    /// Lays out `block`, with the symbol that `of_item` gives for each word, field or item.
    pub async fn new(
        block: Block<'a>,
        layout: Layout,
        of_item: fn(&[u8]) -> Option<u8>,
        draft: &mut Draft<'_>,
    ) -> Outcome<Self> {
        let (mut rows, mut widths, mut cols) = (Rows::new(block, layout, of_item), Vec::new(), 0);
        let mut start = 0;
        while rows.next()?.is_some() {
            let width = rows.symbols.len() - std::mem::replace(&mut start, rows.symbols.len());
            widths.push(width as u32);
            cols = cols.max(width);
            if widths.len().saturating_mul(cols) > 4 * block.text.len() + FREE_PADDING {
                break;
            }
            draft.spend(width).await?;
        }
        let (size, mut symbols) = (Size::new(widths.len(), cols), rows.symbols);
        if size.area() > 4 * block.text.len() + FREE_PADDING || !draft.reserve_symbols(size.area())
        {
            let message = message!("text-too-much-padding");
            return Err(Fault::at(block.text, message));
        }
        // From the last row up, so that no row is written over before it has moved.
        symbols.resize(size.area(), MISSING);
        for (row, width) in widths.into_iter().map(|width| width as usize).enumerate().rev() {
            if start == (row + 1) * cols {
                break;
            }
            start -= width;
            symbols.copy_within(start..start + width, row * cols);
            symbols[row * cols + width..(row + 1) * cols].fill(MISSING);
            draft.spend(cols).await?;
        }
        let counts = draft.count(&symbols).await?;
        let grid = Self {
            size,
            symbols,
            counts,
            block,
            layout,
            of_item,
            left: 0,
            step: 1,
            top: 0,
            merged: None,
        };
        // Bytes that could not be decoded all look alike, whatever they were.
        grid.check_symbols(&|symbol| symbol != symbol::UNDECODED, |_| {
            message!("text-undecodable")
        })?;
        Ok(grid)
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
    pub async fn translate(&mut self, meaning: &dyn Fn(u8) -> u8, draft: &Draft<'_>) -> Outcome {
        let (mut table, mut counts, mut changes) = ([0; 256], Counts::new(&[]), false);
        for symbol in self.counts.kinds(&|_| true) {
            let (old, new) = (usize::from(symbol), meaning(symbol));
            (table[old], changes) = (new, changes || new != symbol);
            counts.0[usize::from(new)] += self.counts.0[old];
        }
        self.counts = counts;
        let length = if changes { self.symbols.len() } else { 0 };
        let mut replace = |slice| {
            let symbols: &mut [u8] = &mut self.symbols[slice];
            symbols.iter_mut().for_each(|symbol| *symbol = table[usize::from(*symbol)]);
        };
        Ok(sweep(length, draft.task.budget, &mut replace).await?)
    }

    /// Adds the board that has each symbol's `meaning` for its squares.
    pub async fn finish(mut self, meaning: &dyn Fn(u8) -> u8, draft: &mut Draft<'_>) -> Outcome {
        self.translate(meaning, draft).await?;
        draft.push(self.size, self.symbols);
        Ok(())
    }

    /// Whether the squares stand side by side in the text, with nothing to part them.
    pub fn is_picture(&self) -> bool {
        self.layout == Layout::Picture
    }

    /// Whether its squares are the cells of a table.
    pub fn is_parted(&self) -> bool {
        matches!(self.layout, Layout::Words | Layout::Fields(_))
    }

    /// Whether it is a picture in which every second column is blank.
    pub fn is_spaced(&self) -> bool {
        let gaps_are_blank = |row: &[u8]| row.iter().skip(1).step_by(2).all(|&gap| is_space(gap));
        self.is_picture() && self.size.cols > 2 && self.rows().all(gaps_are_blank)
    }

    /// Whether nothing is drawn in column `col`.
    pub fn is_blank_column(&self, col: usize) -> bool {
        self.rows().all(|row| is_space(row[col]))
    }

    /// The symbols on the border, and its length.
    pub fn border(&self) -> (Counts, usize) {
        let mut counts = Counts::new(self.rows().next().unwrap_or_default());
        counts.add(self.rows().next_back().unwrap_or_default());
        self.rows().for_each(|row| counts.add(&[row[0], row[row.len() - 1]]));
        (counts, 2 * (self.size.rows + self.size.cols))
    }

    /// Whether `symbol` makes up most of the border of a grid with room inside it.
    pub fn is_framed_by(&self, symbol: u8) -> bool {
        let (border, length) = self.border();
        self.size.rows.min(self.size.cols) >= 5 && border.of(&[symbol]) * 4 >= length * 3
    }

    /// The first column in which anything is drawn, from `first_row` down.
    pub fn indent(&self, first_row: usize) -> Option<usize> {
        let start = |row: &[u8]| row.iter().position(|&symbol| !is_space(symbol));
        self.rows().skip(first_row).filter_map(start).min()
    }

    /// Gives the top line back the indentation that it loses when a whole text is trimmed.
    pub fn restore_first_indent(&mut self) {
        if let Some(others) =
            self.indent(1).filter(|&others| others > 1 && !is_space(self.at(0, 0)))
        {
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

    /// Makes one square of every `width` columns, with the first symbol that is drawn there.
    pub async fn narrow(&mut self, width: usize, draft: &Draft<'_>) -> Outcome {
        self.keep_columns(0, self.size.cols, width, draft).await
    }

    pub async fn keep_columns(
        &mut self,
        left: usize,
        right: usize,
        step: usize,
        draft: &Draft<'_>,
    ) -> Outcome {
        if (left, right, step) == (0, self.size.cols, 1) {
            return Ok(());
        }
        let mut kept = Vec::with_capacity(self.size.rows * (right - left).div_ceil(step));
        for row in self.rows() {
            let first_drawn = |group: &[u8]| {
                *group.iter().find(|&&symbol| !is_space(symbol)).unwrap_or(&group[0])
            };
            kept.extend(row[left..right].chunks(step).map(first_drawn));
            draft.spend(row.len()).await?;
        }
        (self.counts, self.symbols) = (draft.count(&kept).await?, kept);
        self.size.cols = (right - left).div_ceil(step);
        (self.left, self.step) = (self.left + left * self.step, self.step * step);
        Ok(())
    }

    pub async fn keep_rows(&mut self, rows: std::ops::Range<usize>, draft: &Draft<'_>) -> Outcome {
        self.symbols.truncate(rows.end * self.size.cols);
        self.symbols.drain(..rows.start * self.size.cols);
        (self.top, self.size.rows) = (self.top + rows.start, rows.len());
        self.counts = draft.count(&self.symbols).await?;
        Ok(())
    }

    /// Makes one square of each block between the bounds `down` and `across`, with the symbol that
    /// `pick` prefers. Nothing else may change its shape afterwards.
    pub async fn merge(
        &mut self,
        down: Vec<usize>,
        across: Vec<usize>,
        pick: &dyn Fn(u8, u8) -> u8,
        draft: &Draft<'_>,
    ) -> Outcome {
        let mut kept = Vec::new();
        for rows in down.windows(2) {
            for cols in across.windows(2) {
                let block = (rows[0]..rows[1]).flat_map(|row| &self.row(row)[cols[0]..cols[1]]);
                kept.extend(block.copied().reduce(pick));
            }
            draft.spend(self.size.cols * (rows[1] - rows[0])).await?;
        }
        (self.counts, self.symbols) = (draft.count(&kept).await?, kept);
        (self.size, self.merged) =
            (Size::new(down.len() - 1, across.len() - 1), Some([down, across]));
        Ok(())
    }

    /// The text from a square on, or the end of its row if that is too short. It costs a pass.
    pub fn place(&self, row: usize, col: usize) -> &'a [u8] {
        let (row, col) =
            self.merged.as_ref().map_or((row, col), |[down, across]| (down[row], across[col]));
        let mut rows = Rows::new(self.block, self.layout, self.of_item);
        for _ in 0..self.top + row {
            // This text has been laid out without fault before.
            let _ = rows.next();
            rows.symbols.clear();
        }
        rows.sought.0 = self.left + col * self.step;
        let end = rows.next().ok().flatten();
        rows.sought.1.or(end).unwrap_or(after(self.block.text, self.block.text.trim_ascii_end()))
    }

    pub fn fault(&self, row: usize, col: usize, message: Message) -> Fault {
        Fault::at(self.place(row, col), message)
    }

    /// Refuses the first symbol that is not `allowed`.
    pub fn check_symbols(&self, allowed: &dyn Fn(u8) -> bool, quote: Quote) -> Outcome {
        let refused = self.counts.kinds(&|symbol| !allowed(symbol));
        let first =
            refused.into_iter().filter_map(|symbol| memchr::memchr(symbol, &self.symbols)).min();
        let Some(square) = first.map(|index| self.size.square(index)) else { return Ok(()) };
        Err(Fault::quoting(self.place(square.row, square.col), quote))
    }

    /// Refuses one long row with no size line, unless one board was asked for.
    fn check_not_flattened(&self, draft: &mut Draft) -> Outcome {
        if !is_one_long_row(self.size) || self.block.size_line.is_some() || self.block.is_list {
            return Ok(());
        }
        if !draft.asked_for(ONE_BOARD) {
            return Err(self.fault(0, 0, message!("text-flat-row")));
        }
        draft.gathered.used_readings.push(ONE_BOARD);
        Ok(())
    }

    /// Checks the rows against the size line, and against each other unless they `may_be_short`.
    /// Then counts the board against the limits.
    pub fn check_shape(&self, may_be_short: bool, draft: &mut Draft) -> Outcome {
        let claimed = self.block.size_line.map(|line| line.size);
        self.check_not_flattened(draft)?;
        if let Some(line) = self.block.size_line.filter(|line| line.size.rows != self.size.rows) {
            return Err(line.wrong_size(self.size, self.place(line.size.rows, 0)));
        }
        let written = |row: &[u8]| {
            row.iter().rposition(|&symbol| symbol != MISSING).map_or(0, |last| last + 1)
        };
        let cols = claimed.map_or(self.rows().next().map_or(0, written), |size| size.cols);
        let is_wrong = |row: &[u8]| written(row) < cols || drawn_width(row) > cols;
        if let Some(row) =
            self.rows().position(is_wrong).filter(|_| claimed.is_some() || !may_be_short)
        {
            let symbols = self.row(row);
            let width =
                if written(symbols) < cols { written(symbols) } else { drawn_width(symbols) };
            let message = match claimed {
                Some(_) => message!("text-row-against-size", width, cols),
                None => message!("text-row-against-first", width, cols),
            };
            return Err(self.fault(row, width.min(cols), message));
        }
        if let Some(line) = self.block.size_line.filter(|line| line.size != self.size) {
            return Err(line.wrong_size(self.size, self.place(0, 0)));
        }
        draft.reserve(self.size, self.block.text.trim_ascii_start())
    }
}

/// The width of a row without the spaces at its end.
pub(crate) fn drawn_width(row: &[u8]) -> usize {
    row.iter().rposition(|&symbol| !is_space(symbol)).map_or(0, |last| last + 1)
}
