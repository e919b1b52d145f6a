//! The drawing as it is often misread, and the test for a loop as it is often cut short.

use super::carved;
use crate::Direction::{self, Down, Right, Up};
use crate::judge::{Case, Mistake};
use crate::maze::Board;
use crate::{Square, message};

pub(super) const MISTAKES: &[Mistake<Board>] = &[
    Mistake {
        says: message!("mistake-maze-walls-from-above"),
        is_yes: |maze| read_from_above(maze, Right, true).is_yes(),
    },
    Mistake {
        says: message!("mistake-maze-floors-from-above"),
        is_yes: |maze| read_from_above(maze, Down, false).is_yes(),
    },
    Mistake {
        says: message!("mistake-maze-first-region"),
        is_yes: |maze| {
            let reached = first_region(maze);
            let is_reached = |at| reached[maze.size.index(at)];
            carved(maze.size, |at, side| is_reached(at) && !maze.has_wall(at, side)).is_yes()
        },
    },
    Mistake {
        says: message!("mistake-maze-counts-passages"),
        is_yes: |maze| maze.passages().count() < maze.size.area(),
    },
    Mistake {
        says: message!("mistake-maze-exact-count"),
        is_yes: |maze| maze.passages().count() + 1 == maze.size.area(),
    },
    Mistake {
        says: message!("mistake-maze-all-reachable"),
        is_yes: |maze| maze.is_yes() && !first_region(maze).contains(&false),
    },
    Mistake {
        says: message!("mistake-maze-four-cells"),
        is_yes: |maze| {
            let round = |start| {
                [Right, Down, Direction::Left, Up]
                    .into_iter()
                    .try_fold(start, |at, way| maze.step(at, way))
            };
            maze.size.squares().all(|start| round(start).is_none())
        },
    },
    Mistake {
        says: message!("mistake-maze-step-back"),
        is_yes: |maze| maze.passages().next().is_none(),
    },
];

/// The maze with each wall on `shifted` taken from the cell above.
fn read_from_above(maze: &Board, shifted: Direction, is_open_on_top_line: bool) -> Board {
    carved(maze.size, |at, side| match maze.size.neighbour(at, Up) {
        _ if side != shifted => !maze.has_wall(at, side),
        Some(above) => !maze.has_wall(above, side),
        None => is_open_on_top_line,
    })
}

/// Whether the first cell can reach each cell, in reading order.
fn first_region(maze: &Board) -> Vec<bool> {
    let (mut reached, mut waiting) = (vec![false; maze.size.area()], vec![Square::new(0, 0)]);
    while let Some(at) = waiting.pop() {
        if !std::mem::replace(&mut reached[maze.size.index(at)], true) {
            waiting.extend(Direction::ALL.into_iter().filter_map(|way| maze.step(at, way)));
        }
    }
    reached
}
