//! No rule drops a position that the unpruned search can win, and each drops what it is meant to.

use super::plain::{Plain, flings};
use super::*;
use crate::Puzzle;
use crate::fling::bits::Bits;
use crate::fling::corner::{Extent, stuck_corner};
use crate::fling::table::{Full, Table};
use crate::testing::seeded;

/// Whether the board is split, on which all bitboards that hold it must agree.
fn is_split(board: &Board) -> bool {
    let is_split = board.bits().is_split();
    assert!(board.words() > 1 || Bits::<1>::of(board).is_split() == is_split);
    assert!(board.words() > 2 || Bits::<2>::of(board).is_split() == is_split);
    is_split
}

fn smallest_stuck_margin(board: &Board) -> Option<u32> {
    let extent = Extent { balls: u32::MAX, cases: 100_000, tries: 2 };
    stuck_corner(board.bits(), extent, &mut 0).map(|corner| corner.cases[0].count())
}

fn successors<const WORDS: usize>(board: &Board) -> Vec<[u16; 16]> {
    let mut found = Vec::new();
    Bits::<WORDS>::of(board)
        .for_each_successor(&mut |after| found.push(board.with_bits(after).rows));
    found.sort();
    found
}

fn cornered<const WORDS: usize>(board: &Board) -> Board {
    board.with_bits(Bits::<WORDS>::of(board).cornered())
}

#[test]
fn parts_in_opposite_quadrants_are_split() {
    assert!(is_split(&board("B.B... ...B.B")));
    assert!(is_split(&board("...B.B B.B...")));
}

#[test]
fn parts_that_only_touch_along_a_seam_are_split() {
    assert!(is_split(&board("B.B... ..BB.. ..BB.. ...B.B")));
    assert!(!is_split(&board("B.B... ..BB.B ..BB.. ...B.B")));
}

#[test]
fn a_corner_ball_whose_lines_hold_only_its_neighbours_is_split() {
    assert!(is_split(&board("BB.. B..B .B.B")));
    assert!(!is_split(&board("BB.B B..B .B.B")));
}

#[test]
fn a_pair_that_no_help_can_clear_is_a_stuck_corner() {
    let board = board(".B.... B.B... .BB.BB ..BB.. ...BB.");
    assert!(!is_split(&board));
    assert_eq!(smallest_stuck_margin(&board), Some(2));
}

#[test]
fn no_rule_drops_a_small_board_that_can_be_won() {
    for (rows, cols) in [(4, 4), (3, 5), (2, 6), (1, 9)] {
        let mut plain = Plain::default();
        for board in every_board(rows, cols).filter(|board| plain.wins(board)) {
            assert!(!is_split(&board), "{board:?}");
            assert!(board.ball_count() > 6 || smallest_stuck_margin(&board).is_none(), "{board:?}");
        }
    }
}

#[test]
fn no_rule_drops_a_puzzle_with_a_lone_solution() {
    for seed in 0..400 {
        let puzzle = generated(3 + seed as usize % 6, seed).unwrap().board;
        assert!(!is_split(&puzzle), "{puzzle:?}");
        assert_eq!(smallest_stuck_margin(&puzzle), None, "{puzzle:?}");
    }
}

#[test]
fn a_full_table_forgets_but_never_invents() {
    let mut table = Table::<1, u64>::new(4_000);
    let stored =
        (1..).take_while(|&key| table.insert(Bits([key]), key) != Err(Full)).count() as u64;
    assert!((100..4_000 / 16).contains(&stored));
    assert!((1..=stored).all(|key| table.get(Bits([key])) == Some(key)));
    for key in stored + 1..5_000 {
        table.insert_or_replace(Bits([key]), key);
        assert_eq!(table.get(Bits([key])), Some(key));
    }
    assert!((1..5_000).all(|key| table.get(Bits([key])).is_none_or(|value| value == key)));
    assert!((5_000..9_000).all(|key| table.get(Bits([key])).is_none()));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_rule_drops_a_position_that_can_be_won(start in boards(9)) {
        let mut plain = Plain::default();
        let boards = flings(&start).into_iter().map(|(_, after)| after).chain([start]);
        for board in boards.filter(|board| plain.wins(board)) {
            prop_assert!(!is_split(&board));
            prop_assert_eq!(smallest_stuck_margin(&board), None);
        }
    }

    #[test]
    fn bitboards_fling_as_the_balls_roll(board in boards(40)) {
        let mut rolled: Vec<_> = flings(&board).iter().map(|(_, after)| after.rows).collect();
        rolled.sort();
        prop_assert_eq!(&successors::<4>(&board), &rolled);
        prop_assert!(board.words() > 2 || successors::<2>(&board) == rolled);
        prop_assert!(board.words() > 1 || successors::<1>(&board) == rolled);
    }

    #[test]
    fn the_key_of_a_position_is_its_shape_in_the_corner(board in boards(4)) {
        let top = board.balls().map(|ball| ball.row).min().unwrap();
        let left = board.balls().map(|ball| ball.col).min().unwrap();
        let moved = board.balls().map(|ball| Square::new(ball.row - top, ball.col - left));
        let shape = board_with(board.size(), moved);
        prop_assert_eq!(cornered::<4>(&board), shape);
        prop_assert!(board.words() > 2 || cornered::<2>(&board) == shape);
        prop_assert!(board.words() > 1 || cornered::<1>(&board) == shape);
    }
}
