//! The ladder of Fling levels that the app ships.

use gridproof::fling::{Board, FlingOutcome};
use gridproof::{Budget, Solve, SolveOptions, link};

fn levels() -> Vec<Board> {
    let level = |line: &str| {
        let (balls, code) = line.split_once(' ').unwrap();
        let board: Board = link::decode(code).unwrap();
        assert_eq!(board.balls().count().to_string(), balls);
        board
    };
    include_str!("../levels/fling.txt").lines().map(level).collect()
}

#[test]
fn every_level_has_exactly_one_solution() {
    let budget = Budget::unlimited();
    for level in levels() {
        let report = budget.run(level.solve(SolveOptions { count: true, proof: false }, &budget));
        let FlingOutcome::Solvable { distinct_solutions, .. } = report.outcome else {
            panic!("{level:?} has no solution");
        };
        assert_eq!(distinct_solutions.as_deref(), Some("1"), "{level:?}");
    }
}

#[test]
fn there_are_five_levels_each_from_3_to_14_balls_and_none_is_easier_than_the_last() {
    let budget = Budget::unlimited();
    let balls: Vec<_> = levels().iter().map(|level| level.balls().count()).collect();
    assert_eq!(balls, (3..=14).flat_map(|balls| [balls; 5]).collect::<Vec<_>>());
    let reach = |level: &Board| budget.run(level.reachable_positions(&budget)).unwrap().unwrap();
    assert!(levels().iter().map(reach).is_sorted());
}
