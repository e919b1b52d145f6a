//! Finds each board of a text (after a size line, between blank lines, or in brackets) and has it
//! read. All are found before any is read, so that too many are refused at once.

use super::block::{Block, SizeLine};
use super::captions::is_prose;
use super::choose::{Form, choose};
use super::draft::{Draft, check_totals};
use super::fault::{Fault, Outcome};
use super::layout::is_empty_record;
use super::lists;
use super::slices::{
    after, before, count, filled_lines, has, is_blank, is_made_of, lines, number, numbers,
    offset_in, span, take_line, words,
};
use super::symbol::{self, DIGITS, PAGE_BREAK};
use crate::{Reading, Setup, Size, message};

pub(crate) const ONE_BOARD: &Reading =
    &Reading::new("one-board", message!("text-reading-one-board"));
pub(super) const SEPARATE_BOARDS: &Reading =
    &Reading::new("separate-boards", message!("text-reading-separate-boards"));

/// What the blank lines of a text without size lines probably are.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum BlankLines {
    /// Gaps between boards that each show where they end.
    SurelyGaps,
    /// Gaps between boards, unless the parts could be one board.
    Gaps,
    /// Slips inside a board that shows where it ends.
    Slips,
    /// Rows with nothing drawn in them, or gaps.
    Either,
    /// Rows with nothing drawn in them.
    Rows,
    /// Rows, beyond doubt.
    SurelyRows,
}

/// A list on one line with so many squares is more likely a whole board than one row.
const FLAT_LIST_SQUARES: usize = 9;

/// Reads each board of `whole` in one of `forms`, and checks the count above them if there is one.
pub(crate) async fn read_boards(
    whole: Block<'_>,
    forms: &[Form],
    blank_lines: fn(Block) -> BlankLines,
    draft: &mut Draft<'_>,
) -> Outcome {
    let mut finder = Finder { whole, blank_lines, blocks: Vec::new(), count: None };
    finder.find_lists(draft).await?;
    if finder.blocks.is_empty() {
        finder.find_sections(draft).await?;
    }
    finder.check_lone_lines(draft)?;
    let earlier = draft.gathered.setups.len();
    for &block in &finder.blocks {
        let is_whole = block.text.trim_ascii().len() == whole.text.trim_ascii().len();
        let counts = if is_whole { whole.counts } else { &draft.count(block.text).await? };
        choose(forms, Block { counts, ..block }, draft).await?;
        draft.spend(1 << 10).await?;
    }
    let Some((count, place)) = finder.count else {
        finder.check_scattered_rows(&draft.gathered.setups[earlier..], draft)?;
        return finder
            .blocks
            .first()
            .map(drop)
            .ok_or_else(|| Fault::at(whole.text, message!("text-no-board")));
    };
    match &draft.gathered.setups[..] {
        boards if count == boards.len() && count > 0 => Ok(()),
        [_] if draft.gathered.tally == Some(count) => Ok(()),
        // A number above a single square board is its side.
        [only]
            if count > 2
                && finder.blocks[0].size_line.is_none()
                && (only.rows, only.cols) == (count, count) =>
        {
            Ok(())
        }
        boards => Err(wrong_count(place, boards.len())),
    }
}

/// The fault of a count at `place` that is not the number of `boards`.
pub(crate) fn wrong_count(place: &[u8], boards: usize) -> Fault {
    Fault::at(place, message!("text-wrong-count", boards))
}

struct Finder<'a> {
    whole: Block<'a>,
    blank_lines: fn(Block) -> BlankLines,
    blocks: Vec<Block<'a>>,
    count: Option<(usize, &'a [u8])>,
}

impl<'a> Finder<'a> {
    fn push(
        &mut self,
        text: &'a [u8],
        size_line: Option<SizeLine<'a>>,
        skips_blank_lines: bool,
    ) -> Outcome {
        self.blocks.push(Block { text, size_line, skips_blank_lines, ..self.whole });
        check_totals(
            self.blocks.len(),
            0,
            size_line.map_or(text, |size| size.line).trim_ascii_start(),
        )
    }

