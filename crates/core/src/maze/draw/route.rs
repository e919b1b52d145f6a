//! A route between two ends, or the wall that cuts them apart.

use serde::{Deserialize, Serialize};

use super::board::paint_end;
use crate::figure::{Block, Pen, Point, Role, Shape, SquareList};
use crate::maze::Route;
use crate::maze::cell::{GOAL, START};
use crate::{Direction, Size, Square};

pub const WALL_ROLE: Role = Role::SecondMark;
const WALL_SIDES: [Option<Direction>; 3] = [Some(Direction::Right), Some(Direction::Down), None];

/// A [`Route`], kept small.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RouteMarks {
    pub ends: SquareList,
    pub cells: SquareList,
    /// The squares that have a piece of the wall on their right, below them, or on them as a tile.
    pub wall: [SquareList; 3],
}

impl RouteMarks {
    pub fn new(size: Size, route: &Route) -> Self {
        let mut marks = Self::of_ends(size, route.ends.as_ref().map_or(&[], |ends| &ends[..]));
        marks.cells = SquareList::new(size, &route.cells);
        for (squares, side) in marks.wall.iter_mut().zip(WALL_SIDES) {
            *squares = SquareList::new(size, &[]);
            route.wall.iter().filter(|it| it.side == side).for_each(|it| squares.push(it.square));
        }
        marks
    }

    pub fn of_ends(size: Size, ends: &[Square]) -> Self {
        Self { ends: SquareList::new(size, ends), ..Self::default() }
    }

    pub fn wall_squares(&self) -> impl Iterator<Item = Square> {
        self.wall.iter().flat_map(SquareList::iter)
    }

    pub fn block(&self) -> Option<Block> {
        self.cells.block().or(Block::around(self.wall_squares())).or(self.ends.block())
    }

    pub fn paint_wall(&self, pen: &mut Pen) {
        let (window, boost) =
            (pen.view.window, if pen.view.spotlights("wall") { 1.6 } else { 1.0 });
        for (squares, side) in self.wall.iter().zip(WALL_SIDES) {
            for centre in squares.iter().filter(|&it| window.contains(it)).map(Point::from) {
                // A tile gets a cross, so that colour is not the only signal.
                let Some(side) = side else {
                    pen.fill(Shape::rect(centre.moved(-0.5, -0.5), 1.0, 1.0), WALL_ROLE);
                    pen.stroke(Shape::cross(centre, 0.2), Role::Panel, 0.1 * boost, 1.0);
                    continue;
                };
                let line = [
                    centre.moved(0.5, 0.5),
                    match side {
                        Direction::Right => centre.moved(0.5, -0.5),
                        _ => centre.moved(-0.5, 0.5),
                    },
                ];
                pen.stroke(Shape::line(&line), WALL_ROLE, 0.22 * boost, 3.0);
            }
        }
    }

    pub fn paint_ends(&self, pen: &mut Pen) {
        self.ends.iter().zip([START, GOAL]).for_each(|(end, mark)| paint_end(pen, end, mark));
    }
}
