//! Finding and reading a board in each style of the gallery.

use gridproof::picture::{FromPicture, MAX_PIXELS, Picture, PictureError};
use gridproof::{Budget, Direction, Puzzle, Spot, Square, maze};

use crate::gallery::scene::render;
use crate::gallery::styles::{Outcome, STYLES, read};
use crate::gallery::wear::Wear;

/// A maze of 4 by 5 cells, 40 pixels each, whose corner is at `20, 20`.
pub fn small_maze(more: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='240' height='200'>\
         <rect width='240' height='200' fill='white'/>\
         <path d='M20 20H220V180H20ZM60 20V100H100M100 60H180V140M140 100V180M20 140H100' \
         fill='none' stroke='black' stroke-width='4'/>{more}</svg>"
    )
}

pub const SMALL_MAZE: &str =
    "4 5\n _ _ _ _ _\n| |  _ _  |\n| |_    | |\n|_ _  | | |\n|_ _ _|_ _|\n";

/// A photograph may instead be said to be unsure.
fn each_style_reads_exactly(puzzle: &str) {
    let styles = STYLES.iter().filter(|style| style.name.starts_with(puzzle));
    let cases = styles.flat_map(|style| (0..style.wears.len() as u64).map(move |it| (style, it)));
    let faults: Vec<_> = cases
        .map(|(style, seed)| (style.name, style.wears[seed as usize], style.outcome(seed)))
        .filter(|case| {
            !matches!(case, (_, _, Outcome::Exact) | (_, Wear::Photographed, Outcome::Unsure))
        })
        .collect();
    assert_eq!(faults, []);
}

#[test]
fn mazes_read_exactly_in_each_style_and_state_of_wear() {
    each_style_reads_exactly("maze");
}

#[test]
fn fling_boards_read_exactly_in_each_style_and_state_of_wear() {
    each_style_reads_exactly("fling");
}

#[test]
fn domino_boards_read_exactly_in_each_style_and_state_of_wear() {
    each_style_reads_exactly("domino");
}

#[test]
#[ignore = "takes minutes; docs/pictures.md says how to run it"]
fn nine_in_ten_read_exactly_and_at_most_one_in_forty_is_misread() {
    use Outcome::{Exact, Misread, Refused, Unsure};
    let mut all = Vec::new();
    for style in STYLES {
        let outcomes: Vec<_> = (100..130).map(|seed| style.outcome(seed)).collect();
        let count = |kind| (kind, outcomes.iter().filter(|&&it| it == kind).count());
        println!("{:36} {:?}", style.name, [Exact, Unsure, Refused, Misread].map(count));
        all.extend(outcomes);
    }
    let count = |kind| all.iter().filter(|&&it| it == kind).count();
    assert!(10 * count(Exact) >= 9 * all.len() && 40 * count(Misread) <= all.len());
}

#[test]
fn a_half_rubbed_out_wall_is_unsure_and_named() {
    let faint = "<path d='M102 140H138' stroke='#aaa' stroke-width='4'/>";
    let seen = read::<maze::Board>(&render(&small_maze(faint)), None).unwrap();
    assert_eq!(seen.unsure, [Spot { square: Square::new(2, 2), side: Some(Direction::Down) }]);
    assert!(seen.warning().unwrap().to_string().contains("the wall below"));
}

#[test]
fn the_placement_is_the_outline_of_the_board() {
    let seen = read::<maze::Board>(&render(&small_maze("")), None).unwrap();
    assert_eq!((seen.board.size().rows, seen.board.size().cols, seen.warning()), (4, 5, None));
    let outline = [[20.0, 20.0], [220.0, 20.0], [220.0, 180.0], [20.0, 180.0]];
    for (found, drawn) in seen.placement.corners.as_flattened().iter().zip(outline.as_flattened()) {
        assert!((found - drawn).abs() < 1.0, "{:?}", seen.placement);
    }
}

#[test]
fn sizes_that_make_no_picture_are_refused() {
    assert_eq!(Picture::rgb(0, 5, &[]).err(), Some(PictureError::Empty));
    assert_eq!(
        Picture::rgba(2, 2, &[0; 12]).err(),
        Some(PictureError::WrongLength { needed: 16, given: 12 })
    );
    let width = MAX_PIXELS as u32;
    assert_eq!(Picture::check_size(width, 1), Ok(()));
    assert_eq!(Picture::check_size(width, 2), Err(PictureError::TooLarge { width, height: 2 }));
}

#[test]
fn reading_stops_when_its_budget_is_spent() {
    let (image, budget) = (render(&small_maze("")), Budget::of(1000));
    let picture = Picture::rgba(image.width(), image.height(), &image).unwrap();
    let outcome = budget.run(maze::Board::from_picture(&picture, None, &budget));
    assert_eq!(outcome.err(), Some(PictureError::Stopped));
}
