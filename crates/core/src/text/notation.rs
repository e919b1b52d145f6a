//! Boards as text.

use serde::Deserialize;

use crate::{Budget, InputError, Message, Puzzle, Reading, Stopped, TextTable};

/// A way to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// What the puzzle's judge reads, or the nearest form that holds the whole board.
    Judge,
    /// A picture of the board, with no numbers.
    Grid,
}

/// The boards in a text, and how they were read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed<B> {
    /// At least one board, in the order of the text.
    pub boards: Vec<B>,
    /// A sentence for each choice that was made. A clean judge file has none.
    pub notes: Vec<Message>,
    /// The other readings that suit this text.
    pub alternatives: Vec<Reading>,

    /// Whether the text is laid out as the puzzle's online judge lays out its input.
    pub is_judge_input: bool,
}

/// Why a text gave no boards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The text cannot be read.
    #[error(transparent)]
    Refused(#[from] InputError),
    /// The budget ran out first.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Reading and writing a puzzle's boards. `docs/formats.md` lists the forms.
///
/// ```
/// use gridproof::{Format, Notation, fling::Board};
///
/// let parsed = Board::read("O X O\nX X X", None)?;
/// assert_eq!(parsed.boards[0].write(Format::Judge), "1\n2 3\nB.B\n...\n");
/// assert_eq!(parsed.notes, [gridproof::message!("fling-text-x-is-empty")]);
/// assert_eq!(parsed.alternatives[0].name, "x-is-ball");
/// # Ok::<(), gridproof::InputError>(())
/// ```
pub trait Notation: Puzzle {
    /// Every named reading that [`read`](Self::read) accepts.
    fn readings() -> Vec<Reading>;

    /// Refuses a `reading` that is not well formed, whatever the text.
    fn check_reading(reading: &str) -> Result<(), InputError>;

    /// `text` in cells, with a suggestion for whatever the `reading` leaves unsaid.
    async fn tabulate(text: &str, reading: &str, budget: &Budget) -> Result<TextTable, ReadError>;

    /// Reads every board in `text`. A `reading` overrides detection: it is names of readings, or
    /// terms such as `rows=2-9 separator=tab wall=#`, with spaces between them.
    fn read(text: &str, reading: Option<&str>) -> Result<Parsed<Self>, InputError> {
        let budget = Budget::unlimited();
        budget.run(Self::read_within(text, reading, &budget)).map_err(|error| match error {
            ReadError::Refused(refusal) => refusal,
            ReadError::Stopped(_) => unreachable!("nothing stops this budget"),
        })
    }

    /// [`read`](Self::read) as work that pauses and can be stopped.
    async fn read_within(
        text: &str,
        reading: Option<&str>,
        budget: &Budget,
    ) -> Result<Parsed<Self>, ReadError>;

    /// What [`read`](Self::read) gives for a short text with one board as [`write`](Self::write)
    /// writes it, indented or not. Any other text may give nothing. A program that calls only this
    /// leaves the readers out.
    fn read_plain(text: &str) -> Option<Parsed<Self>>;

    /// Text that reads back as this board.
    fn write(&self, format: Format) -> String;
}
