//! Checking someone's answer: a report, or evidence as people and judges write it.

pub(crate) mod numbering;
pub(crate) mod words;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::{Budget, Flaw, InputError, MAX_INPUT_BYTES, Solve, Stopped, Verdict};

/// What a checker makes of an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Checked {
    /// Whether the answer is shown to be right.
    pub accepted: bool,
    /// What was shown, or where the first fault is.
    pub summary: String,
    /// False if the answer is neither shown to be right nor to be wrong, as when time runs out.
    pub complete: bool,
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
    /// Checks `answer`: a report in JSON, the judge's word, or moves, a tiling or a loop. It fails
    /// if the text is none of these.
    async fn check(&self, answer: &str, budget: &Budget) -> Result<Checked, InputError>;
}

/// Why an answer is not accepted.
pub(crate) enum Objection {
    Unreadable(InputError),
    Wrong(Flaw),
    /// It could not be settled, for this reason.
    Open(String),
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

impl From<Stopped> for Objection {
    fn from(Stopped: Stopped) -> Self {
        Self::Open("time ran out".into())
    }
}

/// What an answer shows, as a clause, or the objection to it.
pub(crate) type Ruling = Result<String, Objection>;

pub(crate) fn wrong<T>(flaw: impl Into<String>) -> Result<T, Objection> {
    Err(Objection::Wrong(Flaw(flaw.into())))
}

/// The part of checking that differs between puzzles.
pub(crate) trait Referee: Solve {
    /// What people write as evidence, the report's field for it, and the verdict that it shows.
    const WRITTEN: (&'static str, &'static str, Verdict);
    /// The report's statuses for yes and no.
    const STATUSES: [&'static str; 2];

    /// Checks a report in JSON, whose verdict is yes or no.
    async fn check_report(&self, json: &str, budget: &Budget) -> Ruling;

    /// Checks the evidence that starts at byte `start` of `text`.
    fn check_written(&self, text: &str, start: usize) -> Ruling;

    /// Solves the board, and checks the solver's own evidence.
    async fn checked_verdict(&self, budget: &Budget) -> Result<Verdict, Objection>;
}

pub(crate) async fn check<P: Referee>(
    board: &P,
    answer: &str,
    budget: &Budget,
) -> Result<Checked, InputError> {
    let (accepted, complete, summary) = match rule_on(board, answer, budget).await {
        Ok(shown) => (true, true, format!("Accepted: {shown}.")),
        Err(Objection::Wrong(Flaw(flaw))) => (false, true, format!("Rejected: {flaw}.")),
        Err(Objection::Open(why)) => (false, false, format!("Not checked: {why}.")),
        Err(Objection::Unreadable(error)) => return Err(error),
    };
    Ok(Checked { accepted, summary, complete })
}

async fn rule_on<P: Referee>(board: &P, answer: &str, budget: &Budget) -> Ruling {
    if answer.len() > MAX_INPUT_BYTES {
        let limit = MAX_INPUT_BYTES >> 20;
        return Err(
            InputError::whole(format!("the answer is too long: the limit is {limit} MB.")).into()
        );
    }
    let answer = answer.trim_start_matches('\u{feff}');
    if answer.trim_start().starts_with('{') {
        return rule_on_json(board, answer, budget).await;
    }
    let (noun, _, shown) = P::WRITTEN;
    let (claim, start) = leading_verdict::<P>(answer);
    match claim {
        Some(claim) if answer[start..].trim().is_empty() => {
            rule_on_verdict(board, claim, budget).await
        }
        Some(claim) if claim != shown => {
            let (said, meant) = (P::judge_word(claim), P::judge_word(shown));
            wrong(format!(
                "the answer says {said} and goes on, but only {meant} is followed by {noun}"
            ))
        }
        _ => board.check_written(answer, start),
    }
}

/// The verdict that `text` opens with, if any, and where the rest starts.
fn leading_verdict<P: Referee>(text: &str) -> (Option<Verdict>, usize) {
    let rest = text.trim_start();
    let word = rest
        .split(|letter: char| letter.is_whitespace() || ".,:;!".contains(letter))
        .next()
        .unwrap_or("");
    let says = |index: usize| {
        [P::JUDGE_WORDS[index], P::STATUSES[index]]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(word))
    };
    if !says(0) && !says(1) {
        return (None, 0);
    }
    let after = &rest[word.len()..];
    let after = after.strip_prefix(['.', ',', ':', ';', '!']).unwrap_or(after);
    (Some(says(0).into()), text.len() - after.len())
}

/// A verdict with no evidence is held against evidence that the solver finds.
pub(crate) async fn rule_on_verdict<P: Referee>(
    board: &P,
    claim: Verdict,
    budget: &Budget,
) -> Ruling {
    let (said, truth) = (P::judge_word(claim), board.checked_verdict(budget).await?);
    if truth != claim {
        return wrong(format!("the answer is {}, not {said}", P::judge_word(truth)));
    }
    Ok(format!("{said} is right. It came with no proof, so one was made and checked"))
}

/// The fields that every report has.
#[derive(Deserialize)]
struct Heading {
    status: Option<String>,
    answer: Option<String>,
    rows: Option<usize>,
    cols: Option<usize>,
}

async fn rule_on_json<P: Referee>(board: &P, json: &str, budget: &Budget) -> Ruling {
    let Heading { status, answer, rows, cols } = from_json(json)?;
    let size = board.size();
    let (rows, cols) = (rows.unwrap_or(size.rows), cols.unwrap_or(size.cols));
    if (rows, cols) != (size.rows, size.cols) {
        return wrong(format!(
            "the report is for {rows} by {cols} squares, and the board has {} by {}",
            size.rows, size.cols
        ));
    }
    let Some(status) = status else {
        let (_, field, _) = P::WRITTEN;
        return match from_json::<serde_json::Value>(json)?.get(field) {
            Some(evidence) => board.check_written(&evidence.to_string(), 0),
            None => wrong(format!("the report has no `status` and no `{field}`")),
        };
    };
    match P::STATUSES.iter().position(|known| *known == status) {
        None => wrong(format!(
            "the report's status is neither {} nor {}",
            P::STATUSES[0],
            P::STATUSES[1]
        )),
        Some(index) if answer.is_some_and(|word| word != P::JUDGE_WORDS[index]) => {
            wrong("the report's answer and status disagree")
        }
        Some(_) => board.check_report(json, budget).await,
    }
}

/// Text that is not JSON cannot be read. JSON that lacks what a report needs is a wrong answer.
pub(crate) fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, Objection> {
    serde_json::from_str(json).or_else(|error| {
        let (line, message) = (error.line().max(1), error.to_string());
        let cause = message.rsplit_once(" at line ").map_or(&message[..], |(cause, _)| cause);
        if error.classify() == Category::Data {
            return wrong(format!("the report is not well formed: {cause}"));
        }
        let advice =
            if cause.starts_with("trailing ch") { " Give one report at a time." } else { "" };
        let before = json.lines().nth(line - 1).unwrap_or("").char_indices();
        let column = before.take_while(|&(byte, _)| byte < error.column()).count().max(1);
        Err(InputError::at(line, column, format!("this is not JSON: {cause}.{advice}")).into())
    })
}
