//! Every style of picture, and how the reading of one turns out.

use gridproof::domino::Board as Domino;
use gridproof::fling::Board as Fling;
use gridproof::maze::Board as Maze;
use gridproof::picture::{FromPicture, Picture, PictureError, PictureReading, Placement};
use gridproof::{Budget, Puzzle, Setup, Solve, Square};
use image::RgbaImage;

use super::scene::Scene;
use super::wear::Wear;
use super::{boards, furballs, look_alikes, mazes, odd_mazes, squared_paper};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The right board with a settled verdict, or no verdict where there is no board.
    Right,
    /// The right verdict, with slips only at unsure places or in an empty margin.
    Harmless,
    /// A board with no verdict until a person has answered.
    Asked,
    Refused,
    /// A wrong verdict, or a wrong board that was not said to be unsure.
    Wrong,
}

/// How many pictures of each style the tests read.
pub const PICTURES: u64 = 6;

pub struct Style {
    pub name: &'static str,
    /// Draws a picture, and returns the boards that it may be read as.
    draw: fn(&mut Scene) -> Vec<Setup>,
    pub judge: fn(&RgbaImage, &[Setup]) -> Outcome,
    pub wears: &'static [Wear],
    /// How many of the [`PICTURES`] must be read rightly.
    pub least_right: usize,
}

const ANY: &[Wear] = &[Wear::None, Wear::Shared, Wear::Photographed];
const ON_SCREEN: &[Wear] = &[Wear::None, Wear::Shared];
const AS_DRAWN: &[Wear] = &[Wear::None];

pub const STYLES: &[Style] = &[
    style::<Maze>("maze: thin walls and a title", mazes::thin, ANY, 6),
    style::<Maze>("maze: hairlines on transparent", mazes::hairlines, AS_DRAWN, 6),
    style::<Maze>("maze: thick walls", mazes::thick, ANY, 5),
    style::<Maze>("maze: carved from the page", mazes::carved, ON_SCREEN, 6),
    style::<Maze>("maze: with a route", mazes::solved, ANY, 5),
    style::<Maze>("maze: labelled cells", mazes::labelled, ANY, 4),
    style::<Maze>("maze: coloured cells", mazes::flooded, ON_SCREEN, 6),
    style::<Maze>("maze: in a window", mazes::in_window, ANY, 5),
    style::<Maze>("maze: on plot axes", mazes::plotted, ON_SCREEN, 6),
    style::<Maze>("maze: sketched on squared paper", mazes::sketched, ANY, 5),
    style::<Maze>("maze: 1 to 3 pixels a tile", mazes::pixels, AS_DRAWN, 6),
    style::<Maze>("maze: tiles", mazes::tiles, ANY, 5),
    style::<Maze>("maze: ruled tiles", mazes::ruled_tiles, ON_SCREEN, 6),
    style::<Maze>("maze: brick tiles", mazes::bricks, AS_DRAWN, 0),
    style::<Maze>("maze: white walls and posts", odd_mazes::posts, ON_SCREEN, 6),
    style::<Maze>("maze: outlined corridors", odd_mazes::outlined, ON_SCREEN, 6),
    style::<Maze>("maze: an outer corridor", odd_mazes::ringed, ANY, 5),
    style::<Maze>("maze: cut to a shape", odd_mazes::masked, ANY, 6),
    style::<Maze>("maze: markers among tiles", odd_mazes::markers, ON_SCREEN, 4),
    style::<Maze>("maze: filled cells", odd_mazes::filled, ON_SCREEN, 6),
    style::<Maze>("maze: hedges on gravel", odd_mazes::hedges, ON_SCREEN, 5),
    style::<Maze>("maze: stone tiles", odd_mazes::stones, ON_SCREEN, 6),
    style::<Maze>("maze: rounded corridors", odd_mazes::rounded, ON_SCREEN, 6),
    style::<Maze>("maze: half in shadow", odd_mazes::shaded, ON_SCREEN, 5),
    style::<Maze>("maze: light walls under glare", odd_mazes::dazzled, ON_SCREEN, 4),
    style::<Maze>("maze: a QR code", look_alikes::qr_code, ANY, 6),
    style::<Maze>("maze: a crossword", look_alikes::crossword, ON_SCREEN, 6),
    style::<Maze>("maze: a prize crossword", look_alikes::prize_crossword, ON_SCREEN, 6),
    style::<Maze>("maze: coins", look_alikes::coins, ON_SCREEN, 6),
    style::<Maze>("maze: a doodle", look_alikes::doodle, ANY, 6),
    style::<Fling>("fling: ruled", boards::fling_ruled, ANY, 6),
    style::<Fling>("fling: chequered grass", boards::fling_on_grass, ON_SCREEN, 6),
    style::<Fling>("fling: rings, dots or tiles", boards::fling_places, ON_SCREEN, 5),
    style::<Fling>("fling: circles in ink", boards::fling_outlined, ANY, 6),
    style::<Fling>("fling: furballs on a lawn", furballs::lawn, ANY, 5),
    style::<Fling>("fling: the game on a phone", furballs::game, ANY, 6),
    style::<Fling>("fling: green furballs", furballs::green_on_green, ON_SCREEN, 6),
    style::<Fling>("fling: marbles on wood", furballs::marbles, ANY, 5),
    style::<Fling>("fling: a QR code", look_alikes::qr_code, ON_SCREEN, 6),
    style::<Fling>("fling: a crossword", look_alikes::crossword, ON_SCREEN, 6),
    style::<Fling>("fling: coins", look_alikes::coins, ON_SCREEN, 6),
    style::<Fling>("fling: a doodle", look_alikes::doodle, ON_SCREEN, 6),
    style::<Fling>("fling: a maze", look_alikes::odd_maze, ON_SCREEN, 6),
    style::<Fling>("fling: small or pale balls", boards::fling_faint, ON_SCREEN, 0),
    style::<Domino>("domino: chequered", boards::domino_chequered, ANY, 6),
    style::<Domino>("domino: ruled", boards::domino_ruled, ANY, 5),
    style::<Domino>("domino: marked squares", boards::domino_marked, ON_SCREEN, 2),
    style::<Domino>("domino: labelled squares", boards::domino_labelled, ON_SCREEN, 1),
    style::<Domino>("domino: outlined shape", boards::domino_shape, ANY, 6),
    style::<Domino>("domino: outlined on squared paper", squared_paper::outlined, ANY, 5),
    style::<Domino>("domino: painted on squared paper", squared_paper::painted, ON_SCREEN, 4),
    style::<Domino>("domino: a QR code", look_alikes::qr_code, ON_SCREEN, 6),
    style::<Domino>("domino: a crossword", look_alikes::crossword, ON_SCREEN, 6),
    style::<Domino>("domino: a prize crossword", look_alikes::prize_crossword, ON_SCREEN, 6),
    style::<Domino>("domino: coins", look_alikes::coins, ON_SCREEN, 6),
    style::<Domino>("domino: a doodle", look_alikes::doodle, ON_SCREEN, 6),
    style::<Domino>("domino: a maze", look_alikes::odd_maze, ON_SCREEN, 6),
];

