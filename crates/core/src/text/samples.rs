//! Finds the samples in a page that was copied from a judge: what stands under each `Input` heading.

use std::ops::Range;

use super::captions::{is_formula, is_prose};
use super::slices::{filled_lines, find, is_blank};
use crate::{Message, message};

/// A longer text is no web page.
const MAX_PAGE_BYTES: usize = 1 << 20;
/// What may stand before "input" or "output" in a heading.
const QUALIFIERS: [&str; 7] = ["sample", "example", "expected", "standard", "test", "your", "my"];
/// What may stand after it.
const FOLLOWERS: [&str; 12] =
    ["copy", "data", "for", "the", "sample", "example", "input", "i", "ii", "iii", "iv", "v"];

struct Heading {
    place: Range<usize>,
    is_input: bool,
    /// Whether it has a word such as "Sample", which a board's own title would not.
    is_qualified: bool,
}

/// The parts of `text` that hold boards, and a note on the rest. Any other text is one part.
pub(super) fn samples(text: &[u8]) -> (Vec<&[u8]>, Vec<Message>) {
    let headings = if text.len() <= MAX_PAGE_BYTES { headings(text) } else { Vec::new() };
    let ends = headings.iter().skip(1).map(|next| next.place.start).chain([text.len()]);
    let (mut samples, mut skips_output, mut skips_statement) = (Vec::new(), false, false);
    let mut is_page = false;
    for (heading, end) in headings.iter().zip(ends) {
        let body = without_margins(&text[heading.place.end..end]);
        let is_answer = !heading.is_input && !samples.is_empty();
        if heading.is_input && starts_with_data(body) {
            samples.push(body);
            is_page |= heading.is_qualified;
        } else if is_answer {
            (is_page, skips_output) = (true, true);
        } else {
            skips_statement |= !is_blank(body);
        }
    }
    let Some(first) = headings.first().filter(|_| !samples.is_empty()) else {
        return (vec![text], Vec::new());
    };
    let above = &text[..first.place.start];
    if !is_page && filled_lines(above).any(starts_with_data) {
        samples.insert(0, above);
    } else {
        skips_statement |= !is_blank(above);
    }
    let notes = [
        (skips_statement, message!("text-skipped-statement")),
        (skips_output, message!("text-skipped-output")),
    ];
    (samples, notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note).collect())
}

/// A heading's body without the rest of the heading's line, and without the tab before the next.
fn without_margins(body: &[u8]) -> &[u8] {
    let spaces = body.iter().take_while(|byte| b" \t".contains(byte)).count();
    let body = body[spaces..].strip_prefix(b"\n").unwrap_or(&body[spaces..]);
    body.strip_suffix(b"\t").unwrap_or(body)
}

/// Whether a section is a sample, and not the description of one.
fn starts_with_data(body: &[u8]) -> bool {
    filled_lines(body).next().is_some_and(|line| {
        let has_list = [&b"= ["[..], b"=["].iter().any(|start| find(line, start).is_some());
        let is_code = has_list || line.starts_with(b"```") || line.ends_with(b"[");
        is_code || !is_prose(line) && !is_formula(line)
    })
}

fn headings(text: &[u8]) -> Vec<Heading> {
    let mut all: Vec<Heading> = Vec::new();
    for at in memchr::memchr2_iter(b'p', b'P', text) {
        let free = all.last().map_or(0, |last| last.place.end);
        let word = |word: &str| {
            let start =
                (at + "put".len()).checked_sub(word.len()).filter(|&start| start >= free)?;
            let place = start..start + word.len();
            text.get(place.clone())?.eq_ignore_ascii_case(word.as_bytes()).then_some(place)
        };
        all.extend(word("input").or(word("output")).and_then(|word| heading(text, free, word)));
    }
    all
}

/// The heading round the `word` "input" or "output", if it is one. It starts at `free` or later.
fn heading(text: &[u8], free: usize, word: Range<usize>) -> Option<Heading> {
    let is_input = word.len() == "input".len();
    let mut left = &text[free..word.start];
    if left.last().is_some_and(u8::is_ascii_alphanumeric) {
        return None;
    }
    let mut is_qualified = false;
    loop {
        left = &left[..left.len() - left.iter().rev().take_while(|&&byte| byte == b' ').count()];
        let letters = left.iter().rev().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let (rest, last) = left.split_at(left.len() - letters);
        if !is_one_of(last, &QUALIFIERS) {
            break;
        }
        (left, is_qualified) = (rest, true);
    }
    let markup = left.iter().rev().take_while(|byte| b"#* ".contains(byte)).count();
    let starts_line = matches!(left[..left.len() - markup].last(), None | Some(b'\n' | b'\t'));
    let start = free + left.len() - if starts_line { markup } else { 0 };

    let (end, has_colon) = heading_end(text, word.end);
    let is_capitalised = text[word.start].is_ascii_uppercase();
    let is_heading = match starts_line {
        true => has_colon || is_qualified || ends_cell(&text[end..]) || !is_input && is_capitalised,
        false => is_capitalised && (has_colon || is_qualified),
    };
    is_heading.then_some(Heading { place: start..end, is_input, is_qualified })
}

/// Where a heading ends that has reached `end`, and whether it has a colon.
fn heading_end(text: &[u8], mut end: usize) -> (usize, bool) {
    let mut has_colon = false;
    loop {
        let rest = text[end..].trim_ascii_start();
        let start = text.len() - rest.len();
        let is_beside = text[end..start].iter().all(|&byte| byte == b' ');
        let run = |is_in: fn(&u8) -> bool| rest.iter().take_while(|byte| is_in(byte)).count();
        let letters = run(u8::is_ascii_alphabetic);
        let number = run(|byte| byte.is_ascii_digit() || *byte == b'#');
        let after_number = &rest[number..];
        let length = match rest {
            // The label of a button, which is copied with the page.
            _ if is_one_of(&rest[..letters], &["copy"]) => letters,
            [b'*', b'*', ..] if start == end => 2,
            _ if has_colon || !is_beside => 0,
            [b':', ..] => 1,
            _ if is_one_of(&rest[..letters], &FOLLOWERS) => letters,
            // Any other number is the first of a sample that has lost its line breaks.
            _ if ends_cell(after_number) || matches!(after_number, [b':' | b'*' | b'C', ..]) => {
                number
            }
            _ => 0,
        };
        if length == 0 {
            return (end, has_colon);
        }
        (end, has_colon) = (start + length, has_colon || rest[0] == b':');
    }
}

/// Whether nothing more stands on this line, or in this cell of a table.
fn ends_cell(rest: &[u8]) -> bool {
    matches!(rest.iter().find(|&&byte| byte != b' '), None | Some(b'\n' | b'\t'))
}

pub(super) fn is_one_of(word: &[u8], words: &[&str]) -> bool {
    words.iter().any(|known| word.eq_ignore_ascii_case(known.as_bytes()))
}
