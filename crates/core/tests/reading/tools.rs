//! What ordinary tools write: tables with labels and rules, matrices, records, and judges' pages.

use gridproof::{Notation, decode_text, domino, fling, maze};

use crate::{assert_refused, grids, notes, refusal, rivals};

#[test]
fn a_table_loses_its_labels_and_its_rules() {
    for text in [
        "\tA\tB\tC\n1\tB\t\tB\n2\t\t\tB\n3\tB\t\t",
        ",0,1,2\n0,1,0,1\n1,0,0,1\n2,1,0,0",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,0,1\n\"2\",0,0,1\n\"3\",1,0,0",
        "   0  1  2\n0  1  0  1\n1  0  0  1\n2  1  0  0\n\n[3 rows x 3 columns]",
        "     [,1] [,2] [,3]\n[1,]    1    0    1\n[2,]    0    0    1\n[3,]    1    0    0",
        "| | a | b | c |\n|---|:-:|:-:|:-:|\n| 1 | B | | B |\n| 2 | | | B |\n| 3 | B | | |",
        "| B | - | B |\n| --- | --- | --- |\n| - | - | B |\n| B | - | - |",
        "3 B . B 3\n2 . . B 2\n1 B . . 1\n  a b c",
        "  ┌───┬───┬───┐\n3 │ B │   │ B │\n  ├───┼───┼───┤\n2 │   │   │ B │\n  ├───┼───┼───┤\n1 │ B │   │   │\n  └───┴───┴───┘\n    a   b   c",
        "+---+\n|B.B|\n|..B|\n|B..|\n+---+",
        "[B][ ][B]\n[ ][ ][B]\n[B][ ][ ]",
        "Row 0: B.B\nRow 1: ..B\nRow 2: B..",
        "012\nB.B\n..B\nB..",
        "B.B  // top\n..B\nB..  # the last row",
        "A = [1 0 1; 0 0 1; 1 0 0];",
        "A = [ ...\n1, 0, 1; ...\n0, 0, 1\n1, 0, 0];",
        "int board[] = {\n1,0,1,\n0,0,1,\n1,0,0};",
    ] {
        assert_eq!(grids::<fling::Board>(text), "B.B/..B/B..", "{text}");
    }
    assert_eq!(
        grids::<maze::Board>(" 1 #####\n 2 #.#.#\n 3 #...#\n 4 #####"),
        "#####/#.#.#/#...#/#####"
    );
    assert!(notes::<fling::Board>("1 B.\n2 .B\n3 ..").contains("labels"));
}

#[test]
fn a_fault_in_a_table_is_placed_in_the_text_as_it_was_given() {
    assert_refused::<fling::Board>(
        "|   | a | b |\n|---|---|---|\n| 1 | B | . |\n| 2 | . | ? |",
        (4, 11),
        "“?”",
    );
}

