//! What the three readers share.
//!
//! A puzzle first tries its judge format on the text as it is. Anything else comes here:
//! [`characters`] settles line ends and look-alikes, [`prefix`] and [`captions`] blank out what
//! surrounds a board, [`blocks`] finds each board, and [`grid`] lays it out as a rectangle of
//! one-byte [`symbol`]s.
//! The puzzle's [`Reader`] says what the symbols mean. Each step is a fixed number of passes.

mod blocks;
mod captions;
mod characters;
mod clean;
mod decode;
mod draft;
mod grid;
mod layout;
mod lists;
pub(crate) mod pieces;
mod prefix;
pub(crate) mod symbol;

pub(crate) use blocks::{BlankLines, Block, SizeLine, for_each_board, numbers, wrong_count};
pub(crate) use clean::{judge_line, judge_size, push_rows};
pub use decode::{MAX_INPUT_BYTES, decode_text};
pub(crate) use draft::{Draft, Fault, Outcome};
pub(crate) use grid::{Grid, drawn_width};
pub(crate) use layout::has_empty_symbol;

use crate::{Budget, Found, InputError, Parsed, Puzzle, PuzzleKind, ReadError, Reading, Size};
use pieces::{has, starts, trim};

const DETECTED: Reading = Reading::new("detected", "As detected");
const ONE_BOARD: Reading = Reading::new("one-board", "One board");
const SEPARATE_BOARDS: Reading = Reading::new("separate-boards", "Separate boards");
const PREFIX: Reading = Reading::new("prefix", "Lines start with a comment mark");
const NO_PREFIX: Reading = Reading::new("no-prefix", "Whole lines are board");

/// A puzzle's `own` readings, followed by those that all puzzles have.
pub(crate) const fn readings(own: [Reading; 4]) -> [Reading; 9] {
    let [a, b, c, d] = own;
    [a, b, c, d, ONE_BOARD, SEPARATE_BOARDS, PREFIX, NO_PREFIX, DETECTED]
}

/// Up to this many bytes, a text is read in each other way before that way is offered.
const TRIAL_BYTES: usize = 1 << 16;

/// A puzzle's part in reading.
pub(crate) struct Reader {
    pub kind: PuzzleKind,
    /// What a text of this puzzle is, such as "a maze".
    pub noun: &'static str,
    pub readings: &'static [Reading],
    pub check_size: fn(Size) -> Result<(), InputError>,
    /// Adds every board of a cleaned text to the draft.
    pub read: fn(&str, &mut Draft) -> Outcome,
    /// Whether a text that cannot be read is still plainly this puzzle's.
    pub is_damaged: fn(&str) -> bool,
}

/// Reads `text` with `judge` if that takes it as it is, and otherwise with `reader`.
pub(crate) async fn read<B: Puzzle>(
    text: &str,
    reading: Option<&str>,
    judge: fn(&str) -> Option<Vec<B>>,
    reader: &'static Reader,
    budget: &Budget,
) -> Result<Found<B>, ReadError> {
    decode::check_length(text.len())?;
    budget.spend(text.len() as u64).await?;
    if let Some(boards) = reading.is_none().then(|| judge(text)).flatten() {
        let parsed = Parsed { boards, notes: Vec::new(), alternatives: Vec::new() };
        return Ok(Found { parsed, is_judge_input: B::KIND != PuzzleKind::Domino });
    }
    let Draft { setups, notes, alternatives, is_judge_input, .. } =
        read_any_form(text, reading, reader)?;
    let mut boards = Vec::with_capacity(setups.len());
    for setup in setups {
        boards.push(B::from_setup(setup)?);
    }
    Ok(Found { parsed: Parsed { boards, notes, alternatives }, is_judge_input })
}

