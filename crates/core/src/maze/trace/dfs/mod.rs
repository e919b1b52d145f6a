//! Depth-first search: walk on while there is a new cell, and go back when there is none.
//!
//! The cells on the stack are the way back to the start. A passage to a cell that has been seen,
//! other than the passage just walked, leads to a cell of that way, and so closes a loop. It cannot
//! lead to a finished cell, which would have tried the same passage first. Each passage is tried
//! from both ends, so the time is linear.

mod show;
mod tell;

use std::rc::Rc;

use crate::maze::Board;
use crate::trace::{Run, SquareMap};
use crate::{Direction, Puzzle, Square};

pub(super) use tell::ALGORITHM;

const CLOCKWISE: [Direction; 4] =
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

#[derive(Clone, Copy)]
enum Event {
    Start,
    Visit { from: Option<Square>, at: Square },
    Skip { from: Square, parent: Square },
    Back { at: Square },
    Loop { from: Square, at: Square },
    Done,
}

/// A call of `visit` that has not returned.
#[derive(Clone, Copy)]
struct Call {
    cell: Square,
    sides_tried: usize,
}

#[derive(Clone)]
pub(super) struct Search {
    maze: Rc<Board>,
    stack: Vec<Call>,
    /// When each cell was first seen, from 1, or 0 if it has not been.
    order: SquareMap<u32>,
    finished: SquareMap<bool>,
    seen: u32,
    regions: usize,
    /// The place in reading order before which every cell has been seen.
    next_start: usize,
    event: Event,
}

impl Search {
    pub fn new(maze: Rc<Board>) -> Self {
        Self {
            stack: Vec::new(),
            order: SquareMap::filled(maze.size(), 0),
            finished: SquareMap::filled(maze.size(), false),
            seen: 0,
            regions: 0,
            next_start: 0,
            event: Event::Start,
            maze,
        }
    }

    fn next_event(&mut self) -> Event {
        let (call, parent) = match &mut self.stack[..] {
            [] => return self.start_region(),
            [call] => (call, None),
            [.., parent, call] => (call, Some(parent.cell)),
        };
        let cell = call.cell;
        while let Some(&side) = CLOCKWISE.get(call.sides_tried) {
            call.sides_tried += 1;
            let Some(next) = self.maze.step(cell, side) else { continue };
            return if Some(next) == parent {
                Event::Skip { from: cell, parent: next }
            } else if self.order[next] != 0 {
                Event::Loop { from: cell, at: next }
            } else {
                self.visit(next, Some(cell))
            };
        }
        self.stack.pop();
        self.finished[cell] = true;
        Event::Back { at: cell }
    }

    fn start_region(&mut self) -> Event {
        let size = self.maze.size();
        while self.next_start < size.area() {
            let cell = size.square(self.next_start);
            self.next_start += 1;
            if self.maze.is_cell(cell) && self.order[cell] == 0 {
                self.regions += 1;
                return self.visit(cell, None);
            }
        }
        Event::Done
    }

    fn visit(&mut self, cell: Square, from: Option<Square>) -> Event {
        self.seen += 1;
        self.order[cell] = self.seen;
        self.stack.push(Call { cell, sides_tried: 0 });
        Event::Visit { from, at: cell }
    }

    /// The part of the stack that is a loop. Cells on the stack are in the order of their visits.
    fn cycle(&self) -> &[Call] {
        let Event::Loop { at, .. } = self.event else { return &[] };
        &self.stack[self.stack.partition_point(|call| self.order[call.cell] < self.order[at])..]
    }
}

impl Run for Search {
    fn advance(&mut self) -> bool {
        if matches!(self.event, Event::Loop { .. } | Event::Done) {
            return false;
        }
        self.event = self.next_event();
        true
    }

    fn importance(&self) -> usize {
        match self.event {
            Event::Loop { .. } | Event::Done => usize::MAX,
            _ => self.stack.len(),
        }
    }

    fn bytes(&self) -> usize {
        self.order.bytes() + self.finished.bytes() + size_of_val(&*self.stack)
    }

    fn copy(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }
}
