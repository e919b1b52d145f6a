//! Checks that a position outweighs any one ball, and that no fling can make it lighter.

use super::{laid_out_without_gaps, require};
use crate::fling::Board;
use crate::{Direction, Flaw, Puzzle, Square, message};

/// The `board` has several balls, and is as large as a board can be.
pub fn check_weights(board: &Board, area: &[Square], weights: &[i32]) -> Result<(), Flaw> {
    let (marked, size) = (laid_out_without_gaps(area)?, board.size());
    require(weights.len() == area.len(), message!("verify-weights-miscounted"))?;
    require(
        board.balls().all(|ball| marked.has_ball(ball)),
        message!("verify-weights-ball-outside"),
    )?;
    let mut grid = vec![0; size.area()];
    for (&square, &weight) in area.iter().zip(weights) {
        grid[size.index(square)] = i64::from(weight);
    }
    let weight = |square| grid[size.index(square)];
    let next = |square, way| size.neighbour(square, way).filter(|&next| marked.has_ball(next));
    let total: i64 = board.balls().map(weight).sum();

    for (&from, way) in area.iter().flat_map(|from| Direction::ALL.map(|way| (from, way))) {
        let ahead = Vec::from_iter(std::iter::successors(next(from, way), |&at| next(at, way)));
        // Each ball that is hit leaves a ball one square nearer to `from`. The worst case has a ball
        // on every square where that lowers the total.
        let changes = ahead.windows(2).map(|pair| weight(pair[0]) - weight(pair[1]));
        let Some(least) = changes.clone().min() else { continue };
        let worst = if least < 0 { changes.filter(|&change| change < 0).sum() } else { least };
        require(worst >= weight(from), message!("verify-weights-fling-lightens"))?;
        let landings = &ahead[..ahead.len() - 1];
        require(
            landings.iter().all(|&last| weight(last) < total),
            message!("verify-weights-too-light"),
        )?;
    }
    Ok(())
}
