//! Holds a program's output against the right answers, for the command and the page alike.
//!
//! A judge takes exactly one of its words for each board, and nothing else. A person also wants to
//! know which boards are wrong when the format is. So the answers are picked out of the output and
//! matched with boards, and a board is blamed only where that match is certain.

mod printed;
#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::{Message, Solve, Verdict, message};
use printed::{Answer, Printed, quoted};

/// What an output gets right and wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Marking {
    /// Whether a judge would accept it. That needs every board's right answer to be known.
    pub is_accepted: bool,
    /// The boards that it answers wrongly, in order.
    pub differences: Vec<Difference>,
    /// What was compared and found, a sentence at a time.
    pub remarks: Vec<Message>,
    /// Why a judge would refuse it even if every verdict were right, a sentence at a time.
    pub format_faults: Vec<Message>,
}

/// A board for which the program printed the other verdict, or something that is no verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Difference {
    /// The board's place in the input, from 0.
    pub place: usize,
    /// The start of what was printed, with control characters escaped.
    pub printed: String,
}

impl Marking {
    /// Marks `output` for boards of puzzle `P`. A board whose verdict is unknown is not compared.
    pub fn of<P: Solve>(output: &str, expected: &[Verdict]) -> Self {
        let boards = expected.len();
        let Printed { mut answers, mut format_faults } = Printed::read(output, P::JUDGE_WORDS);
        // A garbled word stands for a board only if the count, or its case number, says so.
        if answers.len() != boards {
            answers.retain(|answer| answer.verdict.is_some() || answer.case.is_some());
        }
        let is_wrong = |place: usize, answer: &Answer| {
            answer.verdict.is_none_or(|given| ![given, Verdict::Unknown].contains(&expected[place]))
        };

        let numbered = places_by_case_number(&answers, boards);
        let is_certain = numbered.is_some() || answers.len() == boards;
        let places = numbered.unwrap_or_else(|| (0..boards).collect());
        let mut matched: Vec<_> = places.into_iter().zip(&answers).collect();
        matched.sort_unstable_by_key(|&(place, _)| place);
        // With too few answers or too many, one that differs may only be out of step.
        let parting = matched.iter().position(|&(place, it)| !is_certain && is_wrong(place, it));
        matched.truncate(parting.unwrap_or(boards));

        let differences: Vec<_> = (matched.iter())
            .filter(|&&(place, answer)| is_wrong(place, answer))
            .map(|&(place, answer)| Difference { place, printed: quoted(answer.text) })
            .collect();
        let verdicts = matched.iter().filter(|(_, answer)| answer.verdict.is_some());
        let open = verdicts.clone().filter(|&&(at, _)| expected[at] == Verdict::Unknown).count();
        let wrong = verdicts.clone().filter(|&&(place, answer)| is_wrong(place, answer)).count();
        let compared = verdicts.count() - open;

        let mut remarks = vec![message!("marking-compared", compared, boards)];
        if wrong > 0 || compared == boards {
            remarks.push(message!("marking-differs", wrong));
        }
        if open > 0 {
            remarks.push(message!("marking-open", open));
        }
        remarks.extend(parting.map(|place| message!("marking-out-of-step", number = place + 1)));
        if answers.len() != boards {
            format_faults.push(message!("marking-answer-count", answers = answers.len(), boards));
        }
        let is_accepted = compared == boards && differences.is_empty() && format_faults.is_empty();
        Self { is_accepted, differences, remarks, format_faults }
    }
}

/// The board of each answer, if each has a case number that names a board of its own.
fn places_by_case_number(answers: &[Answer], boards: usize) -> Option<Vec<usize>> {
    let first = usize::from(answers.iter().all(|answer| answer.case != Some(0)));
    let mut is_taken = vec![false; boards];
    let place_of = |answer: &Answer| {
        let place = answer.case? - first;
        (!std::mem::replace(is_taken.get_mut(place)?, true)).then_some(place)
    };
    answers.iter().map(place_of).collect()
}
