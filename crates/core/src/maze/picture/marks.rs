//! The start and the goal that a picture marks: green and red, S and G (or E, or F), or arrows.
//!
//! A mark counts if it is in the maze or beside an entrance, and is the only one of its kind
//! there. Lengths are in cells.

use super::symbols::Symbol;
use super::tracing::paper::{bounds_of, colour_at};
use super::tracing::pieces::{Piece, Touching, pieces, pieces_where};
use super::tracing::plane::{Bounds, Plane, Point, apart};
use crate::maze::Board;
use crate::maze::cell::{GOAL, SOLID, START};
use crate::picture::Raster;
use crate::picture::colour::Colour;
use crate::picture::statistics::best;
use crate::{Budget, Square, Stopped};

/// The smallest and the largest that a mark is. It may fill the room in the middle of a round maze.
const SIZES: [f32; 2] = [0.2, 4.0];
/// How far from an entrance a mark outside the maze may stand, beyond its own size.
const BESIDE: f32 = 2.0;
/// How far, out of 255, green or red must lead the other channels to be a mark's colour.
const LEAST_LEAD: i32 = 45;
/// A spot fills this share of its box, as a triangle does, and is at most so many times as long as wide.
const SOLID_SHARE: f32 = 0.42;
const MOST_OBLONG: f32 = 2.0;
/// A spot that is this many times as thick as a line is about three lines across.
const STOUT: f32 = 1.25;
/// More spots of a colour than this are a pattern, and more shapes than this are text or labels.
const MOST_SPOTS: usize = 4;
const MOST_SHAPES: usize = 40;
/// No mark is larger than this share of the picture.
const LARGEST_SHARE: f32 = 0.3;

/// What may be a mark, in the working copy.
pub(super) struct Marks {
    /// The green pieces and the red ones.
    coloured: [Vec<Piece>; 2],
    /// Small pieces of any colour, which may be letters or arrows.
    shapes: Vec<Piece>,
    line: f32,
}

impl Marks {
    /// `line` is the width of the picture's usual line.
    pub async fn coloured(raster: &Raster, line: f32, budget: &Budget) -> Result<Self, Stopped> {
        let (bounds, mut coloured) = (bounds_of(raster), [Vec::new(), Vec::new()]);
        for (all, has_hue) in coloured.iter_mut().zip([is_green, is_red]) {
            let has_hue = |pixel| has_hue(colour_at(raster, pixel));
            *all = pieces_where(bounds, Touching::SidesOrCorners, budget, has_hue).await?;
            // Where walls or a route have the colour too, only a stout spot is surely none of them.
            let is_common = all.iter().any(|piece| !is_small(piece, bounds))
                || all.iter().filter(|piece| piece.extent() > 2.0 * line).count() > MOST_SPOTS;
            all.retain(|piece| is_small(piece, bounds) && (!is_common || is_stout(piece, line)));
        }
        Ok(Self { coloured, shapes: Vec::new(), line })
    }

    pub async fn add_shapes(
        &mut self,
        ink: &[Piece],
        paint: &Plane<bool>,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let painted = pieces(paint, Touching::SidesOrCorners, budget).await?;
        let all = ink.iter().chain(&painted);
        self.shapes =
            all.filter(|it| it.area > 4.0 && is_small(it, paint.bounds)).cloned().collect();
        Ok(())
    }

    /// The green and red spots, which are never walls.
    pub fn spots(&self, have_walls_one_colour: bool) -> impl Iterator<Item = &Piece> {
        self.coloured.iter().flat_map(move |pieces| {
            let spots = pieces.iter().filter(move |it| {
                is_stout(it, self.line)
                    || have_walls_one_colour && is_spot(it) && it.extent() > self.line
            });
            let are_few = spots.clone().count() <= MOST_SPOTS;
            spots.filter(move |_| are_few)
        })
    }

