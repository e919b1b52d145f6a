//! A value for each pixel of a rectangle. All planes share the coordinates of the working copy.

use std::ops::{Index, IndexMut};

use crate::budget::slices::sweep_rows;
use crate::{Budget, Size, Stopped};

/// `[x, y]`. It may lie beyond the picture.
pub type Pixel = [i32; 2];
pub type Point = [f32; 2];

pub fn centre_of(pixel: Pixel) -> Point {
    pixel.map(|it| it as f32 + 0.5)
}

pub fn pixel_at(point: Point) -> Pixel {
    point.map(|it| it.floor() as i32)
}

pub fn apart(one: Point, other: Point) -> f32 {
    ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2)).sqrt()
}

/// The distance from `point` to the nearest point of a straight line between two `ends`.
pub fn from_segment(point: Point, ends: [Point; 2]) -> f32 {
    let share = share_along(point, ends).clamp(0.0, 1.0);
    apart(point, [0, 1].map(|axis| ends[0][axis] + share * (ends[1][axis] - ends[0][axis])))
}

/// How far along a line `point` lies: 0 at its first end and 1 at its second.
pub fn share_along([x, y]: Point, [from, to]: [Point; 2]) -> f32 {
    let [across, down] = [to[0] - from[0], to[1] - from[1]];
    ((x - from[0]) * across + (y - from[1]) * down) / (across * across + down * down).max(1e-6)
}

/// The pixels from `from` up to, but not including, `to`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub from: Pixel,
    pub to: Pixel,
}

impl Bounds {
    pub const EMPTY: Self = Self { from: [i32::MAX / 4; 2], to: [i32::MIN / 4; 2] };

    pub fn round(pixels: impl IntoIterator<Item = Pixel>) -> Self {
        let each = pixels.into_iter().map(|from| Self { from, to: from.map(|it| it + 1) });
        each.fold(Self::EMPTY, Self::union)
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            from: [self.from[0].min(other.from[0]), self.from[1].min(other.from[1])],
            to: [self.to[0].max(other.to[0]), self.to[1].max(other.to[1])],
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            from: [self.from[0].max(other.from[0]), self.from[1].max(other.from[1])],
            to: [self.to[0].min(other.to[0]), self.to[1].min(other.to[1])],
        }
    }

    pub fn grown(self, by: f32) -> Self {
        let by = by.ceil() as i32;
        Self { from: self.from.map(|it| it - by), to: self.to.map(|it| it + by) }
    }

    #[inline]
    pub fn side(self, axis: usize) -> usize {
        (self.to[axis] - self.from[axis]).max(0) as usize
    }

    pub fn area(self) -> usize {
        self.side(0) * self.side(1)
    }

    pub fn perimeter(self) -> f32 {
        2.0 * (self.side(0) + self.side(1)) as f32
    }

    /// The length of its longer side.
    pub fn extent(self) -> f32 {
        self.side(0).max(self.side(1)) as f32
    }

    pub fn centre(self) -> Point {
        [0, 1].map(|axis| (self.from[axis] + self.to[axis]) as f32 / 2.0)
    }

    #[inline]
    pub fn holds(self, [x, y]: Pixel) -> bool {
        x >= self.from[0] && x < self.to[0] && y >= self.from[1] && y < self.to[1]
    }

    pub fn covers(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn meets(self, other: Self) -> bool {
        self.intersection(other).area() > 0
    }

    /// Calls `visit` with each pixel in reading order.
    pub async fn each(self, budget: &Budget, mut visit: impl FnMut(Pixel)) -> Result<(), Stopped> {
        if self.area() == 0 {
            return Ok(());
        }
        sweep_rows(Size::new(self.side(1), self.side(0)), budget, &mut |first, places| {
            let [left, y] = [self.from[0] + first.col as i32, self.from[1] + first.row as i32];
            for x in left..left + places.len() as i32 {
                visit([x, y]);
            }
        })
        .await
    }
}

#[derive(Clone)]
pub struct Plane<T> {
    pub bounds: Bounds,
    /// In reading order.
    pub values: Vec<T>,
}

impl<T: Copy + Default> Plane<T> {
    pub fn blank(bounds: Bounds) -> Self {
        Self { bounds, values: vec![T::default(); bounds.area()] }
    }

    pub async fn of(
        bounds: Bounds,
        budget: &Budget,
        mut value: impl FnMut(Pixel) -> T,
    ) -> Result<Self, Stopped> {
        let mut values = Vec::with_capacity(bounds.area());
        bounds.each(budget, |pixel| values.push(value(pixel))).await?;
        Ok(Self { bounds, values })
    }

    /// The value at `pixel`, or the default beyond the bounds.
    #[inline]
    pub fn get(&self, pixel: Pixel) -> T {
        if self.bounds.holds(pixel) { self[pixel] } else { T::default() }
    }

    /// Sets those of the `pixels` that are within the bounds.
    pub fn fill(&mut self, pixels: impl Iterator<Item = Pixel>, value: T) {
        let bounds = self.bounds;
        pixels.filter(|&pixel| bounds.holds(pixel)).for_each(|pixel| self[pixel] = value);
    }
}

impl<T> Plane<T> {
    #[inline]
    fn place(&self, [x, y]: Pixel) -> usize {
        let Bounds { from, to } = self.bounds;
        ((y - from[1]) * (to[0] - from[0]) + x - from[0]) as usize
    }
}

impl<T> Index<Pixel> for Plane<T> {
    type Output = T;

    #[inline]
    fn index(&self, pixel: Pixel) -> &T {
        &self.values[self.place(pixel)]
    }
}

impl<T> IndexMut<Pixel> for Plane<T> {
    #[inline]
    fn index_mut(&mut self, pixel: Pixel) -> &mut T {
        let place = self.place(pixel);
        &mut self.values[place]
    }
}
