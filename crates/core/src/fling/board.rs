//! Balls on a board.

use super::bits::{Bits, Wide};
use crate::board::puzzle::{check_size, resize_from_bottom_left};
use crate::{InputError, Labels, Puzzle, PuzzleKind, Setup, Size, Square, message};

/// A Fling board. In a [`Setup`], 1 is a ball and 0 an empty square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// Bit `col` of `rows[row]` is set where there is a ball.
    pub(super) rows: [u16; Board::MAX_SIDE],
}

impl Board {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 16;

    /// A board with no balls.
    pub fn empty(size: Size) -> Result<Self, InputError> {
        Self::check_size(size)?;
        Ok(Self { size, rows: [0; Self::MAX_SIDE] })
    }

    /// Whether there is a ball on `square`.
    pub fn has_ball(&self, square: Square) -> bool {
        self.size.contains(square) && self.rows[square.row] >> square.col & 1 == 1
    }

    /// Puts a ball on `square` or takes it off. Squares off the board are left alone.
    pub fn set_ball(&mut self, square: Square, ball: bool) {
        if self.size.contains(square) && self.has_ball(square) != ball {
            self.rows[square.row] ^= 1 << square.col;
        }
    }

    /// The balls, in reading order.
    pub fn balls(&self) -> impl Iterator<Item = Square> {
        self.rows.iter().enumerate().flat_map(|(row, &(mut balls))| {
            std::iter::from_fn(move || {
                let col = (balls != 0).then(|| balls.trailing_zeros() as usize)?;
                balls &= balls - 1;
                Some(Square::new(row, col))
            })
        })
    }
}

/// The board as the solver sees it.
impl Board {
    pub(super) fn bits(&self) -> Wide {
        Bits::of(self)
    }

    /// A board of this size that holds `balls`.
    pub(super) fn with_bits<const WORDS: usize>(&self, balls: Bits<WORDS>) -> Self {
        let mut board = self.cleared();
        balls.squares().for_each(|ball| board.set_ball(ball, true));
        board
    }

    /// The squares of `set`, in reading order.
    pub(super) fn squares_of<const WORDS: usize>(&self, set: Bits<WORDS>) -> Vec<Square> {
        self.with_bits(set).balls().collect()
    }

    /// The fewest words that hold a board of this size.
    pub(super) fn words(&self) -> usize {
        match self.size().rows.max(self.size().cols) {
            ..=8 => 1,
            9..=10 => 2,
            _ => 4,
        }
    }

    pub(super) fn ball_count(&self) -> usize {
        self.bits().count() as usize
    }
}

impl Puzzle for Board {
    const KIND: PuzzleKind = PuzzleKind::Fling;
    const LABELS: Labels = Labels::Chess;

    fn check_size(size: Size) -> Result<(), InputError> {
        let fits = size.rows.max(size.cols) <= Self::MAX_SIDE;
        check_size(size, fits, message!("board-limit-fling"))
    }

    fn from_setup(setup: Setup) -> Result<Self, InputError> {
        let mut board = Self::empty(setup.checked_binary_size::<Self>()?)?;
        for (square, cell) in board.size.squares().zip(setup.cells) {
            board.set_ball(square, cell == 1);
        }
        Ok(board)
    }

    fn to_setup(&self) -> Setup {
        let cells = self.size.squares().map(|square| u8::from(self.has_ball(square)));
        Setup::new(self.size, cells.collect())
    }

    fn size(&self) -> Size {
        self.size
    }

    fn resized(&self, size: Size) -> Result<Self, InputError> {
        Self::check_size(size)?;
        Self::from_setup(resize_from_bottom_left(&self.to_setup(), size, 0))
    }

    fn cleared(&self) -> Self {
        Self { size: self.size, rows: [0; Self::MAX_SIDE] }
    }
}
