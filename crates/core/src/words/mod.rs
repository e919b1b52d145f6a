//! The core has facts, and catalogues have words.
//!
//! All that the core says is a [`Message`]: an id with arguments. The sentences are in the
//! [Fluent](https://projectfluent.org) files under `locales/`, and a [`Catalogue`] puts the two
//! together. No logic reads a sentence. See `docs/messages.md`.

mod catalogue;
mod markup;
mod message;
pub(crate) mod spliced;

pub use catalogue::Catalogue;
pub use markup::{Mention, Span, Wording};
pub use message::{Argument, Message};
