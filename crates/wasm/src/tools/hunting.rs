//! A hunt for a failing input, in which JavaScript runs the program.
//!
//! The hunt pauses whenever it wants a run, and goes on when it is given the result. An instance
//! holds one hunt at a time, so the page gives it a thread of its own.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use gridproof::judge::{
    Activity, Allowance, Case, Catch, Ending, Failed, Fault, Hunted, Input, Judge, Plan, Run,
    Runner, Stage, Tally, hunt,
};
use gridproof::{Message, PuzzleKind};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, take, to_js};

/// What to hunt.
#[derive(Deserialize, Tsify)]
pub struct HuntOrder {
    puzzle: PuzzleKind,
    seed: u32,
    /// The program's text.
    code: String,
    /// Inputs that failed before. Any that the judge would not give is left out.
    earlier: Vec<String>,
}

#[derive(Clone, Copy, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum RunEnding {
    Finished,
    Crashed,
    TimedOut,
    Flooded,
    Overflowed,
    Unsupported,
}

/// One run of the program.
#[derive(Deserialize, Serialize, Tsify)]
pub struct ProgramRun {
    ending: RunEnding,
    /// What it crashed of or lacked, in the runtime's own terms.
    cause: String,
    output: String,
    errors: String,
    ms: f64,
}

/// The inputs that have passed, by where they came from.
#[derive(Clone, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HuntTally {
    earlier: usize,
    smallest: usize,
    random: usize,
    extreme: usize,
    boards: usize,
    slowest_ms: f64,
    /// The inputs that were beyond the browser.
    set_aside: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum FailingOutcome {
    WrongAnswer,
    Crash,
    TimeOut,
    Unreadable,
    BrowserLimit,
}

/// An input that did not pass.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FailingInput {
    outcome: FailingOutcome,
    input: String,
    expected: String,
    run: ProgramRun,
    /// The text of each board by itself.
    boards: Vec<String>,
    /// The first board with a wrong answer, from 0.
    wrong: Option<usize>,
    /// Why the output cannot be read.
    why: Option<Message>,
    guess: Option<Message>,
    /// The length of the input that failed first.
    first_length: usize,
    is_earlier: bool,
    is_erratic: bool,
}

/// What a hunt wants next, or has found.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum HuntTurn {
    Run { input: String, limit_ms: f64, doing: Option<Message>, tally: HuntTally },
    Done { failing: Option<Box<FailingInput>>, tally: HuntTally, judge_seconds: u32 },
}

/// What the hunt and its caller hand to each other.
#[derive(Default)]
struct Exchange {
    wanted: Option<(String, Duration)>,
    given: Option<Run>,
    doing: Option<Message>,
    tally: HuntTally,
    now: Duration,
    is_halted: bool,
}

#[derive(Clone)]
struct Page {
    code: Arc<str>,
    exchange: Arc<Mutex<Exchange>>,
}

type Hunt = Pin<Box<dyn Future<Output = HuntTurn>>>;

thread_local! {
    static UNDER_WAY: RefCell<Option<(Page, Hunt)>> = const { RefCell::new(None) };
}

impl Page {
    fn with<T>(&self, act: impl FnOnce(&mut Exchange) -> T) -> T {
        act(&mut self.exchange.lock().unwrap())
    }

    async fn run(&self, input: String, limit: Duration) -> Option<Run> {
        self.with(|exchange| exchange.wanted = Some((input, limit)));
        poll_fn(|_| {
            self.with(|exchange| match exchange.wanted {
                Some(_) => Poll::Pending,
                None => Poll::Ready(exchange.given.take()),
            })
        })
        .await
    }
}

impl Runner for Page {
    fn now(&self) -> Duration {
        self.with(|exchange| exchange.now)
    }

    fn is_halted(&self) -> bool {
        self.with(|exchange| exchange.is_halted)
    }

    fn program_contains(&self, text: &str) -> bool {
        self.code.contains(text)
    }

    fn report(&self, activity: Activity, tally: &Tally) {
        self.with(|it| (it.doing, it.tally) = (Some(activity.words()), tally.into()));
    }

    async fn first<Item, Prepared, Outcome: Send>(
        &self,
        Allowance { until, limit }: Allowance,
        items: impl Iterator<Item = Item> + Send,
        prepare: impl Fn(Item) -> Option<(String, Prepared)> + Sync,
        examine: impl Fn(Prepared, Run) -> Option<Outcome> + Sync,
    ) -> Option<(usize, Outcome)> {
        for (place, item) in items.enumerate() {
            if self.now() >= until || self.is_halted() {
                break;
            }
            let Some((input, prepared)) = prepare(item) else { continue };
            if let Some(found) = examine(prepared, self.run(input, limit).await?) {
                return Some((place, found));
            }
        }
        None
    }
}

/// Starts a hunt in place of any that is under way.
#[wasm_bindgen(js_name = startHunt, unchecked_return_type = "HuntTurn")]
pub fn start_hunt(order: Ts<HuntOrder>) -> Fallible<JsValue> {
    let order = take(order)?;
    let page = Page { code: order.code.as_str().into(), exchange: Arc::default() };
    let hunt: Hunt = for_puzzle!(order.puzzle, B => {
        Box::pin(whole_hunt::<<B as Judge>::Case>(order, page.clone()))
    });
    Ok(advance(page, hunt))
}

