use gridproof::maze::{Board, cell};
use gridproof::{Format, Notation, Puzzle, Size};

use crate::{alternatives, assert_refused, grids, grids_as, notes, parsed, refusal, rivals};

const JUDGE: &str = "\
3 4
 _ _ _ _
|  _|   |
| |  _| |
|_ _|_ _|
";

const POSTS: &str = "\
+---+---+---+---+
|       |       |
+   +---+   +   +
|   |       |   |
+   +   +---+   +
|       |       |
+---+---+---+---+
";

const BOXED: &str = "\
┌───────┬───────┐
│       │       │
│   ┌───┘   ╷   │
│   │       │   │
│   ╵   ┌───┘   │
│       │       │
└───────┴───────┘
";

const COMPACT: &str = "\
┏━━━┳━━━┓
┃ ┏━┛ ╻ ┃
┃ ╹ ┏━┛ ┃
┗━━━┻━━━┛
";

const TILES: &str = "\
#######
#   # #
# ### #
#     #
#######
";

#[track_caller]
fn assert_is_the_maze(text: &str) {
    assert_eq!(parsed::<Board>(text).boards[0].write(Format::Judge), JUDGE, "{text}");
}

fn with_line(text: &str, number: usize, line: &str) -> String {
    let pick = |(index, old)| format!("{}\n", if index + 1 == number { line } else { old });
    text.lines().enumerate().map(pick).collect()
}

#[test]
fn plain_drawings_need_no_note() {
    for text in [JUDGE, &JUDGE[4..], POSTS, BOXED, COMPACT] {
        assert_is_the_maze(text);
        assert_eq!(notes::<Board>(text), "", "{text}");
    }
    assert_eq!(parsed::<Board>(JUDGE).boards[0].write(Format::Grid), POSTS);
}

#[test]
fn underscores_come_in_many_looks() {
    for drawing in [
        "_ _ _ _\n|  _|   |\n| |  _| |\n|_ _|_ _|",
        "_________\n|  _|   |\n| |  _| |\n|___|___|",
        " _______\n|  _|   |\n| |  _| |\n|___|___|",
        "_______\n|  _|   |\n| |  _| |\n|___|___|",
        "._._._._.\n| ._| . |\n| | ._| |\n|_._|_._|",
        " __ __ __ __\n|   __|     |\n|  |   __|  |\n|__ __|__ __|",
        "_________________\n|    ___|       |\n|   |    ___|   |\n|_______|_______|",
        "_____________\n|     |     |\n|   __|     |\n|  |     |  |\n|  |   __|  |\n|     |     |\n|_____|_____|",
    ] {
        assert_is_the_maze(drawing);
        assert_is_the_maze(&format!("3 4\n{drawing}"));
    }
}

#[test]
fn posts_come_in_many_looks() {
    let width = |cell: usize| -> String {
        let stretch = |(col, symbol): (usize, char)| match col % 4 {
            0 => symbol.to_string(),
            1 => symbol.to_string().repeat(cell),
            _ => String::new(),
        };
        POSTS
            .lines()
            .map(|line| line.chars().enumerate().map(stretch).collect::<String>() + "\n")
            .collect()
    };
    let tall: String = POSTS
        .lines()
        .map(|line| format!("{line}\n").repeat(if line.starts_with('|') { 3 } else { 1 }))
        .collect();
    for drawing in [
        width(1),
        width(2),
        width(4),
        tall,
        POSTS.replace('+', "o"),
        POSTS.replace('+', "."),
        POSTS.replace('+', " "),
        POSTS.replace("---", " - "),
        POSTS.replace("---", "==="),
        POSTS.replace("-+-", "---"),
        POSTS.replace('\n', "\n\n"),
        POSTS.replace('+', "┼").replace('-', "─").replace('|', "│"),
    ] {
        assert_is_the_maze(&drawing);
        assert_is_the_maze(&format!("3 4\n{drawing}"));
    }
}

#[test]
fn box_drawings_come_in_many_looks() {
    assert_is_the_maze(&BOXED.replace(['╷', '╵'], "│"));
    assert_is_the_maze(
        &BOXED.replace('┌', "╭").replace('┐', "╮").replace('└', "╰").replace('┘', "╯"),
    );
    assert_is_the_maze(
        "╔═══╦═══╗\n║   ║   ║\n║ ╔═╝ ║ ║\n║ ║   ║ ║\n║ ║ ╔═╝ ║\n║   ║   ║\n╚═══╩═══╝",
    );
    assert_is_the_maze(
        "┌───────┬───────┐\n│   ┌───┘   ╷   │\n│   ╵   ┌───┘   │\n└───────┴───────┘",
    );
    assert_is_the_maze("┌─┬─┐\n│┌┘╷│\n│╵┌┘│\n└─┴─┘");
}

