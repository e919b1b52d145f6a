//! Mazes of any shape, and the marks on all mazes.

mod others;
mod plans;
mod styles;

use gridproof::maze::{Board, MazeOutcome, cell};
use gridproof::picture::{Picture, PictureError, PictureReading, Stroke};
use gridproof::{Budget, Puzzle, Solve, SolveOptions};
use image::RgbaImage;

use crate::gallery::scene::Scene;
use crate::gallery::styles::read;
use crate::gallery::wear::Wear;
use plans::{Point, Tiling, between};
use styles::Drawing;

type Style = fn(&mut Scene) -> Drawing<'_>;

const ANY: &[Wear] = &[Wear::None, Wear::Shared, Wear::Photographed];
const ON_SCREEN: &[Wear] = &[Wear::None, Wear::Shared];
const AS_DRAWN: &[Wear] = &[Wear::None];
/// How many pictures are drawn in each style.
const PICTURES: u64 = 6;

fn loops_and_regions(board: &Board) -> (usize, usize) {
    let budget = Budget::unlimited();
    let outcome = budget.run(board.solve(SolveOptions::default(), &budget)).outcome;
    assert_eq!(board.verify(&outcome), Ok(()));
    match outcome {
        MazeOutcome::LoopFree { loops, regions, .. }
        | MazeOutcome::HasLoop { loops, regions, .. } => (loops, regions),
        MazeOutcome::Unknown {} => unreachable!(),
    }
}

/// Where the square with that `flag` lies in an upright picture.
fn marked(reading: &PictureReading<Board>, flag: u8) -> Option<Point> {
    let index = reading.board.to_setup().cells.iter().position(|cell| cell & flag != 0)?;
    let ([from, _, to, _], size) = (reading.placement.corners, reading.board.size());
    let across = ((index % size.cols) as f32 + 0.5) / size.cols as f32;
    let down = ((index / size.cols) as f32 + 0.5) / size.rows as f32;
    Some([between(from, to, across)[0], between(from, to, down)[1]])
}

/// At least `least` pictures are read rightly, with their marks, and no verdict or mark is wrong.
fn reads(name: &str, style: Style, wears: &[Wear], least: u64) {
    let mut right = 0;
    for seed in 0..PICTURES {
        let mut scene =
            Scene::new(name.bytes().fold(seed, |sum, it| sum.wrapping_mul(31) ^ u64::from(it)));
        let drawing = style(&mut scene);
        let ends = drawing.ends.map(|ends| ends.map(|it| drawing.at(drawing.plan.centres[it])));
        let (loops, unit) = (drawing.plan.loops, drawing.unit);
        let image = wears[seed as usize % wears.len()].apply(&mut scene);
        let scale = image.width() as f32 / (scene.margins[0] + scene.size[0] + scene.margins[2]);
        let Some(reading) = read::<Board>(&image, None).ok().filter(|it| it.is_settled()) else {
            continue;
        };
        assert_eq!(loops_and_regions(&reading.board), (loops, 1), "{name}, seed {seed}");
        let marks = marked(&reading, cell::START).zip(marked(&reading, cell::GOAL));
        for (mark, end) in
            marks.map(<[Point; 2]>::from).into_iter().flatten().zip(ends.into_iter().flatten())
        {
            let [x, y] = [0, 1].map(|axis| mark[axis] / scale - scene.margins[axis] - end[axis]);
            assert!(x.hypot(y) < 0.8 * unit, "{name}, seed {seed}: a mark is off by {x}, {y}");
        }
        right += u64::from(ends.is_none() || marks.is_some());
    }
    assert!(right >= least, "{name}: only {right} of {PICTURES} are right");
}

macro_rules! styles {
    ($($style:ident: $wears:ident, $least:literal;)*) => {$(
        #[test]
        fn $style() {
            reads(stringify!($style), styles::$style, $wears, $least);
        }
    )*};
}