const fn style<P: Judged>(
    name: &'static str,
    draw: fn(&mut Scene) -> Vec<Setup>,
    wears: &'static [Wear],
    least_right: usize,
) -> Style {
    Style { name, draw, judge: judge::<P>, wears, least_right }
}

impl Style {
    /// A picture and its boards. The seed also chooses the wear, each in turn.
    pub fn picture(&self, seed: u64) -> (RgbaImage, Vec<Setup>) {
        let mut scene = Scene::new(
            self.name.bytes().fold(seed, |sum, it| sum.wrapping_mul(31).wrapping_add(it.into())),
        );
        let boards = (self.draw)(&mut scene);
        (self.wears[seed as usize % self.wears.len()].apply(&mut scene), boards)
    }

    pub fn outcome(&self, seed: u64) -> Outcome {
        let (image, boards) = self.picture(seed);
        (self.judge)(&image, &boards)
    }
}

pub fn read<P: FromPicture>(
    image: &RgbaImage,
    placement: Option<&Placement>,
) -> Result<PictureReading<P>, PictureError> {
    let (picture, budget) =
        (Picture::rgba(image.width(), image.height(), image)?, Budget::unlimited());
    budget.run(P::from_picture(&picture, placement, &budget))
}

trait Judged: FromPicture + Solve {
    fn is_same(&self, drawn: &Self) -> bool {
        self == drawn
    }

    /// Whether the two differ only in empty margins.
    fn is_as_good(&self, _drawn: &Self) -> bool {
        false
    }
}

impl Judged for Fling {
    fn is_as_good(&self, drawn: &Self) -> bool {
        let balls = |board: &Self| {
            let balls: Vec<_> = board.size().squares().filter(|&it| board.has_ball(it)).collect();
            let from_first = |it: &Square| {
                [it.row.wrapping_sub(balls[0].row), it.col.wrapping_sub(balls[0].col)]
            };
            balls.iter().map(from_first).collect::<Vec<_>>()
        };
        balls(self) == balls(drawn)
    }
}

impl Judged for Domino {}

impl Judged for Maze {
    /// A maze may be read as walls, as tiles or as a tracing, and its loops are the same in each.
    fn is_same(&self, drawn: &Self) -> bool {
        let loops = |maze: &Self| {
            let budget = Budget::unlimited();
            let report = budget.run(maze.solve(Default::default(), &budget));
            serde_json::to_value(report).unwrap()["loops"].clone()
        };
        loops(self) == loops(drawn)
    }
}

fn judge<P: Judged>(image: &RgbaImage, boards: &[Setup]) -> Outcome {
    let (reading, budget) = (read::<P>(image, None), Budget::unlimited());
    let drawn: Vec<P> = boards.iter().map(|it| P::from_setup(it.clone()).unwrap()).collect();
    let verdict = |board: &P| budget.run(board.verdict(&budget));
    match reading {
        Ok(reading) if reading.is_settled() => {
            let has_verdict = |it| verdict(it) == verdict(&reading.board);
            if drawn.iter().any(|it| reading.board.is_same(it)) {
                Outcome::Right
            } else if !reading.unsure.is_empty() && drawn.iter().any(has_verdict)
                || drawn.iter().any(|it| reading.board.is_as_good(it))
            {
                Outcome::Harmless
            } else {
                Outcome::Wrong
            }
        }
        _ if drawn.is_empty() => Outcome::Right,
        Ok(_) => Outcome::Asked,
        Err(_) => Outcome::Refused,
    }
}
