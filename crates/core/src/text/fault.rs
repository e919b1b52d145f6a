//! Why a reader declines a text.

use crate::{Message, Stopped, message};

pub(crate) type Outcome<T = ()> = Result<T, Fault>;

/// Makes a refusal from the name of the character at its place, such as `“?”` or `a space`.
pub(crate) type Quote = fn(Message) -> Message;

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
    /// It holds more than any reader may take, so no other is tried.
    PastLimit,
}

pub(super) enum Cause {
    Stated(Message),
    /// Only the text as it was given has the character to quote.
    Quoting(Quote),
}

/// What is wrong at some place in the text. The line and column are only worked out at the end.
pub(crate) struct Fault {
    /// The place's address, until [`relative_to`](Self::relative_to) makes it an offset.
    pub(super) place: usize,
    pub(super) cause: Cause,
    pub claim: Claim,
}

impl Fault {
    pub(super) const NO_BOARD: Message = message!("text-no-board");
    pub const FOREIGN: Self =
        Self { place: 0, cause: Cause::Stated(Self::NO_BOARD), claim: Claim::Foreign };

    /// A fault at the start of `place`, which is a slice of the text being read.
    pub fn at(place: &[u8], message: Message) -> Self {
        Self { place: place.as_ptr().addr(), cause: Cause::Stated(message), claim: Claim::Plain }
    }

    /// A fault that names the character at `place`.
    pub fn quoting(place: &[u8], quote: Quote) -> Self {
        let cause = match place {
            [] => Cause::Stated(quote(message!("text-found-blank-cell"))),
            _ => Cause::Quoting(quote),
        };
        Self { place: place.as_ptr().addr(), cause, claim: Claim::Plain }
    }

    pub fn claiming(self, claim: Claim) -> Self {
        Self { claim, ..self }
    }

    /// The same fault in the text that this one was cut from.
    pub(super) fn moved(self, to: impl Fn(usize) -> usize) -> Self {
        Self { place: to(self.place), ..self }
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
