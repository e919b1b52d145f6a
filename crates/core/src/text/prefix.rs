//! Blanks out the comment or quotation mark that starts every line. Every symbol keeps its offset.

use super::captions::{is_fence, is_prose};
use super::slices::{filled_lines, has, offset_in, starts, words};
use super::symbol::DIGITS;
use crate::{Budget, Stopped};

/// What can start every line of a comment or a quotation. A longer mark comes before its start.
const MARKS: [&str; 16] =
    ["///", "//!", "//", ">>>", ">", ";;", ";", "## ", "#> ", "#", "...", "*", "--", "-", "%", "'"];

/// The mark that starts every line.
pub(super) struct Prefix {
    pub mark: &'static str,
    /// The text without it.
    pub stripped: Vec<u8>,
    /// Whether boards are drawn with it too.
    pub can_be_board: bool,
    /// Whether a space follows it, and it does not look like one more of the spaced squares.
    pub stands_apart: bool,
    /// Whether it is the `*` down the side of a `/*` comment.
    pub in_comment: bool,
    /// Whether what follows it starts in the same column on every line.
    pub is_aligned: bool,
}

/// The mark that starts every line but the titles.
pub(super) async fn find(text: &[u8], budget: &Budget) -> Result<Option<Prefix>, Stopped> {
    let content = || filled_lines(text).map(<[u8]>::trim_ascii).filter(|line| !is_fence(line));
    let first = content()
        .take(1 << 12)
        .find(|line| !is_prose(line))
        .or_else(|| content().next())
        .unwrap_or_default();
    let is_mark = |mark: &&str| match first.strip_prefix(mark.as_bytes()) {
        // `><` is a domino.
        Some(rest) if *mark == ">" => !starts(rest, b"<"),
        // An item of a list in YAML.
        Some(rest) if *mark == "-" => rest.starts_with(b" ["),
        rest => rest.is_some(),
    };
    let Some(mark) = MARKS.into_iter().find(is_mark).map(str::trim_end) else { return Ok(None) };
    let is_marked = |line: &[u8]| match mark {
        ">>>" | "..." => line.starts_with(b">>>") || line.starts_with(b"..."),
        _ => line.starts_with(mark.as_bytes()),
    };
    let (mut spaced, mut all_parted, mut recurs) = (true, true, false);
    for line in content() {
        budget.spend(line.len() as u64 / 8 + 4).await?;
        if is_marked(line) {
            spaced &= matches!(line.get(mark.len()), None | Some(b' ' | b'\t'));
            // Squares that are parted by tabs are not parted from the mark in the same way.
            let is_alike = line.get(mark.len()) == Some(&b'\t') || !has(line, b"\t");
            all_parted = all_parted
                && spaced
                && is_alike
                && words(line, b"").take(64).all(|word| word.len() == 1);
            recurs = recurs || has(&line[mark.len()..], mark.as_bytes());
        } else if !is_prose(line) {
            return Ok(None);
        }
    }
    let can_be_board = !starts(mark.as_bytes(), b"/>");
    let in_comment = mark == "*" && starts(text.trim_ascii_start(), b"/");
    let stands_apart = spaced && (!all_parted || !recurs || in_comment);
    // Without a space after them, most marks are far more often squares. And a grid with its left
    // wall cut off must not pass for a board.
    let is_wall =
        !stands_apart && recurs && !starts(first[mark.len()..].trim_ascii_start(), DIGITS);
    if can_be_board && if mark == "#" { is_wall } else { !spaced } {
        return Ok(None);
    }
    let mut stripped = text.to_vec();
    for line in content().filter(|line| is_marked(line)) {
        stripped[offset_in(text, line)..][..mark.len()].fill(b' ');
        budget.spend(line.len() as u64 / 8 + 4).await?;
    }
    let indent = |line: &[u8]| line.len() - line[mark.len()..].trim_ascii_start().len();
    let is_aligned = content()
        .filter(|line| is_marked(line))
        .take(1 << 12)
        .all(|line| indent(line) == mark.len() + 1);
    Ok(Some(Prefix { mark, is_aligned, stripped, can_be_board, stands_apart, in_comment }))
}
