//! A click builds or removes a wall, or fills or opens a tile.

use super::Board;
use super::cell::{GOAL, SOLID, START, TILE, WALL_ABOVE, WALL_BELOW, WALL_LEFT, WALL_RIGHT};
use crate::figure::{Pen, Point, Role, Shape};
use crate::rules::edit::square_at;
use crate::{CellChange, Direction, Edit, Spot, Square};

/// How far outside the maze a click still reaches the outer wall, in squares.
const REACH: f64 = 0.4;
/// A drag counts only this near a wall's middle, where no other wall could be meant.
const DRAG_ALONG: f64 = 0.28;
const DRAG_ACROSS: f64 = 0.25;

impl Edit for Board {
    fn cell(&self, square: Square) -> u8 {
        self.cells[self.size.index(square)]
    }

    fn set_cell(&mut self, square: Square, byte: u8) -> bool {
        let above = if square.row == 0 { WALL_ABOVE } else { 0 };
        let left = if square.col == 0 { WALL_LEFT } else { 0 };
        let fits = match byte & !(START | GOAL) {
            rest if self.is_tiled() => rest == TILE || byte == TILE | SOLID,
            walls => walls & !(WALL_RIGHT | WALL_BELOW | above | left) == 0,
        };
        if fits {
            self.cells[self.size.index(square)] = byte;
        }
        fits
    }

    fn preview(&self, spot: Spot, pen: &mut Pen) {
        let paint = if self.change(spot, true).is_some() { Role::Accent } else { Role::Floor };
        let Some(side) = spot.side else {
            return pen.fill(Shape::block(spot.square), paint.faded(50));
        };
        let (down, right) = side.offset();
        let (x, y) = (right as f64 / 2.0, down as f64 / 2.0);
        let middle = Point::from(spot.square).moved(x, y);
        let wall = Shape::line(&[middle.moved(-y, -x), middle.moved(y, x)]);
        pen.stroke(wall.clone(), Role::Accent.faded(25), 0.32, 1.0);
        pen.stroke(wall, paint.faded(75), 0.11, 1.0);
    }

    fn spot_at(&self, point: Point, is_drag: bool) -> Option<Spot> {
        if self.is_tiled() {
            return square_at(self.size, point).map(Spot::from);
        }
        let (row, col) = (point.y as usize, point.x as usize);
        let square = Square::new(row.min(self.size.rows - 1), col.min(self.size.cols - 1));
        let centre = Point::from(square);
        let (right, down) = (point.x - centre.x, point.y - centre.y);
        let (across, along) = (right.abs().max(down.abs()), right.abs().min(down.abs()));
        let strays = is_drag && (along > DRAG_ALONG || (across - 0.5).abs() > DRAG_ACROSS);
        let side = match down.abs() > right.abs() {
            true if down < 0.0 => Direction::Up,
            true => Direction::Down,
            false if right < 0.0 => Direction::Left,
            false => Direction::Right,
        };
        (!strays && across <= 0.5 + REACH).then(|| self.wall_spot(square, side))
    }

    fn spot_on(&self, aim @ Spot { square, side }: Spot) -> Option<Spot> {
        if self.is_tiled() || !self.size.contains(square) {
            return (self.size.contains(square) && side.is_none()).then_some(aim);
        }
        // One key goes round all four states of the cell's own two walls.
        let are_alike =
            self.has_wall(square, Direction::Right) == self.has_wall(square, Direction::Down);
        let next = if are_alike { Direction::Right } else { Direction::Down };
        Some(self.wall_spot(square, side.unwrap_or(next)))
    }

    fn change(&self, spot: Spot, on: bool) -> Option<CellChange> {
        let Spot { square, side } = self.spot_on(spot)?;
        let Some(side) = side else {
            let byte = if on { TILE | SOLID } else { TILE };
            return (self.is_cell(square) == on).then(|| CellChange(self.size.index(square), byte));
        };
        let (index, flag) = self.wall_flag(square, side)?;
        (self.has_wall(square, side) != on).then(|| CellChange(index, self.cells[index] ^ flag))
    }

    fn style(&self) -> Option<&'static str> {
        Some(if self.is_tiled() { "tiles" } else { "walls" })
    }

    fn cleared_in_other_style(&self) -> Option<Self> {
        Some(Self::blank(self.size, !self.is_tiled()))
    }
}

impl Board {
    /// A wall has one name from both of its sides: that of the square above it or on its left.
    pub(super) fn wall_spot(&self, square: Square, side: Direction) -> Spot {
        match (side, self.size.neighbour(square, side)) {
            (Direction::Up | Direction::Left, Some(owner)) => {
                Spot { square: owner, side: Some(side.opposite()) }
            }
            _ => Spot { square, side: Some(side) },
        }
    }
}
