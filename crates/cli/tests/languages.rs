//! `--lang`: the words follow it, and the facts do not.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const MUTILATED: &str = "8\n1 1\n8 8\n";
const ONE_FLING: &str = "1\n1 3\nB.B\n";

/// The exit status, and all that was printed.
fn run(arguments: &str, input: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridproof"));
    command.args(arguments.split(' '));
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    // A command that refuses its arguments exits without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let done = child.wait_with_output().unwrap();
    (done.status.code().unwrap(), String::from_utf8([done.stdout, done.stderr].concat()).unwrap())
}

fn has_cyrillic(text: &str) -> bool {
    text.contains(|letter| ('а'..='я').contains(&letter))
}

#[test]
fn a_report_changes_only_its_words() {
    let report = |lang: &str| -> Value {
        serde_json::from_str(&run(&format!("domino --json --lang {lang}"), MUTILATED).1).unwrap()
    };
    let english = report("en-GB");
    for lang in ["es-MX", "ru_RU.UTF-8", "zh-CN"] {
        let mut other = report(lang);
        assert_ne!(other["summary"], english["summary"]);
        for field in ["summary", "mentions"] {
            other[field] = english[field].clone();
        }
        assert_eq!(other, english);
        assert_eq!(run(&format!("domino --lang {lang}"), MUTILATED), (0, "No\n".into()));
    }
}

#[test]
fn every_subcommand_takes_it_and_so_do_refusals() {
    for (arguments, input) in [
        ("trace fling --algorithm backtrack --lang ru", ONE_FLING),
        ("draw fling --lang ru", ONE_FLING),
        ("--lang ru maze", "2 3\n?\n"),
        ("maze --lang ru no-such-file", ""),
        ("maze --time-limit soon --lang=ru", ""),
        ("--lang ru draw fling", ONE_FLING),
        ("--lang=ru draw fling", ONE_FLING),
    ] {
        assert!(has_cyrillic(&run(arguments, input).1), "{arguments}");
    }
}

#[test]
fn a_note_names_its_board_in_the_language() {
    let (_, words) = run("domino --count --lang ru", "2048\n");
    assert!(words.contains("доска 1: "), "{words}");
}

#[test]
fn a_tool_keeps_its_usage_line_behind_a_language() {
    let (status, words) = run("--lang ru draw fling --layer nothing", ONE_FLING);
    assert_eq!(status, 2);
    assert!(has_cyrillic(&words) && words.contains("Usage: gridproof draw"), "{words}");
}

#[test]
fn tikz_names_the_package_for_its_script() {
    let (status, tikz) = run("draw fling --format tikz --lang ru", ONE_FLING);
    assert_eq!(status, 0);
    assert!(tikz.contains("\\usepackage[T2A]{fontenc}"), "{tikz}");
}

#[test]
fn an_unknown_language_is_refused_with_the_known_ones() {
    let (status, words) = run("domino --lang xx", MUTILATED);
    assert_eq!(status, 2);
    assert!(words.contains("en, es, ru, zh"), "{words}");
}
