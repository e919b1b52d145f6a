//! Looks for the Fling boards that take the solver longest, by hill-climbing from random ones.
//!
//! It prints the worst board of each climb: its steps, its verdict and its rows. Effort is measured
//! in steps and not in time, so every run prints the same.
//!
//! ```sh
//! cargo run --release --example climb -- ROWS COLUMNS SECONDS SEED
//! ```

use std::error::Error;

use fastrand::Rng;
use gridproof::fling::Board;
use gridproof::{Budget, Puzzle, Size, Solve, Square, Verdict};

const STEPS_PER_SECOND: u64 = 100_000_000;
/// A board that takes this long counts as undecided, and ends its climb.
const MOST_STEPS: u64 = 5 * STEPS_PER_SECOND;
/// A climb ends after this many changes in a row that made its board no slower.
const PATIENCE: u32 = 400;

struct Tried {
    board: Board,
    verdict: Verdict,
    steps: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Result<Vec<u32>, _> = std::env::args().skip(1).map(|word| word.parse()).collect();
    let Ok(&[rows, cols, seconds, seed]) = numbers.as_deref() else {
        return Err("give the rows, the columns, the seconds and a seed".into());
    };
    let empty = Board::empty(Size::new(rows as usize, cols as usize))?;
    let mut rng = Rng::with_seed(seed.into());
    let mut steps_left = u64::from(seconds) * STEPS_PER_SECOND;
    while steps_left > 0 {
        let Tried { board, verdict, steps } = climb(empty, &mut rng, &mut steps_left);
        println!("{steps} {} {}", Board::judge_word(verdict), picture(&board));
    }
    Ok(())
}

fn climb(mut board: Board, rng: &mut Rng, steps_left: &mut u64) -> Tried {
    for _ in 0..rng.u32(14..30) {
        board.set_ball(any_square(&board, rng), true);
    }
    let (mut worst, mut failures) = (tried(board, steps_left), 0);
    while failures < PATIENCE && *steps_left > 0 && worst.verdict != Verdict::Unknown {
        let next = tried(changed(worst.board, rng), steps_left);
        failures = if next.steps > worst.steps { 0 } else { failures + 1 };
        if next.steps >= worst.steps {
            worst = next;
        }
    }
    worst
}

fn tried(board: Board, steps_left: &mut u64) -> Tried {
    let budget = Budget::of(MOST_STEPS);
    let verdict = budget.run(board.verdict(&budget));
    let steps = budget.progress().steps;
    *steps_left = steps_left.saturating_sub(steps);
    Tried { board, verdict, steps }
}

/// The board with a ball taken away, added or moved.
fn changed(mut board: Board, rng: &mut Rng) -> Board {
    let change = rng.u32(..4);
    if change != 0
        && let Some(ball) = rng.choice(Vec::from_iter(board.balls()))
    {
        board.set_ball(ball, false);
    }
    if change != 1 {
        board.set_ball(any_square(&board, rng), true);
    }
    board
}

fn any_square(board: &Board, rng: &mut Rng) -> Square {
    let Size { rows, cols } = board.size();
    Square::new(rng.u32(..rows as u32) as usize, rng.u32(..cols as u32) as usize)
}

fn picture(board: &Board) -> String {
    let Size { rows, cols } = board.size();
    let mark = |row, col| if board.has_ball(Square::new(row, col)) { 'B' } else { '.' };
    Vec::from_iter((0..rows).map(|row| String::from_iter((0..cols).map(|col| mark(row, col)))))
        .join("/")
}
