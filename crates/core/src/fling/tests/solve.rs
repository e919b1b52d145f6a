//! Verdicts and counts.

use super::plain::{Plain, reachable};
use super::*;
use crate::fling::Obstacle;
use crate::fling::count::{COUNT_BYTES, Uncounted, count_solutions};
use crate::fling::solve::solver::Solver;
use crate::testing::seeded;
use crate::{Budget, Puzzle, Verdict};

const COUNT: SolveOptions = SolveOptions { count: true, proof: false };

fn counts(board: &Board) -> (u128, u128) {
    let counts = finish(async |budget| count_solutions(board, COUNT_BYTES, budget).await).unwrap();
    (counts.by_moves, counts.by_positions)
}

fn assert_solved_as_by_plain_search(board: &Board, plain: &mut Plain) {
    let report = solved(board);
    assert_eq!(report.overview.answer, if plain.wins(board) { "Yes" } else { "No" }, "{board:?}");
    assert_eq!(board.verify(&report.outcome), Ok(()), "{board:?}");
    assert_eq!(counts(board), plain.counts(board), "{board:?}");
}

#[test]
fn every_small_board_gets_the_verdict_and_counts_of_the_plain_search() {
    for (rows, cols) in [(3, 4), (4, 3), (1, 11), (9, 1)] {
        let mut plain = Plain::default();
        every_board(rows, cols)
            .for_each(|board| assert_solved_as_by_plain_search(&board, &mut plain));
    }
}

/// A fling that is wrongly carried over as losing makes a won position lost, which shows most
/// surely where there is only one solution.
#[test]
fn skipping_reordered_flings_never_loses_a_lone_solution() {
    for seed in 0..150 {
        let puzzle = generated(9, seed).unwrap().board;
        for size in [puzzle.size(), Size::new(10, 10), Size::new(16, 16)] {
            assert_eq!(solved(&puzzle.resized(size).unwrap()).overview.answer, "Yes", "{puzzle:?}");
        }
    }
}

#[test]
fn a_table_that_is_full_changes_no_verdict() {
    for seed in 0..12 {
        for board in
            [scattered(Size::new(8, 7), 11, seed), generated(11, seed as u32).unwrap().board]
        {
            let verdict =
                finish(async |budget| Solver::with_table(&board, 400).decide(&board, budget).await);
            assert_eq!(verdict == Verdict::Yes, counts(&board).0 > 0, "{board:?}");
        }
    }
}

#[test]
fn crowded_boards_are_solved_within_a_small_budget() {
    for (side, balls) in [(10, 40), (10, 95), (16, 60), (16, 200)] {
        let (board, budget) = (scattered(Size::new(side, side), balls, 1), Budget::of(2_000_000));
        let report = budget.run(board.solve(SolveOptions::default(), &budget));
        assert_eq!(report.overview.answer, "Yes");
        assert_eq!(board.verify(&report.outcome), Ok(()));
    }
}

#[test]
fn a_stuck_corner_spares_the_search_of_a_crowd() {
    let mut board = scattered(Size::new(16, 16), 90, 1);
    board.size().squares().for_each(|square| {
        if square.row == 0 || square.col < 2 {
            board.set_ball(square, square.row == 0 && [0, 2].contains(&square.col));
        }
    });
    // The learner waits for the first 110,000 steps.
    let budget = Budget::of(210_000);
    assert_eq!(budget.run(board.verdict(&budget)), Verdict::No);
    let report = solved(&board);
    assert!(matches!(
        report.outcome,
        FlingOutcome::Unsolvable {
            reason: crate::fling::Reason { obstacle: Obstacle::Exhausted { .. }, .. },
            ..
        }
    ));
    let summary = report.overview.summary.to_string();
    assert!(summary.starts_with("The ball on a16 cannot be cleared away"), "{summary}");
}

#[test]
fn a_search_that_is_stopped_is_unknown_and_shows_a_legal_line() {
    let board = scattered(Size::new(16, 16), 200, 1);
    for steps in [0, 1_000] {
        let budget = Budget::of(steps);
        let report = budget.run(board.solve(COUNT, &budget));
        assert!(matches!(report.outcome, FlingOutcome::Unknown { .. }));
        assert!(!report.overview.complete);
        assert_eq!(board.verify(&report.outcome), Ok(()));
    }
}

#[test]
fn two_flings_to_one_position_are_one_distinct_solution() {
    assert_eq!(counts(&board("B.B")), (2, 1));
    assert_eq!(counts(&board("B.B.B")), (8, 3));
}

#[test]
fn a_count_that_runs_out_is_left_out_and_the_verdict_stands() {
    let board = scattered(Size::new(10, 10), 40, 1);
    let budget = crate::testing::just_enough_for(async |budget| board.report(budget).await);
    let report = budget.run(board.solve(COUNT, &budget));
    assert!(matches!(report.outcome, FlingOutcome::Solvable { solutions: None, .. }));
    assert_eq!(report.overview.notes, ["The count is left out: time ran out."]);
    assert!(!report.overview.complete);
    let cramped = finish(async |budget| count_solutions(&board, 50_000, budget).await);
    assert_eq!(cramped, Err(Uncounted::TooMany));
}

#[test]
fn a_count_is_the_same_when_its_table_has_to_forget() {
    let board = (0..)
        .map(|seed| scattered(Size::new(6, 6), 11, seed))
        .find(|board| counts(board).0 > 1_000)
        .unwrap();
    // The smallest table that will do is one that overflows.
    let within = |kilobytes: usize| {
        finish(async |budget| count_solutions(&board, kilobytes << 10, budget).await)
    };
    let cramped =
        (2..).map(|step| step * step).find_map(|kilobytes| within(kilobytes).ok()).unwrap();
    assert_eq!((cramped.by_moves, cramped.by_positions), Plain::default().counts(&board));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn larger_boards_get_the_verdict_and_counts_of_the_plain_search(board in boards(10)) {
        assert_solved_as_by_plain_search(&board, &mut Plain::default());
    }

    #[test]
    fn reachable_positions_are_those_of_the_plain_search(board in boards(7)) {
        let reach = finish(async |budget| board.reachable_positions(budget).await);
        prop_assert_eq!(reach, Ok(Some(reachable(&board) as u64)));
    }
}
