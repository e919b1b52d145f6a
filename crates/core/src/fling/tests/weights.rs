//! Weights never cost a win, and settle the bands that a search is slow on.

use super::plain::Plain;
use super::proof::{claim, proof_of};
use super::*;
use crate::fling::Why;
use crate::fling::weights::Weights;
use crate::testing::seeded;
use crate::{Budget, Verdict};

const BAND: &str = "...B... BB.B... ....... .BB.B.. B..B..B .B..BBB ...BB.. ...B.BB";

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_position_that_is_too_heavy_is_lost_and_the_checker_agrees(board in boards(9)) {
        if let Some(Weights { area, weights }) = Weights::against(board.bits(), &mut 0) {
            prop_assert!(!Plain::default().wins(&board));
            prop_assert_eq!(claim(&board, Why::Weights { area, weights }, &[]), Ok(()));
        }
    }
}

/// Corners alone take 40 million steps on the first, and over 200 million on the second.
#[test]
fn bands_are_decided_in_few_steps() {
    let thick = "..BB... ..BB.BB ....BBB .B.BBB. ..BB.BB BBBB... ..BB... BBB....";
    for (picture, steps) in [(BAND, 1_000_000), (thick, 20_000_000)] {
        let budget = Budget::of(steps);
        assert_eq!(budget.run(board(picture).verdict(&budget)), Verdict::No);
    }
}

#[test]
fn weights_prove_a_band_in_one_position_and_each_fault_in_them_is_named() {
    let mut proof = proof_of(BAND);
    assert_eq!((board(BAND).verify_proof(&proof), proof.positions.len()), (Ok(()), 1));
    let Why::Weights { area, weights } = proof.positions.remove(0).why else { panic!() };
    let flaw = |area: &[Square], weights: &[i32]| {
        let why = Why::Weights { area: area.to_vec(), weights: weights.to_vec() };
        claim(&board(BAND), why, &[]).unwrap_err()
    };
    assert!(flaw(&area, &weights[1..]).ends_with("one weight for each square"));
    assert!(flaw(&area[1..], &weights[1..]).ends_with("a ball is outside the area"));
    assert!(flaw(&area, &vec![i32::MAX; area.len()]).ends_with("make the position lighter"));
    assert!(flaw(&area, &vec![0; area.len()]).ends_with("one ball could weigh as much"));
}

/// The forger starts from true weights for a lost board, and changes one of them or none.
#[test]
fn no_weights_prove_a_board_lost_that_can_be_won() {
    let (size, mut plain, mut rng) =
        (Size::new(4, 4), Plain::default(), fastrand::Rng::with_seed(1));
    let boards = (0..1_000).map(|seed| scattered(size, 2 + seed as usize % 5, seed));
    let (won, lost): (Vec<_>, Vec<_>) = boards.partition(|board| plain.wins(board));
    let found = lost.iter().filter_map(|board| Weights::against(board.bits(), &mut 0));
    let found = Vec::from_iter(found.filter(|found| found.area.len() >= 8));
    assert!(found.len() > 5, "{}", found.len());
    for (found, board) in found.iter().cycle().zip(won.iter().cycle()).take(10_000) {
        let (area, mut weights) = (found.area.clone(), found.weights.clone());
        weights[rng.usize(..area.len())] += rng.i32(-1..4);
        assert!(claim(board, Why::Weights { area, weights }, &[]).is_err(), "{board:?}");
    }
}
