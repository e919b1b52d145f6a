//! What the unit tests of all puzzles share.

use proptest::test_runner::{Config, RngSeed};

use crate::Budget;

/// Runs `work` to its end.
pub fn finish<T>(work: impl AsyncFnOnce(&Budget) -> T) -> T {
    let budget = Budget::unlimited();
    budget.run(work(&budget))
}

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A budget that is just enough for `work`, so that anything more runs out however fast the solver is.
pub(crate) fn just_enough_for<T>(work: impl AsyncFnOnce(&Budget) -> T) -> Budget {
    let budget = Budget::unlimited();
    budget.run(work(&budget));
    Budget::of(budget.progress().steps + 1)
}
