//! Forms that other programs and judges write, each against a plain drawing of the same board.

use gridproof::{
    Direction, Notation, Puzzle, PuzzleKind, Square, decode_text, domino, fling, maze,
};

use crate::{alternatives, assert_refused, grids, grids_as, notes, parsed, refusal};

const MAZE: &str = "\
+---+---+---+---+
|       |       |
+   +---+   +   +
|   |       |   |
+   +   +---+   +
|               |
+---+---+---+---+
";

#[track_caller]
fn assert_is_the_maze(text: &str) {
    assert_eq!(grids::<maze::Board>(text), grids::<maze::Board>(MAZE), "{text}");
}

/// The number of each cell of `MAZE`, given the bits for north, east, south and west.
fn wall_numbers(bits: [u8; 4]) -> Vec<Vec<u8>> {
    let maze = parsed::<maze::Board>(MAZE).boards.remove(0);
    let sides = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    let number =
        |cell| (0..4).filter(|&side| maze.has_wall(cell, sides[side])).map(|side| bits[side]).sum();
    (0..3).map(|row| (0..4).map(|col| number(Square::new(row, col))).collect()).collect()
}

fn table(numbers: &[Vec<u8>], write: fn(u8) -> String, gap: &str) -> String {
    let line = |row: &Vec<u8>| {
        row.iter().map(|&number| write(number)).collect::<Vec<_>>().join(gap) + "\n"
    };
    numbers.iter().map(line).collect()
}

fn cell_lines(write: fn(usize, usize, [u8; 4]) -> String) -> String {
    let numbers = wall_numbers([1, 2, 4, 8]);
    let line = |(row, col): (usize, usize)| {
        write(row, col, [0, 1, 2, 3].map(|bit| numbers[row][col] >> bit & 1))
    };
    (0..4).flat_map(|col| (0..3).rev().map(move |row| (row, col))).map(line).collect()
}

fn num_file() -> String {
    cell_lines(|row, col, [n, e, s, w]| format!("{col} {} {n} {e} {s} {w}\n", 2 - row))
}

#[test]
fn neighbours_reveal_any_order_of_the_wall_bits() {
    let orders = (0..=u8::MAX).map(|order| [0, 2, 4, 6].map(|shift| 1u8 << (order >> shift & 3)));
    for bits in orders.filter(|bits| bits.iter().fold(0, |all, bit| all | bit) == 15) {
        let numbers = wall_numbers(bits);
        let (hex, sums) =
            (table(&numbers, |n| format!("{n:X}"), ""), table(&numbers, |n| n.to_string(), " "));
        assert!(
            notes::<maze::Board>(&hex).contains(&format!("north {}, east {}", bits[0], bits[1]))
        );
        for text in [
            format!("3 4\n{hex}0 0\n"),
            hex.to_lowercase(),
            format!("4 3\n{sums}"),
            format!("3\n4\n{sums}"),
            table(&numbers, |n| format!("{:2}", 15 - n), ","),
            table(&numbers, |n| format!("{n:#04x}"), ", "),
            format!("walls = {numbers:?}"),
        ] {
            assert_is_the_maze(&text);
        }
    }
}

#[test]
fn numbered_mazes_may_be_narrow_and_may_follow_one_another() {
    assert_eq!(
        grids::<maze::Board>("2 3\n3 6\n5 5\n13 13"),
        grids::<maze::Board>(" _ _\n|   |\n| | |\n|_|_|")
    );
    let hex = table(&wall_numbers([8, 4, 2, 1]), |n| format!("{n:X}"), "");
    assert_eq!(parsed::<maze::Board>(&format!("3 4\n{hex}3 4\n{hex}0 0")).boards.len(), 2);
}

#[test]
fn an_entry_and_an_exit_under_hexadecimal_rows_become_marks() {
    let hex = table(&wall_numbers([1, 2, 4, 8]), |n| format!("{n:X}"), "");
    let marked =
        MAZE.replacen("|    ", "| S  ", 1).replace("|               |", "|             G |");
    for route in ["SSEEE\n", ""] {
        assert_eq!(
            grids::<maze::Board>(&format!("{hex}\n0,0\n3,2\n{route}")),
            grids::<maze::Board>(&marked)
        );
    }
    assert_refused::<maze::Board>(&format!("{hex}\n0,0\n4,2\n"), (6, 1), "outside the maze");
}

