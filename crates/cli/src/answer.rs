//! Answers every board of every input, in order.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use gridproof::picture::FromPicture;
use gridproof::{Budget, Message, Notation, Solve, SolveOptions, Verdict, message};

use crate::input::{self, Input};
use crate::options::seconds;
use crate::output::Output;
use crate::picture::Unsettled;
use crate::puzzles::{PuzzleName, for_puzzle};
use crate::status::{Failure, Status};

/// Answers Fling, domino and maze puzzles, with one line per board.
#[derive(Args)]
pub struct Options {
    /// The puzzle
    puzzle: PuzzleName,

    /// Files of boards; with none, or for -, standard input is read
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,

    /// Print each board's report, with its evidence, as a line of JSON
    #[arg(long)]
    json: bool,

    /// Add counts: Fling's winning move sequences and distinct solutions, the tilings, or the loops
    #[arg(long)]
    count: bool,

    /// Print each report as JSON, with a proof of each Fling No that `gridproof check` can verify
    #[arg(long)]
    proof: bool,

    /// Give up on a board, or on reading a picture, after this long, and print Unknown
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// Say how to read the text, in the ways listed below
    #[arg(long, value_name = "HOW")]
    reading: Option<String>,
}

impl Options {
    fn prints_json(&self) -> bool {
        self.json || self.proof
    }

    pub fn run(&self, status: &mut Status) -> Result<(), Failure> {
        self.puzzle.check_reading(self.reading.as_deref())?;
        Ok(for_puzzle!(self.puzzle, Board => answer_all::<Board>(self, status))?)
    }
}

/// Lowers `status` as it goes. It fails only if the answers cannot be written.
fn answer_all<P>(options: &Options, status: &mut Status) -> io::Result<()>
where
    P: Notation + FromPicture + Solve,
{
    let mut run = Run { options, output: Output::new(), source: String::new() };
    for path in &options.files {
        run.source = input::name(path);
        // Reading a pipe or a terminal can take any time.
        if !path.is_file() {
            run.output.flush()?;
        }
        let parsed = match input::read::<P>(path, options.reading.as_deref(), options.time_limit) {
            Ok(Input::Boards(parsed)) => parsed,
            Ok(Input::Unsettled(unsettled)) => {
                *status = Status::Incomplete.max(*status);
                run.withhold::<P>(unsettled)?;
                continue;
            }
            Err(error) => {
                *status = Status::Unreadable;
                run.tell(&error.to_string())?;
                continue;
            }
        };
        if !options.prints_json() {
            input::remarks(&parsed).try_for_each(|remark| run.tell(&remark.to_string()))?;
        }
        for (index, board) in parsed.boards.iter().enumerate() {
            let is_complete = if options.prints_json() || options.count {
                run.report(board, index + 1, &parsed.notes)?
            } else {
                run.verdict(board)?
            };
            if !is_complete {
                *status = Status::Incomplete.max(*status);
            }
            run.output.flush_if_due()?;
        }
    }
    run.output.flush()
}

struct Run<'a> {
    options: &'a Options,
    output: Output,
    /// The name of the input that is being answered.
    source: String,
}

impl Run<'_> {
    /// Prints the judge's word, and returns whether it is known.
    fn verdict<P: Solve>(&mut self, board: &P) -> io::Result<bool> {
        let verdict = self.in_time(async |budget| board.verdict(budget).await)?;
        writeln!(self.output.lines, "{}", P::judge_word(verdict))?;
        Ok(verdict != Verdict::Unknown)
    }

    /// Prints the report, or the judge's word and the counts, and returns whether nothing is missing.
    fn report<P: Solve>(
        &mut self,
        board: &P,
        number: usize,
        reading_notes: &[Message],
    ) -> io::Result<bool> {
        let options = SolveOptions { count: self.options.count, proof: self.options.proof };
        let mut report = self.in_time(async |budget| board.solve(options, budget).await)?;
        let is_complete = report.overview.complete;
        report.overview.notes.retain(|note| !reading_notes.contains(note));
        if self.options.prints_json() {
            report.overview.notes.splice(..0, reading_notes.iter().cloned());
            serde_json::to_writer(&mut self.output.lines, &report)?;
            writeln!(self.output.lines)?;
        } else {
            let mut words = P::counts(&report.outcome);
            words.insert(0, report.overview.answer.into());
            writeln!(self.output.lines, "{}", words.join(" "))?;
            for note in &report.overview.notes {
                let number = number.to_string();
                self.tell(&message!("command-note-on-board", number, note).to_string())?;
            }
        }
        Ok(is_complete)
    }

    /// Prints `Unknown` for a picture, with the reason.
    fn withhold<P: Solve>(&mut self, unsettled: Unsettled) -> io::Result<()> {
        let Unsettled { why, size, questions, notes } = unsettled;
        let answer = P::judge_word(Verdict::Unknown);
        if !self.options.prints_json() {
            writeln!(self.output.lines, "{answer}")?;
            return notes.iter().chain([&why]).try_for_each(|note| self.tell(&note.to_string()));
        }
        let report = serde_json::json!({
            "puzzle": P::KIND,
            "status": "unknown",
            "answer": answer,
            "rows": size.map(|size| size.rows),
            "cols": size.map(|size| size.cols),
            "summary": why,
            "mentions": [],
            "notes": notes,
            "complete": false,
            "unsure": questions,
        });
        writeln!(self.output.lines, "{report}")
    }

    /// Does `work` within the time limit, and meanwhile lets earlier answers out.
    fn in_time<T>(&mut self, work: impl AsyncFnOnce(&Budget) -> T) -> io::Result<T> {
        let (budget, start, mut written) = (Budget::unlimited(), Instant::now(), Ok(()));
        let result = budget.run_while(work(&budget), || {
            if written.is_ok() {
                written = self.output.flush_if_due();
            }
            written.is_ok() && self.options.time_limit.is_none_or(|limit| start.elapsed() < limit)
        });
        written.map(|()| result)
    }

    fn tell(&mut self, message: &str) -> io::Result<()> {
        self.output.tell_of(&self.source, message)
    }
}
