//! Takes the labels of rows and columns off a board. They are known by the way they count:
//! `1 2 3`, `c b a`, `[,1] [,2]`, `Row 1:` or `0123456789012`.

use super::slices::{has, is_blank, is_made_of, number, numbers, starts, words};
use super::symbol::DIGITS;
use super::trimming::Trimming;

const DELIMITERS: &[u8] = b",;\t";
/// So many labels do not count by chance.
const CONVINCING: usize = 3;
/// The most lines of sizes and rulers above the first row.
const MAX_HEADING_LINES: usize = 4;

/// A row's label.
#[derive(Clone, Copy)]
struct Label {
    value: usize,
    /// How far it reaches in from the end of its line.
    reach: usize,
    /// Whether that includes a comma, a semicolon or a tab.
    is_field: bool,
}

/// A line of labels for the columns.
#[derive(Clone, Copy)]
struct Ruler {
    /// Whether it counts so far, or from such a start, that it can be nothing else.
    is_sure: bool,
    /// How many columns it labels.
    length: usize,
    /// Whether it is the last digits of larger numbers, whose tens may have a line of their own.
    wraps: bool,
}

pub(super) fn remove<'a>(lines: &[&'a [u8]], trimming: &mut Trimming<'a>) {
    // A side above pairs of numbers is a judge's list of squares, even if a few lines are damaged.
    let is_side = lines[0].trim_ascii().len() < 5 && numbers(lines[0]).len() == 1;
    let pairs = || lines.iter().filter(|line| numbers(line).len() == 2).count();
    if is_side && pairs() * 2 >= lines.len() {
        return;
    }
    let is_numeric = |line: &&&[u8]| is_made_of(line, b"0123456789 ,;x\t\"");
    let heading = lines.iter().take(MAX_HEADING_LINES - 1).take_while(is_numeric).count() + 1;
    let above =
        lines.iter().take(heading).enumerate().find_map(|(at, line)| Some((at, ruler(line)?)));
    let start = above.map_or(0, |(at, _)| at + 1);
    let below = lines[start..].iter().enumerate().rev().take(2);
    let below = below.filter_map(|(at, line)| Some((start + at, ruler(line)?))).next();
    let rows = &lines[start..below.map_or(lines.len(), |(at, _)| at)];
    // Under a ruler, even two labels count, if the rows have a cell more than it has.
    let has_room = |(_, ruler): (usize, Ruler)| {
        rows.first().is_some_and(|row| {
            words(row, b",;").count() != ruler.length || !is_made_of(row, b"01 ,;\t")
        })
    };
    let has_ruler = above.or(below).is_some_and(has_room);

    // A size line starts with a number too.
    let sizes = rows
        .iter()
        .take(if above.is_some() { 0 } else { 2 })
        .take_while(|line| !numbers(line).is_empty())
        .count();
    let side = |label, has_ruler| {
        (0..=sizes).find_map(|skipped| {
            let rows = &rows[skipped..];
            Some((rows, counting_labels(rows, label, has_ruler)?))
        })
    };
    let (left, right) = (side(leading_label, has_ruler), side(trailing_label, false));
    if let Some((rows, labels)) = &right {
        for (row, label) in rows.iter().zip(labels) {
            let Some(Label { reach, is_field, .. }) = *label else { continue };
            let part = &row[row.len() - reach..];
            if is_field { trimming.drop(part) } else { trimming.replace(part, b' ') }
        }
    }
    if let Some((rows, labels)) = &left {
        drop_leading(rows, labels, trimming);
    }
    for (found, outward) in [(above, usize::MAX), (below, 1)] {
        let is_meant =
            |(_, ruler): &(usize, Ruler)| left.is_some() || ruler.is_sure && rows.len() > 1;
        let Some((at, ruler)) = found.filter(is_meant) else { continue };
        trimming.drop_line(lines[at]);
        let tens = lines.get(at.wrapping_add(outward)).filter(|line| ruler.wraps && is_tens(line));
        tens.into_iter().for_each(|line| trimming.drop_line(line));
    }
}

