//! Boards from pictures. This has a build of its own, which is loaded when a picture arrives.

use gridproof::picture::{
    FromPicture, Picture, PictureError, PictureReading, Placement, Questions, Stroke, Tracing,
};
use gridproof::{InputError, Message, Puzzle, PuzzleKind, Setup, Spot, maze};
use serde::Serialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Failure, Fallible, from_js, take, to_js};
use crate::job::Job;

/// The TypeScript for this, and for the bindings below, is in pictures.d.ts.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PictureSetup {
    board: Setup,
    placement: Placement,
    mesh: Vec<Vec<[f32; 2]>>,
    unsure: Vec<Spot>,
    questions: Vec<Spot>,
    is_placement_sure: bool,
    is_settled: bool,
    notes: Vec<Message>,
    warning: Option<Message>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tracing: Option<Tracing>,
}

impl<B: Puzzle> From<PictureReading<B>> for PictureSetup {
    fn from(reading: PictureReading<B>) -> Self {
        Self {
            board: reading.board.to_setup(),
            is_settled: reading.is_settled(),
            warning: reading.warning(),
            placement: reading.placement,
            is_placement_sure: reading.is_placement_sure,
            mesh: reading.mesh,
            unsure: reading.unsure,
            questions: reading.questions,
            notes: reading.notes,
            tracing: reading.tracing,
        }
    }
}

impl From<PictureError> for Failure {
    fn from(error: PictureError) -> Self {
        if error == PictureError::Stopped {
            return Self::Stopped;
        }
        InputError::whole(error.message()).into()
    }
}

#[wasm_bindgen(js_name = checkPictureSize, skip_typescript)]
pub fn check_picture_size(width: u32, height: u32) -> Fallible<()> {
    Ok(Picture::check_size(width, height)?)
}

#[wasm_bindgen(js_name = readPicture, skip_typescript)]
pub fn read_picture(
    puzzle: Ts<PuzzleKind>,
    width: u32,
    height: u32,
    rgba: Vec<u8>,
    placement: JsValue,
) -> Fallible<Job> {
    let placement: Option<Placement> =
        from_js(placement, "A placement is four corners and a size.")?;
    Ok(for_puzzle!(take(puzzle)?, B => Job::new(async move |job| {
        let picture = Picture::rgba(width, height, &rgba)?;
        let reading = B::from_picture(&picture, placement.as_ref(), &job.budget).await?;
        Ok(to_js(&PictureSetup::from(reading)))
    })))
}

#[wasm_bindgen(js_name = traceMaze, skip_typescript)]
pub fn trace_maze(width: u32, height: u32, rgba: Vec<u8>, strokes: JsValue) -> Fallible<Job> {
    let strokes: Vec<Stroke> = from_js(strokes, "A stroke is points, a width and `isWall`.")?;
    Ok(Job::new(async move |job| {
        let picture = Picture::rgba(width, height, &rgba)?;
        let reading = maze::Board::trace_picture(&picture, &strokes, &job.budget).await?;
        Ok(to_js(&PictureSetup::from(reading)))
    }))
}

#[wasm_bindgen(js_name = pictureQuestions, skip_typescript)]
pub fn picture_questions(
    puzzle: Ts<PuzzleKind>,
    board: Ts<Setup>,
    unsure: JsValue,
) -> Fallible<Job> {
    let unsure: Vec<Spot> = from_js(unsure, "The unsure places are a list of spots.")?;
    Ok(for_puzzle!(take(puzzle)?, B => {
        let board = B::from_setup(take(board)?)?;
        Job::new(async move |job| Ok(to_js(&board.questions(&unsure, &job.budget).await?)))
    }))
}
