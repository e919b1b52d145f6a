//! `gridproof sample`: tilings drawn uniformly at random, written as they are made.

use std::io::Write;

use clap::Args;
use gridproof::domino::{Board, SampleError, Sampler};
use gridproof::{Budget, Stopped, message};
use serde_json::json;

use crate::input::{OneBoard, name};
use crate::options::{Seed, TimeLimit};
use crate::output::{Output, tell};
use crate::puzzles::PuzzleName;
use crate::status::{Failure, Status};

const EXAMPLES: &str = "\
Examples:
  gridproof sample domino board.txt
  gridproof sample domino --seed 1 --samples 100 --json board.txt";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    #[command(flatten)]
    input: OneBoard,

    #[command(flatten)]
    seed: Seed,

    /// How many tilings to draw, each independently of the others
    #[arg(long, value_name = "COUNT", default_value = "1", value_parser = clap::value_parser!(u64).range(1..))]
    samples: u64,

    /// Print a line of JSON for each tiling instead of its rows
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    time_limit: TimeLimit,
}

impl Options {
    pub fn run(&self, status: &mut Status) -> Result<(), Failure> {
        if self.input.puzzle != PuzzleName::Domino {
            return Err(Failure::Usage(message!("command-sample-not-domino")));
        }
        let board: Board = self.input.read()?;
        let seed = self.seed.or_random();
        let (budget, mut output) = (Budget::unlimited(), Output::new());
        let has_time = self.time_limit.start();
        let mut time_ran_out = |drawn: u64| {
            *status = Status::Incomplete;
            tell(message!("command-sample-timed-out", drawn, samples = self.samples));
        };

        let mut sampler = match budget.run_while(Sampler::new(&board, seed, &budget), has_time) {
            Ok(sampler) => sampler,
            Err(SampleError::Stopped(_)) => {
                time_ran_out(0);
                return Ok(());
            }
            Err(why) => return Err(Failure::of(name(&self.input.file), why)),
        };
        for drawn in 0..self.samples {
            match budget.run_while(sampler.draw(&budget), has_time) {
                Ok(tiling) if self.json => {
                    writeln!(output.lines, "{}", json!({ "tiling": tiling }))?
                }
                Ok(tiling) => {
                    let gap = if drawn > 0 { "\n" } else { "" };
                    writeln!(output.lines, "{gap}{}", tiling.join("\n"))?;
                }
                Err(Stopped) => {
                    output.flush()?;
                    time_ran_out(drawn);
                    break;
                }
            }
            output.flush_if_due()?;
        }
        Ok(output.flush()?)
    }
}
