//! What `gridproof draw` makes reads back as its board.

use std::fmt::Debug;

use gridproof::picture::FromPicture;
use gridproof::{Notation, domino, fling, maze};

use crate::command::run;
use crate::gallery::styles::read;
use crate::reading::SMALL_MAZE;

fn reads_back<P: FromPicture + Notation + Debug>(puzzle: &str, text: &str) {
    let board = P::read(text, None).unwrap().boards.remove(0).to_setup();
    for theme in ["light", "dark", "print"] {
        for answer in [&["--answer", "hidden"][..], &[]] {
            let arguments =
                [&["draw", puzzle, "--format", "png", "--theme", theme], answer].concat();
            let figure = image::load_from_memory(&run(&arguments, text.as_bytes()).stdout).unwrap();
            let seen = read::<P>(&figure.into_rgba8(), None);
            let seen = seen.map(|seen| (seen.board.to_setup(), seen.unsure));
            assert_eq!(seen, Ok((board.clone(), Vec::new())), "{arguments:?}");
        }
    }
}

#[test]
fn a_maze_with_its_loop() {
    reads_back::<maze::Board>("maze", SMALL_MAZE);
}

#[test]
fn a_maze_of_tiles() {
    reads_back::<maze::Board>("maze", "########\n#......#\n#.##.#.#\n#....#.#\n########\n");
}

#[test]
fn a_fling_level_and_the_strip_of_its_moves() {
    reads_back::<fling::Board>("fling", "4 5\nB..B.\n.....\n...B.\nB....\n");
}

#[test]
fn a_fling_level_with_no_solution() {
    reads_back::<fling::Board>("fling", "4 4\nB...\n...B\n.B..\nB...\n");
    reads_back::<fling::Board>("fling", "5 4\n.B..\n....\n....\n.B..\n..B.\n");
}

#[test]
fn a_tiling() {
    reads_back::<domino::Board>("domino", "4\n1 1\n2 3\n");
}

#[test]
fn a_mutilated_chessboard() {
    reads_back::<domino::Board>("domino", "4\n1 1\n4 4\n");
}

#[test]
fn a_bottleneck() {
    reads_back::<domino::Board>("domino", "4 6\n.#....\n#.....\n....#.\n.....#\n");
}

#[test]
fn rings_on_bare_squares_are_not_crosses() {
    reads_back::<domino::Board>(
        "domino",
        "12 3\n.#.\n...\n...\n...\n...\n#..\n...\n...\n...\n...\n...\n.#.\n",
    );
}

#[test]
fn holes_among_dominoes_that_hide_the_chequer() {
    reads_back::<domino::Board>("domino", "10\n1 10\n5 10\n4 7\n4 4\n");
}

#[test]
fn a_maze_in_several_regions() {
    let maze = "4 5\n _ _ _ _ _\n| |  _|   |\n| |_  | | |\n|_ _ _| |_|\n|_|_ _|_ _|\n";
    reads_back::<maze::Board>("maze", maze);
}