/// The label of each of `rows`, if they count up or down. A line of floors may go without.
fn counting_labels(
    rows: &[&[u8]],
    label: fn(&[u8]) -> Option<Label>,
    has_ruler: bool,
) -> Option<Vec<Option<Label>>> {
    let (mut labels, mut values) = (Vec::new(), Vec::<usize>::new());
    for row in rows {
        labels.push(label(row));
        values.extend(labels[labels.len() - 1].map(|label| label.value));
        // It gives up early, as most texts have no labels.
        if values.len() * 2 + 2 < labels.len() || !counts(&values[values.len().saturating_sub(3)..])
        {
            return None;
        }
    }
    let mut labelled = rows.iter().zip(&labels).filter(|(_, label)| label.is_some());
    let has_squares = labelled
        .any(|(row, label)| label.is_some_and(|label| label.reach < row.trim_ascii_end().len()));
    let is_numeric =
        rows.iter().all(|row| row.iter().all(|s| s.is_ascii_hexdigit() || b" ,;\t".contains(s)));
    // The first column of a table of numbers can count by chance, but seldom from the start.
    let is_meant = has_ruler
        || values.len() >= CONVINCING && (!is_numeric || values.iter().any(|&value| value <= 1));
    let cells = |row: &&[u8]| words(row, b",;").count();
    let has_all = !is_numeric
        || values.len() == rows.len()
            && rows.iter().all(|row| cells(row) == cells(&rows[0]) || has(row, b",;\t"));
    (values.len() > 1 && is_meant && has_squares && has_all).then_some(labels)
}

/// Whether `values` go up or down by one. A lone digit goes round from 9 to 0.
fn counts(values: &[usize]) -> bool {
    let follows = |one: usize, other: usize| one + 1 == other || (one, other) == (9, 0);
    values.windows(2).all(|pair| follows(pair[0], pair[1]))
        || values.windows(2).all(|pair| follows(pair[1], pair[0]))
}

fn drop_leading<'a>(rows: &[&'a [u8]], labels: &[Option<Label>], trimming: &mut Trimming<'a>) {
    let labelled =
        || rows.iter().zip(labels).filter_map(|(row, label)| Some((*row, label.as_ref()?.reach)));
    let reaches = || labelled().map(|(_, reach)| reach);
    let (shortest, longest) = (reaches().min().unwrap_or(0), reaches().max().unwrap_or(0));
    let indent = |reach| {
        let rows = labelled().filter(|&(_, own)| own == reach);
        rows.map(|(row, _)| row.len() - row[reach..].trim_ascii_start().len()).min().unwrap_or(0)
    };
    // Either the rows stand under one another, or a longer label pushes its row to the right.
    let is_pushed = indent(longest) == indent(shortest) + longest - shortest;
    // A bar after every label, even on lines of floors, is no wall.
    let has_bar = labels.windows(2).any(|pair| pair.iter().all(Option::is_some))
        && labelled().all(|(row, reach)| row[reach..].starts_with(b" | "));
    let mut reach = shortest;
    for (row, label) in rows.iter().zip(labels) {
        reach = label.map_or(reach, |label| label.reach);
        let is_own = is_pushed || label.is_some_and(|label| label.is_field);
        let margin = &row[..row.len().min(if is_own { reach } else { longest })];
        let own = label.map_or(0, |label| label.reach);
        // Whatever else stands in the margin stays, to be refused.
        trimming.drop(if is_blank(&margin[own..]) { margin } else { &margin[..own] });
        if has_bar && label.is_some() {
            trimming.drop(&row[own..own + " | ".len()]);
        }
    }
}

/// The length of a word such as `Row` at the start of `text`, if a number follows it.
pub(super) fn row_word(text: &[u8]) -> Option<usize> {
    ["row ", "row_", "row", "line ", "r", "y=", "y"].into_iter().find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        let digits = rest.trim_ascii_start();
        (start.eq_ignore_ascii_case(word.as_bytes()) && starts(digits, DIGITS))
            .then(|| text.len() - digits.len())
    })
}

