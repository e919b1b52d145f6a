//! What a report says about a maze.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};

use super::Route;
use crate::Square;

/// Whether a maze has a loop. In either case, loops = passages - cells + regions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum MazeOutcome {
    /// A walker can get back to a cell only by retracing steps.
    LoopFree {
        /// The pairs of neighbouring cells with nothing between them.
        passages: usize,
        /// The groups of cells that are joined to each other and to no others.
        regions: usize,
        /// Always 0.
        loops: usize,
        /// The way between its ends, if it has a start and a goal or exactly two entrances.
        #[serde(default, deserialize_with = "unread", skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        route: Option<Route>,
    },
    /// A walker can go round.
    HasLoop {
        /// The pairs of neighbouring cells with nothing between them.
        passages: usize,
        /// The groups of cells that are joined to each other and to no others.
        regions: usize,
        /// The fewest passages to shut so that no loop is left.
        loops: usize,
        /// The cells of one short loop in order, the first not repeated.
        cycle: Vec<Square>,
        /// The way between its ends, if it has a start and a goal or exactly two entrances.
        #[serde(default, deserialize_with = "unread", skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        route: Option<Route>,
    },
    /// The budget ran out.
    Unknown {},
}

impl MazeOutcome {
    /// The way between the maze's ends, if it has two.
    pub fn route(&self) -> Option<&Route> {
        match self {
            Self::LoopFree { route, .. } | Self::HasLoop { route, .. } => route.as_ref(),
            Self::Unknown {} => None,
        }
    }
}

/// A route is no evidence for the verdict, so a report is read without it.
fn unread<'de, D: Deserializer<'de>>(route: D) -> Result<Option<Route>, D::Error> {
    IgnoredAny::deserialize(route).map(|_| None)
}
