//! `gridproof draw`, run as people run it.

use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};

const ROOM: &str = "2 2\n _ _\n|   |\n|_ _|\n";

fn draw(arguments: &[&str], input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridproof"));
    command.current_dir(env!("CARGO_TARGET_TMPDIR")).arg("draw").args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that refuses its arguments exits without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

#[test]
fn each_subject_has_its_title() {
    for (arguments, title) in [
        (&[][..], ": Has a loop</title>"),
        (&["--answer", "hidden"], "2 rows by 2 columns</title>"),
        (&["--algorithm", "dfs", "--step", "2"], ", step 2</title>"),
        (&["--layer", "route", "--picks", "0,0 1,1"], "oute</title>"),
    ] {
        let svg = String::from_utf8(draw(&[&["maze"], arguments].concat(), ROOM).stdout).unwrap();
        assert!(svg.starts_with("<svg") && svg.contains(title), "{arguments:?}: {svg}");
    }
}

#[test]
fn the_name_of_the_file_chooses_its_format() {
    for (name, start) in
        [("room.svg", &b"<svg"[..]), ("room.PNG", b"\x89PNG"), ("room.tex", b"% Maze")]
    {
        let done = draw(&["maze", "--out", name], ROOM);
        assert!(done.status.success() && done.stdout.is_empty());
        let file = fs::read(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"))).unwrap();
        assert!(file.starts_with(start), "{name}");
    }
}

#[test]
fn a_refusal_says_why_and_writes_nothing() {
    for (arguments, input, why) in [
        (&["maze", "--out", "room.pdf"][..], ROOM, "cannot write .pdf"),
        (&["maze", "--layer", "forced"], ROOM, "there is no layer 'forced'"),
        (&["maze", "--algorithm", "augment"], ROOM, "choose dfs or union-find"),
        (&["maze", "--marks", "shade 3,1"], ROOM, "3,1 is not on the board"),
        (&["domino"], "2000\n", "too large to draw as shapes"),
    ] {
        let done = draw(arguments, input);
        let message = String::from_utf8(done.stderr).unwrap();
        assert_eq!((done.status.code(), done.stdout.len()), (Some(2), 0), "{message}");
        assert!(message.contains(why), "{message}");
    }
}