#[test]
fn a_route_is_not_a_wall() {
    let starred = with_line(&with_line(POSTS, 2, "| * * * |       |"), 3, "+ * +---+   +   +");
    let lined = with_line(&with_line(POSTS, 2, "| +---- |       |"), 3, "+ | +---+   +   +");
    let dashed = with_line(&with_line(BOXED, 2, "│ ╭┄┄┄┄ │       │"), 3, "│ ┆ ┌───┘   ╷   │");
    for text in [starred, lined, dashed] {
        assert_is_the_maze(&text);
        assert!(notes::<Board>(&text).contains("route"));
    }
    let tiles = with_line(&with_line(TILES, 2, "#..*# #"), 3, "#|### #");
    assert_eq!(grids::<Board>(&tiles), grids::<Board>(TILES));
}

#[test]
fn entrances_and_marks_are_kept() {
    let text = "+ S +---+\n|        \n+---+   +\n      G |\n+---+---+";
    let cells = parsed::<Board>(text).boards[0].to_setup().cells;
    let (start, goal) = (cell::START | cell::WALL_LEFT, cell::GOAL | cell::WALL_RIGHT);
    assert_eq!(
        cells,
        [start | cell::WALL_BELOW, cell::WALL_ABOVE, cell::WALL_BELOW, goal | cell::WALL_BELOW]
    );
    assert_eq!(grids::<Board>("##S#\n#  #\n#E##"), "##S#/#..#/#G##");
    assert_eq!(grids::<Board>("#A.#\n#.B#"), "#S.#/#.G#");
    assert_is_the_maze(&with_line(JUDGE, 5, "|X _|_ _|"));
    assert!(notes::<Board>(&with_line(JUDGE, 3, "|S _|   |")).contains("where a floor would be"));
}

#[test]
fn a_row_that_is_open_from_side_to_side_does_not_part_the_maze() {
    for drawing in [POSTS, BOXED] {
        let boards = parsed::<Board>(&with_line(drawing, 2, "")).boards;
        assert_eq!((boards.len(), boards[0].size()), (1, Size::new(3, 4)));
    }
}

#[test]
fn an_arrow_may_point_at_an_entrance() {
    let text = with_line(&POSTS.replace('\n', "\n   "), 1, "   +---+---+---+---+");
    let text = with_line(&text, 2, "->         |       |");
    assert_eq!(parsed::<Board>(&text).boards[0].size(), Size::new(3, 4));
}

#[test]
fn a_short_row_is_padded_only_without_a_size_line() {
    let stripped = with_line(JUDGE, 3, "|  _|");
    assert_refused::<Board>(
        &stripped,
        (3, 6),
        "5 characters wide, but a maze of 4 columns needs 9",
    );
    assert_eq!(grids::<Board>(&stripped[4..]), grids::<Board>(&with_line(JUDGE, 3, "|  _|    ")));
    assert!(notes::<Board>(&stripped[4..]).contains("filled out"));
    assert_eq!(grids::<Board>("####\n#\n####"), "####/#.../####");
    assert_refused::<Board>("3 4\n####\n#\n####", (3, 2), "has 1 square");
}

#[test]
fn a_drawing_with_few_walls_can_be_read_with_wide_cells() {
    let text = "_____\n|   |\n|___|";
    let size = |reading| Board::read(text, reading).unwrap().boards[0].size();
    assert_eq!((size(Some("narrow-cells")), size(Some("wide-cells")).cols), (Size::new(2, 2), 1));
    assert_eq!(rivals::<Board>(text), ["narrow-cells", "wide-cells"]);
}

#[test]
fn tiles_come_in_many_looks() {
    let bits = TILES.replace('#', "1").replace(' ', "0");
    let parted = |text: &str, gap: &str| -> Vec<String> {
        text.lines()
            .map(|line| line.chars().map(String::from).collect::<Vec<_>>().join(gap))
            .collect()
    };
    let rows = parted(&bits, ", ");
    for text in [
        TILES.into(),
        TILES.replace(' ', "."),
        TILES.replace(' ', "_"),
        TILES.replace('#', "@"),
        TILES.replace('#', "%"),
        TILES.replace('#', "*"),
        TILES.replace('#', "+"),
        TILES.replace('#', "W"),
        TILES.replace('#', "X").replace(' ', "O"),
        TILES.replace('#', "⬛").replace(' ', "⬜"),
        TILES.replace('#', "██").replace(' ', "  "),
        TILES.replace('#', "[]").replace(' ', "  "),
        TILES.replace('#', "###").replace(' ', "   "),
        parted(TILES, " ").join("\n"),
        parted(&bits, " ").join("\n"),
        bits.clone(),
        rows.join("\n"),
        format!("[[{}]]", rows.join("], [")),
        format!("MAZE = [\n    [{}],\n]", rows.join("],\n    [")),
        format!(">>> maze = [[{}]]", rows.join("],\n...         [")),
        format!("[\n\"{}\"\n]", parted(TILES, "").join("\",\n\"")),
    ] {
        let expected = TILES.trim_end().replace(' ', ".").replace('\n', "/");
        assert_eq!(grids::<Board>(&text), expected, "{text}");
        assert_eq!(grids::<Board>(&format!("5 7\n{text}")), expected, "{text}");
    }
}

