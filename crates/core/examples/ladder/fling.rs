//! A chapter for each number of balls. From level to level, play can reach more positions.

use gridproof::fling::{Board, FlingRecipe};
use gridproof::{Budget, link};

use crate::{Fallible, LEVELS_PER_CHAPTER, Level, generated};

/// Levels are picked evenly from a larger sample, so that they span the range of difficulty.
const CANDIDATES_PER_LEVEL: usize = 3;

pub fn levels() -> Fallible<Vec<Level>> {
    let budget = Budget::unlimited();
    let (mut levels, mut hardest) = (Vec::new(), 0);
    for balls in 3..=14 {
        let mut candidates = Vec::new();
        for seed in 0.. {
            let board: Board =
                generated(&FlingRecipe { balls, solvable: true, grade: None }, seed)?;
            let reach =
                budget.run(board.reachable_positions(&budget))?.ok_or("too many positions")?;
            if reach > hardest && !candidates.contains(&(reach, board)) {
                candidates.push((reach, board));
            }
            if candidates.len() == LEVELS_PER_CHAPTER * CANDIDATES_PER_LEVEL {
                break;
            }
        }
        candidates.sort_by_key(|&(reach, _)| reach);
        for (reach, board) in candidates.into_iter().step_by(CANDIDATES_PER_LEVEL) {
            let (chapter, code) = (balls.to_string(), link::encode(&board));
            levels.push(Level { chapter, code, is_possible: true });
            hardest = reach;
        }
    }
    Ok(levels)
}
