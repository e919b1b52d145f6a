use super::*;
use crate::domino::Shortfall;
use crate::{Budget, Direction, Verdict};

fn verdict(board: &Board) -> Verdict {
    finish(async |budget| board.verdict(budget).await)
}

fn summary(picture: &str) -> String {
    finish(async |budget| board(picture).solve(SolveOptions::default(), budget).await)
        .overview
        .summary
        .to_string()
}

fn bottleneck(board: &Board) -> Option<Vec<Square>> {
    match solved(board, false) {
        DominoOutcome::Untileable { reason: Shortfall::Bottleneck { squares, .. }, .. } => {
            Some(squares)
        }
        _ => None,
    }
}

fn neighbours(board: &Board, square: Square) -> Vec<Square> {
    let beside = Direction::ALL.into_iter().filter_map(|way| board.size().neighbour(square, way));
    beside.filter(|&other| board.is_present(other)).collect()
}

/// The checker proves either outcome, and that no more dominoes fit.
fn is_proved_tileable(board: &Board) -> bool {
    let tileable = matches!(solved(board, false), DominoOutcome::Tileable { .. });
    assert_eq!(verdict(board), Verdict::from(tileable), "{board:?}");
    tileable
}

#[test]
fn verdicts_agree_with_brute_force() {
    for board in all_small_boards().chain(random_boards(400, 8)) {
        assert_eq!(is_proved_tileable(&board), can_be_tiled(&board), "{board:?}");
    }
}

#[test]
fn larger_boards_get_evidence_that_holds() {
    let tileable = random_boards(300, 70).filter(is_proved_tileable).count();
    assert!((30..270).contains(&tileable), "both verdicts should be well tried: {tileable}");
}

#[test]
fn boards_longer_than_a_slice_of_work_are_solved_either_way_round() {
    for (rows, cols) in [(1, 40_000), (40_000, 1), (3, 20_002), (20_002, 3), (201, 200)] {
        let mut board = rectangle(rows, cols);
        assert!(is_proved_tileable(&board));
        for index in [0, rows * cols - 1, rows * cols / 2, rows * cols / 2 + 1] {
            board.set_present(board.size().square(index), false);
        }
        assert_eq!(is_proved_tileable(&board), rows.min(cols) > 1);
    }
}

#[test]
fn each_reason_is_one_plain_sentence() {
    assert_eq!(summary(".."), "1 domino covers the board exactly.");
    assert_eq!(summary("##"), "No squares are left, so there is nothing to cover.");
    assert_eq!(
        summary("..."),
        "2 dark squares but 1 light one, and every domino covers one of each."
    );
    assert_eq!(
        summary(".#..."),
        "3 dark squares but 1 light one, and every domino covers one of each."
    );
    assert_eq!(summary(".##..."), "The square at (1, 1) is walled in, so no domino can cover it.");
    assert_eq!(
        summary("#.##.# ...... ######"),
        "2 light squares have only 1 neighbour between them, and each needs its own to share a domino with."
    );
}

#[test]
fn a_walled_in_square_of_either_colour_is_the_whole_bottleneck() {
    let pocket = board("...... ...... #..... .#.... #..... #.#.#.");
    assert_eq!(bottleneck(&pocket), Some(vec![Square::new(3, 0)]));
    for board in random_boards(400, 30).filter(|board| surplus_of_dark(board) == 0) {
        let is_walled_in =
            |square| board.is_present(square) && neighbours(&board, square).is_empty();
        if board.size().squares().any(is_walled_in) {
            assert_eq!(bottleneck(&board).map(|squares| squares.len()), Some(1), "{board:?}");
        }
    }
}

#[test]
fn two_dead_ends_that_share_their_neighbour_are_never_shown_as_more() {
    let mut forks = 0;
    for board in random_boards(3000, 16).filter(|board| surplus_of_dark(board) == 0) {
        let is_dead_end = |&square: &Square| neighbours(&board, square).len() == 1;
        let dead_ends = |square| neighbours(&board, square).into_iter().filter(is_dead_end).count();
        if board.size().squares().any(|square| board.is_present(square) && dead_ends(square) > 1) {
            assert!(bottleneck(&board).unwrap().len() <= 2, "{board:?}");
            forks += 1;
        }
    }
    assert!(forks > 50);
}

