//! The list of puzzles, and what needs all of them.

use std::borrow::Cow;

use crate::text::{self, Reader, TOO_MANY};
use crate::{
    Budget, Format, InputError, Notation, Parsed, PuzzleKind, ReadAlone, ReadError, Reading,
};

/// A longer text is refused without being tried as each other puzzle. The largest judge file fits.
const MAX_OWNED_BYTES: usize = 40 << 20;

/// Gives each puzzle's board the [`Notation`] that knows of the other puzzles.
macro_rules! puzzles {
    ($($puzzle:ident),+) => {
        const READERS: &[&Reader] = &[$(&crate::$puzzle::READER),+];

        $(impl Notation for crate::$puzzle::Board {
            const READINGS: &'static [Reading] = crate::$puzzle::READER.readings;

            fn read(text: &str, reading: Option<&str>) -> Result<Parsed<Self>, InputError> {
                read_or_name_owner(text, reading)
            }

            fn write(&self, format: Format) -> String {
                crate::$puzzle::write(self, format)
            }
        })+
    };
}

// In the order in which they may claim a text that another has refused.
puzzles!(maze, fling, domino);

fn read_or_name_owner<B: ReadAlone + Notation>(
    text: &str,
    reading: Option<&str>,
) -> Result<Parsed<B>, InputError> {
    let budget = Budget::unlimited();
    let is_known = |name| B::READINGS.iter().any(|reading| reading.name == name);
    match budget.run(B::read_alone(text, reading, &budget)) {
        Ok(found) => Ok(found.parsed),
        Err(ReadError::Refused(refusal)) if reading.is_none_or(is_known) => {
            Err(budget.run(name_owner(text, B::KIND, refusal, &budget)))
        }
        Err(ReadError::Refused(refusal)) => Err(refusal),
        Err(ReadError::Stopped(_)) => unreachable!("nothing stops this budget"),
    }
}

/// The `refusal` of `text` by puzzle `refuser`, reworded to name the other puzzle that the text
/// plainly belongs to. If there is none, or the budget runs out, it is returned as it is.
pub async fn name_owner(
    text: &str,
    refuser: PuzzleKind,
    mut refusal: InputError,
    budget: &Budget,
) -> InputError {
    let asked = READERS.iter().find(|reader| reader.kind == refuser);
    let Some(asked) =
        asked.filter(|_| text.len() <= MAX_OWNED_BYTES && refusal.message != TOO_MANY)
    else {
        return refusal;
    };
    for other in READERS.iter().filter(|other| other.kind != refuser) {
        // A damaged text of the puzzle that was asked for is not another's.
        if other.owns(text, budget).await == Ok(true) && asked.owns(text, budget).await == Ok(false)
        {
            refusal.message = format!("this looks like {}, not {}.", other.noun, asked.noun).into();
            refusal.belongs_to = Some(other.kind);
            break;
        }
    }
    refusal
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
