use super::*;
use crate::Budget;

fn count(board: &Board) -> String {
    match solved(board, true) {
        DominoOutcome::Tileable { tilings, .. } | DominoOutcome::Untileable { tilings, .. } => {
            tilings.unwrap()
        }
        DominoOutcome::Unknown {} => unreachable!(),
    }
}

fn low_128_bits(decimal: &str) -> u128 {
    decimal
        .bytes()
        .fold(0, |total: u128, digit| total.wrapping_mul(10).wrapping_add((digit - b'0').into()))
}

#[test]
fn counts_agree_with_brute_force() {
    for board in all_small_boards().chain(random_boards(500, 12)) {
        assert_eq!(count(&board), count_by_profile(&board).to_string(), "{board:?}");
    }
}

#[test]
fn squares_have_the_counts_of_oeis_a004003() {
    assert_eq!(count(&rectangle(8, 8)), "12988816");
    assert_eq!(count(&rectangle(16, 16)), "2444888770250892795802079170816");
    assert_eq!(count(&rectangle(20, 20)), "1269984011256235834242602753102293934298576249856");
}

#[test]
fn an_aztec_diamond_has_a_power_of_two() {
    for order in 1..=15 {
        assert_eq!(count(&aztec(2 * order)), (1u128 << (order * (order + 1) / 2)).to_string());
    }
}

#[test]
fn a_hole_changes_the_signs_as_in_oeis_a143659() {
    for (side, tilings) in [(3, "2"), (5, "196"), (7, "75272"), (13, "22463213552677201984")] {
        let centre = Square::new(side / 2, side / 2);
        assert_eq!(count(&board_where(Size::new(side, side), |square| square != centre)), tilings);
    }
}

#[test]
fn an_island_in_a_hole_counts_on_its_own() {
    let rings = board(
        ".......
         .#####.
         .#...#.
         .#.#.#.
         .#...#.
         .#####.
         .......",
    );
    assert_eq!(count(&rings), "4");
}

#[test]
fn many_separate_parts_multiply() {
    let blocks = board_where(Size::new(30, 36), |Square { row, col }| row % 3 < 2 && col % 3 < 2);
    assert_eq!(count(&blocks), (1u128 << 120).to_string());
}

#[test]
fn long_boards_count_the_same_either_way_round() {
    for (width, length) in [(2, 3000), (5, 400)] {
        let hole = |row: usize, col: usize| {
            width > 2 && (row % 50, col) == (7, 1) || (row % 50, col) == (20, 3)
        };
        let tall = board_where(Size::new(length, width), |Square { row, col }| !hole(row, col));
        let wide = board_where(Size::new(width, length), |Square { row, col }| !hole(col, row));
        let tilings = count(&tall);
        assert!(tilings.len() > 100);
        assert_eq!(low_128_bits(&tilings), count_by_profile(&tall));
        assert_eq!(count(&wide), tilings);
    }
}

#[test]
fn a_count_that_runs_out_of_time_is_left_out_and_the_verdict_stands() {
    let (board, options) = (rectangle(40, 40), SolveOptions { count: true, proof: false });
    let whole = Budget::unlimited();
    whole.run(board.solve(options, &whole));
    let budget = Budget::of(whole.progress().steps / 2);
    let report = budget.run(board.solve(options, &budget));
    assert!(matches!(report.outcome, DominoOutcome::Tileable { tilings: None, .. }));
    assert_eq!(report.overview.notes, ["The count is left out: time ran out."]);
    assert!(!report.overview.complete);
    assert!(budget.progress().fraction.is_some_and(|done| 0.0 < done && done < 1.0));
}
