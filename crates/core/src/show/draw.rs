//! Showing a board, a game and an answer.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::figure::{Drawing, Role};
use crate::words::listed;
use crate::{Budget, Message, Move, Puzzle, Report, Solve, Square, Verdict};

/// Subjects that a sentence may mention, each with the paint that it has on the board. A
/// [`View`](crate::figure::View) spotlights one, and [`Drawing::subject_at`] finds one.
pub type Tones = &'static [(&'static str, Role)];

/// A report as people see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Explanation {
    /// The answer.
    pub verdict: Verdict,
    /// The answer in two or three words.
    pub headline: Message,
    /// The reason, in one sentence.
    pub summary: Message,
    /// The paints of the summary's subjects, and perhaps of others.
    #[cfg_attr(feature = "typescript", tsify(type = "[string, Role][]"))]
    pub tones: Tones,
    /// Numbers worth showing, with their names.
    pub figures: Vec<(Message, u64)>,
}

impl Explanation {
    /// One with no figures yet.
    pub(crate) fn new(verdict: Verdict, headline: Message, summary: Message, tones: Tones) -> Self {
        Self { verdict, headline, summary, tones, figures: Vec::new() }
    }

    pub(crate) fn with_figure(mut self, name: Message, value: u64) -> Self {
        self.figures.push((name, value));
        self
    }
}

/// The drawings of a puzzle.
pub trait Draw: Solve + 'static {
    /// What it takes to draw an answer. It is compact, so that it can be sent between threads.
    type Evidence: Serialize + DeserializeOwned;

    /// What is on the board at the start, for those who cannot see it.
    fn in_words(&self) -> Message;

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

    /// The evidence in whole sentences, if there is any, for those who cannot see it drawn.
    fn evidence_in_words(&self, evidence: &Self::Evidence) -> Message;

    /// The evidence on its board.
    fn evidence_drawing(&self, evidence: Self::Evidence) -> Box<dyn Drawing<Self>>;
}

/// The names of the first few of `count` squares, and how many more there are.
pub(crate) fn named(
    board: &impl Puzzle,
    count: usize,
    squares: impl Iterator<Item = Square>,
) -> Message {
    listed(count, &mut squares.map(|square| board.name_of(square)))
}
