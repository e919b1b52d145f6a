use super::*;
use crate::Verdict::{No, Unknown, Yes};

fn toggled(board: &Board, square: Square) -> Board {
    let mut changed = board.clone();
    changed.set_present(square, !board.is_present(square));
    changed
}

#[test]
fn what_if_agrees_with_trying_every_edit() {
    for (turn, board) in all_small_boards().step_by(3).chain(random_boards(150, 7)).enumerate() {
        let size = board.size();
        let first = (turn % 4 > 0).then(|| size.square(turn % size.area()));
        let edited = first.map_or(board.clone(), |square| toggled(&board, square));
        let mark = |square| {
            if Some(square) == first {
                Unknown
            } else {
                can_be_tiled(&toggled(&edited, square)).into()
            }
        };
        let marks = finish(async |budget| board.what_if(first, budget).await);
        assert_eq!(marks, Ok(size.squares().map(mark).collect()), "{board:?} after {first:?}");
    }
}

#[test]
fn what_if_ignores_a_first_square_off_the_board() {
    let first = Some(Square::new(usize::MAX, 0));
    assert_eq!(
        finish(async |budget| board("...#").what_if(first, budget).await),
        Ok(vec![Yes, No, Yes, Yes])
    );
}

#[test]
fn forced_dominoes_are_those_in_every_tiling() {
    for board in all_small_boards().chain(random_boards(400, 6)) {
        let shared = all_tilings(&board).into_iter().reduce(|shared, tiling| {
            let both = |(a, b): (&String, &String)| {
                a.chars().zip(b.chars()).map(|(a, b)| if a == b { a } else { '.' }).collect()
            };
            shared.iter().zip(&tiling).map(both).collect()
        });
        assert_eq!(finish(async |budget| board.forced(budget).await), Ok(shared), "{board:?}");
    }
}

#[test]
fn a_domino_between_two_free_rooms_can_be_forced() {
    let forced = finish(async |budget| board("...... ..##..").forced(budget).await);
    assert_eq!(forced, Ok(Some(rows("..><.. ..##.."))));
}
