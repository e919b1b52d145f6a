use crate::judge::testing::{self, caught, each, sketch};
use crate::judge::{Case, Order};
use crate::maze::Board;
use crate::{Direction, Size};

fn made(kind: &str, rows: usize, cols: usize) -> Result<Board, String> {
    let order = Order { kind: Some(kind), rows: Some(rows), cols: Some(cols), boards: None };
    let input = testing::generated::<Board>(order, 1).map_err(|error| error.to_string())?;
    Ok(input.cases()[0].clone())
}

#[test]
fn inputs_are_legal() {
    testing::check_that_inputs_are_legal(|maze: &Board| {
        let is_closed =
            |at, side| maze.size.neighbour(at, side).is_some() || maze.has_wall(at, side);
        maze.size.squares().all(|at| Direction::ALL.into_iter().all(|side| is_closed(at, side)))
    });
}

#[test]
fn each_mistake_is_caught_and_named() {
    testing::check_that_each_mistake_is_caught_and_named::<Board>();
}

#[test]
fn every_maze_of_up_to_six_cells_is_listed() {
    assert_eq!(Board::smallest().count(), 1 + 2 * (2 + 4 + 8 + 16 + 32) + 16 + 2 * 128);
}

#[test]
fn kinds_have_the_answers_that_they_describe() {
    for (rows, cols) in [(2, 3), (3, 2), (7, 12), (12, 7)] {
        for kind in ["perfect", "forest", "corridor", "comb", "sealed"] {
            assert!(made(kind, rows, cols).unwrap().is_yes(), "{kind}");
        }
        for kind in ["one-loop", "island", "far-loop", "ring", "open"] {
            assert!(!made(kind, rows, cols).unwrap().is_yes(), "{kind}");
        }
    }
    assert!(made("ring", 1, 9).unwrap_err().contains("no room"));
    assert!(made("perfect", 317, 316).unwrap_err().contains("100,000 cells"));
}

#[test]
fn counting_passages_fails_on_a_loop_beside_sealed_cells() {
    let (input, _) = caught(each(|maze: &Board| maze.passages().count() < maze.size.area()));
    let weight = input.cases()[0].weight();
    assert_eq!((weight.bulk, weight.detail), (6, 4));
}

#[test]
fn an_array_that_is_too_small_fails_just_past_its_end() {
    let (input, guess) = caught(each(|maze: &Board| maze.size.rows <= 1005 && maze.is_yes()));
    assert_eq!((input.cases()[0].size, guess), (Size::new(1006, 1), None));
}

#[test]
fn swapped_sides_are_guessed() {
    let is_square = |maze: &Board| maze.size.rows == maze.size.cols;
    let (_, guess) = caught(each(|maze: &Board| is_square(maze) == maze.is_yes()));
    assert!(guess.unwrap().contains("rows and columns"));
}

#[test]
fn a_sketch_marks_the_loop() {
    let picture = "+---+---+\n| *   * |\n+   +   +\n| *   * |\n+---+---+\n* marks a loop.";
    assert_eq!(sketch(&made("open", 2, 2).unwrap()), picture);
}
