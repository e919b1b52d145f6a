//! Reads a board's size and its removed squares.
//!
//! Judges agree on little here, so the layout of the lines decides: `n` and squares is ours,
//! `rows cols holes` is another's, and anything that could be a third's is refused.

use super::{COLUMN_ROW, ROW_COLUMN};
use crate::sentence::counted;
use crate::text::pieces::{
    Pieces, after, filled_lines, has, is_made_of, offset_in, parts, starts, trim,
};
use crate::text::symbol::DIGITS;
use crate::text::{self, Draft, Fault, Outcome, symbol};
use crate::{Size, Square};

const OUR_FORMS: &str =
    "Give the side alone on the first line and then each removed square, or draw the board.";

/// A removed square as it was written.
struct Pair<'a> {
    x: usize,
    y: usize,
    place: &'a str,
}

fn words(text: &str) -> Pieces<'_> {
    parts(text, b" \t\n\x0c,;()[]\"")
}

/// The lines that hold more than punctuation.
fn content(text: &str) -> impl Iterator<Item = &str> + Clone {
    filled_lines(text).filter(|line| words(line).next().is_some())
}

/// Whether `text` starts with a number that is neither a size line's nor part of a picture.
pub(super) fn is_list_of_squares(text: &str) -> bool {
    let first = content(text).next().unwrap_or_default();

    let starts_with_number =
        parts(first, b" \t\"-").next().is_some_and(|word| starts(word, DIGITS));
    let is_drawn = |line: &str| !has(line, DIGITS);
    let is_matrix = match words(first).count() {
        1 => {
            content(text).nth(1).is_some()
                && content(text).all(|line| is_made_of(trim(line), b"01"))
        }
        _ => words(first).all(|word| matches!(symbol::of_item(word), Some(b'0' | b'1'))),
    };
    starts_with_number
        && !is_matrix
        && text::numbers::<2>(first).is_none()
        && !content(text).any(is_drawn)
}

/// The fault of a text that has two numbers on its first line, and then squares.
pub(super) fn refuse_two_number_heading(text: &str) -> Option<Fault> {
    let first = content(text).next()?;
    text::numbers::<2>(first)?;
    let only_squares = content(text).skip(1).all(|line| {
        words(line).count() < 3 && words(line).all(|word| word.len() < 5 && has(word, DIGITS))
    });
    let message =
        format!("judges mean different things by two numbers above a list of squares. {OUR_FORMS}");
    (only_squares && content(text).nth(1).is_some()).then(|| Fault::at(trim(first), &message))
}

pub(super) fn read(text: &str, draft: &mut Draft) -> Outcome {
    let first = content(text).next().unwrap_or(text);
    if let Some([rows, cols, holes]) = text::numbers(first) {
        return read_holes(text, Size::new(rows, cols), holes, draft);
    }
    refuse_other_judges(text, first, draft)?;
    // Some ten bytes can ask for four million squares, so all are counted before any is made.
    for_each_board(text, &mut |side, place, _| draft.reserve(Size::new(side, side), place))?;
    for_each_board(text, &mut |side, _, squares| {
        let size = Size::new(side, side);
        let mut cells = vec![1; size.area()];
        let count = for_each_pair(squares, &mut |Pair { x, y, place }| {
            if x.min(y) == 0 || x.max(y) > side {
                let message =
                    format!("this square is off the board: x and y both run from 1 to {side}.");
                return Err(Fault::at(place, &message));
            }
            cells[size.index(Square::new(side - y, x - 1))] = 0;
            Ok(())
        })?;
        draft.unmistakable |= count > 1;
        draft.is_judge_input = true;
        draft.push(size, cells);
        Ok(())
    })
}

fn refuse_other_judges(text: &str, first: &str, draft: &mut Draft) -> Outcome {
    let number = |index| words(text).nth(index).and_then(symbol::number);
    let total = words(text).count();
    // `rows cols holes` with its line breaks lost.
    let is_plain = !has(text, b"([") && words(text).all(|word| symbol::number(word).is_some());
    let mut holes = words(text).skip(3).map(symbol::number);
    let (short_side, long_side) = (number(0).min(number(1)), number(0).max(number(1)));
    let holes_fit = std::iter::from_fn(|| holes.next().zip(holes.next()))
        .all(|(x, y)| x.min(y) <= short_side && x.max(y) <= long_side);
    if is_plain
        && words(first).count() > 3
        && total % 2 == 1
        && number(2) == Some((total - 3) / 2)
        && holes_fit
    {
        if total > 5 {
            let message =
                format!("this line could also be rows, columns and a count of holes. {OUR_FORMS}");
            return Err(Fault::at(trim(first), &message));
        }
        draft.note("The first number was read as the side, and the rest as two removed squares.");
    }
    // A count of chessboards, and a line of two squares for each.
    let cases = || content(text).skip(1);
    let is_case = |line| {
        text::numbers::<4>(line).is_some_and(|numbers| numbers.iter().all(|&number| number <= 8))
    };
    if total > 5 && number(0) == Some(cases().count()) && cases().all(is_case) {
        let message = format!("this could be a count of chessboards, one to a line. {OUR_FORMS}");
        return Err(Fault::at(trim(first), &message));
    }
    Ok(())
}

