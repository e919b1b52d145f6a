//! `gridproof trace`: an algorithm's steps as a Markdown table or as JSON, written as they are made.

use std::io::{self, Write};

use clap::Args;
use gridproof::picture::FromPicture;
use gridproof::trace::{Moment, Trace, Unreached, Walkthrough};
use gridproof::{Budget, Notation, message};
use serde_json::json;

use crate::input::{OneBoard, name};
use crate::options::TimeLimit;
use crate::output::{Output, tell};
use crate::puzzles::for_puzzle;
use crate::status::{Failure, Status};

const EXAMPLES: &str = "\
Examples:
  gridproof trace maze --algorithm dfs maze.txt
  gridproof trace fling --algorithm backtrack --max-steps 20 board.txt
  gridproof trace domino --algorithm augment --from key --json board.txt";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    #[command(flatten)]
    input: OneBoard,

    /// backtrack for fling; colouring or augment for domino; dfs or union-find for maze
    #[arg(long, value_name = "NAME")]
    algorithm: String,

    /// Print one JSON object instead of a Markdown table
    #[arg(long)]
    json: bool,

    /// Start at this step: a number from 0, key or end
    #[arg(long, value_name = "STEP", default_value = "0")]
    from: Moment,

    /// Print at most this many steps [default: two million, and eight more for each square]
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u64).range(1..))]
    max_steps: Option<u64>,

    #[command(flatten)]
    time_limit: TimeLimit,
}

impl Options {
    pub fn run(&self, status: &mut Status) -> Result<(), Failure> {
        for_puzzle!(self.input.puzzle, Board => self.trace::<Board>(status))
    }

    fn trace<P: Notation + FromPicture + Trace>(&self, status: &mut Status) -> Result<(), Failure> {
        // The name is checked first, so that nobody types a board only to have it refused.
        P::algorithm(&self.algorithm).map_err(Failure::usage)?;
        let board = self.input.read::<P>()?;
        let mut walk = board.walkthrough(&self.algorithm).map_err(Failure::usage)?;
        let (budget, mut output) = (Budget::unlimited(), Output::new());
        let has_time = self.time_limit.start();
        let out = &mut output.lines;

        let reached = budget.run_while(walk.go_to(self.from, &budget), has_time);
        if let Err(why @ Unreached::TooLong { .. }) = reached {
            return Err(Failure::of(name(&self.input.file), why));
        }
        let (first, most) = (walk.position(), self.max_steps.unwrap_or(walk.step_limit()));
        self.write_head(&walk, out)?;
        let complete = loop {
            self.write_step(&walk, first, out)?;
            if !walk.advance() {
                break true;
            }
            if walk.position() - first == most || !has_time() {
                break false;
            }
        };
        if self.json {
            let verdict = P::status(budget.run_while(board.verdict(&budget), has_time));
            writeln!(out, r#"],"complete":{complete},"status":"{verdict}"}}"#)?;
        } else if !complete {
            write!(out, "{}", walk.table_cut())?;
        }
        output.flush()?;
        if !complete && !has_time() {
            *status = Status::Incomplete;
            tell(message!("command-trace-timed-out", step = walk.position().to_string()));
        } else if !complete && self.max_steps.is_none() {
            *status = Status::Incomplete;
            tell(message!("command-trace-too-long", limit = most));
        }
        Ok(())
    }

    fn write_head(&self, walk: &Walkthrough, out: &mut impl Write) -> io::Result<()> {
        if !self.json {
            return write!(out, "{}", walk.table_head());
        }
        let (name, code) = (json!(walk.algorithm().name), json!(walk.algorithm().code_in_words()));
        write!(out, r#"{{"algorithm":{name},"code":{code},"from":{},"steps":["#, walk.position())
    }

    fn write_step(&self, walk: &Walkthrough, first: u64, out: &mut impl Write) -> io::Result<()> {
        if !self.json {
            return write!(out, "{}", walk.table_row());
        }
        if walk.position() > first {
            write!(out, ",")?;
        }
        Ok(serde_json::to_writer(out, &walk.step())?)
    }
}
