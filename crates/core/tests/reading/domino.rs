use gridproof::domino::Board;
use gridproof::{Format, Notation};

use crate::{alternatives, assert_refused, grids, grids_as, notes, parsed};

#[test]
fn removed_squares_are_x_and_y_from_the_bottom_left() {
    for text in [
        "4\n1 1\n2 3\n",
        "4 1 1 2 3",
        "4\n1\n1\n2\n3",
        "4\n1 1 2 3",
        "4\n(1,1)\n(2, 3)",
        "4 (1,1), (2,3)",
        "4\n[[1, 1], [2, 3]]",
        "4\na1 B3",
        "4,\n1,1\n2,3",
        "4\n1 1\n2 3\n1 1",
        "1\n4\n1 1\n2 3",
    ] {
        assert_eq!(grids::<Board>(text), "..../.#../..../#...", "{text}");
        assert_eq!(notes::<Board>(text), "");
    }
}

#[test]
fn any_side_takes_any_number_of_squares() {
    assert_eq!(grids::<Board>("3"), ".../.../...");
    assert_eq!(grids::<Board>("3\n2 2"), ".../.#./...");
    assert_eq!(grids::<Board>("2\n1 1\n1 2\n2 2"), "##/#.");
    assert_eq!(grids::<Board>("10\n1 1\n10 10").matches('#').count(), 2);
}

#[test]
fn the_judge_format_is_written_where_it_holds_the_board() {
    let judge = |text| parsed::<Board>(text).boards[0].write(Format::Judge);
    assert_eq!(judge(".#\n#."), "2\n1 1\n2 2\n");
    assert_eq!(judge(".#\n.."), "2 2\n.#\n..\n");
}

#[test]
fn boards_may_follow_one_another() {
    assert_eq!(grids::<Board>("2\n1 1\n2 2\n2\n1 1\n1 2\n"), ".#/#. + #./#.");
    assert_eq!(grids::<Board>("1 2\n.#\n2 1\n.\n.\n"), ".# + ./.");
    assert_eq!(grids::<Board>("2\n1 2\n.#\n2 1\n.\n.\n"), ".# + ./.");
    assert_eq!(grids::<Board>(".#\n..\n\n..#"), ".#/.. + ..#");
}

#[test]
fn a_region_is_plain_squares_and_marked_ones() {
    for text in [
        "2 3\n..#\n...",
        "..#\n...",
        ". . #\n. . .",
        "..X\n...",
        "001\n000",
        "2 3\n0 0 1\n0 0 0",
        ",,x\n,,",
        "[[0,0,1],[0,0,0]]",
    ] {
        assert_eq!(grids::<Board>(text), "..#/...", "{text}");
    }
    assert_eq!(notes::<Board>("..#\n..."), "");
    assert_eq!(notes::<Board>("001\n000"), "1 was read as a removed square.");
    assert_eq!(grids_as::<Board>("2 3\n..#\n...", Some("marks-present")), "##./###");
    assert_eq!(alternatives::<Board>("2 3\n..#\n...", Some("marks-present")), ["marks-removed"]);
}

#[test]
fn one_symbol_against_spaces_draws_a_shape() {
    for text in [" ..\n..", " ##\n##", "2 3\n ##\n## ", "  # #\n# #"] {
        assert_eq!(grids::<Board>(text), "#../..#", "{text}");
        assert_ne!(notes::<Board>(text), "");
    }
}

#[test]
fn rows_columns_and_holes_are_not_taken_for_a_side_and_a_square() {
    let text = "4 3 2\n2 1\n3 3\n";
    assert_eq!(grids::<Board>(text), ".#./.../..#/...");
    assert!(notes::<Board>(text).contains("rows, columns and holes"));
    assert_eq!(grids_as::<Board>(text, Some("row-column")), ".../#../..#/...");
    assert_eq!(grids::<Board>("1 3 1\n1 3"), "..#");
    assert_refused::<Board>("4 1 1\n2 3", (2, 1), "rows, columns and holes");
    assert_refused::<Board>("4 4 3\n1 1\n2 3", (1, 1), "the list has 2 holes");
    assert_refused::<Board>("4 3 2 2 1 3 3", (1, 1), "count of holes");
}

#[test]
fn other_judges_forms_are_refused() {
    assert_refused::<Board>("8 2\n1 1\n8 8", (1, 1), "two numbers above a list");
    assert_refused::<Board>("4 4\n2\n1 1\n2 3", (1, 1), "two numbers above a list");
    assert_refused::<Board>("8\n2\n1 1\n2 2", (1, 1), "two lines of one number");
    assert_refused::<Board>("3\n1 1 2 2\n1 2 3 3\n2 2 3 1", (1, 1), "count of chessboards");
}

#[test]
fn faults_are_named_where_they_are() {
    assert_refused::<Board>("4\n1 1\n5 5\n", (3, 1), "from 1 to 4");
    assert_refused::<Board>("4\n0 1\n2 2\n", (2, 1), "from 1 to 4");
    assert_refused::<Board>("4\n1 1\n2\n", (3, 1), "stands alone");
    assert_refused::<Board>("4\n1 1\n2 3\n2\n", (4, 1), "stands alone");
    assert_refused::<Board>("4\n1 1 2\n2 3 3\n", (2, 5), "two whole numbers");
    assert_refused::<Board>("4\n1 1\n2 1.5\n", (3, 1), "two whole numbers");
    assert_refused::<Board>("-4\n1 1\n2 2\n", (1, 1), "whole number above 0");
    assert_refused::<Board>("4000000000\n1 1\n2 3\n", (1, 1), "too large");
    assert_refused::<Board>("2 3\n...\n..\n", (3, 3), "has 2 squares");
    assert_refused::<Board>("..#\n..\n", (2, 3), "has 2 squares");
    assert_refused::<Board>("...\n..\n", (2, 3), "has 2 squares");
    assert_refused::<Board>("1 3\n...\n..#\n", (3, 1), "says 1 row");
    assert_refused::<Board>("..#\n.?.\n", (2, 2), "“?” is not a square");
}

#[test]
fn a_short_text_cannot_ask_for_gigabytes() {
    assert_refused::<Board>(&"2048\n1 1\n2 2\n".repeat(1000), (97, 1), "one too many");
}
