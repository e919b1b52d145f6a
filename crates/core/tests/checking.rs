//! Answers as people and judges write them.

use gridproof::{
    Budget, Check, CheckOptions, Notation, Numbering, Solve, SolveOptions, domino, fling, maze,
};
use serde_json::{Value, json};

const FLING: &str = "B.B\n...\n.B.";
/// Three rows of four, without the top right square and the one below it.
const DOMINO: &str = "3 4\n...#\n...#\n....";
const MAZE: &str = "2 3\n _ _ _\n|   |_|\n|_ _|_|";

fn ruling<P: Notation + Check>(board: &str, answer: &str) -> String {
    ruling_with::<P>(board, answer, CheckOptions::default())
}

fn ruling_with<P: Notation + Check>(board: &str, answer: &str, options: CheckOptions) -> String {
    let (boards, budget) = (P::read(board, None).unwrap().boards, Budget::unlimited());
    match budget.run(P::check_all(&boards, answer, options, &budget)) {
        Ok(checked) => {
            assert_eq!(checked.accepted, checked.summary.id() == "check-accepted");
            checked.summary.to_string()
        }
        Err(error) => error.to_string(),
    }
}

fn assert_accepted<P: Notation + Check>(board: &str, answers: &[&str]) {
    for answer in answers {
        let ruling = ruling::<P>(board, answer);
        assert!(ruling.starts_with("Accepted"), "{answer:?}: {ruling}");
    }
}

fn assert_ruled<P: Notation + Check>(board: &str, cases: &[(&str, &str)]) {
    for (answer, wanted) in cases {
        let ruling = ruling::<P>(board, answer);
        assert!(ruling.starts_with(wanted), "{answer:?}: {ruling}");
    }
}

fn report<P: Notation + Solve>(board: &str, proof: bool) -> Value {
    let (board, budget) = (P::read(board, None).unwrap().boards.remove(0), Budget::unlimited());
    serde_json::to_value(budget.run(board.solve(SolveOptions { count: false, proof }, &budget)))
        .unwrap()
}

#[test]
fn flings_are_read_however_they_are_written() {
    assert_accepted::<fling::Board>(
        FLING,
        &[
            "a3 right, b1 up",
            "\u{feff}1. Fling a3 right.\r\n2. Fling b1 up.\r\n",
            "1) A3 R\n2) B1 U",
            "Move 1: a3 east. Move 2: b1 north.",
            "a3r b1u",
            "a3→ b1↑",
            "a3-c3 b1-b3",
            "a3 → c3, b1 → b3",
            "a3 -> c3; b1 -> b3",
            "Yes\n2\n0 0 R\n2 1 U\n",
            "(1, 1) right (3, 2) up",
            "row 1, column 1 right, then row 3, column 2 up",
            "1 3 R 2 1 U",
            r#"[{"direction": "right", "from": [0, 0]}, {"direction": "up", "from": [2, 1]}]"#,
            r#"{"moves": [{"from": [0, 0], "direction": "right"}, {"from": [2, 1], "direction": "up"}]}"#,
            "yes",
        ],
    );
}

#[test]
fn the_first_wrong_fling_is_named() {
    assert_ruled::<fling::Board>(
        FLING,
        &[
            (
                "a3 right\nb1 left",
                "Rejected: move 2, on line 2: flung left, the ball on b1 hits nothing.",
            ),
            ("a2 up", "Rejected: move 1, on line 1: there is no ball on a2."),
            ("a3 right, z9 up", "Rejected: move 2, on line 1: it is off the board."),
            ("a3 right", "Rejected: the moves are legal, but they leave 2 balls."),
            (
                "1 1 R\n3 2 D",
                "Rejected: move 2, on line 2: flung down, the ball on b1 hits nothing (reading the numbers as row and column from 1).",
            ),
            ("No", "Rejected: the answer is Yes, not No."),
            ("No\na3 right, b1 up", "Rejected: the answer says No and goes on"),
            ("", "Rejected: the moves are legal, but they leave 3 balls."),
            (
                "a3 right\nb1 sideways",
                "line 2, column 4: \"sideways\" is not a square or a direction.",
            ),
            ("0 0 R -1 1 U", "line 1, column 8: no square has this number."),
            ("0 0 R 2 U", "line 1, column 7: a square takes two numbers"),
            ("{\"status\": \"solvable\",\n\"moves\": [", "line 2, column 10: this is not JSON"),
        ],
    );
}