#[test]
fn cells_may_have_a_line_each() {
    assert_is_the_maze(&num_file());
    let csv = cell_lines(|row, col, sides| {
        let [n, e, s, w] = sides.map(|wall| 1 - wall);
        format!("\"({}, {})\",{e},{w},{n},{s}\r\n", row + 1, col + 1)
    });
    assert_is_the_maze(&format!("  cell  ,E,W,N,S\r\n{csv}"));
    assert_eq!(refusal::<domino::Board>(&num_file()).belongs_to, Some(PuzzleKind::Maze));
}

#[test]
fn damaged_numbers_are_refused_and_not_taken_for_tiles() {
    let mut numbers = wall_numbers([1, 2, 4, 8]);
    numbers[1][1] ^= 2;
    assert_refused::<maze::Board>(&table(&numbers, |n| format!("{n:X}"), ""), (2, 2), "disagrees");
    let lines: Vec<String> = num_file().lines().map(|line| format!("{line}\n")).collect();
    assert_refused::<maze::Board>(&lines[..11].concat(), (1, 1), "a line for each cell");
    assert_refused::<maze::Board>(&(lines.concat() + &lines[3]), (13, 1), "listed twice");
    assert_refused::<maze::Board>(&(lines.concat() + "4 0 1 1\n"), (13, 1), "two coordinates");
    assert_refused::<maze::Board>(
        &lines.concat().replacen("0 0 0 0", "0 0 0 1", 1),
        (1, 1),
        "disagrees",
    );
}

#[test]
fn a_spreadsheet_of_cells_may_be_rearranged_and_is_refused_where_it_is_damaged() {
    let plain =
        cell_lines(|row, col, [n, e, s, w]| format!("\"({row}, {col})\",{e},{w},{n},{s}\n"));
    assert_is_the_maze(&plain.replacen('\n', "\n,,,,\n", 3));
    assert_is_the_maze(&cell_lines(|row, col, [n, e, s, w]| {
        format!("{e}.0,{w}.0,\"({row}, {col})\",{n}.0,{s}.0\n")
    }));
    for text in [plain.replacen("\",0", "\",?", 1), plain.replace('\n', ",1\n")] {
        assert_refused::<maze::Board>(&text, (1, 1), "two coordinates");
    }
}

#[test]
fn a_binary_micromouse_file_is_a_maze() {
    // An empty room, but for a wall to the east of the start.
    let cell = |index: usize| {
        let (x, y) = (index / 16, index % 16);
        [y == 15, x == 15 || index == 0, y == 0, x == 0 || index == 16]
            .into_iter()
            .rev()
            .fold(0, |bits, wall| bits << 1 | u8::from(wall))
    };
    let bytes: Vec<u8> = (0..256).map(cell).collect();
    let mut room = maze::Board::open(gridproof::Size::new(16, 16)).unwrap();
    room.set_wall(Square::new(15, 0), Direction::Right, true);
    assert_eq!(parsed::<maze::Board>(&decode_text(&bytes).unwrap()).boards, [room]);
    assert!(decode_text(&[0; 256]).is_err());
}

#[test]
fn upright_walls_may_be_other_characters_and_lines_may_be_numbered() {
    for upright in [":", "!", "I", "¦"] {
        let text = MAZE.replace('|', upright);
        assert_is_the_maze(&text);
        assert_eq!(parsed::<maze::Board>(&format!("{text}\n{text}")).boards.len(), 2);
    }
    let numbered = |write: fn(usize, &str) -> String| {
        MAZE.lines().enumerate().map(|(at, line)| write(at + 7, line)).collect::<String>()
    };
    assert_is_the_maze(&numbered(|number, line| format!("{line} {number:2}\n")));
    assert_is_the_maze(&numbered(|number, line| format!("{number:2} {line}\n")));
    assert_is_the_maze(&format!("{MAZE}\nok\n"));
    assert_is_the_maze(&MAZE.replace("|               |", "| ¦¦¦¦¦¦¦¦¦¦¦¦¦ |"));
}

