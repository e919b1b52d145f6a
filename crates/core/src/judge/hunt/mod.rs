//! From the search to the smallest failure that can be trusted, for the command and the page alike.

mod fault;
mod plan;
mod runner;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::iter::once;
use std::mem::{Discriminant, discriminant};
use std::sync::Mutex;
use std::time::Duration;

pub use fault::{Failed, Fault};
use fault::{failure, likely_cause};
pub use plan::{Pass, Plan};
pub use runner::{Activity, Allowance, Ending, Run, Runner};

use super::{Case, Input, Stage, Test, Trial, guess, shrink, suite};
use crate::Message;

/// While a time-out is shrunk, a run counts as stuck after this many times the usual time.
const PATIENCE: u32 = 5;
const LEAST_PATIENCE: Duration = Duration::from_millis(250);
/// A shrunk time-out must pass the limit by a quarter, or it might not happen again.
const MARGIN: u32 = 4;
/// A pass ends after this many time-outs that did not happen again.
const MOST_FALSE_ALARMS: usize = 8;
const GUESSING_TIME: Duration = Duration::from_secs(8);
/// No runner is so slow that this many modest boards pass the time limit, unless the program hangs.
const FEW_BOARDS: usize = 2;

/// A failure, as small as it could be made.
#[derive(Clone, Debug)]
pub struct Catch<C> {
    /// The input and its run.
    pub failed: Failed<C>,
    /// Where the input that failed first came from.
    pub stage: Stage,
    /// The length of that input, in bytes.
    pub first_length: usize,
    /// Whether shrinking was cut short.
    pub may_shrink_further: bool,
    /// Whether the same input passed when it was run again.
    pub is_erratic: bool,
    /// The likely cause, as the end of a sentence.
    pub guess: Option<Message>,
}

/// What the search has tried without finding a failure.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The inputs that passed, by [`Stage`].
    passed: [usize; 4],
    /// The boards in them.
    pub boards: usize,
    /// The time of their runs.
    pub time: Duration,
    /// The longest of their runs.
    pub slowest: Duration,
    /// The inputs that were [beyond the runner](Fault::BeyondRunner).
    pub set_aside: usize,
}

impl Tally {
    /// How many inputs passed.
    pub fn inputs(&self) -> usize {
        self.passed.iter().sum()
    }

    /// How many inputs of `stage` passed.
    pub fn passed(&self, stage: Stage) -> usize {
        self.passed[stage as usize]
    }
}

/// All that a hunt found.
#[derive(Clone, Debug)]
pub struct Hunted<C> {
    /// The failure, if there was one.
    pub catch: Option<Catch<C>>,
    /// What passed before it.
    pub tally: Tally,
    /// The first input that was beyond the runner.
    pub set_aside: Option<Failed<C>>,
}

/// Looks for an input on which the runner's program fails, shrinks it, and guesses at the cause.
pub async fn hunt<C: Case>(plan: &Plan<C>, runner: &impl Runner) -> Hunted<C> {
    let allowance = Allowance { until: Duration::MAX, limit: Duration::MAX };
    let record = Mutex::new(Record {
        tally: Tally::default(),
        set_aside: None,
        passed: BTreeSet::new(),
        cleared: BTreeSet::new(),
    });
    let mut hunter = Hunter { plan, runner, allowance, sought: None, record };
    let mut catch = None;
    if let Some(&last) = plan.passes.last() {
        let tests = || Box::new(plan.earlier.iter().cloned().map(Test::earlier)) as Tests<C>;
        // The limit is the least that a pass would give to inputs of that size.
        let are_modest = plan.earlier.iter().all(is_modest);
        let limit = if are_modest { plan.passes[0].limit } else { last.limit };
        catch = hunter.search(Pass { limit, ..last }, &tests).await;
    }
    for &pass in &plan.passes {
        let is_wanted = move |test: &Test<C>| pass.has_extremes || test.stage() != Stage::Extreme;
        let tests = || Box::new(suite(plan.seed).take(pass.tests).filter(is_wanted)) as Tests<C>;
        if catch.is_none() {
            catch = hunter.search(pass, &tests).await;
        }
    }
    let Record { tally, set_aside, .. } = hunter.record.into_inner().unwrap();
    Hunted { catch, tally, set_aside }
}

type Tests<'a, C> = Box<dyn Iterator<Item = Test<C>> + Send + 'a>;

struct Hunter<'a, C, R> {
    plan: &'a Plan<C>,
    runner: &'a R,
    allowance: Allowance,
    /// The one kind of fault that counts, while that is being shrunk.
    sought: Option<Discriminant<Fault>>,
    record: Mutex<Record<C>>,
}

