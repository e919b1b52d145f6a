//! The way on from a trail to the goal, and the hints that it gives.
//!
//! A breadth-first search from the head keeps off the trail. If it fails, the next starts one cell
//! further back, and skips all that was covered, so that together they take linear time.

use super::steps_along;
use super::trail::Trail;
use crate::maze::Board;
use crate::maze::ends::Ends;
use crate::maze::flood::Flood;
use crate::maze::graph::Graph;
use crate::{Budget, Direction, Hint, IllegalMove, Move, Play, Square, Stopped, Turn, message};

/// A hint shows at least this share of the maze's longer side, or a huge maze would need thousands.
const STRETCHES_ACROSS: usize = 6;

/// How many steps of `trail` to take back, and the cells from the one then reached to the goal.
pub async fn way_on(
    board: &Board,
    ends: Ends,
    trail: &[Square],
    budget: &Budget,
) -> Result<Option<(usize, Vec<Square>)>, Stopped> {
    let graph = Graph::of(board, budget).await?;
    let mut flood = Flood::new(&graph);
    trail.iter().for_each(|&cell| flood.start(board.size.index(cell)));
    let is_goal = |at| ends.is_goal(board, at);
    for (taken_back, &cell) in trail.iter().rev().enumerate() {
        let head = board.size.index(cell);
        if let Some(goal) = flood.find(&graph, head, usize::MAX, &is_goal, budget).await? {
            let mut path = flood.path_back(&graph, goal, budget).await?;
            path.reverse();
            return Ok(Some((taken_back, board.squares_at(&path, budget).await?)));
        }
    }
    Ok(None)
}

/// Its area is the next stretch of the way, in order, which ends just past a fork.
pub(super) async fn advise(trail: &Trail<'_>, budget: &Budget) -> Result<Hint, Stopped> {
    let impossible = || Hint::impossible(message!("maze-hint-no-route"));
    let (board, Some(ends)) = (trail.board, trail.ends) else { return Ok(impossible()) };
    let start = [ends.start];
    let cells = if trail.cells.is_empty() { &start[..] } else { &trail.cells[..] };
    let way = match way_on(board, ends, cells, budget).await? {
        None => return Ok(impossible()),
        Some((0, way)) => way,
        Some((taken_back, _)) => return Ok(Hint::take_back(taken_back)),
    };
    let is_fork = |&cell: &Square| {
        Direction::ALL.into_iter().filter_map(|side| board.step(cell, side)).count() > 2
    };
    let least = board.size.rows.max(board.size.cols) / STRETCHES_ACROSS;
    let past_fork = way.iter().skip(least).position(is_fork).map(|at| least + at + 2);
    let area = way[1..past_fork.map_or(way.len(), |end| end.min(way.len()))].to_vec();
    let next = steps_along(way[0], &area)[0];
    let play = message!("maze-hint-set-off", way = next.direction.name());
    Ok(Hint::winnable(area, message!("maze-hint-stretch"), next, play))
}

impl Board {
    /// The game once the walker has gone to `to` by the shortest way, if that has at most `reach`
    /// steps. It lets a pointer lead through a fine grid, whose walls the player does not see.
    pub async fn walk_to(
        &self,
        played: &[Move],
        to: Square,
        reach: usize,
        budget: &Budget,
    ) -> Result<Option<Turn>, IllegalMove> {
        let Some(from) = self.standing(played)?.walker.filter(|&it| it != to) else {
            return Ok(None);
        };
        let Ok(Some(way)) = self.way_within(from, to, reach, budget).await else { return Ok(None) };
        self.turn_after(played, &steps_along(from, &way[1..])).map(Some)
    }

    async fn way_within(
        &self,
        from: Square,
        to: Square,
        reach: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Square>>, Stopped> {
        if !self.is_cell(to) {
            return Ok(None);
        }
        let graph = Graph::of(self, budget).await?;
        let (mut flood, from) = (Flood::new(&graph), self.size.index(from));
        if flood.find(&graph, self.size.index(to), reach, &|at| at == from, budget).await?.is_none()
        {
            return Ok(None);
        }
        self.squares_at(&flood.path_back(&graph, from, budget).await?, budget).await.map(Some)
    }
}
