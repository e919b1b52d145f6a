//! Blanks out what surrounds boards: code fences, titles, comments and a judge's sample output.
//! Every byte keeps its offset, so a fault needs no translating back.

use std::borrow::Cow;

use super::layout::PAGE_BREAK;
use super::pieces::{
    after, before, count, has, is_blank, is_made_of, lines, offset_in, parts, trim,
};
use super::{Draft, lists, symbol};
use crate::sentence::counted;

/// What opens and closes a string of several lines in a program.
const QUOTES: [&str; 3] = ["\"\"\"", "'''", "`"];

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
    fn at(self, line: &str, after_board: bool) -> Self {
        let holds = |word: &[u8]| {
            // Room for a word such as "Sample" or "Expected" in front.
            let start = line.as_bytes().windows(word.len()).take(13);
            let is_heading = |at: usize| at == 0 || line.len() < 24;
            start.enumerate().any(|(at, part)| part.eq_ignore_ascii_case(word) && is_heading(at))
        };
        match if self == Self::InputHeading && after_board { Self::Input } else { self } {
            Self::Input if holds(b"output") => Self::Output,
            _ if holds(b"input") => Self::InputHeading,
            section => section,
        }
    }
}

/// `text` with a page break in place of each fence and caption, and a note of the captions.
pub(super) fn without_captions<'a>(text: &'a str, draft: &mut Draft) -> Cow<'a, str> {
    let mut blanked = Vec::new();
    let mut blank_out = |part: &str, end: u8| {
        if blanked.is_empty() {
            blanked.extend_from_slice(text.as_bytes());
        }
        let bytes = &mut blanked[offset_in(text, part)..][..part.len()];
        bytes.fill(b' ');
        bytes[part.len() - 1] = end;
        bytes[0] = PAGE_BREAK;
    };
    let (mut skipped, mut first_skipped) = (0, 0);
    let mut list = lists::find(text);
    let (mut after_caption, mut in_board) = (false, false);
    let (mut previous, mut section) = ("", Section::Preamble);
    let mut remaining = lines(text).enumerate().peekable();
    while let Some((index, line)) = remaining.next() {
        let (line, start) = (trim(line), offset_in(text, line));
        while let Some(end) =
            list.map(|list| offset_in(text, list) + list.len()).filter(|&end| end < start)
        {
            list = lists::find(&text[end..]);
        }
        let next = remaining.peek().map_or("", |(_, next)| trim(next));
        let in_list = list.is_some_and(|list| {
            let (start, end) = (offset_in(text, list), offset_in(text, line) + line.len());
            start < end
                || line.ends_with(['[', '{']) && text[end..start].trim_ascii_start().is_empty()
        });
        section = section.at(line, in_board);
        if section == Section::Output && !line.is_empty() {
            blank_out(line, b' ');
            draft.note("What stands under an “Output” heading was skipped.");
            in_board = false;
        } else if line.is_empty() || in_list {
            (after_caption, in_board) = (false, in_list);
        } else if is_fence(line) || index == 0 && is_separator_hint(line) {
            blank_out(line, b' ');
            in_board = false;
        } else if let Some(label) = input_label(line) {
            blank_out(label, b' ');
            in_board = true;
        } else if let Some(opening) = string_opening(line).filter(|_| !in_board) {
            // The row moves to a line of its own, where the next rows start.
            blank_out(opening, b'\n');
            in_board = true;
        } else if is_caption(line, [previous, next], in_board)
            || !in_board
                && (is_ornament(line, [previous, next], after_caption)
                    || is_short_comment(line, next))
        {
            blank_out(line, b' ');
            first_skipped = if skipped == 0 { index + 1 } else { first_skipped };
            (skipped, after_caption, in_board) = (skipped + 1, true, false);
        } else {
            if let Some(row) = before_closing_quotes(line) {
                blank_out(after(line, row), b' ');
            }
            (after_caption, in_board) = (false, true);
        }
        previous = line;
    }
    if skipped > 0 {
        let count = counted(skipped, "line", "lines");
        draft.note(&format!(
            "Skipped {count} of titles or comments, starting at line {first_skipped}."
        ));
    }
    match String::from_utf8(blanked) {
        Ok(blanked) if !blanked.is_empty() => blanked.into(),
        _ => text.into(),
    }
}

/// Whether a trimmed line only opens or closes a block of code or comment, or is a bare prompt.
pub(super) fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']);
    // Anything else after the backticks is the board's first line.
    let is_name =
        is_prose(language) && language.len() < 40 || is_made_of(language, b"acdhjmprsty+");
    (3..=4).contains(&(line.len() - language.len())) && is_name
        || ["<pre>", "</pre>", "$", "/*", "/**", "*/"].contains(&line)
        || before_closing_quotes(line) == Some("")
}

/// Whether a line is the `sep=;` that tells Excel how the cells below it are parted.
fn is_separator_hint(line: &str) -> bool {
    matches!(line.trim_matches('"').strip_prefix("sep="), Some("" | "," | ";" | "\t"))
}

