//! A candidate grid in a picture, as the puzzles see it.

use std::ops::Range;

use super::colour::Colour;
use super::discs::Disc;
use super::edges::Edge;
use super::geometry::{Point, length, off_whole, scaled};
use super::lattice::Lattice;
use super::lines::Lines;
use super::pitch::Window;
use super::raster::Raster;
use crate::{Budget, Size, Square, Stopped};

/// A rectangle of squares, from line `top` to line `bottom` and from `left` to `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

impl Span {
    pub fn of(size: Size) -> Self {
        Self { top: 0, left: 0, bottom: size.rows, right: size.cols }
    }

    /// The one square.
    pub fn at(Square { row, col }: Square) -> Self {
        Self { top: row, left: col, bottom: row + 1, right: col + 1 }
    }

    pub fn size(self) -> Size {
        Size::new(self.bottom - self.top, self.right - self.left)
    }

    /// The grid's name for a square that is counted from this span's corner.
    pub fn outer(self, square: Square) -> Square {
        Square::new(self.top + square.row, self.left + square.col)
    }

    /// The place of one of the grid's squares among this span's, in reading order.
    pub fn index(self, square: Square) -> usize {
        self.size().index(Square::new(square.row - self.top, square.col - self.left))
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.size().squares().map(move |square| self.outer(square))
    }

    /// Its columns (axis 0) or its rows.
    pub fn range(self, axis: usize) -> Range<usize> {
        if axis == 0 { self.left..self.right } else { self.top..self.bottom }
    }

    /// The same, with other columns (axis 0) or rows.
    pub fn with_range(self, axis: usize, Range { start, end }: Range<usize>) -> Self {
        if axis == 0 {
            Self { left: start, right: end, ..self }
        } else {
            Self { top: start, bottom: end, ..self }
        }
    }

    /// With so many more squares all round, as far as a grid of `size` has them.
    pub fn grown(self, by: usize, size: Size) -> Self {
        Self {
            top: self.top.saturating_sub(by),
            left: self.left.saturating_sub(by),
            bottom: (self.bottom + by).min(size.rows),
            right: (self.right + by).min(size.cols),
        }
    }

    /// The smallest that holds all the squares, if there are any.
    pub fn round(squares: impl IntoIterator<Item = Square>) -> Option<Self> {
        squares.into_iter().map(Self::at).reduce(Self::joined)
    }

    /// The posts inside it, each named by the square below and right of it.
    pub fn inner_posts(self) -> impl Iterator<Item = Square> {
        Self { top: self.top + 1, left: self.left + 1, ..self }.squares()
    }

    pub fn contains(self, square: Square) -> bool {
        self.encloses(Self::at(square))
    }

    pub fn encloses(self, other: Self) -> bool {
        self.joined(other) == self
    }

    /// Whether it reaches past `other` on all four sides.
    pub fn surrounds(self, other: Self) -> bool {
        self.top < other.top
            && self.left < other.left
            && self.bottom > other.bottom
            && self.right > other.right
    }

    pub fn joined(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    /// How many squares lie between the two: 0 if they touch, and less if they overlap.
    pub fn gap(self, other: Self) -> isize {
        let pairs = [
            (self.top, other.bottom),
            (other.top, self.bottom),
            (self.left, other.right),
            (other.left, self.right),
        ];
        pairs
            .into_iter()
            .map(|(start, end)| start as isize - end as isize)
            .fold(isize::MIN, isize::max)
    }

    /// In grid coordinates, with `margin` all round.
    pub(super) fn window(self, margin: f32) -> Window {
        Window {
            from: [self.left as f32 - margin, self.top as f32 - margin],
            to: [self.right as f32 + margin, self.bottom as f32 + margin],
        }
    }
}

/// Squares laid over a picture. Unless it `is_given`, the board is only some part of them.
#[derive(Clone, Copy)]
pub(crate) struct Grid<'a> {
    pub(super) raster: &'a Raster,
    pub(super) edges: &'a [Edge],
    pub(super) discs: &'a [Disc],
    pub(super) lattice: Lattice,
    pub size: Size,
    /// The part where the grid was first noticed.
    pub focus: Span,
    /// Whether a person said that the board is exactly this.
    pub is_given: bool,
}

