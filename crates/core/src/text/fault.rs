//! Why a reader declines a text.

use crate::Stopped;

pub(crate) type Outcome<T = ()> = Result<T, Fault>;

/// How sure a reader is that the text it declines was meant for it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Claim {
    /// The text has nothing of this form.
    Foreign,
    /// It is like this form, but another reader may still take it.
    Near,
    /// It is this form, damaged. A more lenient reader could only misread it.
    Plain,
    /// As `Plain`, and no other puzzle has such a form.
    Unmistakable,
}

/// What is wrong at some place in the text. The line and column are only worked out at the end.
pub(crate) struct Fault {
    /// The place's address, until [`relative_to`](Self::relative_to) makes it an offset.
    pub(super) place: usize,
    pub(super) message: String,
    /// Whether the message is to start with the character at the place, as it was given.
    pub(super) quotes: bool,
    pub claim: Claim,
}

impl Fault {
    pub const FOREIGN: Self =
        Self { place: 0, message: String::new(), quotes: false, claim: Claim::Foreign };

    /// A fault at the start of `place`, which is a slice of the text being read.
    pub fn at(place: &[u8], message: &str) -> Self {
        Self {
            place: place.as_ptr().addr(),
            message: message.into(),
            quotes: false,
            claim: Claim::Plain,
        }
    }

    /// A fault that quotes the character at `place`, and goes on with `complaint`.
    pub fn character(place: &[u8], complaint: &str) -> Self {
        match place {
            [] => Self::at(place, &format!("a blank cell {complaint}")),
            _ => Self { quotes: true, ..Self::at(place, complaint) },
        }
    }

    pub fn claiming(self, claim: Claim) -> Self {
        Self { claim, ..self }
    }

    /// Its place as an offset in whichever of some copies of the text it lies in.
    pub(super) fn relative_to(self, copies: &[&[u8]]) -> Self {
        let offset = |text: &&[u8]| {
            self.place.checked_sub(text.as_ptr().addr()).filter(|&at| at <= text.len())
        };
        Self { place: copies.iter().find_map(offset).unwrap_or(0), ..self }
    }
}

/// A budget that has run out stays so, and is asked again before any result is given.
impl From<Stopped> for Fault {
    fn from(_: Stopped) -> Self {
        Self::FOREIGN.claiming(Claim::Plain)
    }
}