fn read_any_form(
    given: &str,
    name: Option<&str>,
    reader: &'static Reader,
) -> Result<Draft, InputError> {
    let reading = name.map(|name| find_reading(name, reader.readings)).transpose()?;
    let text = characters::normalise(given);
    let mut draft = read_with_prefixes(&text, reader, reading).map_err(|fault| {
        let (line, column) = characters::locate(given, fault.offset);
        InputError::at(line, column, fault.message)
    })?;
    if text.len() <= TRIAL_BYTES {
        try_alternatives(&text, reader, reading.is_some(), &mut draft);
    } else if reading.is_some() && draft.setups.len() > 1 {
        draft.alternatives.push(DETECTED);
    }
    if let Some(Reading { name, .. }) = draft.unused_reading() {
        draft.note(&format!("The reading “{name}” makes no difference to this text."));
    }
    Ok(draft)
}

/// Keeps the alternatives that give other boards. After a switch, one of them must lead back;
/// none does where detection read some boards each way.
fn try_alternatives(text: &str, reader: &'static Reader, switched: bool, draft: &mut Draft) {
    let other_boards = |reading| {
        let other = read_with_prefixes(text, reader, Some(reading)).ok()?;
        (other.setups != draft.setups).then_some(other.setups)
    };
    let mut detected = if switched { other_boards(DETECTED) } else { None };
    draft.alternatives.retain(|&reading| {
        let boards = other_boards(reading);
        detected.take_if(|detected| Some(&*detected) == boards.as_ref());
        boards.is_some()
    });
    draft.alternatives.extend(detected.map(|_| DETECTED));
}

fn find_reading(name: &str, readings: &[Reading]) -> Result<Reading, InputError> {
    readings.iter().copied().find(|reading| reading.name == name).ok_or_else(|| {
        let mut message = format!("there is no reading named “{name}”. Choose from");
        for (index, reading) in readings.iter().enumerate() {
            message.extend([" ", reading.name, if index + 1 < readings.len() { "," } else { "." }]);
        }
        InputError::whole(message)
    })
}

/// Whether `text` has a form that only the puzzle of `reader` uses.
pub(crate) fn is_owned_by(text: &str, reader: &'static Reader) -> bool {
    let text = characters::normalise(text);
    read_with_prefixes(&text, reader, None).is_ok_and(|draft| draft.unmistakable)
        || (reader.is_damaged)(&text)
}

/// Reads `text` as it stands and, if every line starts with a comment mark, without the marks.
fn read_with_prefixes(
    text: &str,
    reader: &'static Reader,
    reading: Option<Reading>,
) -> Outcome<Draft> {
    let attempt = |text: &str| {
        let mut draft = Draft::new(reader, reading);
        let board_text = captions::without_captions(text, &mut draft);
        match (reader.read)(&board_text, &mut draft) {
            Ok(()) => Ok(draft),
            Err(fault) => Err(fault.relative_to(&board_text)),
        }
    };
    let Some((mark, stripped)) = prefix::without_prefix(text) else { return attempt(text) };
    if !mark.can_be_board {
        return attempt(&stripped);
    }
    // A grid with its left wall cut off must not pass for a board.
    let may_be_wall = has(&stripped, b"#") && !starts(trim(&stripped), symbol::DIGITS);
    let whole = attempt(text);
    if !mark.stands_apart && (whole.is_ok() || may_be_wall) {
        return whole;
    }
    let (mut draft, strip) = match (whole, attempt(&stripped)) {
        (Ok(whole), Ok(stripped)) => {
            let likely = whole.doubtful || mark.in_comment;
            let strip = reading == Some(PREFIX) || likely && reading != Some(NO_PREFIX);
            let mut draft = if strip { stripped } else { whole };
            draft.choose(strip, PREFIX, NO_PREFIX);
            (draft, strip)
        }
        (Ok(whole), Err(_)) => return Ok(whole),

        (Err(_), Ok(stripped)) if mark.stands_apart || stripped.unmistakable => (stripped, true),
        (Err(_), Err(fault)) if mark.stands_apart => return Err(fault),
        (Err(fault), _) => return Err(fault),
    };
    let role = if strip { "a comment mark" } else { "part of the board" };
    draft.note(&format!("The {} that starts each line was read as {role}.", mark.text));
    Ok(draft)
}
