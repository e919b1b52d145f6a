//! `gridproof stress`: finds the smallest judge-legal input on which a program fails.

mod program;
mod report;
mod runner;

use std::ffi::OsString;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::available_parallelism;
use std::time::Duration;

use clap::{Args, ValueHint};
use gridproof::judge::{Case, Hunted, Judge, Pass, Plan, hunt};
use gridproof::{Budget, message};
use indicatif::{ProgressBar, ProgressStyle};

use crate::options::{Seed, seconds};
use crate::output::{Output, path_name, write_file};
use crate::puzzles::{PuzzleName, for_puzzle};
use crate::status::{Failure, Status};
use program::Program;
use runner::{IS_INTERRUPTED, Processes};

const PROGRESS_TICK: Duration = Duration::from_millis(100);

const HELP: &str = "\
The program reads one input on standard input, and prints the judge's word for each board. It gets
the smallest boards first, then random ones, then the judge's largest. The first failure is shrunk
and shown, and the exit status is then 4.

Examples:
  gridproof stress maze -- python3 solution.py
  gridproof stress fling --save failing.txt -- ./solution
  gridproof stress domino --seconds 60 --time-limit 1 -- java -cp build Main";

#[derive(Args)]
#[command(after_help = HELP)]
pub struct Options {
    /// The puzzle
    puzzle: PuzzleName,

    #[command(flatten)]
    seed: Seed,

    /// Look for a failure for this long
    #[arg(long, default_value = "20", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Duration,

    /// Shrink a failure for at most this long
    #[arg(long, value_name = "SECONDS", default_value = "15")]
    #[arg(value_parser = seconds, allow_negative_numbers = true)]
    shrink_seconds: Duration,

    /// Count a run that takes longer than this as a time-out [default: 5 for fling, 2 for domino, 3 for maze]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// Try no board with more than this many balls (fling), squares to a side (domino) or cells (maze)
    #[arg(long, value_name = "COUNT")]
    max_size: Option<usize>,

    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Run this many copies of the program at once [default: one for each core]
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u8).range(1..))]
    jobs: Option<u8>,

    /// The address of the Gridproof page, for the link to a failing board
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/")]
    #[arg(value_hint = ValueHint::Url)]
    page: String,

    /// The program and its arguments, which are passed without a shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Options {
    pub fn run(&self, status: &mut Status) -> Result<(), Failure> {
        // On Unix the program has a process group of its own, which the terminal's Ctrl-C misses.
        ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Relaxed)).map_err(|error| {
            Failure::Refused(message!("stress-no-ctrl-c", error = error.to_string()))
        })?;
        for_puzzle!(self.puzzle, Board => self.stress::<<Board as Judge>::Case>(status))
    }

    fn program(&self) -> Program<'_> {
        Program { name: &self.command[0], arguments: &self.command[1..] }
    }

    fn time_limit<C: Case>(&self) -> Duration {
        self.time_limit.unwrap_or(Duration::from_secs(C::SECONDS))
    }

    fn plan<C: Case>(&self, seed: u32) -> Plan<C> {
        let pass = Pass {
            tests: usize::MAX,
            time: self.seconds,
            limit: self.time_limit::<C>(),
            most_bulk: self.max_size.unwrap_or(usize::MAX),
            has_extremes: true,
        };
        let shrinking = self.shrink_seconds;
        Plan { seed, earlier: Vec::new(), passes: vec![pass], shrinking, is_judges_speed: true }
    }

    fn stress<C: Case>(&self, status: &mut Status) -> Result<(), Failure> {
        let least = C::smallest().next().map_or(1, |case| case.weight().bulk);
        if self.max_size.is_some_and(|most| most < least) {
            return Err(Failure::Usage(message!("stress-size-too-small", least)));
        }
        let program = self.program();
        let cores = available_parallelism().map_or(1, NonZeroUsize::get);
        let (jobs, seed) = (self.jobs.map_or(cores, usize::from), self.seed.or_random());
        let runner = Processes::new(program, jobs, spinner());
        let Hunted { catch, tally, .. } =
            Budget::unlimited().run(hunt(&self.plan::<C>(seed), &runner));
        runner.progress.finish_and_clear();

        let mut output = Output::new();
        match (catch, runner.error.get()) {
            (Some(catch), _) => {
                *status = Status::Rejected;
                // The input is saved first, because writing the report fails if its pipe is closed.
                let text = catch.failed.input.text();
                let saved = self.save.as_ref().map(|path| write_file(path, &text).map(|()| path));
                report::failed(&catch, self, seed, &mut output.lines)?;
                output.flush()?;
                if let Some(path) = saved.transpose()? {
                    writeln!(output.lines, "{}", message!("stress-saved", path = path_name(path)))?;
                }
            }
            (None, Some(error)) => return Err(Failure::Refused(program.explain(error))),
            (None, None) => {
                if IS_INTERRUPTED.load(Relaxed) {
                    *status = Status::Interrupted;
                    writeln!(output.lines, "{}", message!("stress-interrupted"))?;
                }
                if tally.inputs() == 0 {
                    *status = Status::Incomplete.max(*status);
                    writeln!(output.lines, "{}", message!("stress-nothing-tested"))?;
                } else {
                    report::passed::<C>(&tally, self, seed, &mut output.lines)?;
                }
            }
        }
        Ok(output.flush()?)
    }
}

/// It draws on standard error, and only if that is a terminal.
fn spinner() -> ProgressBar {
    let line = message!(
        "stress-progress",
        elapsed = "{elapsed}",
        runs = "{human_pos}",
        doing = "{wide_msg}"
    );
    let style = ProgressStyle::with_template(&format!("{{spinner}} {line}"))
        .expect("the template is well formed");
    let spinner = ProgressBar::new_spinner()
        .with_style(style)
        .with_message(message!("stress-starting").to_string());
    spinner.enable_steady_tick(PROGRESS_TICK);
    spinner
}
