//! Turns a table that is ruled with lines, such as Markdown's, into rows of cells parted by commas.
//! A frame round a board is a table with one column.

use super::captions::is_prose;
use super::slices::{has, is_blank, is_made_of, starts};
use super::symbol::{BROKEN_BAR, Counts, DOWN, LEFT, RIGHT, UP, is_box, is_space};
use super::trimming::Trimming;

/// The most lines of labels or sizes above or below a table.
const MAX_OUTER_LINES: usize = 2;

fn is_bar(symbol: &u8) -> bool {
    matches!(*symbol, b'|' | BROKEN_BAR) || is_box(*symbol) && symbol & 0xf == UP | DOWN
}

fn is_dash(symbol: &u8) -> bool {
    b"-=".contains(symbol) || is_box(*symbol) && symbol & 0xf == LEFT | RIGHT
}

fn is_crossing(symbol: &u8) -> bool {
    is_bar(symbol) || !is_dash(symbol) && (*symbol == b'+' || is_box(*symbol))
}

/// Whether `line` runs unbroken from side to side. In a maze, most lines have gaps.
fn is_rule(line: &[u8]) -> bool {
    let is_stroke = |part: &[u8]| {
        part.iter().any(is_dash) && part.trim_ascii().iter().all(|s| is_dash(s) || *s == b':')
    };
    let mut parts = line.trim_ascii().split(is_crossing).filter(|part| !part.is_empty()).peekable();
    parts.peek().is_some() && parts.all(is_stroke)
}

/// Rewrites `lines` if they are a table. `holds_squares` tells from the symbols in its cells that
/// the rules are no part of the board.
pub(super) fn remove<'a>(
    lines: &[&'a [u8]],
    holds_squares: fn(&Counts) -> bool,
    trimming: &mut Trimming<'a>,
) {
    if lines.len() > 1 && lines.iter().all(|line| is_in_boxes(line)) {
        return lines.iter().for_each(|line| unbox(line.trim_ascii(), trimming));
    }
    let is_label_line =
        |line: &&&[u8]| line.iter().any(u8::is_ascii_alphanumeric) && !line.iter().any(is_crossing);
    let top = lines.iter().take(MAX_OUTER_LINES).take_while(is_label_line).count();
    let below = lines[top..].iter().rev().take(MAX_OUTER_LINES).take_while(is_label_line).count();
    let Some(table) = Table::of(&lines[top..lines.len() - below]) else { return };
    let mut counts = Counts::new(&[]);
    table.rows.iter().flat_map(|row| row.split(is_bar)).for_each(|cell| counts.add(cell));
    if counts.sum(&is_box) > 0 || !holds_squares(&counts) {
        return;
    }
    let squares = |cell: &[u8]| cell.iter().filter(|&&symbol| !is_space(symbol)).count();
    let holds_whole_rows = table.cells().any(|cell| squares(cell) > 1);
    if table.bars > 2 || !holds_whole_rows && table.is_open_sided() {
        table.part_with_commas(trimming);
    } else if counts.draws_empty_squares() || table.has_solid_top() {
        let bars = table.rows.iter().flat_map(|row| row.chunks(1)).filter(|bar| is_bar(&bar[0]));
        bars.for_each(|bar| trimming.replace(bar, b' '));
    } else {
        return;
    }
    table.others.iter().for_each(|line| trimming.drop_line(line));
}

/// Whether each square of `line` has brackets of its own, as in `[B][ ][B]`.
fn is_in_boxes(line: &[u8]) -> bool {
    let mut boxes = line.split_inclusive(|&symbol| symbol == b']').map(<[u8]>::trim_ascii);
    boxes.clone().nth(1).is_some() && boxes.all(|one| matches!(one, [b'[', _, b']'] | []))
}

fn unbox(line: &[u8], trimming: &mut Trimming) {
    for one in line.split_inclusive(|&symbol| symbol == b']').map(<[u8]>::trim_ascii) {
        trimming.drop(&one[..1]);
        trimming.replace(&one[1..2], if one[1] == b' ' { b'.' } else { one[1] });
        trimming.replace(&one[2..], b' ');
    }
}

struct Table<'a> {
    rows: Vec<&'a [u8]>,
    /// The rules, and the lines that hold no squares.
    others: Vec<&'a [u8]>,
    /// How many bars each row has.
    bars: usize,
}

