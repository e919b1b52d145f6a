//! A text as a table of cells, for a person to say how it is read. Whatever they have not yet said
//! is filled in with a suggestion, which they see before it is used.

use serde::Serialize;

use super::captions::is_prose;
use super::choice::{BLANK, Choice, Runs, Separator, lines, symbol_of};
use super::read::Reader;
use crate::{Budget, ReadError, Reading};

/// The most lines and columns that are shown, and that suggestions are made from.
const MOST_SHOWN: usize = 120;
const MOST_SYMBOLS: usize = 24;
const LONGEST_CELL: usize = 40;

/// A text in cells, with a full choice of how to read it. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TextTable {
    /// The name of what parts the cells.
    pub separator: &'static str,
    /// The number of lines in the text.
    pub line_count: usize,
    /// The most cells in a line.
    pub column_count: usize,
    /// The first cells of the first lines. A blank one is empty.
    pub cells: Vec<Vec<String>>,
    /// The first and last of each run of picked lines.
    pub rows: Vec<[usize; 2]>,
    /// The same for columns.
    pub columns: Vec<[usize; 2]>,
    /// The symbols in the picked cells, from the commonest down.
    pub symbols: Vec<TableSymbol>,
    /// What a symbol can mean.
    pub meanings: Vec<Reading>,
}

/// What some cells of a [`TextTable`] hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TableSymbol {
    /// Its name in a reading, which is `blank` for nothing.
    pub symbol: String,
    /// How many picked cells hold it.
    pub count: usize,
    /// The name of its meaning, if one was given or is usual.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meaning: Option<&'static str>,
}

pub(crate) async fn tabulate(
    text: &str,
    reading: &str,
    reader: &Reader,
    budget: &Budget,
) -> Result<TextTable, ReadError> {
    super::decode::check_length(text.len())?;
    let mut choice = Choice::parse(reading, reader)?;
    let head: Vec<&str> = lines(text).take(MOST_SHOWN).collect();
    let separator = *choice.separator.get_or_insert_with(|| likely_separator(&head));
    let shown = |line: &&str| -> Vec<String> {
        let name = |cell| match symbol_of(cell) {
            symbol if symbol == BLANK => String::new(),
            symbol => symbol.chars().take(LONGEST_CELL).collect(),
        };
        separator.cells(line).into_iter().take(MOST_SHOWN).map(name).collect()
    };
    let cells: Vec<Vec<String>> = head.iter().map(shown).collect();
    let (mut line_count, mut column_count) = (0, 1);
    for line in lines(text) {
        (line_count, column_count) =
            (line_count + 1, column_count.max(separator.cells(line).len()));
        budget.spend(line.len() as u64 + 8).await?;
    }
    let [rows, columns] = likely_block(&head, &cells, separator);
    // A block that reaches the edge of what is shown goes on to the end.
    let runs = |[first, last]: [usize; 2], count| {
        Runs(vec![[first, if last == MOST_SHOWN { count } else { last }]])
    };
    let rows = choice.rows.get_or_insert(runs(rows, line_count)).0.clone();
    let columns = choice.columns.get_or_insert(runs(columns, column_count)).0.clone();
    let symbols = symbols(text, &choice, reader, budget).await?;
    let meanings = reader
        .meanings
        .iter()
        .map(|meaning| Reading::new(meaning.name, meaning.label.clone()))
        .collect();
    Ok(TextTable {
        separator: separator.name,
        line_count,
        column_count,
        cells,
        rows,
        columns,
        symbols,
        meanings,
    })
}

