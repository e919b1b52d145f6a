//! What a solution is fed, and whether the judge would accept what it prints.

use super::{Case, Marking};
use crate::{Message, Puzzle, Solve};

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
    Unreadable(Message),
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

    /// The input whose [text](Self::text) is exactly `text`, if there is one.
    pub fn read(text: &str) -> Option<Self> {
        let input = Self { cases: C::all_in(text)? };
        let is_legal = (1..=C::MOST_BOARDS).contains(&input.cases.len())
            && input.cases.iter().all(|case| C::allows(case.board().size()));
        (is_legal && input.text() == text).then_some(input)
    }

    /// Its boards, of which there is at least one.
    pub fn cases(&self) -> &[C] {
        &self.cases
    }

    /// The input without its boards of more than `most` balls, squares to a side, or cells, if any is left.
    pub fn capped(mut self, most: usize) -> Option<Self> {
        self.cases.retain(|case| case.weight().bulk <= most);
        (!self.cases.is_empty()).then_some(self)
    }

    /// The input in the judge's format.
    pub fn text(&self) -> String {
        let count = (C::MOST_BOARDS > 1).then(|| format!("{}\n", self.cases.len()));
        count.into_iter().chain(self.cases.iter().map(C::text)).collect()
    }

    /// What a right solution prints.
    pub fn expected_output(&self) -> String {
        self.cases
            .iter()
            .flat_map(|case| [C::Board::judge_word(case.is_yes().into()), "\n"])
            .collect()
    }

    /// Marks `output` as a judge does: white space is free, and capitals are not.
    pub fn mark(&self, output: &str) -> Result<(), Mismatch> {
        let Marking { format_faults, differences, .. } = self.marking(output, C::is_yes);
        match (format_faults.into_iter().next(), differences.first()) {
            (Some(fault), _) => Err(Mismatch::Unreadable(fault)),
            (None, Some(difference)) => Err(Mismatch::Wrong { place: difference.place }),
            (None, None) => Ok(()),
        }
    }

    /// Holds `output` against the answers that the rule `is_yes` gives.
    pub(super) fn marking(&self, output: &str, is_yes: impl Fn(&C) -> bool) -> Marking {
        let expected: Vec<_> = self.cases.iter().map(|case| is_yes(case).into()).collect();
        Marking::of::<C::Board>(output, &expected)
    }

    /// The order in which shrinking prefers inputs.
    pub(super) fn weight(&self) -> [usize; 3] {
        let weights = self.cases.iter().map(C::weight);
        weights.fold([0; 3], |[boards, bulk, detail], weight| {
            [boards + 1, bulk + weight.bulk, detail + weight.detail]
        })
    }
}
