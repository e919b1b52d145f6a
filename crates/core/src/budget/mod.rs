//! Lets long work pause, report progress and be stopped, without threads or a clock.
//!
//! Work is a future that calls [`Budget::spend`] as it goes. About once a millisecond that call
//! returns control to whoever polls the future, which may read a clock, run other work, or
//! [`Budget::stop`] it. Stopped work still finishes, with what it has found so far.

pub(crate) mod slices;

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use serde::Serialize;

/// A step is about 10 ns of work, such as visiting a square.
const STEPS_BETWEEN_PAUSES: u64 = 100_000;

/// The budget ran out before the work was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before the work was done")]
pub struct Stopped;

/// How far a piece of work has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Progress {
    /// Units of work so far. It only grows.
    pub steps: u64,
    /// The share that is done, from 0 to 1, where the total is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fraction: Option<f32>,
}

/// An allowance of work.
///
/// ```
/// use gridproof::{Budget, Size, Solve, Verdict, domino};
///
/// let board = domino::Board::full(Size::new(100, 100))?;
/// let (scant, ample) = (Budget::of(10), Budget::of(1_000_000));
/// assert_eq!(scant.run(board.verdict(&scant)), Verdict::Unknown);
/// assert_eq!(ample.run(board.verdict(&ample)), Verdict::Yes);
/// # Ok::<(), gridproof::InputError>(())
/// ```
#[derive(Debug)]
pub struct Budget {
    spent: Cell<u64>,
    limit: Cell<u64>,
    last_pause: Cell<u64>,
    fraction: Cell<Option<f32>>,
    is_outgrown: Cell<bool>,
}

impl Budget {
    /// A budget that runs out only when it is stopped.
    pub fn unlimited() -> Self {
        Self::of(u64::MAX)
    }

    /// A budget of `steps`, each about 10 ns. Unlike a time limit, it gives repeatable results.
    pub fn of(steps: u64) -> Self {
        Self {
            spent: Cell::new(0),
            limit: Cell::new(steps),
            last_pause: Cell::new(0),
            fraction: Cell::new(None),
            is_outgrown: Cell::new(false),
        }
    }

    /// Records work done, and pauses if a pause is due.
    pub(crate) fn spend(&self, steps: u64) -> impl Future<Output = Result<(), Stopped>> {
        self.spent.set(self.spent.get().saturating_add(steps));
        // As an `async fn`, this would put a state machine into each of its many callers.
        poll_fn(|context| self.pause_if_due(context))
    }

    fn pause_if_due(&self, context: &Context) -> Poll<Result<(), Stopped>> {
        let spent = self.spent.get();
        if spent - self.last_pause.get() >= STEPS_BETWEEN_PAUSES {
            self.last_pause.set(spent);
            context.waker().wake_by_ref();
            return Poll::Pending;
        }
        Poll::Ready(if spent < self.limit.get() { Ok(()) } else { Err(Stopped) })
    }

    /// Makes every later [`spend`](Self::spend) fail.
    pub fn stop(&self) {
        self.limit.set(0);
    }

    /// How far the work has come.
    pub fn progress(&self) -> Progress {
        Progress { steps: self.spent.get(), fraction: self.fraction.get() }
    }

    /// Records that `done` parts of `total` are finished.
    pub(crate) fn set_done(&self, done: usize, total: usize) {
        self.fraction.set(Some(done as f32 / total.max(1) as f32));
    }

    /// Records that the work has come to where a feature that is off would have taken over.
    pub(crate) fn outgrow(&self) {
        self.is_outgrown.set(true);
    }

    /// Whether a build with the default features would do the work faster. Until then, both give
    /// the same result. After that, they give the same verdict.
    pub fn is_outgrown(&self) -> bool {
        self.is_outgrown.get()
    }

    /// Runs `work`, which spends from this budget, to its end.
    pub fn run<T>(&self, work: impl Future<Output = T>) -> T {
        self.run_while(work, || true)
    }

    /// Runs `work`, and stops it at the first pause where `keep_going` says no.
    pub fn run_while<T>(
        &self,
        work: impl Future<Output = T>,
        mut keep_going: impl FnMut() -> bool,
    ) -> T {
        let mut work = pin!(work);
        loop {
            match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(result) => return result,
                Poll::Pending if keep_going() => {}
                Poll::Pending => self.stop(),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_learns_of_a_stop_at_the_pause_where_it_was_asked() {
        let budget = Budget::unlimited();
        let work = async {
            let mut rounds = 0;
            while budget.spend(STEPS_BETWEEN_PAUSES).await.is_ok() {
                rounds += 1;
            }
            rounds
        };
        let mut answers = [true, true, false].into_iter();
        assert_eq!(budget.run_while(work, || answers.next().unwrap()), 2);
    }

    #[test]
    fn short_work_never_pauses() {
        let budget = Budget::unlimited();
        assert_eq!(budget.run_while(budget.spend(10), || false), Ok(()));
    }
}
