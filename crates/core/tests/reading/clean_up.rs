use gridproof::{MAX_INPUT_BYTES, Notation, PuzzleKind, decode_text, domino, fling, maze};

use crate::{alternatives, assert_refused, grids, grids_as, notes, refusal};

const FLING: [&str; 3] = ["1\n2 3\nB.B\n..B\n", "B.B\n..B\n", "[[1, 0, 1],\n [0, 0, 1]]\n"];
const DOMINO: [&str; 3] = ["4\n1 1\n2 3\n", "2 3\n#..\n#.#\n", "..#\n#..\n"];
const MAZE: [&str; 4] = [
    "2 3\n _ _ _\n|   |_|\n|_ _|_|\n",
    " _ _ _\n|   |_|\n|_ _|_|\n",
    "+--+--+\n|     |\n+  +--+\n|  |  |\n+--+--+\n",
    "5 5\n#####\n#   #\n# # #\n# # #\n#####\n",
];

/// `text` as people save, copy and quote it.
fn disguises(text: &str) -> Vec<String> {
    let prefixed =
        |prefix: &str| text.lines().map(|line| format!("{prefix}{line}\n")).collect::<String>();
    let mut all = vec![
        text.trim_end().into(),
        format!("\u{feff}{text}\u{1a}"),
        text.replace(' ', "\u{a0}"),
        text.replace("...", "…"),
        format!("\n\n{text}\n  \n"),
        format!("\n{}    ", prefixed("      ")),
        prefixed("    ").trim().into(),
        format!("```text\n{text}```\n"),
        format!("Try this one:\n\n~~~\n{text}~~~\n\nIt took me a week.\n"),
        format!("Input:\n{text}Output:\nNo\n"),
        format!("Sample Input 1\n\n{text}\nSample Output 1\n\n1\n"),
        format!("inputCopy\n{text}outputCopy\n2 3\n"),
        format!("board = \"\"\"{}\"\"\"\n", text.trim_end()),
        format!("board = '''{}'''\n", text.trim_end()),
        format!("board = '''\\\n{text}'''\n"),
        format!("const board = `{}`;\n", text.trim_end()),
        format!("const board = `{text}`;\n"),
        format!("$ cat board.txt\n{text}$\n"),
        format!("Try\n---\n{text}"),
        format!("My puzzle\n=========\n{text}"),
        format!("## Level 12\n\n{text}"),
        format!("# A comment\n#\n# in 3 lines\n{text}"),
        format!("# 16x16\n{text}"),
        format!("// Puzzle\n// 2\n{text}"),
        format!("/*\n * A comment\n */\n{text}"),
        format!("/// A puzzle:\n///\n/// ```\n{}/// ```\n", prefixed("/// ")),
        format!("board = \"\"\"\n{text}\"\"\"\n"),
        format!("样例输入\n{text}"),
    ];
    all.extend(
        ["\r\n", "\r", "\r\r\n", "\n\r", " \n", "\t\r\n", "\u{2028}"]
            .map(|end| text.replace('\n', end)),
    );
    all.extend(
        ["  ", "\t", "// ", "//", "# ", "> ", "-- ", " * ", "; ", "... ", "\u{1b}[31m"]
            .map(prefixed),
    );
    all
}

#[test]
fn a_board_reads_the_same_however_it_was_saved() {
    fn check<B: Notation>(texts: &[&str]) {
        for text in texts {
            for disguised in disguises(text) {
                assert_eq!(grids::<B>(&disguised), grids::<B>(text), "{disguised:?}");
            }
        }
    }
    check::<fling::Board>(&FLING);
    check::<domino::Board>(&DOMINO);
    check::<maze::Board>(&MAZE);
}

