//! "Why not?": a lost position, for someone who does not believe it and wants to try flings.
//!
//! Whatever follows a lost position is lost, so only the first needs a search. After that each
//! position is explained by the plainest rule of a [proof](super::Proof), or else by its flings.

mod drawing;
mod paper;
mod tree;
mod words;

use serde::{Deserialize, Serialize};

use super::proof::plain_reason;
use super::solve::solver::Solver;
use super::{Board, Why};
use crate::figure::Drawing;
use crate::{Budget, IllegalMove, Move, Stopped, TonedMention, Verdict};
use drawing::Lost;
pub use tree::ProofBranch;

/// The first lost position of a game.
///
/// ```
/// use gridproof::fling::{Board, Doubt};
/// use gridproof::{Budget, Notation};
///
/// let board = Board::read("B.B.\n...B", None)?.boards[0];
/// let budget = Budget::unlimited();
/// let doubt = budget.run(Doubt::of(&board, &[], &budget))?.unwrap();
///
/// assert!(doubt.after(&board, &[])?.summary.starts_with("The ball on d1 can never be hit"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Doubt {
    /// The moves that lead to it. The last of them threw the game away.
    pub played: Vec<Move>,
    /// Says which move that was, or that the board was lost from the start.
    pub opening: String,
    /// The whole proof, with that position first, or nothing if it is too large to take in.
    pub tree: Vec<ProofBranch>,
}

/// Why one position is lost, in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Rebuttal {
    /// The reason.
    pub summary: String,
    /// The phrases of the reason that stand for parts of the drawing.
    pub mentions: Vec<TonedMention>,
    /// The flings that were tried, by name.
    pub line: Vec<String>,
    /// Every fling that can be tried next.
    pub flings: Vec<LosingFling>,
    /// For a stuck corner, in how many ways its balls can come to stand.
    pub cases: usize,
}

/// A fling from a lost position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LosingFling {
    /// The move.
    pub fling: Move,
    /// Its name, such as "c4 right".
    pub name: String,
    /// What it leads to, in two or three words.
    pub outcome: &'static str,
}

impl Doubt {
    /// Nothing if the game can still be won. It ends before any illegal move of `played`.
    pub async fn of(
        board: &Board,
        played: &[Move],
        budget: &Budget,
    ) -> Result<Option<Self>, Stopped> {
        let legal = (0..=played.len()).map_while(|count| board.history(&played[..count]).ok());
        let history = legal.last().unwrap_or_default();
        let (mut solver, mut first_lost) = (Solver::new(board), None);
        for (count, position) in history.iter().enumerate().rev() {
            if solver.decide_within(position, u64::MAX, budget).await? == Verdict::Yes {
                break;
            }
            first_lost = Some(count);
        }
        let Some(count) = first_lost else { return Ok(None) };
        let tree = tree::of(&history[count], budget).await?;
        let played = played[..count].to_vec();
        Ok(Some(Self { opening: words::opening(board, &played), played, tree }))
    }

    /// Why the position is lost that the flings `tried` lead to.
    pub fn after(&self, board: &Board, tried: &[Move]) -> Result<Rebuttal, IllegalMove> {
        let Lost { position, why, .. } = self.lost(board, tried)?;
        let losing = |fling| LosingFling {
            fling,
            name: words::name(board, fling),
            outcome: words::in_short(&plain_reason(&position.after(fling), &mut 0)),
        };
        let (summary, mentions) = words::in_full(&position, &why);
        Ok(Rebuttal {
            summary,
            mentions,
            line: tried.iter().map(|&fling| words::name(board, fling)).collect(),
            flings: position.legal_moves().into_iter().map(losing).collect(),
            cases: if let Why::Corner { cases, .. } = &why { cases.len() } else { 0 },
        })
    }

    /// That position with its reason drawn, or one `case` of its stuck corner. Its one step is the
    /// fling that led to it.
    pub fn drawing(
        &self,
        board: &Board,
        tried: &[Move],
        case: Option<usize>,
    ) -> Result<Box<dyn Drawing<Board>>, IllegalMove> {
        Ok(Box::new(Lost { case, ..self.lost(board, tried)? }))
    }

    fn lost(&self, board: &Board, tried: &[Move]) -> Result<Lost, IllegalMove> {
        let moves = [&self.played, tried].concat();
        let history = board.history(&moves)?;
        let position = history[moves.len()];
        let arrival = moves.last().map(|&fling| (history[moves.len() - 1], fling));
        let why = plain_reason(&position, &mut 0);
        Ok(Lost { position, why, arrival, case: None, targets: Vec::new() })
    }
}
