use gridproof::fling::Board;

use crate::{alternatives, assert_refused, grids, grids_as, notes, rivals};

#[test]
fn the_judge_format_may_lose_its_count_and_its_line_breaks() {
    for text in
        ["1\n2 3\nB.B\n..B\n", "2 3\nB.B\n..B", "1 2 3 B.B ..B", "2 3 B.B ..B", "1\n2\n3\nB.B ..B"]
    {
        assert_eq!(grids::<Board>(text), "B.B/..B");
        assert_eq!(notes::<Board>(text), "");
        assert_eq!(grids::<Board>(&format!("Input:\n{text}")), "B.B/..B");
    }
    assert_eq!(grids::<Board>("Input: 2 1 2 B. 1 1 B"), "B. + B");
}

#[test]
fn any_ball_stands_against_any_empty_square() {
    for ball in ["B", "b", "O", "o", "@", "*", "1", "●"] {
        for empty in [".", "_", "-", "0", " ", "·"] {
            let grid = "B..B\n....\n.B.B\n".replace('B', ball).replace('.', empty);
            assert_eq!(grids::<Board>(&grid), "B..B/..../.B.B");
            assert_eq!(grids::<Board>(&format!("1\n3 4\n{grid}")), "B..B/..../.B.B");
        }
    }
}

#[test]
fn squares_may_be_parted_or_listed() {
    for text in [
        "B . B\n. . B",
        "1  0  1\n0  0  1",
        "1\n2 3\n1 0 1\n0 0 1",
        "B,.,B\n.,.,B",
        "B, ., B,\n., ., B,",
        "B;;B\n;;B",
        "2,3,\n1,0,1\n0,0,1\n,,\n",
        "\"B\",\"\",\"B\"\n\"\",\"\",\"B\"",
        "B\t.\tB\n.\t.\tB",
        "B\t\tB\n\t\tB",
        "TRUE,FALSE,TRUE\nFALSE,FALSE,TRUE",
        "[[1,0,1],[0,0,1]]",
        "[\n  [1, 0, 1],\n\n  [0, 0, 1]\n]",
        "[[true, false, true], [false, false, true]]",
        "[[1. 0. 1.]\n [0. 0. 1.]]",
        "[1, 0, 1]\n[0, 0, 1]",
        "1.00e+00 0.00e+00 1.00e+00\n0.00e+00 0.00e+00 1.00e+00",
        "1E+00,0E+00,1E+00\n0E+00,0E+00,1E+00",
        "sep=,\n1,0,1\n0,0,1",
        "sep=;\r\nB;;B\r\n;;B",
        "\"sep=\t\"\n1\t0\t1\n0\t0\t1",
        ">>> board = [[1, 0, 1],\n...   [0, 0, 1]]\n>>> is_solvable(board)\nTrue",
        "[['B', '.', 'B'], ['.', '.', 'B']]",
        "[\"B.B\", \"..B\"]",
        "{\"board\": [[1,0,1],[0,0,1]]}",
        "int board[2][3] = {\n  {1, 0, 1}, // top\n  {0, 0, 1},\n};",
        "\"B.B\",\n\"..B\",",
    ] {
        assert_eq!(grids::<Board>(text), "B.B/..B", "{text}");
    }
}

#[test]
fn a_spreadsheet_keeps_its_empty_rows_and_columns() {
    assert_eq!(grids::<Board>("\t\t\n\tB\t\n\t\t\n\t\tB\n"), ".../.B./.../..B");
    assert_eq!(grids::<Board>(",,\n,B,\n,,\n"), ".../.B./...");
}

#[test]
fn a_row_of_two_ones_is_not_a_size_line() {
    assert_eq!(grids::<Board>("1 1\n0 1\n1 1"), "BB/.B/BB");
    assert_eq!(grids::<Board>("1 1\n1"), "B");
}

