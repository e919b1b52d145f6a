//! The core has facts, and catalogues have words.
//!
//! All that the core says is a [`Message`]: an id with arguments. The sentences are in the
//! [Fluent](https://projectfluent.org) files under `locales/`, and a [`Catalogue`] puts the two
//! together. No logic reads a sentence. See `docs/messages.md`.

mod catalogue;
mod lists;
mod markup;
mod message;

pub use catalogue::Catalogue;
pub(crate) use lists::listed;
pub use markup::{Mention, Span, Wording};
pub use message::{Argument, Message};
