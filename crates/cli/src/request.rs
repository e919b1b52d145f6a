//! The command's arguments and help.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{Args, Command, FromArgMatches, Subcommand, ValueEnum};

use crate::output::printable;
use crate::puzzles::PuzzleName;
use crate::{Tool, answer, language};
use gridproof::Message;

const CLOSING_HELP: &str = "\
A reading may join several names with spaces, and pick cells with these terms:
  rows=2-9 columns=1,3-12  The lines and columns that hold the board, from 1
  separator=NAME           none, space, tab, comma, semicolon, bar or punctuation
  MEANING=SYMBOL           What a cell's text, or `blank`, stands for: ball or empty;
                           square or removed; wall, floor, start or goal

Exit status:
  0  Every board was answered
  1  The answers could not be written
  2  Some input could not be read, or the arguments are wrong
  3  Time or memory ran out before some answer, count or proof
  4  An answer or a program was checked and found wrong

Examples:
  gridproof fling --time-limit 5 boards.txt
  gridproof domino --count board.txt
  gridproof maze --json < maze.txt
  gridproof maze --reading 'rows=2- separator=comma wall=255 floor=0' maze.csv
  gridproof stress maze -- python3 solution.py

Each command has examples of its own, as in `gridproof help stress`.";

/// What the process was asked to do.
pub enum Request {
    Answer(answer::Options),
    Tool(Tool),
}

impl Request {
    /// It exits if the arguments are wrong, or ask for help.
    pub fn parse(arguments: &[OsString]) -> Self {
        let matches = command().get_matches_from(arguments);
        let request = match matches.subcommand() {
            Some(_) => Tool::from_arg_matches(&matches).map(Self::Tool),
            None => answer::Options::from_arg_matches(&matches).map(Self::Answer),
        };
        request.unwrap_or_else(|error| error.exit())
    }
}

/// Exits as the parser does for a wrong argument.
pub fn refuse(arguments: &[OsString], message: &Message) -> ! {
    let mut command = command();
    command.build();
    let tool = arguments.get(1).and_then(|name| command.find_subcommand(name).cloned());
    let lines: Vec<_> = message.to_string().trim_end().split('\n').map(printable).collect();
    tool.unwrap_or(command).error(ErrorKind::InvalidValue, lines.join("\n")).exit()
}

pub fn command() -> Command {
    let readings: String =
        PuzzleName::value_variants().iter().map(|name| name.readings_help()).collect();
    answer::Options::augment_args(Tool::augment_subcommands(Command::new("gridproof")))
        .version(env!("CARGO_PKG_VERSION"))
        .arg(language::option())
        .after_help(readings + CLOSING_HELP)
        .arg_required_else_help(true)
        // Only the first word can name a tool, so `gridproof maze check` reads a file named check.
        .args_conflicts_with_subcommands(true)
        .subcommand_negates_reqs(true)
}
