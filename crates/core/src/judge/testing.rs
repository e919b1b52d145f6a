//! What the tests of every judge problem check, with solutions that are plain functions.

use super::{
    Case, Failing, Input, Inputs, Mismatch, Order, Trial, guess, kinds, shrink, suite, test_set,
};
use crate::testing::finish;
use crate::{Budget, GenerateError, Notation, Puzzle, Solve, SolveOptions};

const SEED: u32 = 1;
const MOST_TESTS: usize = 150;

/// Gives an answer to each board of an input.
struct Solution<F>(F);

impl<F> Solution<F> {
    fn output<C: Case>(&self, input: &Input<C>) -> String
    where
        F: Fn(&[C]) -> Vec<bool>,
    {
        let words = self.0(input.cases()).into_iter().map(|yes| C::Board::judge_word(yes.into()));
        words.collect::<Vec<_>>().join("\n")
    }
}

impl<C: Case, F: Fn(&[C]) -> Vec<bool>> Trial<C> for Solution<F> {
    type Detail = ();

    async fn first_failure(&mut self, inputs: Inputs<'_, C>) -> Option<(usize, Failing<C, ()>)> {
        inputs.enumerate().find_map(|(nth, input)| {
            match input.mark(&self.output(&input)).err()? {
                Mismatch::Wrong { place } => {
                    Some((nth, Failing { input, wrong: Some(place), detail: () }))
                }
                Mismatch::Unreadable(why) => panic!("{why}"),
            }
        })
    }

    async fn always(
        &mut self,
        inputs: Vec<Input<C>>,
        accepts: &(dyn Fn(&Input<C>, &str) -> bool + Sync),
    ) -> bool {
        inputs.iter().all(|input| accepts(input, &self.output(input)))
    }
}

/// The shrunk input on which `solution` fails, and the guess at why.
pub fn caught<C: Case>(solution: impl Fn(&[C]) -> Vec<bool>) -> (Input<C>, Option<String>) {
    let (mut trial, budget) = (Solution(solution), Budget::unlimited());
    let inputs = suite::<C>(SEED).take(MOST_TESTS).map(super::Test::input);
    let (_, first) = budget.run(trial.first_failure(Box::new(inputs))).expect("the bug is found");
    let steps = budget.run(shrink(first, SEED, &mut trial));
    assert!(steps.is_sorted_by(|one, next| next.input.weight() < one.input.weight()));
    let last = &steps[steps.len() - 1];
    (last.input.clone(), budget.run(guess(last, SEED, &mut trial)).map(|says| says.to_string()))
}

/// A solution that answers each board by itself.
pub fn each<C>(is_yes: impl Fn(&C) -> bool) -> impl Fn(&[C]) -> Vec<bool> {
    move |cases| cases.iter().map(&is_yes).collect()
}

pub fn check_that_each_mistake_is_caught_and_named<C: Case>() {
    for mistake in C::MISTAKES {
        assert_eq!(caught(each(mistake.is_yes)).1, Some(mistake.says.to_string()));
    }
    let swapped = caught(each(|case: &C| !case.is_yes()));
    assert_eq!(swapped.0, Input::of(C::smallest().next().unwrap()));
    assert!(swapped.1.unwrap().contains("swapped"));
}

pub fn generated<C: Case>(order: Order, seed: u32) -> Result<Input<C>, GenerateError> {
    finish(async |budget| Input::generate(&order, seed, budget).await)
}

/// Every kind, every cut and the test set give inputs that pass `is_legal`, and that the readers
/// take for the same boards.
pub fn check_that_inputs_are_legal<C: Case<Board: Notation>>(is_legal: fn(&C) -> bool) {
    for (seed, (kind, _)) in (0..3).flat_map(|seed| kinds::<C>().map(move |kind| (seed, kind))) {
        let order =
            Order { kind: Some(kind), boards: Some(C::MOST_BOARDS.min(2)), ..Order::default() };
        let input = generated::<C>(order, seed).unwrap();
        let parsed = C::Board::read(&input.text(), None).unwrap();
        assert_eq!(Input::read(&input.text()).as_ref(), Some(&input));
        assert!(parsed.notes.is_empty(), "{kind}");
        assert!(parsed.boards.into_iter().eq(input.cases().iter().map(C::board)), "{kind}");
        for case in input.cases() {
            assert!(is_legal(case) && C::allows(case.board().size()), "{kind}");
            assert!(kind != ["yes", "no"][usize::from(case.is_yes())]);
            assert!(case.simpler().all(|cut| is_legal(&cut) && cut.weight() < case.weight()));
        }
    }
    let listed: Vec<C> = C::smallest().collect();
    assert!(listed.iter().all(is_legal) && listed.is_sorted_by_key(|case| case.weight().bulk));

    let budget = Budget::unlimited();
    let set = budget.run(test_set::<C>(SEED, &budget)).unwrap();
    for test in &set {
        let boards = C::Board::read(&test.input, None).unwrap().boards;
        assert!(
            boards.len() <= C::MOST_BOARDS && boards.iter().all(|board| C::allows(board.size()))
        );
        let words =
            boards.iter().map(|board| C::Board::judge_word(budget.run(board.verdict(&budget))));
        assert!(words.eq(test.answers.lines()), "{}", test.about);
    }
    for word in C::Board::JUDGE_WORDS {
        assert!(set.iter().filter(|test| test.answers.contains(word)).count() >= 5);
    }
}

pub fn sketch<C: Case>(case: &C) -> String {
    let budget = Budget::unlimited();
    let report = budget.run(case.board().solve(SolveOptions::default(), &budget));
    case.sketch(&report.outcome).unwrap()
}
