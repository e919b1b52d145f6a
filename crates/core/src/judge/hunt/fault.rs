//! What a run says about the program, and the causes that can be told from the run alone.

use super::{Ending, Run, Runner};
use crate::judge::{Case, Failing, Input, Mismatch};
use crate::{Message, Puzzle, message};

/// A crash that needs this many squares has to do with size.
const LARGE_AREA: usize = 500;
/// Even a browser's stack has room for several calls for each of this many squares.
const SHALLOW_AREA: usize = 100;
const JUDGES_FILES: [&str; 4] = ["input.txt", "INPUT.TXT", "output.txt", "OUTPUT.TXT"];
/// What the common languages say when the stack runs out.
const STACK_WORDS: [&str; 7] = [
    "RecursionError",
    "StackOverflow",
    "stack overflow",
    "Stack overflow",
    "stack-overflow",
    "Maximum call stack",
    "stack level too deep",
];

/// How a run fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It printed the other word for some board.
    WrongAnswer,
    /// It did not print one of the judge's words for each board. The sentence says why.
    Unreadable(Message),
    /// It ended with an error.
    Crash,
    /// It passed the time limit.
    TimeOut,
    /// It printed without end.
    Flood,
    /// The runner could not do what a judge can, so nothing is known against the program.
    BeyondRunner,
}

/// An input on which the program fails, with how it does and the run that showed it.
pub type Failed<C> = Failing<C, (Fault, Run)>;

pub(super) fn failure<C: Case>(input: Input<C>, run: Run) -> Option<Failed<C>> {
    let (fault, wrong) = match run.ending {
        Ending::TimedOut => (Fault::TimeOut, None),
        Ending::Flooded => (Fault::Flood, None),
        Ending::Crashed(_) => (Fault::Crash, None),
        Ending::Overflowed if largest_area(&input) <= SHALLOW_AREA => (Fault::Crash, None),
        Ending::Overflowed | Ending::Unsupported(_) => (Fault::BeyondRunner, None),
        Ending::Finished => match input.mark(&run.output).err()? {
            Mismatch::Wrong { place } => (Fault::WrongAnswer, Some(place)),
            Mismatch::Unreadable(why) => (Fault::Unreadable(why), None),
        },
    };
    Some(Failing { input, wrong, detail: (fault, run) })
}

fn largest_area<C: Case>(input: &Input<C>) -> usize {
    input.cases().iter().map(|case| case.board().size().area()).max().unwrap_or(0)
}

/// The likely cause of a failure. What the run itself shows comes before a classic `mistake`.
pub(super) fn likely_cause<C: Case>(
    failed: &Failed<C>,
    mistake: Option<Message>,
    runner: &impl Runner,
) -> Option<Message> {
    file_in_use(failed, mistake.as_ref(), runner).or_else(|| cause_of_crash(failed)).or(mistake)
}

/// Some judges give the input in a file, and solutions written for them never read ours.
fn file_in_use<C: Case>(
    failed: &Failed<C>,
    mistake: Option<&Message>,
    runner: &impl Runner,
) -> Option<Message> {
    let (fault, run) = &failed.detail;
    let never_varies =
        mistake.is_some_and(|it| ["mistake-always-yes", "mistake-always-no"].contains(&it.id()));
    let is_tiny = failed.input.cases().iter().all(|case| case.weight().bulk <= C::TINY);
    // A crash that explains itself is not put down to a name that may only be in a comment.
    let is_silent = is_tiny && run.output.trim().is_empty() && run.errors.trim().is_empty();
    let is_named = |file: &&str| {
        *fault == Fault::Crash && run.errors.contains(file)
            || (never_varies || is_silent) && runner.program_contains(file)
    };
    let file = JUDGES_FILES.into_iter().find(is_named)?;
    Some(message!("hunt-uses-file", file))
}

fn cause_of_crash<C: Case>(failed: &Failed<C>) -> Option<Message> {
    let (Fault::Crash, run) = &failed.detail else { return None };
    let is_stack = run.ending == Ending::Overflowed
        || STACK_WORDS.iter().any(|words| run.errors.contains(words));
    match (is_stack, largest_area(&failed.input) >= LARGE_AREA) {
        (true, false) => Some(message!("hunt-endless-recursion")),
        (true, true) => Some(message!("hunt-deep-recursion")),
        (false, true) => Some(message!("hunt-small-array")),
        (false, false) => None,
    }
}
