use gridproof::figure::{Pixels, View};
use gridproof::{Explore, LayerAnswer, MarkedAnswer, Question, Size, domino, fling, maze};

use super::*;

fn ask<B: Explore>(board: &B, layer: &str, picks: &[[usize; 2]]) -> MarkedAnswer<B::Marks> {
    let picks: Vec<Square> = picks.iter().map(|&pick| pick.into()).collect();
    let question = Question { layer, picks: &picks, seed: 1 };
    finish(async |budget| board.explore(question, budget, &mut drop).await).unwrap()
}

#[test]
fn a_solid_tile_is_refused_as_either_end_of_a_route() {
    let board: maze::Board = read("#####\n#...#\n#####");
    for picks in [&[[0, 0]][..], &[[1, 1], [0, 0]]] {
        let LayerAnswer { summary, picks: kept, .. } = ask(&board, "route", picks).0;
        assert_eq!(summary, "The tile at row 1, column 1 is solid. Pick an open one.");
        assert_eq!(kept, Some(picks[..picks.len() - 1].iter().map(|&pick| pick.into()).collect()));
    }
    assert!(
        ask(&board, "route", &[[1, 1], [1, 3]]).0.summary.to_string().ends_with("takes 2 steps.")
    );
}

#[test]
fn a_repair_has_a_change_to_jump_to() {
    let board: maze::Board = read(MAZE);
    let (answer, marks) = ask(&board, "repair", &[]);
    let drawing = board.marks_drawing(marks.unwrap());
    let mut focus = drawing.focus().unwrap().squares();
    assert!(
        focus.any(|square| drawing.describe(&board, square, 0.0).to_string().contains("to change"))
    );
    let repaired = maze::Board::from_setup(answer.action.unwrap().board.unwrap()).unwrap();
    assert_eq!(explained(&repaired).0.headline, "No loops");
}

#[test]
fn two_picks_change_an_even_domino_board_only_if_they_give_a_tiling() {
    let board = domino::Board::full(Size::new(2, 3)).unwrap();
    let kept = |picks| ask(&board, "what-if", picks).0.picks.unwrap();
    assert_eq!(kept(&[[0, 0], [0, 0]]), []);
    assert_eq!(kept(&[[0, 0], [1, 1]]), [Square::new(1, 1)]);
    let action = ask(&board, "what-if", &[[0, 0], [1, 0]]).0.action.unwrap();
    assert_eq!((action.label, action.board.unwrap().cells), (None, vec![0, 1, 1, 0, 1, 1]));
}

#[test]
fn a_stopped_count_says_so_and_offers_another_try() {
    let board = domino::Board::full(Size::new(8, 8)).unwrap();
    assert_eq!(ask(&board, "count", &[]).0.summary, "This board has exactly 12,988,816 tilings.");
    let (budget, question) = (Budget::of(1), Question { layer: "count", ..Question::default() });
    let (answer, _) = budget.run(board.explore(question, &budget, &mut drop)).unwrap();
    assert_eq!(answer.summary, "The count was stopped before it was done.");
    assert_eq!(answer.action.unwrap().label.unwrap(), "Try again");
}

/// A page may draw for a moment after its board has changed, and at any zoom and time.
fn draws_on_any_board<B: Explore + Notation>(texts: &[&str]) {
    let boards: Vec<B> = texts.iter().map(|text| read(text)).collect();
    for own in &boards {
        let marks = B::LAYERS.iter().filter_map(|layer| ask(own, layer.id, &[[0, 0], [1, 99]]).1);
        let mut drawings: Vec<_> = marks.map(|marks| own.marks_drawing(marks)).collect();
        drawings.push(own.evidence_drawing(explained(own).1));
        drawings
            .push(own.game_drawing(&[step(0, 0, Direction::Right), step(99, 0, Direction::Up)]));
        for (drawing, board) in
            drawings.iter().flat_map(|each| boards.iter().map(move |board| (each, board)))
        {
            for (cell, position) in
                [(0.5, -1.0), (3.0, 0.5), (50.0, 1.5), (50.0, 1e30), (50.0, f64::NAN)]
            {
                let area = Pixels { x: -20, y: -20, width: 200, height: 200 };
                let mut view = View::new(board.size(), cell, 1.0, area);
                (view.detailed, view.position) = (cell > 6.0, position);
                let figure = drawing.draw(board, &view);
                assert_ne!(figure, Figure::default());
                assert!(figure.raster.is_none_or(|raster| {
                    raster.pixels.iter().all(|&index| usize::from(index) < raster.paints.len())
                }));
                assert_ne!(drawing.describe(board, Square::new(usize::MAX, 7), position), "");
                drawing.step_label(board, position as usize);
            }
        }
    }
}

#[test]
fn no_board_view_or_moment_makes_a_drawing_panic() {
    draws_on_any_board::<fling::Board>(&[FLING, "B.B", "B..\n..B"]);
    draws_on_any_board::<domino::Board>(&["8\n1 1\n8 8", "4\n1 1\n1 2", "4\n1 2\n2 1\n3 3\n4 4"]);
    draws_on_any_board::<maze::Board>(&[MAZE, "#####\n#S..#\n#.#.#\n#..G#\n#####", "1 1\n _\n|_|"]);
}
