//! Every lost board has a proof that the checker accepts, and no board that can be won has one.

use serde_json::json;

use super::plain::{Plain, flings, longest_line};
use super::*;
use crate::fling::bits::Bits;
use crate::fling::corner::{Clusters, SmallGame};
use crate::fling::proof::{Unproved, prove};
use crate::fling::verify::replay;
use crate::fling::{LostPosition, Proof, Reason, Why};
use crate::testing::{just_enough_for, seeded};
use crate::{Budget, Report};

const PROOF: SolveOptions = SolveOptions { count: false, proof: true };

fn proved(board: &Board) -> Report<FlingOutcome> {
    finish(async |budget| board.solve(PROOF, budget).await)
}

fn proof_for(board: &Board) -> Option<Proof> {
    match proved(board).outcome {
        FlingOutcome::Unsolvable { proof, .. } => proof,
        _ => None,
    }
}

pub fn proof_of(picture: &str) -> Proof {
    proof_for(&board(picture)).unwrap()
}

/// What the checker says of a proof that gives `why` for `board`, followed by `rest`.
pub fn claim(board: &Board, why: Why, rest: &[LostPosition]) -> Result<(), String> {
    let first = LostPosition { balls: board.balls().collect(), why };
    board
        .verify_proof(&Proof { positions: [&[first], rest].concat() })
        .map_err(|flaw| flaw.0.to_string())
}

fn squares(picture: &str) -> Vec<Square> {
    board(picture).balls().collect()
}

fn assert_proved_if_lost(board: &Board, plain: &mut Plain) {
    let proof = proof_for(board);
    assert_eq!(proof.is_none(), plain.wins(board), "{board:?}");
    if let Some(proof) = &proof {
        assert_eq!(board.verify_proof(proof), Ok(()), "{board:?}");
    }
}

#[test]
fn each_rule_is_used_where_it_is_the_plainest() {
    let why = |picture| proof_of(picture).positions.remove(0).why;
    assert_eq!(why("."), Why::NoBalls);
    assert_eq!(why("BB"), Why::NoMove);
    assert_eq!(why("B.B. ...B"), Why::Stranded { ball: Square::new(1, 3) });
    assert_eq!(
        why("B.B... ...B.B"),
        Why::Split { groups: vec![squares("B.B"), squares("...... ...B.B")] }
    );
    let Why::Corner { cases, .. } = why(".B.... B.B... .BB.BB ..BB.. ...BB.") else { panic!() };
    assert_eq!(cases[0], squares(".B B."));
}

#[test]
fn a_report_has_the_proof_the_fewest_balls_and_a_line_to_them() {
    let report = serde_json::to_value(proved(&board("B.B. ...B"))).unwrap();
    let balls = json!([[0, 0], [0, 2], [1, 3]]);
    assert_eq!(
        report["proof"],
        json!({"positions": [{"balls": balls, "why": "stranded", "ball": [1, 3]}]})
    );
    assert_eq!(
        (&report["status"], &report["reason"]["kind"]),
        (&json!("unsolvable"), &json!("split"))
    );
    assert_eq!(report["fewestBalls"], 2);
    assert_eq!(report["reason"]["best"].as_array().map(Vec::len), Some(1));
}

#[test]
fn an_outcome_comes_back_from_json_and_its_proof_is_checked() {
    let board = board("B.B. ...B");
    let mut json = serde_json::to_value(proved(&board)).unwrap();
    assert_eq!(
        serde_json::from_value::<FlingOutcome>(json.clone()).unwrap(),
        proved(&board).outcome
    );
    json["proof"]["positions"][0]["ball"] = json!([0, 0]);
    assert!(board.verify(&serde_json::from_value(json).unwrap()).is_err());
}

#[test]
fn every_small_board_that_is_lost_is_proved() {
    for (rows, cols) in [(3, 4), (1, 9), (5, 2)] {
        let mut plain = Plain::default();
        every_board(rows, cols).for_each(|board| assert_proved_if_lost(&board, &mut plain));
    }
}

#[test]
fn a_single_ball_is_lost_by_no_rule() {
    let (one, ball) = (board("B"), Square::new(0, 0));
    for why in [Why::Moves, Why::NoMove, Why::Stranded { ball }] {
        assert_eq!(
            claim(&one, why, &[]).unwrap_err(),
            "position 1 of the proof: one ball is left, which is a win"
        );
    }
}

#[test]
fn a_proof_with_any_position_or_case_left_out_is_refused() {
    let (mut positions, mut cases) = (0, 0);
    for board in (0..200).map(|seed| scattered(Size::new(8, 7), 10, seed)) {
        let Some(proof) = proof_for(&board) else { continue };
        for index in 0..proof.positions.len().min(8) {
            let mut cut = proof.clone();
            cut.positions.remove(index);
            assert!(board.verify_proof(&cut).is_err(), "{board:?}");
            positions += 1;
        }
        if let Why::Corner { area, cases: all } = &proof.positions[0].why {
            let why = Why::Corner { area: area.clone(), cases: all[1..].to_vec() };
            assert!(claim(&board, why, &[]).unwrap_err().ends_with("not among its cases"));
            cases += 1;
        }
    }
    assert!(positions > 50 && cases > 3, "{positions} {cases}");
}