#[test]
fn a_finished_search_is_never_taken_on_trust() {
    let lost = "B.B\n...\nB..";
    let (bare, proved) = (report::<fling::Board>(lost, false), report::<fling::Board>(lost, true));
    assert_eq!(bare["reason"]["kind"], "exhausted");
    assert_accepted::<fling::Board>(lost, &[&bare.to_string(), &proved.to_string(), "No"]);

    let forged = json!({"status": "unsolvable", "reason": {"kind": "exhausted", "positions": 9, "best": []}});
    assert_ruled::<fling::Board>(
        FLING,
        &[(&forged.to_string(), "Rejected: the answer is Yes, not No.")],
    );
    for (pointer, value, flaw) in [
        (
            "/proof/positions/0/why",
            json!("trust-me"),
            "Rejected: the report is not well formed: unknown variant `trust-me`",
        ),
        ("/proof/positions", json!([]), "Rejected: the proof does not start with this board."),
        (
            "/fewestBalls",
            json!(3),
            "Rejected: the best line leaves 2 balls, and `fewestBalls` is 3.",
        ),
        ("/answer", json!("Yes"), "Rejected: the report's answer and status disagree."),
        ("/status", json!("unknown"), "Rejected: the report's status is neither"),
        ("/rows", json!(8), "Rejected: the report is for 8 by 3 squares"),
    ] {
        let mut tampered = proved.clone();
        *tampered.pointer_mut(pointer).unwrap() = value;
        assert_ruled::<fling::Board>(lost, &[(&tampered.to_string(), flaw)]);
    }
}

#[test]
fn a_check_that_runs_out_of_time_rules_neither_way() {
    let (board, budget) = (fling::Board::read(FLING, None).unwrap().boards[0], Budget::of(0));
    let checked = budget.run(board.check("Yes", &budget)).unwrap();
    assert_eq!((checked.accepted, checked.complete), (false, false));
}

#[test]
fn tilings_are_read_however_they_are_written() {
    assert_accepted::<domino::Board>(
        DOMINO,
        &[
            &report::<domino::Board>(DOMINO, false).to_string(),
            "><v#\n><^#\n><><",
            "<>^.\n<>v.\n<><>",
            "YES\nLRU.\nLRD.\nLRLR\n",
            "--|#\n--|#\n----",
            "aab.\nccb.\naadd",
            "1 1 2 0\n3 3 2 0\n4 4 10 10",
            r#"{"tiling": ["><v#", "><^#", "><><"]}"#,
            "(1,3)-(2,3) (1,2)-(2,2) (3,2)-(3,3) (1,1)-(2,1) (3,1)-(4,1)",
            "5\n0 0 0 1\n1 0 1 1\n0 2 1 2\n2 0 2 1\n2 2 2 3",
            "a3-b3 a2-b2 c2 up a1 right c1-d1",
            "Yes\n4\n1 3\n1 2\n1 1\n3 1\n1\n3 2\n",
            "Yes",
        ],
    );
    assert_accepted::<domino::Board>(
        "4\n1 1\n2 2",
        &["No", &report::<domino::Board>("4\n1 1\n2 2", false).to_string()],
    );
}

#[test]
fn the_first_wrong_domino_is_named() {
    assert_ruled::<domino::Board>(
        DOMINO,
        &[
            ("><v#\n><^#\n><..", "Rejected: (3, 1) is left bare."),
            ("><v#\n><^#\n><>>", "Rejected: the domino at (3, 1) lacks its other half."),
            ("><><\n><><\n><><", "Rejected: (4, 3) is removed, so no domino may cover it."),
            ("aab.\naab.\nccdd", "Rejected: more than one square beside (1, 3) has its label."),
            ("><v#\n><^\n><><", "Rejected: row 2 of the tiling is 3 wide, and the board is 4."),
            ("a3-b3\nb3-b2", "Rejected: domino 2, on line 2: (2, 3) is covered twice."),
            ("a3-c3", "Rejected: domino 1, on line 1: (1, 3) and (3, 3) are not side by side."),
            ("No", "Rejected: the answer is Yes, not No."),
        ],
    );
}