impl Grid<'_> {
    /// The shorter side of a square, in pixels.
    pub fn pitch(&self) -> f32 {
        self.lattice.pitch(0).min(self.lattice.pitch(1))
    }

    /// How much of a square's side a line takes up.
    pub fn thickness(&self) -> f32 {
        self.lattice.rise[0].abs() + self.lattice.rise[1].abs()
    }

    /// Whether a line is drawn as its two outlines.
    pub fn is_outlined(&self) -> bool {
        self.lattice.is_outlined
    }

    /// The picture's discs in grid coordinates, for a puzzle that asked for them.
    pub fn discs(&self) -> impl Iterator<Item = Disc> {
        let shrink = 1.0 / self.raster.reduction as f32;
        let locate = move |point| self.lattice.locate_in_picture(scaled(point, shrink));
        self.discs.iter().map(move |disc| disc.mapped(locate))
    }

    /// For each square, the middles of the edges in it that follow neither axis.
    pub fn slanting_edges(&self) -> Vec<Vec<Point>> {
        let mut middles = vec![Vec::new(); self.size.area()];
        for edge in self.edges.iter().filter(|edge| !edge.is_square) {
            let [x, y] = self.lattice.locate(edge.centre);
            let square = Square::new(y as usize, x as usize);
            if x.min(y) >= 0.0 && self.size.contains(square) {
                middles[self.size.index(square)].push([x, y]);
            }
        }
        middles
    }

    pub fn patch(&self, Square { row, col }: Square) -> Patch<'_> {
        self.patch_at(self.post(row, col), self.post(row, col + 1), self.post(row + 1, col))
    }

    /// Where the top left corner of a square lies in the picture.
    fn post(&self, row: usize, col: usize) -> Point {
        self.lattice.place([col as f32, row as f32])
    }

    fn patch_at(&self, origin: Point, right: Point, below: Point) -> Patch<'_> {
        let from_origin = |to: Point| [to[0] - origin[0], to[1] - origin[1]];
        Patch { raster: self.raster, origin, sides: [from_origin(right), from_origin(below)] }
    }

    /// Measures every square in reading order, at a cost of `steps` each.
    pub async fn survey<T>(
        &self,
        span: Span,
        steps: u64,
        budget: &Budget,
        mut measure: impl FnMut(&Patch) -> T,
    ) -> Result<Vec<T>, Stopped> {
        let mut results = Vec::with_capacity(span.size().area());
        let posts = |row| Vec::from_iter((span.left..=span.right).map(|col| self.post(row, col)));
        let mut below = posts(span.top);
        for row in span.top..span.bottom {
            let above = std::mem::replace(&mut below, posts(row + 1));
            let corners = above.windows(2).zip(&below);
            results.extend(corners.map(|(top, &low)| measure(&self.patch_at(top[0], top[1], low))));
            budget.spend(steps * span.size().cols as u64 + 1).await?;
        }
        Ok(results)
    }

    /// The sides of squares that a straight edge follows for at least `share` of their length: a
    /// rule, or a change of colour.
    pub fn ruled(&self, share: f32) -> Lines {
        let mut lines = Lines::new(self.size);
        let mut covered = vec![[[0.0f32; 2]; 2]; lines.posts().area()];
        for edge in self.edges.iter().filter(|edge| edge.is_square && edge.is_straight) {
            let (axis, place) = (edge.axis, self.lattice.locate(edge.centre));
            let half = edge.length / self.lattice.pitch(1 - axis) / 2.0;
            let is_on_line = off_whole(place[axis]).abs() <= 0.04 + self.lattice.slack(axis);
            if !is_on_line || place[axis] < -0.5 || half < 0.08 && edge.length < 12.0 {
                continue;
            }
            let (line, from, to) =
                (place[axis].round() as usize, place[1 - axis] - half, place[1 - axis] + half);
            for at in from as usize..to.ceil() as usize {
                let post = if axis == 0 { Square::new(at, line) } else { Square::new(line, at) };
                if lines.posts().contains(post) {
                    let sum =
                        &mut covered[lines.posts().index(post)][axis][usize::from(edge.sign > 0.0)];
                    *sum += to.min(at as f32 + 1.0) - from.max(at as f32);
                    if *sum >= share {
                        lines.set(post, axis);
                    }
                }
            }
        }
        lines
    }
}

/// One square of the picture.
pub(crate) struct Patch<'a> {
    raster: &'a Raster,
    origin: Point,
    sides: [Point; 2],
}

impl Patch<'_> {
    /// The colour at a point, where `0, 0` is the top left corner and `1, 1` the bottom right.
    #[inline]
    pub fn at(&self, x: f32, y: f32) -> Option<Colour> {
        let ([left, top], [across, down]) = (self.origin, self.sides);
        self.raster.at([left + x * across[0] + y * down[0], top + x * across[1] + y * down[1]])
    }

    /// As [`at`](Self::at), with the picture's last pixels drawn out past its end.
    #[inline]
    pub fn near(&self, x: f32, y: f32) -> Colour {
        let ([left, top], [across, down]) = (self.origin, self.sides);
        self.raster.nearest([left + x * across[0] + y * down[0], top + x * across[1] + y * down[1]])
    }

    /// The colours towards its four corners, `inset` from the sides.
    pub fn corners(&self, inset: f32) -> Option<[Colour; 4]> {
        let (near, far) = (inset, 1.0 - inset);
        Some([self.at(near, near)?, self.at(far, near)?, self.at(far, far)?, self.at(near, far)?])
    }

    /// Its length along `axis`, in pixels.
    pub fn side(&self, axis: usize) -> f32 {
        length([0.0; 2], self.sides[axis])
    }
}
