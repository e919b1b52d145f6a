use std::collections::HashMap;

use super::*;
use crate::Budget;
use crate::domino::{Chances, SampleError, Sampler};

fn sampler(board: &Board, seed: u32) -> Result<Sampler, SampleError> {
    finish(async |budget| Sampler::new(board, seed, budget).await)
}

fn draw(sampler: &mut Sampler) -> Vec<String> {
    finish(async |budget| sampler.draw(budget).await).unwrap()
}

fn chances(board: &Board) -> Result<Chances, SampleError> {
    finish(async |budget| board.chances(budget).await)
}

fn other(board: &Board, current: &[String], seed: u32) -> Result<Option<Vec<String>>, SampleError> {
    finish(async |budget| board.sample_other(current, seed, budget).await)
}

fn without(board: &Board, squares: &[Square]) -> Board {
    let mut rest = board.clone();
    squares.iter().for_each(|&square| rest.set_present(square, false));
    rest
}

fn assert_covers(board: &Board, tiling: Vec<String>) {
    let dominoes = board.cells.iter().filter(|&&cell| cell == 1).count() / 2;
    let outcome = DominoOutcome::Tileable { tiling, dominoes, tilings: None };
    assert_eq!(board.verify(&outcome), Ok(()), "{board:?}");
}

/// Pearson's test, to within four standard deviations either way.
fn assert_uniform(tilings: &[Vec<String>], mut draw: impl FnMut(u32) -> Vec<String>) {
    const EACH: u32 = 40;
    let mut seen: HashMap<_, _> = tilings.iter().map(|tiling| (tiling, 0.0)).collect();
    for turn in 0..EACH * tilings.len() as u32 {
        *seen.get_mut(&draw(turn)).expect("it is one of the tilings") += 1.0;
    }
    let each = f64::from(EACH);
    let chi_square: f64 = seen.values().map(|times| (times - each).powi(2) / each).sum();
    let freedom = tilings.len() as f64 - 1.0;
    let is_likely = (chi_square - freedom).abs() < 4.0 * (2.0 * freedom).sqrt();
    assert!(is_likely, "chi-square {chi_square} on {freedom} for {:?}", tilings[0]);
}

#[test]
fn every_tiling_is_drawn_equally_often() {
    let boards = [
        rectangle(4, 4),
        rectangle(2, 9),
        aztec(6),
        aztec(8),
        board("..... ..... ..#.. ..... ....."),
        board("...... .#.... ...... ....#. ......"),
        board("...... ...... ..##.. ..##.. ...... ......"),
        board("....... .#####. .#...#. .#.#.#. .#...#. .#####. ......."),
        board("..#.... ..#.... ###.... ...#### ...####"),
    ];
    for (seed, board) in (0..).zip(boards) {
        let (tilings, mut sampler) = (all_tilings(&board), sampler(&board, seed).unwrap());
        assert_uniform(&tilings, |_| draw(&mut sampler));
    }
}

#[test]
fn consecutive_seeds_are_as_good_as_independent() {
    for board in [aztec(6), board("#.... ..#.. ..... .....")] {
        let first = |seed| finish(async |budget| board.sample(seed, budget).await).unwrap();
        assert_uniform(&all_tilings(&board), first);
    }
}

#[test]
fn whatever_is_drawn_is_a_tiling() {
    let large = [aztec(126), aztec(128), aztec(130), aztec(260), rectangle(3, 2000)];
    let boards = all_small_boards().chain(random_boards(300, 30)).chain(large);
    for (seed, board) in (0..).zip(boards) {
        match sampler(&board, seed) {
            Ok(mut sampler) => (0..2).for_each(|_| assert_covers(&board, draw(&mut sampler))),
            Err(error) => {
                assert_eq!(error, SampleError::NoTiling);
                assert!(matches!(solved(&board, false), DominoOutcome::Untileable { .. }));
            }
        }
    }
}

#[test]
fn chances_are_the_shares_of_all_tilings() {
    for board in all_small_boards().chain(random_boards(400, 6)).chain([aztec(8)]) {
        let tilings = all_tilings(&board);
        let Ok(Chances { right, down }) = chances(&board) else {
            assert!(tilings.is_empty());
            continue;
        };
        for (index, Square { row, col }) in board.size().squares().enumerate() {
            for (mark, chance) in [(b'>', right[index]), (b'v', down[index])] {
                let times = tilings.iter().filter(|rows| rows[row].as_bytes()[col] == mark).count();
                assert!((chance - times as f32 / tilings.len() as f32).abs() < 1e-6, "{board:?}");
                assert_eq!((chance == 0.0, chance == 1.0), (times == 0, times == tilings.len()));
            }
        }
    }
}

