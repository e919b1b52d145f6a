//! Boards for tests, and the slow, obvious versions that the engine must agree with.

mod analyse;
mod claim;
mod count;
mod generate;
mod play;
mod sample;
mod solve;
mod verify;

use fastrand::Rng;

use super::{Board, DominoOutcome};
use crate::testing::finish;
use crate::{Puzzle, Setup, Size, Solve, SolveOptions, Square};

/// A board from rows of `.` and `#`, separated by white space.
fn board(picture: &str) -> Board {
    let rows = rows(picture);
    let size = Size::new(rows.len(), rows[0].len());
    board_where(size, |square| rows[square.row].as_bytes()[square.col] != b'#')
}

fn rows(picture: &str) -> Vec<String> {
    picture.split_whitespace().map(String::from).collect()
}

fn board_where(size: Size, mut present: impl FnMut(Square) -> bool) -> Board {
    let cells = size.squares().map(|square| present(square).into()).collect();
    Board::from_setup(Setup::new(size, cells)).unwrap()
}

fn rectangle(rows: usize, cols: usize) -> Board {
    Board::full(Size::new(rows, cols)).unwrap()
}

fn aztec(side: usize) -> Board {
    let from_centre = |line: usize| (2 * line + 1).abs_diff(side);
    board_where(Size::new(side, side), |Square { row, col }| {
        from_centre(row) + from_centre(col) <= side
    })
}

/// Every region of a few small frames.
pub(super) fn all_small_boards() -> impl Iterator<Item = Board> {
    [(1, 1), (1, 6), (6, 1), (2, 4), (3, 3), (3, 4), (4, 3)].into_iter().flat_map(|(rows, cols)| {
        let size = Size::new(rows, cols);
        (0..1 << size.area())
            .map(move |bits| board_where(size, |square| bits >> size.index(square) & 1 == 1))
    })
}

/// Seeded boards with sides up to `side`. Most have equal colours, so that counting decides few.
pub(super) fn random_boards(count: u64, side: u32) -> impl Iterator<Item = Board> {
    (0..count).map(move |seed| {
        let mut rng = Rng::with_seed(seed);
        let size = Size::new(rng.u32(2..=side) as usize, rng.u32(2..=side) as usize);
        let percent = rng.u32(1..16);
        let mut board = board_where(size, |_| rng.u32(..100) >= percent);
        while seed % 8 > 0 && surplus_of_dark(&board) != 0 {
            let square = size.square(rng.u32(..size.area() as u32) as usize);
            if board.is_dark(square) == (surplus_of_dark(&board) > 0) {
                board.set_present(square, false);
            }
        }
        board
    })
}

fn surplus_of_dark(board: &Board) -> i32 {
    let present = board.size().squares().filter(|&square| board.is_present(square));
    present.map(|square| if board.is_dark(square) { 1 } else { -1 }).sum()
}

/// The outcome, once the checker has accepted it.
fn solved(board: &Board, count: bool) -> DominoOutcome {
    let report =
        finish(async |budget| board.solve(SolveOptions { count, proof: false }, budget).await);
    assert_eq!(board.verify(&report.outcome), Ok(()), "{board:?}");
    report.outcome
}

/// Every tiling, by trying both ways to cover the first bare square.
fn all_tilings(board: &Board) -> Vec<Vec<String>> {
    fn extend(marks: &mut [u8], cols: usize, found: &mut Vec<Vec<String>>) {
        let Some(first) = marks.iter().position(|&mark| mark == b'.') else {
            found.push(marks.chunks(cols).map(|row| String::from_utf8_lossy(row).into()).collect());
            return;
        };
        for (other, halves, fits) in
            [(first + 1, b"><", (first + 1) % cols > 0), (first + cols, b"v^", true)]
        {
            if fits && marks.get(other) == Some(&b'.') {
                [marks[first], marks[other]] = *halves;
                extend(marks, cols, found);
                [marks[first], marks[other]] = *b"..";
            }
        }
    }
    let mut marks: Vec<u8> = board.cells.iter().map(|&cell| b"#."[usize::from(cell)]).collect();
    let mut found = Vec::new();
    extend(&mut marks, board.size().cols, &mut found);
    found
}

/// The number of tilings modulo 2¹²⁸, square by square, by which squares ahead are already covered.
pub(super) fn count_by_profile(board: &Board) -> u128 {
    let cols = board.size().cols;
    let mut ways = std::collections::BTreeMap::from([(0u64, 1u128)]);
    for square @ Square { row, col } in board.size().squares() {
        for (covered, count) in std::mem::take(&mut ways) {
            let mut add = |covered: u64| {
                let total = ways.entry(covered >> 1).or_default();
                *total = total.wrapping_add(count);
            };
            if covered & 1 == 1 || !board.is_present(square) {
                add(covered);
                continue;
            }
            if covered & 2 == 0 && board.is_present(Square::new(row, col + 1)) {
                add(covered | 2);
            }
            if board.is_present(Square::new(row + 1, col)) {
                add(covered | 1 << cols);
            }
        }
    }
    ways.values().sum()
}

fn can_be_tiled(board: &Board) -> bool {
    surplus_of_dark(board) == 0 && count_by_profile(board) > 0
}
