//! What only mazes can be asked.

use gridproof::maze::{Board, DeadEnds, cell};
use gridproof::{Puzzle, Square};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::squares_where;
use crate::board::BoardHandle;
use crate::boundary::{Fallible, from_js, to_js};
use crate::job::Job;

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