    /// Beside a taller board, a line such as `...` or `101` is more likely a remark than a board.
    fn check_lone_lines(&self, draft: &Draft) -> Outcome {
        let is_one_line = |block: &&Block| {
            !block.is_list && block.size_line.is_none() && !has(block.text.trim_ascii(), b"\n")
        };
        let is_drawn = |line: &[u8]| has(line, b".") && has(line, b"B#");
        let is_leftover = |line: &[u8]| line == b"..." && self.whole.counts.has(&[PAGE_BREAK]);
        let remark = self.blocks.iter().filter(is_one_line).find(|block| !is_drawn(block.text));
        let is_meant = self.count.is_some()
            || draft.asked_for(SEPARATE_BOARDS)
            || self
                .blocks
                .iter()
                .all(|block| is_one_line(&block) && !is_leftover(block.text.trim_ascii()));
        remark.filter(|_| !is_meant).map_or(Ok(()), |block| {
            Err(Fault::at(block.text.trim_ascii_start(), message!("text-lone-line")))
        })
    }

    /// Boards that are each one row of the same width may be one board, with something between its rows.
    fn check_scattered_rows(&self, boards: &[Setup], draft: &Draft) -> Outcome {
        let is_meant = draft.asked_for(SEPARATE_BOARDS)
            || draft.gathered.guesses.contains(&[SEPARATE_BOARDS, ONE_BOARD])
            || self.blocks.iter().any(|block| block.size_line.is_some());
        let are_rows = boards.iter().all(|board| (board.rows, board.cols) == (1, boards[0].cols));
        let has_no_title = |block: &&Block| {
            let above = &draft.task.titled[..offset_in(self.whole.text, block.text)];
            block.is_list || !filled_lines(above).last().is_some_and(is_prose)
        };
        match self.blocks.get(1).filter(|_| are_rows && !is_meant).filter(has_no_title) {
            Some(next) => Err(Fault::at(next.text.trim_ascii(), message!("text-scattered-rows"))),
            None => Ok(()),
        }
    }

    async fn find_lists(&mut self, draft: &mut Draft<'_>) -> Outcome {
        let (mut rest, mut depth, mut last_name) = (self.whole.text, 0, None);
        loop {
            let list = lists::find(rest, draft).await?;
            if list.is_none() && self.blocks.is_empty() {
                return Ok(());
            }
            let mut code = list.map_or(rest, |list| before(rest, list));
            let line = filled_lines(code).next().filter(|_| list.is_some()).unwrap_or_default();
            let mut size_line = None;
            if let [rows, cols] = numbers(line)[..] {
                draft.check_size(Size::new(rows, cols), line.trim_ascii())?;
                (size_line, code) =
                    (Some(SizeLine { size: Size::new(rows, cols), line }), after(code, line));
            }
            if lists::check_surroundings(code, list.is_some(), &mut depth)? {
                draft.note(message!("text-skipped-code"));
            }
            let Some(list) = list else { break };
            // A program may keep a path, or each direction's walls, in a list of its own.
            let name = lists::name(code).or(last_name);
            if std::mem::replace(&mut last_name, name).is_some_and(|last| Some(last) != name) {
                if !draft.asked_for(SEPARATE_BOARDS) {
                    return Err(Fault::at(list, message!("text-unlike-lists")));
                }
                draft.gathered.used_readings.push(SEPARATE_BOARDS);
            }
            let is_flat = size_line.is_none()
                && lists::is_matrix(list)
                && !has(list[1..list.len() - 1].trim_ascii(), b";\n");
            if is_flat
                && words(list, b",[]").nth(FLAT_LIST_SQUARES - 1).is_some()
                && words(list, b",[]").all(|word| symbol::of_item(lists::unquoted(word)).is_some())
            {
                return Err(Fault::at(list, message!("text-flat-list")));
            }
            self.whole.is_list = true;
            self.push(list, size_line, true)?;
            rest = after(rest, list);
        }
        let message = message!("text-list-cut-off");
        if depth > 0 { Err(Fault::at(after(rest, rest.trim_ascii_end()), message)) } else { Ok(()) }
    }

