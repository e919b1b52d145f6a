//! Showing a board, a game and an answer.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::figure::{Drawing, Role};
use crate::words::spliced::grouped;
use crate::{Budget, Mention, Move, Overview, Puzzle, Report, Sentence, Solve, Square, Verdict};

/// Lists in words end here, since nobody listens to thousands of squares.
const LONGEST_LIST: usize = 60;

/// A phrase of an explanation's summary, with the paint that its subject has on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TonedMention {
    /// The words, as they stand in the summary.
    pub phrase: String,
    /// What a [`View`](crate::figure::View) spotlights, and [`Drawing::subject_at`] gives.
    pub subject: String,
    /// Its paint.
    pub tone: Role,
}

/// A report as people see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Explanation {
    /// The answer.
    pub verdict: Verdict,
    /// The answer in two or three words.
    pub headline: String,
    /// The reason, in one sentence.
    pub summary: String,
    /// The phrases of the summary that stand for parts of the drawing, in order.
    pub mentions: Vec<TonedMention>,
    /// Numbers worth showing, with their names.
    pub figures: Vec<(String, u64)>,
}

impl Explanation {
    /// A report's sentence under `headline`, with no figures yet. `tone` paints its subjects.
    pub(crate) fn of(
        verdict: Verdict,
        headline: &str,
        overview: &Overview,
        tone: fn(&str) -> Role,
    ) -> Self {
        let why = Sentence { text: overview.summary.clone(), mentions: overview.mentions.clone() };
        Self::saying(verdict, headline, why, tone)
    }

    pub(crate) fn saying(
        verdict: Verdict,
        headline: &str,
        why: Sentence,
        tone: fn(&str) -> Role,
    ) -> Self {
        let toned =
            |Mention { phrase, subject }| TonedMention { tone: tone(&subject), phrase, subject };
        let mentions = why.mentions.into_iter().map(toned).collect();
        Self {
            verdict,
            headline: headline.into(),
            summary: why.text,
            mentions,
            figures: Vec::new(),
        }
    }

    pub(crate) fn with_figure(mut self, name: &str, value: u64) -> Self {
        self.figures.push((name.into(), value));
        self
    }
}

/// The drawings of a puzzle.
pub trait Draw: Solve + 'static {
    /// What it takes to draw an answer. It is compact, so that it can be sent between threads.
    type Evidence: Serialize + DeserializeOwned;

    /// What a board is called in a title.
    const NOUN: &'static str;

    /// What is on the board at the start, for those who cannot see it.
    fn in_words(&self) -> String;

    /// Any board with nothing added.
    fn plain_drawing() -> Box<dyn Drawing<Self>>;

    /// The game after `played`, as far as those moves are legal.
    fn game_drawing(&self, played: &[Move]) -> Box<dyn Drawing<Self>>;

    /// This board's `report` for people. If the budget runs out, the drawing is only plainer.
    async fn explain(
        &self,
        report: &Report<Self::Outcome>,
        budget: &Budget,
    ) -> (Explanation, Self::Evidence);

    /// An answer that goes on from the game after `played`, if that game is under way and is found
    /// to be winnable.
    async fn explain_from(
        &self,
        played: &[Move],
        budget: &Budget,
    ) -> Option<(Explanation, Self::Evidence)>;

    /// The evidence in words, for those who cannot see it drawn.
    fn evidence_in_words(&self, evidence: &Self::Evidence) -> String;

    /// The evidence on its board.
    fn evidence_drawing(&self, evidence: Self::Evidence) -> Box<dyn Drawing<Self>>;
}

/// The first few of `count` items, and how many more there are.
pub(crate) fn listed(count: usize, items: &mut dyn Iterator<Item = String>) -> String {
    let mut items: Vec<String> = items.take(count.min(LONGEST_LIST)).collect();
    if count > items.len() {
        items.push(format!("and {} more", grouped((count - items.len()) as u64)));
    }
    if items.is_empty() { "none".into() } else { items.join("; ") }
}

/// The same for the names of squares.
pub(crate) fn named(
    board: &impl Puzzle,
    count: usize,
    squares: impl Iterator<Item = Square>,
) -> String {
    listed(count, &mut squares.map(|square| board.name_of(square)))
}
