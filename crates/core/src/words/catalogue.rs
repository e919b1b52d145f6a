//! One language's words for every message.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::markup::{THOUSANDS, mark_mention, mark_tags, unmark, without_marks};
use super::message::LARGEST_EXACT;
use super::{Argument, Message, Wording};
use crate::message;

/// The files of `locales/en/core`, which `build.rs` joins.
const ENGLISH_WORDS: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static ENGLISH: Catalogue = Catalogue::new("en", "");
    static APPLIED: RefCell<Option<Catalogue>> = const { RefCell::new(None) };
}

/// Turns messages into words.
///
/// ```
/// use gridproof::{Catalogue, Message};
///
/// let german = Catalogue::new("de", "join-and = { $first } und { $last }");
/// let list = Message::list(["a1", "b2"]);
/// assert_eq!(german.apply(|| list.to_string()), "a1 und b2");
/// assert_eq!(list.to_string(), "a1 and b2");
/// ```
#[derive(Clone)]
pub struct Catalogue(Rc<Bundle>);

impl Catalogue {
    /// The messages of the Fluent text `source`, with the plurals of the language `tag`. A message
    /// that it lacks, or that is not valid Fluent, is worded in English.
    pub fn new(tag: &str, source: &str) -> Self {
        let mut bundle = Bundle::new(vec![tag.parse().unwrap_or_default()]);
        // Isolation marks would end up in terminals, file names and judges' output.
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(mark_tags));
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(count) => Some(grouped(count.value as u64)),
            _ => None,
        }));
        for text in [if tag == "en" { ENGLISH_WORDS } else { "" }, source] {
            let messages = FluentResource::try_new(text.into()).unwrap_or_else(|(valid, _)| valid);
            bundle.add_resource_overriding(messages);
        }
        Self(Rc::new(bundle))
    }

    /// Runs `work` with this as the catalogue by which messages are displayed and serialised.
    pub fn apply<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = APPLIED.replace(Some(self.clone()));
        let result = work();
        APPLIED.set(before);
        result
    }

    /// The same for long work, which may take turns with work in other languages.
    pub async fn apply_to<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        poll_fn(|context| self.apply(|| work.as_mut().poll(context))).await
    }

    fn english() -> Self {
        ENGLISH.with(Self::clone)
    }

    pub(super) fn current() -> Self {
        APPLIED.with_borrow(Clone::clone).unwrap_or_else(Self::english)
    }

    /// The words for `message`, with the places of its mentions.
    pub fn word(&self, message: &Message) -> Wording {
        let mut marked = self.marked(message);
        if marked.contains(THOUSANDS) {
            marked = marked.replace(THOUSANDS, &self.marked(&message!("join-thousands")));
        }
        unmark(&marked)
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
        let Self(bundle) =
            if self.0.has_message(message.id()) { self.clone() } else { Self::english() };
        let pattern = bundle.get_message(message.id()).and_then(|found| found.value());
        debug_assert!(pattern.is_some(), "{} has no words", message.id());
        let Some(pattern) = pattern else { return message.id().into() };
        let mut faults = Vec::new();
        let words = bundle.format_pattern(pattern, Some(&arguments), &mut faults);
        debug_assert!(faults.is_empty(), "{}: {faults:?}", message.id());
        words.into_owned()
    }
}

/// `number` with a mark between its thousands. Fluent's Rust library does not format numbers.
fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{}{THOUSANDS}{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worded(pattern: &str, item: impl Into<Argument>) -> Wording {
        let catalogue = Catalogue::new("en", &format!("join-one = {pattern}"));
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
    fn another_language_has_its_own_plurals_and_numbers_and_falls_back_on_english() {
        let source = "join-thousands = { \" \" }\nnot fluent\n\
            join-one = { $item ->\n [one] { $item } шар\n [few] { $item } шара\n *[many] { $item } шаров\n }";
        let russian = Catalogue::new("ru", source);
        let balls = [21u64, 1002, 11].map(|item| russian.word(&message!("join-one", item)).text);
        assert_eq!(balls, ["21 шар", "1 002 шара", "11 шаров"]);
        assert_eq!(russian.word(&Message::list([21u64, 2])).text, "21 and 2");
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