    /// The start and the goal of a maze whose cells have this `pitch`, if it has both. A mark
    /// outside stands for its entrance. With one mark, the only other entrance is the other end.
    pub fn ends(
        &self,
        pitch: f32,
        entrances: &[Point],
        is_inside: &dyn Fn(Point) -> bool,
    ) -> Option<[Point; 2]> {
        let end_at = |bounds: Bounds| {
            let centre = bounds.centre();
            let nearest = best(entrances.iter().copied(), |&it| -apart(it, centre));
            let is_beside = |&it: &Point| apart(it, centre) <= BESIDE * pitch + bounds.extent();
            if is_inside(centre) { Some(centre) } else { nearest.filter(is_beside) }
        };
        let fits = |it: &&Piece| (SIZES[0] * pitch..=SIZES[1] * pitch).contains(&it.extent());

        let colours = self.coloured.each_ref().map(|pieces| {
            let pieces =
                pieces.iter().filter(fits).filter(|it| 8.0 * it.area >= it.extent().powi(2));
            only(pieces.filter_map(|it| end_at(it.bounds)), pitch)
        });
        let shapes: Vec<&Piece> = self.shapes.iter().filter(fits).collect();
        let placed = |piece: &Piece| end_at(word_from(piece, &shapes)?);
        let near = shapes.iter().filter_map(|&it| Some((it, placed(it)?)));
        let mut near: Vec<(&Piece, Point)> = near.take(MOST_SHAPES + 1).collect();
        if near.len() > MOST_SHAPES {
            near.clear();
        }
        let symbols: Vec<(Symbol, Point)> =
            near.iter().filter_map(|&(piece, end)| Some((Symbol::of(piece)?, end))).collect();
        let letters = ["S", "GEF"].map(|letters| {
            let is_one = |symbol| matches!(symbol, Symbol::Letter(it) if letters.contains(it));
            only(symbols.iter().filter(|it| is_one(it.0)).map(|it| it.1), pitch)
        });
        let arrows = [true, false].map(|is_start| {
            let ends = symbols.iter().filter_map(|&(symbol, end)| {
                let Symbol::Arrow(way) = symbol else { return None };
                let entrance = best(entrances.iter().copied(), |&it| -apart(it, end))?;
                let has_floor = |by: f32| is_inside([0, 1].map(|it| entrance[it] + by * way[it]));
                let [ahead, behind] = [1.5 * pitch, -1.5 * pitch].map(has_floor);
                let is_at_entrance = apart(entrance, end) <= BESIDE * pitch;
                (is_at_entrance && ahead != behind && ahead == is_start).then_some(entrance)
            });
            only(ends, pitch)
        });

        let kinds = [letters, colours, arrows];
        let whole = kinds.into_iter().find_map(|[start, goal]| start.zip(goal));
        let [start, goal] = [0, 1].map(|end| kinds.iter().find_map(|kind| kind[end]));
        let other = |end: Point| {
            only(entrances.iter().copied().filter(|&it| apart(it, end) > BESIDE * pitch), pitch)
        };
        let ends = whole.or(start.or_else(|| other(goal?)).zip(goal.or_else(|| other(start?))))?;
        (ends.0 != ends.1).then_some(ends.into())
    }
}

/// The place of all the `ends`, if they are one place.
fn only(mut ends: impl Iterator<Item = Point>, pitch: f32) -> Option<Point> {
    let first = ends.next()?;
    ends.all(|it| apart(it, first) < pitch / 2.0).then_some(first)
}

/// The bounds of the word that `first` begins, or nothing if it is further on in one.
fn word_from(first: &Piece, shapes: &[&Piece]) -> Option<Bounds> {
    // The letters of a word share a line, and are less than half their height apart.
    let follows = |left: Bounds, right: Bounds| {
        let height = left.side(1).max(right.side(1)) as i32;
        (left.to[1] - right.to[1]).abs() <= height / 4
            && left.centre()[0] < right.from[0] as f32
            && right.from[0] - left.to[0] < height / 2
            && right.to[0] > left.to[0]
    };
    let next = |last: &Bounds| {
        let later = shapes.iter().map(|it| it.bounds).filter(|&it| follows(*last, it));
        later.min_by_key(|it| it.from[0])
    };
    let is_first = !shapes.iter().any(|it| follows(it.bounds, first.bounds));
    is_first.then(|| std::iter::successors(Some(first.bounds), next).reduce(Bounds::union))?
}

fn is_small(piece: &Piece, picture: Bounds) -> bool {
    piece.extent() <= LARGEST_SHARE * picture.extent()
}

fn is_spot(piece: &Piece) -> bool {
    let area = piece.bounds.area() as f32;
    piece.area >= SOLID_SHARE * area && piece.extent().powi(2) <= MOST_OBLONG * area
}

fn is_stout(piece: &Piece, line: f32) -> bool {
    is_spot(piece) && piece.thickness() >= STOUT * line
}

/// Any green between yellow-green and teal.
fn is_green(colour: Colour) -> bool {
    let [red, green, blue] = colour.map(i32::from);
    green - red.max(blue) >= LEAST_LEAD
}

/// Any red short of orange and of magenta.
fn is_red(colour: Colour) -> bool {
    let [red, green, blue] = colour.map(i32::from);
    let lead = red - green.max(blue);
    lead >= LEAST_LEAD && lead >= (green - blue).abs()
}

impl Board {
    /// Marks the start and the goal. A marked tile is floor.
    pub(super) fn mark_ends(&mut self, [start, goal]: [Square; 2]) {
        if start != goal {
            for (square, flag) in [(start, START), (goal, GOAL)] {
                let cell = &mut self.cells[self.size.index(square)];
                *cell = *cell & !SOLID | flag;
            }
        }
    }
}
