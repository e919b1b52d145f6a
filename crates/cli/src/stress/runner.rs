//! Runs the program on many inputs at once, with the result of running them in order.

use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use gridproof::judge::{Activity, Allowance, Run, Runner, Stage, Tally};
use indicatif::ProgressBar;

use super::program::{Program, may_be_interrupted};

/// Set by Ctrl-C, or by another request to end.
pub static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

const INTERRUPT_WAIT: Duration = Duration::from_millis(250);
const ACTIVITIES: [Activity; 6] = [
    Activity::Trying(Stage::Smallest),
    Activity::Trying(Stage::Random),
    Activity::Trying(Stage::Extreme),
    Activity::Shrinking,
    Activity::Guessing,
    Activity::Confirming,
];

pub struct Processes<'a> {
    pub progress: ProgressBar,
    /// Why the program could not be run. After that, nothing is.
    pub error: OnceLock<io::Error>,
    program: Program<'a>,
    jobs: usize,
    start: Instant,
    /// What the progress line says. The workers have no catalogue to word it with.
    words: [(Activity, String); ACTIVITIES.len()],
}

impl<'a> Processes<'a> {
    pub fn new(program: Program<'a>, jobs: usize, progress: ProgressBar) -> Self {
        let words = ACTIVITIES.map(|activity| (activity, activity.words().to_string()));
        Self { progress, error: OnceLock::new(), program, jobs, start: Instant::now(), words }
    }

    fn run(&self, text: String, limit: Duration, is_wanted: &dyn Fn() -> bool) -> Option<Run> {
        let run = self.program.run(text, limit, is_wanted);
        self.progress.inc(1);
        let run = run.unwrap_or_else(|error| {
            self.error.get_or_init(|| error);
            None
        })?;
        // Where Ctrl-C reaches the program too, as on Windows, it can end before we hear of it.
        if may_be_interrupted(&run) {
            let start = Instant::now();
            while !self.is_halted() && start.elapsed() < INTERRUPT_WAIT {
                thread::sleep(INTERRUPT_WAIT / 50);
            }
        }
        Some(run).filter(|_| !IS_INTERRUPTED.load(Relaxed))
    }
}

impl Runner for Processes<'_> {
    fn now(&self) -> Duration {
        self.start.elapsed()
    }

    fn is_halted(&self) -> bool {
        IS_INTERRUPTED.load(Relaxed) || self.error.get().is_some()
    }

    fn program_contains(&self, text: &str) -> bool {
        self.program.contains(text)
    }

    fn report(&self, activity: Activity, _: &Tally) {
        if let Some((_, words)) = self.words.iter().find(|(each, _)| *each == activity) {
            self.progress.set_message(words.clone());
        }
    }

    /// Work on later items is abandoned, and work on earlier ones is finished, so the number of
    /// jobs makes no difference.
    async fn first<Item, Prepared, Outcome: Send>(
        &self,
        Allowance { until, limit }: Allowance,
        items: impl Iterator<Item = Item> + Send,
        prepare: impl Fn(Item) -> Option<(String, Prepared)> + Sync,
        examine: impl Fn(Prepared, Run) -> Option<Outcome> + Sync,
    ) -> Option<(usize, Outcome)> {
        let (items, earliest) = (Mutex::new(items.enumerate()), AtomicUsize::new(usize::MAX));
        let work = || {
            while self.now() < until && !self.is_halted() && earliest.load(Relaxed) == usize::MAX {
                let (place, item) = items.lock().unwrap().next()?;
                let is_wanted = || place < earliest.load(Relaxed) && !self.is_halted();
                let found = prepare(item).and_then(|(text, prepared)| {
                    examine(prepared, self.run(text, limit, &is_wanted)?)
                });
                if let Some(found) = found {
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
