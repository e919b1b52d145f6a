//! Folds any number of hops into a rectangle of weighted hops, and unfolds a history back out.
//!
//! With the beads starting on the left, row `r` of the rectangle offers the `r`th bead from the
//! right each of its hops in turn. Suitable weights make that give every state the same relative
//! weight as all the gates so far do (Postnikov's network for a totally positive Grassmannian). A
//! further hop is pushed back through the rectangle by local moves that change no state's weight,
//! until it merges with another or falls out at the start, where it could never be taken.
//!
//! The moves are the urban renewal of domino shuffling, and only add, multiply and divide positive
//! numbers. Each leaves one chance on a tape. Undoing a move turns a random history of the hops
//! after it into one of the hops before it, by at most one toss with that chance.

use super::weight::Weight;
use super::wires::Gate;

/// The size of the rectangle, which is kept in reading order.
#[derive(Clone, Copy)]
pub struct Layout {
    /// A row for each.
    beads: usize,
    /// A column for each empty wire.
    gaps: usize,
}

/// The way that a hop is pushed back through the rectangle.
enum Route {
    /// It is the same as the last hop.
    Merge,
    /// Along two rows or columns, past `count` pairs that are `beside` apart.
    Braid { last: usize, stride: usize, beside: usize, count: usize },
    /// A hop to the left goes up the diagonal of the hops between its wires, from this place.
    Diagonal { row: usize, col: usize },
}

impl Layout {
    pub fn of(start: &[bool]) -> Self {
        let beads = start.iter().filter(|&&filled| filled).count();
        Self { beads, gaps: start.len() - beads }
    }

    pub fn area(self) -> usize {
        self.beads * self.gaps
    }

    /// How many moves `gate` takes, and so how many chances it leaves.
    pub fn moves(self, gate: Gate) -> usize {
        let Gate::Hop { left, rightwards, .. } = gate else { return 0 };
        match self.route(left.into(), rightwards) {
            Route::Merge => 1,
            Route::Braid { count, .. } => count,
            Route::Diagonal { row, col } => row.min(col) + 1,
        }
    }

    fn route(self, left: usize, rightwards: bool) -> Route {
        let Self { beads, gaps } = self;
        // The latest hop in the rectangle between the same wires.
        let (row, col) = (beads - 1 - left.saturating_sub(gaps - 1), left.min(gaps - 1));
        let last = row * gaps + col;
        if !rightwards {
            Route::Diagonal { row, col }
        } else if col + 1 < gaps {
            Route::Braid { last, stride: gaps, beside: 1, count: beads }
        } else if row + 1 < beads {
            Route::Braid { last, stride: 1, beside: gaps, count: gaps }
        } else {
            Route::Merge
        }
    }
}

/// The gates so far, folded.
#[derive(Clone)]
pub struct Network {
    layout: Layout,
    hops: Vec<Weight>,
    /// By wire: a factor for the states in which it ends up filled.
    factors: Vec<Weight>,
}

impl Network {
    /// A network that leads to the state `start` alone.
    pub fn new(start: &[bool]) -> Self {
        let layout = Layout::of(start);
        let mut hops = vec![Weight::NEVER; layout.area()];
        let beads = (0..start.len()).rev().filter(|&wire| start[wire]);
        for (row, wire) in beads.enumerate() {
            let home = layout.beads - 1 - row;
            hops[row * layout.gaps..][..wire - home].fill(Weight::ALWAYS);
        }
        Self { layout, hops, factors: vec![Weight::ONE; start.len()] }
    }

    pub fn fold(&mut self, gate: Gate, tape: &mut Vec<f64>) {
        match gate {
            Gate::Require { wire, filled } => {
                let factor = &mut self.factors[usize::from(wire)];
                *factor = *factor * if filled { Weight::ALWAYS } else { Weight::NEVER };
            }
            Gate::Hop { left, rightwards, .. } => self.fold_hop(left.into(), rightwards, tape),
        }
    }