/// Gives the hunt the run that it wanted, at `now_ms` since its start. With none, it ends with what
/// it has.
#[wasm_bindgen(js_name = continueHunt, unchecked_return_type = "HuntTurn")]
pub fn continue_hunt(run: Option<Ts<ProgramRun>>, now_ms: f64) -> Fallible<JsValue> {
    let run = run.map(take).transpose()?;
    let (page, hunt) = UNDER_WAY.take().expect("a hunt has been started");
    page.with(|exchange| {
        exchange.is_halted |= run.is_none();
        exchange.now = duration(now_ms).max(exchange.now);
        (exchange.wanted, exchange.given) = (None, run.map(Run::from));
    });
    Ok(advance(page, hunt))
}

fn advance(page: Page, mut hunt: Hunt) -> JsValue {
    if let Poll::Ready(done) = hunt.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        return to_js(&done);
    }
    let turn = page.with(|Exchange { wanted, doing, tally, .. }| {
        let (input, limit) = wanted.clone().expect("a hunt pauses only for a run");
        HuntTurn::Run { input, limit_ms: ms(limit), doing: doing.clone(), tally: tally.clone() }
    });
    UNDER_WAY.set(Some((page, hunt)));
    to_js(&turn)
}

async fn whole_hunt<C: Case>(order: HuntOrder, page: Page) -> HuntTurn {
    let earlier = order.earlier.iter().filter_map(|text| Input::<C>::read(text)).collect();
    let Hunted { catch, tally, set_aside } =
        hunt(&Plan::for_browser(order.seed, earlier), &page).await;
    let caught = catch.map(|Catch { failed, stage, first_length, is_erratic, guess, .. }| {
        let is_earlier = stage == Stage::Earlier;
        FailingInput { guess, first_length, is_earlier, is_erratic, ..described(failed) }
    });
    let failing = caught.or(set_aside.map(described)).map(Box::new);
    HuntTurn::Done { failing, tally: (&tally).into(), judge_seconds: C::SECONDS as u32 }
}

fn described<C: Case>(Failed { input, wrong, detail: (fault, run) }: Failed<C>) -> FailingInput {
    let (outcome, why) = match fault {
        Fault::WrongAnswer => (FailingOutcome::WrongAnswer, None),
        Fault::Unreadable(why) => (FailingOutcome::Unreadable, Some(why)),
        Fault::Flood => (FailingOutcome::Unreadable, None),
        Fault::Crash => (FailingOutcome::Crash, None),
        Fault::TimeOut => (FailingOutcome::TimeOut, None),
        Fault::BeyondRunner => (FailingOutcome::BrowserLimit, None),
    };
    let text = input.text();
    FailingInput {
        outcome,
        first_length: text.len(),
        input: text,
        expected: input.expected_output(),
        run: run.into(),
        boards: input.cases().iter().map(C::text).collect(),
        wrong,
        why,
        guess: None,
        is_earlier: false,
        is_erratic: false,
    }
}

fn duration(ms: f64) -> Duration {
    Duration::try_from_secs_f64(ms / 1000.0).unwrap_or_default()
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

impl From<&Tally> for HuntTally {
    fn from(tally: &Tally) -> Self {
        Self {
            earlier: tally.passed(Stage::Earlier),
            smallest: tally.passed(Stage::Smallest),
            random: tally.passed(Stage::Random),
            extreme: tally.passed(Stage::Extreme),
            boards: tally.boards,
            slowest_ms: ms(tally.slowest),
            set_aside: tally.set_aside,
        }
    }
}

impl From<ProgramRun> for Run {
    fn from(ProgramRun { ending, cause, output, errors, ms }: ProgramRun) -> Self {
        let ending = match ending {
            RunEnding::Finished => Ending::Finished,
            RunEnding::Crashed => Ending::Crashed(cause),
            RunEnding::TimedOut => Ending::TimedOut,
            RunEnding::Flooded => Ending::Flooded,
            RunEnding::Overflowed => Ending::Overflowed,
            RunEnding::Unsupported => Ending::Unsupported(cause),
        };
        Self { ending, output, errors, time: duration(ms) }
    }
}

impl From<Run> for ProgramRun {
    fn from(Run { ending, output, errors, time }: Run) -> Self {
        let (ending, cause) = match ending {
            Ending::Finished => (RunEnding::Finished, String::new()),
            Ending::Crashed(cause) => (RunEnding::Crashed, cause),
            Ending::TimedOut => (RunEnding::TimedOut, String::new()),
            Ending::Flooded => (RunEnding::Flooded, String::new()),
            Ending::Overflowed => (RunEnding::Overflowed, String::new()),
            Ending::Unsupported(lack) => (RunEnding::Unsupported, lack),
        };
        Self { ending, cause, output, errors, ms: ms(time) }
    }
}