#[test]
fn walls_and_floor_can_be_swapped_and_swapped_back() {
    assert_eq!(grids::<Board>("110\n010"), "##./.#.");
    assert_eq!(notes::<Board>("110\n010"), "1 was read as a wall.");
    assert_eq!(alternatives::<Board>("110\n010", None), ["swapped-walls"]);
    assert_eq!(grids_as::<Board>("110\n010", Some("swapped-walls")), "..#/#.#");
    assert_eq!(alternatives::<Board>("110\n010", Some("swapped-walls")), ["usual-walls"]);
}

#[test]
fn wide_corridors_are_pointed_out() {
    assert!(notes::<Board>("####\n#..#\n#..#\n####").contains("wider than one tile"));
    assert_eq!(notes::<Board>(TILES), "");
    let doubled = TILES.replace('#', "##").replace(' ', "  ");
    assert_eq!(grids_as::<Board>(&doubled, Some("narrow-cells")).find('/'), Some(14));
}

#[test]
fn mazes_may_follow_one_another() {
    let text = [POSTS, BOXED, &JUDGE[4..], POSTS, POSTS, JUDGE, JUDGE].join("\n");
    assert_eq!(parsed::<Board>(&text).boards, vec![parsed::<Board>(JUDGE).boards.remove(0); 7]);
    assert_eq!(parsed::<Board>(&[POSTS, POSTS].join("\n")).boards.len(), 2);
    assert_eq!(parsed::<Board>(&format!("2\n{JUDGE}{JUDGE}")).boards.len(), 2);
}

#[test]
fn a_damaged_drawing_is_refused_where_it_is_damaged() {
    assert_refused::<Board>(
        &JUDGE.replace("3 4", "4 4"),
        (1, 1),
        "says 4 rows, but the board has 3",
    );
    assert_refused::<Board>(
        &JUDGE.replace("3 4", "2 4"),
        (1, 1),
        "says 2 rows, but the board has 3",
    );
    assert_refused::<Board>("2 3\n_ _ _\n|\n|_|\n|_ _|_|", (5, 1), "a maze of 2 rows needs 3");
    assert_refused::<Board>(&JUDGE.replace("3 4", "3 3"), (3, 8), "3 columns needs 7");
    assert_refused::<Board>(&JUDGE.replace("3 4", "4 3"), (1, 1), "rows first");
    assert_refused::<Board>(&with_line(JUDGE, 3, "|  _ |  |"), (3, 6), "does not line up");
    assert_refused::<Board>(&with_line(POSTS, 4, "| | | |"), (4, 3), "collapse spaces");
    assert_refused::<Board>(&with_line(BOXED, 4, "│ │ │ │"), (4, 3), "collapse spaces");
    assert_refused::<Board>(&with_line(POSTS, 3, "+   +-- +   +   +"), (3, 6), "does not reach");
    assert_refused::<Board>(&with_line(POSTS, 7, ""), (6, 1), "no top or bottom line");
    assert!(
        refusal::<Board>(&BOXED.replace("│   │       │   │\n", ""))
            .message
            .to_string()
            .contains("line up")
    );
    assert_refused::<Board>("1 4294967295\n[[1, 0]]", (1, 1), "too large");
    assert_refused::<Board>("4294967296 4294967296\n _\n|_|\n", (1, 1), "too large");
    assert_refused::<Board>("###\n#▄#\n###", (2, 2), "part of a tile");
}

#[test]
fn a_top_line_that_may_have_lost_its_opening_gap_gets_a_note() {
    let drawn = "   _ _\n| |   |\n|_ _|_|\n";
    assert_eq!(notes::<Board>(drawn), "");
    for trimmed in [drawn.trim_start().into(), format!("2 3\n{}", drawn.trim_start())] {
        assert!(Board::read(&trimmed, None).is_err() || notes::<Board>(&trimmed).contains("gap"));
    }
    assert!(notes::<Board>(drawn.trim_start()).contains("the gap belongs at the left"));
}

#[test]
fn a_box_drawing_that_may_have_lost_a_line_is_refused() {
    let drawn = "┌───┬───────┬───┐\n│   ╵   ╷   ╵   │\n│       │       │\n└───────┴───────┘\n";
    assert_refused::<Board>(drawn, (2, 1), "may be missing");
}
