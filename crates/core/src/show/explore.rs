//! Layers: questions about a board beyond its verdict, answered in words and on the board.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::figure::Drawing;
use crate::{Budget, Draw, Message, Setup, Solve, SolveOptions, Square, message};

const MOST_DIGITS_IN_A_SENTENCE: usize = 18;

/// One of a puzzle's layers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Layer {
    /// Its name in attributes, options and flags.
    pub id: &'static str,
    /// Its name for people.
    pub label: Message,
    /// Whether it never draws on the board.
    pub words_only: bool,
}

impl Layer {
    pub(crate) const fn drawn(id: &'static str, label: Message) -> Self {
        Self { id, label, words_only: false }
    }

    pub(crate) const fn in_words(id: &'static str, label: Message) -> Self {
        Self { id, label, words_only: true }
    }
}

/// What a layer is asked. The same board and question always give the same answer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Question<'a> {
    /// The layer's [`id`](Layer::id).
    pub layer: &'a str,
    /// The [`picks`](LayerAnswer::picks) of the last answer, and then the square just picked.
    pub picks: &'a [Square],
    /// For a layer that makes random choices.
    pub seed: u32,
}

/// A layer's answer, in words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LayerAnswer {
    /// A sentence or two.
    pub summary: Message,
    /// A number too long for a sentence.
    pub digits: Option<String>,
    /// What can be done next.
    pub action: Option<Action>,
    /// Present if a click on a square is a pick. The next question gives these, and then that square.
    pub picks: Option<Vec<Square>>,
    /// Whether it is one of several choices, so that other seeds give others.
    pub is_random: bool,
    /// Whether that choice happens to be what the report's own evidence shows.
    pub repeats_answer: bool,
}

impl LayerAnswer {
    pub(crate) fn saying(summary: Message) -> Self {
        Self { summary, ..Self::default() }
    }

    /// Offers to ask the same again.
    pub(crate) fn with_repeat(self, label: Message) -> Self {
        Self { action: Some(Action { label: Some(label), board: None }), ..self }
    }

    pub(crate) fn with_picks(self, kept: &[Square]) -> Self {
        Self { picks: Some(kept.into()), ..self }
    }

    /// Offers to go on with work that did not finish.
    pub(crate) fn with_retry(self) -> Self {
        self.with_repeat(message!("layer-try-again"))
    }

    pub(crate) fn stopped() -> Self {
        Self::saying(message!("layer-search-stopped")).with_retry()
    }

    /// The number of `board`'s solutions, or why there is none to give. `exact` says a number that
    /// fits in a sentence, and `long` says how many digits a longer one has.
    pub(crate) async fn count<B: Solve>(
        board: &B,
        exact: fn(u64) -> Message,
        long: fn(usize) -> Message,
        budget: &Budget,
    ) -> Self {
        let mut report = board.solve(SolveOptions { count: true, proof: false }, budget).await;
        let Some(digits) = B::counts(&report.outcome).pop() else {
            return match (budget.spend(0).await, report.overview.notes.pop()) {
                (Ok(()), Some(why)) => Self::saying(why),
                _ => Self::saying(message!("layer-count-stopped")).with_retry(),
            };
        };
        match digits.parse().ok().filter(|_| digits.len() <= MOST_DIGITS_IN_A_SENTENCE) {
            Some(count) => Self::saying(exact(count)),
            None => Self { summary: long(digits.len()), digits: Some(digits), ..Self::default() },
        }
    }
}

/// What an answer leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Action {
    /// The words on its button. If there are none, the action needs no button and happens at once.
    pub label: Option<Message>,
    /// The board that it changes to. Without one, it asks again with a new seed.
    pub board: Option<Setup>,
}

/// An answer, and what it puts on the board in place of the evidence.
pub type MarkedAnswer<Marks> = (LayerAnswer, Option<Marks>);

/// The layers of a puzzle.
pub trait Explore: Draw {
    /// What it takes to draw an answer. It is compact, so that it can be sent between threads.
    type Marks: Serialize + DeserializeOwned;

    /// In the order in which they are offered.
    const LAYERS: &'static [Layer];

    /// Answers `question`, unless there is no such layer. `draft` may see answers on the way.
    /// If the budget runs out, the answer says so and offers to try again.
    async fn explore(
        &self,
        question: Question<'_>,
        budget: &Budget,
        draft: &mut dyn FnMut(MarkedAnswer<Self::Marks>),
    ) -> Option<MarkedAnswer<Self::Marks>>;

    /// An answer's marks on their board.
    fn marks_drawing(&self, marks: Self::Marks) -> Box<dyn Drawing<Self>>;
}
