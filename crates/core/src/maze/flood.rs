//! Breadth-first search, which reaches each cell by a shortest path.
//!
//! It costs a byte per square and time in step with the cells reached, and so does clearing it.

use super::graph::Graph;
use crate::budget::slices::repeat;
use crate::{Budget, Direction, Stopped};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    Source,
    /// Reached, with the side that leads back towards the source.
    Back(Direction),
}

/// What one or more searches have reached.
pub(super) struct Flood {
    marks: Vec<Mark>,
    /// The cells in the order that they were reached.
    pub reached: Vec<u32>,
    /// How many of them have been left by all their exits.
    done: usize,
    /// Where the cells at the current depth end.
    layer_end: usize,
    /// The steps from the source to the cell that is being left.
    depth: usize,
}

impl Flood {
    pub fn new(graph: &Graph) -> Self {
        let marks = vec![Mark::Unseen; graph.len()];
        Self { marks, reached: Vec::new(), done: 0, layer_end: 0, depth: 0 }
    }

    pub fn has_reached(&self, cell: usize) -> bool {
        self.marks[cell] != Mark::Unseen
    }

    /// The side of `cell` that leads back towards the source.
    pub fn way_back(&self, cell: usize) -> Option<Direction> {
        match self.marks[cell] {
            Mark::Back(side) => Some(side),
            Mark::Unseen | Mark::Source => None,
        }
    }

    /// Begins a search at `source`. Cells that were reached before stay out of it.
    pub fn start(&mut self, source: usize) {
        self.marks[source] = Mark::Source;
        (self.done, self.layer_end, self.depth) = (self.reached.len(), self.reached.len() + 1, 0);
        self.reached.push(source as u32);
    }

    /// The nearest cell that has not been left yet, and its distance.
    pub fn next_cell(&mut self) -> Option<(usize, usize)> {
        let cell = *self.reached.get(self.done)? as usize;
        if self.done == self.layer_end {
            (self.layer_end, self.depth) = (self.reached.len(), self.depth + 1);
        }
        self.done += 1;
        Some((cell, self.depth))
    }

    /// Reaches the new cells next to `cell`.
    pub fn spread(&mut self, graph: &Graph, cell: usize) {
        for side in graph.exits(cell).without(self.way_back(cell)) {
            self.reach(graph.beside(cell, side), side);
        }
    }

    /// Reaches `cell` by a step in `direction`. False if it was reached before.
    pub fn reach(&mut self, cell: usize, direction: Direction) -> bool {
        let is_new = !self.has_reached(cell);
        if is_new {
            self.marks[cell] = Mark::Back(direction.opposite());
            self.reached.push(cell as u32);
        }
        is_new
    }

    /// The nearest goal that is at most `radius` steps from `source`.
    pub async fn find(
        &mut self,
        graph: &Graph,
        source: usize,
        radius: usize,
        is_goal: &dyn Fn(usize) -> bool,
        budget: &Budget,
    ) -> Result<Option<usize>, Stopped> {
        self.start(source);
        let mut found = None;
        repeat(budget, || match self.next_cell() {
            Some((cell, _)) if is_goal(cell) => {
                found = Some(cell);
                false
            }
            Some((cell, depth)) => {
                if depth < radius {
                    self.spread(graph, cell);
                }
                true
            }
            None => false,
        })
        .await?;
        Ok(found)
    }

    /// The cells from `cell` back to its source.
    pub async fn path_back(
        &self,
        graph: &Graph,
        mut cell: usize,
        budget: &Budget,
    ) -> Result<Vec<usize>, Stopped> {
        let mut path = Vec::new();
        repeat(budget, || {
            path.push(cell);
            self.way_back(cell).map(|side| cell = graph.beside(cell, side)).is_some()
        })
        .await?;
        Ok(path)
    }

    /// Forgets every search.
    pub async fn clear(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let mut forget = || self.reached.pop().map(|cell| self.marks[cell as usize] = Mark::Unseen);
        repeat(budget, || forget().is_some()).await
    }
}
