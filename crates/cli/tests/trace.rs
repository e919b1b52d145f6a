//! `gridproof trace`, run as people run it.

mod support;

use serde_json::{Value, json};
use support::run;

const ROOM: &str = "2 2\n _ _\n|   |\n|_ _|\n";
/// A lost board whose plain search takes days.
const ENDLESS: &str = "B.B.B.B.B..\n...........\nB.B.B.B.B..\n...........\nB.B.B.B.B..\n\
                       ...........\nB.B.B.B.B..\n...........\nB.B.B.B.B..\n..........B\n";

fn json_of(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&run("trace", arguments, input).1).unwrap()
}

#[test]
fn the_table_has_the_code_and_a_row_for_each_step() {
    let (status, out, err) = run("trace", "maze --algorithm dfs", ROOM);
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
    let (status, out, err) = run("trace", "fling --algorithm backtrack --time-limit 1e-9", ENDLESS);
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
        let (status, out, err) = run("trace", arguments, ROOM);
        assert!(status == Some(2) && out.is_empty() && err.contains(hint), "{err}");
    }
}

#[test]
fn an_end_that_is_out_of_reach_is_refused_and_no_step_is_printed() {
    let (status, out, err) =
        run("trace", "fling --algorithm backtrack --from end --max-steps 9", ENDLESS);
    assert_eq!((status, &*out), (Some(2), ""));
    assert!(err.contains("has not ended after 2,000,880 steps"), "{err}");
}
