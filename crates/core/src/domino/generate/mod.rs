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
mod rooms;

use fastrand::Rng;
use serde::Deserialize;

use carve::below;

use super::{Board, DominoOutcome, Shortfall};
use crate::{Budget, Generate, GenerateError, Generated, Grade, message};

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
    /// A colouring problem: a square that a wall divides into two rooms, with no dead end. If it
    /// has a bottleneck, the colours of the whole are equal, and one room must be counted alone.
    /// A harder one has more doors and a more crooked wall. With no grade it is easy.
    Rooms,
}

/// Why a new board cannot be tiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Impossibility {
    /// One colour has two squares more than the other.
    ColourCount,
    /// The colours are equal, but some squares have too few neighbours.
    Bottleneck,
}

/// What kind of domino board to make.
///
/// With no grade, a tileable board is graded by how often a player covers it who fills dead ends and
/// otherwise works in reading order at random: easy from 3 tries in 4, medium from 1 in 4. An
/// impossible one is graded by the squares in its bottleneck: easy up to 3, medium up to 8.
///
/// With a grade, it is measured by how often a player covers it who fills dead ends first and
/// otherwise works line by line, and by how late a mistake shows. A bottleneck is graded by its
/// squares. A board with unequal colours is one hole away from a tileable board of its grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DominoRecipe {
    /// The outline, in which some holes are made.
    pub shape: Shape,
    /// The side in squares, from 4 to 64. With a grade it is from 6 to 32, and at least 8 for a
    /// diamond or an island that is not easy. Rooms need 7, or 8 if they are not easy.
    pub size: usize,
    /// Whether it can be tiled.
    pub tileable: bool,
    /// Why it cannot. With a grade and no reason, the seed chooses. With neither, it is a bottleneck.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub reason: Option<Impossibility>,
    /// How hard it is to be. With a reason and no grade, it is easy.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub grade: Option<Grade>,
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
        if recipe.tileable && recipe.reason.is_some() {
            return Err(GenerateError::Recipe(message!("recipe-domino-reason")));
        }
        let needs_grade = recipe.reason.is_some() || recipe.shape == Shape::Rooms;
        if let Some(grade) = recipe.grade.or(needs_grade.then_some(Grade::Easy)) {
            return graded::generate(recipe, grade, seed, budget).await;
        }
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
