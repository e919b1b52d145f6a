//! Runs the program on many inputs at once, with the result of running them in order.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::mem::{Discriminant, discriminant};
use std::process::ExitStatus;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use gridproof::judge::{Case, Failing, Input, Mismatch, Stage, Test, Trial};
use gridproof::{Message, message};
use indicatif::ProgressBar;

use super::program::{Ending, Program, Run};

/// Set by Ctrl-C, or by another request to end.
pub static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

const INTERRUPT_WAIT: Duration = Duration::from_millis(250);

/// How a run fails.
#[derive(Clone)]
pub enum Fault {
    WrongAnswer,
    Unreadable(Message),
    Crash(ExitStatus),
    TimeOut,
    Flood,
}

pub type Failed<C> = Failing<C, (Fault, Run)>;

/// What the search has passed.
#[derive(Clone, Default)]
pub struct Tally {
    pub smallest: usize,
    pub random: usize,
    pub extreme: usize,
    pub boards: usize,
    pub time: Duration,
    pub slowest: Duration,
}

impl Tally {
    pub fn inputs(&self) -> usize {
        self.smallest + self.random + self.extreme
    }
}

pub struct Runner<'a> {
    pub progress: ProgressBar,
    /// The time limit of a run.
    pub limit: Duration,
    /// Boards that are larger than this are not tried.
    pub max_size: usize,
    /// The one kind of fault that counts, while that is being shrunk.
    pub sought: Option<Discriminant<Fault>>,
    /// Why the program could not be run. After that, nothing is.
    pub error: OnceLock<io::Error>,
    program: Program<'a>,
    jobs: usize,
    /// No run starts after the duration has passed since the instant.
    allowance: (Instant, Duration),
    tally: Mutex<Tally>,
    /// Hashes of the inputs that need not be run again.
    cleared: Mutex<HashSet<u64>>,
    hasher: RandomState,
    /// What the progress line says at each [`Stage`]. The workers have no catalogue to word it with.
    stage_words: [String; 3],
}

impl<'a> Runner<'a> {
    pub fn new(program: Program<'a>, jobs: usize, limit: Duration, progress: ProgressBar) -> Self {
        Self {
            progress,
            limit,
            max_size: usize::MAX,
            sought: None,
            error: OnceLock::new(),
            program,
            jobs,
            allowance: (Instant::now(), Duration::MAX),
            tally: Mutex::default(),
            cleared: Mutex::default(),
            hasher: RandomState::new(),
            stage_words: [
                message!("stress-trying-smallest"),
                message!("stress-trying-random"),
                message!("stress-trying-limits"),
            ]
            .map(|message| message.to_string()),
        }
    }

    pub fn allow(&mut self, time: Duration) {
        self.allowance = (Instant::now(), time);
    }

    pub fn has_time(&self) -> bool {
        self.allowance.0.elapsed() < self.allowance.1 && !self.is_halted()
    }

    pub fn is_halted(&self) -> bool {
        IS_INTERRUPTED.load(Relaxed) || self.error.get().is_some()
    }

    pub fn tally(&self) -> Tally {
        self.tally.lock().unwrap().clone()
    }

    /// The first of `tests` that fails, and its place among them.
    pub fn search<C: Case>(
        &self,
        tests: impl Iterator<Item = Test<C>> + Send,
    ) -> Option<(usize, Failed<C>)> {
        self.first(tests, |test, is_wanted| {
            let (stage, input) = (test.stage(), test.input().capped(self.max_size)?);
            let text = input.text();
            let hash = self.hasher.hash_one(&text);
            let run = self.run(text, is_wanted)?;
            let (boards, time) = (input.cases().len(), run.time);
            failure(input, run).or_else(|| {
                if stage == Stage::Smallest {
                    self.cleared.lock().unwrap().insert(hash);
                }
                self.count(stage, boards, time);
                None
            })
        })
    }

    /// How the program fails on `input` with nothing else running, whatever time is left.
    pub fn alone<C: Case>(&self, input: &Input<C>) -> Option<Failed<C>> {
        failure(input.clone(), self.run(input.text(), &|| !self.is_halted())?)
    }

