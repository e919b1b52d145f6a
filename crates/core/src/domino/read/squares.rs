//! The judge format: a side, and then removed squares as `x y` from the bottom left.
//!
//! Judges agree on little here, so whatever could be another's layout is refused.

use crate::text::slices::{
    self, after, filled_lines, has, is_made_of, number, numbers, offset_in, span, starts,
};
use crate::text::symbol::{self, DIGITS};
use crate::text::{Block, Claim, Draft, Fault, Outcome, is_prose};
use crate::{Size, Square, message};

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    slices::words(text, b",;()[]{}\"")
}

/// The lines that hold more than punctuation.
pub(super) fn content(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    filled_lines(text).filter(|line| !is_made_of(line, b" \t,;()[]{}\""))
}

/// The first line, if it starts with a number that is not part of a picture, and none is drawn.
pub(super) fn heading<'a>(whole: Block<'a>) -> Outcome<&'a [u8]> {
    let (start, sample) = (whole.text.trim_ascii_start(), whole.sample());
    let starts_with_number =
        start.iter().find(|byte| !b" \t\"-".contains(byte)).is_some_and(u8::is_ascii_digit);
    let first = content(sample).next().filter(|_| starts_with_number).ok_or(Fault::FOREIGN)?;
    let is_row_of_bits =
        |line| words(line).count() == 1 && words(line).all(|word| is_made_of(word, b"01"));
    let is_matrix = match words(first).count() {
        1 => {
            (content(sample).nth(1).is_some() || first.len() > 20)
                && content(sample).all(is_row_of_bits)
        }
        _ => words(first).all(|word| matches!(symbol::of_item(word), Some(b'0' | b'1'))),
    };
    let is_drawn = !content(sample).all(|line| has(line, DIGITS) || is_prose(line));
    if is_matrix || is_drawn || whole.is_sheet_of_ones() {
        return Err(Fault::FOREIGN);
    }
    Ok(content(whole.text).next().unwrap_or(first))
}

pub(super) async fn read(whole: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    let (text, first) = (whole.text, heading(whole)?);
    refuse_other_judges(whole, first, draft)?;
    check_titles(whole, first, draft)?;
    // The judge's five numbers may be broken into lines anywhere.
    let is_one_input =
        words(text).take(6).count() == 5 && words(text).all(|word| number(word).is_some());
    let mut sides: Vec<&[u8]> = words(first).take(1).collect();
    for line in content(text).skip(1).filter(|_| !is_one_input) {
        draft.spend(line.len() * 4).await?;
        let mut found = words(line);
        sides.extend(found.next().filter(|_| found.next().is_none() && numbers(line).len() == 1));
        crate::text::check_totals(sides.len() - 1, 0, line)?;
    }
    let has_count = sides.len() > 1 && content(text).take(2).all(|line| numbers(line).len() == 1);
    if has_count && number(sides[0]) != Some(sides.len() - 1) {
        return Err(Fault::at(sides[0], message!("domino-text-two-lines")));
    }
    // Some ten bytes can ask for four million squares, so all are counted before any is made.
    for &place in &sides[has_count.into()..] {
        let side =
            number(place).ok_or_else(|| Fault::at(place, message!("domino-text-not-a-side")))?;
        draft.reserve(Size::new(side, side), place)?;
    }
    for (index, &place) in sides.iter().enumerate().skip(has_count.into()) {
        let (side, next) = (number(place).unwrap_or(0), sides.get(index + 1));
        let squares =
            next.map_or(after(text, place), |next| span(text, after(text, place), &next[..0]));
        let size = Size::new(side, side);
        let mut cells = vec![1; size.area()];
        let mut remove = |x: usize, y: usize, place: &[u8]| {
            if x.min(y) == 0 || x.max(y) > side {
                return Err(Fault::at(place, message!("domino-text-square-off-board", side)));
            }
            cells[size.index(Square::new(side - y, x - 1))] = 0;
            Ok(())
        };
        let count = for_each_pair(squares, &mut remove, draft).await?;
        if sides.len() > 1 && count < 2 {
            return Err(Fault::at(next.unwrap_or(&place), message!("domino-text-lone-number")));
        }
        draft.gathered.unmistakable |= count > 1;
        draft.push(size, cells);
        draft.spend(size.area() / 8).await?;
    }
    draft.gathered.is_judge_input = true;
    Ok(())
}

