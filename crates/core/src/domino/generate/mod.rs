//! New boards: an outline, scattered holes that keep it tileable, and then one tight spot.
//!
//! The tight spot is a clump of squares of one colour, whose neighbours are removed until just
//! enough are left or, for an impossible board, one too few. As many squares of its own colour go
//! elsewhere. So the two kinds look alike. The solver checks every board, and one whose bottleneck
//! is too small to be a puzzle is thrown away.

mod carve;
mod grade;
mod graded;
mod outline;
mod player;

use fastrand::Rng;
use serde::Deserialize;

use carve::below;
pub use graded::{GradedDominoRecipe, Impossibility};

use super::{Board, DominoOutcome, Shortfall};
use crate::{Budget, Generate, GenerateError, Generated, message};

/// The outline of a new board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    /// A square.
    Square,
    /// An Aztec diamond. Its side is even, so an odd size is rounded down.
    Aztec,
    /// An irregular island.
    Blob,
}

/// What kind of domino board to make.
///
/// A tileable board is graded by how often a player covers it who fills dead ends first and
/// otherwise works in reading order at random: easy from 3 tries in 4, medium from 1 in 4. An
/// impossible one is graded by the squares in its bottleneck: easy up to 3, medium up to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DominoRecipe {
    /// The outline, in which some holes are made.
    pub shape: Shape,
    /// The side in squares, from 4 to 64.
    pub size: usize,
    /// Whether it can be tiled. A board that cannot still has as many dark squares as light.
    pub tileable: bool,
}

/// There is a pair of scattered holes for this many squares.
const SQUARES_PER_PAIR: usize = 36;
/// After this many failures, a clump one square smaller will do.
const TRIES_PER_SIZE: usize = 64;
const TRIES_PER_OUTLINE: usize = 16;

impl Generate for Board {
    type Recipe = DominoRecipe;

    async fn generate(
        recipe: &DominoRecipe,
        seed: u32,
        budget: &Budget,
    ) -> Result<Generated<Self>, GenerateError> {
        if !(4..=64).contains(&recipe.size) {
            return Err(GenerateError::Recipe(message!("recipe-domino-side")));
        }
        let rng = &mut Rng::with_seed(seed.into());
        let wanted = recipe.size / 2 + below(recipe.size / 2, rng);
        let mut failures = 0;
        loop {
            let mut base = outline::tileable(recipe.shape, recipe.size, rng, budget).await?;
            base.scatter_holes(base.present().len() / SQUARES_PER_PAIR, rng, budget).await?;
            for _ in 0..TRIES_PER_OUTLINE {
                let fewest = wanted.saturating_sub(failures / TRIES_PER_SIZE).max(2);
                failures += 1;
                let board = base.with_clump(fewest + below(fewest, rng), recipe.tileable, rng);
                budget.spend((fewest * board.cells.len()) as u64).await?;
                if !board.is_connected() {
                    continue;
                }
                let grade = match (recipe.tileable, board.evidence(budget).await?.0) {
                    (true, DominoOutcome::Tileable { .. }) => {
                        grade::of_tileable(&board, rng, budget).await?
                    }
                    (
                        false,
                        DominoOutcome::Untileable {
                            reason: Shortfall::Bottleneck { squares, .. },
                            ..
                        },
                    ) if squares.len() >= fewest => grade::of_bottleneck(squares.len()),
                    _ => continue,
                };
                return Ok(Generated { board, grade });
            }
        }
    }
}
