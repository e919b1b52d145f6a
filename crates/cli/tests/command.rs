//! The built command, run as people run it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use gridproof::{MAX_INPUT_BYTES, Notation, domino, fling, maze};
use serde_json::{Value, json};

const PERFECT: &str = "2 3\n _ _ _\n| | |_|\n|_ _|_|\n";
const LOOPED: &str = "2 3\n _ _ _\n|   |_|\n|_ _|_|\n";
const RING_OF_ONES: &str = "1 1 1\n1 0 1\n1 1 1\n";
/// A board whose tilings take far longer to count than the limits here, though its verdict is quick.
const HARD_TO_COUNT: &str = "400\n1 1\n200 201\n";

struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridproof"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn finish(child: Child) -> Ran {
    let done = child.wait_with_output().unwrap();
    let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: done.status.code(), out, err }
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut child = start(arguments);
    // A command that refuses its arguments exits without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    finish(child)
}

/// The output of a run that must go well, and say nothing else.
fn answers(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let ran = run(arguments, input);
    assert_eq!((ran.status, &*ran.err), (Some(0), ""));
    ran.out
}

fn file(name: &str, text: &str) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text).unwrap();
    path.to_str().unwrap().into()
}

#[test]
fn each_board_gets_its_judges_word() {
    assert_eq!(answers(&["fling"], "2\n1 3\nB.B\n1 3\nBB.\n"), "Yes\nNo\n");
    assert_eq!(answers(&["domino"], "4\n1 1\n2 3\n"), "Yes\n");
    assert_eq!(answers(&["domino"], "4\n1 1\n2 2\n"), "No\n");
    assert_eq!(answers(&["maze"], PERFECT), "YES\n");
    assert_eq!(answers(&["maze"], LOOPED), "NO\n");
}

#[test]
fn files_are_answered_in_order_and_a_dash_is_standard_input() {
    let path = file("in-order.txt", PERFECT);
    assert_eq!(answers(&["maze", &path, "-", &path], LOOPED), "YES\nNO\nYES\n");
}

#[test]
fn a_file_saved_as_utf_16_is_read() {
    let text = format!("\u{feff}{LOOPED}");
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(answers(&["maze"], bytes), "NO\n");
}

#[test]
fn json_is_one_report_per_line() {
    let out = answers(&["fling", "--json"], "2\n1 3\nB.B\n1 3\nBB.\n");
    let status = |line| serde_json::from_str::<Value>(line).unwrap()["status"].clone();
    assert_eq!(out.lines().map(status).collect::<Value>(), json!(["solvable", "unsolvable"]));
}

#[test]
fn a_choice_of_reading_is_told_once_and_can_be_overridden() {
    let ran = run(&["maze"], RING_OF_ONES);
    assert_eq!((ran.status, &*ran.out), (Some(0), "YES\n"));
    assert_eq!(ran.err.matches("--reading swapped-walls").count(), 1, "{}", ran.err);
    assert_eq!(run(&["maze", "--reading", "swapped-walls"], RING_OF_ONES).out, "NO\n");
}

#[test]
fn json_has_the_readers_notes_and_says_nothing_twice() {
    let text = "..#\n..#\n###\n";
    let report: Value = serde_json::from_str(&answers(&["maze", "--json"], text)).unwrap();
    assert_eq!(report["notes"], json!(maze::Board::read(text, None).unwrap().notes));
    assert_eq!(report["notes"].to_string().matches("tiny loops").count(), 1);
}

#[test]
fn counts_follow_the_word() {
    assert_eq!(answers(&["fling", "--count"], "2\n1 3\nB.B\n1 3\nBB.\n"), "Yes 2 1\nNo 0 0\n");
    assert_eq!(answers(&["domino", "--count"], "2 3\n...\n...\n"), "Yes 3\n");
    assert_eq!(answers(&["maze", "--count"], LOOPED), "NO 1\n");
}

#[test]
fn a_count_that_runs_out_of_time_is_left_out_and_the_verdict_stands() {
    // The clock is first read after a fixed amount of work, which is enough for the verdict only.
    let ran = run(&["domino", "--count", "--time-limit", "1e-9"], "60\n1 1\n30 31\n");
    assert_eq!((ran.status, &*ran.out), (Some(3), "Yes\n"));
    assert!(ran.err.contains("board 1: The count is left out"), "{}", ran.err);
}

