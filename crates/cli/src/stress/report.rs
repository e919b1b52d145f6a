//! What `gridproof stress` tells the person who wrote the program.

use std::io::{self, Write};

use gridproof::judge::{Case, Catch, Ending, Fault, Stage, Tally};
use gridproof::{Budget, Message, Solve, SolveOptions, link, message};

use super::Options;
use super::program::MOST_OUTPUT;
use crate::output::printable;

const MOST_LINES: usize = 30;
const LONGEST_LINE: usize = 160;
/// Past this many boards, only one with a wrong answer is drawn.
const MOST_BOARDS_DRAWN: usize = 3;
/// A longer link cannot be clicked or copied in comfort.
const LONGEST_LINK: usize = 2000;

pub fn passed<C: Case>(
    tally: &Tally,
    options: &Options,
    seed: u32,
    out: &mut impl Write,
) -> io::Result<()> {
    let Tally { boards, slowest, .. } = *tally;
    let [smallest, random, extreme] =
        [Stage::Smallest, Stage::Random, Stage::Extreme].map(|stage| tally.passed(stage));
    let (inputs, seed) = (tally.inputs(), seed.to_string());
    let headline = match C::MOST_BOARDS {
        1 => message!("stress-passed", inputs, seed),
        _ => message!("stress-passed-boards", inputs, boards, seed),
    };
    writeln!(out, "{headline}")?;
    writeln!(out, "{}", message!("stress-tally", smallest, random, extreme))?;
    let seconds = format!("{:.2}", slowest.as_secs_f64());
    writeln!(out, "{}", message!("stress-slowest", seconds))?;
    if let Some(size) = options.max_size {
        writeln!(out, "{}", message!("stress-size-capped", size = size.to_string()))?;
    } else if extreme < C::EXTREMES.len() {
        writeln!(out, "{}", message!("stress-limits-unreached"))?;
    }
    Ok(())
}

pub fn failed<C: Case>(
    catch: &Catch<C>,
    options: &Options,
    seed: u32,
    out: &mut impl Write,
) -> io::Result<()> {
    let (input, (_, run)) = (&catch.failed.input, &catch.failed.detail);
    let (text, count) = (input.text(), input.cases().len());
    writeln!(out, "{}", headline(catch, options))?;
    section(message!("stress-input"), &text, out)?;
    section(message!("stress-expected"), &input.expected_output(), out)?;
    let nothing = message!("stress-nothing").to_string();
    section(
        message!("stress-got"),
        if run.output.trim().is_empty() { &nothing } else { &run.output },
        out,
    )?;
    if !run.errors.trim().is_empty() {
        section(message!("stress-error-output"), &run.errors, out)?;
    }
    for (place, case) in input.cases().iter().enumerate() {
        if count <= MOST_BOARDS_DRAWN || catch.failed.wrong == Some(place) {
            evidence(case, (count > 1).then_some(place + 1), options, out)?;
        }
    }

    writeln!(out)?;
    if let Some(guess) = catch.guess.clone() {
        writeln!(out, "{}\n", message!("stress-guess", guess))?;
    }
    if catch.is_erratic {
        writeln!(out, "{}\n", message!("stress-erratic"))?;
    }
    if text.len() < catch.first_length {
        writeln!(out, "{}", message!("stress-shrunk", from = catch.first_length, to = text.len()))?;
    }
    if catch.may_shrink_further {
        writeln!(out, "{}", message!("stress-shrinking-cut"))?;
    }
    writeln!(out, "{}", message!("stress-seed", seed = seed.to_string()))?;
    if options.save.is_none() {
        writeln!(out, "{}", message!("stress-offer-save"))?;
    }
    Ok(())
}

fn headline<C: Case>(catch: &Catch<C>, options: &Options) -> Message {
    match (&catch.failed.detail.0, catch.failed.wrong, catch.failed.input.cases().len()) {
        (Fault::WrongAnswer, Some(place), boards @ 2..) => {
            message!("stress-wrong-board", number = place + 1, boards)
        }
        (Fault::WrongAnswer, ..) => message!("stress-wrong-answer"),
        (Fault::Crash | Fault::BeyondRunner, ..) => match &catch.failed.detail.1.ending {
            Ending::Crashed(code) if code.parse::<i32>().is_ok() => {
                message!("stress-crash-status", code = code.as_str())
            }
            Ending::Crashed(cause) => message!("stress-crash", cause = cause.as_str()),
            _ => unreachable!("a process has no other way to crash, and nothing is beyond it"),
        },
        (Fault::TimeOut, ..) => {
            message!(
                "stress-time-out",
                seconds = options.time_limit::<C>().as_secs_f64().to_string()
            )
        }
        (Fault::Unreadable(why), ..) => message!("stress-unreadable", why),
        (Fault::Flood, ..) => message!("stress-flood", limit = MOST_OUTPUT >> 20),
    }
}

fn evidence<C: Case>(
    case: &C,
    number: Option<usize>,
    options: &Options,
    out: &mut impl Write,
) -> io::Result<()> {
    let (board, budget) = (case.board(), Budget::unlimited());
    let report = budget.run(board.solve(SolveOptions::default(), &budget));
    let answer = report.overview.answer;
    let heading = match number {
        Some(number) => message!("stress-why-board", number, answer),
        None => message!("stress-why", answer),
    };
    writeln!(out, "\n{heading}\n  {}", report.overview.summary)?;
    for line in case.sketch(&report.outcome).unwrap_or_default().lines() {
        writeln!(out, "  {line}")?;
    }
    let link =
        format!("{}#/{}?board={}", options.page, options.puzzle.name(), link::encode(&board));
    if link.len() <= LONGEST_LINK {
        writeln!(out, "  {}", message!("stress-link", link))
    } else {
        writeln!(out, "  {}", message!("stress-no-link"))
    }
}

/// Writes `text` indented, without its middle if it is long, and with no control characters, which
/// would let a program's output drive the terminal.
fn section(title: Message, text: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n{title}")?;
    let lines: Vec<_> = text.lines().collect();
    let kept = if lines.len() > MOST_LINES { MOST_LINES / 4 } else { lines.len() };
    let left_out = kept..lines.len() - kept;
    for (index, line) in lines.iter().enumerate() {
        if !left_out.contains(&index) {
            let shown = printable(&String::from_iter(line.chars().take(LONGEST_LINE)));
            let more = if line.chars().nth(LONGEST_LINE).is_some() { "..." } else { "" };
            writeln!(out, "  {shown}{more}")?;
        } else if index == left_out.start {
            writeln!(out, "  {}", message!("stress-more-lines", lines = left_out.len()))?;
        }
    }
    Ok(())
}
