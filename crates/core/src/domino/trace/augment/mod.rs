//! Bipartite matching by augmenting paths (Kuhn's algorithm, with a breadth-first search).
//!
//! Lay dominoes anywhere they fit. Then, from each bare square, look for a path to another that
//! passes through whole dominoes. Turning each domino on it towards the start makes room for one
//! more. By Berge's lemma, as many fit as possible once there is no such path; and a square from
//! which there is none never gains one, so one search each is enough. A failed search has reached
//! one more square of its own colour than they have neighbours: a bottleneck, as in Hall's theorem.
//! Each search takes linear time.

mod show;
mod tell;

use std::rc::Rc;

use super::{neighbours, scan};
use crate::domino::Board;
use crate::trace::{Run, SquareMap};
use crate::{Direction, Puzzle, Square};

pub(super) use tell::ALGORITHM;

type Domino = [Square; 2];

#[derive(Clone, Copy)]
enum Event {
    Start,
    Graph,
    Fill(Domino),
    Search(Square),
    /// The last `added` squares of the queue were reached from `at`.
    Reach {
        at: Square,
        added: usize,
    },
    /// A path to another bare square has been found.
    Path,
    /// The domino on `path[place + 1]` and `path[place + 2]` has been taken off.
    Lift {
        place: usize,
    },
    /// A domino has been laid on `path[place]` and `path[place + 1]`.
    Lay {
        place: usize,
    },
    Bottleneck,
    Done,
}

#[derive(Clone)]
pub(super) struct Matching {
    board: Rc<Board>,
    /// The way to the other half of the domino on each square.
    other_half: SquareMap<Option<Direction>>,
    dominoes: usize,
    squares: usize,
    /// How far the filling and the searches have come in reading order.
    filled_to: usize,
    searched_to: usize,
    /// Every square that this search has queued. The first `taken` have left the queue.
    queue: Vec<Square>,
    taken: usize,
    /// For each neighbour that this search has reached, the way back to where it came from.
    way_back: SquareMap<Option<Direction>>,
    /// The path that was found, from the search's start.
    path: Vec<Square>,
    event: Event,
}

impl Matching {
    pub fn new(board: Rc<Board>) -> Self {
        let size = board.size();
        Self {
            other_half: SquareMap::filled(size, None),
            dominoes: 0,
            squares: size.squares().filter(|&square| board.is_present(square)).count(),
            filled_to: 0,
            searched_to: 0,
            queue: Vec::new(),
            taken: 0,
            way_back: SquareMap::filled(size, None),
            path: Vec::new(),
            event: Event::Start,
            board,
        }
    }

    /// Lays a domino on the next two bare neighbours, if there are any.
    fn fill(&mut self) -> Option<Event> {
        let is_bare = |square: Square| self.other_half[square].is_none();
        let bare_beside = |square| neighbours(&self.board, square).find(|&next| is_bare(next));
        let fits = |square| is_bare(square) && bare_beside(square).is_some();
        let first = scan(&self.board, &mut self.filled_to, fits)?;
        let domino = [first, bare_beside(first)?];
        self.lay(domino);
        Some(Event::Fill(domino))
    }

    fn start_search(&mut self) -> Event {
        for square in std::mem::take(&mut self.queue) {
            neighbours(&self.board, square).for_each(|next| self.way_back[next] = None);
        }
        self.path.clear();
        self.taken = 0;
        let is_bare = |square: Square| self.other_half[square].is_none();
        let Some(start) = scan(&self.board, &mut self.searched_to, is_bare) else {
            return Event::Done;
        };
        self.searched_to += 1;
        self.queue.push(start);
        Event::Search(start)
    }

    fn take_from_queue(&mut self) -> Event {
        let Some(&at) = self.queue.get(self.taken) else { return Event::Bottleneck };
        self.taken += 1;
        let bare = neighbours(&self.board, at).find(|&next| self.partner(next).is_none());
        if let Some(end) = bare {
            self.path = self.path_through(at, end);
            return Event::Path;
        }
        let before = self.queue.len();
        for next in neighbours(&self.board, at) {
            if self.way_back[next].is_none() {
                self.way_back[next] = next.direction_to(at);
                self.queue.extend(self.partner(next));
            }
        }
        Event::Reach { at, added: self.queue.len() - before }
    }

    /// The way from the search's start to `last`, and on to `end`.
    fn path_through(&self, mut last: Square, end: Square) -> Vec<Square> {
        let mut path = vec![end, last];
        while let Some(entry) = self.partner(last)
            && let Some(before) = self.reached_from(entry)
        {
            path.extend([entry, before]);
            last = before;
        }
        path.reverse();
        path
    }

    /// Frees the square after the bare `path[place]`, or covers the two if it is free.
    fn slide(&mut self, place: usize) -> Event {
        let next = self.path[place + 1];
        if let Some(half) = self.partner(next) {
            (self.other_half[next], self.other_half[half]) = (None, None);
            self.dominoes -= 1;
            Event::Lift { place }
        } else {
            self.lay([self.path[place], next]);
            Event::Lay { place }
        }
    }

    fn lay(&mut self, [a, b]: Domino) {
        (self.other_half[a], self.other_half[b]) = (a.direction_to(b), b.direction_to(a));
        self.dominoes += 1;
    }

    fn partner(&self, square: Square) -> Option<Square> {
        self.board.size().neighbour(square, self.other_half[square]?)
    }

    fn reached_from(&self, square: Square) -> Option<Square> {
        self.board.size().neighbour(square, self.way_back[square]?)
    }

    /// The neighbours that the search has reached: one for each queued square but the first.
    fn reached(&self) -> Vec<Square> {
        self.queue.iter().filter_map(|&square| self.partner(square)).collect()
    }
}

impl Run for Matching {
    fn advance(&mut self) -> bool {
        self.event = match self.event {
            Event::Start => Event::Graph,
            Event::Graph | Event::Fill(_) => self.fill().unwrap_or_else(|| self.start_search()),
            Event::Search(_) | Event::Reach { .. } => self.take_from_queue(),
            Event::Path => self.slide(0),
            Event::Lift { place } => self.slide(place),
            Event::Lay { place } if place + 2 < self.path.len() => self.slide(place + 2),
            Event::Lay { .. } | Event::Bottleneck => self.start_search(),
            Event::Done => return false,
        };
        true
    }

    fn importance(&self) -> usize {
        match self.event {
            Event::Bottleneck => usize::MAX,
            Event::Path => self.path.len(),
            Event::Done => 1,
            _ => 0,
        }
    }

    fn bytes(&self) -> usize {
        let lists = size_of_val(&*self.queue) + size_of_val(&*self.path);
        self.other_half.bytes() + self.way_back.bytes() + lists
    }

    fn copy(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }
}
