//! The search on the maze: the stack as a trail, and each cell's number in the order of visits.

use super::{Call, Event, Search};
use crate::figure::{Drawing, Paint, Pen, Point, Role, Shape};
use crate::maze::draw::board::Plain;
use crate::maze::trace::paint_tinted;
use crate::trace::Show;
use crate::{Direction, Message, Square, message};

const TINTS: [(Role, u8); 3] = [(Role::Muted, 14), (Role::Piece, 16), (Role::No, 18)];
/// Where squares are too small for a trail, the tints alone must tell.
const STRONG_TINTS: [(Role, u8); 3] = [(Role::Muted, 35), (Role::Piece, 75), (Role::No, 85)];
const FINISHED: Paint = Role::Muted.mixed(Role::Floor, 55);
const BADGE: f64 = 0.27;

impl Search {
    fn is_in_loop(&self, cell: Square) -> bool {
        let is_late = |start: Square| self.order[cell] >= self.order[start];
        matches!(self.event, Event::Loop { at, .. } if is_late(at) && !self.finished[cell])
    }

    /// Where the walker is.
    fn head(&self, share: f64) -> Option<Point> {
        let top = Point::from(self.stack.last()?.cell);
        Some(match self.event {
            Event::Visit { from: Some(from), .. } | Event::Back { at: from } => {
                Point::from(from).towards(top, share)
            }
            _ => top,
        })
    }

    fn paint_ways(&self, pen: &mut Pen, share: f64) {
        // Every passage of a finished cell has been walked.
        for cell in pen.view.window.squares() {
            for side in [Direction::Right, Direction::Down] {
                if let Some(next) = self.maze.step(cell, side)
                    && (self.finished[cell] || self.finished[next])
                {
                    pen.thread(cell.into(), next.into(), FINISHED, 0.07);
                }
            }
        }
        let mut trail = |calls: &[Call], unwalked: f64, role| {
            let length = (calls.len() as f64 - 1.0 - unwalked).max(0.0);
            pen.stroke(pen.trail(&|step| calls[step].cell.into(), length, 0.0), role, 0.14, 1.5);
        };
        let is_arriving = matches!(self.event, Event::Visit { from: Some(_), .. });
        trail(&self.stack, if is_arriving { 1.0 - share } else { 0.0 }, Role::Piece);
        trail(self.cycle(), 0.0, Role::No);
        match self.event {
            Event::Skip { from, parent } => {
                let middle = Point::from(from).towards(parent.into(), 0.5);
                pen.disc(middle, 0.15, Role::Panel);
                pen.stroke(Shape::cross(middle, 0.075 * share.max(0.3)), Role::Ink, 0.05, 1.5);
            }
            Event::Loop { from, at } => {
                let [from, at] = [from, at].map(Point::from);
                pen.arrow(from, from.towards(at, 0.3 + 0.36 * share), Role::No, 0.09);
            }
            _ => {}
        }
    }

    fn paint_numbers(&self, pen: &mut Pen) {
        let seen = pen.view.window.squares().filter(|&cell| self.order[cell] != 0);
        let (finished, open): (Vec<_>, Vec<_>) = seen.partition(|&cell| self.finished[cell]);
        let (looped, open): (Vec<_>, Vec<_>) =
            open.into_iter().partition(|&at| self.is_in_loop(at));
        for (cells, disc, ink) in [
            (finished, Role::Muted.mixed(Role::Floor, 72), Role::Ink),
            (open, Role::Piece.into(), Role::Panel),
            (looped, Role::No.into(), Role::Panel),
        ] {
            let discs = || cells.iter().map(|&cell| Shape::disc(cell, BADGE));
            if pen.view.monochrome && ink == Role::Ink {
                discs().for_each(|shape| pen.fill(shape, Role::Panel));
                discs().for_each(|shape| pen.stroke(shape, ink, 0.02, 1.0));
            } else {
                discs().for_each(|shape| pen.fill(shape, disc));
            }
            for cell in cells {
                let number = self.order[cell].to_string();
                pen.label(cell, &number, ink, 0.3_f64.min(0.76 / number.len() as f64));
            }
        }
    }
}

impl Show for Search {
    fn paint(&self, pen: &mut Pen, share: f64) {
        let has_trail = pen.view.detailed && pen.view.has_room(6.0);
        let tints = if has_trail { &TINTS } else { &STRONG_TINTS };
        let is_bare = pen.view.monochrome && has_trail;
        paint_tinted(pen, &self.maze, tints, |cell| match self.order[cell] {
            0 => 0,
            // Hatching would bury the numbers, which say the same.
            _ if is_bare && !self.is_in_loop(cell) => 0,
            _ if self.finished[cell] => 1,
            _ => 2 + u8::from(self.is_in_loop(cell)),
        });
        if !has_trail {
            return;
        }
        self.paint_ways(pen, share);
        let has_numbers = pen.view.has_room(24.0);
        if has_numbers {
            self.paint_numbers(pen);
        }
        match self.head(share) {
            Some(head) if has_numbers => pen.stroke(Shape::disc(head, 0.35), Role::Mark, 0.07, 2.0),
            Some(head) => pen.disc(head, 0.35, Role::Mark),
            None => {}
        }
    }

    fn describe(&self, square: Square) -> Message {
        let plain = Plain.describe(&self.maze, square, 0.0);
        match self.order[square] {
            0 if self.maze.is_cell(square) => message!("trace-dfs-square-unseen", plain),
            0 => plain,
            order if self.finished[square] => message!("trace-dfs-square-finished", order, plain),
            order if self.is_in_loop(square) => message!("trace-dfs-square-on-loop", order, plain),
            order => message!("trace-dfs-square-on-stack", order, plain),
        }
    }
}
