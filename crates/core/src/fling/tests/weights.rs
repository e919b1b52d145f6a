//! Weights never cost a win, and settle the bands that a search is slow on.

use super::plain::{Plain, flings};
use super::*;
use crate::fling::bits::{Bits, Wide};
use crate::fling::weights::{Scales, Weights};
use crate::testing::seeded;
use crate::{Budget, Verdict};

const BAND: &str = "...B... BB.B... ....... .BB.B.. B..B..B .B..BBB ...BB.. ...B.BB";

fn scales_against(position: Wide) -> Scales<4> {
    let mut scales = Scales::default();
    scales.keep(&Weights::against(position, position, &mut 0).expect("it should be too heavy"));
    scales
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_position_that_is_too_heavy_is_lost(board in boards(9)) {
        let is_too_heavy = Weights::against(board.bits(), board.bits(), &mut 0).is_some();
        prop_assert!(!is_too_heavy || board.ball_count() < 2 || !Plain::default().wins(&board));
    }
}

#[test]
fn weights_that_are_kept_drop_only_lost_positions_of_other_boards() {
    let (mut scales, mut plain, mut dropped) = (Scales::<1>::default(), Plain::default(), 0);
    for seed in 0..400 {
        let start = scattered(Size::new(6, 5), 4 + seed as usize % 5, seed);
        for (_, after) in flings(&start) {
            let position = Bits::of(&after);
            if scales.is_too_heavy(position) {
                assert!(!plain.wins(&after), "{after:?}");
                dropped += usize::from(!position.is_split());
            } else if let Some(weights) = Weights::against(position, Bits::of(&start), &mut 0) {
                scales.keep(&weights);
                assert!(scales.is_too_heavy(position));
            }
        }
    }
    assert!(dropped > 20, "{dropped}");
}

#[test]
fn all_that_follows_from_a_heavy_position_is_too_heavy() {
    let band = board(BAND);
    let mut scales = scales_against(band.bits());
    assert!(!band.bits().is_split());
    assert!(flings(&band).iter().all(|(_, after)| scales.is_too_heavy(after.bits())));
}

#[test]
fn one_ball_is_never_too_heavy_and_nor_is_a_position_that_leaves_the_area() {
    let band = board(BAND).bits();
    let mut scales = scales_against(band);
    assert!(band.squares().all(|ball| !scales.is_too_heavy(Bits::single(ball))));
    assert!(!scales.is_too_heavy(band | Bits::single(Square::new(7, 0))));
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
