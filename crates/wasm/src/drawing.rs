//! Drawings that stay in the module, and are painted a view at a time.

use std::any::Any;
use std::rc::Rc;

use gridproof::figure::{Drawing, Pen, Pixels, View};
use gridproof::{Draw, Edit, Puzzle, Size, Spot, Square};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::arguments::{FromJs, field, own};
use crate::board::BoardHandle;
use crate::boundary::{Failure, Fallible, to_js, unpack};
use crate::painter::Painter;
use crate::playing::Played;

/// Which part of a board is to be drawn, how large, and at what moment.
#[derive(Tsify)]
pub struct PaintRequest {
    /// The device pixels to be drawn, from the board's corner: x, y, width and height.
    area: (i32, i32, u32, u32),
    /// The side of a square in device pixels.
    cell: f64,
    /// Device pixels per CSS pixel.
    ratio: f64,
    /// Whether squares are large and few enough to be drawn as shapes rather than pixels.
    detailed: bool,
    /// How many of the drawing's steps have happened. It is fractional during one.
    position: f64,
    /// The subject that is pointed at in the sentence.
    #[tsify(optional)]
    spotlight: Option<String>,
    chequer: bool,
}

impl FromJs for PaintRequest {
    fn from_js(value: &JsValue) -> Option<Self> {
        let [x, y, width, height] = field::<Vec<f64>>(value, "area")?.try_into().ok()?;
        Some(Self {
            area: (x as i32, y as i32, width as u32, height as u32),
            cell: field(value, "cell")?,
            ratio: field(value, "ratio")?,
            detailed: field(value, "detailed")?,
            position: field(value, "position")?,
            spotlight: field(value, "spotlight")?,
            chequer: field(value, "chequer")?,
        })
    }
}

impl PaintRequest {
    fn view(self, size: Size) -> View {
        let Self { area: (x, y, width, height), cell, ratio, .. } = self;
        let (width, height) = (width as usize, height as usize);
        let mut view =
            View::new(size, cell, ratio, Pixels { x: x.into(), y: y.into(), width, height });
        view.detailed = self.detailed;
        view.position = self.position;
        view.spotlight = self.spotlight;
        view.chequer = self.chequer;
        view
    }
}

/// A drawing of any puzzle. It is given its board at each call.
#[wasm_bindgen]
pub struct DrawingHandle(Box<dyn Any>);

impl DrawingHandle {
    pub fn new<B: 'static>(drawing: impl Into<Rc<dyn Drawing<B>>>) -> Self {
        Self(Box::new(drawing.into()))
    }

    fn of<B: 'static>(&self) -> Fallible<&Rc<dyn Drawing<B>>> {
        let message = || "This drawing is another puzzle's.".into();
        self.0.downcast_ref().ok_or_else(|| Failure::Argument { message: message() })
    }
}

#[wasm_bindgen]
impl DrawingHandle {
    /// Paints what is in sight.
    pub fn paint(
        &self,
        handle: &BoardHandle,
        request: Ts<PaintRequest>,
        painter: &Painter,
    ) -> Fallible<()> {
        let request = own(request)?;
        let figure = with_board!(handle, board: B => self.of::<B>()?.draw(&board, &request.view(board.size())));
        painter.paint(&figure);
        Ok(())
    }

    /// What is on a square, for a screen reader.
    #[wasm_bindgen(unchecked_return_type = "Message")]
    pub fn describe(
        &self,
        handle: &BoardHandle,
        row: usize,
        col: usize,
        position: f64,
    ) -> Fallible<JsValue> {
        let square = Square::new(row, col);
        Ok(to_js(
            &with_board!(handle, board: B => self.of::<B>()?.describe(&board, square, position)),
        ))
    }

    /// The subject of the sentence that a square belongs to.
    #[wasm_bindgen(js_name = subjectAt)]
    pub fn subject_at(
        &self,
        handle: &BoardHandle,
        row: usize,
        col: usize,
    ) -> Fallible<Option<String>> {
        Ok(
            with_board!(handle, board: B => self.of::<B>()?.subject_at(&board, Square::new(row, col))),
        )
    }

