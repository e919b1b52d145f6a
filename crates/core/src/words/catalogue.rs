//! One language's words for every message.

use std::cell::RefCell;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::markup::{mark_mention, mark_tags, unmark, without_marks};
use super::message::LARGEST_EXACT;
use super::{Argument, Message, Wording};

/// The files of `locales/en`, which `build.rs` joins.
const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

thread_local! {
    static CURRENT: RefCell<Catalogue> = RefCell::new(Catalogue::english());
}

/// Turns messages into words.
///
/// ```
/// use gridproof::{Catalogue, Message};
///
/// let terse = Catalogue::reworded("join-and = { $first } & { $last }").unwrap();
/// let list = Message::list(["a1", "b2"]);
/// assert_eq!(terse.apply(|| list.to_string()), "a1 & b2");
/// assert_eq!(list.to_string(), "a1 and b2");
/// ```
#[derive(Clone)]
pub struct Catalogue(Rc<FluentBundle<FluentResource>>);

impl Catalogue {
    /// Gridproof's own words.
    pub fn english() -> Self {
        Self::reworded("").expect("the tests parse the English catalogue")
    }

    /// English, with the messages of the Fluent text `source` in place of its own. Nothing if that
    /// is not valid Fluent.
    pub fn reworded(source: &str) -> Option<Self> {
        let mut bundle = FluentBundle::new(vec!["en".parse().ok()?]);
        // Isolation marks would end up in terminals, file names and judges' output.
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(mark_tags));
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(count) => Some(grouped(count.value as u64)),
            _ => None,
        }));
        for text in [ENGLISH, source] {
            bundle.add_resource_overriding(FluentResource::try_new(text.into()).ok()?);
        }
        Some(Self(Rc::new(bundle)))
    }

    /// Runs `work` with this as the catalogue by which messages are displayed and serialised.
    pub fn apply<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self.clone());
        let result = work();
        CURRENT.set(before);
        result
    }

    pub(super) fn with_current<T>(work: impl FnOnce(&Self) -> T) -> T {
        CURRENT.with_borrow(work)
    }

    /// The words for `message`, with the places of its mentions.
    pub fn word(&self, message: &Message) -> Wording {
        unmark(&self.marked(message))
    }

    fn marked(&self, message: &Message) -> String {
        let value = |argument: &Argument| -> FluentValue {
            match argument {
                &Argument::Count(count) if count > LARGEST_EXACT => grouped(count).into(),
                Argument::Count(count) => count.into(),
                Argument::Text(text) => without_marks(text).into(),
                Argument::Phrase(phrase) => self.marked(phrase).into(),
                Argument::Mention { subject, phrase } => {
                    mark_mention(subject, &self.marked(phrase)).into()
                }
            }
        };
        let arguments: FluentArgs =
            message.arguments().iter().map(|(name, argument)| (*name, value(argument))).collect();
        let pattern = self.0.get_message(message.id()).and_then(|found| found.value());
        debug_assert!(pattern.is_some(), "{} has no words", message.id());
        let Some(pattern) = pattern else { return message.id().into() };
        let mut faults = Vec::new();
        let words = self.0.format_pattern(pattern, Some(&arguments), &mut faults);
        debug_assert!(faults.is_empty(), "{}: {faults:?}", message.id());
        words.into_owned()
    }
}

/// `number` with commas between its thousands. Fluent's Rust library does not format numbers.
fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message;

    fn worded(pattern: &str, item: impl Into<Argument>) -> Wording {
        let catalogue = Catalogue::reworded(&format!("join-one = {pattern}")).unwrap();
        catalogue.word(&message!("join-one", item))
    }

    fn mentions(wording: &Wording) -> Vec<(&str, &str)> {
        let phrase = |range| &wording.text[range];
        wording.spans.iter().map(|span| (&*span.subject, phrase(span.range.clone()))).collect()
    }

    #[test]
    fn counts_agree_with_their_nouns_and_group_their_digits() {
        let balls = "{ $item ->\n [one] 1 ball\n *[other] { $item } balls\n }";
        let words = [1u64, 0, 1_002_030].map(|count| worded(balls, count).text);
        assert_eq!(words, ["1 ball", "0 balls", "1,002,030 balls"]);
        assert_eq!(worded(balls, 999_999_999_999_999_999u64).text, "999,999,999,999,999,999 balls");
    }

    #[test]
    fn a_mention_is_where_its_tag_was_even_if_its_words_occur_earlier() {
        let wording = worded("2 é <dark>{ $item }</dark> >< 1 < 2", 2u64);
        assert_eq!(wording.text, "2 é 2 >< 1 < 2");
        assert_eq!(wording.spans, [crate::Span { subject: "dark".into(), range: 5..6 }]);
        // Programs are given places as JavaScript counts them.
        let crate::Mention { start, end, .. } =
            worded("é😀 <a>{ $item }</a>", 12u64).mentions().remove(0);
        assert_eq!((start, end), (4, 6));
    }

    #[test]
    fn an_argument_can_be_a_mention() {
        let wording =
            worded("See { $item }.", Message::list(["a", "b", "c"]).mentioning("group-2"));
        assert_eq!(mentions(&wording), [("group-2", "a, b and c")]);
    }

    #[test]
    fn users_text_cannot_pass_for_a_tag() {
        let wording = worded("{ $item }", "<a>x</a>\u{1}b\u{2}y\u{3}");
        assert_eq!(wording.text, "<a>x</a>\u{fffd}b\u{fffd}y\u{fffd}");
        assert_eq!(mentions(&wording), []);
    }
}
