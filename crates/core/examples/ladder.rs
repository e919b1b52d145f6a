//! Prints the ladder of Fling levels, the same on every run. Each line has a level's number of balls
//! and its link code.
//!
//! ```sh
//! cargo run --release --example ladder > crates/core/levels/fling.txt
//! ```

use std::error::Error;

use gridproof::fling::{Board, FlingRecipe};
use gridproof::{Budget, Generate, link};

const LEVELS_PER_RUNG: usize = 5;
/// Levels are picked evenly from a larger sample, so that they span the range of difficulty.
const CANDIDATES_PER_LEVEL: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let budget = Budget::unlimited();
    let (mut levels, mut hardest) = (Vec::new(), 0);
    for balls in 3..=14 {
        let mut candidates = Vec::new();
        for seed in 0.. {
            let board = budget
                .run(Board::generate(
                    &FlingRecipe { balls, solvable: true, grade: None },
                    seed,
                    &budget,
                ))?
                .board;
            let reach =
                budget.run(board.reachable_positions(&budget))?.ok_or("too many positions")?;
            if reach > hardest && !candidates.contains(&(reach, board)) {
                candidates.push((reach, board));
            }
            if candidates.len() == LEVELS_PER_RUNG * CANDIDATES_PER_LEVEL {
                break;
            }
        }
        candidates.sort_by_key(|&(reach, _)| reach);
        for (reach, board) in candidates.into_iter().step_by(CANDIDATES_PER_LEVEL) {
            levels.push(format!("{balls} {}", link::encode(&board)));
            hardest = reach;
        }
    }
    println!("{}", levels.join("\n"));
    Ok(())
}