#[test]
fn a_stub_in_an_entrance_does_not_halve_the_cells() {
    let open = "┌   ┬───────┐\n│   │       │\n│   ╵   ╷   │\n        │   │\n└───────┴   ┘\n";
    let stubbed = "┌ ╵ ┬───────┐\n│   │       │\n│   ╵   ╷   │\n╴       │   │\n└───────┴ │ ┘\n";
    assert_eq!(grids::<maze::Board>(stubbed), grids::<maze::Board>(open));
    assert_eq!(parsed::<maze::Board>(stubbed).boards[0].size(), gridproof::Size::new(2, 3));
}

#[test]
fn part_blocks_hold_several_tiles() {
    let tiles = "#####/#.#.#/#.#.#/#...#/#####";
    for text in [
        "█▀█▀█\n█ ▀ █\n▀▀▀▀▀",
        "▄▄▄▄▄\n█ █ █\n█▄▄▄█",
        "▛▛▌\n▌▘▌\n▀▀▘",
        "██▀▀██▀▀██\n██  ▀▀  ██\n▀▀▀▀▀▀▀▀▀▀",
    ] {
        assert_eq!(grids::<maze::Board>(text), tiles, "{text}");
    }
    assert_refused::<maze::Board>("█▀█▀█\n█S▀ █\n▀▀▀▀▀", (2, 2), "“S” hides");
}