#[test]
fn a_small_bottleneck_is_found_among_many_wide_ones() {
    // Two rooms are each short of many squares of one colour, and a T sits in the last corner.
    let mut board = board_where(Size::new(204, 401), |Square { row, col }| {
        let hole = row % 10 == 4 && col % 10 == if col < 200 { 4 } else { 5 };
        row < 200 && col != 200 && !hole
    });
    for (row, col) in [(202, 398), (202, 399), (202, 400), (202, 1), (202, 2), (202, 3)] {
        board.set_present(Square::new(row, col), true);
    }
    assert_eq!(bottleneck(&board).map(|squares| squares.len()), Some(2));
}

#[test]
fn two_removed_squares_cut_a_closed_tour_that_the_dominoes_follow() {
    for (rows, cols) in [(2, 2), (2, 5), (5, 2), (3, 4), (4, 3), (4, 4), (6, 5)] {
        let size = Size::new(rows, cols);
        for (one, other) in
            size.squares().flat_map(|one| size.squares().map(move |other| (one, other)))
        {
            let board = board_where(size, |square| square != one && square != other);
            let Some(tour) = board.tour() else {
                assert_eq!(one, other);
                continue;
            };
            let mut sorted = tour.squares.clone();
            sorted.sort();
            assert!(sorted.into_iter().eq(size.squares()));
            let mut steps = tour.squares.iter().zip(tour.squares.iter().cycle().skip(1));
            assert!(steps.all(|(from, to)| from.direction_to(*to).is_some()));
            assert_eq!(
                [tour.squares[0], tour.squares[tour.second_cut]],
                [one.min(other), one.max(other)]
            );

            assert_eq!(is_proved_tileable(&board), board.is_dark(one) != board.is_dark(other));
            if let DominoOutcome::Tileable { tiling, .. } = solved(&board, false) {
                for pair in
                    [&tour.squares[1..tour.second_cut], &tour.squares[tour.second_cut + 1..]]
                        .concat()
                        .chunks(2)
                {
                    let first = pair[0].min(pair[1]);
                    let mark = if pair[0].row == pair[1].row { b'>' } else { b'v' };
                    assert_eq!(tiling[first.row].as_bytes()[first.col], mark);
                }
            }
        }
    }
}

#[test]
fn only_an_even_rectangle_two_wide_has_a_tour() {
    assert_eq!(board(".#.#..").tour(), None);
    assert_eq!(board("#.. ... .#.").tour(), None);
    assert_eq!(
        board("#... ...#").tour().unwrap().summary,
        "The removed squares have the same colour, and cut a round trip of the board into stretches of 3 and 3 squares. Both are odd, so each leaves a square bare."
    );
}

#[test]
fn a_budget_that_runs_out_gives_unknown_and_never_a_guess() {
    for board in random_boards(20, 20) {
        let (full, truth) = (solved(&board, false), verdict(&board));
        for steps in (0..3000).step_by(97) {
            let budget = Budget::of(steps);
            let report = budget.run(board.solve(SolveOptions::default(), &budget));
            assert!(report.outcome == full || report.outcome == DominoOutcome::Unknown {});
            assert_eq!(report.overview.complete, report.outcome == full);
            let budget = Budget::of(steps);
            assert!([truth, Verdict::Unknown].contains(&budget.run(board.verdict(&budget))));
        }
    }
}

#[test]
fn an_outcome_serialises_as_one_tagged_object() {
    let outcome = serde_json::to_string(&solved(&board(".#..#."), true)).unwrap();
    let reason = r#"{"kind":"bottleneck","squares":[[0,0]],"neighbours":[]}"#;
    assert_eq!(
        outcome,
        format!(
            r#"{{"status":"untileable","tiling":[".#><#."],"dominoes":1,"reason":{reason},"tilings":"0"}}"#
        )
    );
}
