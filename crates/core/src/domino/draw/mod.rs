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
use crate::show::draw::{listed, named};
use crate::words::spliced::counted;
use crate::{Budget, Draw, Explanation, Move, Puzzle, Report, Sentence, Verdict};
use answers::{Bottleneck, ColourCount, Laying, name_domino};
pub use marks::DominoMarks;
use tiling::Tiling;

const TILEABLE: &str = "Can be tiled";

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

fn tone(subject: &str) -> Role {
    match subject {
        "dark" => Role::DarkSquare,
        "light" => Role::LightSquare,
        "squares" => Role::Mark,
        "neighbours" => Role::SecondMark,
        _ => Role::Piece,
    }
}

impl Draw for Board {
    type Evidence = DominoEvidence;

    const NOUN: &'static str = "Domino board";

    fn in_words(&self) -> String {
        let removed = || self.size().squares().filter(|&square| !self.is_present(square));
        format!("Removed squares: {}.", named(self, removed().count(), removed()))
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
        let head = |verdict, headline| Explanation::of(verdict, headline, &report.overview, tone);
        let size = self.size();
        let (explanation, rows, shows) = match &report.outcome {
            DominoOutcome::Unknown {} => {
                (head(Verdict::Unknown, "Undecided"), &[][..], Shown::Nothing)
            }
            DominoOutcome::Tileable { tiling, dominoes, .. } => {
                (head(Verdict::Yes, TILEABLE), &tiling[..], Shown::Dominoes(*dominoes))
            }
            DominoOutcome::Untileable { tiling, dominoes, reason, .. } => {
                let present: u32 = self.cells.iter().map(|&cell| u32::from(cell)).sum();
                let bare = (present as usize).saturating_sub(2 * dominoes);
                let explanation = head(Verdict::No, "Cannot be tiled")
                    .with_figure("Dominoes that fit", *dominoes as u64)
                    .with_figure("Squares left bare", bare as u64);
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
        let why = Sentence::from("From here, ")
            .mention("dominoes", &counted(count, "more domino", "more dominoes"))
            .say(if count == 1 { " covers" } else { " cover" })
            .say(" the board.");
        let evidence = DominoEvidence { tiling, shows: Shown::Dominoes(count) };
        Some((Explanation::saying(Verdict::Yes, TILEABLE, why, tone), evidence))
    }

    fn evidence_in_words(&self, DominoEvidence { tiling, shows }: &DominoEvidence) -> String {
        match shows {
            Shown::Nothing | Shown::Dominoes(0) => String::new(),
            Shown::Dominoes(count) => {
                listed(*count, &mut tiling.starts().map(|start| name_domino(self, tiling, start)))
            }
            Shown::Surplus(count) => {
                format!("Left bare in one best attempt: {}.", named(self, *count, tiling.bare()))
            }
            Shown::Bottleneck(sides) => {
                let [squares, neighbours] =
                    sides.each_ref().map(|side| named(self, side.len(), side.iter()));
                format!("Marked: {squares}. Their neighbours: {neighbours}.")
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
