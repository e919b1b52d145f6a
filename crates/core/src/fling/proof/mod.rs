//! Proofs that a board cannot be won.
//!
//! A proof is a list of lost positions. Each is lost for a reason that shows on it alone, or because
//! all its flings lead into the list. Every fling takes a ball away, so the argument cannot go round
//! in a circle. A position stands for all its moved, mirrored and turned copies, and is listed once.
//!
//! The list grows outward from the board, and stops wherever a rule applies, so the cost is that of
//! trying the rules on each listed position. Where that list would be too long to read, the board is
//! proved by the [`lemmas`] that the search learns.

mod lemmas;
mod reason;
mod shape;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Board;
use crate::{Budget, Message, Square, message};
pub(super) use lemmas::reason_by_lemmas;
pub(super) use reason::{Rules, plain_reason, rules_for};
pub(super) use shape::shape_of;

/// The most memory that a proof may take while it is made.
pub(super) const PROOF_BYTES: usize = 64 << 20;
/// Nobody reads a proof with more positions than this, so a longer one is written for a checker.
const READABLE_POSITIONS: usize = 1_000;
const STEPS_PER_WORK: u64 = 12;

/// Why no sequence of flings leaves one ball, in a form that can be checked without a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Proof {
    /// Lost positions, the board itself first.
    pub positions: Vec<LostPosition>,
}

/// One entry of a [`Proof`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
// By default it would be an interface, which cannot extend a union.
#[cfg_attr(feature = "typescript", tsify(type = "{ balls: Square[] } & Why"))]
pub struct LostPosition {
    /// Where the balls stand.
    pub balls: Vec<Square>,
    /// Why they cannot be brought down to one.
    #[serde(flatten)]
    pub why: Why,
}

/// Why a position is lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "why", rename_all = "kebab-case")]
pub enum Why {
    /// Every fling leads to a position of the proof, or to a moved, mirrored or turned copy of one.
    Moves,
    /// There is no ball.
    NoBalls,
    /// There are several balls, and none can be flung.
    NoMove,
    /// A ball can never be hit or flung: two opposite quarters round it, which take in its row and
    /// column, hold no ball but those that touch it. No ball can ever get into them.
    Stranded {
        /// The ball.
        ball: Square,
    },
    /// No fling can ever involve two of the groups, so each keeps a ball.
    Split {
        /// All the balls, in two or more groups, the smallest first.
        groups: Vec<Vec<Square>>,
    },
    /// The balls outside an area cannot be cleared, even with a helper wherever they like in it.
    Corner {
        /// Squares with no gap in any row or column. They hold the rest of the balls.
        area: Vec<Square>,
        /// Every way in which the balls outside can come to stand before or as one is stranded.
        cases: Vec<Vec<Square>>,
    },
    /// No fling makes the sum of the weights under the balls smaller, and that sum is more than the
    /// weight of any square on which the last ball could stop.
    Weights {
        /// Squares with no gap in any row or column. They hold all the balls.
        area: Vec<Square>,
        /// The weight of each of them, in the same order.
        weights: Vec<i32>,
    },
    /// Every line of play comes to a stranded ball, a split, or a position that a lemma rules out.
    Lemmas {
        /// What the search learnt.
        lemmas: Vec<Lemma>,
        /// For each position that the checker meets, how it is lost: `+` by its flings, `|` by a
        /// split, or by the lemma with this name. The names are `a` to `z`, then `1a`, and so on.
        cues: String,
    },
}

/// A way to rule out many positions of a proof, by following only the balls outside an area.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Lemma {
    /// Squares with no gap in any row or column.
    pub area: Vec<Square>,
    /// The weight of each of them. Without weights, the balls outside cannot be cleared at all. With
    /// them, they cannot be cleared with the weight that is inside.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weights: Option<Vec<i32>>,
}

/// Why there is no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unproved {
    Stopped,
    TooLarge,
}

impl Unproved {
    pub fn note(self) -> Message {
        match self {
            Self::Stopped => message!("fling-proof-timed-out"),
            Self::TooLarge => message!("fling-proof-too-large", megabytes = PROOF_BYTES >> 20),
        }
    }
}

/// The proof for a `board` that is lost, in at most `bytes`.
pub(super) async fn prove(board: &Board, bytes: usize, budget: &Budget) -> Result<Proof, Unproved> {
    match list(board, rules_for(board), READABLE_POSITIONS, budget).await {
        Err(Unproved::TooLarge) => {
            let why = reason_by_lemmas(board, bytes, budget).await?;
            Ok(Proof { positions: vec![LostPosition { balls: board.balls().collect(), why }] })
        }
        other => other,
    }
}

/// The proof by the reasons that `reason_for` gives, if it has at most `most_positions`.
pub(super) async fn list(
    board: &Board,
    reason_for: Rules,
    most_positions: usize,
    budget: &Budget,
) -> Result<Proof, Unproved> {
    let mut queue = vec![board.bits()];
    let mut shapes = HashSet::from([shape_of(board.bits())]);
    let mut positions = Vec::new();
    while let Some(&position) = queue.get(positions.len()) {
        let mut work = 20;
        let why = reason_for(&board.with_bits(position), &mut work);
        if why == Why::Moves {
            position.for_each_successor(&mut |after| {
                work += 3;
                if shapes.insert(shape_of(after)) {
                    queue.push(after);
                }
            });
        }
        if queue.len() > most_positions {
            return Err(Unproved::TooLarge);
        }
        positions.push(LostPosition { balls: board.squares_of(position), why });
        // A proof that is finished is kept, however late.
        if budget.spend(work * STEPS_PER_WORK).await.is_err() && positions.len() < queue.len() {
            return Err(Unproved::Stopped);
        }
    }
    Ok(Proof { positions })
}
