//! Two textbook ways to find a loop.

mod dfs;
#[cfg(test)]
mod tests;
mod union_find;

use std::rc::Rc;

use super::Board;
use super::draw::board::{Tints, paint_maze};
use crate::figure::{Pen, Plane, Role};
use crate::trace::{Algorithm, Trace, UnknownAlgorithm, Walkthrough};
use crate::{Message, Puzzle, Square, message};

impl Trace for Board {
    const ALGORITHMS: &'static [Algorithm] = &[dfs::ALGORITHM, union_find::ALGORITHM];
    const STATUSES: [&'static str; 2] = ["loop-free", "has-loop"];

    fn walkthrough(&self, algorithm: &str) -> Result<Walkthrough, UnknownAlgorithm> {
        let maze = Rc::new(self.clone());
        if algorithm == dfs::ALGORITHM.name {
            Ok(Walkthrough::new(dfs::ALGORITHM, self.size(), move || {
                dfs::Search::new(maze.clone())
            }))
        } else if algorithm == union_find::ALGORITHM.name {
            Ok(Walkthrough::new(union_find::ALGORITHM, self.size(), move || {
                union_find::Sets::new(maze.clone())
            }))
        } else {
            Err(UnknownAlgorithm::new::<Self>(algorithm))
        }
    }
}

/// A name short enough for a stack: `r2c3` is row 2, column 3.
fn name(cell: Square) -> Message {
    message!("trace-cell", row = (cell.row + 1).to_string(), column = (cell.col + 1).to_string())
}

/// Paints the maze with tinted floors. `tint` gives a cell's place in `roles` from 1, or 0 for none.
fn paint_tinted(pen: &mut Pen, maze: &Board, roles: &[(Role, u8)], tint: impl Fn(Square) -> u8) {
    let mut plane = Plane::blank(pen.view.size);
    pen.view.window.squares().for_each(|cell| plane.set(cell, tint(cell)));
    paint_maze(pen, maze, Some(Tints { plane: &plane, roles }));
}
