//! The tag that a label stands on: its text in lines, its size and its place.

use crate::figure::text_width::{character_ems, ems};
use crate::figure::{Pen, Point, Role, Shape, View};

/// In squares. A label is as large as fits its square, between these sizes.
const LABEL_SIZES: (f64, f64) = (0.26, 0.42);
/// In CSS pixels, however small the squares are.
const SMALLEST_LABEL: f64 = 10.0;

// In ems, which are multiples of the text's size.
/// A line is as long as the board is wide, between these lengths.
const LINE_LENGTHS: (f64, f64) = (8.0, 28.0);
const LINE_HEIGHT: f64 = 1.2;
const PADDING: Point = Point::new(0.5, 0.2);

/// Lengths are in squares.
pub struct Tag<'a> {
    lines: Vec<&'a str>,
    text_size: f64,
    centre: Point,
    width: f64,
    height: f64,
    board: Point,
}

impl<'a> Tag<'a> {
    /// A tag for `text` that is as near to `at` as it can be without leaving the board. One that
    /// is larger than the board, even in the smallest letters, is centred on it.
    pub fn new(text: &'a str, at: Point, view: &View) -> Self {
        let board = Point::corner(view.size.rows, view.size.cols);
        let smallest = view.css_pixels(SMALLEST_LABEL);
        let usual = (0.7 / ems(text)).clamp(LABEL_SIZES.0, LABEL_SIZES.1).max(smallest);
        let tag = Self::of_size(text, at, board, usual);
        if tag.overhang() == Point::default() {
            tag
        } else {
            Self::of_size(text, at, board, smallest)
        }
    }

    fn of_size(text: &'a str, at: Point, board: Point, text_size: f64) -> Self {
        let room = (board.x / text_size - PADDING.x).clamp(LINE_LENGTHS.0, LINE_LENGTHS.1);
        let lines = wrapped(text, room);
        let longest = lines.iter().map(|line| ems(line)).fold(0.9, f64::max);
        let width = text_size * (longest + PADDING.x);
        let height = text_size * (lines.len() as f64 * LINE_HEIGHT + PADDING.y);
        let within = |at: f64, length: f64, side: f64| {
            let half = length.min(side) / 2.0;
            at.clamp(half, side - half)
        };
        let centre = Point::new(within(at.x, width, board.x), within(at.y, height, board.y));
        Self { lines, text_size, centre, width, height, board }
    }

    /// How far it stands out at each side of the board, and at the top and the bottom.
    pub fn overhang(&self) -> Point {
        let beyond = |length: f64, side: f64| (length - side).max(0.0) / 2.0;
        Point::new(beyond(self.width, self.board.x), beyond(self.height, self.board.y))
    }

    pub fn paint(&self, pen: &mut Pen, role: Role) {
        let Self { ref lines, text_size, centre, width, height, .. } = *self;
        let corner = centre.moved(-width / 2.0, -height / 2.0);
        let tag = Shape::Rect { corner, width, height, radius: text_size * 0.4 };
        pen.fill(tag.clone(), Role::Panel);
        pen.stroke(tag, role, 0.02, 1.0);
        for (index, line) in lines.iter().enumerate() {
            let from_middle = index as f64 - (lines.len() - 1) as f64 / 2.0;
            let at = centre.moved(0.0, from_middle * LINE_HEIGHT * text_size);
            pen.label(at, line, role, text_size);
        }
    }
}

/// `text` in lines of at most `room` ems. They break at a space, or inside a word that fills a line.
fn wrapped(mut text: &str, room: f64) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let mut length = 0.0;
        let overflowing = text.char_indices().find(|&(_, character)| {
            length += character_ems(character);
            length > room
        });
        let end = match overflowing {
            None => text.len(),
            Some((at, ' ')) => at,
            Some((at, _)) => text[..at].rfind(' ').unwrap_or(at),
        };
        lines.push(text[..end].trim_end());
        text = text[end..].trim_start();
    }
    lines
}
