//! `gridproof generate`: inputs in a judge's format, alone or as a numbered set with answers.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueEnum, ValueHint};
use gridproof::judge::{Case, Input, Judge, Order, SetTest, kinds, test_set};
use gridproof::{Budget, GenerateError, message};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::options::{Seed, TimeLimit};
use crate::output::{Output, path_name, tell, write_file, writing};
use crate::puzzles::{PuzzleName, for_puzzle};
use crate::status::{Failure, Status};

const USUAL_TESTS: u16 = 20;
const PROGRESS_TICK: Duration = Duration::from_millis(100);

const EXAMPLES: &str = "\
Examples:
  gridproof generate maze --seed 7 --rows 5 --cols 8 --kind island
  gridproof generate fling --boards 100 --kind sparse | ./solution
  gridproof generate maze --seed 1 --out tests
  gridproof generate domino --rows 100 --kind no --tests 5 --out more-tests";

#[derive(Args)]
#[command(after_help = help())]
pub struct Options {
    /// The puzzle
    puzzle: PuzzleName,

    #[command(flatten)]
    seed: Seed,

    /// The height of each board
    #[arg(long, value_name = "COUNT")]
    rows: Option<usize>,

    /// The width of each board
    #[arg(long, value_name = "COUNT")]
    cols: Option<usize>,

    /// One of the kinds listed below
    #[arg(long, value_name = "NAME")]
    kind: Option<String>,

    /// How many boards a Fling input holds [default: 10]
    #[arg(long, value_name = "COUNT")]
    boards: Option<usize>,

    /// Write a test set to this folder, as 01.in, 01.ans and so on. With no size, kind or count, it
    /// runs from the smallest boards to the judge's limits
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,

    /// How many tests to write [default with a size or a kind: 20]
    #[arg(long, value_name = "COUNT", requires = "out")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1000))]
    tests: Option<u16>,

    #[command(flatten)]
    time_limit: TimeLimit,
}

impl Options {
    pub fn run(&self, status: &mut Status) -> Result<(), Failure> {
        for_puzzle!(self.puzzle, Board => self.generate::<<Board as Judge>::Case>(status))
    }

    fn generate<C: Case>(&self, status: &mut Status) -> Result<(), Failure> {
        let seed = self.seed.or_random();
        let set = match self.make::<C>(seed) {
            Ok(set) => set,
            Err(GenerateError::Stopped(_)) => {
                *status = Status::Incomplete;
                tell(message!("command-generate-timed-out"));
                return Ok(());
            }
            Err(why) => return Err(Failure::usage(why)),
        };
        let mut output = Output::new();
        if let Some(folder) = &self.out {
            write_set(&set, folder)?;
            for SetTest { name, about, .. } in &set {
                writeln!(
                    output.lines,
                    "{}  {about}",
                    path_name(&folder.join(format!("{name}.in")))
                )?;
            }
        } else {
            write!(output.lines, "{}", set[0].input)?;
        }
        output.flush()?;
        if self.seed.is_random() {
            tell(message!("command-generate-seed", seed = seed.to_string()));
        }
        Ok(())
    }

    /// The set for the folder, or else the one test whose input is printed.
    fn make<C: Case>(&self, seed: u32) -> Result<Vec<SetTest>, GenerateError> {
        let Self { rows, cols, boards, .. } = *self;
        let order = Order { kind: self.kind.as_deref(), rows, cols, boards };
        let (bar, has_time) = (progress(), self.time_limit.start());
        let budget = Budget::unlimited();
        // Shows how far the work on the `nth` of `total` parts has come.
        let keep_going = |nth: u16, total: u16| {
            let done = f32::from(nth) + budget.progress().fraction.unwrap_or(0.0);
            bar.set_position((100.0 * done / f32::from(total)) as u64);
            has_time()
        };
        let total = match (&self.out, self.tests) {
            (None, _) => 1,
            (_, None) if order == Order::default() => {
                return Ok(budget.run_while(test_set::<C>(seed, &budget), || keep_going(0, 1))?);
            }
            (_, tests) => tests.unwrap_or(USUAL_TESTS),
        };
        let test = |nth: u16| {
            let input = Input::<C>::generate(&order, seed.wrapping_add(nth.into()), &budget);
            let input = budget.run_while(input, || keep_going(nth, total))?;
            let kind = order.kind.unwrap_or("any");
            Ok(SetTest::new(usize::from(nth) + 1, total.into(), kind, &input))
        };
        (0..total).map(test).collect()
    }
}

/// It draws on standard error, only if that is a terminal, and is wiped when it is dropped.
fn progress() -> ProgressBar {
    let line = message!("command-generate-progress", percent = "{pos}", elapsed = "{elapsed}");
    let style = ProgressStyle::with_template(&format!("{{spinner}} {line}"))
        .expect("the template is well formed");
    let bar = ProgressBar::new(100).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(PROGRESS_TICK);
    bar
}

fn write_set(set: &[SetTest], folder: &Path) -> Result<(), Failure> {
    let files = set.iter().flat_map(|SetTest { name, input, answers, .. }| {
        [("in", input), ("ans", answers)]
            .map(|(end, text)| (folder.join(format!("{name}.{end}")), text))
    });
    if let Some((path, _)) = files.clone().find(|(path, _)| path.exists()) {
        let path = path_name(&path);
        return Err(Failure::Refused(message!("command-generate-exists", path)));
    }
    fs::create_dir_all(folder).map_err(writing(folder))?;
    Ok(files.into_iter().try_for_each(|(path, text)| write_file(&path, text))?)
}

fn help() -> String {
    fn paragraph<C: Case>(puzzle: PuzzleName) -> String {
        let lines: String =
            kinds::<C>().map(|(name, about)| format!("  {name:10}  {about}\n")).collect();
        format!("Kinds for {} ({}):\n{lines}\n", puzzle.name(), C::LIMITS)
    }
    let of =
        |&puzzle: &PuzzleName| for_puzzle!(puzzle, B => paragraph::<<B as Judge>::Case>(puzzle));
    PuzzleName::value_variants().iter().map(of).collect::<String>() + EXAMPLES
}
