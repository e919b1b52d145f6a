//! The sets on the maze: each region in its colour, with its passages and a ring on its root.

use super::{COLOURS, Event, SIDES, Sets};
use crate::figure::{Block, Drawing, Paint, Pen, Point, Role, Shape};
use crate::maze::draw::board::Plain;
use crate::maze::trace::{name, paint_tinted};
use crate::trace::Show;
use crate::{Message, Puzzle, Square, message};

impl Sets {
    /// The passages of `cell` that have been opened, by their other ends.
    fn opened(&self, cell: Square) -> impl Iterator<Item = Square> {
        let is_pending = matches!(self.event, Event::Find(_) | Event::Loop(_));
        let done = self.sides_tried - usize::from(is_pending);
        let first = 2 * self.maze.size().index(cell);
        let sides = SIDES.into_iter().take(done.saturating_sub(first));
        sides.filter_map(move |side| self.maze.step(cell, side))
    }

    fn paint_regions(&self, pen: &mut Pen) {
        let mut by_colour: [Vec<Square>; COLOURS] = Default::default();
        let mut lone = Vec::new();
        for cell in pen.view.window.squares().filter(|&cell| self.maze.is_cell(cell)) {
            self.colour(cell)
                .map_or(&mut lone, |colour| &mut by_colour[colour as usize])
                .push(cell);
        }
        if pen.view.has_room(14.0) {
            lone.iter().for_each(|&cell| pen.fill(Shape::disc(cell, 0.07), Role::Muted.faded(60)));
        }
        for (colour, cells) in by_colour.iter().enumerate() {
            let role = Role::series(colour);
            for &cell in cells {
                for next in self.opened(cell) {
                    pen.thread(cell.into(), next.into(), role, 0.1);
                }
            }
            for &root in cells.iter().filter(|&&cell| self.parent(cell).is_none()) {
                pen.fill(Shape::disc(root, 0.22), role);
                pen.fill(Shape::disc(root, 0.1), Role::Panel);
            }
        }
    }

    fn paint_passage(&self, pen: &mut Pen, share: f64) {
        let Some(ends) = self.passage() else { return };
        let [from, to] = ends.map(Point::from);
        let paint: Paint =
            if matches!(self.event, Event::Loop(_)) { Role::No } else { Role::Ink }.into();
        let both = Block::from(ends[0]).joined(ends[1].into());
        pen.stroke(pen.inset(both, 0.14, 0.36), paint, 0.045, 1.5);
        match self.event {
            Event::Find(_) => {
                pen.dashed(Shape::line(&[from, from.towards(to, share)]), paint, 0.05, 0.11)
            }
            Event::Loop(_) => {
                pen.stroke(Shape::line(&[from, to]), paint, 0.12, 2.0);
                pen.verdict_badge(from.towards(to, 0.5), false, 0.1 + 0.12 * share);
            }
            _ => {}
        }
    }
}

impl Show for Sets {
    fn paint(&self, pen: &mut Pen, share: f64) {
        let has_lines = pen.view.detailed && pen.view.has_room(8.0);
        let strength = if has_lines { 22 } else { 60 };
        let tints: [_; COLOURS] = std::array::from_fn(|colour| (Role::series(colour), strength));
        paint_tinted(pen, &self.maze, &tints, |cell| {
            self.colour(cell).map_or(0, |colour| colour + 1)
        });
        if has_lines {
            self.paint_regions(pen);
            self.paint_passage(pen, share);
        }
    }

    fn describe(&self, square: Square) -> Message {
        let plain = Plain.describe(&self.maze, square, 0.0);
        match self.parent(square) {
            _ if !self.maze.is_cell(square) => plain,
            Some(parent) => message!(
                "trace-sets-square-child",
                parent = name(parent),
                root = name(self.find(square)),
                plain
            ),
            None => message!("trace-sets-square-root", cells = self.below[square] + 1, plain),
        }
    }
}
