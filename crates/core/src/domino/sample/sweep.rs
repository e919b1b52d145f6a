//! Draws a tiling of any part: folds all its [`Wiring`] into a [`Network`], and unfolds a history.
//!
//! A part of `n` squares, `w` wide, with `h` holes takes about `(n + h·w)·w·3/8` moves. Where their
//! tape would be too long to keep, the network is saved at intervals and each stretch folded twice.

use std::ops::Range;

use super::network::{History, Layout, Network, Settle};
use super::weight::Weight;
use super::wires::{Gate, Wiring};
use crate::{Budget, Stopped};

/// A tape of this many moves is kept whole.
const SHORT_TAPE: usize = 1 << 22;

pub struct Sweep {
    wiring: Wiring,
    layout: Layout,
    pub moves: u64,
    /// A stretch ends once it has this many moves.
    stretch_moves: usize,
    /// The stretches that have been folded, each with the network before it.
    stretches: Vec<(Range<usize>, Network)>,
    tape: Vec<f64>,
    /// Which stretch the tape is of.
    taped: Option<usize>,
}

/// Tells the budget of the moves that are made, out of all those of one tiling.
pub struct Meter<'a> {
    pub budget: &'a Budget,
    pub done: u64,
    pub total: u64,
}

impl Meter<'_> {
    pub async fn count(&mut self, moves: usize) -> Result<(), Stopped> {
        self.done += moves as u64;
        self.budget.set_done((self.done >> 8) as usize, (self.total >> 8) as usize);
        self.budget.spend(moves as u64 + 1).await
    }
}

impl Sweep {
    pub fn new(wiring: Wiring) -> Self {
        let layout = Layout::of(&wiring.start);
        let moves: u64 = wiring.gates.iter().map(|&gate| layout.moves(gate) as u64).sum();
        // The least memory is used when the tape takes as much as the saved networks.
        let balanced = (moves * 2 * layout.area() as u64).isqrt() as usize;
        let stretch_moves = balanced.max(SHORT_TAPE);
        Self { wiring, layout, moves, stretch_moves, stretches: vec![], tape: vec![], taped: None }
    }

    #[cfg(test)]
    pub fn shorten_stretches(&mut self, moves: usize) {
        self.stretch_moves = moves;
    }

    pub fn gates(&self) -> usize {
        self.wiring.gates.len()
    }

    /// The memory that it holds between a first unfolding and [`forget`](Self::forget).
    pub fn bytes(&self) -> u64 {
        let networks = self.moves.div_ceil(self.stretch_moves as u64) + 1;
        let weights = networks * (self.layout.area() + self.wiring.start.len()) as u64;
        weights * size_of::<Weight>() as u64 + (self.tape_length() * size_of::<f64>()) as u64
    }

    fn tape_length(&self) -> usize {
        self.moves.min((self.stretch_moves + self.wiring.start.len()) as u64) as usize
    }

    /// About how many moves the next unfolding will make and undo.
    pub fn work(&self) -> u64 {
        let foldings = u64::from(self.stretches.is_empty())
            + u64::from(self.moves > self.stretch_moves as u64);
        self.moves * (1 + foldings)
    }

    pub fn forget(&mut self) {
        (self.stretches, self.tape, self.taped) = (Vec::new(), Vec::new(), None);
    }

    /// How often each lying domino is used, the last in reading order first.
    pub async fn unfold(
        &mut self,
        by: &mut impl Settle,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<f64>, Stopped> {
        if self.stretches.is_empty() {
            self.fold_all(meter).await?;
        }
        let (mut history, mut dominoes) = (History::at_rest(self.layout), Vec::new());
        for index in (0..self.stretches.len()).rev() {
            let gates = self.stretches[index].0.clone();
            if self.taped != Some(index) {
                let mut network = self.stretches[index].1.clone();
                self.fold_stretch(&mut network, gates.start, meter).await?;
                self.taped = Some(index);
            }
            let mut tape = &self.tape[..];
            for &gate in self.wiring.gates[gates].iter().rev() {
                let Gate::Hop { left, rightwards, is_domino } = gate else { continue };
                let (earlier, chances) = tape.split_at(tape.len() - self.layout.moves(gate));
                let taken = history.unfold(left.into(), rightwards, chances, by);
                dominoes.extend(is_domino.then_some(taken));
                tape = earlier;
                meter.count(chances.len()).await?;
            }
        }
        Ok(dominoes)
    }

    async fn fold_all(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        let (mut network, mut stretches) = (Network::new(&self.wiring.start), Vec::new());
        self.tape = Vec::with_capacity(self.tape_length());
        let mut start = 0;
        while start < self.gates() {
            let before = network.clone();
            let end = self.fold_stretch(&mut network, start, meter).await?;
            stretches.push((start..end, before));
            start = end;
        }
        (self.taped, self.stretches) = (stretches.len().checked_sub(1), stretches);
        Ok(())
    }

    /// Tapes the stretch that begins at the gate `next`, and says where it ends.
    async fn fold_stretch(
        &mut self,
        network: &mut Network,
        mut next: usize,
        meter: &mut Meter<'_>,
    ) -> Result<usize, Stopped> {
        self.tape.clear();
        self.taped = None;
        while next < self.gates() && self.tape.len() < self.stretch_moves {
            let before = self.tape.len();
            network.fold(self.wiring.gates[next], &mut self.tape);
            next += 1;
            meter.count(self.tape.len() - before).await?;
        }
        Ok(next)
    }
}
