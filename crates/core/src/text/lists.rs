//! Boards written as lists in JSON, Python and the like: lists of squares, or a list of strings.

use super::layout::{Visit, visit_item};
use super::pieces::{before, count, has, offset_in, span, starts, trim};
use super::{Fault, Outcome, symbol};

const OPENERS: &[u8] = b"[{(";
const CLOSERS: &[u8] = b"]})";
/// The search for a comment's start or end stops here, so that long lines take linear time.
const MAX_COMMENT: usize = 200;

/// The first board in `text` that is written as a list, from its first row's bracket to its last
/// row's. Any brackets round the rows are left outside.
pub(super) fn find(text: &str) -> Option<&str> {
    let mut rest = text;
    let mut nested = false;
    loop {
        rest = &rest[rest.bytes().position(|byte| matches!(byte, b'[' | b'{' | b'('))?..];
        let (before, start) = (before(text, rest), rest);
        rest = &rest[1..];
        let first = take_token(&mut rest);
        if starts(first, OPENERS) {
            (rest, nested) = (&text[offset_in(text, first)..], true);
            continue;
        }
        let nested = std::mem::take(&mut nested);
        let is_index =
            !nested && before.ends_with(|last: char| last.is_ascii_alphanumeric() || last == ']');
        let line = before.as_bytes()[before.len().saturating_sub(MAX_COMMENT)..]
            .rsplit(|&byte| byte == b'\n')
            .next()
            .unwrap_or_default()
            .trim_ascii_start();
        let is_comment = line.starts_with(b"#") || line.starts_with(b"//");
        let is_square = !first.is_empty()
            && !starts(first, CLOSERS)
            && (symbol::of_item(first).is_some() || nested && starts(rest, b","));
        if is_index || !(is_square || is_string(first)) || starts(rest, b":") || is_comment {
            continue;
        }
        let mut rows = 1;
        let mut closed = skip_row(&mut rest);
        let of_strings = is_row_string(first);
        while closed && !of_strings && next_row(&mut rest, nested) {
            (rows, closed) = (rows + 1, skip_row(&mut rest));
        }

        // Whatever breaks off the rows inside their brackets is kept, to be refused.
        let mut after = rest;
        if nested && !of_strings && !starts(take_token(&mut after), CLOSERS) {
            rest = after;
        }
        if nested
            || rows > 1
            || starts(start, b"[") && line.is_empty()
            || of_strings && !starts(start, b"(")
        {
            return Some(span(start, &start[..0], &rest[..0]));
        }
    }
}

/// Visits the squares of a list that [`find`] has found.
pub(super) fn scan(list: &str, visit: &mut Visit) -> Outcome {
    let mut rest = list;
    let (mut row, mut col, mut open) = (0, 0, false);
    let of_strings = is_row_string(take_token(&mut &list[1..]));
    loop {
        let token = take_token(&mut rest);
        if token.is_empty() && !open {
            return Ok(());
        } else if token.is_empty() || starts(token, OPENERS) && open {
            return Err(Fault::at(token, "a closing bracket is missing before this point."));
        } else if starts(token, OPENERS) {
            open = true;
        } else if !open {
            return Err(Fault::at(
                token,
                "this should be a row in brackets, like those before it.",
            ));
        } else if starts(token, CLOSERS) {
            open = false;
            if !of_strings {
                visit(row, col, symbol::MISSING, token);
                (row, col) = (row + 1, 0);
            }
        } else if of_strings && is_string(token) {
            super::layout::visit_characters(row, &token[1..token.len() - 1], visit);
            row += 1;
        } else if of_strings {
            return Err(Fault::at(token, "this should be a row in quotes, like those before it."));
        } else {
            visit_item(row, col, token, visit)?;
            col += 1;
        }
    }
}

/// Checks the code between lists, and follows in `depth` how many brackets it leaves open.
/// Says whether it held more than a name for the next list.
pub(super) fn check_surroundings(
    code: &str,
    list_follows: bool,
    depth: &mut usize,
) -> Outcome<bool> {
    let mut has_words = false;
    let mut lines = code.split('\n').peekable();
    while let Some(line) = lines.next() {
        let opened = count(line, OPENERS);
        *depth = (*depth + opened).saturating_sub(count(line, CLOSERS));
        let is_name =
            list_follows && (opened > 0 || lines.peek().is_none()) && !line.contains("],");
        let rest = line
            .trim_ascii()
            .trim_start_matches("...")
            .trim_start_matches(|c| "[]{}(),; ".contains(c));
        let is_code = opened > 0
            || rest == "True"
            || rest == "False"
            || rest.len() < trim(line).len()
            || has(rest, b"=:")
            || rest.starts_with("# ");
        if !rest.is_empty() && !is_name {
            if !is_code {
                return Err(Fault::at(rest, "this is outside the brackets of the board."));
            }
            has_words = true;
        }
    }
    Ok(has_words)
}

/// Moves past the bracket that closes a row, if that comes before any other.
fn skip_row(rest: &mut &str) -> bool {
    loop {
        let token = take_token(rest);
        if token.is_empty() || starts(token, OPENERS) || starts(token, CLOSERS) {
            return starts(token, CLOSERS);
        }
    }
}

/// Moves past the bracket of the next row, if one follows. A blank line ends loose rows.
fn next_row(rest: &mut &str, nested: bool) -> bool {
    let mut after = *rest;
    let token = take_token(&mut after);
    let line_ends = count(before(rest, token), b"\n");
    let follows = starts(token, OPENERS) && (nested || line_ends < 2);
    if follows {
        *rest = after;
    }
    follows
}

/// Takes a bracket, a string or a word off `rest`, past any commas, comments and prompts.
fn take_token<'a>(rest: &mut &'a str) -> &'a str {
    loop {
        let length = match rest.as_bytes() {
            [b'\n', ..] => {
                let line = rest.trim_ascii_start();
                *rest =
                    line.strip_prefix("...").filter(|after| !starts(after, b",.")).unwrap_or(line);
                continue;
            }
            [b' ' | b'\t' | b',' | 0xc, ..] => {
                *rest = &rest[1..];
                continue;
            }
            [b'#', b' ' | b'a'..=b'z' | b'A'..=b'Z', ..] | [b'/', b'/', ..] => {
                let line = rest.bytes().take(MAX_COMMENT).take_while(|&byte| byte != b'\n').count();
                if line < MAX_COMMENT {
                    *rest = &rest[line..];
                    continue;
                }
                1
            }
            [quote @ (b'"' | b'\''), inside @ ..] => {
                let end = inside.iter().position(|byte| byte == quote || *byte == b'\n');
                end.map_or(rest.len(), |end| end + 1 + usize::from(inside[end] == *quote))
            }
            [b'[' | b'{' | b'(' | b']' | b'}' | b')', ..] => 1,
            word => word.iter().take_while(|byte| !b" \t\n,[]{}()".contains(byte)).count(),
        };
        let token;
        (token, *rest) = rest.split_at(length);
        return token;
    }
}

pub(super) fn is_string(token: &str) -> bool {
    matches!(token.as_bytes(), [b'"', .., b'"'] | [b'\'', .., b'\''])
}

/// Whether `token` is a string that holds a whole row.
fn is_row_string(token: &str) -> bool {
    is_string(token) && symbol::of_item(&token[1..token.len() - 1]).is_none()
}
