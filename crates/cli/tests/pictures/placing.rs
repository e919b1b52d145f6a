//! Reading where a person has put the grid.

use gridproof::picture::{PictureError, PictureReading, Placement};
use gridproof::{Format, Notation, maze};

use crate::gallery::scene::render;
use crate::gallery::styles::read;
use crate::reading::{SMALL_MAZE, small_maze};

const ROUGHLY: [[f32; 2]; 4] = [[24.0, 17.0], [216.0, 23.0], [224.0, 184.0], [17.0, 176.0]];

fn placed(
    corners: [[f32; 2]; 4],
    rows: usize,
    cols: usize,
) -> Result<PictureReading<maze::Board>, PictureError> {
    read(&render(&small_maze("")), Some(&Placement { corners, rows, cols }))
}

#[test]
fn corners_need_only_be_near() {
    assert_eq!(placed(ROUGHLY, 4, 5).unwrap().board.write(Format::Judge), SMALL_MAZE);
}

#[test]
fn the_size_that_was_given_is_kept_even_if_it_is_wrong() {
    let Placement { rows, cols, .. } = placed(ROUGHLY, 7, 3).unwrap().placement;
    assert_eq!((rows, cols), (7, 3));
}

#[test]
fn a_grid_that_cannot_lie_on_the_picture_is_refused() {
    let [a, b, c, d] = ROUGHLY;
    for corners in [[a, c, b, d], [a, d, c, b], [a; 4], [a, b, c, [f32::NAN, 0.0]]] {
        assert_eq!(placed(corners, 4, 5).err(), Some(PictureError::Twisted));
    }
    assert_eq!(placed(ROUGHLY, 900, 5).err(), Some(PictureError::TooFine { rows: 900, cols: 5 }));
    assert!(matches!(placed(ROUGHLY, 0, 5), Err(PictureError::Board(_))));
}
