//! What the search learns makes a proof that the checker accepts, and no lemma rules out a win.

use super::plain::{Plain, flings};
use super::proof::claim;
use super::*;
use crate::fling::bits::Bits;
use crate::fling::corner::Clusters;
use crate::fling::proof::{PROOF_BYTES, reason_by_lemmas};
use crate::fling::verify::Cue;
use crate::fling::weights::{Reading, Scales};
use crate::fling::{Lemma, Why};
use crate::testing::seeded;
use crate::{Budget, Verdict};

/// Its proof needs corners.
pub const CRAMPED: &str = "...B....B. .........B .B...B.... ..B.B..... BBB..B.... .......B.. .BBB...... ....BBB... .......B.. .......B..";
/// Its proof needs weights round a corner.
const TWO_ENDED: &str = ".......... .......B.. ......BB.. .....BB... ..B.BBBB.. BB........ ..BB...B.. B.B...B... .........B B.......BB";

fn by_lemmas(board: &Board) -> (Vec<Lemma>, String) {
    match finish(async |budget| reason_by_lemmas(board, PROOF_BYTES, budget).await) {
        Ok(Why::Lemmas { lemmas, cues }) => (lemmas, cues),
        other => panic!("{other:?}"),
    }
}

fn check(board: &Board, lemmas: &[Lemma], cues: &str) -> Result<(), String> {
    claim(board, Why::Lemmas { lemmas: lemmas.to_vec(), cues: cues.into() }, &[])
}

fn corner(picture: &str) -> Lemma {
    Lemma { area: board(picture).balls().collect(), weights: None }
}

fn lemma_of<const WORDS: usize>(scales: &Scales<WORDS>, reading: Reading) -> Lemma {
    let (area, weights) = scales.weights_for(reading);
    Lemma { area, weights: Some(weights) }
}

#[test]
fn hard_boards_have_proofs_that_come_back_from_json_and_need_every_cue() {
    for (picture, has_weights) in [(CRAMPED, false), (TWO_ENDED, true)] {
        let (lemmas, cues) = by_lemmas(&board(picture));
        assert!(lemmas.iter().any(|lemma| lemma.weights.is_some() == has_weights));
        assert!(check(&board(picture), &lemmas, &cues[..cues.len() - 1]).is_err());
        let json = serde_json::to_string(&Why::Lemmas { lemmas, cues }).unwrap();
        assert!(json.len() < 1 << 20);
        assert_eq!(claim(&board(picture), serde_json::from_str(&json).unwrap(), &[]), Ok(()));
    }
}

/// Corners and weights that are kept apart take 25 million steps.
#[test]
fn weights_round_a_corner_decide_a_board_in_few_steps() {
    let budget = Budget::of(8_000_000);
    assert_eq!(budget.run(board(TWO_ENDED).verdict(&budget)), Verdict::No);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_lost_board_has_a_proof_by_cues(board in boards(10)) {
        if board.ball_count() > 1 && !Plain::default().wins(&board) {
            let (lemmas, cues) = by_lemmas(&board);
            prop_assert_eq!(check(&board, &lemmas, &cues), Ok(()));
        }
    }

    #[test]
    fn a_split_is_accepted_only_on_a_lost_board(board in boards(6)) {
        let is_accepted = check(&board, &[], "|").is_ok();
        prop_assert!(!is_accepted || !Plain::default().wins(&board));
        prop_assert!(is_accepted || board.ball_count() < 2 || !board.bits().is_split());
    }
}

