//! Checking someone's answers: reports, or evidence as people and judges write it.
//!
//! An answer is accepted only if all that it claims has been checked.

mod answers;
pub(crate) mod numbering;
pub(crate) mod report;
pub(crate) mod words;

use serde::Serialize;

use crate::{Budget, Flaw, InputError, MAX_INPUT_BYTES, Message, Solve, Stopped, Verdict, message};
use answers::{Answer, answers_in};
pub use numbering::Numbering;
pub(crate) use words::Written;

/// What a checker makes of an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Checked {
    /// Whether the answer is shown to be right.
    pub accepted: bool,
    /// What was shown, or where the first fault is.
    pub summary: Message,
    /// False if the answer is neither shown to be right nor to be wrong, as when time runs out.
    pub complete: bool,
}

/// What to demand of an answer. Start from the default, which is no more than that it is right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckOptions {
    /// Rejects a verdict that comes without evidence.
    pub evidence: bool,
    /// The one way in which numbers may name squares. Without it, every way is tried.
    pub numbering: Option<Numbering>,
}

/// Checking an answer by the plain rules.
///
/// ```
/// use gridproof::{Budget, Check, Notation, fling};
///
/// let board = fling::Board::read("B.B\n...\n.B.", None)?.boards[0];
/// let budget = Budget::unlimited();
///
/// assert!(budget.run(board.check("a3 right, b1 up", &budget))?.accepted);
/// assert!(!budget.run(board.check("a3 right, b1 left", &budget))?.accepted);
/// # Ok::<(), gridproof::InputError>(())
/// ```
pub trait Check: Solve {
    /// Checks a text that has an answer for each of `boards`, in order. An answer is a report in
    /// JSON, the judge's word, or moves, a tiling or a loop. It fails if the text is none of these.
    async fn check_all(
        boards: &[Self],
        answers: &str,
        options: CheckOptions,
        budget: &Budget,
    ) -> Result<Checked, InputError>;

    /// The same for this board alone, with the default options.
    async fn check(&self, answer: &str, budget: &Budget) -> Result<Checked, InputError> {
        Self::check_all(std::slice::from_ref(self), answer, CheckOptions::default(), budget).await
    }
}

impl<P: Referee> Check for P {
    async fn check_all(
        boards: &[P],
        answers: &str,
        options: CheckOptions,
        budget: &Budget,
    ) -> Result<Checked, InputError> {
        let (accepted, complete, summary) = match rule_on_all(boards, answers, options, budget)
            .await
        {
            Ok(shown) => (true, true, message!("check-accepted", shown)),
            Err(Objection::Wrong(Flaw(flaw))) => (false, true, message!("check-rejected", flaw)),
            Err(Objection::Open(why)) => (false, false, message!("check-undecided", why)),
            Err(Objection::Unreadable(error)) => return Err(error),
        };
        Ok(Checked { accepted, summary, complete })
    }
}

/// Why an answer is not accepted.
pub(crate) enum Objection {
    Unreadable(InputError),
    Wrong(Flaw),
    /// It could not be settled, for this reason.
    Open(Message),
}

impl From<InputError> for Objection {
    fn from(error: InputError) -> Self {
        Self::Unreadable(error)
    }
}

impl From<Flaw> for Objection {
    fn from(flaw: Flaw) -> Self {
        Self::Wrong(flaw)
    }
}

impl From<Message> for Objection {
    fn from(flaw: Message) -> Self {
        Self::Wrong(Flaw(flaw))
    }
}

impl From<Stopped> for Objection {
    fn from(Stopped: Stopped) -> Self {
        Self::Open(message!("check-time-ran-out"))
    }
}

/// What an answer shows, as a clause, or the objection to it.
pub(crate) type Ruling = Result<Message, Objection>;

pub(crate) fn wrong<T>(flaw: Message) -> Result<T, Objection> {
    Err(flaw.into())
}

