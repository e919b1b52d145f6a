//! `gridproof check`: is this answer right for this board?

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use gridproof::{Budget, Check, Checked, decode_text, message};

use crate::input::{self, OneBoard};
use crate::options::seconds;
use crate::puzzles::{PuzzleName, for_puzzle};
use crate::status::{Failure, Status};

const EXAMPLES: &str = "\
Examples:
  gridproof check fling board.txt moves.txt
  gridproof fling --proof board.txt | gridproof check fling board.txt
  ./solution < maze.txt | gridproof check maze maze.txt";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// The puzzle
    puzzle: PuzzleName,

    /// The file that holds the board, or - for standard input
    #[arg(value_name = "BOARD")]
    board_file: PathBuf,

    /// The file that holds a report in JSON, the judge's word, or moves, a tiling or a loop; with
    /// none, or for -, standard input is read
    #[arg(value_name = "ANSWER", default_value = "-", hide_default_value = true)]
    answer_file: PathBuf,

    /// Which board of a file that holds several, from 1
    #[arg(long, value_name = "NUMBER")]
    board: Option<NonZeroUsize>,

    /// Read an ambiguous board in one of the ways that `gridproof --help` lists
    #[arg(long, value_name = "NAME")]
    reading: Option<String>,

    /// Print the ruling as a line of JSON
    #[arg(long)]
    json: bool,

    /// Give up after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
}

impl Options {
    pub fn run(&self, status: &mut Status) -> Result<(), Failure> {
        if self.board_file.as_os_str() == "-" && self.answer_file.as_os_str() == "-" {
            return Err(Failure::Usage(message!("command-check-both-piped")));
        }
        let (file, reading) = (self.board_file.clone(), self.reading.clone());
        let source = OneBoard { puzzle: self.puzzle, file, board: self.board, reading };
        let checked = for_puzzle!(self.puzzle, Board => self.check(&source.read::<Board>()?))?;
        *status = match checked {
            Checked { accepted: true, .. } => Status::Answered,
            Checked { complete: true, .. } => Status::Rejected,
            _ => Status::Incomplete,
        };
        let line = if self.json {
            serde_json::to_string(&checked).map_err(io::Error::from)?
        } else {
            checked.summary.to_string()
        };
        Ok(writeln!(io::stdout(), "{line}")?)
    }

    fn check(&self, board: &impl Check) -> Result<Checked, Failure> {
        let refused = |why: String| Failure::of(input::name(&self.answer_file), why);
        let bytes = input::bytes(&self.answer_file).map_err(|error| refused(error.to_string()))?;
        let answer = decode_text(&bytes).map_err(|error| refused(error.to_string()))?;
        let (budget, start) = (Budget::unlimited(), Instant::now());
        let in_time = || self.time_limit.is_none_or(|limit| start.elapsed() < limit);
        budget
            .run_while(board.check(&answer, &budget), in_time)
            .map_err(|error| refused(error.to_string()))
    }
}
