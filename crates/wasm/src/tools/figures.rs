//! Figures for documents, and an author's marks on the canvas.

use gridproof::figure::{Annotations, Drawing, Plate, Theme};
use gridproof::trace::UnknownMoment;
use gridproof::{FigureError, Illustration, InputError, Move, Puzzle, Square, Subject, message};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::from_user;
use super::plate_calls::plate_calls;
use super::words::catalogue_of;
use crate::board::BoardHandle;
use crate::boundary::{Failure, Fallible};
use crate::drawing::DrawingHandle;
use crate::job::Job;

/// The languages that a figure is written in.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FigureFormat {
    Svg,
    Tikz,
    /// Calls to the canvas back end, for a PNG.
    Canvas,
}

impl FigureFormat {
    pub fn write(self, plate: &Plate) -> Fallible<String> {
        Ok(match self {
            Self::Svg => plate.svg(),
            Self::Tikz => {
                plate.tikz().map_err(|error| Failure::Rule { message: error.message() })?
            }
            Self::Canvas => plate_calls(plate),
        })
    }
}

#[derive(Default, Deserialize, Tsify, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Visibility {
    #[default]
    Shown,
    Hidden,
}

/// What a figure shows, and how. Its subject is the algorithm, or else the layer, or else the answer.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
struct FigureRequest {
    answer: Visibility,
    /// The game so far, which is drawn if the answer is hidden, and which the answer goes on from.
    #[tsify(type = "readonly Move[]")]
    played: Vec<Move>,
    layer: Option<String>,
    #[tsify(type = "readonly Square[]")]
    picks: Vec<Square>,
    seed: u32,
    algorithm: Option<String>,
    /// A number in digits, `key` or `end`.
    step: Option<String>,
    theme: Theme,
    marks: String,
    chequer: Visibility,
    rulers: Visibility,
    #[serde(rename = "squareSize")]
    square_size: Option<u32>,
}

impl FigureRequest {
    fn illustration(self) -> Fallible<Illustration> {
        let Self { played, picks, seed, .. } = self;
        let mut figure = Illustration::default();
        figure.subject = match (self.algorithm, self.layer, self.answer) {
            (Some(name), ..) => Subject::Algorithm(name),
            (_, Some(id), _) => Subject::Layer { id, picks, seed },
            (.., Visibility::Shown) => Subject::AnswerAfter(played),
            _ if played.is_empty() => Subject::Board,
            _ => Subject::Game(played),
        };
        figure.step =
            self.step.map(|step| step.parse()).transpose().map_err(|error: UnknownMoment| {
                Failure::Argument { message: format!("\"step\" in the options is wrong: {error}.") }
            })?;
        (figure.theme, figure.marks) = (self.theme, self.marks);
        figure.hides_chequer = self.chequer == Visibility::Hidden;
        figure.hides_rulers = self.rulers == Visibility::Hidden;
        figure.square_size = self.square_size;
        Ok(figure)
    }
}

impl From<FigureError> for Failure {
    fn from(error: FigureError) -> Self {
        match error {
            FigureError::Stopped(_) => Self::Stopped,
            FigureError::TooLarge(_) | FigureError::NothingDrawn(_) | FigureError::Unreached(_) => {
                Self::Rule { message: error.message() }
            }
            FigureError::Marks(error) => {
                InputError { message: message!("figure-in-marks", reason = error.message), ..error }
                    .into()
            }
            _ => Self::Argument { message: error.to_string() },
        }
    }
}

/// A figure of the board, as the text of a file.
#[wasm_bindgen(js_name = writeFigure, unchecked_return_type = "JobOf<string>")]
pub fn write_figure(
    handle: &BoardHandle,
    #[wasm_bindgen(unchecked_param_type = "FigureFormat")] format: JsValue,
    #[wasm_bindgen(unchecked_param_type = "FigureRequest")] request: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Words")] words: JsValue,
) -> Fallible<Job> {
    let format: FigureFormat = from_user(format, "the format")?;
    let figure = from_user::<FigureRequest>(request, "the options")?.illustration()?;
    let catalogue = catalogue_of(words)?;
    Ok(with_board!(handle, board => Job::new(async move |job| {
        let plate = catalogue.apply_to(figure.of(&*board, &job.budget)).await?;
        Ok(catalogue.apply(|| format.write(&plate))?.into())
    })))
}

/// An author's marks, with no board under them.
#[wasm_bindgen(js_name = annotationsDrawing)]
pub fn annotations_drawing(handle: &BoardHandle, marks: &str) -> Fallible<DrawingHandle> {
    Ok(with_board!(handle, board: B => {
        let marks = Annotations::read(marks, board.size(), B::LABELS).map_err(FigureError::Marks)?;
        DrawingHandle::new(Box::new(marks) as Box<dyn Drawing<B>>)
    }))
}
