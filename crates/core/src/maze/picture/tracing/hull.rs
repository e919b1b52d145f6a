//! The convex outline of some pieces, to within a polygon of sixteen sides.

use std::array::from_fn;
use std::f32::consts::TAU;

use super::pieces::Piece;
use super::plane::Point;

const SIDES: usize = 16;

pub struct Hull {
    /// The outward direction of each side, and how far the pieces reach that way.
    sides: [(Point, f32); SIDES],
}

impl Hull {
    pub fn of(piece: &Piece) -> Self {
        let outward = |side: usize| (TAU * side as f32 / SIDES as f32).sin_cos().into();
        let mut hull = Self { sides: from_fn(|side| (outward(side), f32::MIN)) };
        hull.add(piece);
        hull
    }

    pub fn add(&mut self, piece: &Piece) {
        for ([across, down], reach) in &mut self.sides {
            for run in &piece.runs {
                let x = if *across > 0.0 { run.right - 1 } else { run.left };
                *reach = reach.max(x as f32 * *across + run.y as f32 * *down);
            }
        }
    }

    /// Whether part of `piece` lies inside by at least `depth`, which may be negative.
    pub fn is_entered_by(&self, piece: &Piece, depth: f32) -> bool {
        piece.runs.iter().any(|run| {
            let (mut left, mut right) = (run.left as f32, (run.right - 1) as f32);
            self.sides.iter().all(|&([across, down], reach)| {
                let room = reach - depth - run.y as f32 * down;
                match across {
                    0.01.. => right = right.min(room / across),
                    ..-0.01 => left = left.max(room / across),
                    _ => return room >= 0.0,
                }
                left <= right
            })
        })
    }
}
