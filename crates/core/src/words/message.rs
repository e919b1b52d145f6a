//! Something to say, as an id with arguments.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Catalogue, Wording};

/// Makes a [`Message`]. An argument with no `=` takes the variable of its name.
///
/// ```
/// let error = gridproof::message!("error-at-place", line = "3", column = "2", reason = "why.");
/// assert_eq!(error, "line 3, column 2: why.");
/// ```
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id)
            $(.with(stringify!($name), $crate::message!(@value $name $($value)?).into()))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A sentence or a phrase, in no language yet.
///
/// It is displayed, serialised and compared with a string in the words of the
/// [current catalogue](Catalogue::apply), which is English by default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

/// What fills a gap in a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Argument {
    /// A count. It can choose a plural, and its digits are grouped.
    Count(#[serde(serialize_with = "exactly")] u64),
    /// Text that is shown as it is, or a key that chooses among a message's variants.
    Text(String),
    /// A phrase with words of its own.
    Phrase(Message),
    /// A phrase that stands for something on the board.
    Mention {
        /// What it stands for.
        subject: String,
        /// The phrase.
        phrase: Message,
    },
}

impl Message {
    /// The message `id`, with no arguments yet. Call it through [`message!`], which is checked
    /// against the catalogue.
    #[doc(hidden)]
    pub const fn new(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }

    #[doc(hidden)]
    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: Argument) -> Self {
        self.arguments.push((name, value));
        self
    }

    /// Its name in the catalogues.
    pub fn id(&self) -> &'static str {
        self.id
    }

    pub(super) fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }

    /// Its words in the current catalogue, with the places of its mentions.
    pub fn wording(&self) -> Wording {
        Catalogue::current().word(self)
    }

    /// This phrase as an argument that stands for `subject`. Where the subject is always the same,
    /// put a tag in the catalogue instead.
    pub fn mentioning(self, subject: impl Into<String>) -> Argument {
        Argument::Mention { subject: subject.into(), phrase: self }
    }

    /// This sentence, and then `next`.
    pub fn then(self, next: Self) -> Self {
        message!("join-sentences", first = self, second = next)
    }

    /// The message that has no words.
    pub const fn nothing() -> Self {
        message!("join-nothing")
    }

    /// Whether it is [`nothing`](Self::nothing).
    pub fn is_nothing(&self) -> bool {
        self.id == "join-nothing"
    }

    /// This phrase and a `detail` of it: "dark, left bare".
    pub fn with_detail(self, detail: Self) -> Self {
        message!("join-comma", first = self, next = detail)
    }

    /// This phrase and one that stands apart from it: "no walls; on the loop".
    pub fn with_aside(self, aside: Self) -> Self {
        message!("join-semicolon", first = self, next = aside)
    }

    /// The phrases as "a, b, c".
    pub fn commas(phrases: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(phrases.into_iter().collect(), Self::with_detail)
    }

    /// The sentences one after another, less any that are [`nothing`](Self::nothing).
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(sentences.into_iter().filter(|next| !next.is_nothing()).collect(), Self::then)
    }

    /// Joins by halves, so that thousands of parts do not nest thousands deep.
    fn joined(mut parts: Vec<Self>, join: fn(Self, Self) -> Self) -> Self {
        if parts.len() < 2 {
            return parts.pop().unwrap_or_default();
        }
        let later = parts.split_off(parts.len() / 2);
        join(Self::joined(parts, join), Self::joined(later, join))
    }

    /// The items as "a", "a and b" or "a, b and c".
    pub fn list(items: impl IntoIterator<Item = impl Into<Argument>>) -> Self {
        let mut items: Vec<Argument> = items.into_iter().map(Into::into).collect();
        let Some(last) = items.pop() else { return message!("join-none") };
        match items.into_iter().reduce(|first, next| message!("join-comma", first, next).into()) {
            Some(first) => message!("join-and", first, last),
            None => message!("join-one", item = last),
        }
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::nothing()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.wording().text)
    }
}

impl PartialEq<&str> for Message {
    fn eq(&self, words: &&str) -> bool {
        self.wording().text == *words
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !cfg!(all(feature = "unworded", target_family = "wasm")) {
            return serializer.collect_str(self);
        }
        let mut fields = serializer.serialize_map(Some(2))?;
        fields.serialize_entry("messageId", self.id)?;
        fields.serialize_entry("args", &Arguments(&self.arguments))?;
        fields.end()
    }
}

/// The largest count that a double holds exactly, in JavaScript and in Fluent.
pub(super) const LARGEST_EXACT: u64 = (1 << 53) - 1;

/// A `u128` crosses into JavaScript as a `bigint`.
fn exactly<S: Serializer>(&count: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    match count {
        ..=LARGEST_EXACT => serializer.serialize_u64(count),
        _ => serializer.serialize_u128(count.into()),
    }
}

struct Arguments<'a>(&'a [(&'static str, Argument)]);

impl Serialize for Arguments<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

macro_rules! arguments {
    ($($source:ty => |$value:ident| $argument:expr,)+) => {
        $(impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        })+
    };
}

arguments! {
    u64 => |count| Self::Count(count),
    u32 => |count| Self::Count(count.into()),
    usize => |count| Self::Count(count as u64),
    bool => |is_so| Self::Text(if is_so { "yes" } else { "no" }.into()),
    char => |character| Self::Text(character.into()),
    &str => |text| Self::Text(text.into()),
    String => |text| Self::Text(text),
    Message => |phrase| Self::Phrase(phrase),
    &Message => |phrase| Self::Phrase(phrase.clone()),
}
