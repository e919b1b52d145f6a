//! A reader takes only what it can explain, and gives no verdict that rests on a guess.

use gridproof::{Puzzle, domino, fling, maze};

use crate::{assert_refused, grids, grids_as, notes, parsed, refusal, rivals};

const RING: &str = "#######\n#.....#\n#.###.#\n#.....#\n#######";

#[track_caller]
fn assert_is_the_ring(text: &str) {
    assert_eq!(grids::<maze::Board>(text), RING.replace('\n', "/"), "{text}");
}

#[test]
fn rival_readings_with_different_verdicts_are_both_named() {
    let text = "1100\n1110\n0000";
    assert_eq!(rivals::<maze::Board>(text), ["usual-walls", "swapped-walls"]);
    assert_eq!(refusal::<maze::Board>(text).code(), "text-rival-readings");
    assert_eq!(grids_as::<maze::Board>(text, Some("usual-walls")), "##../###./....");
    assert_eq!(rivals::<domino::Board>("1,1,0,0,0"), ["marks-removed", "marks-present"]);
}

#[test]
fn rival_readings_with_one_verdict_give_it() {
    assert_eq!(grids::<domino::Board>("1100\n1100"), "##../##..");
}

#[test]
fn a_closed_border_or_a_connected_floor_shows_which_digit_is_the_wall() {
    assert_is_the_ring(&RING.replace('#', "1").replace('.', "0"));
    let open = "1110111\n1010001\n1011111\n1000100\n1110111";
    assert_eq!(
        grids::<maze::Board>(open),
        open.replace('1', ".").replace('0', "#").replace('\n', "/")
    );
    assert_eq!(grids::<domino::Board>("0111\n1111\n1110"), "#.../..../...#");
    assert_eq!(grids::<domino::Board>("1000\n0000\n0001"), "#.../..../...#");
}

#[test]
fn a_line_of_holes_across_a_board_is_not_taken_for_the_board() {
    let text = ".X...\n.X...\n.X...\n.X...\n.X...\n.X...";
    assert_eq!(grids::<domino::Board>(text), text.replace('X', "#").replace('\n', "/"));
    assert_eq!(grids::<domino::Board>("..X..\n..X..\n..XXX\n....."), "..#../..#../..###/.....");
}

#[test]
fn a_legend_outranks_the_usual_meanings() {
    assert_is_the_ring(&format!(
        "0 = wall, 1 = path\n{}",
        RING.replace('#', "0").replace('.', "1")
    ));
    assert_eq!(grids::<domino::Board>("##.\n###\n# = square, . = hole"), "..#/...");
    assert_eq!(grids::<fling::Board>("X is a ball\nXOX\nXXO"), "B.B/BB.");
    assert_eq!(grids::<fling::Board>("ball = 0\n011"), "B..");
    assert!(notes::<fling::Board>("0: ball\n1: empty\n011").contains("legend"));
    for title in ["Level 1: empty room", "Balls: 0", "# empty"] {
        assert_eq!(grids::<fling::Board>(&format!("{title}\n011")), ".BB", "{title}");
    }
}

#[test]
fn strays_are_floor_only_as_markers_or_as_a_route() {
    assert_is_the_ring("#######\n#***..#\n#.###.#\n#.....#\n#######");
    assert_is_the_ring("#######\n#@....#\n#.###.#\n#....$#\n#######");
    assert_refused::<maze::Board>(
        "#######\n#.....#\n#.HHH.#\n#.....#\n#######",
        (3, 3),
        "does not form a route",
    );
    assert_refused::<maze::Board>(
        "#######\n#.....#\n#.#.#.#\n#.# #.#\n#.   .#\n#.   .#\n#######",
        (5, 2),
        "does not form a route",
    );
}

#[test]
fn what_is_outside_the_outer_wall_is_no_floor() {
    assert_eq!(
        grids::<maze::Board>("  #####\nS     #\n  ### #\n  #     ->\n  #####"),
        "#####/S...#/###.#/#..../#####"
    );
    let counted_wrongly: String =
        RING.lines().zip([3, 1, 4, 1, 5]).map(|(row, at)| format!("{at} {row}\n")).collect();
    assert_refused::<maze::Board>(&counted_wrongly, (1, 1), "outside the maze");
}

