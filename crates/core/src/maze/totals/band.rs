//! A few lines of a maze with a bit per passage, so that 64 cells are handled at once.
//!
//! The only passage of a dead end lies on no loop, so pruning it changes no loop. Each round takes
//! every dead end of the band in a few word operations (dead-end filling), which costs far less
//! than the outline would spend on those cells.

use std::ops::Range;

use super::{MAX_LINE, WORD};
use crate::Direction;
use crate::maze::Board;
use crate::maze::cell::{SOLID, WALL_BELOW, WALL_RIGHT};

/// The most words in a plane: small enough to stay in the fastest cache.
const BAND_WORDS: usize = 1024;
/// Later rounds find too few dead ends to pay for themselves.
const MAX_ROUNDS: usize = 10;

/// A way through the squares: along a line, or across the lines.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub len: usize,
    pub side: Direction,
    stride: usize,
    wall: u8,
}

pub(super) struct Band<'a> {
    board: &'a Board,
    pub along: Axis,
    pub across: Axis,
    pub lines: Range<usize>,
    /// The cells of all bands so far, and their passages before pruning.
    pub cells: usize,
    pub passages: usize,
    /// The words in a line.
    width: usize,
    /// The band's squares and those of the next line, line by line, with a word to spare.
    squares: Vec<u8>,
    /// The passages to the next cell of the line, after one empty word.
    sideways: Vec<u64>,
    /// The passages to the next line, after those of the line before the band.
    onward: Vec<u64>,
    dead_ends: Vec<u64>,
}

impl<'a> Band<'a> {
    /// The empty band before the first line.
    pub fn new(board: &'a Board) -> Self {
        let (rows, cols) = (board.size.rows, board.size.cols);
        let row = Axis { len: cols, side: Direction::Right, stride: 1, wall: WALL_RIGHT };
        let column = Axis { len: rows, side: Direction::Down, stride: cols, wall: WALL_BELOW };
        // Rows are cheaper to read, so columns are only for mazes whose rows are too long.
        let (along, across) = if cols <= MAX_LINE { (row, column) } else { (column, row) };
        let width = along.len.div_ceil(WORD);
        Self {
            board,
            along,
            across,
            lines: 0..0,
            cells: 0,
            passages: 0,
            width,
            squares: Vec::new(),
            sideways: vec![0],
            onward: vec![0; width],
            dead_ends: Vec::new(),
        }
    }

    /// Loads the next lines. False if there are none.
    pub fn advance(&mut self) -> bool {
        self.sideways.truncate(1);
        self.onward.drain(..self.words());
        let first = self.lines.end;
        if first == self.across.len {
            return false;
        }
        self.lines = first..self.across.len.min(first + BAND_WORDS / self.width);
        let pitch = self.copy_squares();
        for line in self.lines.clone() {
            for cell in (0..self.along.len).step_by(WORD) {
                let (at, left) = ((line - first) * pitch + cell, self.along.len - cell);
                let count = WORD.min(left);
                let solid = if self.board.is_tiled() { self.flagged(at, count, SOLID) } else { 0 };
                let clear = |count, axis: Axis, to_next| match count {
                    0 => 0,
                    _ if self.board.is_tiled() => {
                        !solid & !self.flagged(at + to_next, count, SOLID) & low_bits(count)
                    }
                    _ => !self.flagged(at, count, axis.wall) & low_bits(count),
                };
                let sideways = clear(WORD.min(left - 1), self.along, 1);
                let onward =
                    clear(if line + 1 < self.across.len { count } else { 0 }, self.across, pitch);
                self.cells += count - solid.count_ones() as usize;
                self.passages += (sideways.count_ones() + onward.count_ones()) as usize;
                self.sideways.push(sideways);
                self.onward.push(onward);
            }
        }
        true
    }

