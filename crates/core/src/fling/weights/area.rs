//! The squares that are weighed, and the fling among them that sheds most weight.

use crate::Square;
use crate::fling::bits::Bits;

pub struct Area {
    /// In reading order. Everything else refers to a square by its place here.
    pub squares: Vec<Square>,
    /// Whether a square lies between two others, as any does that a ball can stop on.
    pub is_inner: Vec<bool>,
    /// Each row and column that has room for a fling, both ways round.
    lines: Vec<Vec<usize>>,
}

/// A fling, whether or not there are balls for it.
pub struct Fling<'a> {
    /// The flung ball's square, and those ahead of it.
    path: &'a [usize],
    /// A bit for each square of the path that has a ball to be hit.
    hit: u32,
    /// How much lighter it makes a position.
    pub sheds: f32,
}

impl Area {
    /// `set` must have no gap in a row or column.
    pub fn new<const WORDS: usize>(set: Bits<WORDS>) -> Self {
        let side = Bits::<WORDS>::SIDE;
        let grid = (0..side * side).map(|index| Square::new(index / side, index % side));
        Self::of(grid.filter(|&square| !(set & Bits::single(square)).is_empty()).collect(), side)
    }

    fn of(squares: Vec<Square>, side: usize) -> Self {
        let mut rows_and_columns = vec![Vec::new(); 2 * side];
        for (index, square) in squares.iter().enumerate() {
            rows_and_columns[square.row].push(index);
            rows_and_columns[side + square.col].push(index);
        }
        let (mut is_inner, mut lines) = (vec![false; squares.len()], Vec::new());
        for line in rows_and_columns.into_iter().filter(|line| line.len() > 2) {
            line[1..line.len() - 1].iter().for_each(|&index| is_inner[index] = true);
            lines.push(line.iter().rev().copied().collect());
            lines.push(line);
        }
        Self { squares, is_inner, lines }
    }

    /// Of all flings, with any balls ahead, the one that sheds most. One pass along each line finds it.
    pub fn best_fling(&self, weights: &[f32]) -> Fling<'_> {
        const NEAREST: u32 = 1 << 2;
        let mut best = Fling { path: &[], hit: 0, sheds: f32::NEG_INFINITY };
        for line in &self.lines {
            // The balls ahead that shed most by moving one square back. There must be at least one.
            let (mut ahead, mut hit) = (f32::NEG_INFINITY, 0);
            for start in (0..line.len() - 2).rev() {
                let nearest = weights[line[start + 2]] - weights[line[start + 1]];
                hit <<= 1;
                if ahead < 0.0 && nearest > ahead {
                    (ahead, hit) = (nearest, NEAREST);
                } else if nearest > 0.0 {
                    (ahead, hit) = (ahead + nearest, hit | NEAREST);
                }
                let sheds = weights[line[start]] + ahead;
                if sheds > best.sheds {
                    best = Fling { path: &line[start..], hit, sheds };
                }
            }
        }
        best
    }
}

impl Fling<'_> {
    /// Each square that it takes a ball from, with 1, and each that it brings one to, with -1.
    pub fn takes(&self) -> impl Iterator<Item = (usize, f32)> {
        let hit = (2..self.path.len()).filter(|place| self.hit >> place & 1 == 1);
        let moved = hit.flat_map(|place| [(self.path[place], 1.0), (self.path[place - 1], -1.0)]);
        moved.chain([(self.path[0], 1.0)])
    }
}