    /// Its timeline, if it has one.
    #[wasm_bindgen(unchecked_return_type = "Steps | undefined")]
    pub fn steps(&self, handle: &BoardHandle) -> Fallible<JsValue> {
        Ok(to_js(&for_puzzle!(handle.kind(), B => self.of::<B>()?.steps())))
    }

    /// How long a step takes to play, in milliseconds.
    #[wasm_bindgen(js_name = stepDuration)]
    pub fn step_duration(&self, handle: &BoardHandle, step: usize) -> Fallible<f64> {
        Ok(for_puzzle!(handle.kind(), B => self.of::<B>()?.step_duration(step)))
    }

    /// What happens in a step.
    #[wasm_bindgen(js_name = stepLabel, unchecked_return_type = "Message")]
    pub fn step_label(&self, handle: &BoardHandle, step: usize) -> Fallible<JsValue> {
        Ok(to_js(&with_board!(handle, board: B => self.of::<B>()?.step_label(&board, step))))
    }

    /// The squares that matter: the top, left, bottom and right of a block.
    #[wasm_bindgen(unchecked_return_type = "[number, number, number, number] | undefined")]
    pub fn focus(&self, handle: &BoardHandle) -> Fallible<JsValue> {
        let focus = for_puzzle!(handle.kind(), B => self.of::<B>()?.focus());
        Ok(to_js(&focus.map(|block| [block.top, block.left, block.bottom, block.right])))
    }
}

/// The board with nothing added.
#[wasm_bindgen(js_name = plainDrawing)]
pub fn plain_drawing(handle: &BoardHandle) -> DrawingHandle {
    for_puzzle!(handle.kind(), B => DrawingHandle::new(B::plain_drawing()))
}

/// A game, with a step for each move.
#[wasm_bindgen(js_name = gameDrawing)]
pub fn game_drawing(handle: &BoardHandle, played: Played) -> Fallible<DrawingHandle> {
    let played = played.moves()?;
    Ok(with_board!(handle, board => DrawingHandle::new(board.game_drawing(&played))))
}

/// An explanation's evidence on its board.
#[wasm_bindgen(js_name = evidenceDrawing)]
pub fn evidence_drawing(handle: &BoardHandle, evidence: &[u8]) -> Fallible<DrawingHandle> {
    Ok(with_board!(handle, board => DrawingHandle::new(board.evidence_drawing(unpack(evidence)?))))
}

/// The same in words.
#[wasm_bindgen(js_name = evidenceInWords, unchecked_return_type = "Message")]
pub fn evidence_in_words(handle: &BoardHandle, evidence: &[u8]) -> Fallible<JsValue> {
    Ok(to_js(&with_board!(handle, board => board.evidence_in_words(&unpack(evidence)?))))
}

/// Paints the labels of the rows and columns, round what is in sight.
#[wasm_bindgen(js_name = paintRulers)]
pub fn paint_rulers(
    handle: &BoardHandle,
    request: Ts<PaintRequest>,
    painter: &Painter,
) -> Fallible<()> {
    let (size, labels) = with_board!(handle, board: B => (board.size(), B::LABELS));
    let view = own(request)?.view(size);
    let mut pen = Pen::new(&view);
    pen.rulers(labels);
    painter.paint(&pen.finish());
    Ok(())
}

/// Paints what toggling a spot would do.
#[wasm_bindgen(js_name = paintPreview)]
pub fn paint_preview(
    handle: &BoardHandle,
    spot: Ts<Spot>,
    request: Ts<PaintRequest>,
    painter: &Painter,
) -> Fallible<()> {
    let view = own(request)?.view(with_board!(handle, board => board.size()));
    let mut pen = Pen::new(&view);
    with_board!(handle, board => board.preview(own(spot)?, &mut pen));
    painter.paint(&pen.finish());
    Ok(())
}
