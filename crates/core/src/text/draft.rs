//! The boards read so far, with the choices that were made on the way.

use std::ops::Range;

use super::decode::MAX_INPUT_BYTES;
use super::fault::{Claim, Fault, Outcome};
use super::legend::Entry;
use super::read::Reader;
use super::symbol::Counts;
use crate::budget::slices::sweep;
use crate::{Budget, Message, Reading, Setup, Size, Stopped, message};

const MAX_BOARDS: usize = 1_000_000;
const MAX_TOTAL_SQUARES: usize = 1 << 27;
/// The most characters in all the drawings of one text, once their short lines are filled out.
const MAX_TOTAL_SYMBOLS: usize = MAX_INPUT_BYTES + MAX_INPUT_BYTES / 2;

/// What stays the same while a text is read in one way.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub reader: &'a Reader,
    /// The readings that the person named.
    pub asked: &'a [&'static Reading],
    pub budget: &'a Budget,
    pub legend: &'a [Entry],
    pub alphabet: &'a [char],
    /// The text with its titles still in it, at the same offsets, for forms with words of their own.
    pub titled: &'a [u8],
}

impl<'a> Task<'a> {
    pub(super) fn new(
        reader: &'a Reader,
        asked: &'a [&'static Reading],
        alphabet: &'a [char],
        budget: &'a Budget,
    ) -> Self {
        Self { reader, asked, budget, legend: &[], alphabet, titled: &[] }
    }
}

/// What the readers have gathered from a text so far.
#[derive(Default)]
pub(crate) struct Gathered {
    pub setups: Vec<Setup>,
    pub notes: Vec<Message>,
    pub alternatives: Vec<&'static Reading>,
    /// Each reading that was taken with nothing to favour it, and its rival.
    pub guesses: Vec<[&'static Reading; 2]>,
    /// Those of the person's readings that made a difference.
    pub used_readings: Vec<&'static Reading>,
    /// Whether the text has a form that only this puzzle uses.
    pub unmistakable: bool,
    /// Whether some characters were taken for a route or labels.
    pub has_strays: bool,
    /// Whether this form should give way to a later one that also fits.
    pub unlikely: bool,
    pub is_judge_input: bool,

    /// What a number above a single board may count, other than boards.
    pub tally: Option<usize>,
    /// The offsets in which titles were read, and not skipped.
    pub heading: Range<usize>,
}

impl Gathered {
    pub(super) fn add(&mut self, other: Self) {
        self.setups.extend(other.setups);
        add_new(&mut self.notes, other.notes);
        add_new(&mut self.alternatives, other.alternatives);
        add_new(&mut self.guesses, other.guesses);
        add_new(&mut self.used_readings, other.used_readings);
        self.unmistakable |= other.unmistakable;
        self.has_strays |= other.has_strays;
        self.is_judge_input |= other.is_judge_input;
        (self.tally, self.heading) = (other.tally, other.heading);
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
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
    pub(super) fn absorb(&mut self, fork: Draft<'_>) {
        self.gathered.add(fork.gathered);
        self.used = fork.used;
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
        add_new(&mut self.gathered.notes, [note]);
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
    /// that, or asked for neither and the text `favours` it.
    pub fn choose(&mut self, favours: bool, yes: &'static Reading, no: &'static Reading) -> bool {
        let asked = self.task.asked.iter().copied().rfind(|&asked| asked == yes || asked == no);
        let chosen = asked.map_or(favours, |asked| asked == yes);
        add_new(&mut self.gathered.used_readings, asked);
        add_new(&mut self.gathered.alternatives, [if chosen { no } else { yes }]);
        chosen
    }

    /// As [`choose`](Self::choose), where the text favours neither. The boards are then given only
    /// if the other reading fails or has the same verdicts.
    pub fn guess(&mut self, likely: bool, yes: &'static Reading, no: &'static Reading) -> bool {
        if !self.asked_for(yes) && !self.asked_for(no) {
            add_new(&mut self.gathered.guesses, [if likely { [yes, no] } else { [no, yes] }]);
        }
        self.choose(likely, yes, no)
    }

    pub fn asked_for(&self, reading: &Reading) -> bool {
        self.task.asked.contains(&reading)
    }

    /// Refuses a size past the puzzle's limit.
    pub fn check_size(&self, size: Size, place: &[u8]) -> Outcome {
        (self.task.reader.check_size)(size).map_err(|error| Fault::at(place, error.message))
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
