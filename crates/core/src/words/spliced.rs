//! Sentences whose phrases point at things on the board.

use serde::Serialize;

/// A phrase of a sentence that stands for something on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Mention {
    /// The words, as they stand in the sentence. Mentions are listed in the sentence's order.
    pub phrase: String,
    /// The part of the evidence that is meant, such as `cycle` or `group-2`.
    pub subject: String,
}

/// A sentence under construction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sentence {
    pub text: String,
    pub mentions: Vec<Mention>,
}

impl Sentence {
    /// Adds plain words.
    pub fn say(mut self, words: &str) -> Self {
        self.text.push_str(words);
        self
    }

    /// Adds words that stand for `subject`.
    pub fn mention(mut self, subject: &str, phrase: &str) -> Self {
        self.mentions.push(Mention { phrase: phrase.into(), subject: subject.into() });
        self.say(phrase)
    }
}

impl From<&str> for Sentence {
    fn from(words: &str) -> Self {
        Self::default().say(words)
    }
}

/// `1 ball` or `1,200 balls`.
pub(crate) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count as u64), if count == 1 { one } else { many })
}

/// `number` with commas between its thousands.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

impl From<String> for crate::Message {
    fn from(item: String) -> Self {
        crate::message!("join-one", item)
    }
}

impl From<&str> for crate::Message {
    fn from(item: &str) -> Self {
        crate::message!("join-one", item)
    }
}