    fn fold_hop(&mut self, left: usize, rightwards: bool, tape: &mut Vec<f64>) {
        let (from, to) = if rightwards { (left, left + 1) } else { (left + 1, left) };
        let (hops, gaps) = (&mut self.hops[..], self.layout.gaps);
        let mut pushed = self.factors[from] / self.factors[to];
        match self.layout.route(left, rightwards) {
            Route::Merge => {
                let last = hops.len() - 1;
                let sum = hops[last] + pushed;
                tape.push((hops[last] / sum).chance());
                hops[last] = sum;
            }
            Route::Braid { last, stride, beside, count } => tape.extend((0..count).map(|back| {
                let at = last - back * stride;
                let (sum, next) = (hops[at] + pushed, hops[at + beside]);
                let share = hops[at] / sum;
                (hops[at], hops[at + beside], pushed) = (sum, next * share, next * pushed / sum);
                share.chance()
            })),
            Route::Diagonal { row, col } => {
                // The weight of the ways to be on the left wire, by staying or by going and returning.
                let mut staying = Weight::ONE;
                tape.extend((0..=row.min(col)).map(|back| {
                    let at = (row - back) * gaps + col - back;
                    let returning = hops[at] * pushed;
                    let sum = staying + returning;
                    (hops[at], staying) = (hops[at] / (staying * sum), sum);
                    if col > back {
                        hops[at - 1] = hops[at - 1] * sum;
                    }
                    if row > back {
                        hops[at - gaps] = hops[at - gaps] * sum;
                    }
                    (returning / sum).chance()
                }));
            }
        }
    }
}

/// Settles a move that is undone: by a toss for one history, or by its mean for all of them.
pub trait Settle {
    /// What is added to a hop that is `taken` 0 or 1 times. With `room` 1 that is 1 with the given
    /// `chance`, with `room` -1 the hop is cancelled, and with none it is left as it is.
    fn settle(&mut self, room: f64, chance: f64, taken: f64) -> f64;
}

/// How often each hop of the rectangle is taken.
pub struct History {
    layout: Layout,
    taken: Vec<f64>,
}

impl History {
    /// The only history that ends with all the beads on the left.
    pub fn at_rest(layout: Layout) -> Self {
        Self { layout, taken: vec![0.0; layout.area()] }
    }

    /// Undoes the folding of a hop that left these `chances`, and says how often it is taken.
    pub fn unfold(
        &mut self,
        left: usize,
        rightwards: bool,
        chances: &[f64],
        by: &mut impl Settle,
    ) -> f64 {
        let (taken, Layout { beads, gaps }) = (&mut self.taken[..], self.layout);
        let mut pulled = 0.0;
        match self.layout.route(left, rightwards) {
            Route::Merge => {
                let last = taken.len() - 1;
                let either = taken[last];
                taken[last] = by.settle(either, chances[0], 0.0);
                pulled = either - taken[last];
            }
            Route::Braid { last, stride, beside, .. } => {
                for (back, &chance) in chances.iter().enumerate().rev() {
                    let at = last - back * stride;
                    let (either, next) = (taken[at], taken[at + beside]);
                    let own = next + by.settle(either - next - pulled, chance, next);
                    (taken[at], taken[at + beside], pulled) = (own, next + pulled, either - own);
                }
            }
            Route::Diagonal { row, col } => {
                // How many more beads the left wire has than the right one.
                let mut lead = f64::from(left + 1 == beads);
                for (back, &chance) in chances.iter().enumerate().rev() {
                    let at = (row - back) * gaps + col - back;
                    lead += if col > back { taken[at - 1] } else { 0.0 };
                    lead += if row > back { taken[at - gaps] } else { 0.0 };
                    let round_trip = by.settle(lead + pulled - taken[at], chance, taken[at]);
                    taken[at] += round_trip;
                    pulled += round_trip;
                    lead -= 2.0 * taken[at];
                }
            }
        }
        pulled
    }
}
