//! Random mazes, each kind aimed at something that a solution may take for granted.

use super::carved;
use crate::Direction::{self, Down, Right};
use crate::judge::{Dice, Kind};
use crate::maze::Board;
use crate::{Size, Square};

pub(super) const KINDS: &[Kind<Board>] = &[
    Kind::new("perfect", "One region with no loop", |size, dice| Some(perfect(size, dice))),
    Kind::new("one-loop", "One region with one loop", |size, dice| {
        with_one_more_passage(perfect(size, dice), dice)
    }),
    Kind::new("forest", "Several regions with no loop", forest),
    Kind::new("island", "A loop that the first cell cannot reach", island),
    Kind::new("scatter", "Walls at random", |size, dice| {
        let percent_open = dice.within(15..=65);
        Some(carved(size, |_, _| dice.within(1..=100) <= percent_open))
    }),
    Kind::new("corridor", "One winding path through every cell", |size, dice| {
        Some(corridor(size, dice.one_in(2)))
    }),
    Kind::new("far-loop", "A corridor with one small loop in the last corner", far_loop),
    Kind::new("comb", "Dead ends off one long passage", |size, _| {
        let along = if size.cols >= size.rows { Right } else { Down };
        let is_spine = |at: Square| if along == Right { at.row == 0 } else { at.col == 0 };
        Some(carved(size, |at, side| side != along || is_spine(at)))
    }),
    Kind::new("ring", "One loop round the edge, and sealed cells inside", |size, _| {
        let is_end = |at: usize, length: usize| at == 0 || at == length - 1;
        let is_open = |at: Square, side| match side {
            Right => is_end(at.row, size.rows),
            _ => is_end(at.col, size.cols),
        };
        has_room_for_a_loop(size).then(|| carved(size, is_open))
    }),
    Kind::new("sealed", "Every wall", |size, _| Some(carved(size, |_, _| false))).rare(),
    Kind::new("open", "No inner wall", |size, _| Some(carved(size, |_, _| true))).rare(),
];

fn has_room_for_a_loop(size: Size) -> bool {
    size.rows.min(size.cols) > 1
}

fn perfect(size: Size, dice: &mut Dice) -> Board {
    let (mut board, mut seen) = (carved(size, |_, _| false), vec![false; size.area()]);
    let start = dice.within(0..=size.area() - 1);
    let mut growing = vec![size.square(start)];
    seen[start] = true;
    // Growing from the newest cell makes long corridors, and from any cell many short ones.
    let is_bushy = dice.one_in(3);
    while let Some(last) = growing.len().checked_sub(1) {
        growing.swap(if is_bushy { dice.within(0..=last) } else { last }, last);
        let (at, mut sides) = (growing[last], Direction::ALL);
        sides.rotate_left(dice.within(0..=3));
        let mut ways = sides.into_iter().filter_map(|side| Some((side, size.neighbour(at, side)?)));
        if let Some((side, next)) = ways.find(|&(_, next)| !seen[size.index(next)]) {
            board.set_wall(at, side, false);
            seen[size.index(next)] = true;
            growing.push(next);
        } else {
            growing.pop();
        }
    }
    board
}

fn with_one_more_passage(mut board: Board, dice: &mut Dice) -> Option<Board> {
    let walls: Vec<_> =
        board.inner_sides().filter(|&(at, side)| board.has_wall(at, side)).collect();
    let &(at, side) = dice.pick(&walls)?;
    board.set_wall(at, side, false);
    Some(board)
}

fn forest(size: Size, dice: &mut Dice) -> Option<Board> {
    let mut board = perfect(size, dice);
    let passages: Vec<_> = board.passages().collect();
    for _ in 0..dice.magnitude(size.area().div_ceil(2)) {
        let &(at, side) = dice.pick(&passages)?;
        board.set_wall(at, side, true);
    }
    Some(board)
}

/// A maze with one loop lies in the last corner, walled off from a forest.
fn island(size: Size, dice: &mut Dice) -> Option<Board> {
    let (top, left) = (size.rows.checked_sub(2)?, size.cols.checked_sub(2)?);
    let corner = Square::new(dice.within(0..=top), dice.within(0..=left));
    if corner == Square::new(0, 0) {
        return None;
    }
    let inner = Size::new(size.rows - corner.row, size.cols - corner.col);
    let island = with_one_more_passage(perfect(inner, dice), dice)?;
    let mainland = perfect(size, dice);
    let on_island = |at: Square| {
        Some(Square::new(at.row.checked_sub(corner.row)?, at.col.checked_sub(corner.col)?))
    };
    Some(carved(size, |at, side| match on_island(at) {
        Some(at) => !island.has_wall(at, side),
        None => mainland.step(at, side).is_some_and(|next| on_island(next).is_none()),
    }))
}

/// A path from the first cell that runs along each row in turn, or along each column.
fn corridor(size: Size, by_rows: bool) -> Board {
    let turn = |lane: usize, length: usize| if lane.is_multiple_of(2) { length - 1 } else { 0 };
    carved(size, |at, side| match by_rows {
        true => side == Right || at.col == turn(at.row, size.cols),
        false => side == Down || at.row == turn(at.col, size.rows),
    })
}

fn far_loop(size: Size, _: &mut Dice) -> Option<Board> {
    let (row, col) = (size.rows.checked_sub(2)?, size.cols.checked_sub(2)?);
    // With its lanes across the maze, the corridor comes to that corner last.
    let mut board = corridor(size, size.rows >= size.cols);
    for (down, right, side) in [(0, 0, Right), (0, 0, Down), (1, 0, Right), (0, 1, Down)] {
        board.set_wall(Square::new(row + down, col + right), side, false);
    }
    Some(board)
}
