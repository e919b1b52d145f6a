//! `gridproof draw`, run as people run it.

use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};

const ROOM: &str = "2 2\n _ _\n|   |\n|_ _|\n";

fn draw(arguments: &[&str], input: &str) -> Output {
    draw_with(Command::new(env!("CARGO_BIN_EXE_gridproof")), arguments, input)
}

fn draw_with(mut command: Command, arguments: &[&str], input: &str) -> Output {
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
    let long_label = format!("label 1,1 {}", "x".repeat(20_000));
    let many_labels = format!("label a1 {};", "x".repeat(500)).repeat(40);
    for (arguments, input, why) in [
        (&["maze", "--out", "room.pdf"][..], ROOM, "cannot write .pdf"),
        (&["maze", "--layer", "forced"], ROOM, "there is no layer 'forced'"),
        (&["maze", "--algorithm", "augment"], ROOM, "choose dfs or union-find"),
        (&["maze", "--marks", "shade 3,1"], ROOM, "3,1 is not on the board"),
        (&["domino"], "2000\n", "too large to draw as shapes"),
        (&["domino", "--format", "tikz"], "200\n", "too large for TeX's memory"),
        (&["maze", "--format", "tikz", "--marks", "label 1,1 ☃"], ROOM, "cannot print ☃ (U+2603)"),
        (&["maze", "--format", "png", "--marks", &long_label], ROOM, "a label takes at most 500"),
        (&["fling", "--format", "png", "--marks", &many_labels], "B.B.B\n", "a PNG takes at most"),
    ] {
        let done = draw(arguments, input);
        let message = String::from_utf8(done.stderr).unwrap();
        assert_eq!((done.status.code(), done.stdout.len()), (Some(2), 0), "{message}");
        assert!(message.contains(why), "{message}");
    }
}

/// Only Linux lets a test choose the system's fonts.
#[cfg(target_os = "linux")]
#[test]
fn a_png_has_its_text_whichever_fonts_are_installed() {
    for (name, font) in [("none", None), ("other", Some(dejavu::sans_condensed::bold()))] {
        let folder = format!("{}/fonts-{name}", env!("CARGO_TARGET_TMPDIR"));
        fs::create_dir_all(&folder).unwrap();
        if let Some(font) = font {
            fs::write(format!("{folder}/only.ttf"), font).unwrap();
        }
        let settings = format!("{folder}/fonts.conf");
        fs::write(&settings, format!("<fontconfig><dir>{folder}</dir></fontconfig>")).unwrap();
        let labelled = |label: &str| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_gridproof"));
            command.env("FONTCONFIG_FILE", &settings);
            let marks = format!("label 1,1 {label}");
            draw_with(command, &["maze", "--format", "png", "--marks", &marks], ROOM)
        };
        // These have tags of one size, so only their letters differ.
        let [one, other] =
            ["1≤", "2≥"].map(|label| image::load_from_memory(&labelled(label).stdout));
        assert!(one.unwrap() != other.unwrap(), "{name}");

        let refusal = String::from_utf8(labelled("a迷").stderr).unwrap();
        assert!(refusal.contains("no installed font has 迷 (U+8FF7)"), "{refusal}");
    }
}
