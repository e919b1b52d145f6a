//! Mazes for tests, and slow, obvious ways to measure them.

mod analyse;
mod edit;
mod generate;
mod play;
mod route;
mod solve;
mod verify;

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;

use super::cell::{GOAL, SOLID, START, TILE};
use super::{Board, MazeOutcome, MazeRecipe};
use crate::testing::finish;
use crate::{
    Direction, Generate, GenerateError, Generated, Puzzle, Report, Setup, Size, Solve,
    SolveOptions, Square, Verdict,
};

/// A maze drawn with a character for each cell, wall and corner. `S` and `G` are marks.
fn walls(picture: &[&str]) -> Board {
    let mut board = Board::open(Size::new(picture.len() / 2, picture[0].len() / 2)).unwrap();
    for square in board.size.squares() {
        let drawn = |(down, right): (isize, isize)| {
            let line = picture[(2 * square.row + 1).wrapping_add_signed(down)];
            line.as_bytes()[(2 * square.col + 1).wrapping_add_signed(right)]
        };
        board.cells[board.size.index(square)] |= flag(drawn((0, 0)));
        for side in Direction::ALL {
            board.set_wall(square, side, drawn(side.offset()) != b' ');
        }
    }
    board
}

/// A tile maze, with `#` for a solid tile.
fn tiles(picture: &[&str]) -> Board {
    let cells = picture.concat().bytes().map(|drawn| TILE | flag(drawn)).collect();
    Board::from_setup(Setup::new(Size::new(picture.len(), picture[0].len()), cells)).unwrap()
}

fn flag(drawn: u8) -> u8 {
    match drawn {
        b'#' => SOLID,
        b'S' => START,
        b'G' => GOAL,
        _ => 0,
    }
}

fn inner_sides(size: Size) -> impl Iterator<Item = (Square, Direction)> {
    let sides = size.squares().flat_map(|at| [(at, Direction::Right), (at, Direction::Down)]);
    sides.filter(move |&(square, side)| size.neighbour(square, side).is_some())
}

/// A maze where `shut` says in turn whether each inner wall stands, or each tile is solid.
fn built(size: Size, tiled: bool, mut shut: impl FnMut() -> bool) -> Board {
    if tiled {
        let cells = size.squares().map(|_| TILE | (u8::from(shut()) * SOLID));
        return Board::from_setup(Setup::new(size, cells.collect())).unwrap();
    }
    let mut board = Board::open(size).unwrap();
    inner_sides(size).for_each(|(square, side)| board.set_wall(square, side, shut()));
    board
}

/// Every maze of several small sizes, and then seeded ones of up to `side` squares a side.
fn mazes(seeded: u64, side: u32) -> impl Iterator<Item = Board> {
    let thin = [(1, 1), (1, 4), (4, 1), (2, 4), (3, 3)].map(|size| (size, false));
    let tiled = [(1, 1), (1, 4), (3, 4), (4, 3)].map(|size| (size, true));
    let small = thin.into_iter().chain(tiled).flat_map(|((rows, cols), tiled)| {
        let size = Size::new(rows, cols);
        let choices = if tiled { size.area() } else { inner_sides(size).count() };
        (0..1_u32 << choices).map(move |bits| {
            let mut shut = (0..).map(|place| bits >> place & 1 == 1);
            built(size, tiled, || shut.next().unwrap())
        })
    });
    small.chain((0..seeded).map(move |seed| {
        let mut rng = Rng::with_seed(seed);
        let size = Size::new(rng.u32(1..=side) as usize, rng.u32(1..=side) as usize);
        let (tiled, percent) = (rng.bool(), rng.u32(10..65));
        built(size, tiled, || rng.u32(..100) < percent)
    }))
}

fn cells(board: &Board) -> impl Iterator<Item = Square> {
    board.size.squares().filter(|&square| board.is_cell(square))
}

fn neighbours(board: &Board, square: Square) -> impl Iterator<Item = Square> {
    Direction::ALL.into_iter().filter_map(move |way| board.step(square, way))
}

/// The steps to each cell of the region of `from`, without the step from there to `barred`.
fn distances(board: &Board, from: Square, barred: Option<Square>) -> BTreeMap<Square, usize> {
    let (mut found, mut waiting) = (BTreeMap::from([(from, 0)]), VecDeque::from([from]));
    while let Some(square) = waiting.pop_front() {
        for next in neighbours(board, square) {
            if !found.contains_key(&next) && (square, Some(next)) != (from, barred) {
                found.insert(next, found[&square] + 1);
                waiting.push_back(next);
            }
        }
    }
    found
}

/// The cells of each region.
fn regions(board: &Board) -> Vec<Vec<Square>> {
    let mut seen = vec![false; board.size.area()];
    let mut found = Vec::new();
    for square in cells(board) {
        if !seen[board.size.index(square)] {
            let region: Vec<_> = distances(board, square, None).into_keys().collect();
            region.iter().for_each(|&cell| seen[board.size.index(cell)] = true);
            found.push(region);
        }
    }
    found
}

fn loops(board: &Board) -> usize {
    let passages = inner_sides(board.size).filter_map(|(at, side)| board.step(at, side)).count();
    passages + regions(board).len() - cells(board).count()
}

/// The cells in a shortest loop.
fn girth(board: &Board) -> Option<usize> {
    let through = |(square, side)| {
        let next = board.step(square, side)?;
        Some(distances(board, square, Some(next)).get(&next)? + 1)
    };
    inner_sides(board.size).filter_map(through).min()
}

fn solve(board: &Board) -> Report<MazeOutcome> {
    finish(async |budget| board.solve(SolveOptions::default(), budget).await)
}

/// The loops and the cycle, once the checker has accepted them and `verdict` has agreed.
fn checked(board: &Board) -> (usize, Vec<Square>) {
    let outcome = solve(board).outcome;
    assert_eq!(board.verify(&outcome), Ok(()), "{board:?}");
    match (finish(async |budget| board.verdict(budget).await), outcome) {
        (Verdict::Yes, MazeOutcome::LoopFree { loops, .. }) => (loops, Vec::new()),
        (Verdict::No, MazeOutcome::HasLoop { loops, cycle, .. }) => (loops, cycle),
        other => panic!("{other:?}"),
    }
}

fn generate(
    rows: usize,
    cols: usize,
    loops: usize,
    seed: u32,
) -> Result<Generated<Board>, GenerateError> {
    finish(async |budget| {
        Board::generate(&MazeRecipe { rows, cols, loops, grade: None, goal: None }, seed, budget)
            .await
    })
}

fn loop_and_pocket() -> Board {
    walls(&[
        "+-+-+-+", //
        "|   | |", //
        "+ + +-+", //
        "|     |", //
        "+-+-+-+",
    ])
}
