//! What every puzzle's board can do, and the unchecked form in which boards travel.

use serde::{Deserialize, Serialize};

use crate::{InputError, Labels, Message, PuzzleKind, Size, Square, message};

/// A board that has not been checked: a byte per square, whose meaning is the puzzle's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Setup {
    /// The height in squares.
    pub rows: usize,
    /// The width in squares.
    pub cols: usize,
    /// The squares in reading order.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub cells: Vec<u8>,
}

impl Setup {
    /// A setup of `size` that holds `cells`.
    pub fn new(size: Size, cells: Vec<u8>) -> Self {
        Self { rows: size.rows, cols: size.cols, cells }
    }

    /// Its size, once that is known to suit puzzle `P` and to match the cells.
    pub(crate) fn checked_size<P: Puzzle>(&self) -> Result<Size, InputError> {
        let size = Size::new(self.rows, self.cols);
        P::check_size(size)?;
        if self.cells.len() != size.area() {
            return Err(InputError::whole(message!("board-wrong-length")));
        }
        Ok(size)
    }

    /// Its size, once it is also known that every square is 0 or 1.
    pub(crate) fn checked_binary_size<P: Puzzle>(&self) -> Result<Size, InputError> {
        if self.cells.iter().fold(0, |all, cell| all | cell) > 1 {
            return Err(InputError::whole(message!("board-not-binary")));
        }
        self.checked_size::<P>()
    }
}

/// A valid board of one of the puzzles.
pub trait Puzzle: Clone + PartialEq + Sized {
    /// Which puzzle it is.
    const KIND: PuzzleKind;
    /// How people name its squares.
    const LABELS: Labels;

    /// Refuses a size past the puzzle's limit. Call it before allocating.
    fn check_size(size: Size) -> Result<(), InputError>;

    /// Checks a setup.
    fn from_setup(setup: Setup) -> Result<Self, InputError>;

    /// The setup that [`from_setup`](Self::from_setup) turns back into this board.
    fn to_setup(&self) -> Setup;

    /// Its rows and columns.
    fn size(&self) -> Size;

    /// This board cut or extended to `size`. The squares that stay keep their labels.
    fn resized(&self, size: Size) -> Result<Self, InputError>;

    /// A board of the same size and kind with nothing placed on it.
    fn cleared(&self) -> Self;

    /// The name of `square` in a sentence.
    fn name_of(&self, square: Square) -> Message {
        Self::LABELS.square(self.size(), square)
    }
}

/// Refuses an empty size, or one that does not `fit`; `limit` says what would.
pub(crate) fn check_size(size: Size, fits: bool, limit: Message) -> Result<(), InputError> {
    match size.area() {
        0 => Err(InputError::whole(message!("board-empty"))),
        _ if fits => Ok(()),
        _ => Err(InputError::whole(message!(
            "board-too-large",
            rows = size.rows,
            cols = size.cols,
            limit
        ))),
    }
}

/// The cells of `setup` moved into `size` about the bottom left corner, with `fill` in new squares.
pub(crate) fn resize_from_bottom_left(setup: &Setup, size: Size, fill: u8) -> Setup {
    let mut cells = vec![fill; size.area()];
    let kept = size.cols.min(setup.cols);
    for (new, old) in cells.rchunks_mut(size.cols).zip(setup.cells.rchunks(setup.cols)) {
        new[..kept].copy_from_slice(&old[..kept]);
    }
    Setup::new(size, cells)
}