#[test]
fn blank_lines_part_boards() {
    assert_eq!(grids::<Board>("B.\n.B\n\n\nB.B\n"), "B./.B + B.B");
    assert_eq!(grids::<Board>("[[[1,0]], [[0],[1]]]"), "B. + ./B");
    assert_eq!(grids::<Board>("Level 1\nB.\n.B\nLevel 2\nB.B\n"), "B./.B + B.B");
    assert_eq!(grids_as::<Board>("B.\n.B\n\nBB", Some("one-board")), "B./.B/BB");
}

#[test]
fn a_blank_line_may_be_a_row_where_spaces_are_empty_squares() {
    let text = "B  B\n\n B";
    assert_eq!(rivals::<Board>(text), ["one-board", "separate-boards"]);
    assert_eq!(grids_as::<Board>(text, Some("one-board")), "B..B/..../.B..");
    assert_eq!(grids::<Board>("B  B\n    \n B"), "B..B/..../.B..");
    assert_eq!(grids_as::<Board>(text, Some("separate-boards")), "B..B + B");
}

#[test]
fn x_is_empty_against_a_ball_and_a_ball_against_an_empty_square() {
    assert_eq!(grids::<Board>("XOX\nXXO\n\nXXX\nXXX"), ".B./..B + .../...");
    assert_eq!(grids::<Board>("X.X"), "B.B");
    assert_eq!(grids_as::<Board>("XOX", Some("x-is-ball")), "B.B");
    assert_eq!(alternatives::<Board>("XOX", Some("x-is-ball")), ["x-is-empty"]);
    assert_refused::<Board>("O.X", (1, 3), "could be a ball or an empty square");
}

#[test]
fn balls_with_single_spaces_between_them_can_be_read_either_way() {
    assert_eq!(grids::<Board>("B B\nB B"), "B.B/B.B");
    assert_eq!(alternatives::<Board>("B B\nB B", None), ["spaces-separate"]);
    assert_eq!(grids_as::<Board>("B B\nB B", Some("spaces-separate")), "BB/BB");
    assert_eq!(grids::<Board>("2 2\nB B\nB B"), "BB/BB");
}

#[test]
fn faults_are_named_where_they_are() {
    assert_refused::<Board>(
        "1\n3 3\nB.B\n..\n...\n",
        (4, 3),
        "has 2 squares, but the size line says 3",
    );
    assert_refused::<Board>("B.B\n....\n...", (2, 4), "has 4 squares, but the first row has 3");
    assert_refused::<Board>("1 3 3 B.B .. ...", (1, 11), "has 2 squares");
    assert_refused::<Board>("2\n2 2\nB.\n..\n", (1, 1), "the text has 1 board");
    assert_refused::<Board>("1\n1 2\nB.\n1 2\n.B\n", (1, 1), "the text has 2 boards");
    assert_refused::<Board>("1\n1 2\nB.\n.B\n", (4, 1), "says 1 row, but the board has 2");
    assert_refused::<Board>("3 2\nB.B\n...", (3, 4), "rows first");
    assert_refused::<Board>("B.B\n.?.", (2, 2), "“?” is not a square");
    assert_refused::<Board>("B.B\n.#.", (2, 2), "“#” is not a square");
    assert_refused::<Board>("BO\nOB", (1, 1), "second kind of ball");
    assert_refused::<Board>("1,0,0\n1,10,0", (2, 3), "not one square");
    assert_refused::<Board>("[[1,0], ..., [0,1]]", (1, 9), "a row in brackets");
    assert_refused::<Board>("[[null,0],[0,1]]", (1, 3), "not one square");
    assert_refused::<Board>("1,0,1\n0,,1", (2, 3), "a blank cell");
    assert_refused::<Board>("[[1,0],[0,1],", (1, 14), "closing bracket");
    assert_refused::<Board>("[[1,0],[0,1]]\nB.B", (2, 1), "outside the brackets");
    assert_refused::<Board>("1\n17 1\nB", (2, 1), "at most 16");
    assert_refused::<Board>(&format!("{0}\n{0}", "B.".repeat(9)), (1, 1), "at most 16");
    assert_refused::<Board>(&"B.".repeat(9), (1, 1), "line breaks");
}