/// The part of checking that differs between puzzles.
pub(crate) trait Referee: Solve<Outcome: serde::de::DeserializeOwned> {
    /// The report's field for the evidence that people write, and the verdict which that shows.
    const WRITTEN: (&'static str, Verdict);
    /// The report's statuses for yes and no.
    const STATUSES: [&'static str; 2];
    /// The report's fields for counts that have no short proof, in the order of [`Solve::counts`].
    const COUNTS: &'static [&'static str];
    /// The report's fields that only a yes has, and those that only a no has.
    const OWN_FIELDS: [&'static [&'static str]; 2];

    /// Checks all of a report but those counts. Its verdict is yes or no.
    async fn check_report(
        &self,
        outcome: Self::Outcome,
        options: CheckOptions,
        budget: &Budget,
    ) -> Ruling;

    /// Checks what a report in JSON claims beyond its verdict and the evidence for that.
    async fn check_further(&self, _json: &str, _: &Budget) -> Result<(), Objection> {
        Ok(())
    }

    /// Checks moves, a tiling or a loop.
    fn check_written(&self, written: Written) -> Ruling;

    /// Solves the board, and checks the solver's own evidence.
    async fn checked_verdict(&self, budget: &Budget) -> Result<Verdict, Objection>;
}

async fn rule_on_all<P: Referee>(
    boards: &[P],
    text: &str,
    options: CheckOptions,
    budget: &Budget,
) -> Ruling {
    if text.len() > MAX_INPUT_BYTES {
        let limit = MAX_INPUT_BYTES >> 20;
        return Err(InputError::whole(message!("check-too-long", limit)).into());
    }
    let text = text.trim_start_matches('\u{feff}');
    let answers = answers_in::<P>(text, boards.len())?;
    if let ([board], [answer]) = (boards, &answers[..]) {
        return rule_on(board, answer, options, budget).await;
    }
    // A board that cannot be settled must not hide a wrong answer to a later one.
    let mut first_open = None;
    for (number, (board, answer)) in (1usize..).zip(boards.iter().zip(&answers)) {
        let on_board = |ruling: Message| message!("check-on-board", number, ruling);
        match rule_on(board, answer, options, budget).await {
            Ok(_) => {}
            Err(Objection::Wrong(Flaw(flaw))) => return wrong(on_board(flaw)),
            Err(Objection::Open(why)) => first_open = first_open.or(Some(on_board(why))),
            Err(unreadable) => return Err(unreadable),
        }
    }
    match first_open {
        Some(why) => Err(Objection::Open(why)),
        None => Ok(message!("check-all-right", boards = boards.len())),
    }
}

async fn rule_on<P: Referee>(
    board: &P,
    answer: &Answer<'_>,
    options: CheckOptions,
    budget: &Budget,
) -> Ruling {
    let (field, shown) = P::WRITTEN;
    match *answer {
        Answer::Report(json) => report::rule_on(board, json, options, budget).await,
        Answer::Verdict(claim) => rule_on_verdict(board, claim, options, budget).await,
        Answer::Written { claim: Some(claim), .. } if claim != shown => {
            let (said, meant) = (P::judge_word(claim), P::judge_word(shown));
            wrong(message!("check-goes-on", said, meant, field))
        }
        Answer::Written { text, start, .. } => {
            board.check_written(Written { text, start, numbering: options.numbering })
        }
    }
}

/// A verdict with no evidence is held against evidence that the solver finds.
pub(crate) async fn rule_on_verdict<P: Referee>(
    board: &P,
    claim: Verdict,
    options: CheckOptions,
    budget: &Budget,
) -> Ruling {
    let said = P::judge_word(claim);
    if options.evidence {
        let (field, shown) = P::WRITTEN;
        return wrong(match claim == shown {
            true => message!("check-no-evidence", said, field),
            false => message!("check-no-proof", said),
        });
    }
    let truth = board.checked_verdict(budget).await?;
    if truth != claim {
        return wrong(message!("check-wrong-verdict", truth = P::judge_word(truth), said));
    }
    Ok(message!("check-right-verdict", said))
}
