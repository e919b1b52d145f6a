//! Walkthroughs: one that a page moves through, and stretches of a run as data or as a table.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gridproof::figure::{Block, Drawing, Figure, Pen, Steps, View};
use gridproof::trace::{Moment, Reference, Step, Structure, Trace as _, Unreached, Walkthrough};
use gridproof::{Budget, Message, Solve, Square};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::words::catalogue_of;
use crate::board::BoardHandle;
use crate::boundary::{Failure, Fallible, to_js};
use crate::drawing::DrawingHandle;
use crate::job::{Job, is_before};

/// A stretch of an algorithm's run.
#[derive(Serialize, Tsify)]
struct Trace {
    algorithm: &'static str,
    /// The lines of pseudocode.
    code: Vec<String>,
    /// The number of the first of the steps.
    from: u64,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = r#"(Omit<Step, "says"> & { says: string })[]"#)]
    steps: js_sys::Array,
    /// Whether the run ends with the last of them.
    complete: bool,
    /// The report's, from the solver.
    status: &'static str,
}

/// All that a reader is told at one step.
#[derive(Serialize, Tsify)]
struct StepReport {
    position: u64,
    line: usize,
    says: Message,
    references: Vec<Reference>,
    data: Vec<Structure>,
}

impl From<Unreached> for Failure {
    fn from(error: Unreached) -> Self {
        match error {
            Unreached::TooLong { .. } => Self::Rule { message: error.message() },
            Unreached::Stopped(_) => Self::Stopped,
        }
    }
}

fn refused(error: impl ToString) -> Failure {
    let why = error.to_string();
    let (first, rest) = why.trim_end_matches('.').split_at(1);
    Failure::Argument { message: format!("{}{rest}.", first.to_uppercase()) }
}

fn walkthrough(handle: &BoardHandle, algorithm: &str) -> Fallible<Walkthrough> {
    with_board!(handle, board => board.walkthrough(algorithm)).map_err(refused)
}

/// A trace can have half a million steps. They are worded here, in the worker, because doing so on
/// the caller's thread would block it for seconds.
fn in_words(mut step: Step) -> JsValue {
    let says = std::mem::take(&mut step.says).to_string();
    let object = to_js(&step);
    _ = js_sys::Reflect::set(&object, &"says".into(), &says.into());
    object
}

/// At most `most` steps of a run, starting at `from`.
#[wasm_bindgen(unchecked_return_type = "JobOf<Trace>")]
pub fn trace(
    handle: &BoardHandle,
    algorithm: &str,
    from: &str,
    most: usize,
    #[wasm_bindgen(unchecked_param_type = "Words")] words: JsValue,
) -> Fallible<Job> {
    let catalogue = catalogue_of(words)?;
    let from: Moment = from.parse().map_err(refused)?;
    let mut walk = walkthrough(handle, algorithm)?;
    Ok(with_board!(handle, board: B => Job::new(async move |job| {
        walk.go_to(from, &job.budget).await?;
        let (algorithm, from, steps) = (walk.algorithm(), walk.position(), js_sys::Array::new());
        let keep = |walk: &Walkthrough| _ = steps.push(&in_words(walk.step()));
        let complete = catalogue.apply_to(walk.visit(most, &job.budget, keep)).await;
        let status = B::status(board.verdict(&job.budget).await);
        let (algorithm, code) = (algorithm.name, catalogue.apply(|| algorithm.code_in_words()));
        Ok(to_js(&Trace { algorithm, code, from, steps, complete, status }))
    })))
}

/// The same steps as Markdown.
#[wasm_bindgen(js_name = traceTable, unchecked_return_type = "JobOf<string>")]
pub fn table(
    handle: &BoardHandle,
    algorithm: &str,
    from: &str,
    most: usize,
    #[wasm_bindgen(unchecked_param_type = "Words")] words: JsValue,
) -> Fallible<Job> {
    let catalogue = catalogue_of(words)?;
    let from: Moment = from.parse().map_err(refused)?;
    let mut walk = walkthrough(handle, algorithm)?;
    Ok(Job::new(async move |job| {
        walk.go_to(from, &job.budget).await?;
        Ok(catalogue.apply_to(walk.table(most, &job.budget)).await.into())
    }))
}

