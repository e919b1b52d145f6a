//! Random pairs of squares, most of them in the places that solutions treat specially.

use super::{Point, TwoSquares};
use crate::Size;
use crate::judge::{Dice, Kind};

pub(super) const KINDS: &[Kind<TwoSquares>] = &[
    Kind::new("scattered", "Any two squares", |size, dice| {
        TwoSquares::new(size.rows, [anywhere(size, dice), anywhere(size, dice)])
    }),
    Kind::new("neighbours", "Squares that share a side or a corner", |size, dice| {
        let one = anywhere(size, dice);
        TwoSquares::new(size.rows, [one, one.map(|at| dice.within(at - 1..=at + 1))])
    }),
    Kind::new("in-line", "Squares in one row or one column", |size, dice| {
        let ([x, y], [other, _]) = (anywhere(size, dice), anywhere(size, dice));
        mirrored(size, [[x, y], [other, y]], dice)
    }),
    Kind::new("edges", "Squares on the edges", |size, dice| {
        let [one, other] = anywhere(size, dice);
        let second = *dice.pick(&[[other, 1], [other, size.rows], [1, other]])?;
        mirrored(size, [[one, 1], second], dice)
    }),
    Kind::new("corners", "The two corners of one edge", |size, dice| {
        mirrored(size, [[1, 1], [size.rows, 1]], dice)
    }),
    Kind::new("diagonal", "Opposite corners: the mutilated chessboard", |size, dice| {
        mirrored(size, [[1, 1], [size.rows; 2]], dice)
    }),
    Kind::new("cut-off", "The two neighbours of a corner", |size, dice| {
        mirrored(size, [[1, 2], [2, 1]], dice)
    }),
    Kind::new("far-corner", "The top right corner and any other square", |size, dice| {
        let mut removed = [[size.rows; 2], anywhere(size, dice)];
        removed.rotate_left(dice.within(0..=1));
        TwoSquares::new(size.rows, removed)
    }),
];

fn anywhere(size: Size, dice: &mut Dice) -> Point {
    [dice.within(1..=size.cols), dice.within(1..=size.rows)]
}

/// The two squares in either order, under any symmetry of the board.
fn mirrored(size: Size, mut removed: [Point; 2], dice: &mut Dice) -> Option<TwoSquares> {
    for axis in 0..2 {
        if dice.one_in(2) {
            removed.iter_mut().for_each(|point| point[axis] = size.rows + 1 - point[axis]);
        }
    }
    if dice.one_in(2) {
        removed = removed.map(|[x, y]| [y, x]);
    }
    removed.rotate_left(dice.within(0..=1));
    TwoSquares::new(size.rows, removed)
}
