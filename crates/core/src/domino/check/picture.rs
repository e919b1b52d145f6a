//! A tiling as a picture: a mark for each half of a domino, or a label that its two squares share.

use super::cover::Cover;
use crate::Direction::{self, Down, Left, Right, Up};
use crate::check::numbering::{Attempt, best_of};
use crate::domino::Board;
use crate::{Message, Puzzle, Square, message};

/// The marks for the left, right, upper and lower half, in each alphabet.
const ALPHABETS: [[&str; 4]; 8] = [
    [">", "<", "v", "^"],
    ["<", ">", "^", "v"],
    ["L", "R", "U", "D"],
    ["R", "L", "D", "U"],
    ["→", "←", "↓", "↑"],
    ["-", "-", "|", "|"],
    ["=", "=", "|", "|"],
    ["H", "H", "V", "V"],
];
/// Marks for a square with no domino.
const BLANKS: [&str; 4] = [".", "#", "*", "_"];

/// Nothing if `text` does not have a mark for each square.
pub fn check(board: &Board, text: &str) -> Option<Attempt> {
    let size = board.size();
    let mut marks = Vec::new();
    for row in rows(text) {
        let before = marks.len();
        marks.extend(marks_of(row, size.cols).take(size.cols + 1));
        if marks.len() - before != size.cols || marks.len() > size.area() {
            return None;
        }
    }
    if marks.len() != size.area() {
        return None;
    }
    let picture = Picture { board, marks };
    let alphabets = ALPHABETS.iter().filter(|alphabet| picture.is_in(alphabet));
    let mut by_halves = alphabets.map(|alphabet| picture.by_halves(alphabet));
    let Some(first) = by_halves.next() else { return Some(picture.by_labels()) };
    // Marks such as L and R could also be labels. If neither way holds, the fault is explained in
    // terms of halves, which is the likelier meaning.
    Some(best_of(first, by_halves).or_else(|fault| picture.by_labels().or(Err(fault))))
}

/// What is wrong with the size of `text`, if it can only be meant as a picture.
pub fn misfit(board: &Board, text: &str) -> Option<Message> {
    let (size, count) = (board.size(), rows(text).count());
    if count == 0 || text.contains(|mark: char| mark.is_ascii_digit()) {
        return None;
    }
    let widths = rows(text).map(|row| marks_of(row, size.cols).count());
    Some(match widths.enumerate().find(|&(_, width)| width != size.cols) {
        Some((row, width)) => {
            message!("check-domino-row-width", row = row + 1, width, columns = size.cols)
        }
        None => message!("check-domino-height", height = count, rows = size.rows),
    })
}

fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|row| !row.is_empty() && !row.starts_with("```"))
}

/// The words of `row` if it has several, or if one is all that is wanted, and otherwise its letters.
fn marks_of(row: &str, cols: usize) -> Box<dyn Iterator<Item = &str> + '_> {
    let is_gap = |sign: char| sign.is_whitespace() || sign == ',';
    if cols == 1 || row.contains(is_gap) {
        Box::new(row.split(is_gap).filter(|mark| !mark.is_empty()))
    } else {
        Box::new(row.split_inclusive(|_| true))
    }
}

struct Picture<'a> {
    board: &'a Board,
    marks: Vec<&'a str>,
}

impl Picture<'_> {
    fn mark(&self, square: Square) -> &str {
        self.marks[self.board.size().index(square)]
    }

    /// The square beside `square`, if it has `mark`.
    fn beside(&self, square: Square, way: Direction, mark: &str) -> Option<Square> {
        self.board
            .size()
            .neighbour(square, way)
            .filter(|&other| self.mark(other).eq_ignore_ascii_case(mark))
    }

    fn is_in(&self, alphabet: &[&str; 4]) -> bool {
        let is_known = |mark: &str| {
            alphabet.iter().chain(&BLANKS).any(|known| known.eq_ignore_ascii_case(mark))
        };
        self.board
            .size()
            .squares()
            .all(|square| !self.board.is_present(square) || is_known(self.mark(square)))
    }

    fn by_halves(&self, alphabet @ &[left, right, upper, lower]: &[&str; 4]) -> Attempt {
        let mut cover = Cover::new(self.board);
        for square in self.board.size().squares() {
            let is = |half: &str| half.eq_ignore_ascii_case(self.mark(square));
            if cover.has(square) || !alphabet.iter().any(|half| is(half)) {
                continue;
            }
            let lying = self.beside(square, Right, right).filter(|_| is(left));
            let laid = match lying.or(self.beside(square, Down, lower).filter(|_| is(upper))) {
                Some(other) => cover.lay(square, other),
                None => Err(message!("check-domino-half", square = self.board.name_of(square))),
            };
            laid.map_err(|flaw| cover.fault(flaw))?;
        }
        cover.finish()
    }

    /// Dominoes that do not touch may have the same label. Removed squares may have any of their own.
    fn by_labels(&self) -> Attempt {
        let mut cover = Cover::new(self.board);
        for square in self.board.size().squares().filter(|&square| self.board.is_present(square)) {
            let label = self.mark(square);
            if BLANKS.contains(&label) {
                continue;
            }
            let beside =
                [Up, Down, Left, Right].map(|way| self.board.size().neighbour(square, way));
            let mut alike = beside.into_iter().flatten().filter(|&other| self.mark(other) == label);
            let name = || self.board.name_of(square);
            let laid = match (alike.next(), alike.next()) {
                (Some(_), None) if cover.has(square) => Ok(()),
                (Some(other), None) => cover.lay(square, other),
                (None, _) => Err(message!("check-domino-lone-label", square = name())),
                (Some(_), Some(_)) => Err(message!("check-domino-shared-label", square = name())),
            };
            laid.map_err(|flaw| cover.fault(flaw))?;
        }
        cover.finish()
    }
}
