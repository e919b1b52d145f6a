//! One step of an algorithm, as an event and as a sentence.

use serde::Serialize;

use crate::{Argument, Message, Move, Square};

/// What an algorithm has just done. `docs/walkthroughs.md` lists the events and their fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Step {
    /// The kind of step, such as `visit`.
    pub event: &'static str,
    /// The line of pseudocode, from 0.
    pub line: usize,
    /// The step in one sentence.
    pub says: Message,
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
    /// The squares that the sentence's mentions stand for.
    #[serde(skip)]
    pub references: Vec<Reference>,
}

/// The squares that one mention stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Reference {
    /// The mention's subject.
    pub subject: String,
    /// The squares that are meant.
    pub squares: Vec<Square>,
}

/// Names squares for a sentence, and remembers which squares each mention stands for.
pub(crate) struct Names<'a> {
    name: &'a dyn Fn(Square) -> Message,
    references: Vec<Reference>,
}

impl<'a> Names<'a> {
    pub fn new(name: &'a dyn Fn(Square) -> Message) -> Self {
        Self { name, references: Vec::new() }
    }

    /// The name of `square`, as a mention.
    pub fn of(&mut self, square: Square) -> Argument {
        let subject = format!("square-{}", self.references.len());
        self.tag(&subject, vec![square]);
        (self.name)(square).mentioning(subject)
    }

    /// Says which squares are meant by the phrase that the catalogue tags as `subject`.
    pub fn tag(&mut self, subject: &str, squares: Vec<Square>) {
        self.references.push(Reference { subject: subject.into(), squares });
    }

    /// The step whose sentence was written with these names.
    pub fn step(self, event: &'static str, line: usize, says: Message) -> Step {
        let references = self.references;
        Step { event, line, says, references, from: None, at: None, squares: None, fling: None }
    }
}
