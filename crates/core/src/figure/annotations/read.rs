//! The notation for an author's marks: `KIND [COLOUR] SQUARES [TEXT]`, a line or a semicolon apart.

use super::{Annotation, Annotations, Kind};
use crate::figure::{Block, Role};
use crate::words::listed;
use crate::{InputError, Labels, Message, Size, Square, message};

const MOST_BYTES: usize = 100_000;
const LONGEST_LABEL: usize = 500;

/// Each kind, with its colour if none is given.
const KINDS: [(&str, Kind, Role); 5] = [
    ("shade", Kind::Shade, Role::ThirdMark),
    ("outline", Kind::Outline, Role::SecondMark),
    ("path", Kind::Path, Role::SecondMark),
    ("arrow", Kind::Arrow, Role::SecondMark),
    ("label", Kind::Label, Role::Ink),
];

const COLOURS: [(&str, Role); 10] = [
    ("blue", Role::Piece),
    ("teal", Role::SecondPiece),
    ("green", Role::Yes),
    ("gold", Role::ThirdMark),
    ("orange", Role::Mark),
    ("red", Role::No),
    ("pink", Role::FourthMark),
    ("purple", Role::SecondMark),
    ("grey", Role::Muted),
    ("gray", Role::Muted),
];

impl Annotations {
    /// Reads marks for a board of `size`, whose squares are named by `labels`.
    pub fn read(text: &str, size: Size, labels: Labels) -> Result<Self, InputError> {
        if text.len() > MOST_BYTES {
            return Err(InputError::whole(message!("figure-marks-too-long", bytes = MOST_BYTES)));
        }
        let (mut reader, mut marks) = (Reader { text, rest: text, size, labels }, Vec::new());
        loop {
            reader.rest =
                reader.rest.trim_start_matches(|next: char| next.is_whitespace() || next == ';');
            if reader.rest.is_empty() {
                return Ok(Self { marks });
            }
            marks.push(reader.mark()?);
        }
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
    size: Size,
    labels: Labels,
}

impl<'a> Reader<'a> {
    fn mark(&mut self) -> Result<Annotation, InputError> {
        let start = *self;
        let Some(&(_, kind, usual)) = KINDS.iter().find(|(name, ..)| self.take_word(name)) else {
            return Err(self.fault(message!("figure-marks-unknown-kind")));
        };
        let role =
            COLOURS.iter().find(|(name, _)| self.take_word(name)).map_or(usual, |&(_, role)| role);
        let (mut blocks, mut names) = (Vec::new(), Vec::new());
        let takes_blocks = matches!(kind, Kind::Shade | Kind::Outline);
        while blocks.is_empty() || kind != Kind::Label && !self.is_at_end() {
            let one = self.square(blocks.is_empty())?;
            let other = if takes_blocks && (self.take(":") || self.take_word("to")) {
                self.square(false)?
            } else {
                one
            };
            let [from, to] = [one, other].map(|square| self.labels.square(self.size, square));
            names.push(if one == other { from } else { message!("figure-marks-range", from, to) });
            blocks.push(Block::from(one).joined(other.into()));
            if kind != Kind::Label && !self.take(",") {
                self.take_word("to");
            }
        }
        blocks.dedup();
        if matches!(kind, Kind::Path | Kind::Arrow) && blocks.len() < 2 {
            return Err(start.fault(message!("figure-marks-short-path")));
        }
        let text = if kind == Kind::Label { self.label()?.into() } else { String::new() };
        Ok(Annotation {
            kind,
            role,
            blocks,
            text,
            names: listed(names.len(), &mut names.into_iter()),
        })
    }

