//! What a solution is fed, and the marking of what it prints.

use super::Case;
use crate::Solve;
use crate::words::spliced::counted;

const LONGEST_QUOTE: usize = 40;

/// A legal input: one board or, where the judge allows it, several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input<C> {
    pub(super) cases: Vec<C>,
}

/// How an output falls short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// It has an answer for each board, and some answer is wrong.
    Wrong {
        /// The first board with a wrong answer, from 0.
        place: usize,
    },
    /// It is not one of the judge's words for each board. The sentence says why.
    Unreadable(String),
}

impl<C: Case> Input<C> {
    pub(super) fn of(case: C) -> Self {
        Self { cases: vec![case] }
    }

    /// `cases` in as few inputs as hold them.
    pub(super) fn packs(mut cases: impl Iterator<Item = C>) -> impl Iterator<Item = Self> {
        std::iter::repeat_with(move || cases.by_ref().take(C::MOST_BOARDS).collect())
            .map(|cases| Self { cases })
            .take_while(|input| !input.cases.is_empty())
    }

    /// Its boards, of which there is at least one.
    pub fn cases(&self) -> &[C] {
        &self.cases
    }

    /// The input in the judge's format.
    pub fn text(&self) -> String {
        let count = (C::MOST_BOARDS > 1).then(|| format!("{}\n", self.cases.len()));
        count.into_iter().chain(self.cases.iter().map(C::text)).collect()
    }

    /// What a right solution prints.
    pub fn expected_output(&self) -> String {
        self.cases.iter().flat_map(|case| [word::<C>(case.is_yes()), "\n"]).collect()
    }

    /// Marks `output` as a judge does: white space is free, and capitals are not.
    pub fn mark(&self, output: &str) -> Result<(), Mismatch> {
        let answers = self.answers_in(output).map_err(Mismatch::Unreadable)?;
        let wrong = self.cases.iter().zip(answers).position(|(case, yes)| case.is_yes() != yes);
        wrong.map_or(Ok(()), |place| Err(Mismatch::Wrong { place }))
    }

    /// Whether `output` says yes to each board, or why it cannot be read.
    pub(super) fn answers_in(&self, output: &str) -> Result<Vec<bool>, String> {
        let mut answers = Vec::new();
        for (index, line) in output.lines().enumerate() {
            for given in line.split_ascii_whitespace() {
                let answer = [true, false].into_iter().find(|&yes| word::<C>(yes) == given);
                answers.push(answer.ok_or_else(|| stray_word::<C>(index + 1, given))?);
            }
        }
        match answers.len() {
            count if count == self.cases.len() => Ok(answers),
            0 => Err("The program printed no answer.".into()),
            count => Err(format!(
                "The program printed {} for {}.",
                counted(count, "answer", "answers"),
                counted(self.cases.len(), "board", "boards")
            )),
        }
    }

    /// The order in which shrinking prefers inputs.
    pub(super) fn weight(&self) -> [usize; 3] {
        let weights = self.cases.iter().map(C::weight);
        weights.fold([0; 3], |[boards, bulk, detail], weight| {
            [boards + 1, bulk + weight.bulk, detail + weight.detail]
        })
    }
}

fn word<C: Case>(is_yes: bool) -> &'static str {
    C::Board::judge_word(is_yes.into())
}

fn stray_word<C: Case>(line: usize, given: &str) -> String {
    let [yes, no] = C::Board::JUDGE_WORDS;
    let quote: String = given.chars().take(LONGEST_QUOTE).collect();
    match [yes, no].into_iter().find(|word| word.eq_ignore_ascii_case(given)) {
        Some(word) => format!("Line {line} has {quote:?} for {word:?}, and capitals count."),
        None => format!("Line {line} has {quote:?}, but the judge takes only {yes} or {no}."),
    }
}
