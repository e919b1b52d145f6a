//! What is wrong with a text, a link or a board.

use std::fmt;

use serde::Serialize;

use crate::{Message, PuzzleKind, message};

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

/// Input that cannot be read, with the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct InputError {
    /// The line in the text as it was given, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The cause and, where there is one, the cure. It starts in lower case, to follow the place.
    pub message: Message,
    /// The puzzle that the text plainly belongs to, if that is another one.
    #[serde(rename = "belongsTo", skip_serializing_if = "Option::is_none")]
    pub belongs_to: Option<PuzzleKind>,
    /// The readings that each explain the whole text, if it is refused because their verdicts differ.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub readings: Vec<Reading>,
}

impl InputError {
    /// A name for the cause, which is the same in every language and in every release.
    pub fn code(&self) -> &'static str {
        self.message.id()
    }

    pub(crate) fn at(line: usize, column: usize, message: impl Into<Message>) -> Self {
        Self { line, column, message: message.into(), belongs_to: None, readings: Vec::new() }
    }

    /// A fault of the input as a whole.
    pub fn whole(message: impl Into<Message>) -> Self {
        Self::at(1, 1, message)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column) = (self.line.to_string(), self.column.to_string());
        message!("error-at-place", line, column, reason = &self.message).fmt(out)
    }
}
