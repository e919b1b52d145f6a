//! Finds boards written as lists in JSON, Python and the like: of squares, or of strings.

use super::captions::is_prose;
use super::draft::Draft;
use super::fault::{Fault, Outcome};
use super::slices::{after, before, count, has, lines, number, span, starts, words};
use super::symbol;
use crate::message;

pub(super) const OPENERS: &[u8] = b"[{(";
pub(super) const CLOSERS: &[u8] = b"]})";
/// The search for a comment's start or end stops here, so that long lines take linear time.
const MAX_COMMENT: usize = 200;

/// The first board in `text` that is written as a list, from its first row's bracket to its last
/// row's. Any brackets round the rows are left outside.
pub(super) async fn find<'a>(text: &'a [u8], draft: &Draft<'_>) -> Outcome<Option<&'a [u8]>> {
    let (mut rest, mut opens_list) = (text, false);
    while let Some(at) = memchr::memchr3(b'[', b'{', b'(', rest) {
        draft.spend(8).await?;
        let (start, passed) = (&rest[at..], before(text, &rest[at..]));
        rest = &start[1..];
        let first = take_token(&mut rest);
        let nested = std::mem::replace(&mut opens_list, starts(first, OPENERS));
        if opens_list {
            rest = after(text, &first[..0]);
            continue;
        }
        let is_index = !nested
            && passed.last().is_some_and(|&last| last.is_ascii_alphanumeric() || last == b']');
        let is_square = !first.is_empty()
            && !starts(first, CLOSERS)
            && (symbol::of_item(first).is_some()
                || nested && (starts(rest, b",") || number(first).is_some()));
        if is_index || !(is_square || is_string(first)) || starts(rest, b":") {
            continue;
        }
        let near = &passed[passed.len().saturating_sub(MAX_COMMENT)..];
        let line = near.rsplit(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii_start();
        let is_comment = |line: &[u8]| line.starts_with(b"#") || line.starts_with(b"//");
        // A list that goes on past its comment is code, as in Lisp's `#2A((0 1)`.
        let mut near = lines(&start[..start.len().min(MAX_COMMENT)]).map(<[u8]>::trim_ascii);
        let leaves_open = nested
            && near.next().is_some_and(|own| count(own, OPENERS) >= count(own, CLOSERS))
            && near.next().is_some_and(|next| starts(next, OPENERS));
        if is_comment(line) && !(leaves_open && count(line, CLOSERS) == 0) {
            continue;
        }
        let (of_strings, mut rows) = (is_row_string(first), 1);
        loop {
            let token = take_token(&mut rest);
            draft.spend(token.len()).await?;
            if starts(token, CLOSERS) && !of_strings && next_row(&mut rest, nested) {
                rows += 1;
            } else if token.is_empty() || starts(token, b"[{()}]") {
                break;
            }
        }
        // Whatever breaks off the rows inside their brackets is kept, to be refused.
        let mut further = rest;
        if nested && !of_strings && !starts(take_token(&mut further), CLOSERS) {
            rest = further;
        }
        let list = span(text, start, &rest[..0]);
        let inside = list[1..].trim_ascii();
        let is_row = |row: &[u8]| words(row, b",]})").nth(1).is_some();
        let has_rows = !of_strings
            && has(inside, b";\n")
            && starts(&list[list.len() - 1..], CLOSERS)
            && inside.split(|byte| b";\n".contains(byte)).any(is_row);
        // Such as the `[9 rows x 7 columns]` that pandas prints.
        if !nested && !of_strings && !has(inside, b"\n") && is_prose(inside) {
            continue;
        }
        if nested
            || has_rows
            || rows > 1
            || start[0] == b'[' && line.is_empty()
            || of_strings && start[0] != b'('
        {
            return Ok(Some(list));
        }
    }
    Ok(None)
}

/// Checks the code between lists, and follows in `depth` how many brackets it leaves open.
/// Says whether it held more than a name for the next list.
pub(super) fn check_surroundings(
    code: &[u8],
    list_follows: bool,
    depth: &mut usize,
) -> Outcome<bool> {
    let mut has_words = false;
    let mut lines = code.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).peekable();
    while let Some(line) = lines.next() {
        let opened = count(line, OPENERS);
        *depth = (*depth + opened).saturating_sub(count(line, CLOSERS));
        let rest = line.strip_prefix(b"...").unwrap_or(line);
        let rest = &rest[rest.iter().take_while(|byte| b"[]{}(),; ".contains(byte)).count()..];
        let leads_to_list =
            list_follows && number(rest).is_none() && (opened > 0 || lines.peek().is_none());
        let is_code = leads_to_list
            || opened > 0
            || *depth > 1 && number(rest.strip_suffix(b",").unwrap_or(rest)).is_some()
            || matches!(rest, b"True" | b"False")
            || rest.len() < line.len()
            || has(rest, b"=:")
            || rest.starts_with(b"# ");
        if !rest.is_empty() && !is_code {
            return Err(Fault::at(rest, message!("text-outside-list")));
        }
        let has_values = words(rest, b",:=")
            .any(|word| number(word).is_some() || word.ends_with(b"]") && has(rest, b","));
        has_words |= !rest.is_empty() && (!leads_to_list || has_values);
    }
    Ok(has_words)
}

