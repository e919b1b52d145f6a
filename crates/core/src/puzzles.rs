//! The list of puzzles, and what needs all of them.

use crate::text::{self, Reader};
use crate::{
    Budget, Format, InputError, MAX_INPUT_BYTES, Notation, Parsed, PuzzleKind, ReadAlone,
    ReadError, Reading,
};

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
    if text.len() > MAX_INPUT_BYTES || budget.spend(text.len() as u64).await.is_err() {
        return refusal;
    }
    let asked = READERS.iter().find(|reader| reader.kind == refuser);
    let owner =
        READERS.iter().find(|other| other.kind != refuser && text::is_owned_by(text, other));
    if let Some((asked, owner)) = asked.zip(owner) {
        refusal.message = format!("this looks like {}, not {}.", owner.noun, asked.noun);
        refusal.belongs_to = Some(owner.kind);
    }
    refusal
}