    /// Cuts the text at its size lines.
    async fn find_sections(&mut self, draft: &mut Draft<'_>) -> Outcome {
        if self.whole.is_sheet_of_ones() {
            return self.add_section(self.whole.text, None, draft).await;
        }
        let (mut size_line, mut body) = self.take_heading();
        // Under a size line with a 2 in it, so many pairs of numbers are rows.
        let pairs_under = |line: Option<SizeLine>| match line.map(|line| line.size) {
            Some(Size { rows: other, cols: 2 } | Size { rows: 2, cols: other }) => other,
            _ => 0,
        };
        let (mut rest, mut above, mut pair_rows) = (body, 0, pairs_under(size_line));
        while let Some(line) = take_line(&mut rest) {
            draft.spend(line.len() / 8 + 8).await?;
            let found = numbers(line);
            let is_row = found.len() == 2 && pair_rows > 0;
            pair_rows = if is_row { pair_rows - 1 } else { 0 };
            if !is_row && size_line.is_some() && found == [0, 0] && is_blank(rest) {
                // Many judges end their input so.
                body = before(body, line);
            } else if !is_row && is_size_line(&found, above, rest) {
                self.add_section(before(body, line), size_line, draft).await?;
                (size_line, body) =
                    (Some(SizeLine { size: Size::new(found[0], found[1]), line }), rest);
                pair_rows = pairs_under(size_line);
                if found.len() > 2 {
                    draft.note(message!("text-skipped-numbers"));
                }
            }
            above = if is_blank(line) { above } else { found.len() };
        }
        self.add_section(body, size_line, draft).await
    }

    /// Takes a count, or a size on two lines, off the top of the text, unless they are rows.
    fn take_heading(&mut self) -> (Option<SizeLine<'a>>, &'a [u8]) {
        let text = self.whole.text;
        let mut content = filled_lines(text);
        let [first, second, third] = [(); 3].map(|()| content.next().unwrap_or_default());
        let [top, below, row] = [first, second, third].map(lone_item);
        let ([count], false) = (&numbers(first)[..], second.is_empty()) else {
            return (None, text);
        };
        let is_binary = is_made_of(top, b"01");
        if let Some(cols) = number(below) {
            let is_more_digits = number(row).is_some()
                && (row.len() == below.len() || is_binary && is_made_of(below, b"01"));
            if !row.is_empty()
                && !is_more_digits
                && *count > 1
                && cols > 1
                && below.len() < 5
                && !is_blank(lines(after(text, second)).nth(1).unwrap_or_default())
            {
                let size_line = SizeLine { size: Size::new(*count, cols), line: first };
                return (Some(size_line), &after(text, second)[1..]);
            }
        }
        if below.iter().all(u8::is_ascii_hexdigit)
            && (top.len() == below.len() && top.len() > 1
                || number(below).is_some() && (is_binary || top.len() == below.len()))
        {
            return (None, text);
        }
        self.count = Some((*count, top));
        (None, after(text, first))
    }

    async fn add_section(
        &mut self,
        body: &'a [u8],
        size_line: Option<SizeLine<'a>>,
        draft: &mut Draft<'_>,
    ) -> Outcome {
        if let Some(SizeLine { size, line }) = size_line {
            draft.check_size(size, line.trim_ascii())?;
            return self.push(body, size_line, true);
        }
        let mut start = 0;
        for end in memchr::memchr_iter(PAGE_BREAK, body).chain([body.len()]) {
            self.add_page(&body[std::mem::replace(&mut start, end + 1)..end], draft).await?;
        }
        Ok(())
    }

