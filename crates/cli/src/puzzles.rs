//! The one list of the puzzles that the command knows.

use clap::ValueEnum;
use gridproof::{Notation, PuzzleKind, Reading, message};

use crate::status::Failure;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum PuzzleName {
    /// Can flings leave one ball? Yes or No
    Fling,
    /// Can dominoes cover the board? Yes or No
    Domino,
    /// Is the maze free of loops? YES or NO
    Maze,
}

// A new puzzle in the core does not compile until it has a name here.
const _: fn(PuzzleKind) -> PuzzleName = |kind| match kind {
    PuzzleKind::Fling => PuzzleName::Fling,
    PuzzleKind::Domino => PuzzleName::Domino,
    PuzzleKind::Maze => PuzzleName::Maze,
};

/// `for_puzzle!(name, Board => work::<Board>())` does the work with the named puzzle's board type.
macro_rules! for_puzzle {
    ($name:expr, $board:ident => $work:expr) => {
        match $name {
            $crate::puzzles::PuzzleName::Fling => {
                type $board = gridproof::fling::Board;
                $work
            }
            $crate::puzzles::PuzzleName::Domino => {
                type $board = gridproof::domino::Board;
                $work
            }
            $crate::puzzles::PuzzleName::Maze => {
                type $board = gridproof::maze::Board;
                $work
            }
        }
    };
}
pub(crate) use for_puzzle;

impl PuzzleName {
    pub fn name(self) -> String {
        self.to_possible_value().unwrap_or_default().get_name().into()
    }

    /// Refuses a reading that this puzzle lacks, or that is not well formed.
    pub fn check_reading(self, reading: Option<&str>) -> Result<(), Failure> {
        let checked = for_puzzle!(self, Board => Board::check_reading(reading.unwrap_or_default()));
        checked.map_err(|error| {
            let readings = self.readings_help();
            Failure::Usage(message!("command-bad-reading", reason = error.message, readings))
        })
    }

    /// A paragraph that lists the puzzle's readings.
    pub fn readings_help(self) -> String {
        let width = self.readings().iter().map(|reading| reading.name.len()).max().unwrap_or(0);
        let line = |Reading { name, label }: &Reading| format!("  {name:width$}  {label}\n");
        let lines: String = self.readings().iter().map(line).collect();
        format!("Readings for {}:\n{lines}\n", self.name())
    }

    fn readings(self) -> Vec<Reading> {
        for_puzzle!(self, Board => Board::readings())
    }
}
