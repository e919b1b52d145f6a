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
use crate::{Action, Budget, Finding, MarkedFinding, Puzzle};
use chances::HeatMap;
use growth::Shuffle;
use headings::Headings;
use heights::Heights;

const ONLY_TILING: &str = "This is the only tiling.";
const COLOURS: &str = "Lying and standing dominoes have two colours each, \
    for whether they start on a dark square or a light one.";
const HEIGHTS: &str = "Along a domino’s edge, with a dark square on your right, each step climbs by 1. \
    Low ground is blue and high ground orange.";
const CLIFFS: &str = " Going round a hole does not end at the same height, so there is a cliff.";
const CHANCES: &str = "The share of all tilings that use each domino: blue below 1 in 4, and orange \
    above. From far out, each square shows its likeliest domino.";
const GROWTH: &str = "Play to see this tiling grow. Dominoes that face each other are lifted, \
    the rest slide on, and a coin decides how each gap is filled. Every tiling is equally likely.";
const NOT_A_DIAMOND: &str = "The shuffle grows an Aztec diamond, and this board is not one.";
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

pub type Found = Result<MarkedFinding<RandomMarks>, SampleError>;

pub async fn another(board: &Board, seed: u32, budget: &Budget) -> Found {
    let (rows, has_choice) = draw(board, seed, budget).await?;
    if !has_choice {
        return Ok((Finding::saying(ONLY_TILING), None));
    }
    let (answer, _) = board.evidence(budget).await?;
    let repeats_answer = matches!(answer, DominoOutcome::Tileable { tiling, .. } if tiling == rows);
    let which = if repeats_answer { "the solver’s own" } else { "a different" };
    let summary =
        format!("Here is {which} tiling, drawn so that all are equally likely. {COLOURS}");
    let finding = Finding { repeats_answer, ..one_of_many(summary) };
    Ok((finding, Some(RandomMarks::Tiling(Tiling::from_rows(board.size(), &rows)))))
}

pub async fn heights(board: &Board, seed: u32, budget: &Budget) -> Found {
    let (rows, has_choice) = draw(board, seed, budget).await?;
    let heights = Heights::of(board, Tiling::from_rows(board.size(), &rows), budget).await?;
    let which = if has_choice { "A random" } else { "The only" };
    let cliffs = if heights.has_cliffs { CLIFFS } else { "" };
    let summary = format!("{which} tiling as a landscape. {HEIGHTS}{cliffs}");
    let finding = if has_choice { one_of_many(summary) } else { Finding::saying(summary) };
    Ok((finding, Some(RandomMarks::Heights(heights))))
}

pub fn growth(board: &Board, seed: u32) -> Found {
    let Some(shuffle) = Shuffle::of(board, seed) else {
        let diamond = Board::aztec_diamond(FIRST_ORDER).ok().map(|diamond| diamond.to_setup());
        let action = Some(Action { label: Some("Use a diamond".into()), board: diamond });
        return Ok((Finding { action, ..Finding::saying(NOT_A_DIAMOND) }, None));
    };
    Ok((one_of_many(GROWTH.into()), Some(RandomMarks::Growth(shuffle))))
}

pub async fn chances(board: &Board, budget: &Budget) -> Found {
    let map = HeatMap::new(board.size(), &board.chances(budget).await?);
    Ok((Finding::saying(CHANCES), Some(RandomMarks::Chances(map))))
}

fn one_of_many(summary: String) -> Finding {
    Finding { is_random: true, ..Finding::saying(summary).with_repeat("Shuffle again") }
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
