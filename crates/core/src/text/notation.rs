//! Boards as text.

use serde::{Deserialize, Serialize};

use crate::{Budget, InputError, Message, Puzzle, Stopped};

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

/// One way to read an ambiguous text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Reading {
    /// The value for the `reading` option.
    pub name: &'static str,
    /// A few words for a button, such as "0 is a wall".
    pub label: Message,
}

impl Reading {
    pub(crate) const fn new(name: &'static str, label: Message) -> Self {
        Self { name, label }
    }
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
/// assert_eq!(parsed.notes, [message!("fling-text-x-is-empty")]);
/// assert_eq!(parsed.alternatives[0].name, "x-is-ball");
/// # Ok::<(), gridproof::InputError>(())
/// ```
pub trait Notation: Puzzle {
    /// Every named reading that [`read`](Self::read) accepts.
    fn readings() -> Vec<Reading>;

    /// Reads every board in `text`. A `reading` overrides detection.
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
