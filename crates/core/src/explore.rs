//! Layers: questions about a board beyond its verdict, answered in words and on the board.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::figure::Drawing;
use crate::{Budget, Draw, Setup, Square};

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
pub struct Finding {
    /// A sentence or two.
    pub summary: String,
    /// A number too long for a sentence.
    pub digits: Option<String>,
    /// What can be done next.
    pub action: Option<Action>,
    /// If the layer takes a click on a square, the picks that it keeps ahead of that one.
    pub picks: Option<Vec<Square>>,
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
