//! Takes characters out of a text, and finds the way back from a place in what is left.

use super::draft::Draft;
use super::fault::Outcome;
use super::slices::{has, is_blank, lines, offset_in};

/// No symbol has this value.
const DROPPED: u8 = 0x7f;
/// A longer text is not searched for rules and labels.
const MAX_TRIMMED_BYTES: usize = 1 << 24;

/// A text with some characters dropped or replaced.
pub(super) struct Trimming<'a> {
    given: &'a [u8],
    /// As long as the given text, once anything has changed.
    marked: Vec<u8>,
}

impl<'a> Trimming<'a> {
    /// Lets `trim` change each run of lines that are not blank.
    pub async fn of_paragraphs(
        given: &'a [u8],
        trim: &dyn Fn(&[&'a [u8]], &mut Self),
        draft: &Draft<'_>,
    ) -> Outcome<Self> {
        let (mut trimming, mut paragraph) = (Self { given, marked: Vec::new() }, Vec::new());
        let searched = if given.len() <= MAX_TRIMMED_BYTES { given } else { &given[..0] };
        for line in lines(searched).chain([&given[..0]]) {
            draft.spend(line.len() / 8 + 8).await?;
            // A spreadsheet's empty row is all tabs.
            if !is_blank(line) || has(line, b"\t") {
                paragraph.push(line);
            } else if !paragraph.is_empty() {
                trim(&paragraph, &mut trimming);
                paragraph.clear();
            }
        }
        Ok(trimming)
    }

    /// Puts `symbol` in place of each character of `part`, a slice of the given text.
    pub fn replace(&mut self, part: &[u8], symbol: u8) {
        if self.marked.is_empty() {
            self.marked = self.given.to_vec();
        }
        self.marked[offset_in(self.given, part)..][..part.len()].fill(symbol);
    }

    pub fn drop(&mut self, part: &[u8]) {
        self.replace(part, DROPPED);
    }

    pub fn drop_line(&mut self, line: &[u8]) {
        let rest = &self.given[offset_in(self.given, line)..];
        self.drop(&rest[..rest.len().min(line.len() + 1)]);
    }

    /// What is left, if anything has changed.
    pub fn text(&self) -> Option<Vec<u8>> {
        let kept = self.marked.iter().copied().filter(|&symbol| symbol != DROPPED);
        (!self.marked.is_empty()).then(|| kept.collect())
    }

    /// The offset in the given text of offset `at` in what is left.
    pub fn offset_before(&self, at: usize) -> usize {
        let mut kept = self.marked.iter().enumerate().filter(|&(_, &symbol)| symbol != DROPPED);
        if self.marked.is_empty() {
            at
        } else {
            kept.nth(at).map_or(self.given.len(), |(at, _)| at)
        }
    }
}
