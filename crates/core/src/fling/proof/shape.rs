//! One key for all the moved, mirrored and turned copies of a position.

use crate::Square;
use crate::fling::Board;
use crate::fling::bits::Wide;

/// The rows of the least of the eight copies in the top left corner.
pub type Shape = [u16; Board::MAX_SIDE];

pub fn shape_of(position: Wide) -> Shape {
    let mut copies = [[0; Board::MAX_SIDE]; 8];
    if position.is_empty() {
        return copies[0];
    }
    let balls = position.cornered();
    let far = |far: Square, ball: Square| Square::new(far.row.max(ball.row), far.col.max(ball.col));
    let far = balls.squares().fold(Square::new(0, 0), far);
    for Square { row, col } in balls.squares() {
        let mirrored = [
            (row, col),
            (row, far.col - col),
            (far.row - row, col),
            (far.row - row, far.col - col),
        ];
        for (index, (row, col)) in mirrored.into_iter().enumerate() {
            copies[index][row] |= 1 << col;
            copies[index + 4][col] |= 1 << row;
        }
    }
    copies.into_iter().min().unwrap_or_default()
}