    /// Adds the boards of a stretch of text that has neither titles nor size lines.
    async fn add_page(&mut self, page: &'a [u8], draft: &mut Draft<'_>) -> Outcome {
        // An empty row of a spreadsheet is a gap, unless empty cells are how it shows empty squares.
        let draws_empty_squares = self.whole.counts.draws_empty_squares();
        let tabbed = || lines(page).find(|line| has(line.trim_ascii_start(), b"\t"));
        let tabs = (!draws_empty_squares).then(tabbed).flatten().map(|line| count(line, b"\t"));
        let is_row = |line: &&[u8]| match draws_empty_squares {
            true => !is_empty_record(line),
            false => !is_blank(line) || Some(count(line, b"\t")) == tabs,
        };
        let (mut ends, mut rows, mut gaps, mut widths) = (None, 0, 0, (usize::MAX, 0));
        let (mut blanks, mut alternates, mut heights) = (0, true, vec![0]);
        for line in lines(page) {
            draft.spend(line.len() / 8 + 8).await?;
            if !is_row(&line) {
                blanks += usize::from(rows > 0);
                continue;
            }
            let width = line.trim_ascii_end().len();
            alternates &= rows == 0 || blanks == 1;
            heights.extend((blanks > 0).then_some(0));
            *heights.last_mut().unwrap_or(&mut 0) += 1u32;
            ends = Some((ends.map_or(line, |(first, _)| first), line));
            (rows, gaps, blanks, widths) =
                (rows + 1, gaps + blanks, 0, (width.min(widths.0), width.max(widths.1)));
        }
        let Some((first, last)) = ends else { return Ok(()) };
        let text = span(page, first, last);
        let blank_lines = if gaps == 0 {
            BlankLines::SurelyRows
        } else {
            (self.blank_lines)(Block { text, ..self.whole })
        };
        if blank_lines == BlankLines::SurelyRows {
            return self.push(text, None, false);
        }
        let width = last.trim_ascii_end().len();
        let double_spaced =
            rows > 2 && alternates && (width - widths.0).max(widths.1 - width) * 4 <= width;
        let are_rows = matches!(blank_lines, BlankLines::Rows | BlankLines::Either);
        let are_lone_rows = heights.iter().all(|&height| height == 1);
        let could_be_one = widths.0 == widths.1
            && (are_lone_rows || heights.iter().any(|&height| height != heights[0]));
        let is_one_board = match blank_lines {
            _ if double_spaced => draft.choose(true, ONE_BOARD, SEPARATE_BOARDS),
            BlankLines::Slips => draft.choose(true, ONE_BOARD, SEPARATE_BOARDS),
            BlankLines::Either => draft.guess(true, ONE_BOARD, SEPARATE_BOARDS),
            BlankLines::Gaps if could_be_one => draft.guess(false, ONE_BOARD, SEPARATE_BOARDS),
            BlankLines::Gaps
                if are_lone_rows
                    && self.count.is_none()
                    && !draft.asked_for(SEPARATE_BOARDS)
                    && !draft.asked_for(ONE_BOARD) =>
            {
                return Err(Fault::at(last.trim_ascii_start(), message!("text-lone-rows")));
            }
            _ => draft.choose(are_rows, ONE_BOARD, SEPARATE_BOARDS),
        };
        if is_one_board {
            draft.note(match are_rows {
                true => message!("text-blank-lines-are-rows"),
                false => message!("text-blank-lines-skipped"),
            });
            return self.push(text, None, !are_rows);
        }
        draft.note(message!("text-blank-lines-are-gaps"));
        let mut remaining = lines(text);
        while let Some(first) = remaining.find(is_row) {
            let board =
                span(text, first, remaining.by_ref().take_while(is_row).last().unwrap_or(first));
            self.push(board, None, false)?;
            draft.spend(board.len()).await?;
        }
        Ok(())
    }
}

/// A line without the quotes and the comma that it has as an item of a list.
fn lone_item(line: &[u8]) -> &[u8] {
    let line = line.trim_ascii();
    lists::unquoted(line.strip_suffix(b",").unwrap_or(line))
}

/// Whether a line of these `found` numbers is a size, given how many the line `above` has.
fn is_size_line(found: &[usize], above: usize, rest: &[u8]) -> bool {
    let next = || filled_lines(rest).next();
    match *found {
        // `1 1` is also a row of a narrow matrix, and a cell with no walls is two lines of spaces.
        [1, 1] => {
            above != 2
                && next().map_or_else(
                    || lines(rest).filter(|line| !line.is_empty()).count() > 1,
                    |next| numbers(next).len() != 2,
                )
        }
        [rows, cols] => rows.max(cols) > 1,
        // Judges add numbers of their own, as in `n m k`; but the rows of a matrix are alike.
        [rows, cols, ..] if rows.min(cols) > 0 && rows.max(cols) > 1 && above != found.len() => {
            next().is_some_and(|next| {
                !has(next, DIGITS)
                    || ![2, found.len()].contains(&words(next, b",;").take(5).count())
            })
        }
        _ => false,
    }
}
