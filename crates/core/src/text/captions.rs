//! Blanks out what surrounds boards: code fences, titles and comments. A title does not look like a row.
//! Every symbol keeps its offset, so a fault needs no translating back.

use crate::message;
use std::borrow::Cow;

use super::draft::Draft;
use super::fault::{Fault, Outcome};
use super::labels::row_word;
use super::legend::is_connector;
use super::lists;
use super::slices::{
    after, count, find, has, is_blank, is_made_of, lines, number, offset_in, starts, words,
};
use super::symbol::{self, Counts, DIGITS, LETTERS, PAGE_BREAK, UNDECODED, is_letter};

/// What opens and closes a string of several lines in a program.
const QUOTES: [&[u8]; 3] = [b"\"\"\"", b"'''", b"`"];
/// What else opens one at the end of a line, in Python, Rust and C++.
const LINE_END_QUOTES: [&[u8]; 4] = [b"\"\"\"\\", b"'''\\", b" r#\"", b" R\"("];
/// No fence, title or comment is longer.
const MAX_CAPTION: usize = 1 << 14;
/// The first and last symbol of a line that is blanked out.
const BREAK: [u8; 2] = [PAGE_BREAK, b' '];

/// `text` with a page break in place of each fence and caption, and the offsets of the titles.
pub(super) async fn without_captions<'a>(
    text: &'a [u8],
    draft: &mut Draft<'_>,
) -> Outcome<(Cow<'a, [u8]>, Vec<usize>)> {
    let (mut blanked, mut titles) = (Cow::Borrowed(text), Vec::new());
    let mut blank_out = |part: &[u8], [start, end]: [u8; 2]| {
        let symbols = &mut blanked.to_mut()[offset_in(text, part)..][..part.len()];
        symbols.fill(b' ');
        symbols[part.len() - 1] = end;
        symbols[0] = start;
    };
    let mut list = lists::find(text, draft).await?;
    let (mut after_caption, mut in_board, mut after_list) = (false, false, false);
    let (mut previous, in_rows) = (&text[..0], symbols_of_rows(text));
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
        if heads_further_columns(line) {
            return Err(Fault::at(line, message!("text-wrapped-columns")).relative_to(&[text]));
        }
        // Such as the `dtype=int8)` that NumPy moves to a line of its own.
        let ends_call =
            after_list && previous.ends_with(b",") && count(line, b")") > count(line, b"(");
        after_list = list.is_some_and(opens_list) || ends_call;
        if line.is_empty() || after_list {
            (after_caption, in_board) = (false, after_list);
        } else if is_fence(line) || start == 0 && is_separator_hint(line) {
            blank_out(line, BREAK);
            in_board = false;
        } else if let Some((row, comment)) = with_comment(line) {
            blank_out(comment, *b"  ");
            draft.note(message!("text-skipped-comments"));
            (after_caption, in_board, previous) = (false, true, row);
            continue;
        } else if let Some(opening) = (!in_board).then(|| string_opening(line)).flatten() {
            // The row moves to a line of its own, where the next rows start.
            blank_out(opening, [PAGE_BREAK, b'\n']);
            in_board = true;
        } else if (is_caption(line, [previous, next], in_board) || is_formula(line))
            && !(titles.is_empty() && splits_board([previous, next]))
            && ![previous, row_below(after(text, line))].iter().any(|row| holds_row(line, row))
            || is_divider(line, [previous, next], &in_rows)
            || is_date(line)
            || !in_board
                && (is_ornament(line, [previous, next], after_caption)
                    || is_short_comment(line, next))
        {
            blank_out(line, BREAK);
            titles.push(start);
            (after_caption, in_board) = (true, false);
        } else {
            if let Some(row) = before_closing_quotes(line) {
                blank_out(after(line, row), BREAK);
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
        || matches!(line, b"<pre>" | b"</pre>" | b"$" | b">>" | b"/*" | b"/**" | b"*/")
        || matches!(line, b"[code]" | b"[/code]" | b"\"#;" | b")\";")
        || line.starts_with(b"Out[") && line.ends_with(b"]:")
        || has(line, b"=") && LINE_END_QUOTES.iter().any(|quotes| line.ends_with(quotes))
        || before_closing_quotes(line).is_some_and(<[u8]>::is_empty)
}

/// Whether a line is what MATLAB, Octave or R prints above a later part of a wide matrix.
fn heads_further_columns(line: &[u8]) -> bool {
    let mut parts = words(&line[..line.len().min(40)], b":]");
    let first_column = match parts.next() {
        Some(b"Columns") => {
            parts.next().filter(|_| matches!(parts.next(), Some(b"through" | b"and")))
        }
        Some(b"Column") => parts.next().filter(|_| parts.next().is_none()),
        word => word.and_then(|word| word.strip_prefix(b"[,")),
    };
    first_column.and_then(number).is_some_and(|column| column > 1)
}

/// Whether a line is the `sep=;` that tells Excel how the cells below it are parted.
fn is_separator_hint(line: &[u8]) -> bool {
    matches!(lists::unquoted(line).strip_prefix(b"sep="), Some([] | [b',' | b';' | b'\t']))
}

/// A row or a line of numbers, and the comment after it.
fn with_comment(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_lowercase);
    let first_letters = is_prose(line).then(|| line.windows(2).position(is_word))??;
    let marks = ["//", "<--", "<-", "--", "#", ";", "%", "<"];
    let head = &line[..first_letters];
    let head = head[..head.iter().rposition(|symbol| !symbol.is_ascii_alphanumeric())? + 1]
        .trim_ascii_end();
    let (mark, row) = marks
        .iter()
        .find_map(|mark| Some((mark.as_bytes(), head.strip_suffix(mark.as_bytes())?)))?;
    let comment = after(line, row);
    // A banner, or a label inside a maze, has the same symbol on both sides of its words.
    let is_framed = row.ends_with(b" ")
        && line.ends_with(&line[..1])
        && line[0].is_ascii_punctuation()
        && line[0] != b'.';
    let stands_apart = row.ends_with(b"  ")
        || row.ends_with(b"\t")
        || row.ends_with(b" ") && find(row, mark).is_none();
    let row = row.trim_ascii_end();
    (stands_apart && !is_framed && (row.len() > 2 || has(row, DIGITS)) && !is_prose(row))
        .then_some((row, comment))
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

fn is_caption(line: &[u8], neighbours @ [previous, next]: [&[u8]; 2], in_board: bool) -> bool {
    if !is_prose(line) && !is_undecoded_title(line, neighbours) {
        return false;
    }
    let is_labelled_row = row_word(line).is_some_and(|word| {
        let squares = words(&line[word..], b":,;").nth(1);
        squares.is_some() && !is_prose(&line[word..])
    });
    if is_labelled_row || neighbours.iter().any(|row| is_like_row(line, row)) {
        return false;
    }
    let punctuation = line.iter().filter(|byte| byte.is_ascii_punctuation()).count();
    let is_damaged_row =
        line.len() == next.len() && punctuation * 3 > line.len() && !is_prose(next);
    // Straight after a row, words are more likely to be labels inside a drawing.
    let starts_afresh = is_letter(line[0]) && punctuation < 4
        || [&b"Path:"[..], b"Route:", b"Solution:"].iter().any(|label| line.starts_with(label))
        || line.starts_with(b"//")
        || line.starts_with(b"$ ")
        || line.starts_with(b"# ") && punctuation < 4 && !line.ends_with(b"#");
    let is_mostly_words = line.iter().filter(|&&symbol| is_letter(symbol)).count() > punctuation;
    let ends_board = is_mostly_words
        && (next.is_empty() || is_prose(next))
        && (has(line, b"=:") || line.len() != previous.len());
    !is_damaged_row && (!in_board || starts_afresh || ends_board)
}

/// Whether a line stands between two rows of the same length. Where boards have titles, the first has one too.
fn splits_board([previous, next]: [&[u8]; 2]) -> bool {
    !next.is_empty()
        && previous.len() == next.len()
        && [previous, next].iter().all(|row| !is_prose(row) && !is_fence(row))
}

/// Whether a line is words in another encoding. Such bytes may also be the squares of a row.
fn is_undecoded_title(line: &[u8], neighbours: [&[u8]; 2]) -> bool {
    let lost = count(line, &[UNDECODED]);
    lost > 1
        && count(line, b"#._|+") * 3 < lost
        && neighbours.iter().all(|row| {
            row.len() != line.len() || has(row, b" ") != has(line, b" ") && !has(row, &[UNDECODED])
        })
}

/// The first line with no words in it, if one comes soon in `rest` and no blank line before it.
fn row_below(rest: &[u8]) -> &[u8] {
    let below = lines(rest).skip(1).take(8).map(<[u8]>::trim_ascii);
    below.take_while(|line| !line.is_empty()).find(|line| !is_prose(line)).unwrap_or_default()
}

/// Whether a line has a whole row among its words, as in `Board: B.B..` or `##### top`.
fn holds_row(line: &[u8], row: &[u8]) -> bool {
    if row.len() < 3
        || row.len() > MAX_CAPTION
        || is_prose(row)
        || line.starts_with(b"### ") && row.len() < 6
    {
        return false;
    }
    let in_row = Counts::new(row);
    // One row need not have all the symbols that its kind of board is drawn with.
    let kin = [&b"01"[..], b"+-|"].into_iter().find(|kin| in_row.has(kin)).unwrap_or_default();
    let is_drawn =
        |symbol: &u8| in_row.has(&[*symbol]) || b"#.B_".contains(symbol) || kin.contains(symbol);
    // Trimming takes up to two spaces off a row that has any.
    let slack = if in_row.has(b" ") && row.len() > 6 { 2 } else { 0 };
    let is_row = |run: &[u8]| {
        let (run, start) = (run.trim_ascii(), offset_in(line, run.trim_ascii()));
        let touches_word = [start.wrapping_sub(1), start + run.len()]
            .iter()
            .any(|&at| line.get(at).is_some_and(|&symbol| is_letter(symbol)));
        run.len().abs_diff(row.len()) <= slack
            && !touches_word
            && !is_made_of(run, b"0123456789 ,") | is_made_of(run, b"01 ,")
    };
    line.split(|symbol| !is_drawn(symbol)).filter(|run| !is_blank(run)).any(is_row)
}

/// Whether a line is a sum or a bound with no word in it, such as `1 <= t <= 100` or `n = 5`.
pub(super) fn is_formula(line: &[u8]) -> bool {
    let is_part = |symbol: &u8| symbol.is_ascii_alphanumeric() || b" <>=,.^*+-".contains(symbol);
    // MATLAB's prompt, and the name that it prints above a matrix.
    let is_matlab = line.starts_with(b">> ") || line.ends_with(b"=");
    line.len() < 40
        && (is_matlab || has(line, b"=<") && has(line, DIGITS))
        && line.iter().any(u8::is_ascii_alphabetic)
        && line.iter().all(is_part)
        && count(line, b"<>") < 4
}

/// Whether a line is a date or a time, such as `2024-01-05` or `12:30:00`.
fn is_date(line: &[u8]) -> bool {
    let line = &line[..line.len().min(40)];
    let first = words(line, b"T").next().unwrap_or_default();
    // A log puts the time in front of every row.
    let is_alone = words(line, b"").skip(1).all(|word| has(word, b":"));
    is_alone
        && b"-/.:".iter().any(|mark| {
            let parts = || first.split(|symbol| symbol == mark);
            first.len() >= 8
                && has(first, &DIGITS[2..])
                && parts().count() == 3
                && parts().all(|part| number(part).is_some())
        })
}

/// Whether a line repeats one symbol, or a pattern such as `-=-=-=`.
fn is_stroke(line: &[u8]) -> bool {
    let is_pattern = line.len() > 5 && is_made_of(line, b"=-~*") && has(line, b"=~");
    is_made_of(line, &line[..1]) || is_pattern && line.windows(3).all(|run| run[0] == run[2])
}

/// The symbols near the start of `text`, but for those of titles and strokes.
fn symbols_of_rows(text: &[u8]) -> Counts {
    let mut counts = Counts::new(&[]);
    let is_row = |line: &&[u8]| !line.is_empty() && !is_stroke(line) && !is_prose(line);
    lines(&text[..text.len().min(MAX_CAPTION)])
        .map(<[u8]>::trim_ascii)
        .filter(is_row)
        .for_each(|row| counts.add(row));
    counts
}

/// Whether a line is drawn across the page with a symbol that the rows have no use for.
fn is_divider(line: &[u8], neighbours: [&[u8]; 2], in_rows: &Counts) -> bool {
    if !starts(line, b"=-~*") || line.len() < 3 || !is_stroke(line) {
        return false;
    }
    // A maze never has two lines of floors together.
    let is_beside_floors = neighbours.iter().any(|row| row.starts_with(b"+-"));
    if is_beside_floors || in_rows.has(&line[..1]) {
        return is_beside_floors;
    }
    let is_as_wide = neighbours.iter().any(|row| row.len() == line.len() && !is_prose(row));
    let has_rows = in_rows.sum(&|_| true) > 0;
    let could_be_floor =
        is_as_wide && in_rows.has(b"|:!") || in_rows.has(b"|") && !in_rows.has(b"_+");
    match line[0] {
        b'*' => has_rows && (!is_as_wide || in_rows.has(b"B#|")),
        b'-' => {
            has_rows && !could_be_floor && (!is_as_wide || in_rows.has(b".0#"))
                || is_as_wide && in_rows.has(b"_") && !splits_board(neighbours)
        }
        _ => !could_be_floor || in_rows.has(b"_+"),
    }
}

/// Whether a line with a word in it otherwise has the shape of the row beside it.
fn is_like_row(line: &[u8], row: &[u8]) -> bool {
    let first = |line| words(line, b",;").next();
    let is_legend = words(line, b"").nth(1).is_some_and(is_connector);
    let starts_alike =
        first(line).zip(first(row)).filter(|_| !is_legend).is_some_and(|(one, other)| {
            one.len() == other.len() && is_made_of(one, b"BbOoXx@01._#") && !is_made_of(one, b"#")
        });
    let delimiters = count(line, b"\t,;");
    let has_same_fields = delimiters > 0
        && delimiters == count(row, b"\t,;")
        && line.split(|byte| b"\t,;".contains(byte)).any(|field| field.trim_ascii().len() == 1);
    let both_hex = line.len() == row.len() && line.iter().chain(row).all(u8::is_ascii_hexdigit);
    let is_odd_row = line.len() == row.len()
        && !has(line, b" ")
        && line.iter().any(|symbol| b"#.*".contains(symbol) && row.contains(symbol));
    both_hex || (is_odd_row || starts_alike || has_same_fields) && !is_prose(row)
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
    // Under a top wall, the words may be a remark beside the next row.
    let is_above_row = with_comment(next).is_some()
        || next
            .get(..line.len())
            .is_some_and(|row| row.len() > 4 && row.ends_with(&[first]) && !is_prose(row));
    let opens_banner = (first == b'=' || next.starts_with(&[first, b' ']) && !is_above_row)
        && is_caption(next, [line, line], false);
    underlines || opens_banner
}

/// Whether a line has a real word in it. Rows such as `XXOX`, `LRUD` and `b3 c4` do not.
pub(crate) fn is_prose(line: &[u8]) -> bool {
    let is_word = |word: &[u8]| {
        let letters = word.iter().fold(0u32, |set, byte| set | 1 << (byte & 31));
        let board_letters = const { 1 << (b'B' & 31) | 1 << (b'O' & 31) | 1 << (b'X' & 31) };
        let kinds = letters.count_ones() as usize;
        let varied = kinds >= 3
            && (kinds * 2 > word.len() || kinds > 5)
            && (letters & !board_letters).count_ones() >= 2;
        let is_foreign = kinds > 1 && word.iter().any(|letter| LETTERS.contains(letter))
            || word.contains(LETTERS.end());
        let is_name = matches!(word, [b'A'..=b'Z', rest @ ..] if rest.iter().all(|letter| letter.is_ascii_lowercase()) && has(rest, b"aiuylnrt"));
        word.len() > 1
            && !is_made_of(word, b"LRUD")
            && symbol::of_item(word).is_none()
            && (varied || is_foreign || is_name)
    };
    // Most rows have too few letters to need a closer look.
    line.len() <= MAX_CAPTION
        && line.iter().fold(0u16, |letters, &byte| letters + u16::from(is_letter(byte))) > 1
        && (line.eq_ignore_ascii_case(b"no")
            || line.eq_ignore_ascii_case(b"ok")
            || line.split(|&byte| !is_letter(byte)).any(is_word))
}
