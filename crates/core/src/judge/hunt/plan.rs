//! Which inputs a hunt tries, and for how long.

use std::time::Duration;

use crate::judge::suite::opening_length;
use crate::judge::{Case, Input};

const QUICK_TESTS: usize = 1200;
const QUICK_TIME: Duration = Duration::from_secs(3);
const OPENING_TIME: Duration = Duration::from_secs(120);
const SHRINKING_TIME: Duration = Duration::from_secs(15);
/// A program may run this many times more slowly in a browser than on a judge.
const SLOWDOWN: u32 = 3;

/// One walk along the [suite](crate::judge::suite), from its start.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    /// It ends after this many tests.
    pub tests: usize,
    /// It also ends after this long.
    pub time: Duration,
    /// The time limit of each run.
    pub limit: Duration,
    /// Boards of more bulk than this are left out.
    pub most_bulk: usize,
    /// Whether the inputs at the judge's limits are made at all.
    pub has_extremes: bool,
}

/// How to hunt.
#[derive(Clone, Debug)]
pub struct Plan<C> {
    /// It fixes the inputs and their order.
    pub seed: u32,
    /// Inputs that an earlier version of the program failed. They are tried first.
    pub earlier: Vec<Input<C>>,
    /// The search.
    pub passes: Vec<Pass>,
    /// How long a failure may be shrunk.
    pub shrinking: Duration,
    /// Whether the runner is as fast as a judge. If not, only a run that hangs is a time-out.
    pub is_judges_speed: bool,
}

impl<C: Case> Plan<C> {
    /// For a browser, where a run starts at once and a large input is slow. So many modest inputs
    /// come first, and then one of each large kind.
    pub fn for_browser(seed: u32, earlier: Vec<Input<C>>) -> Self {
        let limit = Duration::from_secs(C::SECONDS);
        let quick = Pass {
            tests: QUICK_TESTS,
            time: QUICK_TIME,
            limit,
            most_bulk: C::MODEST,
            has_extremes: false,
        };
        let whole = Pass {
            tests: opening_length::<C>(),
            time: OPENING_TIME,
            limit: limit * SLOWDOWN,
            most_bulk: usize::MAX,
            has_extremes: true,
        };
        let passes = vec![quick, whole];
        Self { seed, earlier, passes, shrinking: SHRINKING_TIME, is_judges_speed: false }
    }
}
