//! The engine, held against a slow and obvious one.

mod analyse;
mod generate;
mod learner;
mod lemmas;
mod plain;
mod play;
mod proof;
mod prune;
mod solve;
mod verify;
mod weights;
mod why_not;

use proptest::prelude::*;

use super::{Board, FlingOutcome, FlingRecipe};
use crate::testing::finish;
use crate::{
    Direction, Generate, GenerateError, Generated, Move, Report, Size, Solve, SolveOptions, Square,
};

/// The board in a picture whose rows are separated by spaces.
fn board(picture: &str) -> Board {
    let rows: Vec<_> = picture.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows.len(), rows[0].len());
    board_with(size, size.squares().filter(|square| rows[square.row][square.col] == b'B'))
}

fn board_with(size: Size, balls: impl IntoIterator<Item = Square>) -> Board {
    let mut board = Board::empty(size).unwrap();
    balls.into_iter().for_each(|ball| board.set_ball(ball, true));
    board
}

fn fling(row: usize, col: usize, direction: Direction) -> Move {
    Move { from: Square::new(row, col), direction }
}

fn solved(board: &Board) -> Report<FlingOutcome> {
    finish(async |budget| board.solve(SolveOptions::default(), budget).await)
}

fn generated(balls: usize, seed: u32) -> Result<Generated<Board>, GenerateError> {
    finish(async |budget| {
        Board::generate(&FlingRecipe { balls, solvable: true, grade: None }, seed, budget).await
    })
}

fn every_board(rows: usize, cols: usize) -> impl Iterator<Item = Board> {
    let size = Size::new(rows, cols);
    (0..1u32 << size.area()).map(move |balls| {
        board_with(size, size.squares().filter(|&square| balls >> size.index(square) & 1 == 1))
    })
}

/// Boards for each size of bitboard. Their balls keep to a few rows and columns, anywhere on the
/// board, so that even on a large one they have much to do with each other.
fn boards(most_balls: usize) -> impl Strategy<Value = Board> {
    let sizes = [(8, 7), (8, 8), (10, 10), (9, 4), (16, 16), (5, 13)];
    proptest::sample::select(sizes.to_vec()).prop_flat_map(move |(rows, cols)| {
        let lines = |count: usize| {
            proptest::sample::subsequence(Vec::from_iter(0..count), 3..=count.min(7))
        };
        let picks =
            proptest::collection::vec((0..420usize, 0..420usize), most_balls / 2..=most_balls);
        (lines(rows), lines(cols), picks).prop_map(move |(down, across, picks)| {
            let ball = |(row, col)| Square::new(down[row % down.len()], across[col % across.len()]);
            board_with(Size::new(rows, cols), picks.into_iter().map(ball))
        })
    })
}

/// A board with `balls` on seeded squares.
fn scattered(size: Size, balls: usize, seed: u64) -> Board {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut squares: Vec<_> = size.squares().collect();
    board_with(
        size,
        (0..balls).map(|_| squares.swap_remove(rng.u32(..squares.len() as u32) as usize)),
    )
}