    fn count(&self, stage: Stage, boards: usize, time: Duration) {
        let mut tally = self.tally.lock().unwrap();
        *match stage {
            Stage::Smallest => &mut tally.smallest,
            Stage::Random => &mut tally.random,
            Stage::Extreme => &mut tally.extreme,
        } += 1;
        tally.boards += boards;
        tally.time += time;
        tally.slowest = tally.slowest.max(time);
        self.progress.set_message(self.stage_words[stage as usize].clone());
    }

    fn run(&self, text: String, is_wanted: &dyn Fn() -> bool) -> Option<Run> {
        let run = self.program.run(text, self.limit, is_wanted);
        self.progress.inc(1);
        let run = run.unwrap_or_else(|error| {
            self.error.get_or_init(|| error);
            None
        })?;
        // Where Ctrl-C reaches the program too, as on Windows, it can end before we hear of it.
        if run.may_be_interrupted() {
            let start = Instant::now();
            while !self.is_halted() && start.elapsed() < INTERRUPT_WAIT {
                thread::sleep(INTERRUPT_WAIT / 50);
            }
        }
        Some(run).filter(|_| !IS_INTERRUPTED.load(Relaxed))
    }

    /// The first of `items` in which `examine` finds something. Work on later ones is abandoned,
    /// and work on earlier ones is finished, so the number of jobs makes no difference.
    fn first<T, Outcome: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        examine: impl Fn(T, &dyn Fn() -> bool) -> Option<Outcome> + Sync,
    ) -> Option<(usize, Outcome)> {
        let (items, earliest) = (Mutex::new(items.enumerate()), AtomicUsize::new(usize::MAX));
        let work = || {
            while self.has_time() && earliest.load(Relaxed) == usize::MAX {
                let (place, item) = items.lock().unwrap().next()?;
                let is_wanted = || place < earliest.load(Relaxed) && !self.is_halted();
                if let Some(found) = examine(item, &is_wanted) {
                    earliest.fetch_min(place, Relaxed);
                    return Some((place, found));
                }
            }
            None
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..self.jobs).map(|_| scope.spawn(work)).collect();
            let found = workers.into_iter().filter_map(|worker| worker.join().unwrap());
            found.min_by_key(|&(place, _)| place)
        })
    }
}

impl<C: Case> Trial<C> for Runner<'_> {
    type Detail = (Fault, Run);

    fn first_failure(
        &mut self,
        inputs: impl Iterator<Item = Input<C>> + Send,
    ) -> Option<(usize, Failed<C>)> {
        self.first(inputs, |input, is_wanted| {
            let text = input.text();
            let hash = self.hasher.hash_one(&text);
            if self.cleared.lock().unwrap().contains(&hash) {
                return None;
            }
            let failed = failure(input, self.run(text, is_wanted)?);
            let failed =
                failed.filter(|failed| self.sought == Some(discriminant(&failed.detail.0)));
            if failed.is_none() {
                self.cleared.lock().unwrap().insert(hash);
            }
            failed
        })
    }

    fn always(
        &mut self,
        inputs: Vec<Input<C>>,
        accepts: impl Fn(&Input<C>, &str) -> bool + Sync,
    ) -> bool {
        let inputs: Vec<_> =
            inputs.into_iter().filter_map(|input| input.capped(self.max_size)).collect();
        let exception = self.first(inputs.iter(), |input, is_wanted| {
            let run = self.run(input.text(), is_wanted)?;
            let has_finished = matches!(run.ending, Ending::Exited(status) if status.success());
            (!has_finished || !accepts(input, &run.output)).then_some(())
        });
        !inputs.is_empty() && exception.is_none() && self.has_time()
    }
}

fn failure<C: Case>(input: Input<C>, run: Run) -> Option<Failed<C>> {
    let (fault, wrong) = match run.ending {
        Ending::TimedOut => (Fault::TimeOut, None),
        Ending::Flooded => (Fault::Flood, None),
        Ending::Exited(status) if !status.success() => (Fault::Crash(status), None),
        Ending::Exited(_) => match input.mark(&run.output).err()? {
            Mismatch::Wrong { place } => (Fault::WrongAnswer, Some(place)),
            Mismatch::Unreadable(why) => (Fault::Unreadable(why), None),
        },
    };
    Some(Failing { input, wrong, detail: (fault, run) })
}
