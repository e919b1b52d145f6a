//! Tests for solutions to the judge problems: legal inputs, their shrinking, and classic mistakes.
//!
//! Nothing here starts a process. Whoever can run the solution does so as a [`Runner`], for [`hunt`].
//!
//! ```
//! use gridproof::Budget;
//! use gridproof::judge::{Input, Order};
//! use gridproof::maze::Board;
//!
//! let order = Order { kind: Some("corridor"), rows: Some(1), cols: Some(3), boards: None };
//! let budget = Budget::unlimited();
//! let input = budget.run(Input::<Board>::generate(&order, 7, &budget))?;
//! assert_eq!(input.text(), "1 3\n _ _ _\n|_ _ _|\n");
//! assert_eq!(input.expected_output(), "YES\n");
//! # Ok::<(), gridproof::GenerateError>(())
//! ```

mod dice;
mod guess;
mod hunt;
mod input;
mod marking;
mod order;
mod shrink;
mod suite;
#[cfg(test)]
pub(crate) mod testing;

pub use dice::Dice;
use guess::guess;
pub use hunt::{
    Activity, Allowance, Catch, Ending, Failed, Fault, Hunted, Pass, Plan, Run, Runner, Tally, hunt,
};
pub use input::{Input, Mismatch};
pub use marking::{Difference, Marking};
pub use order::{Order, kinds};
pub use shrink::Failing;
pub(crate) use shrink::halvings;
use shrink::{Inputs, Trial, shrink};
pub use suite::{SetTest, Stage, Test, suite, test_set};

use crate::{Budget, Message, Size, Solve, Verdict};
use std::fmt::Debug;

/// A puzzle that is a judge problem.
pub trait Judge: Solve {
    /// One of its boards, as the judge gives it.
    type Case: Case<Board = Self>;
}

/// One board within the judge's limits, with all that the judge's text says of it.
pub trait Case: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The puzzle.
    type Board: Solve;

    /// The sizes that the judge allows, as the end of a sentence.
    const LIMITS: Message;
    /// How long the judge lets a program run on one input, in seconds.
    const SECONDS: u64;
    /// The most boards in one input. If that is more than one, an input starts with their number.
    const MOST_BOARDS: usize;
    /// Every case up to this [`Weight::bulk`] is tried before any other.
    const TINY: usize;
    /// Any program that does not hang is quick on a case up to this bulk, however slow the machine.
    const MODEST: usize;
    /// The ways to make one.
    const KINDS: &'static [Kind<Self>];
    /// Inputs at the judge's limits. Those whose failures shrink best come first.
    const EXTREMES: &'static [Extreme];
    /// The wrong rules that solutions often follow.
    const MISTAKES: &'static [Mistake<Self>];

    /// Whether the judge allows a board of `size`.
    fn allows(size: Size) -> bool;

    /// A size that the judge allows.
    fn random_size(scale: Scale, dice: &mut Dice) -> Size;

    /// Every case for as long as they are few, in order of [`Weight::bulk`].
    fn smallest() -> impl Iterator<Item = Self> + Send;

    /// Legal cases that are like this one but lighter, the boldest cuts first.
    fn simpler(&self) -> impl Iterator<Item = Self> + Send;

    /// An attempt at an unrelated case of less bulk.
    fn rival(&self, dice: &mut Dice) -> Option<Self>;

    /// How much there is to take in.
    fn weight(&self) -> Weight;

    /// The board.
    fn board(&self) -> Self::Board;

    /// Its lines in an input.
    fn text(&self) -> String;

    /// The cases in the text of an input. It need not refuse all that the judge would never write.
    fn all_in(input: &str) -> Option<Vec<Self>>;

    /// The board with its evidence, for a terminal, unless it is too large for one.
    fn sketch(&self, outcome: &<Self::Board as Solve>::Outcome) -> Option<String>;

    /// The right answer.
    fn is_yes(&self) -> bool {
        let budget = Budget::unlimited();
        budget.run(self.board().verdict(&budget)) == Verdict::Yes
    }
}

/// The order in which shrinking prefers cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    /// The balls, the side or the cells.
    pub bulk: usize,
    /// What decides between cases of equal bulk.
    pub detail: usize,
}

/// Roughly how large a random board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// It can be solved at a glance.
    Small,
    /// It fits on a screen.
    Medium,
    /// Up to the judge's limit.
    Large,
}

/// A family of random cases.
pub struct Kind<C> {
    name: &'static str,
    /// What it is like, for the command's help.
    about: &'static str,
    /// An attempt to make one. Some sizes have no room for some kinds.
    pub(crate) make: fn(Size, &mut Dice) -> Option<C>,
    is_rare: bool,
}

impl<C> Kind<C> {
    pub(crate) const fn new(
        name: &'static str,
        about: &'static str,
        make: fn(Size, &mut Dice) -> Option<C>,
    ) -> Self {
        Self { name, about, make, is_rare: false }
    }

    /// The kind is made only when it is named, as it is too slow or too dull to mix with the others.
    pub(crate) const fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }
}

/// An input at the judge's limits.
#[derive(Clone, Copy, Debug)]
pub struct Extreme {
    kind: &'static str,
    size: Size,
    boards: usize,
}

impl Extreme {
    pub(crate) const fn new(kind: &'static str, rows: usize, cols: usize) -> Self {
        Self { kind, size: Size::new(rows, cols), boards: 1 }
    }

    pub(crate) const fn times(self, boards: usize) -> Self {
        Self { boards, ..self }
    }
}

/// A wrong rule.
pub struct Mistake<C> {
    /// What a solution that follows it does, and what is right.
    pub says: Message,
    /// The answer that it leads to.
    pub is_yes: fn(&C) -> bool,
}
