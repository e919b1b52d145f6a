//! What the solver says about a board, as data and in words.

use serde::{Deserialize, Serialize};

use super::Board;
use crate::{Message, Puzzle, Square, message};

/// Whether a board can be tiled, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum DominoOutcome {
    /// Dominoes can cover every square.
    Tileable {
        /// A string per row: `><` a lying domino, `v` over `^` a standing one, `#` a removed square.
        tiling: Vec<String>,
        /// How many dominoes that takes.
        dominoes: usize,
        /// The number of tilings in decimal, if it was counted.
        #[serde(skip_serializing_if = "Option::is_none")]
        tilings: Option<String>,
    },
    /// Some square is always left bare.
    Untileable {
        /// As many dominoes as fit, with `.` for the squares left bare.
        tiling: Vec<String>,
        /// How many dominoes fit.
        dominoes: usize,
        /// Why there is no tiling.
        reason: Shortfall,
        /// `"0"`, if a count was asked for.
        #[serde(skip_serializing_if = "Option::is_none")]
        tilings: Option<String>,
    },
    /// The budget ran out.
    Unknown {},
}

/// Why a board cannot be tiled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Shortfall {
    /// The colours are unequal, and a domino covers one square of each.
    ColourCount {
        /// The number of dark squares. The bottom left square is dark.
        dark: usize,
        /// The number of light squares.
        light: usize,
    },
    /// Some squares have too few neighbours to give each a partner.
    Bottleneck {
        /// Squares of one colour.
        squares: Vec<Square>,
        /// All the squares that they touch, which are fewer.
        neighbours: Vec<Square>,
    },
}

impl DominoOutcome {
    pub(super) fn summary(&self, board: &Board) -> Message {
        match self {
            Self::Tileable { dominoes: 0, .. } => message!("domino-no-squares"),
            Self::Tileable { dominoes, .. } => message!("domino-tileable", dominoes = *dominoes),
            Self::Untileable { reason, .. } => reason.summary(board),
            Self::Unknown {} => message!("report-stopped"),
        }
    }
}

impl Shortfall {
    pub(super) fn summary(&self, board: &Board) -> Message {
        match self {
            Self::ColourCount { dark, light } => {
                message!("domino-colour-count", dark = *dark, light = *light)
            }
            Self::Bottleneck { squares, neighbours } if neighbours.is_empty() => {
                message!("domino-walled-in", square = board.name_of(squares[0]))
            }
            Self::Bottleneck { squares, neighbours } => {
                message!(
                    "domino-bottleneck",
                    squares = squares.len(),
                    dark = board.is_dark(squares[0]),
                    neighbours = neighbours.len()
                )
            }
        }
    }
}
