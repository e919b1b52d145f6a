//! The order in which inputs are tried, and the fixed set that a problem setter would use.
//!
//! A program may take a third of a second to start, so the suite opens with a short pass over all
//! three stages, and only then goes deeper into each in turn. The order depends on the seed alone.

use std::iter::{once, repeat_with};

use serde::Serialize;

use super::{Case, Dice, Extreme, Input, Order, Scale};
use crate::{Budget, Message, Stopped, message};

const SCALES: [Scale; 5] = [Scale::Small, Scale::Medium, Scale::Small, Scale::Medium, Scale::Large];
const OPENING_RANDOM: usize = 20;
const SMALLEST_PER_ROUND: usize = 10;
const RANDOM_PER_ROUND: usize = 20;
const RANDOM_IN_A_SET: usize = 10;
const STEPS_PER_BYTE: u64 = 20;

/// Where an input comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// What an earlier version of the program failed.
    Earlier,
    /// The list of all the smallest boards.
    Smallest,
    /// Random boards of each kind, with both answers.
    Random,
    /// The judge's limits.
    Extreme,
}

/// An input that is yet to be made, so that several threads can share the making.
pub struct Test<C>(Source<C>);

enum Source<C> {
    Earlier(Input<C>),
    Listed(Input<C>),
    Random { nth: usize, dice: Dice },
    Extreme(Extreme, Dice),
}

impl<C: Case> Test<C> {
    pub(super) fn earlier(input: Input<C>) -> Self {
        Self(Source::Earlier(input))
    }

    /// Where it comes from.
    pub fn stage(&self) -> Stage {
        match self.0 {
            Source::Earlier(_) => Stage::Earlier,
            Source::Listed(_) => Stage::Smallest,
            Source::Random { .. } => Stage::Random,
            Source::Extreme(..) => Stage::Extreme,
        }
    }

    /// Makes the input.
    pub fn input(self) -> Input<C> {
        let made = match self.0 {
            Source::Earlier(input) | Source::Listed(input) => Ok(input),
            Source::Random { nth, mut dice } => random_input(nth, &mut dice),
            Source::Extreme(Extreme { kind, size, boards }, mut dice) => {
                let (rows, cols) = (Some(size.rows), Some(size.cols));
                let order = Order { kind: Some(kind), rows, cols, boards: Some(boards) };
                order.make(Scale::Large, &mut dice)
            }
        };
        made.expect("the suite orders only what there is room for")
    }

    fn kind(&self) -> &'static str {
        match &self.0 {
            Source::Earlier(_) | Source::Listed(_) => "smallest",
            Source::Random { .. } => "random",
            Source::Extreme(Extreme { kind, .. }, _) => kind,
        }
    }
}

fn random_input<C: Case>(nth: usize, dice: &mut Dice) -> Result<Input<C>, Message> {
    let scale = SCALES[nth % SCALES.len()];
    // Large boards come a few at a time, or a slow language would spend all its time on them.
    let most = C::MOST_BOARDS.div_ceil(if scale == Scale::Large { 5 } else { 1 });
    let count = if dice.one_in(4) { dice.magnitude(most) } else { most };
    let mut cases = Vec::new();
    while cases.len() < count {
        let kind = if count == 1 { ["yes", "no"][nth % 2] } else { "any" };
        // A board that comes twice finds what a solution has kept from the first time.
        cases.push(match dice.pick(&cases).filter(|_| dice.one_in(20)) {
            Some(earlier) => C::clone(earlier),
            None => Order { kind: Some(kind), ..Order::default() }.case(scale, dice)?,
        });
    }
    Ok(Input { cases })
}

fn listed<C: Case>(cases: impl Iterator<Item = C>) -> impl Iterator<Item = Test<C>> {
    Input::packs(cases).map(|input| Test(Source::Listed(input)))
}