#[test]
fn a_short_row_must_end_in_an_exit() {
    assert_eq!(
        grids::<maze::Board>("#####\n#   #\n# ###\n#\n#####"),
        "#####/#...#/#.###/#..../#####"
    );
    assert_refused::<maze::Board>("#######\n#     #\n# ###\n#     #\n###", (5, 4), "shorter");
    assert_refused::<maze::Board>("#######\n# #\n# ### #\n# # # #\n#######", (2, 4), "collapse");
}

#[test]
fn corridors_may_be_drawn_wider_than_walls() {
    let wide = "#######\n#  #  #\n#  #  #\n#     #\n#######";
    assert_eq!(grids::<maze::Board>(wide), "#####/#.#.#/#.#.#/#...#/#####");
    assert_eq!(rivals::<maze::Board>(&wide.replace(' ', ".")), ["wide-corridors", "every-tile"]);
}

#[test]
fn a_mark_that_could_hide_a_wall_withholds_the_verdict_only_if_that_matters() {
    assert_eq!(rivals::<maze::Board>(" _ _\n|S  |\n|_ _|"), ["marks-are-open", "marks-are-walls"]);
    assert!(notes::<maze::Board>(" _ _\n|S| |\n|_ _|").contains("read as open"));
}

#[test]
fn a_line_with_a_row_or_a_square_in_it_is_no_title() {
    assert_eq!(refusal::<fling::Board>("Board: B.B.\n..B.\nB...").line, 1);
    assert_eq!(refusal::<fling::Board>("B.B.\nand then\nB...").line, 2);
    assert_refused::<domino::Board>("8\nremove 1 1\nremove 8 8", (2, 1), "has words in it");
}

#[test]
fn a_blank_line_inside_a_board_does_not_make_two() {
    assert_is_the_ring(&RING.replacen(".#\n", ".#\n\n", 1));
    assert_eq!(rivals::<fling::Board>("B..\n...\n\n..B"), ["separate-boards", "one-board"]);
    assert_refused::<fling::Board>("1001\n\n\n001001", (4, 1), "stand apart");
    assert_refused::<fling::Board>("B...\n..B.\nand so on\n...", (4, 1), "stands apart");
}

#[test]
fn a_list_must_show_its_rows_and_be_the_only_kind() {
    assert_refused::<maze::Board>("[1,1,1,1,0,1,1,1,1]", (1, 1), "where its rows end");
    assert_refused::<maze::Board>(
        "right = [[1,0],[0,1]]\nbelow = [[0,1],[1,1]]",
        (2, 10),
        "another name",
    );
}

#[test]
fn mazes_side_by_side_are_not_one_maze() {
    let ring = RING.replace('.', " ");
    for maze in [" _ _ _ \n| | |_|\n|_ _|_|", "+--+--+\n|     |\n+  +--+\n|     |\n+--+--+", &ring]
    {
        for gap in 1..6 {
            let pair: String = maze.lines().map(|row| format!("{row}{:gap$}{row}\n", "")).collect();
            let error = refusal::<maze::Board>(&pair);
            assert!(error.message.to_string().contains("under the other"), "{error}\n{pair}");
        }
    }
    let pair = "##### #####\n#   # #   #\n##### #####";
    assert_refused::<maze::Board>(pair, (1, 7), "second maze");
    assert_eq!(
        grids_as::<maze::Board>(pair, Some("one-board")),
        "#####.#####/#...#.#...#/#####.#####"
    );
}

#[test]
fn a_board_without_its_line_breaks_is_not_one_row() {
    for line_break in ["", " "] {
        let flat = RING.replace('.', " ").replace('\n', line_break);
        assert_refused::<maze::Board>(&flat, (1, 1), "line breaks");
    }
    let values = "1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1";
    assert_refused::<domino::Board>(values, (1, 1), "line breaks");
    assert_refused::<fling::Board>(values, (1, 1), "line breaks");
    assert_eq!(grids_as::<fling::Board>(values, Some("one-board")), "1 16/B..............B");
    assert_refused::<domino::Board>("#..............#", (1, 1), "line breaks");
    assert_refused::<fling::Board>("B..B............", (1, 1), "line breaks");
    assert_eq!(grids::<domino::Board>("1 16\n#..............#"), "1 16/#..............#");
    assert_eq!(grids::<fling::Board>("1 16\nB..............B"), "1 16/B..............B");
}

