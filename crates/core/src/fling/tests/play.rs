//! Flings and hints.

use super::plain::{Plain, flings};
use super::*;
use crate::Direction::{Down, Left, Right};
use crate::fling::Leg;
use crate::testing::seeded;
use crate::{Hint, Outlook, Play, Puzzle, Response};

fn hint(board: &Board, played: &[Move]) -> Hint {
    finish(async |budget| board.hint(played, budget).await).unwrap()
}

#[test]
fn a_struck_ball_that_touches_the_next_stays_put() {
    let flight = board("B..BB..").flight(fling(0, 0, Right)).unwrap();
    let leg = |from, to, leaves| Leg { from: Square::new(0, from), to: Square::new(0, to), leaves };
    assert_eq!(flight.legs, [leg(0, 2, false), leg(3, 3, false), leg(4, 6, true)]);
    assert_eq!(flight.after, board("..BB...").to_setup());
    assert_eq!(flight.summary, "a1 right");
}

#[test]
fn an_illegal_fling_says_why() {
    let why = |attempt| board("BB.B").play(&[], attempt).unwrap_err().0;
    assert_eq!(why(fling(0, 2, Left)), "There is no ball on c1.");
    assert_eq!(why(fling(0, 3, Down)), "Flung down, the ball on d1 would hit nothing.");
    assert_eq!(why(fling(usize::MAX, 0, Down)), "That square is not on the board.");
    assert!(
        why(fling(0, 0, Right)).to_string().starts_with("The ball on a1 touches the one on b1")
    );
}

#[test]
fn a_game_with_an_illegal_past_is_refused() {
    let (board, past) = (board("B.B.B"), [fling(0, 0, Left)]);
    assert!(board.play(&past, fling(0, 0, Right)).is_err());
    assert!(finish(async |budget| board.hint(&past, budget).await).is_err());
}

#[test]
fn a_turn_says_whether_the_game_is_won_or_stuck() {
    let won = board("B.B").play(&[], fling(0, 0, Right)).unwrap();
    assert_eq!((won.won, won.stuck), (true, false));
    let stuck = board("B.BB").play(&[], fling(0, 0, Right)).unwrap();
    assert_eq!((stuck.won, stuck.stuck), (false, true));
    assert_eq!(stuck.summary, "Flung a1 right. 2 balls are left, and none can be flung.");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn hints_agree_with_the_plain_search_all_through_a_game(start in boards(9), luck: u64) {
        let (mut plain, mut rng) = (Plain::default(), fastrand::Rng::with_seed(luck));
        let (mut played, mut history) = (Vec::new(), vec![start]);
        loop {
            let (now, hint) = (history[played.len()], hint(&start, &played));
            match history.iter().rev().position(|board| plain.wins(board)) {
                None => prop_assert_eq!(hint.outlook, Outlook::Impossible),
                Some(0) if now.ball_count() == 1 => prop_assert_eq!(hint.outlook, Outlook::Won),
                Some(0) => {
                    let next = hint.next.unwrap();
                    prop_assert!(flings(&now).iter().any(|(fling, after)| *fling == next && plain.wins(after)));
                    prop_assert_eq!((hint.area, hint.stages.len()), (vec![next.from], 3));
                }
                Some(moves) => prop_assert_eq!((hint.outlook, hint.take_back), (Outlook::TakeBack, moves)),
            }
            let Some((fling, after)) = rng.choice(flings(&now)) else { break };
            prop_assert_eq!(now.flight(fling).unwrap().after, after.to_setup());
            played = start.play(&played, fling).unwrap().moves;
            history.push(after);
        }
    }
}

#[test]
fn a_tap_on_a_ball_and_then_on_its_target_flings_it() {
    let (board, [ball, target]) = (board("B..B"), [0, 3].map(|col| Square::new(0, col)));
    assert_eq!(board.tap(&[], ball, None), Ok(Response::Selected { square: Some(ball) }));
    assert_eq!(board.tap(&[], target, Some(ball)), Ok(board.play(&[], fling(0, 0, Right)).into()));
}

#[test]
fn a_board_may_be_won_or_stuck_before_any_move() {
    let status = |picture| board(picture).standing(&[]).map(|status| (status.won, status.stuck));
    assert_eq!(status(".B."), Ok((true, false)));
    assert_eq!(status("BB."), Ok((false, true)));
    assert_eq!(status("B.B"), Ok((false, false)));
}
