//! A click adds or removes a ball.

use super::Board;
use crate::figure::{Pen, Role, Shape};
use crate::{Edit, Spot, Square};

impl Edit for Board {
    fn cell(&self, square: Square) -> u8 {
        self.has_ball(square).into()
    }

    fn set_cell(&mut self, square: Square, byte: u8) -> bool {
        if byte <= 1 {
            self.set_ball(square, byte == 1);
        }
        byte <= 1
    }

    fn preview(&self, Spot { square, .. }: Spot, pen: &mut Pen) {
        if self.has_ball(square) {
            pen.fill(Shape::disc(square, 0.39), Role::Floor.faded(55));
        } else {
            pen.fill(Shape::Ball { centre: square.into(), radius: 0.36 }, Role::Piece.faded(35));
        }
    }
}