#[test]
fn the_time_limit_is_for_each_board() {
    let large = format!("1000 1000\n{}\n", " _".repeat(1000));
    let large = large + &format!("|{}\n", "_|".repeat(1000)).repeat(1000);
    let small = file("after-the-limit.txt", LOOPED);
    let ran = run(&["maze", "--time-limit", "1e-9", "-", &small], large);
    assert_eq!((ran.status, &*ran.out), (Some(3), "Unknown\nNO\n"));
    assert_eq!(answers(&["maze", "--time-limit", "1e300"], LOOPED), "NO\n");
}

#[test]
fn a_time_limit_must_be_a_number_above_zero() {
    for limit in ["0", "-1", "nan", "inf", "soon", "5s", ""] {
        let ran = run(&["maze", "--time-limit", limit], LOOPED);
        assert_eq!((ran.status, &*ran.out), (Some(2), ""));
        assert!(ran.err.contains("seconds above 0"), "{}", ran.err);
    }
}

#[test]
fn an_unreadable_file_is_named_and_hides_no_other_answer() {
    let (good, bad) = (file("good.txt", PERFECT), file("bad.txt", "2 3\n _ _ _\n| |_|\n|_ _|_|\n"));
    let ran = run(&["maze", &bad, &good, "missing.txt", "-", &good], "");
    assert_eq!((ran.status, &*ran.out), (Some(2), "YES\nYES\n"));
    for named in ["bad.txt: line 3, column", "missing.txt: ", "standard input: line 1"] {
        assert!(ran.err.contains(named), "{}", ran.err);
    }
}

#[test]
fn endless_input_is_refused() {
    let mut child = start(&["maze"]);
    let mut input = child.stdin.take().unwrap();
    let block = vec![b' '; 1 << 20];
    let blocks = 2 * MAX_INPUT_BYTES / block.len();
    assert!((0..blocks).any(|_| input.write_all(&block).is_err()));
    let ran = finish(child);
    assert_eq!(ran.status, Some(2));
    assert!(ran.err.contains("too long"), "{}", ran.err);
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for arguments in [&["fling"][..], &["fling", "--json"]] {
        let mut child = start(arguments);
        drop(child.stdout.take());
        let boards = format!("5000\n{}", "1 3\nB.B\n".repeat(5000));
        child.stdin.take().unwrap().write_all(boards.as_bytes()).unwrap();
        let ran = finish(child);
        assert_eq!((ran.status, &*ran.err), (Some(0), ""));
    }
}

#[test]
fn an_answer_does_not_wait_for_a_slow_board_or_for_more_input() {
    let (easy, slow) = (file("easy.txt", "2 2\n..\n..\n"), file("slow.txt", HARD_TO_COUNT));
    for next in [&*slow, "-"] {
        let mut child = start(&["domino", "--count", &easy, next]);
        let mut first = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut first).unwrap();
        child.kill().unwrap();
        let ran = finish(child);
        assert_eq!((&*first, &*ran.out), ("Yes 2\n", ""));
        assert_ne!(ran.status, Some(0));
    }
}

#[test]
fn help_lists_every_reading_and_an_unknown_one_is_refused() {
    let help = answers(&["--help"], "");
    let readings = [fling::Board::readings(), domino::Board::readings(), maze::Board::readings()];
    for reading in readings.concat() {
        assert!(help.contains(reading.name) && help.contains(&reading.label.to_string()), "{help}");
    }
    let ran = run(&["maze", "--reading", "upside-down"], LOOPED);
    assert_eq!((ran.status, &*ran.out), (Some(2), ""));
    assert!(ran.err.contains("no reading named “upside-down”"), "{}", ran.err);
}

#[test]
fn rival_readings_are_named_as_options_and_cells_can_be_picked() {
    let ran = run(&["maze"], "1100\n1110\n0000\n");
    assert_eq!((ran.status, &*ran.out), (Some(2), ""));
    assert!(ran.err.contains("--reading usual-walls or --reading swapped-walls"), "{}", ran.err);
    let reading = "separator=comma rows=2- wall=255 floor=7";
    let ran = run(&["maze", "--reading", reading], "9,9\n7,7,255\n7,7,255\n");
    assert_eq!((ran.status, &*ran.out), (Some(0), "NO\n"));
    assert!(ran.err.contains("read as you chose"), "{}", ran.err);
}

#[test]
fn flags_may_come_before_the_puzzle() {
    assert_eq!(answers(&["--count", "--time-limit", "60", "maze"], LOOPED), "NO 1\n");
}

#[test]
fn a_file_may_have_the_name_of_a_tool() {
    for name in ["trace", "check", "help"] {
        let ran = run(&["maze", name], "");
        assert!(ran.err.starts_with(&format!("gridproof: {name}: ")), "{}", ran.err);
    }
}
