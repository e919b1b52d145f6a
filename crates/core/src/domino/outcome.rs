//! What the solver says about a board, as data and in words.

use serde::{Deserialize, Serialize};

use super::Board;
use crate::words::spliced::{counted, grouped};
use crate::{Puzzle, Sentence, Square};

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
    pub(super) fn summary(&self, board: &Board) -> Sentence {
        let start = Sentence::default();
        match self {
            Self::Tileable { dominoes: 0, .. } => {
                "No squares are left, so there is nothing to cover.".into()
            }
            Self::Tileable { dominoes, .. } => start
                .mention("dominoes", &counted(*dominoes, "domino", "dominoes"))
                .say(if *dominoes == 1 { " covers" } else { " cover" })
                .say(" the board exactly."),
            Self::Untileable { reason, .. } => reason.summary(board),
            Self::Unknown {} => "The search was stopped before it had an answer.".into(),
        }
    }
}

impl Shortfall {
    pub(super) fn summary(&self, board: &Board) -> Sentence {
        let start = Sentence::default();
        match self {
            Self::ColourCount { dark, light } => start
                .mention("dark", &counted(*dark, "dark square", "dark squares"))
                .say(" but ")
                .mention("light", &counted(*light, "light one", "light ones"))
                .say(", and every domino covers one of each."),
            Self::Bottleneck { squares, neighbours } if neighbours.is_empty() => start
                .mention("squares", &format!("The square at {}", board.name_of(squares[0])))
                .say(" is walled in, so no domino can cover it."),
            Self::Bottleneck { squares, neighbours } => {
                let colour = if board.is_dark(squares[0]) { "dark" } else { "light" };
                start
                    .mention(
                        "squares",
                        &format!("{} {colour} squares", grouped(squares.len() as u64)),
                    )
                    .say(" have only ")
                    .mention("neighbours", &counted(neighbours.len(), "neighbour", "neighbours"))
                    .say(" between them, and each needs its own to share a domino with.")
            }
        }
    }
}
