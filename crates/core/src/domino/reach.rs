//! The squares that a bare square can trade places with, by sliding dominoes.
//!
//! A bare square can take a neighbour from its domino, which leaves that domino's other half bare
//! instead. A breadth-first search follows these *alternating paths*, in time linear in what it finds.

use super::matching::Matching;
use crate::budget::slices::{repeat, sweep};
use crate::{Budget, Stopped};

/// A search that can be run from one square after another.
pub(super) struct Reach<'a> {
    matching: &'a Matching,
    /// The places found, all of one colour, starting with the bare one.
    pub squares: Vec<u32>,
    /// By place: whether it is a neighbour of the squares found.
    pub touched: Vec<bool>,
}

impl<'a> Reach<'a> {
    /// `matching` must hold as many dominoes as fit, so that every neighbour met is covered.
    pub fn new(matching: &'a Matching) -> Self {
        Self { matching, squares: Vec::new(), touched: vec![false; matching.cells.len()] }
    }

    /// Searches from `bare`, and says whether that ended with no more than `limit` squares.
    pub async fn explore(
        &mut self,
        bare: u32,
        limit: usize,
        budget: &Budget,
    ) -> Result<bool, Stopped> {
        let Self { matching, squares, touched } = self;
        sweep(squares.len(), budget, &mut |slice| {
            for &place in &squares[slice] {
                touched[matching.partner(place as usize)] = false;
            }
        })
        .await?;
        squares.clear();
        squares.push(bare);
        let mut head = 0;
        repeat(budget, || {
            for neighbour in matching.around(squares[head] as usize) {
                if matching.is_present(neighbour)
                    && !std::mem::replace(&mut touched[neighbour], true)
                {
                    squares.push(matching.partner(neighbour) as u32);
                }
            }
            head += 1;
            head < squares.len() && squares.len() <= limit
        })
        .await?;
        Ok(squares.len() <= limit)
    }
}
