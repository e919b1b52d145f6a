//! `gridproof draw`: a board, its answer, a layer or a step, as SVG, PNG or TikZ.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use gridproof::figure::{Plate, Theme};
use gridproof::trace::{Moment, Trace};
use gridproof::{Budget, Explore, FigureError, Illustration, Square, Subject, message};

use crate::input::{self, OneBoard};
use crate::options::TimeLimit;
use crate::output::{tell, writing};
use crate::png;
use crate::puzzles::for_puzzle;
use crate::status::{Failure, Status};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Svg,
    Png,
    #[value(alias = "tex")]
    Tikz,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Answer {
    Shown,
    Hidden,
}

const EXAMPLES: &str = "\
Examples:
  gridproof draw maze maze.txt > maze.svg
  gridproof draw fling --answer hidden --theme print --out puzzle.png board.txt
  gridproof draw domino --algorithm augment --step key --format tikz board.txt";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    #[command(flatten)]
    input: OneBoard,

    /// Whether the evidence is drawn on the board [default: shown]
    #[arg(long, value_name = "WHETHER", conflicts_with_all = ["layer", "algorithm"])]
    answer: Option<Answer>,

    /// Draw a layer, such as what-if, forced or route
    #[arg(long, value_name = "NAME", conflicts_with = "algorithm")]
    layer: Option<String>,

    /// The squares picked for the layer, such as a route's ends, as in "0,0 2,3": row,col from 0
    #[arg(long, value_name = "SQUARES", requires = "layer", value_delimiter = ' ', value_parser = square)]
    picks: Vec<Square>,

    /// For a layer that makes random choices
    #[arg(long, value_name = "N", requires = "layer")]
    seed: Option<u32>,

    /// Draw a step of this algorithm
    #[arg(long, value_name = "NAME")]
    algorithm: Option<String>,

    /// Which step of the algorithm or the answer: a number from 0, key or end
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    step: Option<Moment>,

    /// Your own marks, as in "shade a1:b2; arrow a1 c3; label c3 Here"
    #[arg(long, value_name = "TEXT")]
    marks: Vec<String>,

    /// The colours: light, dark, or print for black and white
    #[arg(long, value_name = "NAME", default_value = "light")]
    theme: Theme,

    /// Leave out the chequer, unless the evidence needs it
    #[arg(long)]
    no_chequer: bool,

    /// Leave out the labels of the rows and columns
    #[arg(long)]
    no_rulers: bool,

    /// The kind of file [default: by the ending of --out, or else svg]
    #[arg(long)]
    format: Option<Format>,

    /// Write to this file, and not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    #[command(flatten)]
    time_limit: TimeLimit,
}

impl Options {
    pub fn run(&self, status: &mut Status) -> Result<(), Failure> {
        let format = self.format()?;
        let drawn =
            for_puzzle!(self.input.puzzle, Board => self.plate(&self.input.read::<Board>()?));
        let plate = match drawn {
            Ok(plate) => plate,
            Err(FigureError::Stopped(_)) => {
                tell(message!("command-draw-timed-out"));
                *status = Status::Incomplete;
                return Ok(());
            }
            Err(
                error @ (FigureError::TooLarge(_)
                | FigureError::NothingDrawn(_)
                | FigureError::Unreached(_)),
            ) => {
                return Err(Failure::of(input::name(&self.input.file), error));
            }
            Err(error) => return Err(Failure::Usage(error.message())),
        };
        let bytes = match format {
            Format::Svg => plate.svg().into_bytes(),
            Format::Tikz => {
                plate.tikz().map_err(|error| Failure::Refused(error.message()))?.into_bytes()
            }
            Format::Png => png::render(&plate)?,
        };
        Ok(match &self.out {
            Some(path) => fs::write(path, bytes).map_err(writing(path)),
            None => io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush()),
        }?)
    }

    fn format(&self) -> Result<Format, Failure> {
        let ending = self
            .out
            .as_ref()
            .and_then(|path| path.extension())
            .map(|ending| ending.to_string_lossy());
        match (self.format, ending) {
            (Some(Format::Png), _) if self.out.is_none() && io::stdout().is_terminal() => {
                Err(Failure::Usage(message!("command-draw-png-to-terminal")))
            }
            (Some(format), _) => Ok(format),
            (None, None) => Ok(Format::Svg),
            (None, Some(ending)) => Format::from_str(&ending, true).map_err(|_| {
                Failure::Usage(message!("command-draw-unknown-ending", ending = &*ending))
            }),
        }
    }

    fn plate<B: Explore + Trace>(&self, board: &B) -> Result<Plate, FigureError> {
        let mut figure = Illustration::default();
        figure.subject = match (&self.algorithm, &self.layer, self.answer) {
            (Some(name), ..) => Subject::Algorithm(name.clone()),
            (_, Some(id), _) => Subject::Layer {
                id: id.clone(),
                picks: self.picks.clone(),
                seed: self.seed.unwrap_or(0),
            },
            (.., Some(Answer::Hidden)) => Subject::Board,
            _ => Subject::Answer,
        };
        (figure.step, figure.theme, figure.marks) = (self.step, self.theme, self.marks.join("\n"));
        (figure.hides_chequer, figure.hides_rulers) = (self.no_chequer, self.no_rulers);
        let budget = Budget::unlimited();
        budget.run_while(figure.of(board, &budget), self.time_limit.start())
    }
}

fn square(text: &str) -> Result<Square, String> {
    let square = text
        .split_once(',')
        .and_then(|(row, col)| Some(Square::new(row.parse().ok()?, col.parse().ok()?)));
    square.ok_or_else(|| message!("command-draw-bad-square").to_string())
}