#[test]
fn cells_may_be_records_that_name_their_walls() {
    let expected = grids::<maze::Board>(" _ _ _\n|_  | |\n|_ _ _|");
    let walls =
        [[1, 0, 1, 1], [1, 1, 0, 0], [1, 1, 0, 1], [1, 0, 1, 1], [0, 0, 1, 0], [0, 1, 1, 0]];
    let writers: [fn(usize, [u8; 4]) -> String; 4] = [
        |_, [n, e, s, w]| {
            format!(
                r#"{{"top": {}, "left": {}, "bottom": {}, "right": {}}}"#,
                n == 1,
                w == 1,
                s == 1,
                e == 1
            )
        },
        |_, [n, e, s, w]| {
            format!(
                "{{'N': {}, 'E': {}, 'S': {}, 'W': {}, 'visited': True}}",
                1 - n,
                1 - e,
                1 - s,
                1 - w
            )
        },
        |at, [n, e, s, w]| {
            format!(
                "{{x: {}, y: {}, walls: {{up: {n}, right: {e}, down: {s}, left: {w}}}}}",
                at % 3,
                at / 3
            )
        },
        |_, sides| format!(r#"{{"walls": {sides:?}}}"#),
    ];
    for (kind, write) in writers.into_iter().enumerate() {
        let list = |cells: &[usize]| {
            cells.iter().map(|&at| write(at, walls[at])).collect::<Vec<_>>().join(",\n")
        };
        let by_rows = format!("[[{}], [{}]]", list(&[0, 1, 2]), list(&[3, 4, 5]));
        assert_eq!(grids::<maze::Board>(&by_rows), expected, "{by_rows}");
        let by_columns = format!("[[{}], [{}], [{}]]", list(&[0, 3]), list(&[1, 4]), list(&[2, 5]));
        assert!(kind == 3 || grids::<maze::Board>(&by_columns) == expected, "{by_columns}");
    }
    assert_refused::<maze::Board>(r#"[[{"right": true, "bottom": true}]]"#, (1, 3), "all four");
}

#[test]
fn halves_of_dominoes_may_point_either_way() {
    for text in ["<>^*\n^*v^\nv<>v", "><v#\nv#^v\n^><^", "LRU#\nU#DU\nDLRD"] {
        assert_eq!(grids::<domino::Board>(text), "...#/.#../....", "{text}");
    }
    assert_eq!(rivals::<domino::Board>("<>.\n<>.\n<>."), ["dots-present", "dots-removed"]);
}

#[test]
fn a_judges_page_gives_its_samples() {
    let statement = "Home | 12 | Status\nPuzzle 7\n1) Fling a ball.\nInput\nThe first line is t.\nOutput\nYes or No.\nConstraints\n1 <= t <= 100\n1 ≤ m, n ≤ 10\n";
    for sample in [
        "Sample\nInput:\n2\n1 3\nB.B\n1 1\nB\n\nOutput:\nYes\nYes",
        "Sample\nInput: 2 1 3 B.B 1 1 B Output: Yes Yes",
        "Sample Input:\n\n2\n\n1 3\n\nB.B \n\n1 1\n\nB\n\nSample Output:\n\nYes",
    ] {
        let page = format!("{statement}{sample}\nAdded by: someone\n2013-02-24\n50000B\n1 2");
        assert_eq!(grids::<fling::Board>(&page), "B.B + B", "{sample}");
    }
    for gap in ["\n", "\t", "\n\t"] {
        let page = |one, other| {
            format!(
                "• 3rd-4. 50406\nInput specification\n2 ≤ n\nOutput specification\nSample Input I\n{one}{gap}Sample Input II\n{other}\nSample Output I\nYes{gap}Sample Output II\nNo"
            )
        };
        assert_eq!(grids::<domino::Board>(&page("2\n1 1\n2 1", "2\n1 1\n2 2")), "../## + .#/#.");
        assert_eq!(
            maze::Board::read(&page("1 1\n _\n|_|", "1 2\n_ _\n|_ _|"), None).unwrap().boards.len(),
            2
        );
    }
    assert_eq!(
        grids::<maze::Board>("Input: 2 2 _ _ |   | |_ _| Output: NO"),
        grids::<maze::Board>("2 2\n _ _\n|   |\n|_ _|")
    );
    assert_refused::<maze::Board>("Input: 2 2 _ _ | | |_ _| Output: NO", (1, 12), "collapse");
}

#[test]
fn a_file_that_is_no_text_gets_advice_that_suits_it() {
    for (bytes, code) in [
        (&b"%PDF-1.7\n\0"[..], "text-is-pdf"),
        (b"PK\x03\x04\0", "text-is-document"),
        (b"\x89PNG\r\n", "text-is-picture"),
        (b"B\0.\0B\0", "text-not-text"),
    ] {
        assert_eq!(decode_text(bytes).unwrap_err().code(), code);
    }
    assert_eq!(refusal::<maze::Board>("").code(), "text-empty");
}

#[test]
fn a_legacy_encoding_does_no_harm_in_a_title_and_is_named_in_a_board() {
    for title in [&b"Caf\xe9 cr\xe8me"[..], b"\xd3\xf0\xee\xe2\xe5\xed\xfc 5", b"\x96\xc0\x98H"] {
        let file = [title, b"\r\nB.B..\r\n..B..\r\n"].concat();
        assert_eq!(grids::<fling::Board>(&decode_text(&file).unwrap()), "B.B../..B..");
    }
    for file in [&b"\xdb\xdb\xdb\n\xdb \xdb\n\xdb\xdb\xdb"[..], b"\xb7\xb7\xb7\n#\xb7#\n###"] {
        assert_refused::<maze::Board>(&decode_text(file).unwrap(), (1, 1), "could not be decoded");
    }
}
