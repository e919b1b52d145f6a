//! Reading and writing, through the public interface.

mod budget;
mod choices;
mod clean_up;
mod domino;
mod fling;
mod forms;
mod guesses;
mod maze;
mod properties;
mod surroundings;
mod tools;

use gridproof::{Format, InputError, Notation, Parsed};

/// Every board of `text` as a grid, with `/` between rows and ` + ` between boards.
#[track_caller]
fn grids_as<B: Notation>(text: &str, reading: Option<&str>) -> String {
    let parsed = B::read(text, reading).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let grid = |board: &B| board.write(Format::Grid).trim_end().replace('\n', "/");
    parsed.boards.iter().map(grid).collect::<Vec<_>>().join(" + ")
}

#[track_caller]
fn grids<B: Notation>(text: &str) -> String {
    grids_as::<B>(text, None)
}

#[track_caller]
fn parsed<B: Notation>(text: &str) -> Parsed<B> {
    B::read(text, None).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
fn notes<B: Notation>(text: &str) -> String {
    parsed::<B>(text).notes.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn alternatives<B: Notation>(text: &str, reading: Option<&str>) -> Vec<&'static str> {
    B::read(text, reading).unwrap().alternatives.iter().map(|reading| reading.name).collect()
}

#[track_caller]
fn refusal<B: Notation>(text: &str) -> InputError {
    B::read(text, None).err().unwrap_or_else(|| panic!("read as {}:\n{text}", grids::<B>(text)))
}

/// Checks that `text` is refused at a line and column, with `words` in the message.
#[track_caller]
fn assert_refused<B: Notation>(text: &str, place: (usize, usize), words: &str) {
    let error = refusal::<B>(text);
    assert!(
        error.message.to_string().contains(words) && (error.line, error.column) == place,
        "{error}\n{text}"
    );
}

/// The names of the readings for which `text` gets no verdict.
#[track_caller]
fn rivals<B: Notation>(text: &str) -> Vec<&'static str> {
    refusal::<B>(text).readings.iter().map(|reading| reading.name).collect()
}
