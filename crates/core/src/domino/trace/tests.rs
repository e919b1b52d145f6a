use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::neighbours;
use crate::domino::{Board, DominoOutcome, Shortfall};
use crate::testing::finish;
use crate::trace::tests::{check_every_step_shows, go, steps_of};
use crate::trace::{Moment, Trace};
use crate::{Puzzle, Setup, Size, Solve, SolveOptions};

fn boards(count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(|seed| {
        let mut random = Rng::with_seed(seed);
        let (size, holes) = (Size::new(random.usize(1..8), random.usize(1..8)), random.u8(..30));
        let cells = size.squares().map(|_| u8::from(random.u8(..100) >= holes)).collect();
        Board::from_setup(Setup::new(size, cells)).unwrap()
    })
}

fn outcome(board: &Board) -> DominoOutcome {
    finish(async |budget| board.solve(SolveOptions::default(), budget).await).outcome
}

#[test]
fn augmenting_lays_as_many_dominoes_as_the_solver_and_its_bottlenecks_hold() {
    for board in boards(500) {
        let (mut covered, mut is_blocked) = (BTreeMap::new(), false);
        for step in steps_of(&board, "augment") {
            match (step.event, step.squares.as_deref().unwrap_or_default()) {
                ("lay", &[a, b]) => {
                    assert!(board.is_present(a) && neighbours(&board, a).any(|next| next == b));
                    assert_eq!([covered.insert(a, b), covered.insert(b, a)], [None; 2]);
                }
                ("lift", &[a, b]) => {
                    assert_eq!([covered.remove(&a), covered.remove(&b)], [Some(b), Some(a)]);
                }
                ("bottleneck", squares) => {
                    let beside = squares.iter().flat_map(|&square| neighbours(&board, square));
                    assert_eq!(beside.collect::<BTreeSet<_>>().len() + 1, squares.len());
                    is_blocked = true;
                }
                _ => {}
            }
        }
        let expected = match outcome(&board) {
            DominoOutcome::Tileable { dominoes, .. } => (dominoes, false),
            DominoOutcome::Untileable { dominoes, .. } => (dominoes, true),
            DominoOutcome::Unknown {} => unreachable!(),
        };
        assert_eq!((covered.len() / 2, is_blocked), expected, "{board:?}");
    }
}

#[test]
fn colouring_leaves_the_surplus_that_the_solver_counts() {
    for board in boards(300) {
        let present = board.size().squares().filter(|&square| board.is_present(square));
        let (dark, light): (Vec<_>, Vec<_>) = present.partition(|&square| board.is_dark(square));
        let last = steps_of(&board, "colouring").pop().unwrap();
        assert_eq!(last.squares.unwrap_or_default().len(), dark.len().abs_diff(light.len()));
        match outcome(&board) {
            DominoOutcome::Tileable { .. } => assert_eq!(last.event, "balanced"),
            DominoOutcome::Untileable { reason: Shortfall::ColourCount { .. }, .. } => {
                assert_eq!(last.event, "surplus");
            }
            _ => {}
        }
    }
}

#[test]
fn the_key_moment_is_the_bottleneck_or_else_the_longest_path() {
    for board in boards(100) {
        let steps = steps_of(&board, "augment");
        let paths = steps.iter().filter(|step| step.event == "path");
        let longest = paths.rev().max_by_key(|step| step.squares.as_ref().map(Vec::len));
        let expected = steps.iter().find(|step| step.event == "bottleneck").or(longest);
        let mut walk = board.walkthrough("augment").unwrap();
        go(&mut walk, Moment::Key);
        assert_eq!(Some(&walk.step()), expected.or(steps.last()));
    }
}

#[test]
fn every_step_can_be_shown() {
    for board in boards(14) {
        Board::ALGORITHMS
            .iter()
            .for_each(|algorithm| check_every_step_shows(&board, algorithm.name));
    }
}
