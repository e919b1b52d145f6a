//! Blanks out what surrounds boards: code fences, titles, comments and a judge's sample output.
//! Every symbol keeps its offset, so a fault needs no translating back.

use crate::message;
use std::borrow::Cow;

use super::draft::Draft;
use super::fault::Outcome;
use super::lists;
use super::slices::{
    after, count, find, has, is_blank, is_made_of, lines, offset_in, starts, words,
};
use super::symbol::{self, DIGITS, LETTERS, PAGE_BREAK, is_letter};

/// What opens and closes a string of several lines in a program.
const QUOTES: [&[u8]; 3] = [b"\"\"\"", b"'''", b"`"];
/// No fence, title or comment is longer.
const MAX_CAPTION: usize = 1 << 14;

/// Where a line stands in a page from a judge. Its sample output can look like more input.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Preamble,
    InputHeading,
    Input,
    Output,
}

impl Section {
    /// The section of `line`, which follows a line of this one.
    fn at(self, line: &[u8], after_board: bool) -> Self {
        // A short line has room for a word such as "Sample" or "Expected" in front.
        let reach = if line.len() < 24 { 13 } else { 1 };
        let holds = |word: &[u8]| {
            line.windows(word.len()).take(reach).any(|part| part.eq_ignore_ascii_case(word))
        };
        match if self == Self::InputHeading && after_board { Self::Input } else { self } {
            Self::Input if holds(b"output") => Self::Output,
            _ if holds(b"input") => Self::InputHeading,
            section => section,
        }
    }
}

/// `text` with a page break in place of each fence and caption, and the offsets of the titles.
pub(super) async fn without_captions<'a>(
    text: &'a [u8],
    draft: &mut Draft<'_>,
) -> Outcome<(Cow<'a, [u8]>, Vec<usize>)> {
    let (mut blanked, mut titles) = (Cow::Borrowed(text), Vec::new());
    let mut blank_out = |part: &[u8], end: u8| {
        let symbols = &mut blanked.to_mut()[offset_in(text, part)..][..part.len()];
        symbols.fill(b' ');
        symbols[part.len() - 1] = end;
        symbols[0] = PAGE_BREAK;
    };
    let mut list = lists::find(text, draft).await?;
    let (mut after_caption, mut in_board, mut after_list) = (false, false, false);
    let (mut previous, mut section) = (&text[..0], Section::Preamble);
    let mut remaining = lines(text).map(<[u8]>::trim_ascii).peekable();
    while let Some(line) = remaining.next() {
        draft.spend(line.len() / 4 + 8).await?;
        let (start, next) = (offset_in(text, line), remaining.peek().copied().unwrap_or_default());
        while let Some(passed) = list.filter(|list| offset_in(text, list) + list.len() < start) {
            list = lists::find(after(text, passed), draft).await?;
        }
        let opens_list = |list| {
            let gap = text.get(start + line.len()..offset_in(text, list));
            gap.is_none_or(|gap| matches!(line, [.., b'[' | b'{']) && is_blank(gap))
        };
        // Such as the `dtype=int8)` that NumPy moves to a line of its own.
        let ends_call =
            after_list && previous.ends_with(b",") && count(line, b")") > count(line, b"(");
        after_list = list.is_some_and(opens_list) || ends_call;
        section = section.at(line, in_board);
        if section == Section::Output && !line.is_empty() {
            blank_out(line, b' ');
            draft.note(message!("text-skipped-output"));
            in_board = false;
        } else if line.is_empty() || after_list {
            (after_caption, in_board) = (false, after_list);
        } else if is_fence(line) || start == 0 && is_separator_hint(line) {
            blank_out(line, b' ');
            in_board = false;
        } else if let Some(label) = input_label(line) {
            blank_out(label, b' ');
            in_board = true;
        } else if let Some(opening) = (!in_board).then(|| string_opening(line)).flatten() {
            // The row moves to a line of its own, where the next rows start.
            blank_out(opening, b'\n');
            in_board = true;
        } else if is_caption(line, [previous, next], in_board)
            || !in_board
                && (is_ornament(line, [previous, next], after_caption)
                    || is_short_comment(line, next))
        {
            blank_out(line, b' ');
            titles.push(start);
            (after_caption, in_board) = (true, false);
        } else {
            if let Some(row) = before_closing_quotes(line) {
                blank_out(after(line, row), b' ');
            }
            (after_caption, in_board) = (false, true);
        }
        previous = line;
    }
    Ok((blanked, titles))
}

/// Whether a trimmed line only opens or closes a block of code or comment, or is a bare prompt.
pub(super) fn is_fence(line: &[u8]) -> bool {
    let (ticks, name) =
        line.split_at(line.iter().take_while(|byte| matches!(byte, b'`' | b'~')).count());
    // Anything else after the backticks is the board's first line.
    matches!(ticks.len(), 3 | 4)
        && (name.len() < 40 && is_prose(name) || is_made_of(name, b"acdhjmprsty+"))
        || matches!(line, b"<pre>" | b"</pre>" | b"$" | b"/*" | b"/**" | b"*/")
        || before_closing_quotes(line).is_some_and(<[u8]>::is_empty)
}

/// Whether a line is the `sep=;` that tells Excel how the cells below it are parted.
fn is_separator_hint(line: &[u8]) -> bool {
    matches!(lists::unquoted(line).strip_prefix(b"sep="), Some([] | [b',' | b';' | b'\t']))
}

