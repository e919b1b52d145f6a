//! The `gridproof` command: answers boards, or runs one of the tools on them.

mod answer;
mod check;
mod completions;
mod draw;
mod generate;
mod input;
mod language;
mod options;
mod output;
mod picture;
mod png;
mod puzzles;
mod request;
mod sample;
mod status;
mod stress;
mod trace;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Subcommand;

use gridproof::message;
use request::Request;
use status::{Failure, Status};

/// The subcommands. Each has a file, which holds its `Options` and their `run`.
#[derive(Subcommand)]
enum Tool {
    /// Draw a board, its answer, a layer or a step, as SVG, PNG or TikZ
    Draw(draw::Options),
    /// Check an answer by the plain rules, and say where its first fault is
    Check(check::Options),
    /// Walk through a textbook algorithm on a board, as a Markdown table or JSON
    Trace(trace::Options),
    /// Find the smallest input on which a solution to a judge problem fails
    Stress(stress::Options),
    /// Print an input in a judge's format, or write a test set with answers
    Generate(generate::Options),
    /// Print a script that completes this command's arguments in a shell
    Completions(completions::Options),
    /// Draw domino tilings at random, all being equally likely
    Sample(sample::Options),
}

fn run(request: Request, status: &mut Status) -> Result<(), Failure> {
    match request {
        Request::Answer(options) => options.run(status),
        Request::Tool(Tool::Draw(options)) => options.run(status),
        Request::Tool(Tool::Check(options)) => options.run(status),
        Request::Tool(Tool::Trace(options)) => options.run(status),
        Request::Tool(Tool::Stress(options)) => options.run(status),
        Request::Tool(Tool::Generate(options)) => options.run(status),
        Request::Tool(Tool::Completions(options)) => options.run(),
        Request::Tool(Tool::Sample(options)) => options.run(status),
    }
}

fn main() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    language::put_tool_first(&mut arguments);
    // A catalogue applies to one thread. Other threads hand their messages to this one unworded.
    language::catalogue(&arguments).apply(|| run_and_report(&arguments))
}

fn run_and_report(arguments: &[OsString]) -> ExitCode {
    let mut status = Status::Answered;
    match run(Request::parse(arguments), &mut status) {
        Ok(()) => status.into(),
        // A closed pipe means that its reader has all it wants.
        Err(Failure::Unwritten(error)) if error.kind() == ErrorKind::BrokenPipe => status.into(),
        Err(Failure::Unwritten(error)) => {
            output::tell(message!("command-cannot-write", error = error.to_string()));
            ExitCode::FAILURE
        }
        Err(Failure::Refused(message)) => {
            output::tell(message);
            Status::Unreadable.into()
        }
        Err(Failure::Usage(message)) => request::refuse(arguments, &message),
    }
}
