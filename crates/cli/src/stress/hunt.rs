//! From the search to the smallest failure that can be trusted.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use gridproof::judge::{Case, guess, shrink, suite};
use gridproof::{Message, message};

use super::Options;
use super::runner::{Failed, Fault, Runner};

/// While a time-out is shrunk, a run counts as stuck after this many times the usual time.
const PATIENCE: u32 = 5;
const LEAST_PATIENCE: Duration = Duration::from_millis(250);
/// A shrunk time-out must pass the limit by a quarter, or it might not happen again.
const MARGIN: u32 = 4;
/// The search ends after this many time-outs that did not happen again.
const MOST_FALSE_ALARMS: usize = 8;
const GUESSING_TIME: Duration = Duration::from_secs(8);

/// A failure, as small as it could be made.
pub struct Catch<C> {
    pub failed: Failed<C>,
    /// The length of the input that failed first, in bytes.
    pub first_length: usize,
    /// Whether shrinking was cut short.
    pub may_shrink_further: bool,
    /// Whether the same input passed when it was run again.
    pub is_erratic: bool,
    pub guess: Option<Message>,
}

pub fn hunt<C: Case>(options: &Options, seed: u32, runner: &mut Runner) -> Option<Catch<C>> {
    let (mut time_left, mut next, mut false_alarms) = (options.seconds, 0, 0);
    loop {
        runner.allow(time_left);
        let start = Instant::now();
        let (place, first) = runner.search(suite::<C>(seed).skip(next))?;
        // Waiting for a time-out that then proves false, as a cold start can, is not time spent searching.
        time_left = time_left.saturating_sub(start.elapsed().saturating_sub(first.detail.1.time));
        next += place + 1;
        runner.progress.set_message(message!("stress-shrinking").to_string());
        runner.sought = Some(discriminant(&first.detail.0));
        runner.allow(options.shrink_seconds);
        let catch = match first.detail.0 {
            Fault::TimeOut => pin_down_time_out(first, seed, runner),
            _ => Some(pin_down(first, seed, runner)),
        };
        false_alarms += 1;
        if catch.is_some() || false_alarms == MOST_FALSE_ALARMS {
            return catch;
        }
    }
}

fn pin_down<C: Case>(first: Failed<C>, seed: u32, runner: &mut Runner) -> Catch<C> {
    let first_length = first.input.text().len();
    let failed = shrink(first.clone(), seed, runner).pop().unwrap_or(first);
    let may_shrink_further = !runner.has_time();
    let is_erratic = runner.alone(&failed.input).is_none() && !runner.is_halted();
    runner.progress.set_message(message!("stress-guessing").to_string());
    runner.allow(GUESSING_TIME);
    let guess = if is_erratic { None } else { guess(&failed, seed, runner) };
    Catch { failed, first_length, may_shrink_further, is_erratic, guess }
}

/// Waiting out the limit at each step would take minutes. So a short limit guides the shrinking,
/// and then bisection finds the last step that passes the real one. There is no catch if the
/// program was only slowed by its other runs.
fn pin_down_time_out<C: Case>(
    first: Failed<C>,
    seed: u32,
    runner: &mut Runner,
) -> Option<Catch<C>> {
    let (limit, tally) = (runner.limit, runner.tally());
    let usual = tally.time.checked_div(tally.inputs() as u32).unwrap_or(limit);
    runner.limit = usual.saturating_mul(PATIENCE).max(LEAST_PATIENCE).min(limit);
    let steps = shrink(first.clone(), seed, runner);
    let may_shrink_further = !runner.has_time();

    runner.progress.set_message(message!("stress-confirming").to_string());
    runner.limit = limit.saturating_add(limit / MARGIN);
    let (mut slow, mut quick, mut confirmed) = (0, steps.len(), None);
    // The last step comes first, since a program that hangs does so on every one.
    let mut step = steps.len() - 1;
    while step > slow {
        match runner.alone(&steps[step].input) {
            Some(failed) => (slow, confirmed) = (step, Some(failed)),
            None => quick = step,
        }
        step = slow.midpoint(quick);
    }
    runner.limit = limit;
    let first_length = first.input.text().len();
    let failed = confirmed.or_else(|| runner.alone(&first.input));
    let failed = failed.or_else(|| runner.is_halted().then_some(first))?;
    Some(Catch { failed, first_length, may_shrink_further, is_erratic: false, guess: None })
}