/// Visits the side, its place and the squares of each board. A number alone on a line starts one.
fn for_each_board(text: &str, visit: &mut dyn FnMut(usize, &str, &str) -> Outcome) -> Outcome {
    let is_side = |line: &&str| text::numbers::<1>(line).is_some();
    let first = words(text).next().unwrap_or(text);
    // The judge's five numbers may be broken into lines anywhere.
    let is_one_input =
        words(text).take(6).count() == 5 && words(text).all(|word| symbol::number(word).is_some());
    let later_sides =
        || content(text).skip(1).filter(|line| !is_one_input && is_side(line)).flat_map(words);
    let has_count = !is_one_input && content(text).take(2).filter(is_side).count() == 2;
    let boards = later_sides().count() + usize::from(!has_count);
    if has_count && symbol::number(first) != Some(boards) {
        let message =
            format!("judges mean different things by two lines of one number each. {OUR_FORMS}");
        return Err(Fault::at(first, &message));
    }
    let mut sides = std::iter::once(first).chain(later_sides()).skip(has_count.into()).peekable();
    while let Some(place) = sides.next() {
        let not_a_side =
            || Fault::at(place, "the side of the board should be a whole number above 0.");
        let side = symbol::number(place).ok_or_else(not_a_side)?;
        let end = sides.peek().map_or(text.len(), |next| offset_in(text, next));
        let squares = &text[offset_in(text, place) + place.len()..end];
        if (boards > 1 || has_count) && for_each_pair(squares, &mut |_| Ok(()))? < 2 {
            let lone = sides.peek().unwrap_or(&place);
            let message = "this number stands alone. A square needs x and y, and where one board \
                           follows another, each needs two removed squares or more.";
            return Err(Fault::at(lone, message));
        }
        visit(side, place, squares)?;
    }
    Ok(())
}

/// Visits each square, written as `2 3`, `(2,3)` or `b3`, and counts them.
fn for_each_pair(text: &str, visit: &mut dyn FnMut(Pair) -> Outcome) -> Outcome<usize> {
    let mut count = 0;
    // A pair stays on one line, or a missing number would shift all that follow.
    let is_judge_input = words(text).take(5).count() == 4;
    for line in parts(text, if is_judge_input { b"" } else { b"\n" }) {
        let mut words = words(line);
        while let Some(place) = words.next() {
            let (x, y) = match place.as_bytes()[0].to_ascii_lowercase() {
                file @ b'a'..=b'z' => {
                    (Some(usize::from(file - b'a') + 1), symbol::number(&place[1..]))
                }
                _ => (symbol::number(place), words.next().and_then(symbol::number)),
            };
            let message =
                "a removed square should be two whole numbers, as in 2 3, or a name such as b3.";
            let (x, y) = x.zip(y).ok_or_else(|| Fault::at(place, message))?;
            visit(Pair { x, y, place })?;
            count += 1;
        }
    }
    Ok(count)
}

/// `rows cols holes` and then the holes, counted from the top left.
fn read_holes(text: &str, size: Size, holes: usize, draft: &mut Draft) -> Outcome {
    let heading = content(text).next().unwrap_or(text).trim_ascii();
    let squares = after(text, heading);
    draft.reserve(size, heading)?;
    let (mut column_first_fits, mut row_first_fits) = (true, true);
    let found = for_each_pair(squares, &mut |Pair { x, y, place }| {
        column_first_fits &= x <= size.cols && y <= size.rows;
        row_first_fits &= x <= size.rows && y <= size.cols && symbol::number(place).is_some();
        if x.min(y) == 0 || !column_first_fits && !row_first_fits {
            let message =
                "this hole is off the board, taking the first line as rows, columns and holes.";
            return Err(Fault::at(place, message));
        }
        Ok(())
    })?;
    if found != holes {
        let found = counted(found, "hole", "holes");
        let message = format!(
            "this line should be rows, columns and holes, but the list has {found}. {OUR_FORMS}"
        );
        return Err(Fault::at(heading, &message));
    }
    let both_fit = holes > 0 && column_first_fits && row_first_fits;
    let column_first =
        if both_fit { draft.choose(true, COLUMN_ROW, ROW_COLUMN) } else { column_first_fits };
    let order = if column_first { "column and then its row" } else { "row and then its column" };
    draft.note(&format!("The first line was read as rows, columns and holes, and each hole as its {order}, from the top left."));
    let mut cells = vec![1; size.area()];
    for_each_pair(squares, &mut |Pair { x, y, .. }| {
        let (row, col) = if column_first { (y, x) } else { (x, y) };
        cells[size.index(Square::new(row - 1, col - 1))] = 0;
        Ok(())
    })?;
    draft.unmistakable |= holes > 0;
    draft.push(size, cells);
    Ok(())
}
