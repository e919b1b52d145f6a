//! What `gridproof stress` tells the person who wrote the program.

use std::io::{self, Write};
use std::process::ExitStatus;

use gridproof::judge::Case;
use gridproof::{Budget, Puzzle, Solve, SolveOptions, link};
use indicatif::HumanCount;

use super::Options;
use super::hunt::Catch;
use super::program::{MOST_OUTPUT, Run};
use super::runner::{Fault, Tally};

const MOST_LINES: usize = 30;
const LONGEST_LINE: usize = 160;
/// Past this many boards, only one with a wrong answer is drawn.
const MOST_BOARDS_DRAWN: usize = 3;
/// A longer link cannot be clicked or copied in comfort.
const LONGEST_LINK: usize = 2000;
/// A crash that needs this many squares has to do with size.
const LARGE_AREA: usize = 500;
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

pub fn passed<C: Case>(tally: &Tally, seed: u32, out: &mut impl Write) -> io::Result<()> {
    let Tally { smallest, random, extreme, boards, slowest, .. } = *tally;
    let [smallest, random, extreme] = [smallest, random, extreme].map(|n| HumanCount(n as u64));
    let boards =
        if C::MOST_BOARDS > 1 { format!(" ({})", counted(boards, "board")) } else { "".into() };
    writeln!(out, "No failure in {}{boards}, with seed {seed}.", counted(tally.inputs(), "input"))?;
    writeln!(out, "Smallest: {smallest}. Random: {random}. At the judge's limits: {extreme}.")?;
    writeln!(out, "The slowest run took {:.2} s.", slowest.as_secs_f64())?;
    if tally.extreme < C::EXTREMES.len() {
        writeln!(out, "Some of the largest inputs were not reached. Allow more --seconds.")?;
    }
    Ok(())
}

pub fn failed<C: Case>(
    catch: &Catch<C>,
    options: &Options,
    seed: u32,
    out: &mut impl Write,
) -> io::Result<()> {
    let (input, (fault, run)) = (&catch.failed.input, &catch.failed.detail);
    let (text, count) = (input.text(), input.cases().len());
    writeln!(out, "{}", headline(catch, options))?;
    section("Input", &text, out)?;
    section("Expected", &input.expected_output(), out)?;
    section("Got", if run.output.trim().is_empty() { "(nothing)" } else { &run.output }, out)?;
    if !run.errors.trim().is_empty() {
        section("Error output", &run.errors, out)?;
    }
    for (place, case) in input.cases().iter().enumerate() {
        if count <= MOST_BOARDS_DRAWN || catch.failed.wrong == Some(place) {
            let name = if count > 1 { format!("board {}", place + 1) } else { "the answer".into() };
            evidence(case, &name, options, out)?;
        }
    }

    writeln!(out)?;
    let area = input.cases().iter().map(|case| case.board().size().area()).max().unwrap_or(0);
    if let Some(guess) = guess_from_run(fault, run, area).or(catch.guess) {
        writeln!(out, "A guess: {guess}\n")?;
    }
    if catch.is_erratic {
        writeln!(
            out,
            "The program passed when it was given this input again. Look for a variable that is \
             never set, or an index out of range.\n"
        )?;
    }
    if text.len() < catch.first_length {
        let (from, to) = (HumanCount(catch.first_length as u64), counted(text.len(), "byte"));
        writeln!(out, "The input was shrunk from {from} to {to}.")?;
    }
    if catch.may_shrink_further {
        writeln!(out, "Shrinking was cut short; more --shrink-seconds may find a smaller input.")?;
    }
    writeln!(out, "Seed {seed}: --seed {seed} repeats this search.")?;
    if options.save.is_none() {
        writeln!(out, "--save FILE keeps the input.")?;
    }
    Ok(())
}

fn headline<C: Case>(catch: &Catch<C>, options: &Options) -> String {
    match (&catch.failed.detail.0, catch.failed.wrong, catch.failed.input.cases().len()) {
        (Fault::WrongAnswer, Some(place), count @ 2..) => {
            format!("Wrong answer, on board {} of {count}.", place + 1)
        }
        (Fault::WrongAnswer, ..) => "Wrong answer.".into(),
        (Fault::Crash(status), ..) => format!("Crash. The program ended with {}.", cause(*status)),
        (Fault::TimeOut, ..) => format!(
            "Time-out. The program was still running after {} s (--time-limit).",
            options.time_limit.as_secs_f64()
        ),
        (Fault::Unreadable(why), ..) => format!("Unreadable output. {why}"),
        (Fault::Flood, ..) => {
            format!("Unreadable output. The program printed over {} MiB.", MOST_OUTPUT >> 20)
        }
    }
}

/// Such as `exit status 1` or `signal 11 (SIGSEGV)`.
fn cause(status: ExitStatus) -> String {
    status.to_string().replace(':', "")
}

fn guess_from_run(fault: &Fault, run: &Run, area: usize) -> Option<&'static str> {
    match fault {
        Fault::Crash(_) if STACK_WORDS.iter().any(|words| run.errors.contains(words)) => {
            Some(if area < LARGE_AREA {
                "a recursion never ends. Check that each call marks or removes something."
            } else {
                "the recursion goes too deep. Use a loop with a stack or a queue of your own."
            })
        }
        Fault::Crash(_) if area >= LARGE_AREA => Some(
            "an array is too small for the judge's limits, or a recursion goes too deep. The \
             smaller boards that were tried did not crash the program.",
        ),
        _ => None,
    }
}

fn evidence<C: Case>(
    case: &C,
    name: &str,
    options: &Options,
    out: &mut impl Write,
) -> io::Result<()> {
    let (board, budget) = (case.board(), Budget::unlimited());
    let report = budget.run(board.solve(SolveOptions::default(), &budget));
    writeln!(out, "\nWhy {name} is {}:\n  {}", report.overview.answer, report.overview.summary)?;
    for line in case.sketch(&report.outcome).unwrap_or_default().lines() {
        writeln!(out, "  {line}")?;
    }
    let link =
        format!("{}#/{}?board={}", options.page, options.puzzle.name(), link::encode(&board));
    if link.len() <= LONGEST_LINK {
        writeln!(out, "  Open it: {link}")
    } else {
        writeln!(out, "  It is too large for a link. Save it, and drop the file on the page.")
    }
}

/// Writes `text` indented, without its middle if it is long, and with no control characters, which
/// would let a program's output drive the terminal.
fn section(title: &str, text: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n{title}:")?;
    let lines: Vec<_> = text.lines().collect();
    let kept = if lines.len() > MOST_LINES { MOST_LINES / 4 } else { lines.len() };
    let left_out = kept..lines.len() - kept;
    for (index, line) in lines.iter().enumerate() {
        if !left_out.contains(&index) {
            let visible = |c: char| match c {
                '\t' => c.into(),
                _ if c.is_control() => c.escape_default().to_string(),
                _ => c.into(),
            };
            let shown: String = line.chars().take(LONGEST_LINE).map(visible).collect();
            let more = if line.chars().nth(LONGEST_LINE).is_some() { "..." } else { "" };
            writeln!(out, "  {shown}{more}")?;
        } else if index == left_out.start {
            writeln!(out, "  ({} more)", counted(left_out.len(), "line"))?;
        }
    }
    Ok(())
}

fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(count as u64), if count == 1 { "" } else { "s" })
}
