//! Changing a board a click at a time, in place.

use serde::{Deserialize, Serialize};

use crate::figure::{Pen, Point};
use crate::{Direction, InputError, Puzzle, Size, Square, message};

/// What one click turns on or off: a ball, a square, a tile or a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Spot {
    /// Where it is.
    pub square: Square,
    /// For a wall, the side of the square that it stands on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<Direction>,
}

impl From<Square> for Spot {
    fn from(square: Square) -> Self {
        Self { square, side: None }
    }
}

/// A place in a [`Setup`](crate::Setup)'s cells, and the byte that it is to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CellChange(pub usize, pub u8);

/// What clicks and keys do to a board. By default each square is one spot, and holds 0 or 1.
///
/// ```
/// use gridproof::{Edit, Size, Square, fling::Board};
///
/// let (mut board, square) = (Board::empty(Size::new(2, 2))?, Square::new(1, 0));
/// let change = board.change(square.into(), true).unwrap();
/// board.apply(change)?;
/// assert!(board.has_ball(square));
/// assert_eq!(board.change(square.into(), true), None);
/// # Ok::<(), gridproof::InputError>(())
/// ```
pub trait Edit: Puzzle {
    /// The byte of `square`, which is on the board.
    fn cell(&self, square: Square) -> u8;

    /// Gives `square`, which is on the board, another byte. Says whether it can hold that one.
    fn set_cell(&mut self, square: Square, byte: u8) -> bool;

    /// Shows what toggling `spot` would do, over the board.
    fn preview(&self, spot: Spot, pen: &mut Pen);

    /// What a click at `point` edits. A drag may be stricter, so that it leaves no strays.
    fn spot_at(&self, point: Point, _is_drag: bool) -> Option<Spot> {
        self.spot_on(square_at(self.size(), point)?.into())
    }

    /// What the keyboard edits when it is aimed at a square, or at one side of it.
    fn spot_on(&self, aim: Spot) -> Option<Spot> {
        (self.size().contains(aim.square) && aim.side.is_none()).then_some(aim)
    }

    /// What turns `spot` on or off, unless it is so already.
    fn change(&self, spot: Spot, on: bool) -> Option<CellChange> {
        let (square, byte) = (self.spot_on(spot)?.square, u8::from(on));
        (self.cell(square) != byte).then(|| CellChange(self.size().index(square), byte))
    }

    /// Makes a change, and returns the byte that it replaced.
    fn apply(&mut self, CellChange(index, byte): CellChange) -> Result<u8, InputError> {
        let square = self.size().square(index);
        let before = self.size().contains(square).then(|| self.cell(square));
        before
            .filter(|_| self.set_cell(square, byte))
            .ok_or_else(|| InputError::whole(message!("board-change-misfit")))
    }

    /// The name of this board's style, in a puzzle whose boards come in two.
    fn style(&self) -> Option<&'static str> {
        None
    }

    /// A clear board of the same size in the other style.
    fn cleared_in_other_style(&self) -> Option<Self> {
        None
    }
}

/// The square under `point`, if that is on the board.
pub(crate) fn square_at(size: Size, point: Point) -> Option<Square> {
    let square = Square::new(point.y as usize, point.x as usize);
    (point.x >= 0.0 && point.y >= 0.0 && size.contains(square)).then_some(square)
}
