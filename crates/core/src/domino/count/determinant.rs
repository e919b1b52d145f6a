//! The determinant of a Kasteleyn matrix modulo a prime, by marching down the board.
//!
//! This is Gaussian elimination in an order that needs almost no multiplying. A square's equation
//! gives the unknown below it as a signed sum of the three others round it, with a pivot of ±1. So
//! each column of the board needs only its latest unknown, as a combination of the parameters: the
//! unknowns with no equation above them. An equation with nothing below it takes a real pivot.
//!
//! On a board `w` wide, a square costs about `w` additions, and a square above an edge or a hole
//! about `w²` multiplications. Memory is at most `w²` words. The result has a sign that depends on
//! the plan alone, and so is the same for every prime.

use super::modular::Prime;
use super::plan::{Action, Operation, Plan};
use crate::{Budget, Stopped};

/// Loops run over whole groups of this many entries, which spares them a ragged end.
const LANES: usize = 4;

pub(super) async fn determinant(
    plan: &Plan,
    prime: Prime,
    budget: &Budget,
) -> Result<u32, Stopped> {
    let stride = plan.most_parameters.next_multiple_of(LANES);
    let mut front = Front {
        prime,
        entries: vec![0; (plan.cols + 2) * stride],
        equation: vec![0; stride],
        stride,
        parameters: 0,
        product: 1,
    };
    let mut operations = plan.operations.iter();
    while operations.len() > 0 && front.product != 0 {
        budget.spend(front.advance(&mut operations) as u64 / 16).await?;
    }
    Ok(front.product)
}

/// The latest unknown in each column of the board, and a column of zeros on either side.
struct Front {
    prime: Prime,
    /// For each unknown, `stride` multipliers of the parameters. Those not in use are zero.
    entries: Vec<u32>,
    equation: Vec<u32>,
    stride: usize,
    parameters: usize,
    /// The product of the pivots so far.
    product: u32,
}

impl Front {
    /// Takes some of `operations`, and says roughly how many entries that touched.
    fn advance(&mut self, operations: &mut std::slice::Iter<Operation>) -> usize {
        let mut work = 0;
        for operation in operations {
            let start = (usize::from(operation.col) + 1) * self.stride;
            work += self.parameters + 16;
            match operation.action {
                Action::Define => self.combine(start, operation),
                Action::Forget => self.entries[start..][..self.stride].fill(0),
                Action::Introduce => {
                    self.entries[start..][..self.stride].fill(0);
                    self.entries[start + self.parameters] = 1;
                    self.parameters += 1;
                }
                Action::Eliminate => {
                    self.combine(start, operation);
                    self.equation.fill(0);
                    self.equation.swap_with_slice(&mut self.entries[start..][..self.stride]);
                    work += self.entries.len() + 512;
                    self.eliminate();
                }
            }
            if work > 1 << 18 || self.product == 0 {
                break;
            }
        }
        work
    }

    /// Replaces the unknown above a square with the one below it.
    fn combine(&mut self, start: usize, operation: &Operation) {
        let (prime, used) = (self.prime, self.parameters.next_multiple_of(LANES));
        let (left, rest) = self.entries[start - self.stride..].split_at_mut(self.stride);
        let (middle, right) = rest.split_at_mut(self.stride);
        for ((entry, &left), &right) in middle[..used].iter_mut().zip(&*left).zip(&*right) {
            let sum =
                prime.add(prime.add(left, right), prime.negate_if(operation.minus_above, *entry));
            *entry = prime.negate_if(!operation.minus_below, sum);
        }
    }

    /// Solves `equation` for one parameter, and substitutes that into every unknown.
    fn eliminate(&mut self) {
        let prime = self.prime;
        let Some(pivot) = self.equation.iter().rposition(|&entry| !prime.divides(entry)) else {
            self.product = 0;
            return;
        };
        let used = (pivot + 1).next_multiple_of(LANES);
        self.parameters -= 1;
        // The last parameter moves into the gap, and swapping two columns negates a determinant.
        let last = self.parameters;
        self.product =
            prime.times(self.product, prime.negate_if(pivot != last, self.equation[pivot]));
        let scale = prime
            .prepare(prime.prepare(prime.negate_if(true, prime.inverse(self.equation[pivot]))));
        for unknown in self.entries.chunks_exact_mut(self.stride) {
            if !prime.divides(unknown[pivot]) {
                let factor = prime.times_prepared(unknown[pivot], scale);
                for (entry, &term) in unknown[..used].iter_mut().zip(&self.equation) {
                    *entry = prime.add(*entry, prime.times_prepared(term, factor));
                }
            }
            unknown[pivot] = unknown[last];
            unknown[last] = 0;
        }
    }
}
