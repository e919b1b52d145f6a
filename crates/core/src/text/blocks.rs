//! Finds each board of a text: after a size line, between blank lines, or in brackets.

use super::layout::{PAGE_BREAK, has_empty_symbol, is_empty_record};
use super::pieces::{
    after, before, count, count_symbols, filled_lines, is_blank, is_made_of, lines, offset_in,
    parts, span, trim,
};
use super::{Draft, Fault, ONE_BOARD, Outcome, SEPARATE_BOARDS, lists, symbol};
use crate::Size;
use crate::sentence::counted;

/// A `rows cols` line.
#[derive(Clone, Copy)]
pub(crate) struct SizeLine<'a> {
    pub size: Size,
    pub line: &'a str,
}

impl SizeLine<'_> {
    /// The column at which it starts.
    pub fn indent(&self) -> usize {
        let spaces = self.line.bytes().take_while(u8::is_ascii_whitespace);
        spaces.fold(0, |col, byte| if byte == b'\t' { col / 8 * 8 + 8 } else { col + 1 })
    }
}

/// The text of one board.
#[derive(Clone, Copy)]
pub(crate) struct Block<'a> {
    pub size_line: Option<SizeLine<'a>>,
    pub text: &'a str,
    pub is_list: bool,
    /// Whether blank lines are to be passed over. Otherwise they are rows.
    pub skips_blank_lines: bool,
}

/// What the blank lines of a text without size lines probably are.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum BlankLines {
    /// Gaps between boards.
    Gaps,
    /// Rows with nothing drawn in them.
    Rows,
    /// Rows, beyond doubt.
    SurelyRows,
}

type ReadBoard<'f> = dyn FnMut(Block, &mut Draft) -> Outcome + 'f;

/// Calls `read` on each board of `text`, and checks the count above them if there is one.
pub(crate) fn for_each_board(
    text: &str,
    draft: &mut Draft,
    blank_lines: fn(&str) -> BlankLines,
    read: &mut ReadBoard,
) -> Outcome {
    if lists::find(text).is_some() {
        return for_each_list(text, draft, read);
    }
    let (count, mut rest) = split_count(text);
    let mut size_line = None;
    loop {
        let next = find_size_line(rest);
        let body = &rest[..next.map_or(rest.len(), |next| offset_in(rest, next.line))];
        match size_line {
            Some(SizeLine { size, line }) => {
                draft.check_size(size, trim(line))?;
                read(
                    Block { size_line, text: body, is_list: false, skips_blank_lines: true },
                    draft,
                )?;
            }
            None => {
                for page in parts(body, &[PAGE_BREAK]) {
                    for_each_bare_board(page, draft, blank_lines(page), read)?;
                }
            }
        }
        let Some(SizeLine { line, .. }) = next else { break };
        rest = after(rest, line);
        (size_line, rest) = (next, rest.strip_prefix('\n').unwrap_or(rest));
    }
    check_count(text, count, size_line.is_some(), draft)
}

fn check_count(text: &str, count: Option<(usize, &str)>, sized: bool, draft: &Draft) -> Outcome {
    match (count, &draft.setups[..]) {
        (None, []) => Err(Fault::at(text, "there is no board in this text.")),
        (None, _) => Ok(()),
        (Some((count, _)), boards) if count == boards.len() && count > 0 => Ok(()),
        // A number above a single square board is its side.
        (Some((side @ 3.., _)), [only]) if !sized && only.rows == side && only.cols == side => {
            Ok(())
        }
        (Some((_, place)), boards) => Err(wrong_count(place, boards.len())),
    }
}

/// The fault of a count at `place` that is not the number of boards `found`.
pub(crate) fn wrong_count(place: &str, found: usize) -> Fault {
    let found = counted(found, "board", "boards");
    Fault::at(place, &format!("this should be the number of boards, but the text has {found}."))
}

fn for_each_list(text: &str, draft: &mut Draft, read: &mut ReadBoard) -> Outcome {
    let (mut rest, mut depth) = (text, 0);
    loop {
        let list = lists::find(rest);
        let mut code = &rest[..list.map_or(rest.len(), |list| offset_in(rest, list))];
        let size_line = find_size_line(code)
            .filter(|found| list.is_some() && is_blank(before(code, found.line)));
        if let Some(SizeLine { size, line }) = size_line {
            draft.check_size(size, trim(line))?;
            code = after(code, line);
        }
        if lists::check_surroundings(code, list.is_some(), &mut depth)? {
            draft.note("The code outside the board’s brackets was skipped.");
        }
        let Some(list) = list else { break };
        read(Block { size_line, text: list, is_list: true, skips_blank_lines: true }, draft)?;
        rest = after(rest, list);
    }
    if depth > 0 {
        let message = "a closing bracket is missing. The text may have been cut off.";
        return Err(Fault::at(after(text, text.trim_ascii_end()), message));
    }
    Ok(())
}

