//! Long work is quick, or is refused against a limit before it starts.

use gridproof::domino::{Board, DominoOutcome};
use gridproof::trace::{Moment, Trace};
use gridproof::{Budget, Direction, Report, Size, Solve, SolveOptions, maze};

/// The report on a full board, with its count if a fifth of a second's work gives it.
fn counted(rows: usize, cols: usize) -> Report<DominoOutcome> {
    let (board, budget) = (Board::full(Size::new(rows, cols)).unwrap(), Budget::of(20_000_000));
    budget.run(board.solve(SolveOptions { count: true, proof: false }, &budget))
}

#[test]
fn a_long_strip_of_two_rows_has_a_fibonacci_number_for_little_work() {
    const MODULUS: u64 = 1_000_000_000_000_000_000;
    let count = Board::counts(&counted(2, 50_000).outcome).remove(0);
    let (fibonacci, _) =
        (0..50_000).fold((1, 0), |(last, before), _| ((last + before) % MODULUS, last));
    assert_eq!(count.len(), 10_450);
    assert!(count.ends_with(&format!("{fibonacci:018}")));
}

#[test]
fn a_count_past_the_limit_is_left_out_before_it_starts() {
    for (rows, cols, why) in
        [(400, 400, "time ran out"), (440, 440, "400 by 400"), (8, 100_000, "400 by 400")]
    {
        let Report { outcome, overview } = counted(rows, cols);
        assert!(matches!(outcome, DominoOutcome::Tileable { tilings: None, .. }));
        assert!(!overview.complete && overview.notes[0].to_string().contains(why), "{overview:?}");
    }
}

#[test]
fn the_end_of_a_large_maze_is_found_past_two_million_steps() {
    let size = Size::new(830, 830);
    let mut comb = maze::Board::open(size).unwrap();
    for square in size.squares().filter(|square| square.col > 0) {
        comb.set_wall(square, Direction::Down, true);
    }
    let (mut walk, budget) = (comb.walkthrough("dfs").unwrap(), Budget::unlimited());
    budget.run(walk.go_to(Moment::End, &budget)).unwrap();
    assert_eq!((walk.position(), walk.step().event), (3 * 830 * 830, "done"));
}
