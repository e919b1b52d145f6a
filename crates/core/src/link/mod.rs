//! A board as a short string for a link or for storage, such as `1.8x7.<bits><check>`.
//!
//! ```
//! use gridproof::{Size, domino, link};
//!
//! let board = domino::Board::full(Size::new(1000, 1000))?;
//! let text = link::encode(&board);
//! assert!(text.starts_with("1.1000x1000.") && text.len() < 30);
//! assert_eq!(link::decode(&text), Ok(board));
//! # Ok::<(), gridproof::InputError>(())
//! ```
//!
//! # Format 1
//!
//! Links outlive programs, so what follows never changes: another format gets another number.
//!
//! The string is `1.`, the rows, `x`, the columns, `.`, the bits and the check. Numbers are decimal.
//! Each character of the bits holds six, highest first, in the alphabet `A-Z a-z 0-9 - _`, and the
//! last is padded with zeros. The check is eight lower-case hexadecimal digits: the 32-bit FNV-1a
//! hash of the puzzle's letter (`f`, `d` or `m`) followed by all that precedes the check.
//!
//! The bits give the bytes of the board's [`Setup`] as eight planes, from the lowest bit of each
//! square to the highest. A plane is a single 0 if it is all zeros. Otherwise it is a 1 and then a
//! rule that guesses each square's bit, with the places where the guess misses:
//!
//! | field | bits | meaning |
//! |---|---|---|
//! | lag | 2 | The guess is the bit this many squares earlier in reading order: 0 for none, 1 for one square, 2 for one row, 3 for two rows. |
//! | fill | 1 | The guess where there is no such square. |
//! | k | 5 | The width of the low part of a number. |
//! | misses | | How many there are: the width of that count as a number with k = 0, then the count in that many bits. |
//! | gaps | | For each miss, the number of right guesses since the last one. |
//!
//! A number `n` is `n >> k` zeros, a one, and its low `k` bits (a Rice code). With k = 0 the gaps
//! are just a bit per square, so no plane costs much more than that.

mod bits;
mod plane;
#[cfg(test)]
mod tests;

use crate::{InputError, Puzzle, PuzzleKind, Setup, Size, message};
use bits::{Reader, Writer};

const VERSION: usize = 1;
const CHECK_LEN: usize = 8;

/// The string for `board`. It needs no escaping in a URL, and ends in a letter or a digit.
pub fn encode<P: Puzzle>(board: &P) -> String {
    encode_setup(P::KIND, &board.to_setup())
}

/// The board in `text`. Spaces round it and punctuation after it are ignored.
pub fn decode<P: Puzzle>(text: &str) -> Result<P, InputError> {
    P::from_setup(decode_setup(P::KIND, text, P::check_size)?)
}

fn encode_setup(kind: PuzzleKind, setup: &Setup) -> String {
    let mut bits = Writer::after(format!("{VERSION}.{}x{}.", setup.rows, setup.cols));
    plane::write_all(&setup.cells, setup.cols, &mut bits);
    let body = bits.finish();
    let check = check(kind, &body);
    body + &check
}

fn decode_setup(
    kind: PuzzleKind,
    text: &str,
    check_size: fn(Size) -> Result<(), InputError>,
) -> Result<Setup, InputError> {
    let text = text.trim_ascii().trim_end_matches(|last: char| last.is_ascii_punctuation());
    if number_before(b'.', text).is_some_and(|(version, _)| version > VERSION) {
        return Err(InputError::whole(message!("link-newer")));
    }
    let (size, bits) = split(checked_body(kind, text)?).ok_or_else(damaged)?;
    check_size(size)?;
    let cells = plane::read_all(size, Reader::new(bits)).ok_or_else(damaged)?;
    Ok(Setup::new(size, cells))
}

/// What precedes the check, if the check holds.
fn checked_body(kind: PuzzleKind, text: &str) -> Result<&str, InputError> {
    let parts = text.split_at_checked(text.len().saturating_sub(CHECK_LEN));
    let (body, given) = parts.ok_or_else(damaged)?;
    let mut kinds = [kind].into_iter().chain(PuzzleKind::ALL.iter().copied());
    match kinds.find(|&kind| check(kind, body) == given) {
        Some(found) if found == kind => Ok(body),
        None => Err(damaged()),
        belongs_to => {
            let error = InputError::whole(message!("link-other-puzzle"));
            Err(InputError { belongs_to, ..error })
        }
    }
}

/// The size and the bits.
fn split(body: &str) -> Option<(Size, &str)> {
    let (_, rest) = number_before(b'.', body).filter(|&(version, _)| version == VERSION)?;
    let (rows, rest) = number_before(b'x', rest)?;
    let (cols, bits) = number_before(b'.', rest)?;
    Some((Size::new(rows, cols), bits))
}

/// The number that `text` starts with, and what follows the `end` after it.
fn number_before(end: u8, text: &str) -> Option<(usize, &str)> {
    // The message of a failed `split_at` would bring Unicode's tables into the light cores.
    let (digits, rest) =
        text.split_at_checked(text.bytes().take_while(u8::is_ascii_digit).count())?;
    Some((digits.parse().ok()?, rest.strip_prefix(char::from(end))?))
}

fn check(kind: PuzzleKind, body: &str) -> String {
    let letter = match kind {
        PuzzleKind::Fling => b'f',
        PuzzleKind::Domino => b'd',
        PuzzleKind::Maze => b'm',
    };
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", body.bytes().fold(mix(0x811c_9dc5, letter), mix))
}

fn damaged() -> InputError {
    InputError::whole(message!("link-damaged"))
}