#[test]
fn scales_drop_only_lost_positions_and_the_checker_agrees_on_each() {
    let (mut plain, mut dropped, mut refused) = (Plain::default(), 0, 0);
    for seed in 0..120 {
        let start = scattered(Size::new(6, 5), 6 + seed as usize % 4, seed);
        let root = Bits::<1>::of(&start);
        let mut clusters = Clusters::new(root, 1);
        (0..seed % 4).for_each(|_| assert!(clusters.grow(&mut 0)));
        for shadow in clusters.shadows() {
            let mut scales = Scales::new(shadow & root.hull()).unwrap();
            let (won, lost): (Vec<_>, Vec<_>) =
                flings(&start).into_iter().map(|(_, after)| after).partition(|it| plain.wins(it));
            for after in lost {
                let Some(reading) = scales.learn(Bits::of(&after), 500, &mut 0) else { continue };
                let lemma = [lemma_of(&scales, reading)];
                assert_eq!(check(&after, &lemma, "a"), Ok(()), "{after:?}");
                dropped += usize::from(!after.bits().is_split());
                for other in won.iter().take(2) {
                    assert!(check(other, &lemma, "a").is_err(), "{other:?}");
                    refused += 1;
                }
            }
            for after in won {
                assert_eq!(scales.learn(Bits::of(&after), 500, &mut 0), None, "{after:?}");
            }
        }
    }
    assert!(dropped > 200 && refused > 200, "{dropped} {refused}");
}

/// The forger has corners that take in one another, random weights, and cues without end.
#[test]
fn no_lemmas_prove_a_board_lost_that_can_be_won() {
    let (mut plain, mut rng) = (Plain::default(), fastrand::Rng::with_seed(1));
    let corners = [".... .... ..BB ..B.", ".... ..BB .BBB .BB.", "..B. .BBB BBBB .BBB"].map(corner);
    let winnable = (0..1_200).map(|seed| scattered(Size::new(4, 4), 2 + seed as usize % 5, seed));
    for board in winnable.filter(|board| plain.wins(board)) {
        for start in ["", "a", "b", "ab", "ac", "abc", "a+b", "+a+c", "a|", "ab|", "a+|"] {
            let cues = start.to_owned() + &"+".repeat(5_000);
            assert!(check(&board, &corners, &cues).is_err(), "{board:?} {start}");
        }
        for Lemma { area, .. } in corners.iter().cycle().take(12).cloned() {
            let weights = Some(area.iter().map(|_| rng.i32(-2..2)).collect());
            assert!(check(&board, &[Lemma { area, weights }], "a").is_err(), "{board:?}");
        }
    }
}

#[test]
fn each_fault_in_the_cues_is_named_with_its_place() {
    let (board, area) = (board("B.B.B"), corner("....B"));
    let weighed = Lemma { weights: Some(vec![0]), ..area.clone() };
    let flaw = |cues| check(&board, &[area.clone(), weighed.clone()], cues).unwrap_err();
    assert_eq!(
        flaw("+?"),
        "position 1 of the proof: at character 2 of its cues, a cue is missing, or names no lemma that can be used there"
    );
    for cues in ["", "c", "1a", "99999999999999999999a", "1+", "é", "ab"] {
        assert!(flaw(cues).ends_with("no lemma that can be used there"), "{cues}");
    }
    assert!(flaw("|").ends_with("might meet"));
    assert!(flaw("aa").ends_with("not larger than the one before it"));
    assert!(flaw("b").ends_with("one ball could weigh as much"));
    assert!(flaw("++++++++").ends_with("which is a win"));
}

#[test]
fn a_lemma_past_the_alphabet_is_named_with_a_number() {
    let cramped = board(".B.... B.B... .BB.BB ..BB.. ...BB.");
    let mut lemmas = vec![corner("B"); 27];
    lemmas.push(corner("...... ..B... .BBBBB ..BBB. ...BB."));
    let mut cues = String::new();
    Cue::Lemma(27).write(&mut cues);
    assert_eq!(cues, "1b");
    assert_eq!(check(&cramped, &lemmas, &(cues + &"+".repeat(20))), Ok(()));
}

#[test]
fn weights_whose_outside_has_too_many_cases_are_refused() {
    let crowd = scattered(Size::new(16, 16), 100, 1);
    let lemma = Lemma { area: Vec::new(), weights: Some(Vec::new()) };
    assert!(check(&crowd, &[lemma], "a").unwrap_err().ends_with("in too many ways"));
}