/// Frozen corners are where methods that invert the Kasteleyn matrix lose their digits.
#[test]
fn chances_agree_with_exact_counts_on_a_diamond_with_holes() {
    let holes = [[20, 30], [41, 36], [24, 31], [30, 19], [33, 33], [44, 30]];
    let board = without(&aztec(64), &holes.map(Square::from));
    let count = |board: &Board| match solved(board, true) {
        DominoOutcome::Tileable { tilings, .. } => tilings.unwrap().parse::<f64>().unwrap(),
        _ => 0.0,
    };
    let (whole, right) = (count(&board), chances(&board).unwrap().right);
    for [row, col] in [[21, 30], [32, 31], [9, 30], [31, 8], [55, 31], [45, 44], [12, 20]] {
        let halves = [Square::new(row, col), Square::new(row, col + 1)];
        let exact = count(&without(&board, &halves)) / whole;
        let found = f64::from(right[board.size().index(halves[0])]);
        assert!((found - exact).abs() < 1e-7, "{halves:?}: {found}, not {exact}");
    }
}

#[test]
fn a_large_diamond_has_an_arctic_circle_by_either_method() {
    let holed = without(&aztec(160), &[Square::new(100, 80), Square::new(110, 81)]);
    for board in [aztec(160), holed] {
        let tiling = draw(&mut sampler(&board, 1).unwrap());
        let standing = |rows: &[String]| rows.concat().matches(['v', '^']).count();
        assert_eq!(standing(&tiling[..12]), 0);
        assert!(standing(&tiling[..32]) > 0);
        let share = standing(&tiling) as f64 / (2.0 * 80.0 * 81.0);
        assert!((0.48..0.52).contains(&share), "{share}");
    }
}

#[test]
fn folding_a_stretch_again_gives_the_same_tilings() {
    let board = without(&rectangle(14, 12), &[Square::new(3, 3), Square::new(9, 6)]);
    let (mut whole, mut cut) = (sampler(&board, 5).unwrap(), sampler(&board, 5).unwrap());
    cut.shorten_stretches(50);
    for _ in 0..3 {
        assert_eq!(draw(&mut whole), draw(&mut cut));
    }
}

#[test]
fn a_sampler_that_was_stopped_still_draws_tilings() {
    let board = without(&rectangle(14, 12), &[Square::new(3, 3), Square::new(9, 6)]);
    for steps in (0..6000).step_by(250) {
        let (mut sampler, budget) = (sampler(&board, 5).unwrap(), Budget::of(steps));
        sampler.shorten_stretches(300);
        let _ = budget.run(sampler.draw(&budget));
        assert_covers(&board, draw(&mut sampler));
    }
}

#[test]
fn a_board_that_is_too_large_is_refused_before_the_work() {
    let (board, budget) = (rectangle(1100, 1100), Budget::of(20_000_000));
    assert_eq!(budget.run(board.sample(0, &budget)), Err(SampleError::TooLarge));
}

#[test]
fn another_tiling_differs_whenever_one_can() {
    for (seed, board) in (0..).zip(all_small_boards().chain(random_boards(200, 6))) {
        let tilings = all_tilings(&board);

        for current in tilings.iter().take(3) {
            match other(&board, current, seed).unwrap() {
                Some(other) => assert!(other != *current && tilings.contains(&other), "{board:?}"),
                None => assert_eq!(tilings.len(), 1, "{board:?}"),
            }
        }
    }
}

#[test]
fn another_tiling_is_uniform_among_the_rest() {
    let board = rectangle(4, 4);
    let tilings = all_tilings(&board);
    assert_uniform(&tilings[1..], |seed| other(&board, &tilings[0], seed).unwrap().unwrap());
}

#[test]
fn a_current_tiling_that_is_none_is_refused() {
    for junk in ["", "><", ">< >", "^^ vv", ">< ..", "## ><", "é vv"] {
        let refusal = other(&rectangle(2, 2), &rows(junk), 0);
        assert!(matches!(refusal, Err(SampleError::NotATiling(_))), "{junk}");
    }
    assert_eq!(other(&board(".#."), &rows(".#."), 0), Err(SampleError::NoTiling));
}

#[test]
fn diamonds_of_every_order_that_fits_can_be_made() {
    assert_eq!(Board::aztec_diamond(2), Ok(board("#..# .... .... #..#")));
    assert!(Board::aztec_diamond(0).is_err() && Board::aztec_diamond(1025).is_err());
}
