//! Layers: questions about a board beyond its verdict, answered in words and on the board.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::figure::Drawing;
use crate::words::spliced::grouped;
use crate::{Budget, Draw, Overview, Setup, Square};

const MOST_DIGITS_IN_A_SENTENCE: usize = 18;

/// One of a puzzle's layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Layer {
    /// Its name in attributes, options and flags.
    pub id: &'static str,
    /// Its name for people.
    pub label: &'static str,
    /// Whether it never draws on the board.
    pub words_only: bool,
}

impl Layer {
    pub(crate) const fn drawn(id: &'static str, label: &'static str) -> Self {
        Self { id, label, words_only: false }
    }

    pub(crate) const fn in_words(id: &'static str, label: &'static str) -> Self {
        Self { id, label, words_only: true }
    }
}

/// What a layer is asked. The same board and question always give the same finding.
#[derive(Clone, Copy, Debug, Default)]
pub struct Question<'a> {
    /// The layer's [`id`](Layer::id).
    pub layer: &'a str,
    /// The [`picks`](Finding::picks) of the last finding, and then the square just picked.
    pub picks: &'a [Square],
    /// For a layer that makes random choices.
    pub seed: u32,
}

/// What a layer has found, in words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    /// A sentence or two.
    pub summary: String,
    /// A number too long for a sentence.
    pub digits: Option<String>,
    /// What can be done next.
    pub action: Option<Action>,
    /// If the layer takes a click on a square, the picks that it keeps ahead of that one.
    pub picks: Option<Vec<Square>>,
    /// Whether it is one of several choices, so that other seeds give others.
    pub is_random: bool,
    /// Whether that choice has fallen on what the answer already shows.
    pub repeats_answer: bool,
}

impl Finding {
    pub(crate) fn saying(summary: impl Into<String>) -> Self {
        Self { summary: summary.into(), ..Self::default() }
    }

    /// Offers to ask the same again.
    pub(crate) fn with_repeat(self, label: &str) -> Self {
        Self { action: Some(Action { label: Some(label.into()), board: None }), ..self }
    }

    pub(crate) fn with_picks(self, kept: &[Square]) -> Self {
        Self { picks: Some(kept.into()), ..self }
    }

    /// `work`, such as "count", did not finish.
    pub(crate) fn stopped(work: &str) -> Self {
        Self::saying(format!("The {work} was stopped before it was done.")).with_repeat("Try again")
    }

    /// The `digits` of the number of `noun`s, or why the report with `overview` has none.
    pub(crate) async fn count(
        digits: Option<String>,
        noun: &str,
        overview: &Overview,
        budget: &Budget,
    ) -> Self {
        let Some(digits) = digits else {
            return match (budget.spend(0).await, overview.notes.last()) {
                (Ok(()), Some(why)) => Self::saying(why),
                _ => Self::stopped("count"),
            };
        };
        match digits.parse().ok().filter(|_| digits.len() <= MOST_DIGITS_IN_A_SENTENCE) {
            Some(0) => Self::saying(format!("This board has no {noun}.")),
            Some(1) => Self::saying(format!("This board has exactly 1 {noun}.")),
            Some(count) => {
                Self::saying(format!("This board has exactly {} {noun}s.", grouped(count)))
            }
            None => {
                let length = grouped(digits.len() as u64);
                let summary = format!("The exact number of {noun}s has {length} digits:");
                Self { digits: Some(digits), ..Self::saying(summary) }
            }
        }
    }
}

/// What a finding leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Action {
    /// The words on its button. Without any, the picks have asked for it and it happens at once.
    pub label: Option<String>,
    /// The board that it changes to. Without one, it asks again with a new seed.
    pub board: Option<Setup>,
}

/// A finding, and what it puts on the board in place of the evidence.
pub type MarkedFinding<Marks> = (Finding, Option<Marks>);

/// The layers of a puzzle.
pub trait Explore: Draw {
    /// What it takes to draw a finding. It is compact, so that it can be sent between threads.
    type Marks: Serialize + DeserializeOwned;

    /// In the order in which they are offered.
    const LAYERS: &'static [Layer];

    /// Answers `question`, unless there is no such layer. `draft` may see findings on the way.
    /// If the budget runs out, the finding says so and offers to try again.
    async fn explore(
        &self,
        question: Question<'_>,
        budget: &Budget,
        draft: &mut dyn FnMut(MarkedFinding<Self::Marks>),
    ) -> Option<MarkedFinding<Self::Marks>>;

    /// A finding's marks on their board.
    fn marks_drawing(&self, marks: Self::Marks) -> Box<dyn Drawing<Self>>;
}
