//! Writes one part's Kasteleyn matrix as a list of operations, to be replayed for each prime.
//!
//! The matrix has a row (an equation) for each odd square and a column (an unknown) for each even
//! one, with ±1 where they touch. Each tiling is a term of its determinant, and the signs make all
//! those terms agree: +1 along a row, and between rows -1 if an odd number of the part's squares lie
//! to the left of the upper one. On a full board that is the textbook rule. Skipping a missing square
//! flips every sign on a ray from it, and so corrects exactly the rings that go round it.

use crate::budget::slices::sweep_rows;
use crate::domino::parts::{Frame, Parts};
use crate::{Budget, Size, Stopped};

/// What happens at an odd place, by whether it and the square below it are in the part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    /// Both are: its equation gives the unknown below.
    Define,
    /// Only the one below is: that unknown is a new parameter.
    Introduce,
    /// Only it is: its equation ties the parameters together, and removes one.
    Eliminate,
    /// Neither is: the unknown above has met all its equations.
    Forget,
}

/// What the elimination does at one square.
#[derive(Clone, Copy)]
pub(super) struct Operation {
    pub action: Action,
    pub col: u16,
    pub minus_above: bool,
    pub minus_below: bool,
}

pub(super) struct Plan {
    pub operations: Vec<Operation>,
    pub cols: usize,
    /// The most parameters at any time, which is never more than `cols`.
    pub most_parameters: usize,
    /// The part has at most 2 to this power tilings.
    pub most_bits: usize,
}

impl Plan {
    /// The plan for the part in `frame`, which takes so many `dominoes`.
    pub async fn of(
        frame: Frame,
        dominoes: usize,
        parts: &Parts,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let Frame { corner, size, down, across, number } = frame;
        let inside = |place: usize| parts.numbers.get(place) == Some(&number);

        let mut plan =
            Self { operations: Vec::new(), cols: size.cols, most_parameters: 0, most_bits: 0 };
        let (mut parameters, mut minus) = (0, false);
        // By column: the sign below the latest even place, if that is in the part.
        let mut above = vec![None; size.cols];
        // The row before the first introduces the unknowns of the first.
        sweep_rows(Size::new(size.rows + 1, size.cols), budget, &mut |first, squares| {
            minus &= first.col > 0;
            for (col, above) in (first.col..).zip(&mut above[first.col..][..squares.len()]) {
                let place = corner + first.row * down + col * across - down;
                let (here, below) = (inside(place), inside(place + down));
                let action = match (here, below) {
                    _ if place % 2 == 0 => {
                        *above = here.then_some(minus);
                        None
                    }
                    (true, true) => Some(Action::Define),
                    (false, true) => Some(Action::Introduce),
                    (true, false) => Some(Action::Eliminate),
                    (false, false) => above.map(|_| Action::Forget),
                };
                if let Some(action) = action {
                    let minus_above = *above == Some(true);
                    plan.operations.push(Operation {
                        action,
                        col: col as u16,
                        minus_above,
                        minus_below: minus,
                    });
                    parameters = parameters + usize::from(below) - usize::from(here);
                    plan.most_parameters = plan.most_parameters.max(parameters);
                }
                minus ^= here;
                plan.most_bits += usize::from(here && below && inside(place + across));
            }
        })
        .await?;
        // Covering squares in reading order, each domino is at most a choice of right or down.
        plan.most_bits = plan.most_bits.min(dominoes);
        Ok(plan)
    }

    /// Roughly how many entries one determinant touches, with a few more for each operation's own cost.
    pub fn work(&self) -> u64 {
        let cost = |operation: &Operation| match operation.action {
            Action::Eliminate => self.cols * self.most_parameters + 512,
            _ => self.most_parameters + 16,
        };
        self.operations.iter().map(|operation| cost(operation) as u64).sum()
    }
}
