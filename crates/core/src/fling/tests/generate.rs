use super::plain::{Plain, reachable};
use super::*;
use crate::{Budget, Grade, Puzzle};

#[test]
fn new_puzzles_have_the_balls_asked_for_and_one_solution() {
    for (balls, seed) in (2..=10).flat_map(|balls| (0..4).map(move |seed| (balls, seed))) {
        let puzzle = generated(balls, seed).unwrap();
        assert_eq!((puzzle.board.size(), puzzle.board.ball_count()), (Size::new(8, 7), balls));
        assert_eq!(Plain::default().counts(&puzzle.board).1, 1);
        let reach = reachable(&puzzle.board);
        assert_eq!(puzzle.grade, if reach < 200 { Grade::Easy } else { Grade::Medium });
        assert!(balls < 10 || (175..=700).contains(&reach));
        assert_eq!(generated(balls, seed), Ok(puzzle));
    }
}

#[test]
fn a_recipe_out_of_range_or_out_of_time_gives_no_puzzle() {
    for balls in [0, 1, 17, usize::MAX] {
        assert!(matches!(generated(balls, 1), Err(GenerateError::Recipe(_))));
    }
    let budget = Budget::of(1_000);
    let stopped = budget.run(Board::generate(
        &FlingRecipe { balls: 16, solvable: true, grade: None },
        1,
        &budget,
    ));
    assert!(matches!(stopped, Err(GenerateError::Stopped(_))));
}

/// People pass on recipes and seeds, so these boards, made by the first release, may never change.
#[test]
fn a_released_recipe_and_seed_keep_their_board() {
    for (balls, seed, picture) in [
        (2, 0, "....... B...... ....... ....... ....... B...... ....... ......."),
        (5, 1, "....... .....B. ..BB... ....... ....... ......B ..B.... ......."),
        (8, 2, "....... .....B. ...B... ..B.... B.....B B...B.. B...... ......."),
        (10, 3, "..BBB.. .....B. ....... ...B... ....... .B..... ....B.. ....BBB"),
        (12, 4, ".B.B.BB ....... .....B. B...... ....B.. B...... BB..... B.B...."),
        (13, 4_000_000_000, "B...... ..B.... ....... BB.B... BBB.... B...... ......B .B.B..B"),
    ] {
        assert_eq!(generated(balls, seed).unwrap().board, board(picture));
    }
}