    /// Removes the passages of dead ends, and of the dead ends that this leaves, for a few rounds.
    /// Those from the line before the band stay, as the outline has them already.
    pub fn prune(&mut self) {
        let (words, width) = (self.words(), self.width);
        self.dead_ends.clear();
        self.dead_ends.resize(words + width, 0);
        // A short line leaves most of each word empty, so it is worth fewer rounds.
        for _ in 0..MAX_ROUNDS.min(self.along.len / 8) {
            let (before, sideways) = (&self.sideways[..words], &self.sideways[1..=words]);
            let (backward, onward) = (&self.onward[..words], &self.onward[width..][..words]);
            let dead_ends = &mut self.dead_ends[..words];
            for at in 0..words {
                let (a, b) = (sideways[at] << 1 | before[at] >> (WORD - 1), sideways[at]);
                let (c, d) = (backward[at], onward[at]);
                dead_ends[at] = (a ^ b ^ c ^ d) & !(a & b | c & d);
            }
            let (here, next) = (&self.dead_ends[..words], &self.dead_ends[1..=words]);
            let beyond = &self.dead_ends[width..][..words];
            let sideways = &mut self.sideways[1..=words];
            let onward = &mut self.onward[width..][..words];
            for at in 0..words {
                sideways[at] &= !(here[at] | here[at] >> 1 | next[at] << (WORD - 1));
                onward[at] &= !(here[at] | beyond[at]);
            }
        }
    }

    /// Word by word, the cells of `line` that have a passage to the next cell.
    pub fn passages_along(&self, line: usize) -> impl Iterator<Item = u64> {
        self.words_of(line).map(|at| self.sideways[at + 1])
    }

    /// Word by word, the cells of `line` that have a passage, but none to the next line.
    pub fn going_no_further(&self, line: usize) -> impl Iterator<Item = u64> {
        self.words_of(line).map(|at| {
            let (before, sideways) = (self.sideways[at], self.sideways[at + 1]);
            let joined = before >> (WORD - 1) | sideways << 1 | sideways | self.onward[at];
            joined & !self.onward[at + self.width]
        })
    }

    /// Word by word, all the squares of `line` that have no passage to the next line.
    pub fn shut_off(&self, line: usize) -> impl Iterator<Item = u64> {
        let counts = (0..self.along.len).step_by(WORD).map(|cell| WORD.min(self.along.len - cell));
        let words = self.words_of(line).zip(counts);
        words.map(|(at, count)| !self.onward[at + self.width] & low_bits(count))
    }

    /// The place in reading order of a `cell` of a `line`.
    pub fn place(&self, line: usize, cell: usize) -> usize {
        line * self.across.stride + cell * self.along.stride
    }

    /// What the band takes from a budget.
    pub fn steps(&self) -> u64 {
        (self.lines.len() * (2 + self.along.len / 4)) as u64
    }

    fn words(&self) -> usize {
        self.lines.len() * self.width
    }

    fn words_of(&self, line: usize) -> Range<usize> {
        let first = (line - self.lines.start) * self.width;
        first..first + self.width
    }

    /// Fills `squares`, and returns the distance between its lines.
    fn copy_squares(&mut self) -> usize {
        let (first, end) = (self.lines.start, self.across.len.min(self.lines.end + 1));
        let (cells, len) = (&self.board.cells, self.along.len);
        if self.along.stride == 1 {
            self.squares.resize((end - first) * len + WORD, 0);
            self.squares[..(end - first) * len].copy_from_slice(&cells[first * len..end * len]);
            return len;
        }
        // The spare word also keeps lines from competing for one place in the cache.
        let pitch = len + WORD;
        self.squares.resize((end - first) * pitch, 0);
        for (cell, row) in cells.chunks(self.along.stride).enumerate() {
            for (copy, &square) in
                self.squares[cell..].iter_mut().step_by(pitch).zip(&row[first..end])
            {
                *copy = square;
            }
        }
        pitch
    }

    /// A bit for each of `count` of the `squares` from `at`, set if it has `flag`.
    fn flagged(&self, at: usize, count: usize, flag: u8) -> u64 {
        // The product gathers the low bits of eight bytes in its top byte.
        let gather = |eight: &[u8; 8]| {
            let bits = u64::from_le_bytes(*eight) >> flag.trailing_zeros() & 0x0101_0101_0101_0101;
            bits.wrapping_mul(0x0102_0408_1020_4080) >> 56
        };
        let eights = self.squares[at..at + WORD].as_chunks().0;
        let bits = match count {
            ..=8 => gather(&eights[0]),
            _ => eights.iter().rfold(0, |bits, eight| bits << 8 | gather(eight)),
        };
        bits & low_bits(count)
    }
}

fn low_bits(count: usize) -> u64 {
    u64::MAX >> (WORD - count)
}