/// The `Input:` in front of a judge file that is all on one line.
fn input_label(line: &str) -> Option<&str> {
    let (label, rest) = line.split_at_checked("Input:".len())?;
    (label.eq_ignore_ascii_case("Input:") && !is_blank(rest) && !is_prose(rest)).then_some(label)
}

/// The `name = """` in front of a board's first row.
fn string_opening(line: &str) -> Option<&str> {
    let (quotes, (name, row)) =
        QUOTES.iter().find_map(|quotes| Some((quotes, line.split_once(quotes)?)))?;
    let is_row = !["", "\\"].contains(&row) && !is_prose(row) && !row.contains(quotes);
    (is_row && (name.is_empty() || has(name, b"=("))).then(|| before(line, row))
}

/// A board's last row, if the end of a string follows it.
fn before_closing_quotes(line: &str) -> Option<&str> {
    let line = line.trim_end_matches([';', ')']);
    QUOTES.iter().find_map(|quotes| line.strip_suffix(quotes))
}

fn is_caption(line: &str, [previous, next]: [&str; 2], in_board: bool) -> bool {
    if !is_prose(line) || is_like_row(line, previous) || is_like_row(line, next) {
        return false;
    }
    let punctuation = line.bytes().filter(u8::is_ascii_punctuation).count();
    let is_damaged_row =
        line.len() == next.len() && punctuation * 3 > line.len() && !is_prose(next);
    // Straight after a row, words are more likely to be labels inside a drawing.
    let starts_afresh = line.starts_with(is_letter) && punctuation < 4
        || line.starts_with("//")
        || line.starts_with("$ ")
        || line.starts_with("# ") && punctuation < 4 && !line.ends_with('#');
    !is_damaged_row && (!in_board || starts_afresh)
}

/// Whether a line with a word in it otherwise has the shape of the row beside it.
fn is_like_row(line: &str, row: &str) -> bool {
    let squares = |line| parts(line, b" \t,;");
    let starts_alike = squares(line).next().zip(squares(row).next()).is_some_and(|(one, other)| {
        one.len() == other.len() && is_made_of(one, b"BbOoXx@01._#") && !is_made_of(one, b"#")
    });
    let delimiters = count(line, b"\t,;");
    let has_same_fields = delimiters > 0
        && delimiters == count(row, b"\t,;")
        && parts(line, b"\t,;").any(|field| trim(field).len() == 1);
    (starts_alike || has_same_fields) && !is_prose(row)
}

/// Whether a line is a comment with no word in it, such as `# 16x16`, and not a row behind a mark.
fn is_short_comment(line: &str, next: &str) -> bool {
    let Some((mark @ ("# " | "//"), comment)) = line.split_at_checked(2) else { return false };
    has(comment, symbol::DIGITS)
        && !has(comment, b"#")
        && (!next.starts_with(mark) || is_prose(next))
}

/// Whether a line is the underline of a title, or an empty line of a comment.
fn is_ornament(line: &str, [previous, next]: [&str; 2], after_caption: bool) -> bool {
    let first = line.as_bytes()[0];
    if !b"#=-*/%;~".contains(&first) || !is_made_of(line, &[first]) {
        return false;
    }
    // These are more often a board's top row, unless a comment is made of them.
    let is_in_comment = line.len() <= 2 && previous.starts_with(line);
    let could_be_row = b"#*%".contains(&first) && !next.is_empty() && !is_in_comment;
    let fits_title = line.len() == previous.len() && !has(next, &[first, b'|']);
    let underlines = after_caption && (next.len() != line.len() || fits_title) && !could_be_row;
    let opens_banner = (first == b'=' || next.as_bytes().starts_with(&[first, b' ']))
        && is_caption(next, [line, line], false);
    underlines || opens_banner
}

/// Whether a line has a real word in it. Rows such as `XXOX`, `WWSWW` and `b3 c4` do not.
pub(super) fn is_prose(line: &str) -> bool {
    let is_word = |word: &str| {
        let letters = word.bytes().fold(0u32, |set, byte| set | 1 << (byte & 31));
        let board_letters = const { 1 << (b'B' & 31) | 1 << (b'O' & 31) | 1 << (b'X' & 31) };
        let kinds = letters.count_ones() as usize;
        let varied = kinds >= 3
            && (kinds * 2 > word.len() || kinds > 5)
            && (letters & !board_letters).count_ones() >= 2;
        symbol::of_item(word).is_none() && (varied || !word.is_ascii() && kinds > 2)
    };
    // Most rows have too few letters to need a closer look.
    if line.bytes().filter(|&byte| byte.is_ascii_alphabetic() | (byte > 0x7f)).count() < 2 {
        return false;
    }
    let mut words = line.split(|character| !is_letter(character)).filter(|word| word.len() > 1);
    line.eq_ignore_ascii_case("no") || words.any(is_word)
}

/// Letters of any script, without the tables that `char::is_alphabetic` would add to the wasm.
fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
        || matches!(character, 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7af}')
}
