//! What a hunt needs from whoever can run the program: the command, or the page.

use std::time::Duration;

use super::Tally;
use crate::Message;

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It ran to its end, with a status of 0.
    Finished,
    /// With the cause in the runner's own terms, such as a status.
    Crashed(String),
    /// It was still running at the time limit.
    TimedOut,
    /// It printed far more than any answer needs.
    Flooded,
    /// It filled a stack that is much smaller than a judge's.
    Overflowed,
    /// It needs something that a judge has and this runner lacks, which is named.
    Unsupported(String),
}

/// One run of the program.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: String,
    /// Its standard error.
    pub errors: String,
    /// How long it took.
    pub time: Duration,
}

/// The time that some runs may have.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// No run starts once [`Runner::now`] has reached this.
    pub until: Duration,
    /// The time limit of each run.
    pub limit: Duration,
}

/// What a hunt is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Looking for a failure among the inputs of a stage.
    Trying(super::Stage),
    /// Making a failing input smaller.
    Shrinking,
    /// Looking for a classic mistake.
    Guessing,
    /// Checking that a time-out happens again.
    Confirming,
}

impl Activity {
    /// A few words for a progress line.
    pub fn words(self) -> Message {
        use super::Stage;
        use crate::message;
        match self {
            Self::Trying(Stage::Earlier) => message!("hunt-trying-earlier"),
            Self::Trying(Stage::Smallest) => message!("hunt-trying-smallest"),
            Self::Trying(Stage::Random) => message!("hunt-trying-random"),
            Self::Trying(Stage::Extreme) => message!("hunt-trying-limits"),
            Self::Shrinking => message!("hunt-shrinking"),
            Self::Guessing => message!("hunt-guessing"),
            Self::Confirming => message!("hunt-confirming"),
        }
    }
}

/// A way to run a program, and a clock.
pub trait Runner: Sync {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// Whether nothing more is to be run, as after Ctrl-C.
    fn is_halted(&self) -> bool;

    /// Whether the program's own text holds `text`.
    fn program_contains(&self, text: &str) -> bool;

    /// Hears how the hunt is going.
    fn report(&self, activity: Activity, tally: &Tally);

    /// The first of `items` in whose run `examine` finds something, and its place among them.
    ///
    /// `prepare` gives an item's input, or nothing if it is to be skipped. Several items may be
    /// worked on at once, so long as the result is that of taking them in order.
    async fn first<Item, Prepared, Outcome: Send>(
        &self,
        allowance: Allowance,
        items: impl Iterator<Item = Item> + Send,
        prepare: impl Fn(Item) -> Option<(String, Prepared)> + Sync,
        examine: impl Fn(Prepared, Run) -> Option<Outcome> + Sync,
    ) -> Option<(usize, Outcome)>;
}
