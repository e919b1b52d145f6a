//! What a report says about a board.

use serde::{Deserialize, Serialize};

use super::Proof;
use crate::{Move, Square};

/// Whether a board can be solved, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum FlingOutcome {
    /// Some sequence of flings leaves one ball.
    Solvable {
        /// One such sequence.
        moves: Vec<Move>,
        /// With counting on, the number of winning sequences of moves, in decimal.
        #[serde(skip_serializing_if = "Option::is_none")]
        solutions: Option<String>,
        /// With counting on, the number of winning sequences of positions down to two balls.
        #[serde(rename = "distinctSolutions", skip_serializing_if = "Option::is_none")]
        distinct_solutions: Option<String>,
    },
    /// No sequence of flings leaves one ball.
    Unsolvable {
        /// Why not.
        reason: Reason,
        /// How many balls the reason's best line leaves, if it is known that no line leaves fewer.
        #[serde(rename = "fewestBalls", skip_serializing_if = "Option::is_none")]
        fewest_balls: Option<usize>,
        /// The proof, if it was asked for and no note says why it is left out.
        #[serde(skip_serializing_if = "Option::is_none")]
        proof: Option<Proof>,
        /// With counting on, `0`.
        #[serde(skip_serializing_if = "Option::is_none")]
        solutions: Option<String>,
        /// With counting on, `0`.
        #[serde(rename = "distinctSolutions", skip_serializing_if = "Option::is_none")]
        distinct_solutions: Option<String>,
    },
    /// The search was stopped.
    Unknown {
        /// The longest line found.
        best: Vec<Move>,
    },
}

/// Why a board cannot be solved, and how near play can come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
// By default it would be an interface, which cannot extend a union.
#[cfg_attr(feature = "typescript", tsify(type = "Obstacle & { best: Move[] }"))]
pub struct Reason {
    /// What stands in the way.
    #[serde(flatten)]
    pub obstacle: Obstacle,
    /// The longest line found. Unless the outcome gives the fewest balls, a longer one may exist.
    #[serde(default)]
    pub best: Vec<Move>,
}

/// Why no sequence of flings leaves one ball.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Obstacle {
    /// The board is empty.
    NoBalls,
    /// There are several balls, and none can be flung.
    NoMove,
    /// No fling can ever involve two of the groups, so each keeps a ball.
    Split {
        /// All the balls, in two or more groups, the smallest first.
        groups: Vec<Vec<Square>>,
    },
    /// A finished search found no win.
    Exhausted {
        /// How many positions it searched.
        positions: u64,
    },
}