styles! {
    titled: ANY, 6;
    hairlines: AS_DRAWN, 6;
    thick: ANY, 6;
    light_on_dark: ON_SCREEN, 6;
    carved: ON_SCREEN, 6;
    outlined: ON_SCREEN, 6;
    framed: ANY, 6;
    textured: ANY, 6;
    half_in_glare: ON_SCREEN, 6;
    half_in_shadow: ON_SCREEN, 6;
    hand_drawn: ANY, 6;
    solved: ANY, 6;
    many_colours: ON_SCREEN, 6;
    spots: ON_SCREEN, 6;
    letters_inside: ON_SCREEN, 6;
    letters_outside: ON_SCREEN, 6;
    arrows: ON_SCREEN, 6;
}

fn pictures_of(draw: fn(&mut Scene)) -> impl Iterator<Item = RgbaImage> {
    (0..3).map(move |seed| {
        let mut scene = Scene::new(seed);
        draw(&mut scene);
        ON_SCREEN[seed as usize % 2].apply(&mut scene)
    })
}

#[test]
fn bridges_are_refused_as_bridges() {
    for image in pictures_of(others::weave) {
        assert_eq!(read::<Board>(&image, None).err(), Some(PictureError::Bridges));
    }
}

fn trace(image: &RgbaImage, strokes: &[Stroke]) -> Result<PictureReading<Board>, PictureError> {
    let (picture, budget) =
        (Picture::rgba(image.width(), image.height(), image)?, Budget::unlimited());
    budget.run(Board::trace_picture(&picture, strokes, &budget))
}

#[test]
fn other_things_are_not_traced() {
    use others::{boxed_text, coins, crossword, cut_off, qr_code, scribble};
    for (kind, draw) in
        [qr_code, crossword, coins, boxed_text, scribble, cut_off].into_iter().enumerate()
    {
        for image in pictures_of(draw) {
            assert_eq!(trace(&image, &[]).err(), Some(PictureError::NoMaze), "kind {kind}");
        }
    }
}

/// A round maze with one loop, and `draw` given the ends of a line across that loop.
fn with_loop_crossed(draw: impl Fn(&mut Drawing, [Point; 2])) -> (RgbaImage, [Point; 2]) {
    let mut scene = Scene::new(1);
    scene.margins = [0.0; 4];
    let mut drawing = Drawing::on(&mut scene, &[Tiling::Round], true);
    let plan =
        |loops| plans::Plan::new(Tiling::Round, 5, loops, true, &mut fastrand::Rng::with_seed(2));
    (drawing.plan, drawing.unit, drawing.scene.size) = (plan(1), 36.0, [420.0; 2]);
    let missing = plan(0).walls.into_iter().find(|it| !drawing.plan.walls.contains(it)).unwrap();
    drawing.walls(3.0);
    draw(&mut drawing, [missing[0], missing[4]]);
    let ends = [missing[0], missing[4]].map(|it| drawing.at(it));
    (scene.render(), ends)
}

fn loops_if_settled(reading: &PictureReading<Board>) -> Option<usize> {
    reading.is_settled().then(|| loops_and_regions(&reading.board).0)
}

/// The one question lies on the line across the loop, and each answer settles the verdict.
fn asks_about(draw: impl Fn(&mut Drawing, [Point; 2])) {
    let (image, [from, to]) = with_loop_crossed(draw);
    let reading = read::<Board>(&image, None).unwrap();
    let patches = reading.tracing.unwrap().patches;
    assert_eq!((reading.questions.len(), patches.len()), (1, 1));
    let ([x, y], middle) = (patches[0].points[0], between(from, to, 0.5));
    assert!((x - middle[0]).hypot(y - middle[1]) < 30.0, "{patches:?} is not near {middle:?}");
    for (is_wall, loops) in [(true, 0), (false, 1)] {
        let answer = Stroke { is_wall, ..patches[0].clone() };
        assert_eq!(loops_if_settled(&trace(&image, &[answer]).unwrap()), Some(loops));
    }
}

