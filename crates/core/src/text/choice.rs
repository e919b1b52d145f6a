//! How a person says that a text is to be read. It is the `reading` option: names of readings, and
//! terms such as `rows=2-9 columns=3-12 separator=tab wall=# floor=blank`, with spaces between.

use std::borrow::Cow;

use super::characters::LINE_ENDS;
use super::legend::Meaning;
use super::read::Reader;
use crate::{Budget, InputError, ReadError, Reading, Setup, Size, Stopped, message};

/// The name of a cell that has nothing in it.
pub(super) const BLANK: &str = "blank";

/// What parts the cells of a line.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Separator {
    pub name: &'static str,
    characters: &'static str,
}

impl Separator {
    /// Each character is a cell.
    pub const NONE: Self = Self { name: "none", characters: "" };
    /// From the most telling to the least.
    pub const ALL: [Self; 7] = [
        Self { name: "tab", characters: "\t" },
        Self { name: "punctuation", characters: " \t,;[](){}" },
        Self { name: "comma", characters: "," },
        Self { name: "semicolon", characters: ";" },
        Self { name: "bar", characters: "|│" },
        Self { name: "space", characters: " \t\u{a0}" },
        Self::NONE,
    ];

    /// The cells of `line`, as slices of it. Spaces part cells however many there are.
    pub fn cells(self, line: &str) -> Vec<&str> {
        if self == Self::NONE {
            let is_visible = |cell: &&str| !cell.starts_with(['\u{200b}', '\u{fe0f}', '\u{feff}']);
            return line.split_inclusive(|_| true).filter(is_visible).collect();
        }
        let cells = line.split(|character| self.characters.contains(character));
        cells.filter(|cell| !cell.is_empty() || !self.characters.contains(' ')).collect()
    }
}

/// The name by which a reading gives the meaning of a cell. It has no white space in it.
pub(super) fn symbol_of(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim();
    let unquoted = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
    match unquoted('"').or(unquoted('\'')).unwrap_or(cell).trim() {
        "" => BLANK.into(),
        cell if cell.contains(char::is_whitespace) => cell.replace(char::is_whitespace, "_").into(),
        cell => cell.into(),
    }
}

/// The lines of `text`, whatever ends them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\n', '\r']);
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split(LINE_ENDS))
}

/// Numbers of lines or of columns, from 1: the first and the last of each run.
#[derive(Clone)]
pub(super) struct Runs(pub Vec<[usize; 2]>);

impl Runs {
    /// `3`, `2-9`, `2-` or `1,3-9`.
    fn parse(text: &str) -> Option<Self> {
        let run = |run: &str| {
            let (first, last) = run.split_once('-').unwrap_or((run, run));
            let last = if last.is_empty() { u32::MAX } else { last.parse().ok()? };
            let first: u32 = first.parse().ok()?;
            (0 < first && first <= last).then_some([first as usize, last as usize])
        };
        text.split(',').map(run).collect::<Option<_>>().map(Self)
    }

    pub fn has(&self, number: usize) -> bool {
        self.0.iter().any(|&[first, last]| (first..=last).contains(&number))
    }
}

#[derive(Default)]
pub(super) struct Choice<'a> {
    pub named: Vec<&'static Reading>,
    pub rows: Option<Runs>,
    pub columns: Option<Runs>,
    pub separator: Option<Separator>,
    pub meanings: Vec<(&'a str, &'static Meaning)>,
}

impl<'a> Choice<'a> {
    pub fn parse(reading: &'a str, reader: &Reader) -> Result<Self, InputError> {
        let mut choice = Self::default();
        for term in reading.split_whitespace() {
            let Some((key, value)) = term.split_once('=') else {
                choice.named.push(reader.reading_named(term)?);
                continue;
            };
            let runs = || {
                Runs::parse(value)
                    .ok_or_else(|| InputError::whole(message!("text-bad-range", term)))
            };
            let meaning = reader.meanings.iter().find(|meaning| meaning.name == key);
            match (key, meaning) {
                (_, Some(meaning)) => {
                    choice.meanings.push((if value.is_empty() { BLANK } else { value }, meaning))
                }
                ("rows", _) => choice.rows = Some(runs()?),
                ("columns", _) => choice.columns = Some(runs()?),
                ("separator", _) => {
                    let known = Separator::ALL.into_iter().find(|known| known.name == value);
                    let names = Separator::ALL.map(|known| known.name).join(", ");
                    choice.separator = Some(known.ok_or(InputError::whole(message!(
                        "text-bad-separator",
                        term,
                        names
                    )))?);
                }
                _ => {
                    let meanings = reader.meanings.iter().map(|meaning| meaning.name);
                    let keys: Vec<_> =
                        ["rows", "columns", "separator"].into_iter().chain(meanings).collect();
                    return Err(InputError::whole(message!(
                        "text-bad-term",
                        term,
                        names = keys.join(", ")
                    )));
                }
            }
        }
        Ok(choice)
    }