struct Record<C> {
    tally: Tally,
    set_aside: Option<Failed<C>>,
    /// Hashes of the inputs that the search has counted, so that none counts twice.
    passed: BTreeSet<u64>,
    /// Hashes of the inputs that shrinking need not run again.
    cleared: BTreeSet<u64>,
}

impl<C> Record<C> {
    fn set_aside(&mut self, failed: Failed<C>) {
        self.tally.set_aside += 1;
        self.set_aside.get_or_insert(failed);
    }
}

fn hash(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(text)
}

fn is_modest<C: Case>(input: &Input<C>) -> bool {
    input.cases().iter().all(|case| case.weight().bulk <= C::MODEST)
}

impl<C: Case, R: Runner> Hunter<'_, C, R> {
    async fn search<'a>(
        &mut self,
        mut pass: Pass,
        tests: &dyn Fn() -> Tests<'a, C>,
    ) -> Option<Catch<C>> {
        let (mut next, mut false_alarms) = (0, 0);
        while false_alarms < MOST_FALSE_ALARMS {
            self.allow(pass.time);
            self.allowance.limit = pass.limit;
            let start = self.runner.now();
            let (place, (stage, first)) = self.first_of(tests().skip(next), pass.most_bulk).await?;
            // Waiting for a time-out that then proves false, as a cold start can, is not searching.
            let searched = (self.runner.now() - start).saturating_sub(first.detail.1.time);
            pass.time = pass.time.saturating_sub(searched);
            next += place + 1;
            self.sought = Some(discriminant(&first.detail.0));
            if first.detail.0 != Fault::TimeOut {
                return Some(self.pin_down(first, stage).await);
            }

            let may_hang = self.plan.is_judges_speed || is_modest(&first.input);
            let slow = match may_hang {
                true => self.pin_down_time_out(first, stage).await.map(Ok),
                false => Some(Err(first)),
            };
            let is_hang = |catch: &Catch<C>| catch.failed.input.cases().len() <= FEW_BOARDS;
            let mut failed = match slow {
                Some(Ok(catch)) if self.plan.is_judges_speed || is_hang(&catch) => {
                    return Some(catch);
                }
                Some(Ok(Catch { failed, .. }) | Err(failed)) => failed,
                None => {
                    false_alarms += 1;
                    continue;
                }
            };
            // The program can no longer pass, so later runs are not given extra time.
            pass.limit = pass.limit.min(Duration::from_secs(C::SECONDS));
            pass.time = pass.time.saturating_sub(failed.detail.1.time);
            failed.detail.0 = Fault::BeyondRunner;
            self.record.lock().unwrap().set_aside(failed);
        }
        None
    }

    async fn first_of(
        &self,
        tests: impl Iterator<Item = Test<C>> + Send,
        most_bulk: usize,
    ) -> Option<(usize, (Stage, Failed<C>))> {
        let prepare = |test: Test<C>| {
            let (stage, input) = (test.stage(), test.input().capped(most_bulk)?);
            let text = input.text();
            let (hash, record) = (hash(&text), self.record.lock().unwrap());
            if record.passed.contains(&hash) {
                return None;
            }
            self.runner.report(Activity::Trying(stage), &record.tally);
            Some((text, (stage, input, hash)))
        };
        let examine = |(stage, input, hash): (Stage, Input<C>, u64), run: Run| {
            let (boards, time) = (input.cases().len(), run.time);
            let failed = failure(input, run);
            let mut record = self.record.lock().unwrap();
            match failed {
                Some(failed) if failed.detail.0 != Fault::BeyondRunner => {
                    return Some((stage, failed));
                }
                Some(failed) => record.set_aside(failed),
                None => {
                    let tally = &mut record.tally;
                    tally.passed[stage as usize] += 1;
                    tally.boards += boards;
                    tally.time += time;
                    tally.slowest = tally.slowest.max(time);
                }
            }
            record.passed.insert(hash);
            if stage == Stage::Smallest {
                record.cleared.insert(hash);
            }
            None
        };
        self.runner.first(self.allowance, tests, prepare, examine).await
    }

    async fn pin_down(&mut self, first: Failed<C>, stage: Stage) -> Catch<C> {
        let (first_length, seed) = (first.input.text().len(), self.plan.seed);
        self.begin(Activity::Shrinking, self.plan.shrinking);
        let failed = shrink(first.clone(), seed, self).await.pop().unwrap_or(first);
        let may_shrink_further = !self.has_time();
        let is_erratic = self.alone(&failed.input).await.is_none() && !self.runner.is_halted();
        self.begin(Activity::Guessing, GUESSING_TIME);
        let mistake = if is_erratic { None } else { guess(&failed, seed, self).await };
        let guess = likely_cause(&failed, mistake, self.runner);
        Catch { failed, stage, first_length, may_shrink_further, is_erratic, guess }
    }

    /// Waiting out the limit at each step would take minutes. So a short limit guides the
    /// shrinking, and then bisection finds the last step that passes the real one. There is no
    /// catch if the program was only slowed by something else.
    async fn pin_down_time_out(&mut self, first: Failed<C>, stage: Stage) -> Option<Catch<C>> {
        let (limit, tally) = (self.allowance.limit, self.tally());
        let usual = tally.time.checked_div(tally.inputs() as u32).unwrap_or(limit);
        self.begin(Activity::Shrinking, self.plan.shrinking);
        self.allowance.limit = usual.saturating_mul(PATIENCE).max(LEAST_PATIENCE).min(limit);
        let steps = shrink(first.clone(), self.plan.seed, self).await;
        let may_shrink_further = !self.has_time();

        self.runner.report(Activity::Confirming, &tally);
        self.allowance.limit = limit.saturating_add(limit / MARGIN);
        let (mut slow, mut quick, mut confirmed) = (0, steps.len(), None);
        // The last step comes first, since a program that hangs does so on every one.
        let mut step = steps.len() - 1;
        while step > slow {
            match self.alone(&steps[step].input).await {
                Some(failed) => (slow, confirmed) = (step, Some(failed)),
                None => quick = step,
            }
            step = slow.midpoint(quick);
        }
        self.allowance.limit = limit;
        let first_length = first.input.text().len();
        if confirmed.is_none() {
            confirmed = self.alone(&first.input).await;
        }
        let failed = confirmed.or_else(|| self.runner.is_halted().then_some(first))?;
        let guess = likely_cause(&failed, None, self.runner);
        Some(Catch { failed, stage, first_length, may_shrink_further, is_erratic: false, guess })
    }

    /// How the program fails on `input` with nothing else running, whatever time is left.
    async fn alone(&self, input: &Input<C>) -> Option<Failed<C>> {
        let allowance = Allowance { until: Duration::MAX, ..self.allowance };
        let prepare = |input: Input<C>| Some((input.text(), input));
        let (_, failed) =
            self.runner.first(allowance, once(input.clone()), prepare, failure).await?;
        Some(failed).filter(|failed| failed.detail.0 != Fault::BeyondRunner)
    }

    fn begin(&mut self, activity: Activity, time: Duration) {
        self.runner.report(activity, &self.tally());
        self.allow(time);
    }

    fn allow(&mut self, time: Duration) {
        self.allowance.until = self.runner.now().saturating_add(time);
    }

    fn has_time(&self) -> bool {
        self.runner.now() < self.allowance.until && !self.runner.is_halted()
    }

    fn tally(&self) -> Tally {
        self.record.lock().unwrap().tally.clone()
    }
}

