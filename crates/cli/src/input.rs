//! Boards from a file or from standard input.

use std::error::Error;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use gridproof::picture::FromPicture;
use gridproof::{InputError, MAX_INPUT_BYTES, Message, Notation, Parsed, decode_text, message};

use crate::output::{path_name, tell};
use crate::picture;
use crate::puzzles::PuzzleName;
use crate::status::Failure;

/// What a file holds.
pub enum Input<P> {
    Boards(Parsed<P>),
    Unsettled(picture::Unsettled),
}

/// The arguments of a tool that works on one board.
#[derive(Args)]
pub struct OneBoard {
    /// The puzzle
    pub puzzle: PuzzleName,

    /// The file that holds the board; with none, or for -, standard input is read
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub file: PathBuf,

    /// Which board of a file that holds several, from 1
    #[arg(long, value_name = "NUMBER")]
    pub board: Option<NonZeroUsize>,

    /// Say how to read the text, in the ways that `gridproof --help` lists
    #[arg(long, value_name = "HOW")]
    pub reading: Option<String>,
}

impl OneBoard {
    /// Reads the board that was chosen, or else the first.
    pub fn read<P: Notation + FromPicture>(&self) -> Result<P, Failure> {
        let mut boards = self.read_chosen()?;
        if boards.len() > 1 {
            let reason = message!("input-first-of-many", count = boards.len());
            tell(message!("command-about", source = name(&self.file), reason));
        }
        Ok(boards.swap_remove(0))
    }

    /// Reads the board that was chosen, or else all, and tells of the choices made on the way.
    pub fn read_chosen<P: Notation + FromPicture>(&self) -> Result<Vec<P>, Failure> {
        self.puzzle.check_reading(self.reading.as_deref())?;
        let source = name(&self.file);
        let refused = |why: String| Failure::of(source.clone(), why);
        let remark = |reason: Message| tell(message!("command-about", source = &*source, reason));
        let parsed = match read::<P>(&self.file, self.reading.as_deref(), None) {
            Ok(Input::Boards(parsed)) => parsed,
            Ok(Input::Unsettled(unsettled)) => return Err(refused(unsettled.why.to_string())),
            Err(error) => return Err(refused(error.to_string())),
        };
        remarks(&parsed).for_each(remark);
        let count = parsed.boards.len();
        let Some(number) = self.board.map(NonZeroUsize::get) else { return Ok(parsed.boards) };
        match parsed.boards.into_iter().nth(number - 1) {
            Some(board) => Ok(vec![board]),
            None => Err(Failure::of(source, message!("input-no-such-board", number, count))),
        }
    }
}

/// What messages call the input at `path`.
pub fn name(path: &Path) -> String {
    if is_standard_input(path) { message!("input-standard").to_string() } else { path_name(path) }
}

/// `time_limit` bounds the reading of a picture.
pub fn read<P: Notation + FromPicture>(
    path: &Path,
    reading: Option<&str>,
    time_limit: Option<Duration>,
) -> Result<Input<P>, Box<dyn Error>> {
    let bytes = bytes(path)?;
    match picture::Kind::of(&bytes) {
        Some(_) if reading.is_some_and(|name| name != "detected") => {
            Err(message!("input-reading-of-picture").to_string().into())
        }
        Some(kind) => Ok(picture::input(kind, bytes, time_limit).map_err(|why| why.to_string())?),
        None => Ok(Input::Boards(P::read(&decode_text(&bytes)?, reading).map_err(with_options)?)),
    }
}

/// A refusal, with the options that settle it if two readings disagree.
fn with_options(error: InputError) -> String {
    let [one, other] = &error.readings[..] else { return error.to_string() };
    message!("input-choose-reading", error = error.to_string(), one = one.name, other = other.name)
        .to_string()
}

/// The choices that a reader made, and the other ways to read the text.
pub fn remarks<P>(parsed: &Parsed<P>) -> impl Iterator<Item = Message> {
    let others = parsed
        .alternatives
        .iter()
        .map(|other| message!("input-other-reading", name = other.name, label = &other.label));
    parsed.notes.iter().cloned().chain(others)
}

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The input, up to one byte more than a reader accepts, so that endless input is refused too.
pub fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if is_standard_input(path) {
        if io::stdin().is_terminal() {
            let keys = if cfg!(windows) { "Ctrl+Z, Enter" } else { "Ctrl+D" };
            tell(message!("input-from-terminal", keys));
        }
        Box::new(io::stdin().lock())
    } else {
        // The system's own words are English, so the commonest fault has ours.
        Box::new(File::open(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => io::Error::other(message!("input-not-found").to_string()),
            _ => error,
        })?)
    };
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
