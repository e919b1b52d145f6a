//! The colouring argument, and the matching algorithm that settles what it cannot.

mod augment;
mod colouring;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::Board;
use crate::trace::{Algorithm, Trace, UnknownAlgorithm, Walkthrough};
use crate::{Direction, Puzzle, Square};

impl Trace for Board {
    const ALGORITHMS: &'static [Algorithm] = &[colouring::ALGORITHM, augment::ALGORITHM];
    const STATUSES: [&'static str; 2] = ["tileable", "untileable"];

    fn walkthrough(&self, algorithm: &str) -> Result<Walkthrough, UnknownAlgorithm> {
        let board = Rc::new(self.clone());
        if algorithm == colouring::ALGORITHM.name {
            Ok(Walkthrough::new(colouring::ALGORITHM, self.size(), move || {
                colouring::Count::new(board.clone())
            }))
        } else if algorithm == augment::ALGORITHM.name {
            Ok(Walkthrough::new(augment::ALGORITHM, self.size(), move || {
                augment::Matching::new(board.clone())
            }))
        } else {
            Err(UnknownAlgorithm::new::<Self>(algorithm))
        }
    }
}

/// The squares that could share a domino with `square`.
fn neighbours(board: &Board, square: Square) -> impl Iterator<Item = Square> + use<'_> {
    let sides = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    let beside = sides.into_iter().filter_map(move |side| board.size().neighbour(square, side));
    beside.filter(|&next| board.is_present(next))
}

/// Moves `place` on in reading order to the first present square that is `wanted`, if there is one.
fn scan(board: &Board, place: &mut usize, wanted: impl Fn(Square) -> bool) -> Option<Square> {
    let size = board.size();
    while *place < size.area() {
        let square = size.square(*place);
        if board.is_present(square) && wanted(square) {
            return Some(square);
        }
        *place += 1;
    }
    None
}

/// The key by which a message chooses between the two colours.
fn colour_key(is_dark: bool) -> &'static str {
    if is_dark { "dark" } else { "light" }
}