#[test]
fn a_wall_that_stops_just_short_is_asked_about() {
    asks_about(|drawing, [from, to]| {
        drawing.stroke(&[from, between(from, to, 0.83)], "black", 3.0)
    });
}

#[test]
fn a_faint_wall_is_asked_about_on_either_side_of_the_threshold() {
    for grey in ["#999", "#b4b4b4"] {
        asks_about(|drawing, ends| {
            drawing.stroke(&ends, grey, 3.0);
            drawing.walls(3.0);
        });
    }
}

#[test]
fn a_painted_wall_closes_a_loop_and_a_painted_gap_opens_it_again() {
    let (image, [from, to]) = with_loop_crossed(|_, _| {});
    let wall = Stroke { points: vec![from, to], width: 3.0, is_wall: true };
    let gap = Stroke { points: vec![between(from, to, 0.5)], width: 20.0, is_wall: false };
    let strokes = [wall, gap];
    let loops = [0, 1, 2].map(|count| loops_if_settled(&trace(&image, &strokes[..count]).unwrap()));
    assert_eq!(loops, [Some(1), Some(0), Some(1)]);
}

#[test]
fn strokes_far_off_the_picture_change_nothing() {
    let (image, _) = with_loop_crossed(|_, _| {});
    let stroke = |points| Stroke { points, width: 4.0, is_wall: true };
    let strokes = [stroke(vec![]), stroke(vec![[-1e30, f32::NAN], [f32::NEG_INFINITY, -9.0]])];
    assert_eq!(trace(&image, &strokes), trace(&image, &[]));
}

#[test]
fn tracing_stops_when_its_budget_is_spent() {
    let (image, _) = with_loop_crossed(|_, _| {});
    let picture = Picture::rgba(image.width(), image.height(), &image).unwrap();
    let whole = Budget::unlimited();
    whole.run(Board::trace_picture(&picture, &[], &whole)).unwrap();
    for share in [100, 3, 2] {
        let budget = Budget::of(whole.progress().steps / share);
        let outcome = budget.run(Board::trace_picture(&picture, &[], &budget));
        assert_eq!(outcome.err(), Some(PictureError::Stopped));
    }
}

#[test]
fn outer_rings_round_a_free_middle_are_not_dismissed_by_a_stroke_elsewhere() {
    let mut scene = Scene::new(1);
    scene.margins = [0.0; 4];
    let mut drawing = Drawing::on(&mut scene, &[Tiling::Round], true);
    drawing.plan = plans::Plan::new(Tiling::Round, 5, 0, true, &mut fastrand::Rng::with_seed(2));
    (drawing.unit, drawing.scene.size) = (30.0, [460.0; 2]);
    drawing.walls(3.0);
    let at = |radius: f32, degrees: u16| {
        let (sin, cos) = f32::from(degrees).to_radians().sin_cos();
        [radius * cos, radius * sin]
    };
    for (radius, from) in [(6.0, 10), (7.0, 0)] {
        let ring: Vec<Point> = (from..=360).map(|degrees| at(radius, degrees)).collect();
        drawing.stroke(&ring, "black", 3.0);
    }
    drawing.stroke(&[at(6.0, 180), at(7.0, 180)], "black", 3.0);
    let elsewhere = Stroke { points: vec![drawing.at(at(6.0, 10))], width: 8.0, is_wall: false };
    let image = scene.render();

    let asked = trace(&image, std::slice::from_ref(&elsewhere)).unwrap();
    assert_eq!(loops_if_settled(&asked), None);
    let answer = asked.tracing.unwrap().patches.remove(0);
    // The two entrances of the middle part its walls into two free pieces.
    assert_eq!(loops_if_settled(&trace(&image, &[elsewhere, answer]).unwrap()), Some(2));
}
