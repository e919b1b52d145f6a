//! The boards read so far, with the choices that were made on the way.

use std::ops::Range;

use super::decode::MAX_INPUT_BYTES;
use super::fault::{Fault, Outcome};
use super::symbol::Counts;
use crate::budget::slices::sweep;
use crate::{Budget, InputError, Reading, Setup, Size, Stopped};

const MAX_BOARDS: usize = 1_000_000;
const MAX_TOTAL_SQUARES: usize = 1 << 27;
/// The most characters in all the drawings of one text, once their short lines are filled out.
const MAX_TOTAL_SYMBOLS: usize = MAX_INPUT_BYTES + MAX_INPUT_BYTES / 2;

pub(crate) const TOO_MANY: &str = "this board is one too many: a text holds at most 1,000,000 \
    boards, with 134,217,728 squares in all. Split it into several files.";

/// What stays the same while a text is read in one way.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub reading: Option<Reading>,
    pub budget: &'a Budget,
    pub check_size: fn(Size) -> Result<(), InputError>,
    pub most_squares: usize,
    pub alphabet: &'a [char],
    /// The text with its titles still in it, at the same offsets, for forms with words of their own.
    pub titled: &'a [u8],
}

/// What has been read, whatever the text was.
#[derive(Default)]
pub(crate) struct Findings {
    pub setups: Vec<Setup>,
    pub notes: Vec<String>,
    pub alternatives: Vec<Reading>,
    /// Whether the text has a form that only this puzzle uses.
    pub unmistakable: bool,
    /// Whether characters had to be passed over, or taken as alike, to read it.
    pub doubtful: bool,
    /// Whether this form should give way to a later one that also fits.
    pub unlikely: bool,
    pub is_judge_input: bool,
    pub reading_was_used: bool,
    /// What a number above a single board may count, other than boards.
    pub tally: Option<usize>,
    /// The offsets in which titles were read, and not skipped.
    pub heading: Range<usize>,
}

pub(crate) struct Draft<'a> {
    pub task: Task<'a>,
    pub found: Findings,
    /// The boards, squares and symbols that count against the limits.
    used: [usize; 3],
}

impl<'a> Draft<'a> {
    pub(super) fn new(task: Task<'a>) -> Self {
        Self { task, found: Findings::default(), used: [0; 3] }
    }

    /// A draft for a reader that may decline.
    pub(super) fn fork(&self) -> Self {
        Self { used: self.used, ..Self::new(self.task) }
    }

    /// Takes over what a [fork](Self::fork) has read.
    pub(super) fn absorb(&mut self, Self { found, used, .. }: Self) {
        found.notes.iter().for_each(|note| self.note(note));
        found.alternatives.iter().for_each(|&other| self.offer(other));
        let own = &mut self.found;
        own.setups.extend(found.setups);
        own.unmistakable |= found.unmistakable;
        own.doubtful |= found.doubtful;
        own.is_judge_input |= found.is_judge_input;
        own.reading_was_used |= found.reading_was_used;
        (own.tally, own.heading, self.used) = (found.tally, found.heading, used);
    }

    /// Pays for a pass over so many `symbols`, and pauses if that is due.
    pub fn spend(&self, symbols: usize) -> impl Future<Output = Result<(), Stopped>> + use<'a> {
        self.task.budget.spend(symbols as u64 / 2 + 2)
    }

    pub async fn count(&self, symbols: &[u8]) -> Outcome<Counts> {
        let mut counts = Counts::new(&[]);
        sweep(symbols.len(), self.task.budget, &mut |slice| counts.add(&symbols[slice])).await?;
        Ok(counts)
    }

    /// Records a sentence for the person, once however many boards it applies to.
    pub fn note(&mut self, sentence: &str) {
        if !self.found.notes.iter().any(|note| note == sentence) {
            self.found.notes.push(sentence.into());
        }
    }

    /// Notes the `meaning` that a symbol was given.
    pub fn note_symbol(&mut self, symbol: u8, meaning: &str) {
        let shown = if symbol.is_ascii_graphic() {
            symbol.into()
        } else {
            self.task.alphabet[usize::from(symbol)]
        };
        self.note(&format!(
            "{} was read as {meaning}.",
            if shown.is_control() { '?' } else { shown }
        ));
    }

    /// Decides between two readings, and offers the other. It is `yes` if the person asked for
    /// that, or asked for neither and it is `likely`.
    pub fn choose(&mut self, likely: bool, yes: Reading, no: Reading) -> bool {
        let asked = self.asked_for(yes) || self.asked_for(no);
        let chosen = if asked { self.asked_for(yes) } else { likely };
        self.found.reading_was_used |= asked;
        self.offer(if chosen { no } else { yes });
        chosen
    }

    fn offer(&mut self, other: Reading) {
        if !self.found.alternatives.contains(&other) {
            self.found.alternatives.push(other);
        }
    }

    pub fn asked_for(&self, reading: Reading) -> bool {
        self.task.reading == Some(reading)
    }

    /// Refuses a size past the puzzle's limit.
    pub fn check_size(&self, size: Size, place: &[u8]) -> Outcome {
        (self.task.check_size)(size).map_err(|error| Fault::at(place, &error.message.to_string()))
    }

    /// Counts a board against the limits. Call it before allocating the board.
    pub fn reserve(&mut self, size: Size, place: &[u8]) -> Outcome {
        self.check_size(size, place)?;
        let [boards, squares, _] = &mut self.used;
        (*boards, *squares) = (*boards + 1, *squares + size.area());
        check_totals(*boards, *squares, place)
    }

    /// Whether there is room to lay out a drawing of `area` characters.
    pub(super) fn reserve_symbols(&mut self, area: usize) -> bool {
        self.used[2] = self.used[2].saturating_add(area);
        self.used[2] <= MAX_TOTAL_SYMBOLS
    }

    /// Adds a board that has been [reserved](Self::reserve).
    pub fn push(&mut self, size: Size, cells: Vec<u8>) {
        self.found.setups.push(Setup::new(size, cells));
    }
}

pub(crate) fn check_totals(boards: usize, squares: usize, place: &[u8]) -> Outcome {
    if boards > MAX_BOARDS || squares > MAX_TOTAL_SQUARES {
        return Err(Fault::at(place, TOO_MANY));
    }
    Ok(())
}