#[test]
fn each_puzzle_names_the_owner_of_a_text_that_is_not_its_own() {
    fn check<B: Notation>(texts: &[&str], owner: PuzzleKind) {
        for text in texts {
            let error = refusal::<B>(text);
            assert!(
                error.belongs_to == Some(owner) && error.message.to_string().contains("looks like"),
                "{error}\n{text}"
            );
        }
    }
    let fling =
        [FLING[0], FLING[1], "1 2 3 B.B ..B", "XOXX\nXXXX\nXXXO", "o.o\n...", "BBB\nB.B\nBBB"];
    check::<domino::Board>(&fling, PuzzleKind::Fling);
    check::<maze::Board>(&fling, PuzzleKind::Fling);
    check::<fling::Board>(&DOMINO, PuzzleKind::Domino);
    check::<fling::Board>(&["#..\n#..", "2\n1 1\n1 1"], PuzzleKind::Domino);
    check::<maze::Board>(
        &[DOMINO[0], "8\na1 h8", "2\n1 1\n2 2", "4 3 2\n2 1\n3 3"],
        PuzzleKind::Domino,
    );
    check::<fling::Board>(&MAZE, PuzzleKind::Maze);
    check::<domino::Board>(&MAZE, PuzzleKind::Maze);
    let collapsed = ["2 3\n_ _ _\n| |_|\n|_ _|_|\n", "3 2\n+-+-+\n| |\n+-+-+\n"];
    assert!(collapsed.iter().all(|text| refusal::<maze::Board>(text).belongs_to.is_none()));
    check::<fling::Board>(&collapsed, PuzzleKind::Maze);
    check::<domino::Board>(&collapsed, PuzzleKind::Maze);
    check::<domino::Board>(&["#S#\n#.#\n#G#"], PuzzleKind::Maze);
}

#[test]
fn a_slip_in_a_board_is_not_blamed_on_another_puzzle() {
    assert_eq!(refusal::<fling::Board>("B.#\n...").belongs_to, None);
    assert_eq!(refusal::<fling::Board>("| B | q |\n|---|---|\n| . |").belongs_to, None);
    assert_eq!(refusal::<fling::Board>("1\n2 2\n").belongs_to, None);
    assert_eq!(refusal::<domino::Board>("..#\n.q.").belongs_to, None);
    assert_eq!(refusal::<domino::Board>("#####\n#...#\n#..#\n#...#\n#####").belongs_to, None);
}

#[test]
fn a_mark_that_can_be_board_is_kept_while_the_text_reads_with_it() {
    let text = "# ###\n# # #\n# ###\n";
    assert_eq!(grids::<maze::Board>(text), "#.###/#.#.#/#.###");
    assert!(alternatives::<maze::Board>(text, None).contains(&"prefix"));
    assert_eq!(grids_as::<maze::Board>(text, Some("prefix")), "###/#.#/###");
    assert!(alternatives::<maze::Board>(text, Some("prefix")).contains(&"no-prefix"));
    assert_eq!(grids::<fling::Board>("...B\n...B"), "...B/...B");
    assert_eq!(grids::<fling::Board>("* . *\n* . ."), "B.B/B..");
}

#[test]
fn what_is_skipped_is_noted() {
    assert_eq!(
        notes::<fling::Board>("\nA title\nB.B\nYes"),
        "Skipped 2 lines of titles or comments, starting at line 2."
    );
    assert!(notes::<fling::Board>("grid = [[1, 0]]\nstart = 3").contains("Skipped"));
    assert!(notes::<fling::Board>("B..\n\n.B.\n\n..B").contains("one board"));
}

#[test]
fn a_row_is_never_taken_for_a_title() {
    assert_eq!(grids::<fling::Board>("Title\n-----\nB-B--"), "...../B.B..");
    assert_eq!(grids::<maze::Board>("# Title\n###\n# #\n###"), "###/#.#/###");
    assert_refused::<fling::Board>("B.B oops\n..B", (1, 7), "“p” is not a square");
    assert_refused::<fling::Board>("...\nB.B typo\n..B", (2, 5), "“t” is not a square");
    assert_refused::<fling::Board>("#VALUE!,0,1\n0,0,1", (1, 1), "not one square");
    assert_refused::<fling::Board>("```B.B\n..B\n```", (1, 1), "“`” is not a square");
    assert_eq!(grids::<fling::Board>("left,right\n0,1"), ".B");
    assert_refused::<fling::Board>("B..help...\n..........", (1, 4), "“h” is not a square");
}

#[test]
fn faults_are_placed_in_the_text_as_it_was_given() {
    let text = "\u{feff}// Café\r\n//\r\n//\u{a0}B…\r\n//\u{a0}…\u{200b}é\r\n";
    assert_refused::<fling::Board>(text, (4, 6), "“é” is not a square");
    assert_refused::<fling::Board>("B.\r\r\nB\r\r\n", (2, 2), "has 1 square");
    assert_refused::<fling::Board>("B.\r.?", (2, 2), "“?”");
}

