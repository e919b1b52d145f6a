//! Writes the tilings of one part as the histories of beads that hop between parallel wires.
//!
//! Each column is a wire, and time runs down the rows. At a dark square the wire is filled while
//! the square is still uncovered, and at a light square once it is covered. A standing domino then
//! leaves its wire as it is, and a lying one is a hop from its dark square's wire to the other. So
//! the tilings are the ways to take or skip each hop, never onto a filled wire.
//!
//! Where a column ends, its wire is required to be in one state, and is idle. Where it starts again
//! below a hole, it may need the other state. It then trades places with the nearest idle wire that
//! has it, or with a spare one at the side, by hops that are required to succeed.

use crate::domino::parts::Frame;
use crate::{Budget, Square, Stopped};

/// One thing that happens to the wires, as in a circuit.
#[derive(Clone, Copy)]
pub enum Gate {
    /// A bead may hop between the wire `left` and the next.
    Hop { left: u16, rightwards: bool, is_domino: bool },
    /// Only the histories with this wire in this state count.
    Require { wire: u16, filled: bool },
}

/// Gates that lead from `start` to a state with all the beads on the left.
#[derive(Default)]
pub struct Wiring {
    /// Which wires are filled at first.
    pub start: Vec<bool>,
    /// The hops that are dominoes come in reading order.
    pub gates: Vec<Gate>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wire {
    /// Its column has not begun, so it can still start in either state.
    Unused,
    Busy,
    Idle {
        filled: bool,
    },
}

struct Builder {
    wiring: Wiring,
    wires: Vec<Wire>,
}

impl Wiring {
    /// The wiring of a part, unless that takes more than `most_gates`.
    pub async fn of(
        frame: &Frame,
        inside: impl Fn(Square) -> bool,
        most_gates: usize,
        budget: &Budget,
    ) -> Result<Option<Self>, Stopped> {
        let cols = frame.size.cols;
        let wiring = Self { start: vec![false; cols], gates: Vec::new() };
        let mut builder = Builder { wiring, wires: vec![Wire::Unused; cols] };
        // One more row ends the columns that reach the bottom.
        for row in 0..=frame.size.rows {
            let before = builder.wiring.gates.len();
            builder.add_row(row, |col| inside(Square::new(row, col)), cols);
            if builder.wiring.gates.len() > most_gates {
                return Ok(None);
            }
            budget.spend((cols + builder.wiring.gates.len() - before) as u64).await?;
        }
        let beads = (0..builder.wires.len())
            .filter(|&wire| builder.wires[wire] == Wire::Idle { filled: true });
        for (home, wire) in beads.collect::<Vec<_>>().into_iter().enumerate() {
            builder.carry(wire, home, true);
        }
        builder.wiring.gates.shrink_to_fit();
        Ok(Some(builder.wiring))
    }
}

impl Builder {
    fn add_row(&mut self, row: usize, inside: impl Fn(usize) -> bool, cols: usize) {
        let is_dark = |col: usize| (row + col).is_multiple_of(2);
        for col in 0..cols {
            // No domino comes down into the first square of a column, or out of the last.
            let filled = is_dark(col);
            match (self.wires[col], inside(col)) {
                (Wire::Busy, false) => {
                    self.require(col, filled);
                    self.wires[col] = Wire::Idle { filled };
                }
                (Wire::Unused, true) => {
                    self.wiring.start[col] = filled;
                    self.wires[col] = Wire::Busy;
                }
                (wire, true) if wire == (Wire::Idle { filled }) => self.wires[col] = Wire::Busy,
                _ => {}
            }
        }
        for col in (0..cols).filter(|&col| inside(col)) {
            if self.wires[col] == (Wire::Idle { filled: !is_dark(col) }) {
                self.trade(col, is_dark(col));
            }
            self.wires[col] = Wire::Busy;
        }
        for left in (0..cols - 1).filter(|&col| inside(col) && inside(col + 1)) {
            let (left, rightwards) = (left as u16, is_dark(left));
            self.wiring.gates.push(Gate::Hop { left, rightwards, is_domino: true });
        }
    }

    /// Gives an idle wire the state `filled`, and another idle wire the state that it had.
    fn trade(&mut self, wire: usize, filled: bool) {
        let has_it = |&other: &usize| self.wires.get(other) == Some(&Wire::Idle { filled });
        let mut nearest_first =
            (1..self.wires.len()).flat_map(|by| [wire + by, wire.wrapping_sub(by)]);
        let other = nearest_first.find(has_it).unwrap_or_else(|| {
            self.wiring.start.push(filled);
            self.wires.push(Wire::Idle { filled });
            self.wires.len() - 1
        });
        self.carry(other, wire, filled);
        self.carry(if other > wire { wire + 1 } else { wire - 1 }, other, !filled);
        self.wires.swap(wire, other);
    }

    /// Moves an idle wire's state to `end`. The states on the way each move one wire back.
    fn carry(&mut self, mut wire: usize, end: usize, filled: bool) {
        while wire != end {
            let next = if end > wire { wire + 1 } else { wire - 1 };
            let (left, rightwards) = (wire.min(next) as u16, (next > wire) == filled);
            self.wiring.gates.push(Gate::Hop { left, rightwards, is_domino: false });
            self.require(next, filled);
            wire = next;
        }
    }

    fn require(&mut self, wire: usize, filled: bool) {
        self.wiring.gates.push(Gate::Require { wire: wire as u16, filled });
    }
}
