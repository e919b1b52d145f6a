//! A square reading laid on the working copy of the picture, where the marks and the tracing are.

use super::marks::Marks;
use super::tracing::plane::{Bounds, Point, apart, pixel_at};
use crate::maze::Board;
use crate::picture::PictureReading;
use crate::{Direction, Size, Square};

/// Newton's method needs only a few rounds on a mesh that is nearly flat.
const ROUNDS: usize = 8;

pub(super) struct Overlay {
    mesh: Vec<Vec<Point>>,
    size: Size,
}

impl Overlay {
    pub fn of(reading: &PictureReading<Board>, reduction: usize) -> Self {
        let reduced = |row: &Vec<Point>| -> Vec<Point> {
            row.iter().map(|point| point.map(|it| it / reduction as f32)).collect()
        };
        Self { mesh: reading.mesh.iter().map(reduced).collect(), size: reading.board.size }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::round(self.mesh.iter().flatten().copied().map(pixel_at))
    }

    /// The side of a square, in pixels.
    pub fn pitch(&self) -> f32 {
        let [x, y] = [self.size.cols, self.size.rows].map(|it| it as f32 / 2.0);
        apart(self.place([x - 0.5, y - 0.5]), self.place([x + 0.5, y + 0.5])) / 2f32.sqrt()
    }

    pub fn centre_of(&self, square: Square) -> Point {
        self.place([square.col as f32 + 0.5, square.row as f32 + 0.5])
    }

    /// Where a point lies that is given in squares from the top left of the board.
    fn place(&self, [x, y]: Point) -> Point {
        let between = |at: f32, squares: usize, stops: usize| {
            let at = at / squares as f32 * (stops - 1) as f32;
            let before = (at as usize).min(stops - 2);
            (before, at - before as f32)
        };
        let (row, down) = between(y, self.size.rows, self.mesh.len());
        let (col, across) = between(x, self.size.cols, self.mesh[0].len());
        [0, 1].map(|axis| {
            let [upper, lower] = [&self.mesh[row], &self.mesh[row + 1]]
                .map(|it| it[col][axis] + across * (it[col + 1][axis] - it[col][axis]));
            upper + down * (lower - upper)
        })
    }

    /// The inverse of [`Self::place`].
    fn locate(&self, point: Point) -> Point {
        let middle = [self.size.cols, self.size.rows].map(|it| it as f32 / 2.0);
        (0..ROUNDS).fold(middle, |[x, y], _| {
            let here = self.place([x, y]);
            let [[a, c], [b, d], [across, down]] =
                [self.place([x + 1.0, y]), self.place([x, y + 1.0]), point]
                    .map(|it| [it[0] - here[0], it[1] - here[1]]);
            let determinant = a * d - b * c;
            [x + (d * across - b * down) / determinant, y + (a * down - c * across) / determinant]
        })
    }

    /// The squares of the start and the goal, if the picture marks them.
    pub fn marked_ends(&self, board: &Board, marks: &Marks) -> Option<[Square; 2]> {
        let Size { rows, cols } = self.size;
        let rim = (0..cols)
            .flat_map(|col| [(0, col, Direction::Up), (rows - 1, col, Direction::Down)])
            .chain(
                (0..rows)
                    .flat_map(|it| [(it, 0, Direction::Left), (it, cols - 1, Direction::Right)]),
            )
            .map(|(row, col, side)| (Square::new(row, col), side));
        let entrances: Vec<Point> = rim
            .filter(|&(square, side)| board.is_cell(square) && !board.has_wall(square, side))
            .map(|(square, _)| self.centre_of(square))
            .collect();
        let is_inside = |point| {
            let [x, y] = self.locate(point);
            (0.0..cols as f32).contains(&x) && (0.0..rows as f32).contains(&y)
        };
        let ends = marks.ends(self.pitch(), &entrances, &is_inside)?.map(|it| self.locate(it));
        Some(ends.map(|[x, y]| Square::new((y as usize).min(rows - 1), (x as usize).min(cols - 1))))
    }
}
