//! Turns the bytes of a file into text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{InputError, message};

/// The most bytes that are read as one text: 128 MiB.
pub const MAX_INPUT_BYTES: usize = 128 << 20;

pub(crate) fn decode<'a>(
    bytes: &[u8],
    decoder: impl FnOnce(&'static Encoding) -> Cow<'a, str>,
) -> Result<Cow<'a, str>, InputError> {
    check_length(bytes.len())?;
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let text = decoder(marked.unwrap_or_else(|| unmarked_encoding(bytes)));
    if text.bytes().take(1024).any(|byte| byte == 0) {
        return Err(InputError::whole(message!("text-not-text")));
    }
    Ok(text)
}

pub(super) fn check_length(bytes: usize) -> Result<(), InputError> {
    if bytes > MAX_INPUT_BYTES {
        return Err(InputError::whole(message!("text-too-long")));
    }
    Ok(())
}

/// Which of the promised encodings a file has, should it lack a byte order mark.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(1 << 16)];
    // In UTF-16 the high byte of ASCII is 0, and that of a box-drawing character is 0x25.
    let high = |first| start.iter().skip(first).step_by(2).filter(|byte| matches!(byte, 0 | 0x25));
    let (even, odd) = (high(0).count(), high(1).count());
    match start.contains(&0) && even.max(odd) * 4 > start.len() {
        true if even > odd => UTF_16BE,
        true => UTF_16LE,
        false if str::from_utf8(bytes).is_ok() => UTF_8,
        false => WINDOWS_1252,
    }
}
