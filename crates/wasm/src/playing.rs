//! Games: where they stand, and what each gesture does.

use gridproof::{Move, Play, Response, Square};
use wasm_bindgen::prelude::*;

use crate::arguments::argument;
use crate::board::BoardHandle;
use crate::boundary::{Fallible, to_js};
use crate::job::Job;

#[wasm_bindgen]
extern "C" {
    /// The moves of a game, as JavaScript holds them.
    #[wasm_bindgen(typescript_type = "readonly Move[]")]
    pub type Played;

    /// A square, as JavaScript holds it.
    #[wasm_bindgen(typescript_type = "Square")]
    pub type JsSquare;
}

impl Played {
    pub fn moves(self) -> Fallible<Vec<Move>> {
        argument(
            &self,
            "The moves played must be an array of { from: [row, col], direction }, with a direction of up, down, left or right.",
        )
    }
}

impl JsSquare {
    pub fn square(self) -> Fallible<Square> {
        argument(&self, "A square must be [row, col], two whole numbers from 0.")
    }
}

/// Whether the game is won or stuck, and where its walker is.
#[wasm_bindgen(unchecked_return_type = "GameStatus")]
pub fn standing(handle: &BoardHandle, played: Played) -> Fallible<JsValue> {
    let played = played.moves()?;
    Ok(to_js(&with_board!(handle, board => board.standing(&played)?)))
}

/// The legal directions from a square.
#[wasm_bindgen(js_name = waysFrom, unchecked_return_type = "Direction[] | undefined")]
pub fn ways_from(handle: &BoardHandle, played: Played, square: JsSquare) -> Fallible<JsValue> {
    let (played, square) = (played.moves()?, square.square()?);
    Ok(to_js(&with_board!(handle, board => board.ways_from(&played, square)?)))
}

/// Makes a move, or says why not.
#[wasm_bindgen(unchecked_return_type = "Response")]
pub fn attempt(
    handle: &BoardHandle,
    played: Played,
    #[wasm_bindgen(unchecked_param_type = "Move")] next: JsValue,
) -> Fallible<JsValue> {
    let played = played.moves()?;
    let next = argument(
        &next,
        "A move must be { from: [row, col], direction }, with a direction of up, down, left or right.",
    )?;
    Ok(to_js(&Response::from(with_board!(handle, board => board.play(&played, next)))))
}

/// What a tap does.
#[wasm_bindgen(unchecked_return_type = "Response")]
pub fn tap(
    handle: &BoardHandle,
    played: Played,
    square: JsSquare,
    selected: Option<JsSquare>,
) -> Fallible<JsValue> {
    let (played, square) = (played.moves()?, square.square()?);
    let selected = selected.map(JsSquare::square).transpose()?;
    Ok(to_js(&with_board!(handle, board => board.tap(&played, square, selected)?)))
}

/// What a drag does to a walker.
#[wasm_bindgen(unchecked_return_type = "Response | undefined")]
pub fn lead(
    handle: &BoardHandle,
    played: Played,
    start: JsSquare,
    to: JsSquare,
) -> Fallible<JsValue> {
    let (played, start, to) = (played.moves()?, start.square()?, to.square()?);
    Ok(to_js(&with_board!(handle, board => board.lead(&played, start, to)?)))
}

/// Finds a hint.
#[cfg(feature = "tools")]
#[wasm_bindgen(unchecked_return_type = "JobOf<Hint>")]
pub fn hint(handle: &BoardHandle, played: Played) -> Fallible<Job> {
    let played = played.moves()?;
    Ok(with_board!(handle, board => {
        Job::new(async move |job| Ok(to_js(&board.hint(&played, &job.budget).await?)))
    }))
}

/// Finds a hint, and what following it does.
#[wasm_bindgen(unchecked_return_type = "JobOf<Advice>")]
pub fn advise(handle: &BoardHandle, played: Played) -> Fallible<Job> {
    let played = played.moves()?;
    Ok(with_board!(handle, board => {
        Job::new(async move |job| Ok(to_js(&board.advise(&played, &job.budget).await?)))
    }))
}
