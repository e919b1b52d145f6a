use super::{mazes, tiles, walls};
use crate::Direction::{self, Right};
use crate::figure::Point;
use crate::maze::Board;
use crate::{CellChange, Edit, Puzzle, Spot, Square};

#[test]
fn a_wall_is_the_same_spot_from_both_sides() {
    let board = walls(&["+-+-+", "|   |", "+-+-+"]);
    let wall = Some(Spot { square: Square::new(0, 0), side: Some(Right) });
    for x in [0.9, 1.1] {
        assert_eq!(board.spot_at(Point { x, y: 0.5 }, false), wall);
    }
    assert_eq!(board.spot_at(Point { x: 3.0, y: 0.5 }, false), None);
}

#[test]
fn every_edit_leaves_a_valid_maze_and_can_be_taken_back() {
    for board in mazes(40, 5) {
        let sides = Direction::ALL.map(Some).into_iter().chain([None]);
        let aims =
            sides.flat_map(|side| board.size.squares().map(move |square| Spot { square, side }));
        for spot in aims.filter_map(|aim| board.spot_on(aim)) {
            let changes = [true, false].map(|on| board.change(spot, on));
            let ([Some(change), None] | [None, Some(change)]) = changes else { panic!("{spot:?}") };
            let mut edited = board.clone();
            let before = edited.apply(change).unwrap();
            assert_eq!(Board::from_setup(edited.to_setup()).as_ref(), Ok(&edited));
            edited.apply(CellChange(change.0, before)).unwrap();
            assert_eq!(edited, board);
        }
    }
}

#[test]
fn a_change_that_does_not_fit_is_refused() {
    let mut board = tiles(&[".#"]);
    assert!(board.apply(CellChange(2, board.cells[0])).is_err());
    assert!(board.apply(CellChange(0, u8::MAX)).is_err());
    assert_eq!(board, tiles(&[".#"]));
}
