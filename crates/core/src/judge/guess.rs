//! Guesses at the cause of a failure, each put to the test before it is offered.
//!
//! One wrong answer fits many mistakes. So a mistake is named only if the solution also follows it
//! on boards that tell it from the right rule and from every other mistake.

use std::iter::{once, repeat_n};

use super::{Case, Dice, Failing, Input, Order, Scale, Trial};
use crate::{Message, Puzzle, message};

/// The boards that tell two rules apart are picked from this many small and this many medium ones.
const POOL: usize = 300;
const PROBES_PER_RULE: usize = 2;
const SQUARE_PROBES: usize = 12;
/// Swapped sides show on the first boards that are not square.
const LARGEST_SWAPPED_AREA: usize = 8;

const LEFT_OVER: Message = message!("mistake-left-over");
const SWAPPED_SIDES: Message = message!("mistake-swapped-sides");

type Rule<'a, C> = &'a (dyn Fn(&C) -> bool + Sync);

/// The likely cause of a wrong answer or a crash, as the end of a sentence.
pub async fn guess<C: Case, T: Trial<C>>(
    failing: &Failing<C, T::Detail>,
    seed: u32,
    trial: &mut T,
) -> Option<Message> {
    let is_right = |input: &Input<C>, output: &str| input.mark(output).is_ok();
    let [case] = failing.input.cases() else {
        let alone = failing.input.cases.iter().cloned().map(Input::of).collect();
        return trial.always(alone, &is_right).await.then_some(LEFT_OVER);
    };
    let mut dice = Dice::new(seed);
    let scales = [Scale::Small, Scale::Medium].into_iter().flat_map(|scale| repeat_n(scale, POOL));
    let pool: Vec<C> = scales.flat_map(|scale| Order::default().case(scale, &mut dice)).collect();
    if failing.wrong.is_some()
        && let Some(mistake) = classic_mistake(case, &pool, trial).await
    {
        return Some(mistake);
    }
    let size = case.board().size();
    let is_square = |other: &C| other.board().size().rows == other.board().size().cols;
    let squares = pool.into_iter().filter(is_square).filter(|c| c.weight() > case.weight());
    let squares: Vec<_> = squares.map(Input::of).take(SQUARE_PROBES).collect();
    let is_suspect = size.rows != size.cols && size.area() <= LARGEST_SWAPPED_AREA;
    let is_early = case.weight().bulk <= C::TINY;
    (is_suspect && is_early && trial.always(squares, &is_right).await).then_some(SWAPPED_SIDES)
}

async fn classic_mistake<C: Case>(
    case: &C,
    pool: &[C],
    trial: &mut impl Trial<C>,
) -> Option<Message> {
    let common: [(Message, Rule<C>); 3] = [
        (message!("mistake-swapped-answers"), &|case| !case.is_yes()),
        (message!("mistake-always-yes"), &|_| true),
        (message!("mistake-always-no"), &|_| false),
    ];
    let own = C::MISTAKES.iter().map(|mistake| (mistake.says.clone(), &mistake.is_yes as Rule<C>));
    let mistakes: Vec<_> = common.into_iter().chain(own).collect();
    let rules = || once(&C::is_yes as Rule<C>).chain(mistakes.iter().map(|&(_, rule)| rule));

    for (says, rule) in mistakes.iter().filter(|(_, rule)| rule(case) != case.is_yes()) {
        let mut probes: Vec<C> = Vec::new();
        for other in rules() {
            let telling = pool.iter().filter(|case| rule(case) != other(case));
            let fresh = telling.filter(|case| !probes.contains(case));
            probes.extend(fresh.take(PROBES_PER_RULE).cloned().collect::<Vec<_>>());
        }
        let follows = |input: &Input<C>, output: &str| input.marking(output, rule).is_accepted;
        if trial.always(Input::packs(probes.into_iter()).collect(), &follows).await {
            return Some(says.clone());
        }
    }
    None
}
