//! Verdicts, and reports that carry the evidence for them.

use serde::{Deserialize, Serialize};

use crate::{Budget, Message, Puzzle, Size, message};

/// The answer to a puzzle's question: can it be solved, can it be tiled, is it free of loops?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Solvable, tileable or free of loops.
    Yes,
    /// Unsolvable, untileable or with a loop.
    No,
    /// The budget ran out.
    Unknown,
}

impl Verdict {
    /// Its name in JSON, and the key by which a message chooses its words.
    pub fn name(self) -> &'static str {
        match self {
            Self::Yes => "yes",
            Self::No => "no",
            Self::Unknown => "unknown",
        }
    }
}

impl From<bool> for Verdict {
    fn from(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }
}

/// What to work out besides the verdict and its evidence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SolveOptions {
    /// Also count the solutions or tilings.
    pub count: bool,
    /// Also prove a no whose evidence is not a proof already, as a Fling search's is not.
    pub proof: bool,
}

/// The part of a report that all puzzles share.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    /// The board's height in squares.
    pub rows: usize,
    /// The board's width in squares.
    pub cols: usize,
    /// The word that the puzzle's judge expects, or `Unknown`.
    pub answer: &'static str,
    /// The reason, in one plain sentence. In JSON it is followed by its `mentions`.
    #[cfg_attr(
        not(all(feature = "unworded", target_family = "wasm")),
        serde(flatten, serialize_with = "with_mentions")
    )]
    pub summary: Message,
    /// How the input was read where that was a choice, and what was left out.
    pub notes: Vec<Message>,
    /// False when the verdict is missing, or a count or proof that was asked for.
    pub complete: bool,
}

/// Where messages stay unworded, the host adds the mentions as it words the summary.
#[cfg(not(all(feature = "unworded", target_family = "wasm")))]
fn with_mentions<S: serde::Serializer>(
    summary: &Message,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    use serde::ser::SerializeMap;

    let (wording, mut fields) = (summary.wording(), serializer.serialize_map(None)?);
    fields.serialize_entry("summary", &wording.text)?;
    fields.serialize_entry("mentions", &wording.mentions())?;
    fields.end()
}

/// A verdict with its evidence. It serialises as one flat object.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report<O> {
    /// The status and the evidence.
    #[serde(flatten)]
    pub outcome: O,
    /// The same in words.
    #[serde(flatten)]
    pub overview: Overview,
}

impl<O> Report<O> {
    pub(crate) fn new<P: Solve>(
        size: Size,
        verdict: Verdict,
        outcome: O,
        summary: Message,
    ) -> Self {
        let overview = Overview {
            rows: size.rows,
            cols: size.cols,
            answer: P::judge_word(verdict),
            summary,
            notes: Vec::new(),
            complete: verdict != Verdict::Unknown,
        };
        Self { outcome, overview }
    }

    /// Records that something was asked for and is missing. The `note` says what, and why.
    pub(crate) fn leave_out(&mut self, note: Message) {
        self.overview.complete = false;
        self.overview.notes.push(note);
    }
}

/// Why a checker refused some evidence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", message!("verify-flaw", flaw = &self.0))]
pub struct Flaw(pub Message);

/// Deciding a board, and checking the evidence.
///
/// ```
/// use gridproof::fling::{Board, FlingOutcome};
/// use gridproof::{Budget, Notation, Solve, SolveOptions};
///
/// let board = Board::read("B.B\n...\nB..", None)?.boards[0];
/// let (options, budget) = (SolveOptions { count: false, proof: true }, Budget::unlimited());
/// let outcome = budget.run(board.solve(options, &budget)).outcome;
///
/// assert!(matches!(outcome, FlingOutcome::Unsolvable { proof: Some(_), .. }));
/// board.verify(&outcome)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Solve: Puzzle {
    /// The status of a board, with its evidence.
    type Outcome: Serialize;

    /// The judge's words for yes and no.
    const JUDGE_WORDS: [&'static str; 2];

    /// The verdict alone, which is often far cheaper than its evidence.
    async fn verdict(&self, budget: &Budget) -> Verdict;

    /// The verdict with its evidence. A program that calls only this, and never
    /// [`solve`](Self::solve), is built without the code for counts and proofs.
    async fn report(&self, budget: &Budget) -> Report<Self::Outcome>;

    /// The report, with whatever else `options` ask for.
    async fn solve(&self, options: SolveOptions, budget: &Budget) -> Report<Self::Outcome>;

    /// Checks evidence by the plain rules, with none of the solver's logic.
    fn verify(&self, outcome: &Self::Outcome) -> Result<(), Flaw>;

    /// The counts in `outcome`, in decimal, as `--count` prints them. The last is the one for people.
    fn counts(outcome: &Self::Outcome) -> Vec<String>;

    /// What the judge prints for `verdict`.
    fn judge_word(verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Yes => Self::JUDGE_WORDS[0],
            Verdict::No => Self::JUDGE_WORDS[1],
            Verdict::Unknown => "Unknown",
        }
    }
}