/// A walkthrough that stays in the module. It works until a `deadline` of `performance.now()`,
/// says whether that was enough, and carries on at the next call.
#[wasm_bindgen]
pub struct WalkHandle(Rc<RefCell<Walkthrough>>);

/// The named algorithm on a board, at step 0.
#[wasm_bindgen(js_name = startWalk)]
pub fn start_walk(handle: &BoardHandle, algorithm: &str) -> Fallible<WalkHandle> {
    Ok(WalkHandle(Rc::new(walkthrough(handle, algorithm)?.into())))
}

#[wasm_bindgen]
impl WalkHandle {
    /// The lines of pseudocode.
    #[wasm_bindgen(unchecked_return_type = "CodeLine[]")]
    pub fn code(&self) -> JsValue {
        to_js(&self.0.borrow().algorithm().code)
    }

    /// What is known of the run as a whole.
    #[wasm_bindgen(unchecked_return_type = "Outline")]
    pub fn outline(&self) -> JsValue {
        to_js(&self.0.borrow().outline())
    }

    /// The present step.
    #[wasm_bindgen(unchecked_return_type = "StepReport", js_name = stepReport)]
    pub fn step_report(&self) -> JsValue {
        let walk = self.0.borrow();
        let (position, step, data) = (walk.position(), walk.step(), walk.data());
        let (line, says, references) = (step.line, step.says, step.references);
        to_js(&StepReport { position, line, says, references, data })
    }

    /// Moves to a step, or to the last if there are fewer.
    pub fn seek(&self, step: f64, deadline: f64) -> bool {
        let (budget, mut walk) = (Budget::unlimited(), self.0.borrow_mut());
        let work = walk.go_to(Moment::Step(step as u64), &budget);
        !matches!(budget.run_while(work, || is_before(deadline)), Err(Unreached::Stopped(_)))
    }

    /// Looks ahead for the end and the key moment.
    pub fn survey(&self, deadline: f64) -> bool {
        let (budget, mut walk) = (Budget::unlimited(), self.0.borrow_mut());
        budget.run_while(walk.survey(&budget), || is_before(deadline)).is_ok()
    }

    /// The picture of whichever step it is at.
    pub fn drawing(&self, handle: &BoardHandle) -> DrawingHandle {
        let live = Live(Rc::downgrade(&self.0));
        for_puzzle!(handle.kind(), B => DrawingHandle::new::<B>(Rc::new(live) as Rc<dyn Drawing<B>>))
    }
}

/// Drawings are cached, and must not keep a walkthrough's memory once it has been left.
struct Live(Weak<RefCell<Walkthrough>>);

impl Live {
    fn ask<B, T>(&self, question: impl FnOnce(&dyn Drawing<B>) -> T) -> Option<T> {
        self.0.upgrade().map(|walk| question(&*walk.borrow()))
    }
}

impl<B> Drawing<B> for Live {
    fn draw(&self, board: &B, view: &View) -> Figure {
        self.ask(|walk| walk.draw(board, view)).unwrap_or_else(|| Pen::new(view).finish())
    }

    fn describe(&self, board: &B, square: Square, position: f64) -> Message {
        self.ask(|walk| walk.describe(board, square, position)).unwrap_or(Message::nothing())
    }

    fn steps(&self) -> Option<Steps> {
        self.ask::<B, _>(|walk| walk.steps())?
    }

    fn step_duration(&self, step: usize) -> f64 {
        self.ask::<B, _>(|walk| walk.step_duration(step)).unwrap_or_default()
    }

    fn step_label(&self, board: &B, step: usize) -> Message {
        self.ask(|walk| walk.step_label(board, step)).unwrap_or(Message::nothing())
    }

    fn subject_at(&self, board: &B, square: Square) -> Option<String> {
        self.ask(|walk| walk.subject_at(board, square))?
    }

    fn focus(&self) -> Option<Block> {
        self.ask::<B, _>(|walk| walk.focus())?
    }
}