/// A list has no shape to show that a line is missing, so no title may look like a part of it, or
/// stand where a square could.
pub(super) fn check_titles(whole: Block, first: &[u8], draft: &Draft) -> Outcome {
    let titled = draft.task.titled;
    let kept = |line: &[u8]| &whole.text[offset_in(titled, line)..];
    let is_title = |line: &[u8]| slices::is_blank(&kept(line)[..line.len()]);
    let mut listed = content(after(whole.text, first));
    let lists_none = words(whole.text).nth(1).is_none();
    // The judge removes two squares, so words under a lone square may be the other.
    let lists_one = words(whole.text).nth(3).is_none()
        && listed.next().is_some_and(|line| numbers(line).len() == 2 || words(line).count() == 1)
        && listed.next().is_none();
    let mut above = &titled[..0];
    for line in slices::lines(titled).take(1 << 16) {
        let previous = std::mem::replace(&mut above, line);
        if slices::is_blank(line) || !is_title(line) {
            continue;
        }
        let is_suspect = if offset_in(titled, line) < offset_in(whole.text, first) {
            lists_none && names_square(line)
        } else {
            let follows_list = !slices::is_blank(previous) && !is_title(previous);
            let next = || content(kept(line)).next();
            names_square(line)
                || (lists_none || lists_one) && line.trim_ascii().len() > "Yes".len()
                || follows_list && has_bare_number(line) && !next().is_some_and(is_side)
        };
        if is_suspect {
            return Err(Fault::at(line.trim_ascii(), message!("domino-text-squares-in-words")));
        }
    }
    Ok(())
}

fn is_side(line: &[u8]) -> bool {
    numbers(line).len() == 1
}

/// Whether a line has `b3`, or two numbers together, among its words.
fn names_square(line: &[u8]) -> bool {
    let is_name = |word: &[u8]| word[0].is_ascii_alphabetic() && number(&word[1..]).is_some();
    let words = || slices::words(line, b",;:=()[]{}\".xy");
    words().any(is_name)
        || words().zip(words().skip(1)).any(|(x, y)| number(x).and(number(y)).is_some())
}

/// Whether a line has a number that could be half of a square. That of `Score: 3` is explained.
fn has_bare_number(line: &[u8]) -> bool {
    let unlabelled = line.split(|&symbol| symbol == b':').next().unwrap_or_default();
    slices::words(unlabelled, b",;=()[]{}\"").any(|word| number(word).is_some())
}

fn refuse_other_judges(whole: Block, first: &[u8], draft: &mut Draft) -> Outcome {
    let refuse = |why| Fault::at(first.trim_ascii(), why);
    let below = || content(whole.sample()).skip(1);
    if numbers(first).len() == 2 {
        let is_square = |line| words(line).count() < 3 && words(line).all(|word| word.len() < 5);
        let is_list = below().next().is_some() && below().all(is_square);
        return Err(if is_list {
            refuse(message!("domino-text-two-numbers")).claiming(Claim::Near)
        } else {
            Fault::FOREIGN
        });
    }
    let all: Vec<usize> = words(whole.text).take(1 << 18).map_while(number).collect();
    // `rows cols holes` with its line breaks lost.
    if let [rows, cols, holes, ref pairs @ ..] = all[..]
        && words(first).nth(3).is_some()
        && !whole.counts.has(b"([")
        && Some(pairs.len()) == holes.checked_mul(2)
        && pairs.chunks(2).all(|pair| {
            pair[0].min(pair[1]) <= rows.min(cols) && pair[0].max(pair[1]) <= rows.max(cols)
        })
    {
        if holes > 1 {
            return Err(refuse(message!("domino-text-run-together")));
        }
        draft.note(message!("domino-text-side-and-two-squares"));
    }
    let is_case = |line| matches!(numbers(line)[..], [..=8, ..=8, ..=8, ..=8]);
    if all.len() > 5 && all.len() - 1 == all[0].saturating_mul(4) && below().all(is_case) {
        return Err(refuse(message!("domino-text-chessboards")));
    }
    Ok(())
}

/// Takes the two numbers of a square, and its place.
type Visit<'v> = dyn FnMut(usize, usize, &[u8]) -> Outcome + 'v;

/// Visits each square, written as `2 3`, `(2,3)` or `b3`, and counts them.
pub(super) async fn for_each_pair(
    text: &[u8],
    visit: &mut Visit<'_>,
    draft: &Draft<'_>,
) -> Outcome<usize> {
    let (mut count, mut remaining) = (0, words(text));
    // A pair stays on one line, or a missing number would shift all that follow.
    let may_break = words(text).take(5).count() == 4
        || !has(text, b"\n")
        || starts(text.trim_ascii_start(), b"[");
    while let Some(place) = remaining.next() {
        let is_near = |y: &&[u8]| may_break || !has(span(text, place, y), b"\n");
        let (x, y) = match place[0].to_ascii_lowercase() {
            file @ b'a'..=b'z' => (Some(usize::from(file - b'a') + 1), number(&place[1..])),
            _ => (number(place), remaining.next().filter(is_near).and_then(number)),
        };
        let (x, y) =
            x.zip(y).ok_or_else(|| Fault::at(place, message!("domino-text-not-a-pair")))?;
        visit(x, y, place)?;
        count += 1;
        draft.spend(16).await?;
    }
    Ok(count)
}
