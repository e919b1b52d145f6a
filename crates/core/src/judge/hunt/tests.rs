//! Hunts on a clock that only the runs move.

use std::sync::Mutex;
use std::time::Duration;

use super::*;
use crate::Budget;
use crate::judge::Judge;

type Maze = <crate::maze::Board as Judge>::Case;
type Domino = <crate::domino::Board as Judge>::Case;

const INSTANT: Duration = Duration::from_millis(1);
const FOREVER: Duration = Duration::MAX;

/// Its program is given each input's board and its number among the runs. It says how it ends,
/// whether its answer is right, and how long it takes.
struct Scripted<F, C> {
    program: F,
    clock: Mutex<Duration>,
    inputs: Mutex<Vec<Input<C>>>,
}

impl<C: Case, F: Fn(&C, usize) -> (Ending, bool, Duration) + Sync> Runner for Scripted<F, C> {
    fn now(&self) -> Duration {
        *self.clock.lock().unwrap()
    }

    fn is_halted(&self) -> bool {
        false
    }

    fn program_contains(&self, _: &str) -> bool {
        false
    }

    fn report(&self, _: Activity, _: &Tally) {}

    async fn first<Item, Prepared, Outcome: Send>(
        &self,
        Allowance { until, limit }: Allowance,
        items: impl Iterator<Item = Item> + Send,
        prepare: impl Fn(Item) -> Option<(String, Prepared)> + Sync,
        examine: impl Fn(Prepared, Run) -> Option<Outcome> + Sync,
    ) -> Option<(usize, Outcome)> {
        items.enumerate().take_while(|_| self.now() < until).find_map(|(place, item)| {
            let (text, prepared) = prepare(item)?;
            let (input, mut inputs) =
                (Input::<C>::read(&text).unwrap(), self.inputs.lock().unwrap());
            let (ending, is_right, time) = (self.program)(&input.cases()[0], inputs.len());
            let verdict = (input.cases()[0].is_yes() == is_right).into();
            let output = <C::Board as crate::Solve>::judge_word(verdict).to_string();
            let ending = if time > limit { Ending::TimedOut } else { ending };
            let run = Run { ending, output, errors: String::new(), time: time.min(limit) };
            *self.clock.lock().unwrap() += run.time;
            inputs.push(input);
            Some((place, examine(prepared, run)?))
        })
    }
}

fn hunted<C: Case>(
    plan: &Plan<C>,
    program: impl Fn(&C, usize) -> (Ending, bool, Duration) + Sync,
) -> (Hunted<C>, Vec<Input<C>>) {
    let runner = Scripted { program, clock: Mutex::default(), inputs: Mutex::default() };
    let hunted = Budget::unlimited().run(hunt(plan, &runner));
    (hunted, runner.inputs.into_inner().unwrap())
}

fn on_a_judge<C: Case>(time: Duration) -> Plan<C> {
    let limit = Duration::from_secs(C::SECONDS);
    let pass = Pass { tests: 200, time, limit, most_bulk: usize::MAX, has_extremes: true };
    let shrinking = Duration::from_secs(600);
    Plan { passes: vec![pass], shrinking, is_judges_speed: true, ..in_a_browser() }
}

fn in_a_browser<C: Case>() -> Plan<C> {
    Plan::for_browser(1, Vec::new())
}

fn bulk<C: Case>(failed: &Failed<C>) -> usize {
    failed.input.cases()[0].weight().bulk
}

fn hangs_from<C: Case>(least: usize) -> impl Fn(&C, usize) -> (Ending, bool, Duration) {
    move |case, _| {
        (Ending::Finished, true, if case.weight().bulk >= least { FOREVER } else { INSTANT })
    }
}

#[test]
fn a_slow_first_run_does_not_end_the_search() {
    let (Hunted { catch, .. }, _) =
        hunted(&on_a_judge(Duration::from_secs(1)), |_: &Domino, nth| {
            (Ending::Finished, nth < 5, if nth == 0 { FOREVER } else { INSTANT })
        });
    assert_eq!(catch.unwrap().failed.detail.0, Fault::WrongAnswer);
}

#[test]
fn a_time_out_is_shrunk_to_the_least_board_that_hangs() {
    let (Hunted { catch, .. }, _) = hunted(&on_a_judge(FOREVER), hangs_from::<Domino>(30));
    let failed = catch.unwrap().failed;
    assert_eq!((bulk(&failed), failed.detail.0), (30, Fault::TimeOut));
}

#[test]
fn a_browser_blames_a_hang_on_a_modest_board_and_sets_a_large_one_aside() {
    let (Hunted { catch, .. }, _) = hunted(&in_a_browser(), hangs_from::<Domino>(6));
    let failed = catch.unwrap().failed;
    assert_eq!((bulk(&failed), failed.detail.0), (6, Fault::TimeOut));

    let (Hunted { catch, tally, set_aside }, _) =
        hunted(&in_a_browser(), hangs_from::<Domino>(100));
    assert!(catch.is_none() && tally.set_aside >= 8 && tally.passed(Stage::Extreme) >= 2);
    assert_eq!(set_aside.unwrap().detail.1.ending, Ending::TimedOut);
}

#[test]
fn a_small_stack_is_not_the_programs_fault_and_hides_no_wrong_answer() {
    let (Hunted { catch, tally, .. }, _) = hunted(&in_a_browser(), |case: &Domino, _| {
        let side = case.weight().bulk;
        (if side == 100 { Ending::Overflowed } else { Ending::Finished }, side != 98, INSTANT)
    });
    assert_eq!((bulk(&catch.unwrap().failed), tally.set_aside > 0), (98, true));
}

#[test]
fn a_stack_that_overflows_on_a_tiny_board_is_an_endless_recursion() {
    let (Hunted { catch, .. }, _) =
        hunted(&in_a_browser(), |_: &Maze, _| (Ending::Overflowed, true, INSTANT));
    let Catch { failed, guess, .. } = catch.unwrap();
    assert_eq!((failed.detail.0, guess.unwrap().id()), (Fault::Crash, "hunt-endless-recursion"));
}

#[test]
fn earlier_failures_are_tried_first() {
    let earlier = Input::<Domino>::read("64\n3 9\n17 2\n").unwrap();
    let plan = Plan::for_browser(1, vec![earlier.clone()]);
    let (Hunted { catch, tally, .. }, inputs) =
        hunted(&plan, |_: &Domino, _| (Ending::Finished, true, INSTANT));
    assert!(catch.is_none() && inputs[0] == earlier && tally.passed(Stage::Earlier) == 1);
    assert_eq!(tally.inputs(), inputs.len());
}

#[test]
fn only_a_legal_input_is_read_back() {
    for text in ["", "3\n1 1\n2 2\n", "2\n1 1\n1 1\n", "2\n1 1\n1 2\n7\n"] {
        assert_eq!(Input::<Domino>::read(text), None);
    }
    assert_eq!(Input::<Maze>::read("+-+\n| |\n+-+\n"), None);
}