fn for_each_bare_board(
    page: &str,
    draft: &mut Draft,
    blank_lines: BlankLines,
    read: &mut ReadBoard,
) -> Outcome {
    // An empty row of a spreadsheet is a gap, unless empty cells are how it shows empty squares.
    let draws_empty_squares = has_empty_symbol(page);
    let tabs = |line: &str| count(line, b"\t");
    let tabbed_row = lines(page).find(|line| line.trim_ascii_start().contains('\t')).map(tabs);
    let is_row = |line: &&str| match draws_empty_squares {
        true => !is_empty_record(line),
        false => !is_blank(line) || Some(tabs(line)) == tabbed_row,
    };
    let rows = || lines(page).filter(is_row);
    let Some((first, last)) = rows().next().zip(rows().last()) else { return Ok(()) };
    let text = span(page, first, last);
    let block = |text, skips_blank_lines| Block {
        size_line: None,
        text,
        is_list: false,
        skips_blank_lines,
    };
    let (row_count, line_count) = (rows().count(), lines(text).count());
    if row_count == line_count || blank_lines == BlankLines::SurelyRows {
        return read(block(text, false), draft);
    }
    let width = |line: &str| count_symbols(line.trim_ascii_end(), &|_| true);
    let last_width = width(last);
    let double_spaced = row_count > 2
        && line_count == 2 * row_count - 1
        && lines(text)
            .step_by(2)
            .all(|line| is_row(&line) && width(line).abs_diff(last_width) * 4 <= last_width);
    let are_rows = blank_lines == BlankLines::Rows;
    if draft.choose(double_spaced || are_rows, ONE_BOARD, SEPARATE_BOARDS) {
        draft.note(match are_rows {
            true => "Blank lines were read as empty rows of one board.",
            false => "Blank lines were skipped, and the rows read as one board.",
        });
        return read(block(text, !are_rows), draft);
    }
    draft.note("Blank lines were read as gaps between boards.");
    let mut remaining = lines(text);
    while let Some(first) = remaining.find(is_row) {
        let last = remaining.by_ref().take_while(is_row).last().unwrap_or(first);
        read(block(span(text, first, last), false), draft)?;
    }
    Ok(())
}

/// A number alone on the first line, unless that is a row of digits, and the text after it.
fn split_count(text: &str) -> (Option<(usize, &str)>, &str) {
    let mut content = filled_lines(text).map(trim);
    let (Some(first), Some(second)) = (content.next(), content.next()) else { return (None, text) };
    let Some([count]) = numbers(first) else { return (None, text) };
    let is_binary = is_made_of(first, b"01");
    if symbol::number(second).is_some() && (is_binary || first.len() == second.len()) {
        return (None, text);
    }
    (Some((count, first)), after(text, first))
}

fn find_size_line(text: &str) -> Option<SizeLine<'_>> {
    let mut content = filled_lines(text).peekable();
    let mut after_pair = false;
    while let Some(line) = content.next() {
        let pair = numbers(line);
        let is_size = match (pair, content.peek()) {
            // `1 1` is also a row of a narrow matrix.
            (Some([1, 1]), _) if after_pair => false,
            (Some([1, 1]), Some(next)) => numbers::<2>(next).is_none(),
            // A cell with no walls is drawn as two lines of spaces.
            (Some([1, 1]), None) => {
                lines(&text[offset_in(text, line)..]).filter(|line| !line.is_empty()).count() > 2
            }
            _ => pair.is_some_and(|[rows, cols]| rows.max(cols) > 1),
        };
        if let Some([rows, cols]) = pair.filter(|_| is_size) {
            return Some(SizeLine { size: Size::new(rows, cols), line });
        }
        after_pair = pair.is_some();
    }
    None
}

/// The numbers of a line that holds exactly `N`, as `2 3`, `2,3` or `2x3`.
pub(crate) fn numbers<const N: usize>(line: &str) -> Option<[usize; N]> {
    let mut words = parts(line, b" \t,;x\"");
    let mut numbers = [0; N];
    for number in &mut numbers {
        *number = symbol::number(words.next()?)?;
    }

    (words.next().is_none() && count(line, b"x") < N).then_some(numbers)
}
