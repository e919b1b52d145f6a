//! Makes a failing input smaller while it stays legal and still fails.
//!
//! Boards are dropped by halves (delta debugging), and then each is simplified by its puzzle's own
//! cuts. That can end at a board with no failing neighbour, so unrelated smaller boards then get a
//! turn. Every step is lighter than the last, so it ends.

use std::iter::{repeat_with, successors};

use super::{Case, Dice, Input};

/// How many inputs of random smaller boards are tried when no cut helps.
const RIVAL_INPUTS: usize = 24;
const ATTEMPTS_PER_RIVAL: usize = 8;
/// A failure that no cut brings under this many times [`Case::TINY`] is a matter of size, and the
/// list of the smallest boards is not worth its time.
const NEARLY_TINY: usize = 6;

/// An input on which a solution fails.
#[derive(Clone, Debug)]
pub struct Failing<C, D> {
    /// The input.
    pub input: Input<C>,
    /// The first board with a wrong answer, if that is how it fails.
    pub wrong: Option<usize>,
    /// Whatever else the trial wants to remember.
    pub detail: D,
}

/// Inputs to try, in order.
pub type Inputs<'a, C> = Box<dyn Iterator<Item = Input<C>> + Send + 'a>;

/// A way to run a solution. Once it has run out of time, it finds no failure and gets no output.
pub trait Trial<C> {
    /// What it remembers of a failure.
    type Detail: Clone;

    /// The first of `inputs` on which the solution fails, and its place among them.
    async fn first_failure(
        &mut self,
        inputs: Inputs<'_, C>,
    ) -> Option<(usize, Failing<C, Self::Detail>)>;

    /// Whether the solution runs to its end on all `inputs`, and `accepts` takes each output.
    async fn always(
        &mut self,
        inputs: Vec<Input<C>>,
        accepts: &(dyn Fn(&Input<C>, &str) -> bool + Sync),
    ) -> bool;
}

/// Failing inputs from `start` on, each lighter than the one before.
pub async fn shrink<C: Case, T: Trial<C>>(
    start: Failing<C, T::Detail>,
    seed: u32,
    trial: &mut T,
) -> Vec<Failing<C, T::Detail>> {
    let (mut steps, mut dice) = (vec![start], Dice::new(seed));
    loop {
        while drop_boards(&mut steps, trial).await
            | descend(&mut steps, trial, simpler_boards).await
        {}
        let best = &steps[steps.len() - 1];
        let Some((_, rival)) = trial.first_failure(Box::new(rivals(best, &mut dice))).await else {
            return steps;
        };
        let mut others = vec![rival];
        drop_boards(&mut others, trial).await;
        match others.pop().filter(|other| other.input.weight() < best.input.weight()) {
            Some(other) => steps.push(other),
            None => return steps,
        }
    }
}

/// Half of `length`, rounded up, then half of that, and so on down to 1.
pub(crate) fn halvings(length: usize) -> impl Iterator<Item = usize> + Clone {
    let half = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    successors(half(&length), half)
}

/// Takes cuts, the boldest first, for as long as one fails, and says whether any did.
async fn descend<C: Case, T: Trial<C>>(
    steps: &mut Vec<Failing<C, T::Detail>>,
    trial: &mut T,
    cuts: for<'a> fn(&'a Input<C>) -> Inputs<'a, C>,
) -> bool {
    // Cuts that were too bold a step ago are likely to be so still, so each step resumes the list.
    let (before, mut skipped) = (steps.len(), 0);
    while let Some(last) = steps.last() {
        let Some((place, next)) =
            trial.first_failure(Box::new(cuts(&last.input).skip(skipped))).await
        else {
            break;
        };
        skipped += place;
        steps.push(next);
    }
    steps.len() > before
}

async fn drop_boards<C: Case, T: Trial<C>>(
    steps: &mut Vec<Failing<C, T::Detail>>,
    trial: &mut T,
) -> bool {
    let before = steps.len();
    if let Some(Failing { input, wrong: Some(place), .. }) = steps.last() {
        let suspects = [*place, place.saturating_sub(1), 0]
            .map(|first| Input { cases: input.cases[first..=*place].to_vec() })
            .into_iter()
            .filter(|suspect| suspect.cases.len() < input.cases.len());
        let found = trial.first_failure(Box::new(suspects)).await;
        steps.extend(found.map(|(_, failing)| failing));
    }
    while descend(steps, trial, fewer_boards).await {}
    steps.len() > before
}

/// The input with a run of its boards made trivial, for a fault that only counts them, or left out.
fn fewer_boards<C: Case>(input: &Input<C>) -> Inputs<'_, C> {
    let (count, weight) = (input.cases.len(), input.weight());
    let runs = halvings(count).flat_map(move |length| {
        (0..count).step_by(length).map(move |start| start..count.min(start + length))
    });
    let trivial = C::smallest().next();
    let cuts = runs.flat_map(move |run| {
        let (mut without, mut blanked) = (input.clone(), input.clone());
        without.cases.drain(run.clone());
        if let Some(trivial) = trivial.as_ref().filter(|_| run.len() > 2) {
            blanked.cases[run].fill(trivial.clone());
        }
        [without, blanked]
    });
    Box::new(cuts.filter(move |cut| cut.weight() < weight))
}

/// The input with one board simplified. Its copies go with it, as a fault may need them equal.
fn simpler_boards<C: Case>(input: &Input<C>) -> Inputs<'_, C> {
    Box::new(input.cases.iter().enumerate().flat_map(move |(place, case)| {
        case.simpler().flat_map(move |simpler| {
            let (mut all, mut one) = (input.clone(), input.clone());
            all.cases.iter_mut().filter(|copy| *copy == case).for_each(|c| *c = simpler.clone());
            one.cases[place] = simpler;
            [(all != one).then_some(all), Some(one)].into_iter().flatten()
        })
    }))
}

/// Boards of less bulk than a lone failing board and, if its answer was wrong, of the same answer.
fn rivals<C: Case, D>(
    best: &Failing<C, D>,
    dice: &mut Dice,
) -> impl Iterator<Item = Input<C>> + Send {
    let lone = Some(best.input.cases[0].clone()).filter(|_| best.input.cases.len() == 1);
    let (is_wrong, mut dice) = (best.wrong.is_some(), dice.fork());
    lone.into_iter().flat_map(move |case| {
        let (bulk, answer, mut dice) = (case.weight().bulk, case.is_yes(), dice.fork());
        let is_lighter = move |other: &C| other.weight().bulk < bulk;
        let is_alike = move |other: &C| !is_wrong || other.is_yes() == answer;
        let listed = C::smallest()
            .take_while(move |other| bulk <= NEARLY_TINY * C::TINY && is_lighter(other));
        // Every board of less bulk than these has been tried.
        let count = if bulk > C::TINY + 1 { RIVAL_INPUTS * C::MOST_BOARDS } else { 0 };
        let random = repeat_with(move || case.rival(&mut dice)).take(count * ATTEMPTS_PER_RIVAL);
        let random = random.flatten().filter(is_lighter).filter(is_alike).take(count);
        Input::packs(listed.filter(is_alike).chain(random))
    })
}
