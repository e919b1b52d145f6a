//! Union-find: start with every cell apart, and open the passages one by one.
//!
//! Cells that the passages so far connect are kept in one tree, which its root names. A passage
//! whose ends have the same root is a second way between them, and so closes a loop. Hanging the
//! smaller tree under the larger keeps a tree of n cells within log n levels. Paths are not
//! compressed, so that the forest changes only where the reader is looking.

mod forest;
mod show;
mod tell;

use std::iter::successors;
use std::rc::Rc;

use crate::maze::Board;
use crate::trace::{Run, SquareMap};
use crate::{Direction, Puzzle, Square};

pub(super) use tell::ALGORITHM;

/// Looking only right and down from each cell meets each passage once.
const SIDES: [Direction; 2] = [Direction::Right, Direction::Down];
const COLOURS: usize = 6;

type Passage = [Square; 2];

#[derive(Clone, Copy)]
enum Event {
    Start,
    Find(Passage),
    Join { passage: Passage, child: Square, root: Square },
    Loop(Passage),
    Done,
}

#[derive(Clone)]
pub(super) struct Sets {
    maze: Rc<Board>,
    /// Each cell's parent, by its place in reading order from 1, or 0 for a root.
    parents: SquareMap<u32>,
    /// How many cells hang below each.
    below: SquareMap<u32>,
    /// How many sides have been looked at, two to a square.
    sides_tried: usize,
    sets: usize,
    /// The colour in which each root's region is painted.
    colours: SquareMap<u8>,
    regions_by_colour: [usize; COLOURS],
    event: Event,
}

impl Sets {
    pub fn new(maze: Rc<Board>) -> Self {
        let size = maze.size();
        Self {
            parents: SquareMap::filled(size, 0),
            below: SquareMap::filled(size, 0),
            sides_tried: 0,
            sets: size.squares().filter(|&square| maze.is_cell(square)).count(),
            colours: SquareMap::filled(size, 0),
            regions_by_colour: [0; COLOURS],
            event: Event::Start,
            maze,
        }
    }

    fn next_passage(&mut self) -> Option<Passage> {
        let size = self.maze.size();
        while self.sides_tried < 2 * size.area() {
            let (cell, side) = (size.square(self.sides_tried / 2), SIDES[self.sides_tried % 2]);
            self.sides_tried += 1;
            if let Some(next) = self.maze.step(cell, side) {
                return Some([cell, next]);
            }
        }
        None
    }

    fn parent(&self, cell: Square) -> Option<Square> {
        self.parents[cell].checked_sub(1).map(|index| self.maze.size().square(index as usize))
    }

    /// `cell`, its parent, and so on up to its root.
    fn climb(&self, cell: Square) -> impl Iterator<Item = Square> {
        successors(Some(cell), |&cell| self.parent(cell))
    }

    fn find(&self, cell: Square) -> Square {
        self.climb(cell).last().unwrap_or(cell)
    }

    fn union(&mut self, passage: Passage) -> Event {
        let [a, b] = passage.map(|cell| self.find(cell));
        if a == b {
            return Event::Loop(passage);
        }
        let (child, root) = if self.below[a] < self.below[b] { (a, b) } else { (b, a) };
        self.recolour(child, root);
        self.parents[child] = self.maze.size().index(root) as u32 + 1;
        self.below[root] += self.below[child] + 1;
        self.sets -= 1;
        Event::Join { passage, child, root }
    }

    /// A lone cell has no colour. A new pair takes the rarest, and a merged region its root's.
    fn recolour(&mut self, child: Square, root: Square) {
        if self.below[root] == 0 {
            let rarest =
                (0..COLOURS).min_by_key(|&colour| self.regions_by_colour[colour]).unwrap_or(0);
            self.colours[root] = rarest as u8;
            self.regions_by_colour[rarest] += 1;
        } else if self.below[child] > 0 {
            self.regions_by_colour[usize::from(self.colours[child])] -= 1;
        }
    }

    fn colour(&self, cell: Square) -> Option<u8> {
        let root = self.find(cell);
        (self.below[root] > 0).then(|| self.colours[root])
    }

    fn passage(&self) -> Option<Passage> {
        match self.event {
            Event::Find(passage) | Event::Join { passage, .. } | Event::Loop(passage) => {
                Some(passage)
            }
            Event::Start | Event::Done => None,
        }
    }
}

impl Run for Sets {
    fn advance(&mut self) -> bool {
        self.event = match self.event {
            Event::Start | Event::Join { .. } => {
                self.next_passage().map_or(Event::Done, Event::Find)
            }
            Event::Find(passage) => self.union(passage),
            Event::Loop(_) | Event::Done => return false,
        };
        true
    }

    fn importance(&self) -> usize {
        match self.event {
            Event::Loop(_) | Event::Done => usize::MAX,
            Event::Join { child, .. } => self.below[child] as usize + 1,
            Event::Start | Event::Find(_) => 0,
        }
    }

    fn bytes(&self) -> usize {
        self.parents.bytes() + self.below.bytes() + self.colours.bytes()
    }

    fn copy(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }
}
