//! `stress`, `generate` and the help, run as people run them.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

const GRIDPROOF: &str = env!("CARGO_BIN_EXE_gridproof");

/// The exit status, the output and the error output.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let done = Command::new(GRIDPROOF).args(arguments).output().unwrap();
    let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (done.status.code().unwrap(), out, err)
}

/// A path at which there is nothing yet.
fn fresh(name: &str) -> String {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("judging").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder.join(name).to_str().unwrap().into()
}

#[test]
fn a_right_program_passes() {
    for puzzle in ["fling", "domino", "maze"] {
        let (status, out, _) =
            run(&["stress", puzzle, "--seconds=1", "--time-limit=600", "--", GRIDPROOF, puzzle]);
        assert!(status == 0 && out.starts_with("No failure in "), "{out}");
    }
}

#[test]
fn a_search_that_tests_nothing_does_not_pass() {
    let (status, out, _) = run(&["stress", "maze", "--seconds=1e-12", "--", GRIDPROOF, "maze"]);
    assert!(status == 3 && out.starts_with("Nothing was tested"), "{out}");
}

#[test]
fn a_missing_program_is_named() {
    let (status, out, err) = run(&["stress", "maze", "--", "python3 solution.py"]);
    assert_eq!((status, &*out), (2, ""));
    assert!(err.contains("'python3 solution.py': there is no such program. No shell"), "{err}");
}

#[test]
fn an_input_follows_from_its_seed_on_every_platform() {
    let made = run(&["generate", "maze", "--seed=7", "--rows=3", "--cols=4", "--kind=island"]);
    assert_eq!(made, (0, "3 4\n _ _ _ _\n|   |_|_|\n| | |   |\n|_|_|_ _|\n".into(), String::new()));
    let (_, first, said) = run(&["generate", "fling"]);
    let seed = said.split(' ').nth(2).unwrap();
    assert_eq!(run(&["generate", "fling", "--seed", seed]).1, first);
}

#[test]
fn an_order_that_the_judge_forbids_is_refused() {
    for (arguments, why) in [
        (["fling", "--rows=11"], "from 1 to 10 rows"),
        (["fling", "--boards=101"], "from 1 to 100 boards"),
        (["maze", "--boards=2"], "exactly 1 board"),
        (["maze", "--cols=18446744073709551615"], "100,000 cells"),
        (["domino", "--kind=ring"], "The kinds are any, yes, no, scattered"),
    ] {
        let (status, _, err) = run(&[&["generate"], &arguments[..]].concat());
        assert!(status == 2 && err.contains(why), "{err}");
    }
}

/// The first limit has passed when the clock is first read, and the second is never reached.
#[test]
fn a_time_limit_stops_generating_and_nothing_is_written() {
    let folder = fresh("late");
    let (hard, out) = (["--kind=hard", "--boards=100"], ["--out", &folder]);
    for order in [&hard[..], &out, &[hard, out].concat()] {
        let (status, out, err) =
            run(&[&["generate", "fling", "--time-limit=1e-12"], order].concat());
        assert_eq!((status, &*out), (3, ""));
        assert!(err.contains("time ran out, so nothing was written"), "{err}");
        assert!(!fs::exists(&folder).unwrap());
    }
    let in_time = run(&["generate", "fling", "--seed=1", "--time-limit=1e9"]);
    assert_eq!(in_time, run(&["generate", "fling", "--seed=1"]));
}

#[test]
fn a_test_set_has_its_answers_and_overwrites_nothing() {
    let folder = fresh("set");
    let (status, listing, _) = run(&["generate", "fling", "--tests=3", "--out", &folder]);
    assert_eq!((status, listing.lines().count()), (0, 3));
    let answers = || fs::read_to_string(format!("{folder}/03.ans")).unwrap();
    let right = run(&["fling", &format!("{folder}/03.in")]).1;
    assert_eq!(answers(), right);
    assert_eq!(
        run(&["check", "fling", &format!("{folder}/03.in"), &format!("{folder}/03.ans")]).0,
        0
    );
    let (status, _, err) = run(&["generate", "domino", "--out", &folder]);
    assert!(status == 2 && err.contains("exists already"), "{err}");
    assert_eq!(answers(), right);
}

