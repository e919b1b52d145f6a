//! Boards as text.

use serde::{Deserialize, Serialize};

use crate::{Budget, InputError, Puzzle, Stopped};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Reading {
    /// The value for the `reading` option.
    pub name: &'static str,
    /// A few words for a button, such as "0 is a wall".
    pub label: &'static str,
}

impl Reading {
    pub(crate) const fn new(name: &'static str, label: &'static str) -> Self {
        Self { name, label }
    }
}

/// The boards in a text, and how they were read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed<B> {
    /// At least one board, in the order of the text.
    pub boards: Vec<B>,
    /// A sentence for each choice that was made. A clean judge file has none.
    pub notes: Vec<String>,
    /// The other readings that suit this text.
    pub alternatives: Vec<Reading>,
}

/// What [`ReadAlone::read_alone`] found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found<B> {
    /// The boards, and how they were read.
    pub parsed: Parsed<B>,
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

/// Reading with one puzzle's readers alone, so that a program need not hold the others.
///
/// A refusal never names another puzzle: [`name_owner`](crate::name_owner) adds that.
///
/// ```
/// use gridproof::{Budget, ReadAlone, fling::Board};
///
/// let budget = Budget::unlimited();
/// let found = budget.run(Board::read_alone("1\n1 3\nB.B\n", None, &budget))?;
/// assert!(found.is_judge_input);
/// # Ok::<(), gridproof::ReadError>(())
/// ```
pub trait ReadAlone: Puzzle {
    /// Reads every board in `text`. A `reading` overrides detection.
    async fn read_alone(
        text: &str,
        reading: Option<&str>,
        budget: &Budget,
    ) -> Result<Found<Self>, ReadError>;

    /// What [`read_alone`](Self::read_alone) finds in a short text with one board as
    /// [`Notation::write`] writes it, indented or not. Any other text may give nothing. A program
    /// that calls only this leaves the readers out.
    fn read_plain(text: &str) -> Option<Found<Self>>;
}

/// Reading and writing a puzzle's boards. `docs/formats.md` lists the forms.
///
/// ```
/// use gridproof::{Format, Notation, fling::Board};
///
/// let parsed = Board::read("O X O\nX X X", None)?;
/// assert_eq!(parsed.boards[0].write(Format::Judge), "1\n2 3\nB.B\n...\n");
/// assert_eq!(parsed.notes, ["X was read as an empty square."]);
/// assert_eq!(parsed.alternatives[0].name, "x-is-ball");
/// # Ok::<(), gridproof::InputError>(())
/// ```
pub trait Notation: Puzzle {
    /// Every reading that [`read`](Self::read) accepts.
    const READINGS: &'static [Reading];

    /// Reads every board in `text`. A `reading` overrides detection.
    fn read(text: &str, reading: Option<&str>) -> Result<Parsed<Self>, InputError>;

    /// Text that reads back as this board.
    fn write(&self, format: Format) -> String;
}
