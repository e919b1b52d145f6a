//! Mentions in a sentence. A catalogue writes `<dark>30 dark squares</dark>`.
//!
//! Tags become control characters before any argument is filled in, and an argument loses those
//! characters. So a user's text can never pass for a tag. `web/words/markup.ts` does the same.

use std::borrow::Cow;
use std::ops::Range;

use serde::Serialize;

const OPEN: char = '\u{1}';
const PHRASE: char = '\u{2}';
const CLOSE: char = '\u{3}';
/// Stands between a number's thousands, until the language's own sign is put there.
pub(super) const THOUSANDS: char = '\u{4}';

/// A message in words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    /// The sentence.
    pub text: String,
    /// Its mentions, in the sentence's order.
    pub spans: Vec<Span>,
}

/// A phrase of a sentence that stands for something on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// What it stands for, such as `cycle` or `group-2`.
    pub subject: String,
    /// Where it is in the text, in bytes.
    pub range: Range<usize>,
}

/// A [`Span`] as a report gives it to programs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Mention {
    /// The words, as they stand in the sentence.
    pub phrase: String,
    /// What they stand for.
    pub subject: String,
    /// Where they start, in UTF-16 code units, as JavaScript counts.
    pub start: usize,
    /// Where they end.
    pub end: usize,
}

impl Wording {
    /// Its mentions, in the sentence's order.
    pub fn mentions(&self) -> Vec<Mention> {
        let units = |bytes: usize| self.text[..bytes].encode_utf16().count();
        let mention = |Span { subject, range }: &Span| Mention {
            phrase: self.text[range.clone()].into(),
            subject: subject.clone(),
            start: units(range.start),
            end: units(range.end),
        };
        self.spans.iter().map(mention).collect()
    }
}

/// A piece of a catalogue's own text, with its tags as control characters.
pub(super) fn mark_tags(text: &str) -> Cow<'_, str> {
    let mut pieces = text.split('<');
    let mut marked = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.split_once('>') {
            Some((name, rest)) if is_name(name) => {
                marked.extend([format!("{OPEN}{name}{PHRASE}").as_str(), rest]);
            }
            Some((name, rest)) if name.strip_prefix('/').is_some_and(is_name) => {
                marked.push(CLOSE);
                marked.push_str(rest);
            }
            _ => marked.extend(["<", piece]),
        }
    }
    marked.into()
}

fn is_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

pub(super) fn mark_mention(subject: &str, phrase: &str) -> String {
    format!("{OPEN}{subject}{PHRASE}{phrase}{CLOSE}")
}

pub(super) fn without_marks(text: &str) -> String {
    text.replace([OPEN, PHRASE, CLOSE, THOUSANDS], "\u{fffd}")
}

/// Takes the marks out of a finished sentence. A mention inside another is only part of that one.
pub(super) fn unmark(marked: &str) -> Wording {
    let (mut wording, mut depth) = (Wording::default(), 0);
    let mut characters = marked.chars();
    while let Some(character) = characters.next() {
        let at = wording.text.len();
        match character {
            OPEN => {
                let subject = characters.by_ref().take_while(|&next| next != PHRASE).collect();
                if depth == 0 {
                    wording.spans.push(Span { subject, range: at..at });
                }
                depth += 1;
            }
            CLOSE => {
                depth -= 1;
                if let Some(span) = wording.spans.last_mut() {
                    span.range.end = at;
                }
            }
            _ => wording.text.push(character),
        }
    }
    wording
}
