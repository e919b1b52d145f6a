//! A region of squares to cover.

use crate::board::puzzle::{check_size, resize_from_bottom_left};
use crate::{InputError, Labels, Puzzle, PuzzleKind, Setup, Size, Square, message};

/// A board with squares removed. In a [`Setup`], 1 is a present square and 0 a removed one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// The squares in reading order, as in a [`Setup`].
    pub(super) cells: Vec<u8>,
}

impl Board {
    /// The most squares, in any shape.
    pub const MAX_SQUARES: usize = 2048 * 2048;

    /// A board with no square removed.
    pub fn full(size: Size) -> Result<Self, InputError> {
        Self::check_size(size)?;
        Ok(Self { size, cells: vec![1; size.area()] })
    }

    /// Whether `square` is there to be covered.
    pub fn is_present(&self, square: Square) -> bool {
        self.size.contains(square) && self.cells[self.size.index(square)] == 1
    }

    /// Restores or removes `square`. Squares off the board are left alone.
    pub fn set_present(&mut self, square: Square, present: bool) {
        if self.size.contains(square) {
            self.cells[self.size.index(square)] = u8::from(present);
        }
    }

    /// Whether `square` is dark. The bottom left square is, as in chess.
    pub fn is_dark(&self, square: Square) -> bool {
        (self.size.rows ^ square.row ^ square.col) & 1 == 1
    }
}

impl Puzzle for Board {
    const KIND: PuzzleKind = PuzzleKind::Domino;
    const LABELS: Labels = Labels::Cartesian;

    fn check_size(size: Size) -> Result<(), InputError> {
        check_size(size, size.area() <= Self::MAX_SQUARES, message!("board-limit-domino"))
    }

    fn from_setup(setup: Setup) -> Result<Self, InputError> {
        Ok(Self { size: setup.checked_binary_size::<Self>()?, cells: setup.cells })
    }

    fn to_setup(&self) -> Setup {
        Setup::new(self.size, self.cells.clone())
    }

    fn size(&self) -> Size {
        self.size
    }

    fn resized(&self, size: Size) -> Result<Self, InputError> {
        Self::check_size(size)?;
        Self::from_setup(resize_from_bottom_left(&self.to_setup(), size, 1))
    }

    fn cleared(&self) -> Self {
        Self { size: self.size, cells: vec![1; self.size.area()] }
    }
}