/// The `Input:` in front of a judge file that is all on one line.
fn input_label(line: &[u8]) -> Option<&[u8]> {
    let (label, rest) = line.split_at_checked("Input:".len())?;
    (label.eq_ignore_ascii_case(b"Input:") && !is_blank(rest) && !is_prose(rest)).then_some(label)
}

/// The `name = """` in front of a board's first row.
fn string_opening(line: &[u8]) -> Option<&[u8]> {
    let (quotes, at) = QUOTES.into_iter().find_map(|quotes| Some((quotes, find(line, quotes)?)))?;
    let (opening, row) = line.split_at(at + quotes.len());
    let is_row = !matches!(row, b"" | b"\\") && !is_prose(row) && find(row, quotes).is_none();
    (is_row && (at == 0 || has(opening, b"=("))).then_some(opening)
}

/// A board's last row, if the end of a string follows it.
fn before_closing_quotes(line: &[u8]) -> Option<&[u8]> {
    let line = &line[..=line.iter().rposition(|byte| !matches!(byte, b';' | b')'))?];
    QUOTES.into_iter().find_map(|quotes| line.strip_suffix(quotes))
}

fn is_caption(line: &[u8], [previous, next]: [&[u8]; 2], in_board: bool) -> bool {
    if !is_prose(line) || is_like_row(line, previous) || is_like_row(line, next) {
        return false;
    }
    let punctuation = line.iter().filter(|byte| byte.is_ascii_punctuation()).count();
    let is_damaged_row =
        line.len() == next.len() && punctuation * 3 > line.len() && !is_prose(next);
    // Straight after a row, words are more likely to be labels inside a drawing.
    let starts_afresh = is_letter(line[0]) && punctuation < 4
        || line.starts_with(b"//")
        || line.starts_with(b"$ ")
        || line.starts_with(b"# ") && punctuation < 4 && !line.ends_with(b"#");
    !is_damaged_row && (!in_board || starts_afresh)
}

/// Whether a line with a word in it otherwise has the shape of the row beside it.
fn is_like_row(line: &[u8], row: &[u8]) -> bool {
    let first = |line| words(line, b",;").next();
    let starts_alike = first(line).zip(first(row)).is_some_and(|(one, other)| {
        one.len() == other.len() && is_made_of(one, b"BbOoXx@01._#") && !is_made_of(one, b"#")
    });
    let delimiters = count(line, b"\t,;");
    let has_same_fields = delimiters > 0
        && delimiters == count(row, b"\t,;")
        && line.split(|byte| b"\t,;".contains(byte)).any(|field| field.trim_ascii().len() == 1);
    let both_hex = line.len() == row.len() && line.iter().chain(row).all(u8::is_ascii_hexdigit);
    both_hex || (starts_alike || has_same_fields) && !is_prose(row)
}

/// Whether a line is a comment with no word in it, such as `# 16x16` or `v1`.
fn is_short_comment(line: &[u8], next: &[u8]) -> bool {
    match line.split_at_checked(2) {
        Some((mark @ (b"# " | b"//"), comment)) => {
            has(comment, DIGITS)
                && !has(comment, b"#")
                && (!next.starts_with(mark) || is_prose(next))
        }
        Some(([b'v', b'1'..=b'9'], rest)) => {
            rest.is_empty() || starts(rest, b".") && has(rest, DIGITS)
        }
        _ => false,
    }
}

/// Whether a line is the underline of a title, or an empty line of a comment.
fn is_ornament(line: &[u8], [previous, next]: [&[u8]; 2], after_caption: bool) -> bool {
    let first = line[0];
    if line.len() > MAX_CAPTION || !starts(line, b"#=-*/%;~") || !is_made_of(line, &[first]) {
        return false;
    }
    // These are more often a board's top row, unless a comment is made of them.
    let is_in_comment = line.len() <= 2 && previous.starts_with(line);
    let could_be_row = starts(line, b"#*%") && !next.is_empty() && !is_in_comment;
    let fits_title = line.len() == previous.len() && !has(next, &[first, b'|']);
    let underlines = after_caption && (next.len() != line.len() || fits_title) && !could_be_row;
    let opens_banner = (first == b'=' || next.starts_with(&[first, b' ']))
        && is_caption(next, [line, line], false);
    underlines || opens_banner
}

/// Whether a line has a real word in it. Rows such as `XXOX`, `WWSWW` and `b3 c4` do not.
pub(super) fn is_prose(line: &[u8]) -> bool {
    let is_word = |word: &[u8]| {
        let letters = word.iter().fold(0u32, |set, byte| set | 1 << (byte & 31));
        let board_letters = const { 1 << (b'B' & 31) | 1 << (b'O' & 31) | 1 << (b'X' & 31) };
        let kinds = letters.count_ones() as usize;
        let varied = kinds >= 3
            && (kinds * 2 > word.len() || kinds > 5)
            && (letters & !board_letters).count_ones() >= 2;
        let is_foreign = kinds > 1 && word.iter().any(|letter| LETTERS.contains(letter))
            || word.contains(LETTERS.end());
        word.len() > 1 && symbol::of_item(word).is_none() && (varied || is_foreign)
    };
    // Most rows have too few letters to need a closer look.
    line.len() <= MAX_CAPTION
        && line.iter().filter(|&&byte| is_letter(byte)).count() > 1
        && (line.eq_ignore_ascii_case(b"no")
            || line.eq_ignore_ascii_case(b"ok")
            || line.split(|&byte| !is_letter(byte)).any(is_word))
}
