use fastrand::Rng;

use crate::fling::Board;
use crate::testing::finish;
use crate::trace::tests::{check_every_step_shows, go, steps_of};
use crate::trace::{Moment, Trace};
use crate::{Puzzle, Size, Solve, Square, Verdict};

fn boards(count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(|seed| {
        let (mut random, mut board) =
            (Rng::with_seed(seed), Board::empty(Size::new(5, 5)).unwrap());
        for _ in 0..seed % 9 {
            board.set_ball(Square::new(random.usize(..5), random.usize(..5)), true);
        }
        board
    })
}

fn can_be_won(board: &Board) -> bool {
    finish(async |budget| board.verdict(budget).await) == Verdict::Yes
}

#[test]
fn backtracking_gives_up_only_what_the_solver_finds_lost() {
    let mut repeats = 0;
    for board in boards(300) {
        let (mut positions, mut line) = (Vec::new(), vec![board]);
        let steps = steps_of(&board, "backtrack");
        for step in &steps {
            let here = line[line.len() - 1];
            match step.event {
                "fling" => {
                    line.push(
                        Board::from_setup(here.flight(step.fling.unwrap()).unwrap().after).unwrap(),
                    );
                }
                "undo" => assert!(!can_be_won(&line.pop().unwrap())),
                "dead-end" | "lost" => {
                    assert!(!positions.contains(&here), "searched twice");
                    positions.push(here);
                }
                "met-before" => {
                    assert!(positions.contains(&here));
                    repeats += 1;
                }
                "win" => assert_eq!(here.balls().count(), 1),
                _ => {}
            }
        }
        assert_eq!(steps[steps.len() - 1].event, if can_be_won(&board) { "win" } else { "done" });
    }
    assert!(repeats > 50);
}

#[test]
fn a_search_too_long_to_finish_can_be_walked_both_ways_with_a_small_tree() {
    // The ball in the far corner is out of everyone's reach, which plain search never notices.
    let mut board = Board::empty(Size::new(12, 12)).unwrap();
    let spaced = Size::new(5, 5).squares().map(|at| Square::new(2 * at.row, 2 * at.col));
    spaced.chain([Square::new(11, 11)]).for_each(|ball| board.set_ball(ball, true));
    let mut walk = board.walkthrough("backtrack").unwrap();
    go(&mut walk, Moment::Step(20_000));
    let first_time = (walk.step(), walk.data());
    go(&mut walk, Moment::Step(60_000));
    assert!(walk.data()[0].items.len() <= 30 && walk.bytes() < 4 << 20);
    go(&mut walk, Moment::Step(20_000));
    assert_eq!((walk.step(), walk.data()), first_time);
    assert!(!walk.outline().complete);
}

#[test]
fn every_step_can_be_shown() {
    boards(27).for_each(|board| check_every_step_shows(&board, "backtrack"));
}
