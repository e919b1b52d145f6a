//! `gridproof check`: are these answers right for these boards?

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridproof::{Budget, Check, CheckOptions, Checked, Numbering, decode_text, message};

use crate::input::{self, OneBoard};
use crate::options::TimeLimit;
use crate::output::printable;
use crate::puzzles::{PuzzleName, for_puzzle};
use crate::status::{Failure, Status};

const EXAMPLES: &str = "\
Examples:
  gridproof check fling board.txt moves.txt
  gridproof check domino --evidence --numbering x-y board.txt tiling.txt
  gridproof fling --proof board.txt | gridproof check fling board.txt
  ./solution < maze.txt | gridproof check maze maze.txt";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// The puzzle
    puzzle: PuzzleName,

    /// The file that holds the boards, or - for standard input
    #[arg(value_name = "BOARD")]
    board_file: PathBuf,

    /// The file that holds an answer for each board: a report in JSON, the judge's word, or moves, a
    /// tiling or a loop; with none, or for -, standard input is read
    #[arg(value_name = "ANSWER", default_value = "-", hide_default_value = true)]
    answer_file: PathBuf,

    /// Check only this board, from 1, against a single answer
    #[arg(long, value_name = "NUMBER")]
    board: Option<NonZeroUsize>,

    /// Read an ambiguous board in one of the ways that `gridproof --help` lists
    #[arg(long, value_name = "NAME")]
    reading: Option<String>,

    /// Reject a verdict that comes without its evidence
    #[arg(long)]
    evidence: bool,

    /// How two numbers name a square; x-y counts from 1 at the bottom left, and rows count from the top [default: any]
    #[arg(long, value_name = "NAME", value_parser = numbering_parser())]
    numbering: Option<Numbering>,

    /// Print the ruling as a line of JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    time_limit: TimeLimit,
}

impl Options {
    pub fn run(&self, status: &mut Status) -> Result<(), Failure> {
        if self.board_file.as_os_str() == "-" && self.answer_file.as_os_str() == "-" {
            return Err(Failure::Usage(message!("command-check-both-piped")));
        }
        let (file, reading) = (self.board_file.clone(), self.reading.clone());
        let source = OneBoard { puzzle: self.puzzle, file, board: self.board, reading };
        let checked =
            for_puzzle!(self.puzzle, Board => self.check(&source.read_chosen::<Board>()?))?;
        *status = match checked {
            Checked { accepted: true, .. } => Status::Answered,
            Checked { complete: true, .. } => Status::Rejected,
            _ => Status::Incomplete,
        };
        let line = if self.json {
            serde_json::to_string(&checked).map_err(io::Error::from)?
        } else {
            printable(&checked.summary.to_string())
        };
        Ok(writeln!(io::stdout(), "{line}")?)
    }

    fn check<P: Check>(&self, boards: &[P]) -> Result<Checked, Failure> {
        let refused = |why: String| Failure::of(input::name(&self.answer_file), why);
        let bytes = input::bytes(&self.answer_file).map_err(|error| refused(error.to_string()))?;
        let answer = decode_text(&bytes).map_err(|error| refused(error.to_string()))?;
        let budget = Budget::unlimited();
        let mut options = CheckOptions::default();
        (options.evidence, options.numbering) = (self.evidence, self.numbering);
        budget
            .run_while(P::check_all(boards, &answer, options, &budget), self.time_limit.start())
            .map_err(|error| refused(error.to_string()))
    }
}

fn numbering_parser() -> impl TypedValueParser<Value = Numbering> {
    let named =
        |name: String| Numbering::ALL.into_iter().find(|known| known.name() == name).ok_or(name);
    PossibleValuesParser::new(Numbering::ALL.map(Numbering::name)).try_map(named)
}
