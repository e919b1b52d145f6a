//! One step of an algorithm, as an event and as a sentence.

use serde::Serialize;

use crate::{Move, Square};

/// What an algorithm has just done. `docs/walkthroughs.md` lists the events and their fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Step {
    /// The kind of step, such as `visit`.
    pub event: &'static str,
    /// The line of pseudocode, from 0.
    pub line: usize,
    /// The step in one sentence.
    pub says: String,
    /// The square that it comes from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Square>,
    /// The square that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Square>,
    /// The squares that it is about, where there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub squares: Option<Vec<Square>>,
    /// The fling that is made or undone.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub fling: Option<Move>,
    /// The phrases of the sentence that stand for squares, in the sentence's order.
    #[serde(skip)]
    pub references: Vec<Reference>,
}

/// A phrase that stands for squares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Reference {
    /// The words, as they stand in the sentence.
    pub phrase: String,
    /// The squares that are meant.
    pub squares: Vec<Square>,
}

/// Names squares for a sentence, and remembers which phrase stands for which.
pub(crate) struct Names<'a> {
    name: &'a dyn Fn(Square) -> String,
    references: Vec<Reference>,
}

impl<'a> Names<'a> {
    pub fn new(name: &'a dyn Fn(Square) -> String) -> Self {
        Self { name, references: Vec::new() }
    }

    pub fn of(&mut self, square: Square) -> String {
        self.call((self.name)(square), vec![square])
    }

    /// "a", "a and b" or "a, b and c".
    pub fn list(&mut self, squares: &[Square]) -> String {
        let mut names: Vec<_> = squares.iter().map(|&square| self.of(square)).collect();
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
    }

    /// Lets `phrase` stand for `squares`.
    pub fn call(&mut self, phrase: String, squares: Vec<Square>) -> String {
        self.references.push(Reference { phrase: phrase.clone(), squares });
        phrase
    }

    /// The step whose sentence was written with these names.
    pub fn step(self, event: &'static str, line: usize, says: String) -> Step {
        Step { event, line, says, references: self.references, ..Step::default() }
    }
}
