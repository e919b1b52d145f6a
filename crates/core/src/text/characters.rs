//! Turns characters into symbols, undoing what editors, terminals and web pages do to them, and
//! finds the way back from a fault to its line and column.

use std::borrow::Cow;

use super::fault::{Cause, Fault};
use super::slices::count;
use super::symbol::{self, Alphabet};
use crate::{Budget, InputError, Stopped, message};

/// The most plain bytes that are taken at once.
const RUN: usize = 1 << 16;
pub(super) const LINE_ENDS: [char; 6] = ['\n', '\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'];

/// The symbols of `text`, with plain line ends, spaces and punctuation, and nothing invisible.
pub(super) async fn symbols<'a>(
    text: &'a str,
    alphabet: &mut Alphabet,
    budget: &Budget,
) -> Result<Cow<'a, [u8]>, Stopped> {
    let mut is_all_plain = true;
    for run in text.as_bytes().chunks(RUN) {
        is_all_plain = is_all_plain && is_plain(run);
        budget.spend(run.len() as u64 / 16).await?;
    }
    if is_all_plain {
        return Ok(text.as_bytes().into());
    }
    let (mut symbols, mut rest) = (Vec::with_capacity(text.len()), text);
    while !rest.is_empty() {
        let taken = take(&mut rest, &mut symbols, alphabet);
        budget.spend(taken as u64 / 8 + 1).await?;
    }
    Ok(symbols.into())
}

fn is_plain(bytes: &[u8]) -> bool {
    let is_plain = |byte: u8| (b' '..0x7f).contains(&byte) | (byte == b'\n') | (byte == b'\t');
    bytes.iter().fold(true, |all, &byte| all & is_plain(byte))
}

/// The error for a `fault` whose place is an offset in `symbols`, which were made from `given`.
pub(super) async fn locate(
    given: &str,
    symbols: &[u8],
    fault: Fault,
    budget: &Budget,
) -> Result<InputError, Stopped> {
    let mut at = fault.place;
    if !std::ptr::eq(symbols, given.as_bytes()) {
        let (mut rest, mut made, mut alphabet) = (given, Vec::new(), ['\0'; 256]);
        let mut left = fault.place;
        at = given.len();
        while !rest.is_empty() {
            let piece = rest;
            let taken = take(&mut rest, &mut made, &mut alphabet);
            if made.len() > left {
                at = given.len() - piece.len()
                    + if is_plain(&piece.as_bytes()[..taken]) { left } else { 0 };
                break;
            }
            left -= made.len();
            made.clear();
            budget.spend(taken as u64 / 8 + 1).await?;
        }
    }
    let line = count(&symbols[..fault.place], b"\n") + 1;
    let passed = given[..at].rsplit(LINE_ENDS).next().unwrap_or_default();
    let message = match fault.cause {
        Cause::Stated(message) => message,
        Cause::Quoting(quote) => quote(match given[at..].chars().next().unwrap_or(' ') {
            character if character.is_whitespace() => message!("text-found-space"),
            character if character.is_control() => message!("text-found-control"),
            character => message!("text-found-character", character),
        }),
    };
    Ok(InputError::at(line, passed.trim_start_matches('\u{feff}').chars().count() + 1, message))
}

/// Takes a plain run, a character, a line end or a colour code off `rest`, and appends what it
/// stands for. Gives the number of bytes taken.
fn take(rest: &mut &str, symbols: &mut Vec<u8>, alphabet: &mut Alphabet) -> usize {
    let bytes = rest.as_bytes();
    let mut run = bytes.iter().take(RUN).take_while(|&&byte| is_plain(&[byte])).count();
    // The line feed of LF CR is left, to be taken with its return.
    run -= usize::from(run > 0 && bytes[run - 1..].starts_with(b"\n\r"));
    let first = rest.chars().next().unwrap_or_default();
    let (meaning, taken): (&[u8], usize) = match first {
        _ if run > 0 => (&bytes[..run], run),
        '\n' => (b"\n", 1 + usize::from(line_end(&bytes[1..]).is_none())),
        '\r' => (b"\n", line_end(bytes).unwrap_or(1)),
        '\u{1b}' if colour_code(bytes) > 0 => (b"", colour_code(bytes)),
        _ => (
            match first {
                _ if LINE_ENDS.contains(&first) => b"\n",
                '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => b"",
                '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => b"",
                '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => b" ",
                '\u{2010}'..='\u{2015}' | '−' => b"-",
                '…' => b"...",
                '‘' | '’' => b"'",
                '“' | '”' => b"\"",
                '×' => b"x",
                '≤' | '←' => b"<",
                '≥' | '→' => b">",
                '！'..='～' => &[(first as u32 - '！' as u32) as u8 + b'!'],
                _ => &[symbol::of(first, alphabet)],
            },
            first.len_utf8(),
        ),
    };
    symbols.extend_from_slice(meaning);
    *rest = &rest[taken..];
    taken
}

/// The length of a line feed with a few stray returns and spaces in front of it.
fn line_end(bytes: &[u8]) -> Option<usize> {
    let strays = bytes.iter().take(8).position(|byte| !matches!(byte, b'\r' | b' '))?;
    (bytes[strays] == b'\n').then_some(strays + 1)
}

/// The length of a terminal's colour code, such as escape and `[31m`, or 0.
fn colour_code(bytes: &[u8]) -> usize {
    let digits = bytes.iter().skip(2).take_while(|byte| matches!(byte, b'0'..=b';')).count();
    let is_code = bytes.get(1) == Some(&b'[') && matches!(bytes.get(2 + digits), Some(b'm' | b'K'));
    if is_code { digits + 3 } else { 0 }
}
