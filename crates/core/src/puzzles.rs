//! The list of puzzles, and what needs all of them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use crate::text::plain::Plain;
use crate::text::{self, Reader, Refusal};
use crate::{
    Budget, Format, InputError, Notation, Parsed, PuzzleKind, ReadError, Reading, Stopped,
    TextTable, message,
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

            fn check_reading(reading: &str) -> Result<(), InputError> {
                crate::$puzzle::READER.check_reading(reading)
            }

            async fn tabulate(
                text: &str,
                reading: &str,
                budget: &Budget,
            ) -> Result<TextTable, ReadError> {
                text::table::tabulate(text, reading, &crate::$puzzle::READER, budget).await
            }

            async fn read_within(
                text: &str,
                reading: Option<&str>,
                budget: &Budget,
            ) -> Result<Parsed<Self>, ReadError> {
                let reader = &crate::$puzzle::READER;
                match reader.read(text, reading, crate::$puzzle::read_clean, budget).await {
                    Ok(parsed) => Ok(parsed),
                    Err(Refusal::Final(error)) => Err(error),
                    Err(Refusal::Declined(error)) => {
                        let owner = identify(text, reader, budget).await?;
                        Err(naming(owner, reader.kind, error).into())
                    }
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

/// The `error` of the puzzle that was `asked`, or else one that names the text's `owner`.
fn naming(owner: PuzzleKind, asked: PuzzleKind, error: InputError) -> InputError {
    if owner == asked {
        return error;
    }
    let why = message!("text-other-puzzle", owner = owner.name(), asked = asked.name());
    InputError { belongs_to: Some(owner), ..InputError::at(error.line, error.column, why) }
}

/// The text in a file: UTF-8, or whatever its byte order mark says. Bytes that do not fit become
/// U+FFFD, which the readers pass over in a title and refuse in a board. UTF-8 is not copied.
/// A binary micromouse `.maz` file gives the text of the same maze.
///
/// ```
/// assert_eq!(gridproof::decode_text(b"\xff\xfeB\0.\0B\0")?, "B.B");
/// # Ok::<(), gridproof::InputError>(())
/// ```
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    decode_text_with(bytes, |_| UTF_8.decode(bytes).0)
}

/// [`decode_text`] with a `decoder` that the platform has, such as a browser's. It is told the
/// encoding, since a browser's does not look for a byte order mark.
pub fn decode_text_with<'a>(
    bytes: &[u8],
    decoder: impl FnOnce(&'static Encoding) -> Cow<'a, str>,
) -> Result<Cow<'a, str>, InputError> {
    match crate::maze::binary_as_text(bytes) {
        Some(text) => Ok(text.into()),
        None => text::decode(bytes, || {
            decoder(Encoding::for_bom(bytes).map_or(UTF_8, |(marked, _)| marked))
        }),
    }
}
