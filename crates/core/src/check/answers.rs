//! Cuts a text into one answer for each board.

use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::report::not_json;
use super::words::error_at;
use super::{Objection, Referee, wrong};
use crate::{Verdict, message};

/// What may follow a verdict with no space between.
const STOPS: [char; 5] = ['.', ',', ':', ';', '!'];

pub(super) enum Answer<'a> {
    /// A JSON object.
    Report(&'a str),
    /// The judge's word alone.
    Verdict(Verdict),
    /// Evidence from byte `start` to the end of `text`. The text before it is there to count lines.
    Written { claim: Option<Verdict>, text: &'a str, start: usize },
}

/// Exactly one answer for each of so many `boards`.
pub(super) fn answers_in<P: Referee>(
    text: &str,
    boards: usize,
) -> Result<Vec<Answer<'_>>, Objection> {
    let opening = text.trim_start();
    if opening.starts_with('{') {
        let reports = Deserializer::from_str(text).into_iter::<&RawValue>();
        return one_each(
            boards,
            reports.map(|report| match report {
                Ok(report) => Ok(Answer::Report(report.get())),
                Err(error) => Err(not_json(text, &error).into()),
            }),
        );
    }
    // An array of objects is a list of reports, unless it is the moves of one board.
    let is_objects =
        opening.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{'));
    if is_objects && (boards > 1 || text.contains("\"status\"")) {
        let reports: Vec<&RawValue> =
            serde_json::from_str(text).map_err(|error| not_json(text, &error))?;
        return one_each(
            boards,
            reports.into_iter().map(|report| Ok(Answer::Report(report.get()))),
        );
    }

    let mut verdicts = verdict_words::<P>(text).peekable();
    let first = text.len() - opening.len();
    if verdicts.peek().is_none_or(|word| word.start != first) {
        return match boards {
            1 => Ok(vec![Answer::Written { claim: None, text, start: 0 }]),
            _ if opening.is_empty() => one_each(boards, std::iter::empty()),
            _ => {
                let [yes, no] = P::JUDGE_WORDS;
                Err(error_at(text, first, message!("check-no-verdict", boards, yes, no)).into())
            }
        };
    }
    one_each(
        boards,
        std::iter::from_fn(|| {
            let VerdictWord { claim, end: start, .. } = verdicts.next()?;
            let text = &text[..verdicts.peek().map_or(text.len(), |next| next.start)];
            Some(Ok(match text[start..].trim().is_empty() {
                true => Answer::Verdict(claim),
                false => Answer::Written { claim: Some(claim), text, start },
            }))
        }),
    )
}

fn one_each<'a>(
    boards: usize,
    mut all: impl Iterator<Item = Result<Answer<'a>, Objection>>,
) -> Result<Vec<Answer<'a>>, Objection> {
    let kept = all.by_ref().take(boards).collect::<Result<Vec<_>, _>>()?;
    match all.try_fold(kept.len(), |count, extra| extra.map(|_| count + 1))? {
        answers if answers == boards => Ok(kept),
        answers => wrong(message!("check-answer-count", answers, boards)),
    }
}

struct VerdictWord {
    claim: Verdict,
    start: usize,
    end: usize,
}

/// Each judge's word or status in `text`, in any capitals, with a stop that follows it.
fn verdict_words<P: Referee>(text: &str) -> impl Iterator<Item = VerdictWord> {
    let mut end = 0;
    text.split_inclusive(|sign: char| sign.is_whitespace() || STOPS.contains(&sign)).filter_map(
        move |piece| {
            let start = end;
            end += piece.len();
            let word =
                piece.trim_end_matches(|sign: char| sign.is_whitespace() || STOPS.contains(&sign));
            let says = |index: usize| {
                [P::JUDGE_WORDS[index], P::STATUSES[index]]
                    .iter()
                    .any(|known| known.eq_ignore_ascii_case(word))
            };
            (says(0) || says(1)).then(|| VerdictWord { claim: says(0).into(), start, end })
        },
    )
}
