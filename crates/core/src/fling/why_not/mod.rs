//! "Why not?": a lost position, for someone who does not believe it and wants to try flings.
//!
//! Every position that follows a lost one is lost too, so only the first needs a search. Each later
//! position is explained by the plainest rule of a [proof](super::Proof) that fits it. If none fits,
//! the explanation is that each of its flings loses.

mod corner;
mod drawing;
mod paper;
mod tree;
mod words;

use serde::{Deserialize, Serialize};

use super::draw::replay::Replay;
use super::draw::{TONES, name_move};
use super::proof::{Rules, plain_reason, rules_for};
use super::solve::solver::Solver;
use super::{Board, Why};
use crate::figure::Drawing;
use crate::{Budget, IllegalMove, Message, Move, Stopped, Tones, Verdict};
pub use corner::CornerAttempt;
use drawing::Lost;
pub use tree::ProofBranch;

/// The moves of a game up to its first lost position.
///
/// ```
/// use gridproof::fling::{Board, LosingLine};
/// use gridproof::{Budget, Notation};
///
/// let board = Board::read("B.B.\n...B", None)?.boards[0];
/// let budget = Budget::unlimited();
/// let line = budget.run(LosingLine::of(&board, &[], &budget))?.unwrap();
///
/// assert!(line.after(&board, &[])?.summary.to_string().starts_with("The ball on d1 can never be hit"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LosingLine {
    /// The last of them threw the game away. There are none if it was lost from the start.
    pub played: Vec<Move>,
}

/// Why one position is lost, in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rebuttal {
    /// The reason.
    pub summary: Message,
    /// The paints of its subjects, and perhaps of others.
    #[cfg_attr(feature = "typescript", tsify(type = "[string, Role][]"))]
    pub tones: Tones,
    /// The flings that were tried, by name.
    pub line: Vec<Message>,
    /// Every fling that can be tried next.
    pub flings: Vec<LosingFling>,
    /// For a stuck corner, in how many ways its balls can come to stand.
    pub cases: usize,
    /// Whether any of those cases is drawn with a cross on a stranded ball.
    #[serde(rename = "hasCrosses")]
    pub has_crosses: bool,
}

/// A fling from a lost position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LosingFling {
    /// The move.
    pub fling: Move,
    /// Its name, such as "c4 right".
    pub name: Message,
    /// What it leads to, in two or three words.
    pub outcome: Message,
}

impl LosingLine {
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
        Ok(first_lost.map(|count| Self { played: played[..count].to_vec() }))
    }

    /// Says which move lost the game, or that it was lost from the start.
    pub fn opening(&self, board: &Board) -> Message {
        words::opening(board, &self.played)
    }

    /// The whole proof, with the lost position first, or nothing if it is too large to take in.
    pub async fn tree(&self, board: &Board, budget: &Budget) -> Result<Vec<ProofBranch>, Stopped> {
        tree::of(&Replay::game(board, &self.played).end(), budget).await
    }

    /// Why the position is lost that the flings `tried` lead to.
    pub fn after(&self, board: &Board, tried: &[Move]) -> Result<Rebuttal, IllegalMove> {
        let mut lost = self.lost(board, tried)?;
        let cases = if let Why::Corner { cases, .. } = &lost.why { cases.len() } else { 0 };
        let has_crosses = (0..cases).any(|case| {
            lost.case = Some(case);
            lost.corner_has_cross()
        });
        let Lost { position, why, .. } = lost;
        let rules = rules_for(&Replay::game(board, &self.played).end());
        let losing = |fling| LosingFling {
            fling,
            name: name_move(board, fling),
            outcome: words::in_short(&reason_after(&why, &position.after(fling), rules)),
        };
        Ok(Rebuttal {
            summary: words::in_full(&position, &why),
            tones: TONES,
            line: tried.iter().map(|&fling| name_move(board, fling)).collect(),
            flings: position.legal_moves().into_iter().map(losing).collect(),
            cases,
            has_crosses,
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
        let since_lost = &history[self.played.len()..];
        let rules = rules_for(&since_lost[0]);
        let why =
            since_lost.iter().fold(Why::Moves, |why, position| reason_after(&why, position, rules));
        Ok(Lost { position, why, arrival, case: None, targets: Vec::new() })
    }
}

/// The reason for a `position` that follows one that is lost for the reason `before`. Weights stay on
/// the board, so that whoever tries a fling sees that their sum does not fall.
fn reason_after(before: &Why, position: &Board, rules: Rules) -> Why {
    match before {
        Why::Weights { .. } => match plain_reason(position, &mut 0) {
            Why::Moves => before.clone(),
            plain => plain,
        },
        _ => rules(position, &mut 0),
    }
}