#[test]
fn loops_are_read_however_they_are_written() {
    assert_accepted::<maze::Board>(
        MAZE,
        &[
            &report::<maze::Board>(MAZE, false).to_string(),
            "(1,1) (1,2) (2,2) (2,1)",
            "(1,1) -> (1,2) -> (2,2) -> (2,1) -> (1,1)",
            "(1,1) → (2,1) → (2,2) → (1,2)",
            "NO\n4\n0 0\n0 1\n1 1\n1 0\n",
            "[[0,0],[0,1],[1,1],[1,0]]",
            "row 1, column 1. row 1, column 2. row 2, column 2. row 2, column 1.",
            "1 1 RDLU",
            "from (1, 1) go east, south, west, north",
            "NO",
        ],
    );
}

#[test]
fn the_first_wrong_step_is_named() {
    assert_ruled::<maze::Board>(
        MAZE,
        &[
            (
                "1 1\n1 2\n1 3\n2 3",
                "Rejected: on line 3, the loop goes through a wall from row 1, column 2 to row 1, column 3",
            ),
            (
                "1 1\n1 2\n2 1\n2 2",
                "Rejected: on line 3, the loop jumps from row 1, column 2 to row 2, column 1",
            ),
            ("1 1 RL", "Rejected: on line 1, a loop needs at least 4 cells"),
            ("1 1 RDUL", "Rejected: on line 1, the loop visits row 1, column 2 twice"),
            ("1 1 RDLL", "Rejected: on line 1, cell 5 of the loop is off the board"),
            ("RDLU", "Rejected: on line 1, the steps need a cell to start from"),
            ("YES", "Rejected: the answer is NO, not YES."),
        ],
    );
}

#[test]
fn every_board_of_a_file_needs_its_own_right_answer() {
    let boards = "3\n1 3\nB.B\n1 3\nBB.\n1 4\nB..B\n";
    let reports = ["B.B", "BB.", "B..B"].map(|board| report::<fling::Board>(board, false));
    let lines = reports.each_ref().map(Value::to_string).join("\n");
    assert_accepted::<fling::Board>(
        boards,
        &["Yes No Yes", "Yes\na1 right\nNo\nYes\n1\n0 3 L\n", &lines, &json!(reports).to_string()],
    );
    assert_ruled::<fling::Board>(
        boards,
        &[
            ("Yes\nNo\nNo\n", "Rejected: board 3: the answer is Yes, not No."),
            ("Yes\nNo\nYes\na1 left", "Rejected: board 3: move 1, on line 4"),
            ("Yes\n", "Rejected: there is 1 answer for 3 boards."),
            ("", "Rejected: there is no answer for 3 boards."),
            ("Yes No Yes No", "Rejected: there are 4 answers for 3 boards."),
            (&reports[0].to_string(), "Rejected: there is 1 answer"),
            ("a1 right", "line 1, column 1: there are 3 boards, so each answer must start"),
        ],
    );
}

#[test]
fn a_count_is_counted_again() {
    let mut tiled = report::<domino::Board>("....\n....\n....\n....", false);
    for (count, wanted) in
        [("36", "Accepted"), ("7", "Rejected: the report's `tilings` should be 36.")]
    {
        tiled["tilings"] = json!(count);
        assert_ruled::<domino::Board>("....\n....\n....\n....", &[(&tiled.to_string(), wanted)]);
    }
    let mut won = report::<fling::Board>("B.B", false);
    won["distinctSolutions"] = json!("9");
    assert_ruled::<fling::Board>(
        "B.B",
        &[
            (&won.to_string(), "Rejected: the report's `distinctSolutions` should be"),
            ("Yes\n2\n0 0 R", "Rejected: the list has 1 item, but it starts with the count 2"),
            (
                r#"{"moves": "a1 right", "solutions": "9"}"#,
                "Rejected: the report has no `status`, so",
            ),
        ],
    );
}

