//! Picks the answers out of a program's output, and notes all that a judge would refuse.

use crate::{Message, Verdict, message};

const LONGEST_QUOTE: usize = 40;

/// What a program printed for one board.
pub(super) struct Answer<'a> {
    pub text: &'a str,
    /// Nothing if it is garbled, as `Yse` or `1` is.
    pub verdict: Option<Verdict>,
    /// The 3 of `Case #3: Yes`.
    pub case: Option<usize>,
}

pub(super) struct Printed<'a> {
    pub answers: Vec<Answer<'a>>,
    pub format_faults: Vec<Message>,
}

impl<'a> Printed<'a> {
    pub fn read(output: &'a str, judge_words: [&str; 2]) -> Self {
        let [yes, no] = judge_words;
        let (mut answers, mut case, mut is_numbered) = (Vec::new(), None, false);
        let (mut strays, mut first_stray, mut first_miscased) = (0usize, None, None);
        for (text, line) in output.lines().zip(1usize..) {
            let (first_of_line, mut rest) = (answers.len(), text.trim());
            while !rest.is_empty() {
                if let Some((number, after)) = case_number(rest, judge_words) {
                    (case, rest, is_numbered) = (Some(number), after, true);
                    continue;
                }
                let (word, after) = first_word(rest);
                let Some((verdict, right)) = verdict_of(word, judge_words) else {
                    strays += 1;
                    first_stray.get_or_insert((line, rest));
                    // A lone word may be a garbled answer. Several, as in `debug 5`, are not.
                    if after.is_empty() && answers.len() == first_of_line {
                        answers.push(Answer { text: word, verdict: None, case: case.take() });
                    }
                    break;
                };
                if word != right {
                    first_miscased.get_or_insert((line, word, right));
                }
                answers.push(Answer { text: word, verdict: Some(verdict), case: case.take() });
                rest = after;
            }
        }

        let stray = first_stray.map(|(line, text)| {
            message!("marking-stray", line = line.to_string(), text = quoted(text), yes, no)
        });
        let more_strays = (strays > 1).then(|| message!("marking-more-strays", lines = strays - 1));
        let miscased = first_miscased.map(|(line, word, right)| {
            message!("marking-capitals", line = line.to_string(), word, right)
        });
        let numbered = is_numbered.then_some(message!("marking-case-numbers"));
        let format_faults =
            [stray, more_strays, miscased, numbered].into_iter().flatten().collect();
        Self { answers, format_faults }
    }
}

/// The start of `text`, in a form that is safe to show in a terminal.
pub(super) fn quoted(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\'' | '"' | '\\' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    };
    text.chars().take(LONGEST_QUOTE).map(shown).collect()
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// The verdict that `word` gives in any capitals, and the judge's spelling of it.
fn verdict_of<'a>(word: &str, [yes, no]: [&'a str; 2]) -> Option<(Verdict, &'a str)> {
    let verdicts = [(Verdict::Yes, yes), (Verdict::No, no)];
    verdicts.into_iter().find(|(_, right)| right.eq_ignore_ascii_case(word))
}

/// The number in a leading `Case #3:`, `Test 3` or `3.`, and the text after it.
fn case_number<'a>(text: &'a str, judge_words: [&str; 2]) -> Option<(usize, &'a str)> {
    let (label, rest) = text.split_at(text.find(|next: char| !next.is_ascii_alphabetic())?);
    let rest = rest.trim_start_matches([' ', '#']);
    let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let after = rest.trim_start().trim_start_matches([':', '.', ')']).trim_start();
    let is_case = match label {
        // A bare number could be anything, unless it is set off and a verdict follows.
        "" => {
            rest.starts_with([':', '.', ')'])
                && verdict_of(first_word(after).0, judge_words).is_some()
        }
        _ => ["case", "test", "board"].iter().any(|known| known.eq_ignore_ascii_case(label)),
    };
    Some((digits.parse().ok().filter(|_| is_case)?, after))
}
