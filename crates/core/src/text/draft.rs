//! The boards read so far, with the choices that were made on the way.

use std::ops::Range;

use super::decode::MAX_INPUT_BYTES;
use super::fault::{Claim, Fault, Outcome};
use super::symbol::Counts;
use crate::budget::slices::sweep;
use crate::{Budget, InputError, Message, Reading, Setup, Size, Stopped, message};

const MAX_BOARDS: usize = 1_000_000;
const MAX_TOTAL_SQUARES: usize = 1 << 27;
/// The most characters in all the drawings of one text, once their short lines are filled out.
const MAX_TOTAL_SYMBOLS: usize = MAX_INPUT_BYTES + MAX_INPUT_BYTES / 2;

/// What stays the same while a text is read in one way.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub reading: Option<&'static Reading>,
    pub budget: &'a Budget,
    pub check_size: fn(Size) -> Result<(), InputError>,
    pub most_squares: usize,
    pub alphabet: &'a [char],
    /// The text with its titles still in it, at the same offsets, for forms with words of their own.
    pub titled: &'a [u8],
}

/// What the readers have gathered from a text so far.
#[derive(Default)]
pub(crate) struct Gathered {
    pub setups: Vec<Setup>,
    pub notes: Vec<Message>,
    pub alternatives: Vec<&'static Reading>,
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
    pub gathered: Gathered,
    /// The boards, squares and symbols that count against the limits.
    used: [usize; 3],
}

impl<'a> Draft<'a> {
    pub(super) fn new(task: Task<'a>) -> Self {
        Self { task, gathered: Gathered::default(), used: [0; 3] }
    }

    /// A draft for a reader that may decline.
    pub(super) fn fork(&self) -> Self {
        Self { used: self.used, ..Self::new(self.task) }
    }

    /// Takes over what a [fork](Self::fork) has read.
    pub(super) fn absorb(&mut self, Self { gathered: found, used, .. }: Self) {
        found.notes.into_iter().for_each(|note| self.note(note));
        found.alternatives.iter().for_each(|&other| self.offer(other));
        let own = &mut self.gathered;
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
    pub fn note(&mut self, note: Message) {
        if !self.gathered.notes.contains(&note) {
            self.gathered.notes.push(note);
        }
    }

    /// The character that `symbol` stands for in this text.
    pub fn character(&self, symbol: u8) -> char {
        match self.task.alphabet[usize::from(symbol)] {
            _ if symbol.is_ascii_graphic() => symbol.into(),
            character if character.is_control() => '?',
            character => character,
        }
    }

    /// Decides between two readings, and offers the other. It is `yes` if the person asked for
    /// that, or asked for neither and it is `likely`.
    pub fn choose(&mut self, likely: bool, yes: &'static Reading, no: &'static Reading) -> bool {
        let asked = self.asked_for(yes) || self.asked_for(no);
        let chosen = if asked { self.asked_for(yes) } else { likely };
        self.gathered.reading_was_used |= asked;
        self.offer(if chosen { no } else { yes });
        chosen
    }

    fn offer(&mut self, other: &'static Reading) {
        if !self.gathered.alternatives.contains(&other) {
            self.gathered.alternatives.push(other);
        }
    }

    pub fn asked_for(&self, reading: &Reading) -> bool {
        self.task.reading == Some(reading)
    }

    /// Refuses a size past the puzzle's limit.
    pub fn check_size(&self, size: Size, place: &[u8]) -> Outcome {
        (self.task.check_size)(size).map_err(|error| Fault::at(place, error.message))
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
        self.gathered.setups.push(Setup::new(size, cells));
    }
}

pub(crate) fn check_totals(boards: usize, squares: usize, place: &[u8]) -> Outcome {
    if boards > MAX_BOARDS || squares > MAX_TOTAL_SQUARES {
        return Err(Fault::at(place, message!("text-too-many-boards")).claiming(Claim::PastLimit));
    }
    Ok(())
}