fn leading_label(line: &[u8]) -> Option<Label> {
    let skip = |text: &[u8], wanted: &[u8]| text.iter().take_while(|s| wanted.contains(s)).count();
    let mut at = skip(line, b" \"[(*");
    at += row_word(&line[at..]).unwrap_or(0);
    let length = skip(&line[at..], DIGITS).max(1);
    let value = value(line.get(at..at + length).filter(|_| length < 6)?)?;
    let is_letter = !line[at].is_ascii_digit();
    at += length;
    let closer = match line[at..] {
        [b',', b']', ..] => 2,
        [b'.', b' ', ..] => 1,
        _ => skip(&line[at..], b"\"]):*"),
    };
    at += closer;
    let gap = skip(&line[at..], b" ");
    let is_field = starts(&line[at + gap..], DELIMITERS);
    let stands_apart = closer + gap > 0 || is_field || at == line.len();
    (stands_apart || !is_letter).then_some(Label {
        value,
        reach: if is_field { at + gap + 1 } else { at },
        is_field,
    })
}

fn trailing_label(line: &[u8]) -> Option<Label> {
    let drawn = line.trim_ascii_end();
    let digits = drawn.iter().rev().take(6).take_while(|symbol| symbol.is_ascii_digit()).count();
    let (rest, label) = drawn.split_at(drawn.len() - digits);
    let spaces = rest.iter().rev().take_while(|&&symbol| symbol == b' ').count();
    let is_field = DELIMITERS.contains(rest[..rest.len() - spaces].last()?);
    let kept = if is_field { rest.len() - spaces - 1 } else { rest.len() };
    let value = number(label).filter(|_| is_field || spaces > 0)?;
    Some(Label { value, reach: line.len() - kept, is_field })
}

/// A number, or a spreadsheet's letters for a column, of which A is 1.
fn value(label: &[u8]) -> Option<usize> {
    let letters = |sum: usize, letter: &u8| {
        letter.is_ascii_alphabetic().then(|| sum * 26 + usize::from(letter & 31))
    };
    number(label).or_else(|| {
        Some(label).filter(|label| (1..=3).contains(&label.len()))?.iter().try_fold(0, letters)
    })
}

fn ruler(line: &[u8]) -> Option<Ruler> {
    let is_packed = words(line, b",;").nth(1).is_none();
    let labels = || -> Box<dyn Iterator<Item = &[u8]>> {
        if is_packed {
            Box::new(line.trim_ascii().chunks(1))
        } else {
            Box::new(words(line, b",;\"[]*"))
        }
    };
    // Names such as `col1` count by their numbers.
    let counted = |label: &[u8]| {
        let name = label
            .iter()
            .take_while(|&&symbol| symbol.is_ascii_alphabetic() || symbol == b'_')
            .count();
        number(&label[name..]).or_else(|| value(label))
    };
    // The corner, above the labels of the rows, may hold anything but a number.
    (0..if is_packed { 1 } else { 2 }).find_map(|corner| {
        if corner == 1 && labels().next().and_then(number).is_some() {
            return None;
        }
        let (mut values, mut step) = (Vec::new(), None);
        for label in labels().skip(corner) {
            let (value, last) = (counted(label)?, values.last().copied());
            if let Some(last) = last {
                let own = if (last, value) == (9, 0) { 1 } else { value as isize - last as isize };
                (*step.get_or_insert(own) == own).then_some(())?;
            }
            values.push(value);
        }
        let is_lettered = !has(line, DIGITS);
        let starts_at_first = match step? {
            1 => values[0] <= 1,
            -1 if is_lettered => values[values.len() - 1] == 1,
            // Only every fifth column or so is numbered.
            2 | 5 | 10 if values[0] == 0 && !is_lettered => true,
            _ => return None,
        };
        let is_sure = corner == 0 && values.len() >= if starts_at_first { CONVINCING } else { 6 };
        (is_sure
            || values.len() > 2
            || starts_at_first && labels().all(|label| label.len() == 1) && !is_packed)
            .then(|| Ruler {
                is_sure,
                length: values.len(),
                wraps: values.windows(2).any(|pair| pair == [9, 0]),
            })
    })
}

/// Whether a line is the tens of a ruler, such as `0000000001111` or `0         1`.
fn is_tens(line: &[u8]) -> bool {
    let digits = || line.iter().filter(|&&symbol| symbol != b' ');
    digits().all(u8::is_ascii_digit) && digits().is_sorted()
}