#[test]
fn the_parts_of_a_wide_matrix_are_not_boards() {
    let matlab = "A =\n\n  Columns 1 through 3\n\n  1  0  1\n  0  0  1\n\n  Columns 4 and 5\n\n  0  0\n  1  0";
    assert_refused::<fling::Board>(matlab, (8, 3), "in parts");
    let r = "     [,1] [,2]\n[1,]    1    0\n[2,]    0    0\n     [,3]\n[1,]    1\n[2,]    1";
    assert_refused::<domino::Board>(r, (4, 6), "in parts");
}

#[test]
fn a_few_zeros_may_be_the_balls() {
    let text = "0XX0\nXXXX\nXXXX\nXXXX";
    assert_eq!(rivals::<fling::Board>(text), ["x-is-empty", "x-is-ball"]);
    let digits = text.replace('X', "1");
    assert_eq!(rivals::<fling::Board>(&digits), ["one-is-ball", "zero-is-ball"]);
    assert_eq!(grids_as::<fling::Board>(&digits, Some("zero-is-ball")), "B..B/..../..../....");
    assert_eq!(rivals::<fling::Board>("010\n111\n111"), ["one-is-ball", "zero-is-ball"]);
}

#[test]
fn a_remark_beside_the_second_row_does_not_make_a_banner_of_the_top_wall() {
    assert_is_the_ring("#######\n#     # <-- here\n# ### #\n#     #\n#######");
}

#[test]
fn what_a_program_prints_round_a_maze_is_no_row() {
    let posts = "+--+--+\n|     |\n+  +--+\n|     |\n+--+--+";
    for divider in ["-=-=-=-=-=-=\n", "~*~*~*~\n"] {
        assert_eq!(grids::<maze::Board>(&format!("{divider}{posts}")), grids::<maze::Board>(posts));
    }
    assert_is_the_ring(&format!("{RING}\nPath: (1,1) -> (1,2) -> (1,3)"));
    assert_is_the_ring(&format!("{RING}\n\n>> "));
    for divider in ["-=-=-=-=-=-=", "*-*-*-*", "<------->"] {
        assert_refused::<maze::Board>(&format!("{divider}\n\n{posts}"), (1, 1), "stands apart");
    }
    refusal::<maze::Board>(&format!("[####.....] 50%\n{RING}"));
}

#[test]
fn a_line_of_words_that_could_be_a_removed_square_is_refused_where_it_stands() {
    for line in ["<img src=x> 2", "two 2", "2 two", "and also 3", "x=3"] {
        for (above, below) in [
            ("4\n1 1", ""),
            ("4\n1 1", "2 2"),
            ("4\n1 1", "3 3"),
            ("4\n1 1\n2 1", ""),
            ("4\n1 1\n2 1", "2 2\n3 3"),
            ("4 4 3\n1 1", "2 2"),
        ] {
            let text = format!("{above}\n{line}\n{below}");
            assert_eq!(refusal::<domino::Board>(&text).line, above.lines().count() + 1, "{text}");
        }
    }
    assert_eq!(refusal::<domino::Board>("4\n1 1\ntwo two").line, 3);
    assert_refused::<domino::Board>("4\n1 1\n<img src=x>\n2 2", (3, 1), "two whole numbers");
    for remark in ["Yes", "Time: 3 ms", "\nPage 3"] {
        assert_eq!(grids::<domino::Board>(&format!("2\n1 1\n2 1\n{remark}")), "../##");
    }
    let cases = "Case 1\n2\n1 1\n2 1\nCase 2\n2\n1 1\n1 2";
    assert_eq!(grids::<domino::Board>(cases), "../## + #./#.");
}

#[test]
fn totals_of_0_and_1_are_not_taken_for_squares() {
    let table = "0,1,0,0,1\n0,0,0,0,0\n0,0,0,0,0\n1,0,0,0,1";
    let board = ".#../..../..../#...";
    assert_eq!(rivals::<fling::Board>(table), ["no-totals", "totals"]);
    assert_eq!(grids_as::<domino::Board>(table, Some("totals")), board);
    assert_eq!(grids::<domino::Board>(&format!("one,two,three,four,Total\n{table}")), board);
    let in_last_row = "0 1 0 0\n0 0 0 0\n0 0 0 0\n1 0 0 0\n1 1 0 0";
    assert_eq!(grids_as::<domino::Board>(in_last_row, Some("totals")), board);
    assert_eq!(grids::<fling::Board>("1 0 1\n0 0 0\n1 0 1"), "B.B/.../B.B");
}