#[test]
fn a_text_with_no_board_says_so() {
    for text in ["", " \n", "hello world\n"] {
        assert_refused::<fling::Board>(text, (1, 1), "no board");
        assert_refused::<domino::Board>(text, (1, 1), "no board");
        assert_refused::<maze::Board>(text, (1, 1), "no board");
    }
}

#[test]
fn an_unknown_reading_is_refused_with_the_known_ones() {
    let error = maze::Board::read(MAZE[0], Some("upside-down")).unwrap_err();
    assert!(
        maze::Board::readings()
            .iter()
            .all(|reading| error.message.to_string().contains(reading.name))
    );
    assert!(
        maze::Board::read(MAZE[0], Some("swapped-walls")).unwrap().notes[0]
            .to_string()
            .contains("no difference")
    );
}

#[test]
fn one_long_line_among_many_is_refused_before_it_is_laid_out() {
    assert_refused::<maze::Board>(
        &("#".repeat(50_000) + &"\n#".repeat(50_000)),
        (1, 1),
        "too large",
    );
}

#[test]
fn files_are_decoded_as_editors_save_them() {
    for text in ["1 1\r\n _\r\n|_|\r\n", "┌───┬───┐\n└───┴───┘\n", "B"]
    {
        let marked = format!("\u{feff}{text}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [marked.as_bytes(), &little, &big] {
            assert_eq!(decode_text(bytes).unwrap(), text);
        }
    }

    assert!(matches!(decode_text("B·B".as_bytes()), Ok(std::borrow::Cow::Borrowed(_))));
}

#[test]
fn files_that_are_not_text_or_are_too_long_are_refused() {
    assert!(
        decode_text(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x90\0\0\x01\x90")
            .unwrap_err()
            .message
            .to_string()
            .contains("a picture")
    );
    assert!(
        decode_text(&vec![0; MAX_INPUT_BYTES + 1])
            .unwrap_err()
            .message
            .to_string()
            .contains("128 MiB")
    );
}

#[test]
fn a_judges_output_is_skipped_until_the_next_input() {
    let page = "Input\n2\n1 1\nOutput\n1 2\n\nInput\n3\n1 1\n3 3\nOutput for Sample Input\n2 2\n";
    let (first, second) = page.split_once("\n\n").unwrap();
    assert_eq!(grids::<domino::Board>(first), "../#.");
    assert_eq!(grids::<domino::Board>(second), "..#/.../#..");
    assert!(notes::<domino::Board>(first).contains("“Output” heading"));
    let two = "Input:\nB.B\nOutput:\n1\nInput:\n.B.\nOutput:\n0\n";
    assert_eq!(grids::<fling::Board>(two), "B.B + .B.");
    // With no input above it, a program's output is the board.
    assert_eq!(grids::<fling::Board>("Output:\nB.B\nOutput:\n.B.\n"), "B.B + .B.");
}

#[test]
fn a_short_top_row_under_a_title_is_not_an_underline() {
    assert_eq!(grids::<domino::Board>("Level 12\n##\n####\n"), "..##/....");
}

#[test]
fn a_comment_mark_is_not_one_more_of_the_spaced_squares() {
    let ring = "1 1 1\n1 0 1\n1 1 1\n";
    assert_eq!(grids::<maze::Board>("# 1 1 1\n# 1 0 1\n# 1 1 1\n"), grids::<maze::Board>(ring));
    assert_eq!(grids::<fling::Board>(" * 1 0 1\n * 0 1 0\n"), "B.B/.B.");
    assert_eq!(grids::<fling::Board>("/*\n * * . *\n * . * .\n */\n"), "B.B/.B.");
    assert_eq!(grids::<fling::Board>("* . *\n* . .\n"), "B.B/B..");
}

#[test]
fn blank_lines_inside_a_named_list_do_not_part_it() {
    let list = "BOARD = [\n\n    [1, 0, 1],\n\n    [0, 1, 0],\n]\n";
    assert_eq!(grids::<fling::Board>(list), "B.B/.B.");
}
