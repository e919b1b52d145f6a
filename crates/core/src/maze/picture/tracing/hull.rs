//! The convex outline of some pieces (Andrew's monotone chain).

use super::pieces::Piece;
use super::plane::{Pixel, Point, apart};

#[derive(Default)]
pub struct Hull {
    corners: Vec<Pixel>,
    /// The outward direction of each side, and how far the pieces reach that way.
    sides: Vec<(Point, f32)>,
}

impl Hull {
    pub fn of(piece: &Piece) -> Self {
        let mut hull = Self::default();
        hull.add(piece);
        hull
    }

    pub fn add(&mut self, piece: &Piece) {
        let mut points = std::mem::take(&mut self.corners);
        for row in piece.runs.chunk_by(|one, other| one.y == other.y) {
            points.extend([[row[0].left, row[0].y], [row[row.len() - 1].right - 1, row[0].y]]);
        }
        points.sort_unstable();
        points.dedup();
        self.corners =
            [chain(points.iter().copied()), chain(points.iter().copied().rev())].concat();
        let corners = self.corners.iter().map(|corner| corner.map(|it| it as f32));
        let sides = corners.clone().zip(corners.cycle().skip(1)).map(|(from, to)| {
            let outward = [to[1] - from[1], from[0] - to[0]].map(|it| it / apart(from, to));
            (outward, outward[0] * from[0] + outward[1] * from[1])
        });
        self.sides = sides.collect();
    }

    /// Whether part of `piece` lies inside by at least `depth`, which may be negative.
    pub fn is_entered_by(&self, piece: &Piece, depth: f32) -> bool {
        piece.runs.iter().any(|run| {
            let (mut left, mut right) = (run.left as f32, (run.right - 1) as f32);
            self.sides.iter().all(|&([across, down], reach)| {
                let room = reach - depth - run.y as f32 * down;
                if across > 0.0 {
                    right = right.min(room / across);
                } else if across < 0.0 {
                    left = left.max(room / across);
                } else {
                    return room >= 0.0;
                }
                left <= right
            })
        })
    }
}

/// The corners along one side of points that are in order, without the last.
fn chain(points: impl Iterator<Item = Pixel>) -> Vec<Pixel> {
    let mut corners = Vec::<Pixel>::new();
    for point in points {
        while let [.., before, last] = corners[..] {
            let [[a, b], [c, d]] =
                [last, point].map(|it| [0, 1].map(|axis| i64::from(it[axis] - before[axis])));
            if a * d > b * c {
                break;
            }
            corners.pop();
        }
        corners.push(point);
    }
    corners.pop();
    corners
}
