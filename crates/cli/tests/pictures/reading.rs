//! Finding and reading a board in each style of the gallery.

use gridproof::picture::{FromPicture, MAX_PIXELS, Picture, PictureError};
use gridproof::{Budget, Direction, Puzzle, Spot, Square, domino, maze};

use crate::gallery::scene::render;
use crate::gallery::styles::{Outcome, PICTURES, STYLES, read};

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

/// Each style must be read rightly as often as it says, and never wrongly.
fn check_styles(puzzle: &str) {
    let mut faults = Vec::new();
    for style in STYLES.iter().filter(|style| style.name.starts_with(puzzle)) {
        let outcomes: Vec<_> = (0..PICTURES).map(|seed| style.outcome(seed)).collect();
        println!("{:36} {outcomes:?}", style.name);
        let right = outcomes.iter().filter(|&&it| it == Outcome::Right).count();
        if right < style.least_right || outcomes.contains(&Outcome::Wrong) {
            faults.push((style.name, outcomes));
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn mazes_are_read_rightly_or_not_at_all() {
    check_styles("maze");
}

#[test]
fn fling_boards_are_read_rightly_or_not_at_all() {
    check_styles("fling");
}

#[test]
fn domino_boards_are_read_rightly_or_not_at_all() {
    check_styles("domino");
}

#[test]
fn a_maze_of_more_pixel_tiles_than_the_limit_is_refused_before_any_work() {
    let pixels = [[0; 3], [255; 3]].concat().repeat(4500 * 4500 / 2);
    let (picture, budget) = (Picture::rgb(4500, 4500, &pixels).unwrap(), Budget::of(0));
    let outcome = budget.run(maze::Board::from_picture(&picture, None, &budget));
    assert!(matches!(outcome, Err(PictureError::Board(_))));
}

#[test]
fn a_half_rubbed_out_wall_is_unsure_and_named() {
    let faint = "<path d='M102 140H138' stroke='#aaa' stroke-width='4'/>";
    let reading = read::<maze::Board>(&render(&small_maze(faint)), None).unwrap();
    assert_eq!(reading.unsure, [Spot { square: Square::new(2, 2), side: Some(Direction::Down) }]);
    assert!(reading.warning().unwrap().to_string().contains("the wall below"));
}

#[test]
fn a_rule_along_the_edge_of_the_picture_is_not_taken_for_the_paper() {
    let rules = (0..16).map(|line| format!("M0 {0}.5H720M{0}.5 0V720", 45 * line));
    let image = render(&format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='720' height='720'>\
         <rect width='720' height='720' fill='white'/>\
         <path d='M270 225h90v45h90v-45h90v90h45v90h-45v45h45v45h-90v-45h-180v-90h-45Z' \
         fill='#fad28c'/>\
         <path d='{}' stroke='#a0c3e1'/></svg>",
        rules.collect::<String>()
    ));
    let size = read::<domino::Board>(&image, None).unwrap().board.size();
    assert_eq!((size.rows, size.cols), (6, 7));
}

#[test]
fn the_placement_is_the_outline_of_the_board() {
    let reading = read::<maze::Board>(&render(&small_maze("")), None).unwrap();
    assert_eq!(
        (reading.board.size().rows, reading.board.size().cols, reading.warning()),
        (4, 5, None)
    );
    let outline = [[20.0, 20.0], [220.0, 20.0], [220.0, 180.0], [20.0, 180.0]];
    for (found, drawn) in
        reading.placement.corners.as_flattened().iter().zip(outline.as_flattened())
    {
        assert!((found - drawn).abs() < 1.0, "{:?}", reading.placement);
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
