//! Checks that a position outweighs any one ball, and that no fling can make it lighter.

use super::{laid_out_without_gaps, require};
use crate::fling::Board;
use crate::{Direction, Flaw, Puzzle, Square};

/// The `board` has several balls, and is as large as a board can be.
pub fn check_weights(board: &Board, area: &[Square], weights: &[i32]) -> Result<(), Flaw> {
    let (marked, size) = (laid_out_without_gaps(area)?, board.size());
    require(weights.len() == area.len(), "the area does not have one weight for each square")?;
    require(board.balls().all(|ball| marked.has_ball(ball)), "a ball is outside the area")?;
    let mut grid = vec![0; size.area()];
    for (&square, &weight) in area.iter().zip(weights) {
        grid[size.index(square)] = i64::from(weight);
    }
    let weight = |square| grid[size.index(square)];
    let next = |square, way| size.neighbour(square, way).filter(|&next| marked.has_ball(next));
    let total: i64 = board.balls().map(weight).sum();

    for (&from, way) in area.iter().flat_map(|from| Direction::ALL.map(|way| (from, way))) {
        let ahead = Vec::from_iter(std::iter::successors(next(from, way), |&at| next(at, way)));
        // A ball that is hit ends one square back. At worst, all are there that get lighter by that.
        let changes = ahead.windows(2).map(|pair| weight(pair[0]) - weight(pair[1]));
        let Some(least) = changes.clone().min() else { continue };
        let worst = if least < 0 { changes.filter(|&change| change < 0).sum() } else { least };
        require(worst >= weight(from), "a fling can make the position lighter")?;
        let landings = &ahead[..ahead.len() - 1];
        require(landings.iter().all(|&last| weight(last) < total), "one ball could weigh as much")?;
    }
    Ok(())
}
