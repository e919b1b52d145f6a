//! A person says how a text is read.

use gridproof::{Budget, Notation, domino, fling, maze};

use crate::grids_as;

const SHEET: &str =
    "My level\r\nid;one;two;three\r\nx;rock;rock;rock\r\ny;rock;;\"way in\"\r\nsum;2;1;1";

#[test]
fn cells_are_picked_and_given_meanings() {
    let reading = "separator=semicolon rows=3-4 columns=2- wall=rock floor=blank start=way_in";
    assert_eq!(grids_as::<maze::Board>(SHEET, Some(reading)), "###/#.S");
    assert_eq!(
        grids_as::<fling::Board>("?=?\n---\n=", Some("rows=1,3 ball== empty=? empty=blank")),
        ".B./B.."
    );
}

#[test]
fn with_no_meanings_the_picked_cells_go_to_the_readers() {
    let text = "?? +--+\n7? |  |\n?! +--+";
    assert_eq!(grids_as::<maze::Board>(text, Some("columns=4-")), "+---+/|   |/+---+");
    let error =
        fling::Board::read("skip\n?,B,.\n?,.,q", Some("rows=2- columns=2-3 separator=comma"))
            .unwrap_err();
    assert_eq!((error.line, error.column, error.code()), (3, 5, "fling-text-not-a-square"));
}

#[test]
fn a_symbol_with_no_meaning_is_refused_where_it_stands() {
    let error =
        maze::Board::read(SHEET, Some("separator=semicolon rows=3-4 wall=rock")).unwrap_err();
    assert_eq!(error.to_string(), "line 3, column 1: “x” has not been given a meaning.");
}

#[test]
fn a_reading_that_is_not_well_formed_says_why() {
    for (reading, code) in [
        ("rows=0-2", "text-bad-range"),
        ("columns=5-2", "text-bad-range"),
        ("separator=dash", "text-bad-separator"),
        ("wall=#", "text-bad-term"),
        ("grid sideways", "text-unknown-reading"),
    ] {
        assert_eq!(domino::Board::check_reading(reading).unwrap_err().code(), code);
    }
    assert_eq!(
        domino::Board::read("..", Some("rows=5")).unwrap_err().code(),
        "text-nothing-picked"
    );
}

#[test]
fn a_table_suggests_what_the_reading_leaves_unsaid() {
    let (text, budget) = ("Map\n9,#,#,#,#\n4,#,,q,#\n7,#,,,#\n2,#,#,#,#\n", Budget::unlimited());
    let table = budget.run(maze::Board::tabulate(text, "", &budget)).unwrap();
    assert_eq!(
        (table.separator, &table.rows[..], &table.columns[..]),
        ("comma", &[[2, 5]][..], &[[2, 5]][..])
    );
    let symbols: Vec<_> =
        table.symbols.iter().map(|it| (&*it.symbol, it.count, it.meaning)).collect();
    assert_eq!(symbols, [("#", 12, Some("wall")), ("blank", 3, Some("floor")), ("q", 1, None)]);
    for text in ["", "\n\n", "words only", ",", "a\n\nb"] {
        assert!(budget.run(fling::Board::tabulate(text, "", &budget)).is_ok(), "{text:?}");
    }
}
