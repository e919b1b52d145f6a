//! `gridproof sample`, run as people run it.

mod support;

use support::run;

#[test]
fn tilings_are_printed_as_rows_or_as_a_line_of_json_each() {
    let board = "2 3\n..#\n###\n";
    assert_eq!(run("sample", "domino --samples 2", board).1, "><#\n###\n\n><#\n###\n");
    let line = "{\"tiling\":[\"><#\",\"###\"]}\n";
    assert_eq!(run("sample", "domino --samples 2 --json", board).1, line.repeat(2));
}

#[test]
fn a_seed_repeats_its_tilings_and_no_seed_does_not() {
    let drawn = |arguments| run("sample", arguments, "20").1;
    assert!(drawn("domino --seed 4 --samples 3").starts_with(&drawn("domino --seed 4")));
    assert_ne!(drawn("domino --seed 4"), drawn("domino --seed 5"));
    assert_ne!(drawn("domino"), drawn("domino"));
}

#[test]
fn what_cannot_be_sampled_is_refused_with_the_reason() {
    for (arguments, input, reason) in [
        ("domino", "8\n1 1\n8 8", "This board has no tiling."),
        ("domino", "1100", "too large"),
        ("maze", "", "only domino boards"),
    ] {
        let (status, out, err) = run("sample", arguments, input);
        assert_eq!((status, &*out), (Some(2), ""));
        assert!(err.contains(reason), "{err}");
    }
}

#[test]
fn a_time_limit_ends_the_run_after_a_whole_tiling() {
    let (status, out, err) =
        run("sample", "domino --json --samples 99999999999 --time-limit 0.1", "4");
    assert_eq!(status, Some(3));
    let ungrouped = err.replace(',', "");
    assert!(ungrouped.contains(&format!("time ran out after {} of", out.lines().count())), "{err}");
}
