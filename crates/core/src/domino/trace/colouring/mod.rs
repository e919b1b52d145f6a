//! The colouring argument: a domino covers one dark square and one light one.
//!
//! So a board that can be tiled has as many of each, and pairing them off leaves none. The converse
//! fails: a pair need not touch, so equal numbers prove nothing. Neighbours are paired first only
//! because that is easier to follow. The time is linear.

mod show;
mod tell;

use std::rc::Rc;

use super::{neighbours, scan};
use crate::domino::Board;
use crate::trace::{Run, SquareMap};
use crate::{Puzzle, Square};

pub(super) use tell::ALGORITHM;

#[derive(Clone, Copy)]
enum Event {
    Start,
    Colour,
    Pair([Square; 2]),
    Surplus,
    Balanced,
}

#[derive(Clone)]
pub(super) struct Count {
    board: Rc<Board>,
    /// Each square's partner, by its place in reading order from 1, or 0 if it has none.
    partners: SquareMap<u32>,
    /// The squares without a partner.
    dark: usize,
    light: usize,
    pairs: usize,
    /// How far the searches for a pair of neighbours, a dark square and a light one have come.
    places: [usize; 3],
    event: Event,
}

impl Count {
    pub fn new(board: Rc<Board>) -> Self {
        let partners = SquareMap::filled(board.size(), 0);
        Self { board, partners, dark: 0, light: 0, pairs: 0, places: [0; 3], event: Event::Start }
    }

    fn colour(&mut self) -> Event {
        for square in self.board.size().squares().filter(|&square| self.board.is_present(square)) {
            *if self.board.is_dark(square) { &mut self.dark } else { &mut self.light } += 1;
        }
        Event::Colour
    }

    fn next_pair(&mut self) -> Option<[Square; 2]> {
        let (board, [near, dark, light]) = (&*self.board, &mut self.places);
        let is_single = |square: Square| self.partners[square] == 0;
        let single_beside = |square| neighbours(board, square).find(|&next| is_single(next));
        if let Some(first) = scan(board, near, |at| is_single(at) && single_beside(at).is_some()) {
            return Some([first, single_beside(first)?]);
        }
        Some([
            scan(board, dark, |at| is_single(at) && board.is_dark(at))?,
            scan(board, light, |at| is_single(at) && !board.is_dark(at))?,
        ])
    }

    fn pair_off(&mut self) -> Event {
        let Some([a, b]) = self.next_pair() else {
            return if self.dark == self.light { Event::Balanced } else { Event::Surplus };
        };
        self.partners[a] = self.board.size().index(b) as u32 + 1;
        self.partners[b] = self.board.size().index(a) as u32 + 1;
        self.dark -= 1;
        self.light -= 1;
        self.pairs += 1;
        Event::Pair([a, b])
    }

    fn singles(&self) -> impl Iterator<Item = Square> {
        let squares = self.board.size().squares();
        squares.filter(|&square| self.board.is_present(square) && self.partners[square] == 0)
    }
}

impl Run for Count {
    fn advance(&mut self) -> bool {
        self.event = match self.event {
            Event::Start => self.colour(),
            Event::Colour | Event::Pair(_) => self.pair_off(),
            Event::Surplus | Event::Balanced => return false,
        };
        true
    }

    fn importance(&self) -> usize {
        match self.event {
            Event::Surplus | Event::Balanced => 2,
            Event::Colour => 1,
            Event::Start | Event::Pair(_) => 0,
        }
    }

    fn bytes(&self) -> usize {
        self.partners.bytes()
    }

    fn copy(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }
}
