//! A click removes a square or puts it back.

use super::Board;
use crate::figure::{Pen, Role, Shape};
use crate::{Edit, Spot, Square};

impl Edit for Board {
    fn cell(&self, square: Square) -> u8 {
        self.is_present(square).into()
    }

    fn set_cell(&mut self, square: Square, byte: u8) -> bool {
        if byte <= 1 {
            self.set_present(square, byte == 1);
        }
        byte <= 1
    }

    fn preview(&self, Spot { square, .. }: Spot, pen: &mut Pen) {
        if self.is_present(square) {
            pen.fill(Shape::block(square), Role::Panel.faded(70));
            pen.stroke(Shape::cross(square, 0.12), Role::Ink, 0.035, 1.0);
        } else {
            pen.fill(Shape::block(square), Role::DarkSquare.faded(70));
        }
    }
}
