use super::*;
use crate::Direction::{self, Down, Left, Right};
use crate::{Advice, Budget, Hint, Move, Outlook, Play, Response};

fn lay(row: usize, col: usize, direction: Direction) -> Move {
    Move { from: Square::new(row, col), direction }
}

fn hint(board: &Board, played: &[Move]) -> Hint {
    finish(async |budget| board.hint(played, budget).await).unwrap()
}

fn can_be_won(board: &Board, played: &[Move]) -> bool {
    let mut rest = board.clone();
    for laid in played {
        rest.set_present(laid.from, false);
        rest.set_present(board.size().neighbour(laid.from, laid.direction).unwrap(), false);
    }
    can_be_tiled(&rest)
}

#[test]
fn an_illegal_move_says_why() {
    let board = board("..# ...");
    let refusal = |attempt| board.play(&[lay(0, 0, Down)], attempt).unwrap_err().0;
    assert_eq!(refusal(lay(0, 1, Right)), "The square at (3, 2) has been removed.");
    assert_eq!(refusal(lay(1, 1, Left)), "The square at (1, 1) is already covered.");
    assert_eq!(
        refusal(lay(1, 1, Down)),
        "The square at (2, 1) is at the edge, so the domino would stick out."
    );
    assert_eq!(refusal(lay(usize::MAX, 0, Down)), "That square is not on the board.");
}

#[test]
fn moves_that_overlap_are_refused_as_a_history_too() {
    let (board, played) = (rectangle(2, 3), [lay(0, 0, Down), lay(0, 0, Right)]);
    assert!(board.play(&played, lay(0, 2, Down)).is_err());
    assert!(finish(async |budget| board.hint(&played, budget).await).is_err());
}

#[test]
fn a_turn_says_whether_the_game_is_won_or_stuck() {
    let stuck = board("....").play(&[], lay(0, 1, Right)).unwrap();
    assert_eq!((stuck.won, stuck.stuck), (false, true));
    assert_eq!(
        stuck.summary,
        "Laid a domino on (2, 1) and (3, 1). 2 squares are left, and no domino fits."
    );
    let open = board("....").play(&[], lay(0, 0, Right)).unwrap();
    assert_eq!((open.won, open.stuck), (false, false));
    let won = board("....").play(&open.moves, lay(0, 3, Left)).unwrap();
    assert_eq!((won.won, won.stuck, won.moves.len()), (true, false, 2));
    assert!(board("... ...").play(&[lay(0, 0, Right)], lay(1, 1, Right)).unwrap().stuck);
}

#[test]
fn a_hint_points_at_a_dead_end_first() {
    let hint = hint(&board("...# ...# ...."), &[]);
    assert_eq!(hint.next, Some(lay(2, 3, Left)));
    assert_eq!(hint.stages[1], "Look at (4, 1): there is only one way to cover it.");
}

#[test]
fn a_hint_with_no_budget_is_unknown() {
    let budget = Budget::of(0);
    assert_eq!(budget.run(rectangle(4, 4).hint(&[], &budget)).unwrap().outlook, Outlook::Unknown);
}

#[test]
fn after_careless_play_hints_take_back_the_fewest_moves_and_then_win() {
    let (mut rng, mut recoveries) = (Rng::with_seed(1), 0);
    for board in random_boards(300, 7) {
        let mut played = Vec::new();
        for _ in 0..board.size().area() {
            let from = board.size().square(rng.u32(..board.size().area() as u32) as usize);
            if let Ok(turn) =
                board.play(&played, Move { from, direction: Direction::ALL[rng.u32(..4) as usize] })
            {
                played = turn.moves;
            }
        }
        let first = hint(&board, &played);
        let Some(kept) = (0..=played.len()).rfind(|&kept| can_be_won(&board, &played[..kept]))
        else {
            assert_eq!(first.outlook, Outlook::Impossible);
            continue;
        };
        assert_eq!(first.take_back, played.len() - kept);
        assert_eq!(first.outlook == Outlook::TakeBack, kept < played.len());
        recoveries += usize::from(kept < played.len());
        played.truncate(kept);
        while let Hint { next: Some(next), area, .. } = hint(&board, &played) {
            assert!(area.contains(&next.from) && area.len() <= 9);
            played = board.play(&played, next).unwrap().moves;
        }
        assert_eq!(hint(&board, &played).outlook, Outlook::Won);
        assert_eq!(2 * played.len(), board.cells.iter().filter(|&&cell| cell == 1).count());
    }
    assert!(recoveries > 50);
}

fn advice(board: &Board, played: &[Move]) -> Advice {
    finish(async |budget| board.advise(played, budget).await).unwrap()
}

#[test]
fn a_walled_in_corner_is_shown_with_the_one_domino_that_frees_it() {
    let mut played = vec![lay(0, 1, Right), lay(1, 0, Down)];
    played.extend((4..8).flat_map(|row| [0, 2, 4, 6].map(|col| lay(row, col, Right))));
    let Advice { hint, lift, after } = advice(&rectangle(8, 8), &played);
    assert_eq!(hint.area, [Square::new(0, 0)]);
    assert_eq!((lift.len(), after.unwrap().len()), (2, played.len() - 1));
}

#[test]
fn no_tiling_keeps_more_dominoes_than_the_advice_does() {
    let mut lost_games = 0;
    for (seed, board) in random_boards(400, 6).filter(can_be_tiled).enumerate() {
        let (mut rng, mut played) = (Rng::with_seed(seed as u64), Vec::new());
        for _ in 0..board.size().area() {
            let from = board.size().square(rng.usize(..board.size().area()));
            let attempt = Move { from, direction: if rng.bool() { Right } else { Down } };
            played = board.play(&played, attempt).map_or(played, |turn| turn.moves);
        }
        if can_be_won(&board, &played) {
            continue;
        }
        lost_games += 1;
        let kept_by = |tiling: Vec<String>| {
            let is_in = |laid: &&Move| {
                let mark = if laid.direction == Right { b'>' } else { b'v' };
                tiling[laid.from.row].as_bytes()[laid.from.col] == mark
            };
            played.iter().filter(is_in).count()
        };
        let after = advice(&board, &played).after.unwrap();
        assert!(can_be_won(&board, &after));
        assert_eq!(Some(after.len()), all_tilings(&board).into_iter().map(kept_by).max());
    }
    assert!(lost_games > 50, "{lost_games}");
}

#[test]
fn two_taps_lay_a_domino_and_one_lifts_it() {
    let (board, [first, second]) = (rectangle(2, 2), [0, 1].map(|col| Square::new(0, col)));
    let moves = |response| match response {
        Ok(Response::Turn { turn }) => turn.moves,
        other => panic!("{other:?}"),
    };
    assert_eq!(board.tap(&[], first, None), Ok(Response::Selected { square: Some(first) }));
    assert_eq!(moves(board.tap(&[], second, Some(first))), [lay(0, 0, Right)]);
    let played = [lay(0, 0, Right), lay(1, 0, Right)];
    assert_eq!(moves(board.tap(&played, second, None)), [lay(1, 0, Right)]);
}