#[test]
fn maps_need_no_border() {
    let map = "type octile\nheight 2\nwidth 4\nmap\n.@.G\n.T.W\n";
    assert_eq!(grids::<maze::Board>(map), ".#../.#.#");
    assert!(!notes::<maze::Board>(map).contains("Skipped"));
    assert_refused::<maze::Board>(&map.replace("height 2", "height 3"), (6, 5), "says 3 rows");
    assert_eq!(grids::<maze::Board>(r#"maze = [[".","+"],[".","."]]"#), ".#/..");
    let dense = ".@.....\n.@.@@@.\n.@.@...\n.@@@.@@\n.......";
    assert_eq!(grids::<maze::Board>(dense), dense.replace('@', "#").replace('\n', "/"));
    assert_eq!(grids::<maze::Board>("🟥🟥🟥\n🟥🟩🟥\n🟥🟥🟥"), "###/#.#/###");
}

#[test]
fn a_line_of_numbers_is_never_a_row_of_tiles() {
    assert_eq!(grids::<maze::Board>("3 4 2\n#..#\n..#.\n#...\n"), "#..#/..#./#...");
    assert!(notes::<maze::Board>("2 3 1\n001\n010").contains("skipped"));
    assert_refused::<maze::Board>("4 4 2\n#..#\n..#.\n#...\n", (4, 5), "says 4 rows");
    assert_refused::<maze::Board>(
        "#########\n#   #   #\n#########\n1 1 1 7 2",
        (4, 1),
        "outside the maze",
    );
}

#[test]
fn tiles_that_might_be_walls_or_might_be_missing_are_refused() {
    assert_refused::<maze::Board>("###\n#.\n###", (2, 3), "has 2 squares");
    let two_walls = "#########\nH   #   H\nH # # # H\nH #   # H\n#########";
    assert_refused::<maze::Board>(two_walls, (2, 1), "may be a wall too");
}

#[test]
fn numpy_may_wrap_its_type_but_not_leave_squares_out() {
    let text = "array([[1, 1, 1],\n       [1, 0, 1]],\n      dtype=int8)\n";
    assert_eq!(grids::<maze::Board>(text), "###/#.#");
    assert_refused::<maze::Board>("[[1 1 ... 1]\n [1 0 ... 1]]", (1, 7), "left out");
}

#[test]
fn a_named_size_makes_a_list_a_list_of_holes() {
    for text in [
        "n = 2, m = 3, broken = [[1, 0], [1, 1]]",
        "Input: n = 2, m = 3, broken = [[1, 0], [1, 1]]\nOutput: 2",
        "输入：n = 2, m = 3, broken = [[1, 0], [1, 1]]\n输出：2",
        "rows = 2\ncols = 3\nholes = [(1, 0), (1, 1)]",
        r#"{"width": 3, "height": 2, "holes": [[0, 1], [1, 1]]}"#,
    ] {
        assert_eq!(grids::<domino::Board>(text), ".../##.", "{text}");
    }
    assert_eq!(grids::<domino::Board>("n = 2, m = 2, broken = []"), "../..");
    let either = "n = 2, m = 3, broken = [[1, 0], [1, 1]]";
    assert!(alternatives::<domino::Board>(either, None).contains(&"grid"));
    assert_eq!(grids_as::<domino::Board>(either, Some("grid")), "#./##");
    assert_eq!(
        grids::<domino::Board>(r#"{"rows": 2, "cols": 2, "board": [[1, 0], [1, 1]]}"#),
        "#./##"
    );
    assert_refused::<domino::Board>("n = 2, m = 3, broken = [[3, 3]]", (1, 26), "off the board");
    assert_refused::<domino::Board>("[(0, 2), (3, 1)]", (1, 1), "needs the board’s size");
}

#[test]
fn a_list_of_strings_is_the_same_on_one_line_or_many() {
    for text in
        [r#"["11","10","01"]"#, "[\n \"11\",\n \"10\",\n \"01\"\n]", "\"11\",\n\"10\",\n\"01\""]
    {
        assert_eq!(grids::<domino::Board>(text), "##/#./.#", "{text}");
    }
}

#[test]
fn chessboards_come_in_letters() {
    assert_eq!(grids::<domino::Board>("xooo\noooo\nooox"), "#.../..../...#");
    assert_eq!(grids::<domino::Board>(".oxo\noxox\nxox."), "#.../..../...#");
    assert_eq!(grids::<domino::Board>("W B W\nB # B"), ".../.#.");
    assert_eq!(grids::<domino::Board>("2 3 5 4\n**.\n***"), "..#/...");
}

#[test]
fn a_tiling_whole_or_partial_gives_its_board() {
    assert_eq!(grids::<domino::Board>("><\n><"), "../..");
    assert_eq!(grids::<domino::Board>("v><#\n^..#"), "...#/...#");
    assert_eq!(grids::<domino::Board>("2\nv><\n^.#"), ".../..#");
    assert_eq!(grids::<domino::Board>("> ><\n> ><"), "../..");
    assert_refused::<domino::Board>("v><\n.><", (1, 1), "“v” is half a domino");
    assert_eq!(refusal::<fling::Board>("v><\n^><").belongs_to, Some(PuzzleKind::Domino));
}

#[test]
fn pairs_are_balls_and_the_grid_is_offered_where_it_also_fits() {
    assert_eq!(grids::<fling::Board>("balls = [(0, 2), (1, 0)]"), "..B/B..");
    let either = "[(0,0),(0,1),(1,1)]";
    assert_eq!(grids::<fling::Board>(either), "BB/.B");
    assert_eq!(alternatives::<fling::Board>(either, None), ["grid"]);
    assert_eq!(grids_as::<fling::Board>(either, Some("grid")), "../.B/BB");
    assert_eq!(alternatives::<fling::Board>("[[0,0],[0,1],[1,1]]", None), ["ball-list"]);
    assert_refused::<fling::Board>("[(0,2),(0,2)]", (1, 9), "listed twice");
    assert_refused::<fling::Board>("[(0,2),(40,2)]", (1, 9), "at most 16");
}

#[test]
fn a_saved_game_is_its_grid() {
    assert_eq!(
        grids::<fling::Board>("Fling -- save file\nplayer\nBEGIN\nv1\n*.*\n...\nEND\n"),
        "B.B/..."
    );
    assert!(
        fling::Board::read("<svg width=\"4\"></svg>", None)
            .unwrap_err()
            .message
            .to_string()
            .contains("picture")
    );
}
