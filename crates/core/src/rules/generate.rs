//! New puzzles from a recipe and a seed.

use serde::{Deserialize, Serialize};

use crate::{Budget, Message, Puzzle, Stopped, message};

/// How hard a puzzle is, by a measure that each generator states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    /// Its name in JSON, and the key by which a message chooses its words.
    pub fn name(self) -> &'static str {
        self.choose(["easy", "medium", "hard"])
    }

    /// The one of three values, from easy to hard, that goes with this grade.
    pub(crate) fn choose<T>(self, [easy, medium, hard]: [T; 3]) -> T {
        match self {
            Self::Easy => easy,
            Self::Medium => medium,
            Self::Hard => hard,
        }
    }
}

/// A new puzzle, which the solver has checked against its recipe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated<B> {
    /// The puzzle.
    pub board: B,
    /// How hard it is.
    pub grade: Grade,
}

/// Why there is no new puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// No board fits the recipe. The sentence says what would.
    #[error("{0}")]
    Recipe(Message),
    /// The budget ran out.
    #[error("{}", message!("recipe-timed-out"))]
    Stopped(#[from] Stopped),
}

/// Making new puzzles. A recipe and a seed give the same puzzle on every platform. A grade
/// compares puzzles of one size.
///
/// ```
/// use gridproof::fling::{Board, FlingRecipe};
/// use gridproof::{Budget, Generate, Grade, Solve, Verdict};
///
/// let recipe = FlingRecipe { balls: 6, solvable: false, grade: Some(Grade::Hard) };
/// let budget = Budget::unlimited();
/// let puzzle = budget.run(Board::generate(&recipe, 1, &budget))?;
/// assert_eq!(budget.run(puzzle.board.verdict(&budget)), Verdict::No);
/// # Ok::<(), gridproof::GenerateError>(())
/// ```
pub trait Generate: Puzzle {
    /// What kind of puzzle to make.
    type Recipe;

    /// Makes the puzzle for `recipe` and `seed`.
    async fn generate(
        recipe: &Self::Recipe,
        seed: u32,
        budget: &Budget,
    ) -> Result<Generated<Self>, GenerateError>;
}
