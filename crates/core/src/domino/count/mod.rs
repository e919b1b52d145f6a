//! Counts tilings exactly.
//!
//! The count is the product over the board's independent parts. A part's count is the size of a
//! determinant (Kasteleyn), which is found modulo as many primes as a bound on it calls for, and put
//! together by the Chinese remainder theorem. A part of only a few columns is counted as a [`strip`].
//! Nothing is rounded and nothing is left to chance.

mod determinant;
mod modular;
mod plan;
mod strip;

use std::collections::VecDeque;

use determinant::determinant;
use modular::Prime;
use num_bigint::BigUint;
use plan::Plan;

use super::matching::Matching;
use super::parts::{Frame, Parts};
use crate::{Budget, Message, Stopped, message};

/// About a minute, in units of one entry of a matrix. A full board of 400 by 400 is just within it.
const MOST_WORK: u64 = 100_000_000_000;

/// Why there is no count.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub(super) enum Uncounted {
    TooLarge,
    Stopped(#[from] Stopped),
}

impl Uncounted {
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge => message!("domino-too-large-to-count"),
            Self::Stopped(_) => message!("report-count-timed-out"),
        }
    }
}

enum Method {
    Strip(Frame),
    Determinant(Plan),
}

impl Method {
    fn work(&self) -> u64 {
        match self {
            Self::Strip(frame) => strip::work(frame.size),
            Self::Determinant(plan) => plan.work() * primes_needed(plan) as u64,
        }
    }
}

/// The number of tilings, in decimal, of the board that `tiling` covers.
pub(super) async fn tilings(tiling: &Matching, budget: &Budget) -> Result<String, Uncounted> {
    let parts = Parts::of(tiling, budget).await?;
    // All parts are planned first, so that too much work is refused before any is done.
    let (mut methods, mut all_work) = (Vec::new(), 0);
    for part in parts.flexible() {
        let frame = Frame::round(part, &parts, tiling, budget).await?;
        let method = if frame.size.cols <= strip::MOST_COLS {
            Method::Strip(frame)
        } else {
            Method::Determinant(Plan::of(frame, part.len(), &parts, budget).await?)
        };
        all_work += method.work();
        if all_work > MOST_WORK {
            return Err(Uncounted::TooLarge);
        }
        methods.push(method);
    }
    let (mut counts, mut work_done, mut primes) = (Vec::new(), 0, vec![Prime::LARGEST]);
    for method in methods {
        let work = method.work();
        let show_progress = |done: usize, of: usize| {
            let done = work_done + work * done as u64 / of as u64;
            budget.set_done((done * 1000 / all_work) as usize, 1000);
        };
        counts.push(match &method {
            Method::Strip(frame) => {
                let on_row = |row| show_progress(row, frame.size.rows);
                strip::count(frame, &parts, budget, on_row).await?
            }
            Method::Determinant(plan) => {
                by_primes(plan, &mut primes, budget, show_progress).await?
            }
        });
        work_done += work;
    }
    Ok(product(counts, budget).await?.to_string())
}

fn primes_needed(plan: &Plan) -> usize {
    // One more bit leaves room for the determinant's sign.
    (plan.most_bits + 1) / Prime::BITS + 1
}

/// The size of the plan's determinant. The list of `primes` grows as it needs to.
async fn by_primes(
    plan: &Plan,
    primes: &mut Vec<Prime>,
    budget: &Budget,
    show_progress: impl Fn(usize, usize),
) -> Result<BigUint, Stopped> {
    let (mut known, mut modulus) = (BigUint::ZERO, BigUint::from(1u32));
    let needed = primes_needed(plan);
    for index in 0..needed {
        show_progress(index, needed);
        if index == primes.len() {
            primes.push(primes[index - 1].next_below());
        }
        let remainder = determinant(plan, primes[index], budget).await?;
        add_remainder(&mut known, &mut modulus, remainder, primes[index]);
        budget.spend(index as u64).await?;
    }
    Ok((modulus - &known).min(known))
}

/// Extends a number that is `known` modulo `modulus` by its `remainder` for one more prime.
fn add_remainder(known: &mut BigUint, modulus: &mut BigUint, remainder: u32, prime: Prime) {
    let reduced = |number: &BigUint| (number % prime.value).iter_u32_digits().sum();
    let missing = prime.add(remainder, prime.negate_if(true, reduced(known)));
    *known += &*modulus * prime.times(missing, prime.inverse(reduced(modulus)));
    *modulus *= prime.value;
}

/// Multiplies in pairs, which spares a board of many parts a pass over a long number for each.
async fn product(factors: Vec<BigUint>, budget: &Budget) -> Result<BigUint, Stopped> {
    let mut factors = VecDeque::from(factors);
    loop {
        let first = factors.pop_front().unwrap_or_else(|| 1u32.into());
        let Some(second) = factors.pop_front() else { return Ok(first) };
        budget.spend(first.bits() + second.bits()).await?;
        factors.push_back(first * second);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domino::tests::{count_by_profile, random_boards};
    use crate::testing::finish;

    /// Large primes almost never meet a zero pivot, which small ones do all the time.
    #[test]
    fn a_determinant_has_one_sign_whatever_pivots_a_prime_needs() {
        let mut tried = 0;
        for board in random_boards(400, 10) {
            let Some(tiling) = finish(async |budget| board.tiling(budget).await).unwrap() else {
                continue;
            };
            let parts = finish(async |budget| Parts::of(&tiling, budget).await).unwrap();
            let [part] = parts.flexible().collect::<Vec<_>>()[..] else { continue };
            let plan = finish(async |budget| {
                let frame = Frame::round(part, &parts, &tiling, budget).await?;
                Plan::of(frame, part.len(), &parts, budget).await
            })
            .unwrap();
            let count = count_by_profile(&board) as i128;
            let fits = |signed: i128| {
                [3, 5, 7, 11, 13, 101].into_iter().all(|prime| {
                    let found =
                        finish(async |budget| determinant(&plan, Prime::new(prime), budget).await);
                    i128::from(found.unwrap()) == signed.rem_euclid(prime.into())
                })
            };
            assert!(fits(count) || fits(-count), "{board:?}");
            assert!(count <= 1 << plan.most_bits && plan.most_parameters <= plan.cols);
            tried += 1;
        }
        assert!(tried > 100);
    }

    #[test]
    fn the_primes_are_those_that_trial_division_finds() {
        let is_prime = |&number: &u32| (2..=number.isqrt()).all(|divisor| number % divisor != 0);
        let mut prime = Prime::LARGEST;
        for expected in (0..1 << 31).rev().filter(is_prime).take(100) {
            assert_eq!(prime.value, expected);
            prime = prime.next_below();
        }
    }
}
