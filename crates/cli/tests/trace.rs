//! `gridproof trace`, run as people run it.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const ROOM: &str = "2 2\n _ _\n|   |\n|_ _|\n";
/// A lost board whose plain search takes days.
const ENDLESS: &str = "B.B.B.B.B..\n...........\nB.B.B.B.B..\n...........\nB.B.B.B.B..\n\
                       ...........\nB.B.B.B.B..\n...........\nB.B.B.B.B..\n..........B\n";

/// The exit status, the output and the messages.
fn trace(arguments: &str, input: &str) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridproof"));
    command.arg("trace").args(arguments.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that refuses its arguments exits without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let done = child.wait_with_output().unwrap();
    let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (done.status.code(), out, err)
}

fn json_of(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&trace(arguments, input).1).unwrap()
}

#[test]
fn the_table_has_the_code_and_a_row_for_each_step() {
    let (status, out, err) = trace("maze --algorithm dfs", ROOM);
    assert_eq!((status, &*err), (Some(0), ""));
    assert!(out.starts_with("```text\n 1  for each cell:\n"), "{out}");
    let row =
        "| 2 | 9 | Go right to r1c2, which is new, and put it on the stack. | r1c1 → r1c2 |\n";
    assert!(out.contains(row) && out.ends_with("r1c1 → r1c2 → r2c2 → r2c1 |\n"), "{out}");
}

#[test]
fn json_has_the_steps_and_the_reports_status() {
    let found = json_of("maze --algorithm union-find --json --from key", ROOM);
    assert_eq!((&found["status"], &found["complete"]), (&json!("has-loop"), &json!(true)));
    let step = &found["steps"][0];
    assert_eq!(
        [&step["event"], &step["from"], &step["at"]],
        [&json!("loop"), &json!([1, 0]), &json!([1, 1])]
    );
    assert_eq!(found["from"], 8);
}

#[test]
fn equal_colours_do_not_make_the_status_tileable() {
    let found = json_of("domino --algorithm colouring --json", "1 4\n.##.\n");
    assert_eq!(found["steps"][3]["event"], "balanced");
    assert_eq!(found["status"], "untileable");
}

#[test]
fn an_endless_search_is_cut_by_steps_or_by_time() {
    let found = json_of("fling --algorithm backtrack --json --max-steps 50", ENDLESS);
    assert_eq!(found["steps"].as_array().unwrap().len(), 50);
    assert_eq!((&found["status"], &found["complete"]), (&json!("unsolvable"), &json!(false)));
    let (status, out, err) = trace("fling --algorithm backtrack --time-limit 1e-9", ENDLESS);
    assert!(status == Some(3) && err.contains("time ran out at step"), "{err}");
    assert!(out.contains("\nThe run goes on from step "));
}

#[test]
fn wrong_arguments_are_refused_with_the_choices() {
    for (arguments, hint) in [
        ("fling --algorithm dfs", "choose backtrack"),
        ("maze --algorithm dfs --from soon", "key or end"),
        ("maze --algorithm dfs --board 2", "there is no board 2"),
    ] {
        let (status, out, err) = trace(arguments, ROOM);
        assert!(status == Some(2) && out.is_empty() && err.contains(hint), "{err}");
    }
}
