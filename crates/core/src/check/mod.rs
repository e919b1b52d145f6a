//! Checking someone's answer: a report, or evidence as people and judges write it.

pub(crate) mod numbering;
pub(crate) mod words;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::{Budget, Flaw, InputError, MAX_INPUT_BYTES, Message, Solve, Stopped, Verdict, message};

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

impl From<Stopped> for Objection {
    fn from(Stopped: Stopped) -> Self {
        Self::Open(message!("check-time-ran-out"))
    }
}

/// What an answer shows, as a clause, or the objection to it.
pub(crate) type Ruling = Result<Message, Objection>;

pub(crate) fn wrong<T>(flaw: Message) -> Result<T, Objection> {
    Err(Objection::Wrong(Flaw(flaw)))
}

/// The part of checking that differs between puzzles.
pub(crate) trait Referee: Solve {
    /// The report's field for the evidence that people write, and the verdict which that shows.
    const WRITTEN: (&'static str, Verdict);
    /// The report's statuses for yes and no.
    const STATUSES: [&'static str; 2];

    /// Checks a report in JSON, whose verdict is yes or no.
    async fn check_report(&self, json: &str, budget: &Budget) -> Ruling;

    /// Checks the evidence that starts at byte `start` of `text`.
    fn check_written(&self, text: &str, start: usize) -> Ruling;

    /// Solves the board, and checks the solver's own evidence.
    async fn checked_verdict(&self, budget: &Budget) -> Result<Verdict, Objection>;
}

impl<P: Referee> Check for P {
    async fn check(&self, answer: &str, budget: &Budget) -> Result<Checked, InputError> {
        let (accepted, complete, summary) = match rule_on(self, answer, budget).await {
            Ok(shown) => (true, true, message!("check-accepted", shown)),
            Err(Objection::Wrong(Flaw(flaw))) => (false, true, message!("check-rejected", flaw)),
            Err(Objection::Open(why)) => (false, false, message!("check-undecided", why)),
            Err(Objection::Unreadable(error)) => return Err(error),
        };
        Ok(Checked { accepted, summary, complete })
    }
}

async fn rule_on<P: Referee>(board: &P, answer: &str, budget: &Budget) -> Ruling {
    if answer.len() > MAX_INPUT_BYTES {
        let limit = MAX_INPUT_BYTES >> 20;
        return Err(InputError::whole(message!("check-too-long", limit)).into());
    }
    let answer = answer.trim_start_matches('\u{feff}');
    if answer.trim_start().starts_with('{') {
        return rule_on_json(board, answer, budget).await;
    }
    let (field, shown) = P::WRITTEN;
    let (claim, start) = leading_verdict::<P>(answer);
    match claim {
        Some(claim) if answer[start..].trim().is_empty() => {
            rule_on_verdict(board, claim, budget).await
        }
        Some(claim) if claim != shown => {
            let (said, meant) = (P::judge_word(claim), P::judge_word(shown));
            wrong(message!("check-goes-on", said, meant, field))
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
        return wrong(message!("check-wrong-verdict", truth = P::judge_word(truth), said));
    }
    Ok(message!("check-right-verdict", said))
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
        return wrong(message!(
            "check-other-size",
            rows,
            columns = cols,
            boardRows = size.rows,
            boardColumns = size.cols
        ));
    }
    let Some(status) = status else {
        let (field, _) = P::WRITTEN;
        return match from_json::<serde_json::Value>(json)?.get(field) {
            Some(evidence) => board.check_written(&evidence.to_string(), 0),
            None => wrong(message!("check-no-status", field)),
        };
    };
    match P::STATUSES.iter().position(|known| *known == status) {
        None => wrong(message!("check-unknown-status", yes = P::STATUSES[0], no = P::STATUSES[1])),
        Some(index) if answer.is_some_and(|word| word != P::JUDGE_WORDS[index]) => {
            wrong(message!("check-status-disagrees"))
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
            return wrong(message!("check-ill-formed", cause));
        }

        let before = json.lines().nth(line - 1).unwrap_or("").char_indices();
        let column = before.take_while(|&(byte, _)| byte < error.column()).count().max(1);
        Err(InputError::at(line, column, message!("check-not-json", cause)).into())
    })
}
