//! The squares that are weighed, and the fling among them that sheds most weight.

use crate::Square;
use crate::fling::bits::Wide;

/// Weights cost about the cube of the number of squares, and a roomy position is seldom too heavy.
pub const MOST_SQUARES: usize = 64;

/// A value for each square of an area, in its order.
pub type PerSquare<T> = [T; MOST_SQUARES];

pub struct Area {
    /// In reading order. Everything else refers to a square by its place here.
    pub squares: Vec<Square>,
    /// Whether a square lies between two others, as any does that a ball can stop on.
    pub is_inner: PerSquare<bool>,
    /// Every row and column, both ways round.
    lines: [Vec<usize>; 4 * Wide::SIDE],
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
    /// Nothing if the hull of `balls` has too many squares.
    pub fn around(balls: Wide) -> Option<Self> {
        let (hull, side) = (balls.hull(), Wide::SIDE);
        if hull.count() as usize > MOST_SQUARES {
            return None;
        }
        let (mut squares, mut lines) = (Vec::new(), [const { Vec::new() }; 4 * Wide::SIDE]);
        for square in (0..side * side).map(|index| Square::new(index / side, index % side)) {
            if hull.contains(square) {
                for line in [square.row, side + square.col] {
                    lines[line].push(squares.len());
                    lines[2 * side + line].insert(0, squares.len());
                }
                squares.push(square);
            }
        }
        let mut is_inner = [false; MOST_SQUARES];
        for three in lines.iter().flat_map(|line| line.windows(3)) {
            is_inner[three[1]] = true;
        }
        Some(Self { squares, is_inner, lines })
    }

    /// Of all flings, with any balls ahead, the one that sheds most. One pass along each line finds it.
    pub fn best_fling(&self, weights: &PerSquare<f32>) -> Fling<'_> {
        const NEAREST: u32 = 1 << 2;
        let mut best = Fling { path: &[], hit: 0, sheds: f32::NEG_INFINITY };
        for line in &self.lines {
            // The balls ahead that shed most by moving one square back. There must be at least one.
            let (mut ahead, mut hit) = (f32::NEG_INFINITY, 0);
            for start in (0..line.len().saturating_sub(2)).rev() {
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
    /// Shows `visit` each square that it takes a ball from, with 1, and brings one to, with -1.
    pub fn for_each_change(&self, mut visit: impl FnMut(usize, f32)) {
        visit(self.path[0], 1.0);
        for place in (2..self.path.len()).filter(|place| self.hit >> place & 1 == 1) {
            visit(self.path[place], 1.0);
            visit(self.path[place - 1], -1.0);
        }
    }
}
