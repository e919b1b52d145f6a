//! How dominoes look: the board, a game, and the evidence for each answer.

mod answers;
pub(crate) mod board;
mod layers;
mod marks;
mod random;
pub(crate) mod tiling;

use serde::{Deserialize, Serialize};

use super::{Board, DominoOutcome, Shortfall};
use crate::figure::{Drawing, Role, SquareList};
use crate::show::draw::named;
use crate::words::listed;
use crate::{Budget, Draw, Explanation, Message, Move, Puzzle, Report, Tones, Verdict, message};
use answers::{Bottleneck, ColourCount, Laying, SIDES, name_domino};
pub use marks::DominoMarks;
use tiling::Tiling;

/// What it takes to draw the answer to a domino board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DominoEvidence {
    tiling: Tiling,
    shows: Shown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Shown {
    Nothing,
    /// So many dominoes, besides those that are given.
    Dominoes(usize),
    /// So many squares left bare.
    Surplus(usize),
    /// Squares, and their neighbours.
    Bottleneck([SquareList; 2]),
}

const TONES: Tones = &[
    ("dominoes", Role::Piece),
    ("dark", Role::DarkSquare),
    ("light", Role::LightSquare),
    SIDES[0],
    SIDES[1],
];

impl Draw for Board {
    type Evidence = DominoEvidence;

    fn in_words(&self) -> Message {
        let removed = || self.size().squares().filter(|&square| !self.is_present(square));
        message!("domino-removed", squares = named(self, removed().count(), removed()))
    }

    fn plain_drawing() -> Box<dyn Drawing<Self>> {
        Box::new(Tiling::default())
    }

    fn game_drawing(&self, played: &[Move]) -> Box<dyn Drawing<Self>> {
        Box::new(Tiling::of_game(self, played).0)
    }

    async fn explain(
        &self,
        report: &Report<DominoOutcome>,
        _: &Budget,
    ) -> (Explanation, DominoEvidence) {
        let head = |verdict, headline| {
            Explanation::new(verdict, headline, report.overview.summary.clone(), TONES)
        };
        let size = self.size();
        let (explanation, rows, shows) = match &report.outcome {
            DominoOutcome::Unknown {} => {
                (head(Verdict::Unknown, message!("report-undecided")), &[][..], Shown::Nothing)
            }
            DominoOutcome::Tileable { tiling, dominoes, .. } => (
                head(Verdict::Yes, message!("domino-can-be-tiled")),
                &tiling[..],
                Shown::Dominoes(*dominoes),
            ),
            DominoOutcome::Untileable { tiling, dominoes, reason, .. } => {
                let present: u32 = self.cells.iter().map(|&cell| u32::from(cell)).sum();
                let bare = (present as usize).saturating_sub(2 * dominoes);
                let explanation = head(Verdict::No, message!("domino-cannot-be-tiled"))
                    .with_figure(message!("domino-figure-fit"), *dominoes as u64)
                    .with_figure(message!("domino-figure-bare"), bare as u64);
                let shows = match reason {
                    Shortfall::ColourCount { .. } => Shown::Surplus(bare),
                    Shortfall::Bottleneck { squares, neighbours } => Shown::Bottleneck(
                        [squares, neighbours].map(|side| SquareList::new(size, side)),
                    ),
                };
                (explanation, &tiling[..], shows)
            }
        };
        (explanation, DominoEvidence { tiling: Tiling::from_rows(size, rows), shows })
    }

    async fn explain_from(
        &self,
        played: &[Move],
        budget: &Budget,
    ) -> Option<(Explanation, DominoEvidence)> {
        let (game, legal) = Tiling::of_game(self, played);
        if played.is_empty() || legal < played.len() {
            return None;
        }
        let laid = || played.iter().filter_map(|laid| Some((laid.from, game.partner(laid.from)?)));
        let mut rest = self.clone();
        laid().flat_map(<[_; 2]>::from).for_each(|square| rest.set_present(square, false));
        let rows = rest.tiling(budget).await.ok()??.picture(budget).await.ok()?;
        let mut tiling = Tiling::from_rows(self.size(), &rows);
        laid().for_each(|(one, other)| tiling.lay_given(one, other));
        let count = Some(tiling.starts().count()).filter(|&count| count > 0)?;
        let why = message!("domino-tileable-from-here", dominoes = count);
        let evidence = DominoEvidence { tiling, shows: Shown::Dominoes(count) };
        Some((
            Explanation::new(Verdict::Yes, message!("domino-can-be-tiled"), why, TONES),
            evidence,
        ))
    }

    fn evidence_in_words(&self, DominoEvidence { tiling, shows }: &DominoEvidence) -> Message {
        match shows {
            Shown::Nothing | Shown::Dominoes(0) => Message::nothing(),
            Shown::Dominoes(count) => {
                let mut names = tiling.starts().map(|start| name_domino(self, tiling, start));
                message!("domino-list", dominoes = listed(*count, &mut names))
            }
            Shown::Surplus(count) => {
                message!("domino-left-bare", squares = named(self, *count, tiling.bare()))
            }
            Shown::Bottleneck(sides) => {
                let [squares, neighbours] =
                    sides.each_ref().map(|side| named(self, side.len(), side.iter()));
                message!("domino-marked", squares, neighbours)
            }
        }
    }

    fn evidence_drawing(
        &self,
        DominoEvidence { tiling, shows }: DominoEvidence,
    ) -> Box<dyn Drawing<Self>> {
        match shows {
            Shown::Nothing => Box::new(tiling),
            Shown::Dominoes(count) => Box::new(Laying { tiling, count }),
            Shown::Surplus(_) => Box::new(ColourCount::new(tiling)),
            Shown::Bottleneck(sides) => Box::new(Bottleneck::new(self, tiling, sides)),
        }
    }
}
