//! Finding and reading a board in each style of the gallery.

use gridproof::maze::MazeOutcome;
use gridproof::picture::{FromPicture, MAX_PIXELS, Picture, PictureError};
use gridproof::{Budget, Direction, Puzzle, Solve, Spot, Square, domino, fling, maze};
use image::RgbaImage;

use crate::gallery::scene::{Scene, render};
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

/// A maze of 12 by 12 cells with one open room and no other loop, whose corners lie at `place`.
fn maze_with_a_room(place: impl Fn(f32, f32) -> [f32; 2]) -> RgbaImage {
    let mut scene = Scene::new(1);
    let mut wall = |corners: [[u8; 2]; 2]| {
        scene.line(&corners.map(|[x, y]| place(x.into(), y.into())), "black", 2.0);
    };
    for at in 0..12 {
        for line in 0..=12 {
            // Each inner wall stops short at one end, and the sixth is a cell shorter still.
            let is_gap = (1..12).contains(&line) && at == 11 * (line % 2) || (line, at) == (6, 1);
            if !is_gap {
                wall([[at, line], [at + 1, line]]);
            }
        }
        wall([[0, at], [0, at + 1]]);
        wall([[12, at], [12, at + 1]]);
    }
    scene.size = place(12.0, 12.0);
    scene.render()
}

#[test]
fn an_open_room_in_a_square_maze_is_never_passed_over() {
    let mut read_rightly = 0;
    for unevenness in [0.0, 0.5, 1.5, 2.5, 3.5] {
        let along = |at: f32| 24.0 * at + unevenness * (2.4 * at).sin();
        let image = maze_with_a_room(|x, y| [along(x), along(y)]);
        if let Some(reading) = read::<maze::Board>(&image, None).ok().filter(|it| it.is_settled()) {
            let budget = Budget::unlimited();
            let outcome = budget.run(reading.board.solve(Default::default(), &budget)).outcome;
            assert!(matches!(outcome, MazeOutcome::HasLoop { loops: 1, .. }), "{unevenness}");
            read_rightly += 1;
        }
    }
    assert!(read_rightly >= 2);
}

#[test]
fn round_buttons_below_a_fling_board_are_never_read_as_balls() {
    let mut read_rightly = 0;
    let toolbars = [100.0, 97.0, 85.0].map(|spacing| {
        Vec::from([-1.5, -0.5, 0.5, 1.5].map(|place| (175.0 + place * spacing, "#eb4")))
    });
    for buttons in toolbars.into_iter().chain([vec![(25.0, "#27d"), (325.0, "#e92")]]) {
        let mut scene = Scene::new(1);
        (scene.size, scene.margins, scene.page) = ([350.0, 470.0], [20.0; 4], "#5a9a30");
        for at in (0..=8u8).map(|line| 50.0 * f32::from(line)) {
            scene.line(&[[0.0, at], [350.0, at]], "#0003", 1.5);
            scene.line(&[[at.min(350.0), 0.0], [at.min(350.0), 400.0]], "#0003", 1.5);
        }
        for (x, y, fur) in [(75.0, 75.0, "#c11"), (225.0, 75.0, "#11b"), (125.0, 325.0, "#81c")] {
            scene.disc([x, y], 18.0, fur, "none");
        }
        for &(x, paint) in &buttons {
            scene.disc([x, 429.0], 18.0, paint, "none");
        }
        let reading = read::<fling::Board>(&scene.render(), None);
        if let Some(reading) = reading.ok().filter(|it| it.is_settled()) {
            assert_eq!(reading.board.to_setup().cells.iter().sum::<u8>(), 3, "{buttons:?}");
            read_rightly += 1;
        }
    }
    assert!(read_rightly >= 1);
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
