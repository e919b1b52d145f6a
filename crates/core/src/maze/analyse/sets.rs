//! Which cells are joined by passages, and which corners are joined by walls.
//!
//! Both are union-find by size with path halving, in all but linear time. The second is the planar
//! dual of the first: a passage lies on a loop exactly when no chain of walls joins its two ends.

use crate::Direction::{self, Down, Left, Right, Up};
use crate::budget::slices::each;
use crate::maze::graph::{Graph, OWN_SIDES};
use crate::{Budget, Stopped};

/// Disjoint sets. An entry is its parent plus one or, at a root, minus the number of other
/// members, so that fresh sets are all zeros.
pub(in crate::maze) struct Sets(Vec<i32>);

impl Sets {
    pub fn new(members: usize) -> Self {
        Self(vec![0; members])
    }

    /// The cells of each region.
    pub async fn of_regions(graph: &Graph, budget: &Budget) -> Result<Self, Stopped> {
        let mut sets = Self::new(graph.len());
        each(graph.len(), budget, |at| {
            for (side, _) in OWN_SIDES {
                if graph.is_open(at, side) {
                    sets.join(at, graph.beside(at, side));
                }
            }
        })
        .await?;
        Ok(sets)
    }

    pub fn root(&mut self, mut member: usize) -> usize {
        while let parent @ 1.. = self.0[member] {
            let grandparent = self.0[parent as usize - 1];
            if grandparent <= 0 {
                return parent as usize - 1;
            }
            self.0[member] = grandparent;
            member = grandparent as usize - 1;
        }
        member
    }

    /// Merges the sets of `a` and `b`. False if they were one already.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (larger, smaller) = if self.0[a] <= self.0[b] { (a, b) } else { (b, a) };
            self.0[larger] += self.0[smaller] - 1;
            self.0[smaller] = larger as i32 + 1;
        }
        a != b
    }
}

/// The corners of squares, in sets that walls join. The whole rim counts as wall.
pub(super) struct Walls {
    corners: Sets,
    cols: usize,
}

impl Walls {
    pub async fn of(graph: &Graph, budget: &Budget) -> Result<Self, Stopped> {
        let mut walls = Self { corners: Sets::new(graph.len() + 1), cols: graph.cols };
        each(graph.len(), budget, |at| {
            for (side, _) in OWN_SIDES {
                if !graph.is_open(at, side) {
                    walls.build(at, side);
                }
            }
        })
        .await?;
        Ok(walls)
    }

    /// The corners at the ends of a side, clockwise. Corner `at + 1` is the bottom right of square
    /// `at`. Those on the top and left of the rim have no number, so others of the rim stand in.
    fn ends(&self, at: usize, side: Direction) -> [usize; 2] {
        let (top_left, top_right) =
            (at.saturating_sub(self.cols), (at + 1).saturating_sub(self.cols));
        match side {
            Up => [top_left, top_right],
            Right => [top_right, at + 1],
            Down => [at + 1, at],
            Left => [at, top_left],
        }
    }

    /// Builds a wall on that side of `at`. True if that breaks a loop.
    pub fn build(&mut self, at: usize, side: Direction) -> bool {
        let [a, b] = self.ends(at, side);
        self.corners.join(a, b)
    }

    /// The stretch of wall at the clockwise end of a side.
    pub fn after(&mut self, at: usize, side: Direction) -> usize {
        self.corners.root(self.ends(at, side)[1])
    }

    /// Whether the passage on that side of `at` lies on a loop.
    pub fn is_on_loop(&mut self, at: usize, side: Direction) -> bool {
        self.corners.root(self.ends(at, side)[0]) != self.after(at, side)
    }
}

/// Whether any of up to four `values` comes twice.
pub(super) fn has_repeat(values: impl Iterator<Item = usize>) -> bool {
    let mut seen = [usize::MAX; 4];
    values.enumerate().any(|(index, value)| {
        let is_repeat = seen.contains(&value);
        seen[index] = value;
        is_repeat
    })
}
