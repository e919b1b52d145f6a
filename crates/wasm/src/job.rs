//! Long work that JavaScript advances in slices, so that it can be watched, shared and stopped.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use gridproof::Budget;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, to_js};

#[wasm_bindgen(typescript_custom_section)]
const JOB_OF: &str = "
/** A job that ends with a `Result`. */
export type JobOf<Result> = Job & { readonly result?: [Result] };
";

#[wasm_bindgen]
extern "C" {
    // Workers and Node have this global too, which `web_sys::window` would not reach.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// Whether `performance.now()` has yet to reach `deadline`.
pub fn is_before(deadline: f64) -> bool {
    PERFORMANCE.with(web_sys::Performance::now) < deadline
}

/// About 3 ms of work for a core that is built for speed, and up to 30 ms for a light one.
const MOST_LIGHT_STEPS: u64 = 300_000;

/// What a job's work and its driver both hold.
pub struct Shared {
    pub budget: Budget,
    /// The result so far, for work that has one to show.
    pub draft: Cell<JsValue>,
}

/// Work in progress.
#[wasm_bindgen]
pub struct Job {
    shared: Rc<Shared>,
    work: Pin<Box<dyn Future<Output = Fallible<JsValue>>>>,
}

impl Job {
    pub fn new(work: impl AsyncFnOnce(&Shared) -> Fallible<JsValue> + 'static) -> Self {
        let shared = Rc::new(Shared { budget: Budget::unlimited(), draft: Cell::default() });
        let held = Rc::clone(&shared);
        Self { shared, work: Box::pin(async move { work(&held).await }) }
    }
}

#[wasm_bindgen]
impl Job {
    /// Works until `performance.now()` passes `deadline`. The last call returns `[result]`.
    #[wasm_bindgen(unchecked_return_type = "[unknown] | undefined")]
    pub fn advance(&mut self, deadline: f64) -> Fallible<JsValue> {
        loop {
            match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(result) => return Ok(js_sys::Array::of1(&result?).into()),
                Poll::Pending if is_before(deadline) => {}
                Poll::Pending => return Ok(JsValue::UNDEFINED),
            }
        }
    }

    /// Asks the work to end with what it has.
    pub fn stop(&self) {
        self.shared.budget.stop();
    }

    /// Whether the work has grown too hard or too long for a light core.
    #[wasm_bindgen(js_name = isOutgrown)]
    pub fn is_outgrown(&self) -> bool {
        let Shared { budget, .. } = &*self.shared;
        budget.is_outgrown() || budget.progress().steps > MOST_LIGHT_STEPS
    }

    /// How far the work has come.
    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn progress(&self) -> JsValue {
        to_js(&self.shared.budget.progress())
    }

    /// The result so far, if it has changed since the last call.
    #[wasm_bindgen(js_name = takeDraft, unchecked_return_type = "unknown")]
    pub fn take_draft(&self) -> JsValue {
        self.shared.draft.take()
    }
}
