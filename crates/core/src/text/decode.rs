//! Turns the bytes of a file into text, and says what a file is when it is no text of a board.

use std::borrow::Cow;

use super::fault::Fault;
use crate::{InputError, Message, message};

/// The most bytes that are read as one text: 128 MiB.
pub const MAX_INPUT_BYTES: usize = 128 << 20;
/// A file shows what it is within so many bytes.
const START: usize = 1024;

/// The text that `decoder` makes of `bytes`, unless they are some other kind of file.
pub(crate) fn decode<'a>(
    bytes: &[u8],
    decoder: impl FnOnce() -> Cow<'a, str>,
) -> Result<Cow<'a, str>, InputError> {
    check_length(bytes.len())?;
    let why = match bytes {
        [b'%', b'P', b'D', b'F', b'-', ..] => message!("text-is-pdf"),
        // Workbooks and documents are ZIP files, or compound files before that.
        [b'P', b'K', 3, 4, ..]
        | [0xd0, 0xcf, 0x11, 0xe0, ..]
        | [b'{', b'\\', b'r', b't', b'f', ..] => message!("text-is-document"),
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => message!("text-is-picture"),
        _ => match decoder() {
            text if text.bytes().take(START).any(|byte| byte == 0) => message!("text-not-text"),
            text => return Ok(text),
        },
    };
    Err(InputError::whole(why))
}

pub(super) fn check_length(bytes: usize) -> Result<(), InputError> {
    if bytes > MAX_INPUT_BYTES {
        return Err(InputError::whole(message!("text-too-long")));
    }
    Ok(())
}

/// What is wrong with `text` as a whole, if that is what led to the reader's `error`.
pub(super) fn deeper_cause(text: &str, error: &InputError) -> Option<InputError> {
    let whole = |why: Message| Some(InputError::whole(why));
    if text.trim().is_empty() {
        return whole(message!("text-empty"));
    }
    if super::slices::find(&text.as_bytes()[..text.len().min(START)], b"<svg").is_some() {
        return whole(message!("text-is-svg"));
    }
    // Bytes that were lost in a title did no harm.
    let found_nothing = error.code() == Fault::NO_BOARD.id();
    let lines = super::choice::lines(text).zip(1..);
    lines.filter(|&(_, number)| found_nothing || number == error.line).find_map(|(line, number)| {
        let before = &line[..line.find(char::REPLACEMENT_CHARACTER)?];
        Some(InputError::at(number, before.chars().count() + 1, message!("text-undecodable")))
    })
}
