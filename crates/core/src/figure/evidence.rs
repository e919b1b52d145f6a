//! Compact forms in which drawings keep squares, however many there are.

use serde::{Deserialize, Serialize};

use super::Block;
use crate::{Size, Square};

/// A byte for each square of a board. The default has 0 everywhere.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plane {
    cols: usize,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl Plane {
    /// The `bytes` of a board of `size`, in reading order.
    pub fn new(size: Size, bytes: Vec<u8>) -> Self {
        Self { cols: size.cols, bytes }
    }

    /// 0 on every square of a board of `size`.
    pub fn blank(size: Size) -> Self {
        Self::new(size, vec![0; size.area()])
    }

    /// The byte of `square`, or 0 off the board.
    pub fn at(&self, square: Square) -> u8 {
        self.index(square).map_or(0, |index| self.bytes[index])
    }

    /// Changes the byte of `square`, unless that is off the board.
    pub fn set(&mut self, square: Square, byte: u8) {
        if let Some(index) = self.index(square) {
            self.bytes[index] = byte;
        }
    }

    /// The bytes, in reading order.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The squares whose bytes are `wanted`, in reading order.
    pub fn squares_where(&self, wanted: impl Fn(u8) -> bool) -> impl Iterator<Item = Square> {
        let found = self.bytes.iter().enumerate().filter(move |&(_, &byte)| wanted(byte));
        found.map(|(index, _)| self.square(index))
    }

    /// The square at `index` in reading order.
    pub(crate) fn square(&self, index: usize) -> Square {
        Size::new(0, self.cols).square(index)
    }

    fn index(&self, Square { row, col }: Square) -> Option<usize> {
        let index = row.saturating_mul(self.cols).saturating_add(col);
        (col < self.cols && index < self.bytes.len()).then_some(index)
    }
}

/// Squares of a board, in some order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SquareList {
    cols: usize,
    places: Vec<u32>,
}

impl SquareList {
    /// `squares`, which lie on a board of `size`.
    pub fn new(size: Size, squares: &[Square]) -> Self {
        let places = squares.iter().map(|&square| size.index(square) as u32).collect();
        Self { cols: size.cols, places }
    }

    /// Adds a square at the end.
    pub fn push(&mut self, square: Square) {
        self.places.push(self.shape().index(square) as u32);
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    /// The square at `index`.
    pub fn get(&self, index: usize) -> Option<Square> {
        self.places.get(index).map(|&place| self.shape().square(place as usize))
    }

    /// All of them.
    pub fn iter(&self) -> impl Iterator<Item = Square> {
        self.places.iter().map(|&place| self.shape().square(place as usize))
    }

    /// Where `square` first comes.
    pub fn position(&self, square: Square) -> Option<usize> {
        let wanted = square.row.saturating_mul(self.cols).saturating_add(square.col);
        self.places.iter().position(|&place| place as usize == wanted && square.col < self.cols)
    }

    /// The smallest block that holds them all.
    pub fn block(&self) -> Option<Block> {
        Block::around(self.iter())
    }

    /// Only the width matters for numbering squares.
    fn shape(&self) -> Size {
        Size::new(0, self.cols)
    }
}
