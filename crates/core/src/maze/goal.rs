//! The two games that a maze can be.

use serde::Deserialize;

/// What a walker is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Go round a loop.
    Loop,
    /// Get from the start to the goal.
    Route,
}
