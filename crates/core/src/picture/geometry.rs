//! Points, and the maps of a plane seen in perspective.

use std::array::from_fn;

/// `[x, y]`, so that an axis can be an index.
pub(super) type Point = [f32; 2];

/// `value` less the nearest whole number.
#[inline]
pub(super) fn off_whole(value: f32) -> f32 {
    value - (value + 0.5).floor()
}

pub(super) fn length(from: Point, to: Point) -> f32 {
    ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt()
}

pub(super) fn scaled(point: Point, times: f32) -> Point {
    [point[0] * times, point[1] * times]
}

/// A projective map, as the rows of its matrix.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Homography(pub [[f32; 3]; 3]);

impl Homography {
    pub const IDENTITY: Self = Self::scale(1.0, 1.0);

    pub const fn scale(x: f32, y: f32) -> Self {
        Self([[x, 0.0, 0.0], [0.0, y, 0.0], [0.0, 0.0, 1.0]])
    }

    /// From the unit square onto `corners`, if they go clockwise round a convex shape.
    pub fn onto(corners: [Point; 4]) -> Option<Self> {
        let turn = |at: usize| {
            let [a, b, c] = from_fn(|step| corners[(at + step) % 4]);
            (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
        };
        // The turn at each corner is inversely as the depth of the corner across from it.
        let (across, down) = (turn(2) / turn(1), turn(0) / turn(1));
        let [origin, right, _, below] = corners;
        let row = |axis: usize| {
            [right[axis] * across - origin[axis], below[axis] * down - origin[axis], origin[axis]]
        };
        let map = Self([row(0), row(1), [across - 1.0, down - 1.0, 1.0]]);
        (0..4).all(|at| turn(at) > 0.0).then_some(map)
    }

    pub fn apply(&self, point: Point) -> Point {
        let [x, y, depth] = self.lift(point);
        [x / depth, y / depth]
    }

    /// The image of `point` in homogeneous coordinates.
    pub fn lift(&self, [x, y]: Point) -> [f32; 3] {
        let times = |row: [f32; 3]| row[0] * x + row[1] * y + row[2];
        [times(self.0[0]), times(self.0[1]), times(self.0[2])]
    }

    /// This map, done after `first`.
    pub fn after(&self, first: &Self) -> Self {
        Self(self.0.map(|row| from_fn(|col| (0..3).map(|at| row[at] * first.0[at][col]).sum())))
    }

    /// The same map between two planes that are each so many `times` larger.
    pub fn enlarged(&self, times: f32) -> Self {
        let [[a, b, c], [d, e, f], [g, h, i]] = self.0;
        Self([[a, b, c * times], [d, e, f * times], [g / times, h / times, i]])
    }

    pub fn inverse(&self) -> Self {
        let at = |row: usize, col: usize| f64::from(self.0[row % 3][col % 3]);
        let cofactor = |row, col| {
            at(row + 1, col + 1) * at(row + 2, col + 2)
                - at(row + 1, col + 2) * at(row + 2, col + 1)
        };
        let determinant: f64 = (0..3).map(|col| at(0, col) * cofactor(0, col)).sum();
        Self(from_fn(|row| from_fn(|col| (cofactor(col, row) / determinant) as f32)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_unit_square_lands_on_the_corners_and_comes_back() {
        let corners = [[10.0, 20.0], [200.0, 5.0], [170.0, 150.0], [40.0, 110.0]];
        let map = Homography::onto(corners).unwrap();
        for (unit, corner) in
            [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].into_iter().zip(corners)
        {
            assert!(length(map.apply(unit), corner) < 0.01);
            assert!(length(map.inverse().apply(corner), unit) < 0.001);
        }
    }
}
