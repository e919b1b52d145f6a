//! The list of puzzles, and what needs all of them.

use std::borrow::Cow;

use crate::text::plain::Plain;
use crate::text::{self, Reader, Refusal};
use crate::{
    Budget, Format, InputError, Notation, Parsed, PuzzleKind, ReadError, Reading, Stopped, message,
};

/// A longer text is refused without being tried as each other puzzle. The largest judge file fits.
const MAX_IDENTIFIED_BYTES: usize = 40 << 20;

/// Gives each puzzle's board the [`Notation`] that knows of the other puzzles.
macro_rules! puzzles {
    ($($puzzle:ident),+) => {
        const READERS: &[&Reader] = &[$(&crate::$puzzle::READER),+];

        $(impl Notation for crate::$puzzle::Board {
            fn readings() -> Vec<Reading> {
                crate::$puzzle::READER.readings().cloned().collect()
            }

            async fn read_within(
                text: &str,
                reading: Option<&str>,
                budget: &Budget,
            ) -> Result<Parsed<Self>, ReadError> {
                let reader = &crate::$puzzle::READER;
                match reader.read(text, reading, crate::$puzzle::read_clean, budget).await {
                    Ok(parsed) => Ok(parsed),
                    Err(refusal) => Err(explain(refusal, text, reader, budget).await?.into()),
                }
            }

            fn read_plain(text: &str) -> Option<Parsed<Self>> {
                crate::$puzzle::read_plain(&Plain::of(text)?)
            }

            fn write(&self, format: Format) -> String {
                crate::$puzzle::write(self, format)
            }
        })+
    };
}

// In the order in which they may claim a text that another has refused.
puzzles!(maze, fling, domino);
const _: () = assert!(READERS.len() == PuzzleKind::ALL.len(), "a puzzle is missing from this list");

/// Which puzzle a `text` is for, once the reader that was `asked` has declined it. It is another
/// puzzle's only if it has a form that this one alone uses.
async fn identify(text: &str, asked: &Reader, budget: &Budget) -> Result<PuzzleKind, Stopped> {
    let others = READERS.iter().filter(|other| other.kind != asked.kind);
    for other in others.filter(|_| text.len() <= MAX_IDENTIFIED_BYTES) {
        // A damaged text of the puzzle that was asked for is not another's.
        if other.owns(text, budget).await? && !asked.owns(text, budget).await? {
            return Ok(other.kind);
        }
    }
    Ok(asked.kind)
}

/// The error for a `refusal`, which names the puzzle that `text` is for if that is another.
async fn explain(
    refusal: Refusal,
    text: &str,
    asked: &Reader,
    budget: &Budget,
) -> Result<InputError, Stopped> {
    match refusal {
        Refusal::Stopped(stopped) => Err(stopped),
        Refusal::Final(error) => Ok(error),
        Refusal::Declined(error) => Ok(match identify(text, asked, budget).await? {
            kind if kind == asked.kind => error,
            kind => InputError {
                message: message!(
                    "text-other-puzzle",
                    owner = kind.name(),
                    asked = asked.kind.name()
                ),
                belongs_to: Some(kind),
                ..error
            },
        }),
    }
}

/// The text in a file: UTF-8, UTF-16 with or without a byte order mark, or else Windows-1252.
/// UTF-8 is not copied. A binary micromouse `.maz` file gives the text of the same maze.
///
/// ```
/// assert_eq!(gridproof::decode_text(b"\xff\xfeB\0.\0B\0")?, "B.B");
/// # Ok::<(), gridproof::InputError>(())
/// ```
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    decode_text_with(bytes, |encoding| encoding.decode(bytes).0)
}

/// [`decode_text`] with a decoder that the platform has, such as a browser's.
pub fn decode_text_with<'a>(
    bytes: &[u8],
    decoder: impl FnOnce(&'static encoding_rs::Encoding) -> Cow<'a, str>,
) -> Result<Cow<'a, str>, InputError> {
    match crate::maze::binary_as_text(bytes) {
        Some(text) => Ok(text.into()),
        None => text::decode(bytes, decoder),
    }
}