#[test]
fn an_area_with_a_gap_or_a_square_off_the_board_is_refused() {
    let flaw =
        |area| claim(&board("BB"), Why::Corner { area, cases: Vec::new() }, &[]).unwrap_err();
    assert!(flaw(squares("B.B")).ends_with("the area has a gap in a line"));
    assert!(flaw(vec![Square::new(usize::MAX, 0)]).ends_with("a square is off the board"));
}

#[test]
fn a_proof_past_its_memory_or_time_is_left_out_and_the_verdict_stands() {
    let board = board(super::lemmas::CRAMPED);
    assert_eq!(finish(async |budget| prove(&board, 20_000, budget).await), Err(Unproved::TooLarge));

    let budget = just_enough_for(async |budget| board.verdict(budget).await);
    let Report { outcome, overview } = budget.run(board.solve(PROOF, &budget));
    assert!(matches!(outcome, FlingOutcome::Unsolvable { proof: None, .. }) && !overview.complete);
    assert!(overview.notes.iter().any(|note| *note == "The proof is left out: time ran out."));
}

#[test]
fn a_search_for_the_fewest_balls_that_is_cut_short_gives_a_bound() {
    let crowd = scattered(Size::new(15, 15), 180, 1);
    let board = board_with(Size::new(16, 16), crowd.balls().chain([Square::new(15, 15)]));
    let budget = Budget::of(0);
    let Report { outcome, overview } = budget.run(board.report(&budget));
    let FlingOutcome::Unsolvable { reason, fewest_balls: None, .. } = outcome else { panic!() };
    assert!(overview.notes[0].to_string().contains("only an upper bound"));
    assert!(replay(&board, &reason.best).is_ok());
}

/// Every arrangement of the balls outside `area` that the solver's small game can think of.
fn all_cases(board: &Board, area: Bits<4>) -> Option<Vec<Vec<Square>>> {
    let cases = SmallGame::new(area).cases(board.bits(), 5_000)?;
    Some(cases.into_iter().map(|case| board.squares_of(case)).collect())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn larger_boards_that_are_lost_are_proved(board in boards(10)) {
        assert_proved_if_lost(&board, &mut Plain::default());
    }

    #[test]
    fn the_fewest_balls_are_those_of_the_plain_search(board in boards(9)) {
        let fewest = board.ball_count() - longest_line(&board);
        if let FlingOutcome::Unsolvable { reason: Reason { best, .. }, fewest_balls, .. } = solved(&board).outcome {
            prop_assert_eq!((fewest_balls, replay(&board, &best)), (Some(fewest), Ok(fewest)));
        } else {
            prop_assert_eq!(fewest, 1);
        }
    }

    #[test]
    fn the_checker_accepts_every_corner_that_the_small_game_loses(board in boards(8)) {
        let mut clusters = Clusters::new(board.bits(), 2);
        while clusters.size() < 5 && clusters.grow(&mut 0) {
            for &area in clusters.areas() {
                let cases = all_cases(&board, area);
                prop_assert_eq!(SmallGame::new(area).is_lost(board.bits(), u64::MAX), Some(cases.is_some()));
                if let Some(cases) = cases {
                    prop_assert_eq!(claim(&board, Why::Corner { area: board.squares_of(area), cases }, &[]), Ok(()));
                }
            }
        }
    }
}

/// On a small board, a forger can list every arrangement as a case, so only the rule stands between
/// a board that can be won and a proof that it is lost.
#[test]
fn no_rule_proves_a_board_lost_that_can_be_won() {
    let (size, mut plain) = (Size::new(4, 4), Plain::default());
    let few: Vec<_> = every_board(4, 4).filter(|board| board.ball_count() <= 3).collect();
    let cases: Vec<Vec<_>> = few.iter().map(|board| board.balls().collect()).collect();
    let areas = [
        "....",
        ".... .... ..BB ..BB",
        ".... .BB. .BB.",
        "...B ..BB .BB. BB..",
        ".... BBBB",
        ".... .B..",
    ];
    let winnable = (0..1_500).map(|seed| scattered(size, 2 + seed as usize % 4, seed));
    for board in winnable.filter(|board| plain.wins(board)) {
        for ball in board.balls() {
            assert!(claim(&board, Why::Stranded { ball }, &[]).is_err(), "{board:?}");
        }
        let rest: Vec<_> = flings(&board)
            .iter()
            .filter_map(|(_, after)| proof_for(after))
            .flat_map(|proof| proof.positions)
            .collect();
        assert!(claim(&board, Why::Moves, &rest).is_err(), "{board:?}");
        for area in areas.map(squares) {
            if board.balls().filter(|ball| !area.contains(ball)).count() <= 3 {
                assert!(
                    claim(&board, Why::Corner { area, cases: cases.clone() }, &[]).is_err(),
                    "{board:?}"
                );
            }
        }
    }
}