#[test]
fn a_corridor_along_the_edge_is_not_taken_for_an_outer_wall() {
    for text in ["1011111\n1010101\n1110111", "111110111\n101010001\n111111111"] {
        assert_eq!(rivals::<maze::Board>(text), ["usual-walls", "swapped-walls"], "{text}");
    }
    assert_eq!(grids::<maze::Board>("10111\n10001\n11101"), "#.###/#...#/###.#");
}

#[test]
fn a_spreadsheet_of_ones_and_empty_cells_has_no_size_line() {
    assert_eq!(grids::<fling::Board>("1,,,1\n1,,,"), "B..B/B...");
    assert_eq!(grids::<fling::Board>("1\t\t\n\t\t\n1\t\t1"), "B../.../B.B");
    assert_eq!(parsed::<domino::Board>("1,,,\n,,,\n,,,\n1,,,1").boards[0].size().area(), 16);
}

#[test]
fn named_numbers_are_a_size_only_if_their_names_say_so() {
    for text in [
        r#"{"level": 4, "size": 5, "holes": [[0, 0]]}"#,
        "n = 4, k = 2, holes = [[0, 0], [2, 1]]",
        "rows = 3, cols = 3, present = [[0, 0], [0, 2]]",
    ] {
        assert_eq!(refusal::<domino::Board>(text).code(), "domino-text-other-names", "{text}");
    }
    assert_eq!(grids::<domino::Board>("numCols = 3, numRows = 1, holes = [[2, 0]]"), "..#");
}

#[test]
fn a_legend_in_pairs_is_followed_and_one_that_is_not_understood_is_refused() {
    for legend in ["0/1 = ball/empty", "BALL, EMPTY = 0, 1", "0 is a ball and 1 is empty"] {
        assert_eq!(grids::<fling::Board>(&format!("{legend}\n0 1 1\n1 1 1")), "B../...");
    }
    for legend in ["Zeros are ball cells", "1 = not ball", "ball (0), empty (1)", "#define BALL 0"]
    {
        assert_refused::<fling::Board>(&format!("{legend}\n011\n111"), (1, 1), "symbols mean");
    }
    assert_refused::<domino::Board>("###\n#.#\n# = not removed", (3, 1), "symbols mean");
}

#[test]
fn a_rule_in_the_margin_and_words_in_a_box_are_no_maze() {
    let drawing = ["┌───┬───┐", "│   ╵   │", "└───────┘"];
    for margins in [["| ", ""], ["  7 │ ", ""], ["", " |"]] {
        let text = drawing.map(|line| margins.join(line)).join("\n");
        assert_eq!(refusal::<maze::Board>(&text).code(), "maze-text-outside", "{text}");
    }
    for words in ["+------+\n| Maze |\n+------+", "+----+----+\n| id | ok |\n+----+----+"] {
        assert_refused::<maze::Board>(&format!("{words}\n\n{RING}"), (2, 1), "frame");
    }
}

#[test]
fn a_first_row_is_not_lost_to_a_comment_mark() {
    for text in ["#2A((1 0 1)\n    (0 0 1))", "# [[1 0 1]\n   [0 0 1]]"] {
        assert_eq!(grids_as::<fling::Board>(text, Some("one-is-ball")), "B.B/..B");
    }
}

#[test]
fn rows_that_stand_apart_are_not_each_a_board() {
    let in_ticks: String = RING.lines().map(|row| format!("`{row}`\n")).collect();
    assert_eq!(refusal::<maze::Board>(&in_ticks).code(), "text-scattered-rows");
    let appended = "b.append([1, 0, 1])\nb.append([0, 0, 1])";
    assert_refused::<fling::Board>(appended, (2, 10), "separate-boards");
    assert_eq!(grids_as::<fling::Board>(appended, Some("separate-boards")), "B.B + ..B");
}

#[test]
fn what_programs_and_notebooks_put_round_a_board_is_passed_over() {
    for [above, below] in [
        ["s = \"\"\"\\", "\"\"\""],
        ["let s = r#\"", "\"#;"],
        ["auto s = R\"(", ")\";"],
        ["[code]", "[/code]"],
        ["Out[3]:", ""],
    ] {
        assert_is_the_ring(&format!("{above}\n{RING}\n{below}"));
    }
    for margins in [["## ", "\n"], ["#> ", "\n"]] {
        assert_is_the_ring(&RING.lines().map(|row| margins.join(row)).collect::<String>());
    }
    assert_eq!(grids::<fling::Board>("grid:\n  - [1, 0, 1]\n  - [1, 1, 1]"), "B.B/BBB");
}