#[test]
fn the_fewest_balls_are_searched_for_again() {
    let lost = "B.B\n...\nB..";
    let mut lazy = report::<fling::Board>(lost, true);
    (lazy["reason"]["best"], lazy["fewestBalls"]) = (json!([]), json!(3));
    assert_ruled::<fling::Board>(
        lost,
        &[(&lazy.to_string(), "Rejected: a line leaves 2 balls, and `fewestBalls` is 3.")],
    );
    assert_accepted::<fling::Board>(
        "BB\nB.",
        &[&report::<fling::Board>("BB\nB.", false).to_string()],
    );
}

#[test]
fn a_wrong_list_does_not_pass_as_a_picture() {
    assert_ruled::<domino::Board>(
        "....\n....",
        &[
            ("1 1 2 2\n2 2 1 1", "Rejected"),
            ("1 1 2 2\n3 3 4 4", "Accepted"),
            ("a a b b\nb b a a", "Accepted"),
        ],
    );
    assert_ruled::<domino::Board>(
        "..\n..",
        &[("a1 b2\na1 b2", "Rejected"), ("1 1\n2 2", "Rejected")],
    );
}

#[test]
fn evidence_and_a_numbering_can_be_demanded() {
    let mut options = CheckOptions::default();
    (options.evidence, options.numbering) = (true, Some(Numbering::Cartesian));
    let ruled = |answer| ruling_with::<domino::Board>("...\n...", answer, options);
    assert!(ruled("Yes").starts_with("Rejected: Yes comes without a tiling"));
    assert!(ruled("Yes\n1 1 1 2\n2 1 2 2\n3 1 3 2").starts_with("Accepted"));
    let swapped = "1 1 2 1\n1 2 2 2\n1 3 2 3";
    assert!(ruled(swapped).starts_with("Rejected: domino 3, on line 3: it is off the board"));
    assert_accepted::<domino::Board>("...\n...", &[swapped]);
}

#[test]
fn nothing_is_read_past_the_first_fault() {
    assert_ruled::<maze::Board>(MAZE, &[("1 1\n1 2\n1 3\n1 2\nnonsense", "Rejected: on line 3")]);
}

#[test]
fn a_reports_route_must_be_a_shortest_one() {
    let open = "#####\n#S..#\n#..G#\n#####";
    let with = |route: Value| {
        let mut report = report::<maze::Board>(open, false);
        report["route"] = route;
        ruling::<maze::Board>(open, &report.to_string())
    };
    for cells in [[[1, 1], [1, 2], [1, 3], [2, 3]], [[1, 1], [2, 1], [2, 2], [2, 3]]] {
        assert!(with(json!({ "cells": cells })).starts_with("Accepted"));
    }
    for route in [
        json!({ "cells": [[0, 0], [9, 9]] }),
        json!({ "cells": [] }),
        json!({ "cells": [[1, 1], [2, 1], [2, 2], [1, 2]] }),
        json!({ "cells": [[1, 1], [2, 1], [2, 2], [1, 2], [1, 3], [2, 3]] }),
        json!({ "cells": [[1, 1], [1, 2], [1, 3], [2, 3]], "ends": [[1, 1], [1, 1]] }),
    ] {
        let ruling = with(route);
        assert!(ruling.starts_with("Rejected") && ruling.contains("`route`"), "{ruling}");
    }
    let apart = "#####\n#S#G#\n#####";
    assert_accepted::<maze::Board>(apart, &[&report::<maze::Board>(apart, false).to_string()]);
}

#[test]
fn a_report_cannot_have_the_other_verdicts_evidence() {
    let mut won = report::<fling::Board>(FLING, false);
    won["fewestBalls"] = json!(999);
    assert!(ruling::<fling::Board>(FLING, &won.to_string()).contains("cannot have `fewestBalls`"));
}