    fn square(&mut self, may_be_colour: bool) -> Result<Square, InputError> {
        self.skip_spaces();
        let start = *self;
        let Some((across, up_or_down)) = self.coordinates() else {
            let form = match self.labels {
                Labels::Chess => "chess",
                Labels::Cartesian => "x-y",
                Labels::RowColumn => "row-column",
            };
            let colours = COLOURS[..9].iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ");
            return Err(start.fault(if may_be_colour {
                message!("figure-marks-no-square-or-colour", form, colours)
            } else {
                message!("figure-marks-no-square", form)
            }));
        };
        let row = if self.labels.counts_from_top() {
            up_or_down.checked_sub(1)
        } else {
            self.size.rows.checked_sub(up_or_down)
        };
        let square = row.zip(across.checked_sub(1)).map(|(row, col)| Square::new(row, col));
        square.filter(|&square| self.size.contains(square)).ok_or_else(|| {
            let (name, Size { rows, cols }) =
                (&start.rest[..start.rest.len() - self.rest.len()], self.size);
            start.fault(message!("figure-marks-off-board", name, rows, columns = cols))
        })
    }

    /// A square's column and row as they are labelled, from 1. So that a name can be copied from
    /// any of our sentences, it also reads `(2, 3)` and, in a maze, `r2c3` and `row 2, column 3`.
    fn coordinates(&mut self) -> Option<(usize, usize)> {
        if self.labels == Labels::Chess {
            let letter =
                self.rest.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase();
            self.rest = &self.rest[1..];
            return Some((usize::from(letter - b'a') + 1, self.number()?));
        }
        let (is_bracketed, is_row_first) = (self.take("("), self.labels == Labels::RowColumn);
        let is_spelt = is_row_first && (self.take_word("row") || self.take_word("r"));
        let first = self.number()?;
        let has_comma = self.take(",");
        if is_spelt {
            self.take_word("and");
            (self.take_word("column") || self.take_word("c")).then_some(())?;
        } else if !has_comma {
            return None;
        }
        let second = self.number()?;
        (!is_bracketed || self.take(")")).then_some(if is_row_first {
            (second, first)
        } else {
            (first, second)
        })
    }

    fn number(&mut self) -> Option<usize> {
        self.skip_spaces();
        let digits = self.take_until(|next| !next.is_ascii_digit());
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
    }

    /// The rest of the mark, which needs quotes only to hold a semicolon or to start with a quote.
    fn label(&mut self) -> Result<&'a str, InputError> {
        self.skip_spaces();
        let start = *self;
        let quotes =
            [("\"", '"'), ("'", '\''), ("“", '”')].into_iter().find(|(open, _)| self.take(open));
        let text =
            self.take_until(|next| next == '\n' || next == quotes.map_or(';', |(_, close)| close));
        if let Some((_, close)) = quotes {
            self.rest = self
                .rest
                .strip_prefix(close)
                .ok_or_else(|| start.fault(message!("figure-marks-open-quote")))?;
            if !self.is_at_end() {
                return Err(self.fault(message!("figure-marks-after-quote")));
            }
        }
        match text.trim().chars().count() {
            0 => Err(start.fault(message!("figure-marks-empty-label"))),
            1..=LONGEST_LABEL => Ok(text.trim()),
            length => {
                Err(start.fault(message!("figure-marks-long-label", length, most = LONGEST_LABEL)))
            }
        }
    }

    fn skip_spaces(&mut self) {
        self.take_until(|next| next == '\n' || !next.is_whitespace());
    }

    fn is_at_end(&mut self) -> bool {
        self.skip_spaces();
        self.rest.is_empty() || self.rest.starts_with([';', '\n'])
    }

    fn take_until(&mut self, stops: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(self.rest.find(stops).unwrap_or(self.rest.len()));
        taken
    }

    /// Passes over spaces and `sign`, if that is what comes next.
    fn take(&mut self, sign: &str) -> bool {
        let mut ahead = *self;
        ahead.skip_spaces();
        ahead.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    /// The same for a whole word, in any case.
    fn take_word(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        ahead.skip_spaces();
        let is_next = ahead.take_until(|next| !next.is_alphabetic()).eq_ignore_ascii_case(word);
        if is_next {
            *self = ahead;
        }
        is_next
    }

    fn fault(&self, message: Message) -> InputError {
        let before = &self.text[..self.text.len() - self.rest.len()];
        let column = before.chars().rev().take_while(|&character| character != '\n').count();
        InputError::at(before.matches('\n').count() + 1, column + 1, message)
    }
}
