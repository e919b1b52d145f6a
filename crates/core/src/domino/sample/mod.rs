//! Draws tilings so that all are equally likely, and finds the chance of each domino.
//!
//! The board's independent parts are tiled one by one: an Aztec diamond by [`diamond`], and any
//! other shape, with holes or without, by [`sweep`]. Neither is a Markov chain that has to settle.

mod diamond;
mod network;
mod sampler;
mod sweep;
mod weight;
mod wires;

pub(super) use diamond::{Diamond, is_in_diamond};
pub use sampler::{Chances, Sampler};

use super::{Board, DominoOutcome};
use crate::{Budget, InputError, Message, Puzzle, Setup, Size, Solve, Stopped, message};

/// Why no tiling was drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum SampleError {
    /// There is none.
    NoTiling,
    /// A fair draw would take too much time or memory.
    TooLarge,
    /// What was given as the current tiling is none, for this reason.
    NotATiling(Message),
    /// The budget ran out.
    Stopped(#[from] Stopped),
}

impl SampleError {
    /// The same as a sentence.
    pub fn message(&self) -> Message {
        match self {
            Self::NoTiling => message!("domino-no-tiling"),
            Self::TooLarge => message!("domino-too-large-to-sample"),
            Self::NotATiling(flaw) => message!("domino-not-a-tiling", flaw),
            Self::Stopped(_) => message!("layer-search-stopped"),
        }
    }
}

impl Board {
    /// The order of the largest Aztec diamond that a board can hold.
    pub const MAX_DIAMOND_ORDER: usize = Self::MAX_SQUARES.isqrt() / 2;

    /// The Aztec diamond whose rows have 2, 4, … `2 * order` squares, and then as many again.
    pub fn aztec_diamond(order: usize) -> Result<Self, InputError> {
        let most = Self::MAX_DIAMOND_ORDER;
        if !(1..=most).contains(&order) {
            return Err(InputError::whole(message!(
                "board-diamond-order",
                most = most.to_string()
            )));
        }
        let size = Size::new(2 * order, 2 * order);
        let cells = size.squares().map(|square| is_in_diamond(order, square).into());
        Self::from_setup(Setup::new(size, cells.collect()))
    }

    /// One of the board's tilings, all being equally likely, in the notation of a report's `tiling`.
    /// It is the first that a [`Sampler`] with this seed draws.
    ///
    /// ```
    /// use gridproof::{Budget, domino::Board};
    ///
    /// let (board, budget) = (Board::aztec_diamond(1)?, Budget::unlimited());
    /// let tiling = budget.run(board.sample(7, &budget))?;
    /// assert!(tiling == ["><", "><"] || tiling == ["vv", "^^"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub async fn sample(&self, seed: u32, budget: &Budget) -> Result<Vec<String>, SampleError> {
        Ok(Sampler::new(self, seed, budget).await?.draw(budget).await?)
    }

    /// A tiling other than `current`, all such being equally likely, or `None` if there is no other.
    pub async fn sample_other(
        &self,
        current: &[String],
        seed: u32,
        budget: &Budget,
    ) -> Result<Option<Vec<String>>, SampleError> {
        let dominoes = self.colours(budget).await?.dark;
        let claim = DominoOutcome::Tileable { tiling: current.into(), dominoes, tilings: None };
        if let Err(flaw) = self.verify(&claim) {
            return Err(match self.is_tileable(budget).await? {
                true => SampleError::NotATiling(flaw.0),
                false => SampleError::NoTiling,
            });
        }
        let mut sampler = Sampler::new(self, seed, budget).await?;
        loop {
            let tiling = sampler.draw(budget).await?;
            if tiling != current {
                return Ok(Some(tiling));
            }
            if !sampler.has_choice() {
                return Ok(None);
            }
        }
    }

    /// The share of all tilings that use each domino.
    pub async fn chances(&self, budget: &Budget) -> Result<Chances, SampleError> {
        Ok(Sampler::new(self, 0, budget).await?.chances(budget).await?)
    }
}