impl<'a> Table<'a> {
    fn of(lines: &[&'a [u8]]) -> Option<Self> {
        let count =
            |line: &[u8], is_one: fn(&u8) -> bool| line.iter().filter(|s| is_one(s)).count();
        // Most texts are turned away here, by their first lines.
        lines.iter().take(2).find(|line| line.iter().any(is_bar))?;
        // `| - | - |` is a row of empty squares, unless it is the only line with a dash.
        let dashed = lines.iter().filter(|line| has(line, b"-")).count();
        let is_thin = |line: &[u8]| {
            is_made_of(line, b"|- ") && count(line, is_dash) <= count(line, is_bar) + 1
        };
        let rules = |line: &&[u8]| is_rule(line) && (dashed == 1 || !is_thin(line));
        let bars = count(lines.iter().find(|line| !rules(line))?, is_bar);
        let fits = |line: &&[u8]| match rules(line) {
            true => {
                bars <= 2 && count(line, is_crossing) <= 2
                    || [0, bars].contains(&count(line, is_crossing))
            }
            false => count(line, is_bar) == bars,
        };
        if bars == 0 || !lines.iter().all(fits) {
            return None;
        }
        let mut table =
            Self { rows: Vec::new(), others: lines.iter().copied().filter(rules).collect(), bars };
        let mut bands: Vec<&[&[u8]]> = lines.split(rules).filter(|band| !band.is_empty()).collect();
        let is_empty = |line: &[u8]| line.split(is_bar).all(is_blank);
        if let [&[header], _, ..] = bands[..]
            && (is_prose(header) || is_empty(header) && table.others.len() == 1)
        {
            table.others.push(header);
            bands.remove(0);
        }
        // Where every row is ruled off, it may be several lines tall.
        let is_tall = bands.len() > 1 && bands.iter().all(|band| band.len() == bands[0].len());
        for band in bands {
            if !is_tall {
                table.rows.extend(band);
                continue;
            }
            let row = band.iter().position(|line| !is_empty(line)).unwrap_or(0);
            band.iter().all(|line| is_empty(line) || *line == band[row]).then_some(())?;
            table.rows.push(band[row]);
            table.others.extend(band[..row].iter().chain(&band[row + 1..]));
        }
        Some(table)
    }

    fn cells(&self) -> impl Iterator<Item = &'a [u8]> {
        self.rows.iter().flat_map(|row| row.split(is_bar)).map(<[u8]>::trim_ascii)
    }

    /// Whether squares stand outside the bars, as in `B | . | B`.
    fn is_open_sided(&self) -> bool {
        self.rows.iter().any(|row| !row.trim_ascii().first().is_some_and(is_bar))
    }

    /// Whether the first row is one symbol repeated, as the top wall of a maze is.
    fn has_solid_top(&self) -> bool {
        let top = self.rows[0].split(is_bar).map(<[u8]>::trim_ascii).max_by_key(|cell| cell.len());
        top.is_some_and(|top| top.len() > 4 && is_made_of(top, &top[..1]))
    }

    fn part_with_commas(&self, trimming: &mut Trimming<'a>) {
        let is_unused =
            |col| self.rows.iter().all(|row| row.split(is_bar).nth(col).is_some_and(is_blank));
        let (first, last) =
            (usize::from(is_unused(0)), self.bars - usize::from(is_unused(self.bars)));
        let drawn_empty =
            self.cells().filter(|cell| cell.len() == 1 && starts(cell, b"._-0")).count();
        for row in &self.rows {
            for (index, bar) in row.chunks(1).filter(|bar| is_bar(&bar[0])).enumerate() {
                if (first..last).contains(&index) {
                    trimming.replace(bar, b',')
                } else {
                    trimming.drop(bar)
                }
            }
            for cell in row.split(is_bar).take(last + 1).skip(first) {
                match cell.trim_ascii() {
                    // A ruled square is there even with nothing in it. Two zeros may be labels.
                    [] if drawn_empty <= 2 && !cell.is_empty() => {
                        trimming.replace(&cell[..1], b'.')
                    }
                    // A square that is filled from side to side, such as `###`.
                    [symbol, rest @ ..]
                        if !symbol.is_ascii_digit() && is_made_of(rest, &[*symbol]) =>
                    {
                        trimming.drop(rest)
                    }
                    _ => {}
                }
            }
        }
    }
}
