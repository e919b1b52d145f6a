//! The boards read so far, with the choices that were made on the way.

use super::{DETECTED, MAX_INPUT_BYTES, Reader};
use crate::{Reading, Setup, Size};

/// The most boards in one text.
const MAX_BOARDS: usize = 1_000_000;
/// The most squares in all the boards of one text.
const MAX_TOTAL_SQUARES: usize = 1 << 27;
/// The most characters in all the drawings of one text, once their short lines are filled out.
const MAX_TOTAL_SYMBOLS: usize = MAX_INPUT_BYTES + MAX_INPUT_BYTES / 2;

pub(crate) type Outcome<T = ()> = Result<T, Fault>;

/// What is wrong at some place in the text. The line and column are only worked out at the end.
pub(crate) struct Fault {
    /// The place's address, until [`relative_to`](Self::relative_to) makes it a byte offset.
    pub(super) offset: usize,
    pub(super) message: String,
}

impl Fault {
    /// A fault at the start of `place`, which is a slice of the text being read.
    pub fn at(place: &str, message: &str) -> Self {
        Self { offset: place.as_ptr().addr(), message: message.into() }
    }

    /// A fault that quotes the character at `place`, and goes on with `complaint`.
    pub fn character(place: &str, complaint: &str) -> Self {
        let message = match place.chars().next() {
            Some(found) if found.is_whitespace() => format!("a space {complaint}"),
            Some(found) if found.is_control() => format!("a control character {complaint}"),
            Some(found) => format!("“{found}” {complaint}"),
            None => format!("a blank cell {complaint}"),
        };
        Self::at(place, &message)
    }

    pub(super) fn relative_to(self, text: &str) -> Self {
        Self { offset: self.offset.saturating_sub(text.as_ptr().addr()), ..self }
    }
}

/// The result of reading a text in one way.
pub(crate) struct Draft {
    pub(super) setups: Vec<Setup>,
    pub(super) notes: Vec<String>,
    pub(super) alternatives: Vec<Reading>,
    /// Whether the text has a form that only this puzzle uses.
    pub unmistakable: bool,
    /// Whether characters had to be passed over, or taken as alike, to read it.
    pub doubtful: bool,
    pub is_judge_input: bool,
    reader: &'static Reader,
    reading: Option<Reading>,
    reading_was_used: bool,
    boards: usize,
    squares: usize,
    symbols: usize,
}

impl Draft {
    pub fn new(reader: &'static Reader, reading: Option<Reading>) -> Self {
        Self {
            setups: Vec::new(),
            notes: Vec::new(),
            alternatives: Vec::new(),
            unmistakable: false,
            doubtful: false,
            is_judge_input: false,
            reader,
            reading,
            reading_was_used: false,
            boards: 0,
            squares: 0,
            symbols: 0,
        }
    }

    /// Records a sentence for the person, once however many boards it applies to.
    pub fn note(&mut self, sentence: &str) {
        if !self.notes.iter().any(|note| note == sentence) {
            self.notes.push(sentence.into());
        }
    }

    /// Decides between two readings, and offers the other. It is `yes` if the person asked for
    /// that, or asked for neither and it is `likely`.
    pub fn choose(&mut self, likely: bool, yes: Reading, no: Reading) -> bool {
        let asked = self.asked_for(yes) || self.asked_for(no);

        let chosen = if asked { self.asked_for(yes) } else { likely };
        self.reading_was_used |= asked;
        let other = if chosen { no } else { yes };
        if !self.alternatives.contains(&other) {
            self.alternatives.push(other);
        }
        chosen
    }

    pub fn asked_for(&self, reading: Reading) -> bool {
        self.reading == Some(reading)
    }

    pub(super) fn unused_reading(&self) -> Option<Reading> {
        self.reading.filter(|&reading| reading != DETECTED && !self.reading_was_used)
    }

    /// Refuses a size past the puzzle's limit.
    pub fn check_size(&self, size: Size, place: &str) -> Outcome {
        (self.reader.check_size)(size).map_err(|error| Fault::at(place, &error.message))
    }

    /// Counts a board against the limits. Call it before allocating the board.
    pub fn reserve(&mut self, size: Size, place: &str) -> Outcome {
        self.check_size(size, place)?;
        self.boards += 1;
        self.squares += size.area();
        if self.boards > MAX_BOARDS || self.squares > MAX_TOTAL_SQUARES {
            let message = "this board is one too many: a text holds at most 1,000,000 boards, \
                           with 134,217,728 squares in all. Split it into several files.";
            return Err(Fault::at(place, message));
        }
        Ok(())
    }

    /// Whether there is room to lay out a drawing of `area` characters.
    pub(super) fn reserve_symbols(&mut self, area: usize) -> bool {
        self.symbols = self.symbols.saturating_add(area);
        self.symbols <= MAX_TOTAL_SYMBOLS
    }

    /// Adds a board that has been [reserved](Self::reserve).
    pub fn push(&mut self, size: Size, cells: Vec<u8>) {
        self.setups.push(Setup::new(size, cells));
    }
}
