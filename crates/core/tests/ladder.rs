//! The ladders of levels that the app ships.

use std::collections::HashSet;

use gridproof::domino::{DominoOutcome, Shortfall};
use gridproof::fling::{Board, FlingOutcome};
use gridproof::{Budget, Solve, SolveOptions, Verdict, domino, link, maze};

const FLING: &str = include_str!("../levels/fling.txt");
const DOMINO: &str = include_str!("../levels/domino.txt");
const MAZE: &str = include_str!("../levels/maze.txt");

/// Each level's chapter and code, and whether the claim is offered.
fn lines(list: &str) -> Vec<(&str, &str, bool)> {
    let words = list.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    words.map(|words| (words[0], words[1], words.get(2) == Some(&"?"))).collect()
}

fn levels() -> Vec<Board> {
    let level = |(balls, code, _)| {
        let board: Board = link::decode(code).unwrap();
        assert_eq!(board.balls().count().to_string(), balls);
        board
    };
    lines(FLING).into_iter().map(level).collect()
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

#[test]
fn chapters_have_five_levels_and_no_board_comes_twice() {
    for (list, count) in [(FLING, 60), (DOMINO, 25), (MAZE, 25)] {
        let lines = lines(list);
        assert!(lines.chunk_by(|one, next| one.0 == next.0).all(|chapter| chapter.len() == 5));
        assert_eq!(lines.iter().map(|line| line.1).collect::<HashSet<_>>().len(), count);
    }
}

#[test]
fn each_domino_level_has_the_answer_that_its_tip_leads_to() {
    let budget = Budget::unlimited();
    let answer = |(_, code, offers_claim): (&str, &str, bool)| {
        let board: domino::Board = link::decode(code).unwrap();
        match budget.run(board.report(&budget)).outcome {
            DominoOutcome::Tileable { .. } if offers_claim => 't',
            DominoOutcome::Tileable { .. } => '.',
            DominoOutcome::Untileable { reason, .. } if offers_claim => match reason {
                Shortfall::ColourCount { .. } => 'c',
                Shortfall::Bottleneck { .. } => 'b',
            },
            _ => panic!("{code} cannot be won"),
        }
    };
    let answers: String = lines(DOMINO).into_iter().map(answer).collect();
    assert_eq!(answers, [".....", ".....", "cctcc", "bbtbb", "tctbt"].concat());
}

#[test]
fn only_the_first_two_chapters_of_mazes_have_no_loop() {
    let budget = Budget::unlimited();
    for (place, (_, code, offers_claim)) in lines(MAZE).into_iter().enumerate() {
        let board: maze::Board = link::decode(code).unwrap();
        assert_eq!(budget.run(board.verdict(&budget)), Verdict::from(place < 10), "{code}");
        assert!(!offers_claim);
    }
}