#[test]
fn neither_an_answer_nor_a_file_name_can_drive_the_terminal() {
    let (board, answer) = (fresh("board"), fresh("answer"));
    fs::write(&board, "B.B").unwrap();
    fs::write(&answer, r#"{"status": "unsolvable", "reason": {"kind": "\r\u001b[2KAccepted\n"}}"#)
        .unwrap();
    let (status, out, _) = run(&["check", "fling", &board, &answer]);
    assert!(status == 4 && out.contains(r"`\r\u{1b}[2KAccepted\n`"), "{out:?}");
    let (status, _, err) = run(&["check", "fling", &board, "\u{1b}[2K\nAccepted"]);
    assert!(status == 2 && err.starts_with(r"gridproof: \u{1b}[2K\nAccepted: "), "{err:?}");
}

#[test]
fn every_subcommand_has_examples_and_is_completed() {
    let help = run(&["--help"]).1;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names: Vec<_> = listed.map_while(|line| line.split_whitespace().next()).collect();
    assert!(names.contains(&"stress"), "{help}");
    let script = run(&["completions", "bash"]).1;
    for name in names.into_iter().filter(|&name| name != "help") {
        let help = run(&["help", name]).1;
        let examples = help.split_once("\nExamples").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("gridproof {name} ")), "{name} has no examples");
        assert!(script.contains(&format!("gridproof,{name})")), "{name}");
    }
}

#[cfg(unix)]
mod programs_in_sh {
    use std::process::Stdio;
    use std::thread::sleep;
    use std::time::Duration;

    use super::*;

    /// The report on a failing solution to the domino problem.
    fn report(flags: &[&str], script: &str) -> String {
        let script = format!("read n; read a b; read c d; {script}");
        // However slow the machine is, no limit is reached unless a test sets one.
        let ample = ["--seconds=600", "--shrink-seconds=600", "--time-limit=600"];
        let is_set =
            |flag: &&str| flags.iter().any(|own| own.split('=').next() == flag.split('=').next());
        let ample: Vec<_> = ample.into_iter().filter(|flag| !is_set(flag)).collect();
        let arguments =
            [&["stress", "domino", "--seed=1"], flags, &ample, &["--", "sh", "-c", &script]];
        let (status, out, err) = run(&arguments.concat());
        assert_eq!((status, &*err), (4, ""), "{out}");
        out
    }

    const RIGHT: &str = "[ $(((a + b + c + d) % 2)) = 1 ] && echo Yes || echo No";

    /// Waits until none of the processes listed in the file at `path` is running.
    fn assert_all_end(path: &str) {
        let ids =
            fs::read_to_string(path).unwrap().split_whitespace().collect::<Vec<_>>().join(",");
        let have_ended = || {
            sleep(Duration::from_millis(20));
            let states =
                Command::new("ps").args(["-o", "stat=", "-p", &ids]).output().unwrap().stdout;
            String::from_utf8(states).unwrap().lines().all(|state| state.trim().starts_with('Z'))
        };
        assert!(!ids.is_empty() && (0..250).any(|_| have_ended()), "{ids}");
    }

    #[test]
    fn a_wrong_answer_is_shown_saved_and_explained() {
        let saved = fresh("wrong");
        let out = report(&["--save", &saved], &RIGHT.replace("a + b + c + d", "a + c"));
        assert_eq!(fs::read_to_string(saved).unwrap(), "2\n1 1\n1 2\n");
        assert!(out.starts_with("Wrong answer.\n"), "{out}");
        for part in
            ["Expected:\n  Yes\n\nGot:\n  No\n", "#/domino?board=1.2x2.", "only x", "Seed 1"]
        {
            assert!(out.contains(part), "{out}");
        }
    }

