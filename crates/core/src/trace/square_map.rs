//! A value for each square, so that an algorithm can read as `seen[cell]`.

use std::ops::{Index, IndexMut};

use crate::{Size, Square};

#[derive(Clone)]
pub(crate) struct SquareMap<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Clone> SquareMap<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.values)
    }
}

impl<T> Index<Square> for SquareMap<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.values[self.size.index(square)]
    }
}

impl<T> IndexMut<Square> for SquareMap<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.values[self.size.index(square)]
    }
}