fn tiny<C: Case>() -> impl Iterator<Item = C> {
    C::smallest().take_while(|case| case.weight().bulk <= C::TINY)
}

fn randoms<C>(mut dice: Dice) -> impl Iterator<Item = Test<C>> {
    (0..).map(move |nth| Test(Source::Random { nth, dice: dice.fork() }))
}

fn extremes<C: Case>(mut dice: Dice) -> impl Iterator<Item = Test<C>> {
    C::EXTREMES.iter().cycle().map(move |&extreme| Test(Source::Extreme(extreme, dice.fork())))
}

/// One board alone comes first, to show a fault in the format plainly.
fn first_tests<C: Case>() -> impl Iterator<Item = Test<C>> {
    listed(tiny().take(1)).chain(listed(tiny().skip(1)))
}

/// How many tests the suite opens with. They include each of the extremes.
pub(super) fn opening_length<C: Case>() -> usize {
    first_tests::<C>().count() + OPENING_RANDOM + C::EXTREMES.len()
}

/// Tests without end: the smallest boards, then random ones, then the extremes, then more of each.
pub fn suite<C: Case>(seed: u32) -> impl Iterator<Item = Test<C>> + Send {
    let mut dice = Dice::new(seed);
    let (mut randoms, mut extremes) = (randoms(dice.fork()), extremes(dice.fork()));
    let mut small = listed(C::smallest().skip_while(|case| case.weight().bulk <= C::TINY));
    let opening: Vec<_> = first_tests()
        .chain(randoms.by_ref().take(OPENING_RANDOM))
        .chain(extremes.by_ref().take(C::EXTREMES.len()))
        .collect();
    let rounds = repeat_with(move || {
        (small.by_ref().take(SMALLEST_PER_ROUND))
            .chain(randoms.by_ref().take(RANDOM_PER_ROUND))
            .chain(extremes.next())
            .collect()
    });
    once(opening).chain(rounds).flatten()
}

/// A numbered test with its answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SetTest {
    /// Its number, padded so that file names sort.
    pub name: String,
    /// Its kind and size, in a few words.
    pub about: Message,
    /// The input, in the judge's format.
    pub input: String,
    /// What a right solution prints.
    pub answers: String,
}

impl SetTest {
    /// Test `number` of `total`, whose boards are of `kind`.
    pub fn new<C: Case>(number: usize, total: usize, kind: &str, input: &Input<C>) -> Self {
        let kind = message!("judge-test-kind", kind);
        let about = match input.cases() {
            [case] => {
                let size = crate::Puzzle::size(&case.board());
                let (rows, columns) = (size.rows.to_string(), size.cols.to_string());
                message!("judge-test-of-size", kind, rows, columns)
            }
            cases => message!("judge-test-of-boards", kind, boards = cases.len()),
        };
        let digits = total.to_string().len().max(2);
        Self {
            name: format!("{number:0digits$}"),
            about,
            input: input.text(),
            answers: input.expected_output(),
        }
    }
}

/// A set to judge solutions by: the smallest board of each answer, random ones, and the extremes.
pub async fn test_set<C: Case>(seed: u32, budget: &Budget) -> Result<Vec<SetTest>, Stopped> {
    let mut dice = Dice::new(seed);
    let smallest = [true, false].map(|yes| tiny::<C>().find(|case| case.is_yes() == yes));
    let tests: Vec<Test<C>> = listed(smallest.into_iter().flatten())
        .chain(randoms(dice.fork()).take(RANDOM_IN_A_SET))
        .chain(extremes(dice.fork()).take(C::EXTREMES.len()))
        .collect();
    let (total, mut set) = (tests.len(), Vec::new());
    for test in tests {
        let made = SetTest::new(set.len() + 1, total, test.kind(), &test.input());
        budget.set_done(set.len() + 1, total);
        budget.spend(made.input.len() as u64 * STEPS_PER_BYTE).await?;
        set.push(made);
    }
    Ok(set)
}