    #[test]
    fn a_crash_is_shrunk_and_its_message_cannot_drive_the_terminal() {
        let out = report(
            &[],
            &format!("{RIGHT}; [ $n -le 40 ] || {{ printf 'no\\033[2J' >&2; exit 3; }}"),
        );
        assert!(
            out.starts_with("Crash. The program ended with exit status 3.\n\nInput:\n  42\n"),
            "{out}"
        );
        assert!(out.contains("Error output:\n  no\\u{1b}[2J\n"), "{out}");
    }

    #[test]
    fn prompts_and_floods_are_unreadable() {
        assert!(report(&[], "echo Size?").starts_with("Unreadable output. Line 1 has \"Size?\""));
        let out = report(&[], "yes Yes");
        assert!(out.starts_with("Unreadable output. The program printed over") && out.len() < 2000);
    }

    #[test]
    fn a_program_that_hangs_is_stopped_with_its_children() {
        let ids = fresh("hang");
        let out = report(&["--time-limit=0.4"], &format!("sleep 60 & echo $! $$ >> '{ids}'; wait"));
        assert!(out.starts_with("Time-out."), "{out}");
        assert_all_end(&ids);
    }

    #[test]
    fn a_child_that_holds_the_output_open_is_not_waited_for() {
        let ids = fresh("child");
        let out = report(&[], &format!("sleep 60 & echo $! >> '{ids}'; echo Yes"));
        assert!(out.starts_with("Wrong answer.") && out.contains("yes to every board"), "{out}");
        assert_all_end(&ids);
    }

    #[test]
    fn a_program_that_reads_a_file_is_told_so() {
        assert!(report(&[], "cat no-such-folder/input.txt").contains("uses the file input.txt"));
        let script = fresh("silent.sh");
        fs::write(&script, "cat no-such-folder/input.txt 2>/dev/null || true").unwrap();
        let (_, out, _) = run(&["stress", "maze", "--time-limit=600", "--", "sh", &script]);
        assert!(out.contains("uses the file input.txt"), "{out}");
    }

    #[test]
    fn no_board_is_past_the_cap() {
        let script = format!("read n; read a b; read c d; [ $n -le 6 ] || exit 1; {RIGHT}");
        let capped = |size| {
            run(&[
                "stress",
                "domino",
                "--seconds=1",
                "--time-limit=600",
                size,
                "--",
                "sh",
                "-c",
                &script,
            ])
        };
        let (status, out, _) = capped("--max-size=6");
        assert!(status == 0 && out.contains("larger than --max-size 6"), "{out}");
        assert_eq!(capped("--max-size=1").0, 2);
    }

    #[test]
    fn ctrl_c_that_also_ends_the_program_is_no_crash() {
        let (status, out, _) =
            run(&["stress", "maze", "--", "sh", "-c", "kill -INT $PPID; exit 130"]);
        assert!(
            status == 130 && out.starts_with("Interrupted.") && !out.contains("No failure"),
            "{out}"
        );
    }

    #[test]
    fn ctrl_c_stops_the_program() {
        let ids = fresh("interrupt");
        let script = format!("sleep 60 & echo $! $$ >> '{ids}'; wait");
        let arguments = ["stress", "maze", "--time-limit=60", "--", "sh", "-c", &script];
        let child = Command::new(GRIDPROOF).args(arguments).stdout(Stdio::piped()).spawn().unwrap();
        while fs::read(&ids).unwrap_or_default().is_empty() {
            sleep(Duration::from_millis(10));
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let done = child.wait_with_output().unwrap();
        assert!(done.status.code() == Some(130) && done.stdout.starts_with(b"Interrupted."));
        assert_all_end(&ids);
    }
}
