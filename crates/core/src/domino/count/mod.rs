//! Counts tilings exactly.
//!
//! The count is the product over the board's independent parts. A part's count is the size of a
//! determinant (Kasteleyn), which is found modulo as many primes as a bound on it calls for, and put
//! together by the Chinese remainder theorem. Nothing is rounded and nothing is left to chance.

mod determinant;
mod modular;
mod plan;

use std::collections::VecDeque;

use determinant::determinant;
use modular::Prime;
use num_bigint::BigUint;
use plan::Plan;

use super::matching::Matching;
use super::parts::Parts;
use crate::{Budget, Stopped};

/// The number of tilings, in decimal, of the board that `tiling` covers.
pub(super) async fn tilings(tiling: &Matching, budget: &Budget) -> Result<String, Stopped> {
    let parts = Parts::of(tiling, budget).await?;
    let all_dominoes = parts.flexible().map(<[u32]>::len).sum();
    let (mut counts, mut dominoes_done) = (Vec::new(), 0);
    let mut primes = vec![Prime::LARGEST];
    for part in parts.flexible() {
        let plan = Plan::of(part, &parts, tiling, budget).await?;
        // One more bit leaves room for the determinant's sign.
        let needed = (plan.most_bits + 1) / Prime::BITS + 1;
        let (mut known, mut modulus) = (BigUint::ZERO, BigUint::from(1u32));
        for index in 0..needed {
            budget.set_done(dominoes_done + part.len() * 64 / needed * index / 64, all_dominoes);
            if index == primes.len() {
                primes.push(primes[index - 1].next_below());
            }
            let remainder = determinant(&plan, primes[index], budget).await?;
            add_remainder(&mut known, &mut modulus, remainder, primes[index]);
            budget.spend(index as u64).await?;
        }
        counts.push((modulus - &known).min(known));
        dominoes_done += part.len();
    }
    Ok(product(counts, budget).await?.to_string())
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
            let plan =
                finish(async |budget| Plan::of(part, &parts, &tiling, budget).await).unwrap();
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
