//! What reports say, and that the checker refuses evidence that has been tampered with.

use serde_json::json;

use super::plain::{Plain, longest_line};
use super::*;
use crate::Direction::{Left, Right};
use crate::fling::Obstacle;
use crate::testing::seeded;

fn solvable(moves: &[Move]) -> FlingOutcome {
    FlingOutcome::Solvable { moves: moves.to_vec(), solutions: None, distinct_solutions: None }
}

fn unsolvable(obstacle: Obstacle, best: &[Move]) -> FlingOutcome {
    let reason = crate::fling::Reason { obstacle, best: best.to_vec() };
    FlingOutcome::Unsolvable {
        reason,
        fewest_balls: None,
        proof: None,
        solutions: None,
        distinct_solutions: None,
    }
}

fn split(groups: &[&[[usize; 2]]]) -> FlingOutcome {
    let groups = groups.iter().map(|group| group.iter().map(|&square| square.into()).collect());
    unsolvable(Obstacle::Split { groups: groups.collect() }, &[])
}

fn summary(picture: &str) -> String {
    solved(&board(picture)).overview.summary.to_string()
}

#[test]
fn outcomes_serialise_with_their_status_and_kind() {
    let outcome = |picture| {
        let report = finish(async |budget| {
            board(picture).solve(SolveOptions { count: true, proof: false }, budget).await
        });
        serde_json::to_value(report.outcome).unwrap()
    };
    assert_eq!(
        outcome("B"),
        json!({"status": "solvable", "moves": [], "solutions": "1", "distinctSolutions": "1"})
    );
    assert_eq!(
        outcome("."),
        json!({"status": "unsolvable", "reason": {"kind": "no-balls", "best": []}, "fewestBalls": 0, "solutions": "0", "distinctSolutions": "0"})
    );
    assert_eq!(outcome("BB")["reason"], json!({"kind": "no-move", "best": []}));
    assert_eq!(
        outcome("B.B. ...B")["reason"],
        json!({"kind": "split", "best": [fling(0, 0, Right)], "groups": [[[1, 3]], [[0, 0], [0, 2]]]})
    );
    assert_eq!(outcome("B.B ... B..")["reason"]["kind"], "exhausted");
}

#[test]
fn a_summary_gives_the_reason_in_one_sentence() {
    assert_eq!(summary("B.B"), "1 fling leaves a single ball.");
    assert_eq!(
        summary("B.B. ...B"),
        "The ball on d1 and the group of 2 at a2 can never strike each other, \
         so more than one ball will always be left."
    );
    assert!(summary("B.B.... ...B... ....B.. .....B. ......B").contains("f2 and 2 other groups"));
}

#[test]
fn a_group_may_reach_a_ball_that_shares_no_line_with_it_yet() {
    assert_eq!(solved(&board("B.B ... .B.")).overview.answer, "Yes");
}

#[test]
fn balls_that_only_ever_touch_are_in_separate_groups() {
    let groups = [&[[0, 0]][..], &[[0, 1]], &[[1, 1], [1, 3]]];
    let report = serde_json::to_value(solved(&board("BB.. .B.B"))).unwrap();
    assert_eq!(report["reason"]["groups"], json!(groups));
}

#[test]
fn the_checker_refuses_a_tampered_solution() {
    let board = board("B.B.B");
    let moves = [fling(0, 0, Right), fling(0, 3, Left)];
    assert_eq!(board.verify(&solvable(&moves)), Ok(()));
    for tampered in [
        &moves[..1],
        &[moves[1], moves[0]],
        &[moves[0], fling(0, 3, Right)],
        &[moves[0], fling(9, usize::MAX, Left)],
        &[moves[0], moves[1], fling(0, 2, Left)],
    ] {
        assert!(board.verify(&solvable(tampered)).is_err(), "{tampered:?}");
    }
    let (moves, solutions) = (moves.to_vec(), Some("0".into()));
    assert!(
        board
            .verify(&FlingOutcome::Solvable { moves, solutions, distinct_solutions: None })
            .is_err()
    );
}

#[test]
fn the_checker_refuses_a_false_obstacle() {
    let exhausted = |best: &[Move]| unsolvable(Obstacle::Exhausted { positions: 1 }, best);
    for claim in [
        unsolvable(Obstacle::NoBalls, &[]),
        unsolvable(Obstacle::NoMove, &[]),
        exhausted(&[fling(0, 0, Right)]),
        exhausted(&[fling(0, 0, Left)]),
    ] {
        assert!(board("B.B").verify(&claim).is_err());
    }
    assert!(board("B").verify(&unsolvable(Obstacle::NoMove, &[])).is_err());
    assert!(
        board("B.B").verify(&FlingOutcome::Unknown { best: vec![fling(0, 1, Right)] }).is_err()
    );
}

#[test]
fn the_checker_refuses_tampered_groups() {
    let ([a, b, c], apart) = ([[0, 0], [0, 2], [1, 3]], board("B.B. ...B"));
    assert_eq!(apart.verify(&split(&[&[a, b], &[c]])), Ok(()));
    for tampered in [
        split(&[&[a, b, c]]),
        split(&[&[a, b, c], &[]]),
        split(&[&[a], &[b, c]]),
        split(&[&[a], &[c]]),
        split(&[&[a, b], &[c], &[c]]),
        split(&[&[a, b], &[c, [7, 7]]]),
    ] {
        assert!(apart.verify(&tampered).is_err(), "{tampered:?}");
    }
    assert!(board("B.B ... .B.").verify(&split(&[&[a, b], &[[2, 1]]])).is_err());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn with_few_balls_the_best_line_is_the_longest(board in boards(7)) {
        if let FlingOutcome::Unsolvable { reason, .. } = solved(&board).outcome {
            prop_assert_eq!(reason.best.len(), longest_line(&board));
        }
    }

    #[test]
    fn no_two_groups_pass_the_checker_on_a_board_that_can_be_won(board in boards(6)) {
        if Plain::default().wins(&board) {
            for choice in 0..1u32 << board.ball_count() {
                let mut groups = vec![Vec::new(); 2];
                for (index, ball) in board.balls().enumerate() {
                    groups[(choice >> index & 1) as usize].push(ball);
                }
                let claim = unsolvable(Obstacle::Split { groups }, &[]);
                prop_assert!(board.verify(&claim).is_err());
            }
        }
    }
}