    /// Whether it picks cells out of the text, and does not only name readings.
    pub fn picks_cells(&self) -> bool {
        self.rows.is_some()
            || self.columns.is_some()
            || self.separator.is_some()
            || !self.meanings.is_empty()
    }

    pub fn meaning_of(&self, symbol: &str) -> Option<&'static Meaning> {
        self.meanings.iter().rev().find(|(known, _)| *known == symbol).map(|&(_, meaning)| meaning)
    }

    /// Each picked line of `text`, with its number and its picked cells.
    pub fn picked<'t>(
        &self,
        text: &'t str,
    ) -> impl Iterator<Item = (usize, &'t str, Vec<&'t str>)> {
        let is_picked =
            |runs: &Option<Runs>, number| runs.as_ref().is_none_or(|runs| runs.has(number));
        lines(text).zip(1..).filter(move |&(_, number)| is_picked(&self.rows, number)).map(
            move |(line, number)| {
                let cells =
                    self.separator.unwrap_or(Separator::NONE).cells(line).into_iter().zip(1..);
                let cells = cells.filter(|&(_, column)| is_picked(&self.columns, column));
                (number, line, cells.map(|(cell, _)| cell).collect())
            },
        )
    }

    /// The size of the picked block. It must suit the puzzle.
    async fn size(&self, text: &str, reader: &Reader, budget: &Budget) -> Result<Size, ReadError> {
        let mut size = Size::new(0, 0);
        for (number, line, cells) in self.picked(text) {
            size = Size::new(size.rows + 1, size.cols.max(cells.len()));
            if size.area() > 0 {
                (reader.check_size)(size).map_err(|error| InputError { line: number, ..error })?;
            }
            budget.spend(line.len() as u64 + 8).await?;
        }
        Ok(size)
    }

    /// The board that has the meanings of the picked cells. A short row ends in blank cells.
    pub async fn board(
        &self,
        text: &str,
        reader: &Reader,
        budget: &Budget,
    ) -> Result<Setup, ReadError> {
        let size = self.size(text, reader, budget).await?;
        let mut squares = Vec::with_capacity(size.area());
        for (number, line, mut cells) in self.picked(text) {
            cells.resize(size.cols, &line[line.len()..]);
            for cell in cells {
                let symbol = symbol_of(cell);
                let Some(meaning) = self.meaning_of(&symbol) else {
                    let found = match &*symbol {
                        BLANK => message!("text-found-blank-cell"),
                        _ => message!(
                            "text-found-character",
                            character = symbol.chars().take(20).collect::<String>()
                        ),
                    };
                    let why = message!("text-no-meaning", found);
                    return Err(InputError::at(number, column_of(line, cell), why).into());
                };
                squares.push(meaning.cell);
            }
            budget.spend(4 * line.len() as u64 + 8).await?;
        }
        Ok(Setup::new(size, squares))
    }

    fn joint(&self) -> &'static str {
        if self.separator.is_none_or(|separator| separator == Separator::NONE) { "" } else { "\t" }
    }

    /// The picked cells as a text of their own, for the readers.
    pub async fn excerpt(&self, text: &str, budget: &Budget) -> Result<String, Stopped> {
        let mut excerpt = String::new();
        for (_, line, cells) in self.picked(text) {
            excerpt.extend([&cells.join(self.joint()), "\n"]);
            budget.spend(line.len() as u64 + 8).await?;
        }
        Ok(excerpt)
    }

    /// An `error` in the [excerpt](Self::excerpt), at its place in `text`.
    pub fn place_in(&self, text: &str, error: InputError) -> InputError {
        let Some((number, line, cells)) = self.picked(text).take(error.line).last() else {
            return error;
        };
        let mut passed = 0;
        let cell = cells.into_iter().find(|cell| {
            passed += cell.chars().count() + self.joint().len();
            passed >= error.column
        });
        InputError {
            line: number,
            column: column_of(line, cell.unwrap_or(&line[line.len()..])),
            ..error
        }
    }
}

/// The column at which `cell`, a slice of `line`, starts.
fn column_of(line: &str, cell: &str) -> usize {
    line[..cell.as_ptr().addr() - line.as_ptr().addr()].chars().count() + 1
}
