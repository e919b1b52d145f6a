//! Lines, words and numbers in a text of [symbols](super::symbol), as slices of that text.

pub(crate) fn take_line<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let end = memchr::memchr(b'\n', rest).or((!rest.is_empty()).then_some(rest.len()))?;
    let line = &rest[..end];
    *rest = &rest[rest.len().min(end + 1)..];
    Some(line)
}

pub(crate) fn lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    std::iter::from_fn(move || take_line(&mut text))
}

pub(crate) fn filled_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    lines(text).filter(|line| !is_blank(line))
}

/// The parts of `text` between white space and any of `separators`.
pub(crate) fn words<'a>(
    text: &'a [u8],
    separators: &'a [u8],
) -> impl Iterator<Item = &'a [u8]> + Clone {
    let parts =
        text.split(|byte| byte.is_ascii_whitespace() || separators.iter().any(|s| s == byte));
    parts.filter(|word| !word.is_empty())
}

/// A word of digits as a number. One that is too large is the same on every platform.
pub(crate) fn number(word: &[u8]) -> Option<usize> {
    let add_digit = |number: u32, byte: &u8| {
        byte.is_ascii_digit()
            .then(|| number.saturating_mul(10).saturating_add((byte - b'0').into()))
    };
    word.iter().try_fold(0, add_digit).filter(|_| !word.is_empty()).map(|number| number as usize)
}

/// The numbers of a line that holds up to four and nothing else, as `2 3`, `2,3` or `2x3`.
pub(crate) fn numbers(line: &[u8]) -> Vec<usize> {
    if !starts(line.trim_ascii_start(), b"0123456789,;\"") {
        return Vec::new();
    }
    let found: Option<Vec<usize>> = words(line, b",;x\"").take(5).map(number).collect();
    found.filter(|found| found.len() < 5 && count(line, b"x") < found.len()).unwrap_or_default()
}

pub(crate) fn is_blank(text: &[u8]) -> bool {
    text.trim_ascii_start().is_empty()
}

pub(crate) fn count(text: &[u8], wanted: &[u8]) -> usize {
    wanted.iter().map(|&wanted| memchr::memchr_iter(wanted, text).count()).sum()
}

pub(crate) fn has(text: &[u8], wanted: &[u8]) -> bool {
    wanted.iter().any(|&wanted| memchr::memchr(wanted, text).is_some())
}

pub(crate) fn starts(text: &[u8], wanted: &[u8]) -> bool {
    text.first().is_some_and(|first| wanted.contains(first))
}

pub(crate) fn is_made_of(text: &[u8], allowed: &[u8]) -> bool {
    text.iter().all(|byte| allowed.contains(byte))
}

/// Where `part` first occurs in `text`.
pub(crate) fn find(text: &[u8], part: &[u8]) -> Option<usize> {
    memchr::memchr_iter(part[0], text).find(|&at| text[at..].starts_with(part))
}

/// Where `part`, a slice of `text`, starts in it.
pub(crate) fn offset_in(text: &[u8], part: &[u8]) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// What precedes `part`, a slice of `text`.
pub(crate) fn before<'a>(text: &'a [u8], part: &[u8]) -> &'a [u8] {
    &text[..offset_in(text, part)]
}

/// What follows `part`, a slice of `text`.
pub(crate) fn after<'a>(text: &'a [u8], part: &[u8]) -> &'a [u8] {
    &text[offset_in(text, part) + part.len()..]
}

/// The slice of `text` from the start of its slice `first` to the end of its slice `last`.
pub(crate) fn span<'a>(text: &'a [u8], first: &[u8], last: &[u8]) -> &'a [u8] {
    &text[offset_in(text, first)..offset_in(text, last) + last.len()]
}
