//! What is wrong with a text, a link or a board.

use std::fmt;

use serde::Serialize;

use crate::{Message, PuzzleKind, message};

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
}

impl InputError {
    /// A name for the cause, which is the same in every language and in every release.
    pub fn code(&self) -> &'static str {
        self.message.id()
    }

    pub(crate) fn at(line: usize, column: usize, message: impl Into<Message>) -> Self {
        Self { line, column, message: message.into(), belongs_to: None }
    }

    /// A fault of the input as a whole.
    pub(crate) fn whole(message: impl Into<Message>) -> Self {
        Self::at(1, 1, message)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column) = (self.line.to_string(), self.column.to_string());
        message!("error-at-place", line, column, reason = &self.message).fmt(out)
    }
}