impl<C: Case, R: Runner> Trial<C> for Hunter<'_, C, R> {
    type Detail = (Fault, Run);

    async fn first_failure(&mut self, inputs: super::Inputs<'_, C>) -> Option<(usize, Failed<C>)> {
        let prepare = |input: Input<C>| {
            let text = input.text();
            let hash = hash(&text);
            (!self.record.lock().unwrap().cleared.contains(&hash)).then_some((text, (input, hash)))
        };
        let examine = |(input, hash), run| {
            let failed = failure(input, run);
            let failed =
                failed.filter(|failed| self.sought == Some(discriminant(&failed.detail.0)));
            if failed.is_none() {
                self.record.lock().unwrap().cleared.insert(hash);
            }
            failed
        };
        self.runner.first(self.allowance, inputs, prepare, examine).await
    }

    async fn always(
        &mut self,
        inputs: Vec<Input<C>>,
        accepts: &(dyn Fn(&Input<C>, &str) -> bool + Sync),
    ) -> bool {
        let most_bulk = self.plan.passes.iter().map(|pass| pass.most_bulk).max().unwrap_or(0);
        let inputs: Vec<_> = inputs.into_iter().filter_map(|it| it.capped(most_bulk)).collect();
        let is_exception = |input: Input<C>, run: Run| {
            (run.ending != Ending::Finished || !accepts(&input, &run.output)).then_some(())
        };
        let prepare = |input: Input<C>| Some((input.text(), input));
        !inputs.is_empty()
            && self
                .runner
                .first(self.allowance, inputs.into_iter(), prepare, is_exception)
                .await
                .is_none()
            && self.has_time()
    }
}
