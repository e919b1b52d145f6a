//! The layers that show random tilings: one in four colours, its heights, the shuffle that grows a
//! diamond, and the chance of each domino.

mod chances;
mod growth;
mod headings;
mod heights;

use serde::{Deserialize, Serialize};

use super::tiling::Tiling;
use crate::domino::{Board, DominoOutcome, SampleError, Sampler};
use crate::figure::{Drawing, Paint, Role};
use crate::{Action, Budget, LayerAnswer, MarkedAnswer, Message, Puzzle, message};
use chances::HeatMap;
use growth::Shuffle;
use headings::Headings;
use heights::Heights;

/// The order that is offered in place of a board that is no diamond: small enough to follow.
const FIRST_ORDER: usize = 8;
/// How many shades lie on each side of the middle of a scale.
const SHADES: u8 = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RandomMarks {
    Tiling(Tiling),
    Heights(Heights),
    Growth(Shuffle),
    Chances(HeatMap),
}

impl RandomMarks {
    pub fn into_drawing(self, board: &Board) -> Box<dyn Drawing<Board>> {
        match self {
            Self::Tiling(tiling) => Box::new(Headings::new(board, tiling)),
            Self::Heights(heights) => Box::new(heights),
            Self::Growth(shuffle) => Box::new(shuffle.into_drawing()),
            Self::Chances(map) => Box::new(map),
        }
    }
}

pub type Sampled = Result<MarkedAnswer<RandomMarks>, SampleError>;

pub async fn another(board: &Board, seed: u32, budget: &Budget) -> Sampled {
    let (rows, has_choice) = draw(board, seed, budget).await?;
    if !has_choice {
        return Ok((LayerAnswer::saying(message!("domino-only-tiling")), None));
    }
    let (outcome, _) = board.evidence(budget).await?;
    let repeats_answer =
        matches!(outcome, DominoOutcome::Tileable { tiling, .. } if tiling == rows);
    let summary = message!("domino-another", same = repeats_answer);
    let answer = LayerAnswer { repeats_answer, ..one_of_many(summary) };
    Ok((answer, Some(RandomMarks::Tiling(Tiling::from_rows(board.size(), &rows)))))
}

pub async fn heights(board: &Board, seed: u32, budget: &Budget) -> Sampled {
    let (rows, has_choice) = draw(board, seed, budget).await?;
    let heights = Heights::of(board, Tiling::from_rows(board.size(), &rows), budget).await?;
    let cliff = heights.has_cliffs.then_some(message!("domino-heights-cliff"));
    let summary =
        cliff.into_iter().fold(message!("domino-heights", random = has_choice), Message::then);
    let answer = if has_choice { one_of_many(summary) } else { LayerAnswer::saying(summary) };
    Ok((answer, Some(RandomMarks::Heights(heights))))
}

pub fn growth(board: &Board, seed: u32) -> Sampled {
    let Some(shuffle) = Shuffle::of(board, seed) else {
        let diamond = Board::aztec_diamond(FIRST_ORDER).ok().map(|diamond| diamond.to_setup());
        let action =
            Some(Action { label: Some(message!("domino-growth-use-diamond")), board: diamond });
        return Ok((
            LayerAnswer { action, ..LayerAnswer::saying(message!("domino-growth-no-diamond")) },
            None,
        ));
    };
    Ok((one_of_many(message!("domino-growth")), Some(RandomMarks::Growth(shuffle))))
}

pub async fn chances(board: &Board, budget: &Budget) -> Sampled {
    let map = HeatMap::new(board.size(), &board.chances(budget).await?);
    Ok((LayerAnswer::saying(message!("domino-chances")), Some(RandomMarks::Chances(map))))
}

fn one_of_many(summary: Message) -> LayerAnswer {
    LayerAnswer {
        is_random: true,
        ..LayerAnswer::saying(summary).with_repeat(message!("domino-shuffle-again"))
    }
}

/// The tiling for `seed`, which is the same in every layer, and whether there are others.
async fn draw(
    board: &Board,
    seed: u32,
    budget: &Budget,
) -> Result<(Vec<String>, bool), SampleError> {
    let mut sampler = Sampler::new(board, seed, budget).await?;
    Ok((sampler.draw(budget).await?, sampler.has_choice()))
}

/// A scale from blue through the floor's colour to orange, and after it the paint of a hole.
fn scale() -> Vec<Paint> {
    let paint = |shade: u8| {
        let end = if shade < SHADES { Role::Piece } else { Role::Mark };
        Role::Floor.mixed(end, (u32::from(shade.abs_diff(SHADES)) * 100 / u32::from(SHADES)) as u8)
    };
    (0..=2 * SHADES).map(paint).chain([Role::Panel.into()]).collect()
}

const HOLE_SHADE: u8 = 2 * SHADES + 1;

/// The place in the [`scale`] of a number from -1 to 1.
fn shade_of(value: f32) -> u8 {
    ((value.clamp(-1.0, 1.0) + 1.0) * f32::from(SHADES) + 0.5) as u8
}
