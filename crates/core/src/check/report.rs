//! Checks a report in JSON: the fields that all puzzles share, and its counts.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{CheckOptions, Objection, Referee, Ruling, Written, wrong};
use crate::{Budget, InputError, Message, SolveOptions, message};

type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// The fields that every report has.
#[derive(Deserialize)]
struct Heading {
    status: Option<String>,
    answer: Option<String>,
    rows: Option<usize>,
    cols: Option<usize>,
}

pub(super) async fn rule_on<P: Referee>(
    board: &P,
    json: &str,
    options: CheckOptions,
    budget: &Budget,
) -> Ruling {
    let (Heading { status, answer, rows, cols }, fields) = (parse(json)?, parse::<Fields>(json)?);
    let size = board.size();
    let (rows, columns) = (rows.unwrap_or(size.rows), cols.unwrap_or(size.cols));
    if (rows, columns) != (size.rows, size.cols) {
        return wrong(message!(
            "check-other-size",
            rows,
            columns,
            boardRows = size.rows,
            boardColumns = size.cols
        ));
    }
    let (field, shown) = P::WRITTEN;
    let verdict = match &status {
        None => shown,
        Some(status) if P::STATUSES.contains(&status.as_str()) => (status == P::STATUSES[0]).into(),
        Some(_) => {
            return wrong(message!(
                "check-unknown-status",
                yes = P::STATUSES[0],
                no = P::STATUSES[1]
            ));
        }
    };
    if answer.is_some_and(|word| word != P::judge_word(verdict)) {
        return wrong(message!("check-status-disagrees"));
    }
    if let Some(status) = status {
        let is_given = |field: &&&str| {
            fields.get(**field).is_some_and(|value| !["null", "[]"].contains(&value.get()))
        };
        let of_other_verdict = P::OWN_FIELDS[usize::from(status == P::STATUSES[0])];
        let shown = board.check_report(parse(json)?, options, budget).await?;
        if let Some(&field) = of_other_verdict.iter().find(is_given) {
            return wrong(message!("check-field-of-other-verdict", status, field));
        }
        board.check_further(json, budget).await?;
        return with_counts_checked(board, &fields, shown, budget).await;
    }
    let Some(evidence) = fields.get(field) else {
        return wrong(message!("check-no-status", field));
    };
    if let Some(other) =
        fields.keys().find(|name| ![field, "answer", "rows", "cols"].contains(&name.as_str()))
    {
        let other: String = other.chars().take(40).collect();
        return wrong(message!("check-needs-status", other));
    }
    board.check_written(Written { text: evidence.get(), start: 0, numbering: options.numbering })
}

/// A count has no short proof, so the solver counts again.
async fn with_counts_checked<P: Referee>(
    board: &P,
    fields: &Fields<'_>,
    shown: Message,
    budget: &Budget,
) -> Ruling {
    let claim = |field: &str| serde_json::from_str::<String>(fields.get(field)?.get()).ok();
    if P::COUNTS.iter().all(|field| claim(field).is_none()) {
        return Ok(shown);
    }
    let report = board.solve(SolveOptions { count: true, proof: false }, budget).await;
    let counts = P::counts(&report.outcome);
    if counts.is_empty() {
        budget.spend(0).await?;
        return Err(Objection::Open(message!("check-uncounted")));
    }
    for (&field, count) in P::COUNTS.iter().zip(counts) {
        if claim(field).is_some_and(|claimed| claimed != count) {
            return wrong(message!("check-wrong-count", field, count));
        }
    }
    Ok(message!("check-count-holds", shown))
}

/// JSON that lacks what a report needs is a wrong answer.
pub(crate) fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Objection> {
    serde_json::from_str(json)
        .or_else(|error| wrong(message!("check-ill-formed", cause = cause_of(&error))))
}

/// Text that is not JSON at all cannot be read.
pub(super) fn not_json(text: &str, error: &serde_json::Error) -> InputError {
    let line = error.line().max(1);
    let before = text.lines().nth(line - 1).unwrap_or("").char_indices();
    let column = before.take_while(|&(byte, _)| byte < error.column()).count().max(1);
    InputError::at(line, column, message!("check-not-json", cause = cause_of(error)))
}

/// The library's words without their place. They can quote the answer, so they are cut short.
fn cause_of(error: &serde_json::Error) -> String {
    let words = error.to_string();
    words
        .rsplit_once(" at line ")
        .map_or(&words[..], |(cause, _)| cause)
        .chars()
        .take(200)
        .collect()
}