async fn symbols(
    text: &str,
    choice: &Choice<'_>,
    reader: &Reader,
    budget: &Budget,
) -> Result<Vec<TableSymbol>, ReadError> {
    let mut symbols: Vec<TableSymbol> = Vec::new();
    let mut add =
        |symbol: &str, count| match symbols.iter().position(|known| known.symbol == symbol) {
            Some(at) => symbols[at].count += count,
            None if count > 0 && symbols.len() < MOST_SYMBOLS => {
                let is_usual = |meaning: &&super::Meaning| {
                    symbol.chars().count() == 1 && meaning.symbols.contains(symbol)
                        || meaning.is_called(symbol.as_bytes())
                };
                let blank = reader
                    .meanings
                    .iter()
                    .find(|meaning| symbol == BLANK && meaning.symbols.contains(' '));
                let meaning =
                    choice.meaning_of(symbol).or(blank).or(reader.meanings.iter().find(is_usual));
                symbols.push(TableSymbol {
                    symbol: symbol.into(),
                    count,
                    meaning: meaning.map(|meaning| meaning.name),
                });
            }
            None => {}
        };
    let (mut rows, mut widest, mut total) = (0, 0, 0);
    for (_, line, cells) in choice.picked(text) {
        (rows, widest, total) = (rows + 1, widest.max(cells.len()), total + cells.len());
        cells.into_iter().for_each(|cell| add(&symbol_of(cell), 1));
        budget.spend(4 * line.len() as u64 + 8).await?;
    }
    add(BLANK, usize::saturating_mul(rows, widest) - total);
    symbols.sort_by_key(|symbol| std::cmp::Reverse(symbol.count));
    Ok(symbols)
}

/// The longest run of `lines` that have as many cells as each other, and more than one.
fn longest_even_run(lines: &[&str], separator: Separator) -> std::ops::Range<usize> {
    let widths: Vec<usize> = lines.iter().map(|line| separator.cells(line).len()).collect();
    let (mut longest, mut start) = (0..0, 0);
    for run in widths.chunk_by(|one, other| one == other) {
        if run[0] > 1 && run.len() > longest.len() {
            longest = start..start + run.len();
        }
        start += run.len();
    }
    longest
}

fn likely_separator(lines: &[&str]) -> Separator {
    let length = |separator| longest_even_run(lines, separator).len();
    let longest = Separator::ALL.map(length).into_iter().max().unwrap_or(0);
    let has_brackets = lines.iter().filter(|line| line.contains(['[', '{'])).count() > 1;
    let fits = |separator: &Separator| {
        let run = longest_even_run(lines, *separator);
        // A label and then a whole row is no table of two columns.
        let is_parted = || separator.cells(lines[run.start]).len() > 2;
        run.len() > 1
            && run.len() * 4 >= longest * 3
            && is_parted()
            && (has_brackets || separator.name != "punctuation")
    };
    Separator::ALL.into_iter().find(fits).unwrap_or(Separator::NONE)
}

/// The first and last line and column of what looks like the board, without labels at its edges.
fn likely_block(lines: &[&str], cells: &[Vec<String>], separator: Separator) -> [[usize; 2]; 2] {
    let mut rows = longest_even_run(lines, separator);
    // Rows of characters may be ragged.
    let is_row = |at: usize| {
        let is_drawn = |line: &&str| !line.trim().is_empty() && !is_prose(line.as_bytes());
        separator == Separator::NONE && lines.get(at).is_some_and(is_drawn)
    };
    while is_row(rows.start.wrapping_sub(1)) {
        rows.start -= 1;
    }
    while is_row(rows.end) || rows.is_empty() {
        rows.end += 1;
    }
    let mut cols = 0..cells[rows.clone()].iter().map(Vec::len).max().unwrap_or(0).max(1);
    let at = |row: usize, col: usize| cells[row].get(col).map_or("", String::as_str);
    // Labels differ from each other, where squares repeat.
    let is_margin = |mut strip: Vec<&str>| {
        let length = strip.len();
        strip.sort_unstable();
        strip.dedup();
        strip == [""] || strip.len() > 3 && strip.len() * 2 > length
    };
    loop {
        let is_margin_row =
            |row| rows.len() > 2 && is_margin(cols.clone().map(|col| at(row, col)).collect());
        let is_margin_col =
            |col| cols.len() > 2 && is_margin(rows.clone().map(|row| at(row, col)).collect());
        match [
            is_margin_row(rows.start),
            is_margin_row(rows.end - 1),
            is_margin_col(cols.start),
            is_margin_col(cols.end - 1),
        ] {
            [true, ..] => rows.start += 1,
            [_, true, ..] => rows.end -= 1,
            [.., true, _] => cols.start += 1,
            [.., true] => cols.end -= 1,
            _ => return [[rows.start + 1, rows.end], [cols.start + 1, cols.end]],
        }
    }
}
