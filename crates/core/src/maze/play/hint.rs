//! Hints: a short way to close a loop from the head of the trail.
//!
//! A breadth-first search from the head can win in two ways: by touching the trail, or where two
//! of its branches meet, by going out along one and back along the other (a lasso). The hint is the
//! first step of the shortest win that it sees. After that step the same win is seen again, one
//! step shorter, so hints never lead round in circles. A search that finds no win has covered a
//! tree, which the search from one step further back can skip: all of them together are linear.

use super::trail::Trail;
use crate::budget::slices::repeat;
use crate::maze::Board;
use crate::maze::flood::Flood;
use crate::maze::graph::Graph;
use crate::maze::totals::has_loop;
use crate::{Budget, Direction, Hint, Message, Move, Puzzle, Square, Stopped, message};

/// How many steps ahead the area of a hint lies.
const LOOK_AHEAD: usize = 5;
const NO_LOOP: Message = message!("maze-hint-impossible");

pub(super) async fn advise(trail: Trail<'_>, budget: &Budget) -> Result<Hint, Stopped> {
    let Trail { board, cells, holds, .. } = trail;
    if cells.is_empty() {
        let (_, cycle) = board.survey(budget).await?;
        return Ok(towards(board, &cycle, cycle.len(), true));
    }
    if !has_loop(board, budget).await? {
        return Ok(Hint::impossible(NO_LOOP));
    }
    let graph = Graph::of(board, budget).await?;
    let (flood, left) = (Flood::new(&graph), vec![false; graph.len()]);
    let mut search = Search { graph, flood, on_trail: holds, left };
    for (taken_back, pair) in cells.windows(2).rev().enumerate() {
        let (head, way_back) = (board.size.index(pair[1]), pair[1].direction_to(pair[0]));
        match search.shortest_win(head, way_back, budget).await? {
            Some(win) if taken_back == 0 => {
                let path = search.flood.path_back(&search.graph, win.turn, budget).await?;
                let ahead = path.iter().rev().chain([&win.onto]).take(LOOK_AHEAD + 1);
                let plan: Vec<_> = ahead.map(|&cell| board.size.square(cell)).collect();
                return Ok(towards(board, &plan, win.steps, false));
            }
            Some(_) => return Ok(Hint::take_back(taken_back)),
            None => {}
        }
    }
    Ok(Hint::take_back(cells.len() - 1))
}

/// The hint for a win in `steps` that begins with the cells of `plan`, if there are any.
fn towards(board: &Board, plan: &[Square], steps: usize, is_first: bool) -> Hint {
    let first = plan.first_chunk().and_then(|&[from, to]| Some((from, from.direction_to(to)?)));
    let Some((from, direction)) = first else { return Hint::impossible(NO_LOOP) };
    let centre = if is_first { from } else { plan[plan.len() - 1] };
    let about = |middle: usize| middle.saturating_sub(1)..middle + 2;
    let mut area = Vec::new();
    for row in about(centre.row) {
        let squares = about(centre.col).map(|col| Square::new(row, col));
        area.extend(squares.filter(|&square| board.is_cell(square)));
    }
    let look = message!("maze-hint-look", steps, square = board.name_of(centre));
    let play = message!("maze-hint-move", way = direction.name(), square = board.name_of(from));
    Hint::winnable(area, look, Move { from, direction }, play)
}

/// A win that follows the search out to `turn`, and then steps `onto` a cell that it has seen.
#[derive(Clone, Copy)]
struct Win {
    steps: usize,
    turn: usize,
    onto: usize,
}

struct Search {
    graph: Graph,
    flood: Flood,
    on_trail: Vec<bool>,
    /// Per square, whether all its exits have been tried.
    left: Vec<bool>,
}

impl Search {
    async fn shortest_win(
        &mut self,
        head: usize,
        way_back: Option<Direction>,
        budget: &Budget,
    ) -> Result<Option<Win>, Stopped> {
        let Self { graph, flood, on_trail, left } = self;
        let mut best: Option<Win> = None;
        flood.start(head);
        while let Some((cell, depth)) = flood.next_cell() {
            let to_beat = |best: Option<Win>| best.map_or(usize::MAX, |win| win.steps);
            if depth + 1 >= to_beat(best) {
                break;
            }
            left[cell] = true;
            for side in graph.exits(cell).without(flood.way_back(cell).or(way_back)) {
                let onto = graph.beside(cell, side);
                if left[onto] || !on_trail[onto] && flood.reach(onto, side) {
                    continue;
                }
                let mut steps = depth + 1;
                if !on_trail[onto] {
                    // The grid is bipartite, so `onto` is one step deeper than `cell`. Climb both
                    // branches to their fork.
                    let up = |at| flood.way_back(at).map_or(at, |side| graph.beside(at, side));
                    let (mut ours, mut theirs) = (cell, up(onto));
                    steps += 1;
                    repeat(budget, || {
                        (ours, theirs, steps) = (up(ours), up(theirs), steps + 1);
                        ours != theirs && steps < to_beat(best)
                    })
                    .await?;
                }
                if steps < to_beat(best) {
                    best = Some(Win { steps, turn: cell, onto });
                }
            }
            budget.spend(2).await?;
        }
        Ok(best)
    }
}
