//! The outlines of new boards.

use fastrand::Rng;

use super::Shape;
use super::carve::below;
use crate::domino::Board;
use crate::{Budget, GenerateError, Puzzle, Size, Square};

/// A board of `shape` that can be tiled and is in one piece.
pub(super) async fn tileable(
    shape: Shape,
    side: usize,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<Board, GenerateError> {
    let side = if shape == Shape::Aztec { side & !1 } else { side };
    loop {
        let mut board = Board::full(Size::new(side, side))
            .map_err(|error| GenerateError::Recipe(error.message))?;
        match shape {
            Shape::Square | Shape::Rooms if side % 2 == 1 => board.remove_one(true, &[], rng),
            Shape::Square | Shape::Rooms => {}
            Shape::Aztec => cut_diamond(&mut board),
            Shape::Blob => cut_blob(&mut board, rng),
        }
        let fullest = board.fullest(board.colours(budget).await?, budget).await?;
        for place in fullest.bare_places(budget).await? {
            board.set_present(fullest.square(place as usize), false);
        }
        budget.spend(8 * board.cells.len() as u64).await?;
        if board.is_connected() && 2 * board.present().len() >= side * side {
            return Ok(board);
        }
    }
}

fn cut_diamond(board: &mut Board) {
    let side = board.size().rows;
    for square in board.size().squares() {
        let from_centre = (2 * square.row + 1).abs_diff(side) + (2 * square.col + 1).abs_diff(side);
        board.set_present(square, from_centre <= side);
    }
}

/// Takes round bites out of the corners and sides.
fn cut_blob(board: &mut Board, rng: &mut Rng) {
    let side = board.size().rows;
    let last = side - 1;
    for (row, col) in [(0, 0), (0, last), (last, 0), (last, last)] {
        let along = below(side, rng);
        let on_side = if row == col { Square::new(row, along) } else { Square::new(along, col) };
        for (centre, reach) in [(Square::new(row, col), side / 3), (on_side, side / 4)] {
            let radius = reach / 2 + below(reach / 2 + 2, rng);
            for square in board.size().squares() {
                let (down, across) =
                    (square.row.abs_diff(centre.row), square.col.abs_diff(centre.col));
                if down * down + across * across < radius * radius {
                    board.set_present(square, false);
                }
            }
        }
    }
}
