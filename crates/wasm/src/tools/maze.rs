//! What only mazes can be asked.

use gridproof::maze::{Board, DeadEnds, cell};
use gridproof::{Budget, Puzzle, Square, message};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::squares_where;
use crate::board::BoardHandle;
use crate::boundary::{Failure, Fallible, from_js, to_js};
use crate::job::Job;
use crate::playing::{JsSquare, Played};

/// Most walls of a maze matter, and JavaScript needs about 200 bytes for each that is listed.
const MOST_WHAT_IF_SQUARES: usize = 1024 * 1024;

/// The squares where an edit would change the number of loops.
#[derive(Serialize, Tsify)]
struct MazeWhatIf {
    /// To the wall on their right.
    right: Vec<Square>,
    /// To the wall below them.
    below: Vec<Square>,
    /// In a tile maze, to the tiles themselves.
    tiles: Vec<Square>,
}

/// The walls and tiles that would change the number of loops.
#[wasm_bindgen(js_name = mazeWhatIf, unchecked_return_type = "JobOf<MazeWhatIf>")]
pub fn what_if(handle: &BoardHandle) -> Fallible<Job> {
    let board = handle.board::<Board>()?;
    if board.size().area() > MOST_WHAT_IF_SQUARES {
        let message = message!("maze-what-if-too-large", most = MOST_WHAT_IF_SQUARES);
        return Err(Failure::Rule { message });
    }
    Ok(Job::new(async move |job| {
        let marks = board.what_if(&job.budget).await?;
        let [right, below, tiles] = [cell::WALL_RIGHT, cell::WALL_BELOW, cell::SOLID]
            .map(|flag| squares_where(board.size(), &marks, |mark| mark & flag != 0));
        Ok(to_js(&MazeWhatIf { right, below, tiles }))
    }))
}

/// The shortest route between two cells.
#[wasm_bindgen(js_name = mazeRoute, unchecked_return_type = "JobOf<Route>")]
pub fn route(
    handle: &BoardHandle,
    #[wasm_bindgen(unchecked_param_type = "[Square, Square] | undefined")] ends: JsValue,
) -> Fallible<Job> {
    let (board, ends) = (
        handle.board::<Board>()?,
        from_js(ends, "\"ends\" must be two squares, each [row, col].")?,
    );
    Ok(Job::new(async move |job| Ok(to_js(&board.route(ends, &job.budget).await?))))
}

/// The maze with its start and goal marks moved to these cells.
#[wasm_bindgen(js_name = mazeWithEnds, unchecked_return_type = "Setup")]
pub fn with_ends(handle: &BoardHandle, start: JsSquare, goal: JsSquare) -> Fallible<JsValue> {
    let ends = [start.square()?, goal.square()?];
    Ok(to_js(&handle.board::<Board>()?.with_ends(ends).to_setup()))
}

/// Leads the walker to a cell that is at most `reach` steps away.
#[wasm_bindgen(js_name = mazeWalkTo, unchecked_return_type = "Turn | undefined")]
pub fn walk_to(
    handle: &BoardHandle,
    played: Played,
    to: JsSquare,
    reach: usize,
) -> Fallible<JsValue> {
    let (board, played, to) = (handle.board::<Board>()?, played.moves()?, to.square()?);
    let budget = Budget::unlimited();
    Ok(to_js(&budget.run(board.walk_to(&played, to, reach, &budget))?))
}

/// The cells with one way out.
#[wasm_bindgen(js_name = mazeDeadEnds, unchecked_return_type = "JobOf<Square[]>")]
pub fn dead_ends(handle: &BoardHandle) -> Fallible<Job> {
    let board = handle.board::<Board>()?;
    Ok(Job::new(async move |job| {
        let marks = board.dead_ends(&job.budget).await?.cells;
        Ok(to_js(&squares_where(board.size(), &marks, |&mark| mark == DeadEnds::END)))
    }))
}

/// Changes that make a perfect maze.
#[wasm_bindgen(js_name = mazeRepair, unchecked_return_type = "JobOf<Repair>")]
pub fn repair(handle: &BoardHandle) -> Fallible<Job> {
    let board = handle.board::<Board>()?;
    Ok(Job::new(async move |job| Ok(to_js(&board.repair(&job.budget).await?))))
}
