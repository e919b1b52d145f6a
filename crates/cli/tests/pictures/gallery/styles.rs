//! Every style of picture, and how the reading of one turns out.

use gridproof::picture::{FromPicture, Picture, PictureError, PictureReading, Placement};
use gridproof::{Budget, Setup, domino, fling, maze};
use image::RgbaImage;

use super::scene::Scene;
use super::wear::Wear;
use super::{boards, gridless, mazes};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The right board, or a refusal where there is none.
    Exact,
    /// A wrong board that was said to be unsure.
    Unsure,
    Refused,
    /// A wrong board, given with confidence.
    Misread,
}

pub struct Style {
    pub name: &'static str,
    /// Draws a picture, and returns the boards that it may be read as.
    draw: fn(&mut Scene) -> Vec<Setup>,
    judge: fn(&RgbaImage, &[Setup]) -> Outcome,
    pub wears: &'static [Wear],
}

const ANY: &[Wear] = &[Wear::None, Wear::Shared, Wear::Photographed];
const ON_SCREEN: &[Wear] = &[Wear::None, Wear::Shared];
const AS_DRAWN: &[Wear] = &[Wear::None];

pub const STYLES: &[Style] = &[
    style::<maze::Board>("maze: thin walls and a title", mazes::thin, ANY),
    style::<maze::Board>("maze: hairlines on transparent", mazes::hairlines, AS_DRAWN),
    style::<maze::Board>("maze: thick walls", mazes::thick, ANY),
    style::<maze::Board>("maze: carved from the page", mazes::carved, ON_SCREEN),
    style::<maze::Board>("maze: with a route", mazes::solved, ANY),
    style::<maze::Board>("maze: labelled cells", mazes::labelled, ANY),
    style::<maze::Board>("maze: coloured cells", mazes::flooded, ON_SCREEN),
    style::<maze::Board>("maze: in a window", mazes::in_window, ANY),
    style::<maze::Board>("maze: on plot axes", mazes::plotted, ON_SCREEN),
    style::<maze::Board>("maze: sketched on squared paper", mazes::sketched, ANY),
    style::<maze::Board>("maze: 1 to 3 pixels a tile", mazes::pixels, AS_DRAWN),
    style::<maze::Board>("maze: tiles", mazes::tiles, ANY),
    style::<maze::Board>("maze: ruled tiles", mazes::ruled_tiles, ON_SCREEN),
    style::<maze::Board>("maze: no grid", gridless::any, ANY),
    style::<fling::Board>("fling: ruled", boards::fling_ruled, ANY),
    style::<fling::Board>("fling: chequered grass", boards::fling_on_grass, ON_SCREEN),
    style::<fling::Board>("fling: rings, dots or tiles", boards::fling_places, ON_SCREEN),
    style::<fling::Board>("fling: no grid", gridless::any, ON_SCREEN),
    style::<domino::Board>("domino: chequered", boards::domino_chequered, ANY),
    style::<domino::Board>("domino: ruled", boards::domino_ruled, ANY),
    style::<domino::Board>("domino: outlined shape", boards::domino_shape, ANY),
    style::<domino::Board>("domino: no grid", gridless::any, ON_SCREEN),
];

const fn style<P: FromPicture>(
    name: &'static str,
    draw: fn(&mut Scene) -> Vec<Setup>,
    wears: &'static [Wear],
) -> Style {
    Style { name, draw, judge: judge::<P>, wears }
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

fn judge<P: FromPicture>(image: &RgbaImage, boards: &[Setup]) -> Outcome {
    match read::<P>(image, None) {
        Ok(seen) if boards.contains(&seen.board.to_setup()) => Outcome::Exact,
        Ok(seen) if seen.unsure.is_empty() => Outcome::Misread,
        Ok(_) => Outcome::Unsure,
        Err(_) if boards.is_empty() => Outcome::Exact,
        Err(_) => Outcome::Refused,
    }
}