/// Whether `list` has all its squares in one pair of brackets.
pub(super) fn is_matrix(list: &[u8]) -> bool {
    let mut rest = &list[1..];
    let end = std::iter::repeat_with(|| take_token(&mut rest))
        .find(|token| token.is_empty() || starts(token, b"[{()}]"));
    end.is_some_and(|end| starts(end, CLOSERS)) && rest.is_empty()
}

/// The name that `code` gives to the list after it, without any number.
pub(super) fn name(code: &[u8]) -> Option<&[u8]> {
    let line = &code[..code.iter().rposition(|byte| b"=:".contains(byte))?];
    line.split(|byte| !byte.is_ascii_alphabetic()).rfind(|word| !word.is_empty())
}

/// Whether `list` is nothing but pairs of whole numbers, each in its own brackets.
pub(crate) fn is_list_of_pairs(mut list: &[u8]) -> bool {
    // So many pairs can be no accident, and any fault in the rest is found when they are read.
    (0..1 << 12).all(|_| {
        let [open, one, other, close] = [(); 4].map(|()| take_token(&mut list));
        open.is_empty()
            || starts(open, OPENERS)
                && number(one).and(number(other)).is_some()
                && starts(close, CLOSERS)
    })
}

/// Moves past the bracket of the next row, if one follows. A blank line ends loose rows.
fn next_row(rest: &mut &[u8], nested: bool) -> bool {
    let mut further = *rest;
    let token = take_token(&mut further);
    let follows = starts(token, OPENERS) && (nested || count(before(rest, token), b"\n") < 2);
    if follows {
        *rest = further;
    }
    follows
}

/// Takes a bracket, a string or a word off `rest`, past any commas, comments and prompts.
pub(super) fn take_token<'a>(rest: &mut &'a [u8]) -> &'a [u8] {
    loop {
        let comment = || rest.iter().take(MAX_COMMENT).take_while(|&&byte| byte != b'\n').count();
        let (is_token, length) = match *rest {
            [b'\n', ..] => {
                let line = rest.trim_ascii_start();
                let code = line.strip_prefix(b"...").filter(|code| !starts(code, b",.\n"));
                (false, rest.len() - code.unwrap_or(line).len())
            }
            // MATLAB ends a line that goes on with three dots.
            [b' ', b'.', b'.', b'.', b'\n', ..] => (false, 4),
            [b' ' | b'\t' | b',' | b';' | 0xc, ..] => (false, 1),
            [b'#', b' ' | b'a'..=b'z' | b'A'..=b'Z', ..] | [b'/', b'/', ..] => match comment() {
                MAX_COMMENT => (true, 1),
                length => (false, length),
            },
            [quote @ (b'"' | b'\''), inside @ ..] => {
                let end = memchr::memchr2(*quote, b'\n', inside);
                (true, end.map_or(rest.len(), |end| end + 1 + usize::from(inside[end] == *quote)))
            }
            [b'[' | b'{' | b'(' | b']' | b'}' | b')', ..] => (true, 1),
            word => {
                let ends = |byte: &u8| {
                    matches!(
                        byte,
                        b' ' | b'\t'
                            | b'\n'
                            | b','
                            | b';'
                            | b'['
                            | b']'
                            | b'{'
                            | b'}'
                            | b'('
                            | b')'
                    )
                };
                (true, word.iter().position(ends).unwrap_or(word.len()))
            }
        };
        let taken;
        (taken, *rest) = rest.split_at(length);
        if is_token {
            return taken;
        }
    }
}

pub(super) fn is_string(token: &[u8]) -> bool {
    matches!(token, [b'"', .., b'"'] | [b'\'', .., b'\''])
}

pub(super) fn unquoted(item: &[u8]) -> &[u8] {
    if is_string(item) { &item[1..item.len() - 1] } else { item }
}

/// Whether `token` is a string that holds a whole row.
pub(super) fn is_row_string(token: &[u8]) -> bool {
    is_string(token) && symbol::of_item(unquoted(token)).is_none()
}
