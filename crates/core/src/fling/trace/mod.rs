//! Backtracking: try each fling in turn, and undo it if it leads nowhere.
//!
//! Every fling removes a ball, so the search ends, and no position can follow from itself. Whether
//! a position can be won does not depend on how it was reached, so one that has been found lost
//! need not be searched again. The time grows exponentially with the number of balls.

mod memory;
mod show;
mod tell;
#[cfg(test)]
mod tests;
mod tree;

use std::rc::Rc;

use super::Board;
use crate::trace::{Algorithm, Run, Trace, UnknownAlgorithm, Walkthrough};
use crate::{Move, Puzzle};
use memory::Memory;
use tell::ALGORITHM;
use tree::Branch;

impl Trace for Board {
    const ALGORITHMS: &'static [Algorithm] = &[ALGORITHM];
    const STATUSES: [&'static str; 2] = ["solvable", "unsolvable"];

    fn walkthrough(&self, algorithm: &str) -> Result<Walkthrough, UnknownAlgorithm> {
        if algorithm != ALGORITHM.name {
            return Err(UnknownAlgorithm::new::<Self>(algorithm));
        }
        let (board, lost) = (*self, Rc::new(Memory::default()));
        Ok(Walkthrough::new(ALGORITHM, self.size(), move || Search::new(board, lost.clone())))
    }
}

#[derive(Clone, Copy)]
enum Event {
    Start,
    Fling(Move),
    Lost(Loss),
    Undo(Move),
    Won,
    Failed,
}

/// How a position came to be known as lost.
#[derive(Clone, Copy)]
enum Loss {
    DeadEnd,
    Exhausted,
    MetBefore { step: u64 },
}

/// A call of `solve` that has not returned.
#[derive(Clone)]
struct Call {
    position: Board,
    flings: Vec<Move>,
    /// What came of the first flings. The next is being tried, or is about to be.
    failed: Vec<Branch>,
}

#[derive(Clone)]
struct Search {
    /// The calls that wait for this one, the outermost first.
    callers: Vec<Call>,
    call: Call,
    lost: Rc<Memory>,
    steps: u64,
    positions: u64,
    event: Event,
}

impl Call {
    fn new(position: Board) -> Self {
        Self { position, flings: position.legal_moves(), failed: Vec::new() }
    }

    fn next_fling(&self) -> Option<Move> {
        self.flings.get(self.failed.len()).copied()
    }
}

impl Search {
    fn new(board: Board, lost: Rc<Memory>) -> Self {
        let call = Call::new(board);
        Self { callers: Vec::new(), call, lost, steps: 0, positions: 1, event: Event::Start }
    }

    fn enter(&mut self) -> Event {
        if self.call.position.ball_count() == 1 {
            Event::Won
        } else if let Some(step) = self.lost.recall(&self.call.position, self.steps) {
            Event::Lost(Loss::MetBefore { step })
        } else {
            self.try_next_fling()
        }
    }

    fn try_next_fling(&mut self) -> Event {
        let Some(fling) = self.call.next_fling() else {
            self.lost.remember(&self.call.position, self.steps);
            let is_dead_end = self.call.flings.is_empty();
            return Event::Lost(if is_dead_end { Loss::DeadEnd } else { Loss::Exhausted });
        };
        let next = Call::new(self.call.position.after(fling));
        self.callers.push(std::mem::replace(&mut self.call, next));
        self.positions += 1;
        Event::Fling(fling)
    }

    fn undo(&mut self, loss: Loss) -> Option<Event> {
        let caller = self.callers.pop()?;
        let fling = caller.next_fling()?;
        let given_up = std::mem::replace(&mut self.call, caller);
        self.call.failed.push(Branch::new(given_up, loss, self.positions));
        Some(Event::Undo(fling))
    }

    /// The flings that lead to the present position.
    fn line(&self) -> Vec<Move> {
        self.callers.iter().filter_map(Call::next_fling).collect()
    }
}

impl Run for Search {
    fn advance(&mut self) -> bool {
        self.event = match self.event {
            Event::Start | Event::Fling(_) => self.enter(),
            Event::Undo(_) => self.try_next_fling(),
            Event::Lost(loss) => self.undo(loss).unwrap_or(Event::Failed),
            Event::Won | Event::Failed => return false,
        };
        self.steps += 1;
        true
    }

    fn importance(&self) -> usize {
        match self.event {
            Event::Won => usize::MAX,
            Event::Lost(Loss::DeadEnd) => self.callers.len() + 1,
            _ => 0,
        }
    }

    fn bytes(&self) -> usize {
        let bytes = |call: &Call| {
            size_of::<Call>() + size_of_val(&*call.flings) + size_of_val(&*call.failed)
        };
        self.callers.iter().chain([&self.call]).map(bytes).sum()
    }

    fn copy(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }
}
