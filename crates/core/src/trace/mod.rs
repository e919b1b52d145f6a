//! Textbook algorithms, run one step at a time for a reader to follow.
//!
//! ```
//! use gridproof::trace::{Moment, Trace};
//! use gridproof::{Budget, Size, maze};
//!
//! let mut walk = maze::Board::open(Size::new(2, 2))?.walkthrough("dfs")?;
//! let budget = Budget::unlimited();
//! budget.run(walk.go_to(Moment::Key, &budget))?;
//! assert_eq!(walk.step().event, "loop");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checkpoints;
mod data;
mod drawing;
mod square_map;
mod step;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod walkthrough;

use serde::Serialize;

pub use data::{Arrangement, Item, ItemState, Structure};
pub(crate) use drawing::Show;
pub(crate) use square_map::SquareMap;
pub(crate) use step::Names;
pub use step::{Reference, Step};
pub(crate) use table::last_few;
pub use walkthrough::{Moment, Outline, UnknownMoment, Unreached, Walkthrough};

use crate::{Message, Solve, Verdict, message};

/// An algorithm that can be walked through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Algorithm {
    /// The value for the `algorithm` option.
    pub name: &'static str,
    /// Its name in a heading.
    pub title: &'static Message,
    /// The lines of pseudocode.
    pub code: &'static [CodeLine],
}

impl Algorithm {
    /// The lines of pseudocode in words, indented with spaces.
    pub fn code_in_words(&self) -> Vec<String> {
        self.code.iter().map(|line| format!("{}{}", "  ".repeat(line.depth), line.says)).collect()
    }
}

/// A line of pseudocode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CodeLine {
    /// How many levels it is indented by.
    pub depth: usize,
    /// Its words.
    pub says: Message,
}

impl CodeLine {
    pub(crate) const fn new(depth: usize, says: Message) -> Self {
        Self { depth, says }
    }
}

/// A name that none of the puzzle's algorithms has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownAlgorithm(pub Message);

/// Walking through the algorithms that decide a board.
pub trait Trace: Solve {
    /// The algorithms, the simplest first.
    const ALGORITHMS: &'static [Algorithm];

    /// A report's `status` for yes and for no.
    const STATUSES: [&'static str; 2];

    /// The named algorithm on this board, at step 0.
    fn walkthrough(&self, algorithm: &str) -> Result<Walkthrough, UnknownAlgorithm>;

    /// The algorithm of that name.
    fn algorithm(name: &str) -> Result<Algorithm, UnknownAlgorithm> {
        let known = Self::ALGORITHMS.iter().find(|algorithm| algorithm.name == name);
        known.copied().ok_or_else(|| UnknownAlgorithm::new::<Self>(name))
    }

    /// A report's `status` for `verdict`.
    fn status(verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Yes => Self::STATUSES[0],
            Verdict::No => Self::STATUSES[1],
            Verdict::Unknown => "unknown",
        }
    }
}

impl UnknownAlgorithm {
    pub(crate) fn new<P: Trace>(asked: &str) -> Self {
        let names: Vec<_> = P::ALGORITHMS.iter().map(|algorithm| algorithm.name).collect();
        let (last, others) = names.split_last().unwrap_or((&"", &[]));
        Self(message!(
            "trace-unknown-algorithm",
            asked,
            count = names.len(),
            others = others.join(", "),
            last = *last
        ))
    }
}

/// An algorithm in mid-run. The same state always takes the same next step.
pub(crate) trait Run: Tell + Show {
    /// Takes the next step, or changes nothing and returns false if the run is over.
    fn advance(&mut self) -> bool;

    /// How much the latest step matters. The key moment is the first that matters most.
    fn importance(&self) -> usize;

    /// Roughly what a copy costs.
    fn bytes(&self) -> usize;

    fn copy(&self) -> Box<dyn Run>;
}

/// A run in words and data. Nothing here is worked out for a step that is only passed over.
pub(crate) trait Tell {
    /// The latest step.
    fn step(&self) -> Step;

    /// The algorithm's own data, cut to what a reader can take in.
    fn data(&self) -> Vec<Structure>;

    /// The heading of the step table's last column.
    fn state_heading(&self) -> Message;

    /// The data in a few words, for that column.
    fn state(&self) -> Message;
}
