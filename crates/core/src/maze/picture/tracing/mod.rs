//! Reads a maze of any shape, with no grid: it has a loop exactly where a piece of wall stands free.
//!
//! The steps are [`ink`] (how like wall each pixel is), [`walls`] (which pieces of ink are the maze),
//! [`floor`] (its regions, entrances and loops), [`bridges`], [`unsure`] (what could change the
//! verdict) and [`fine_maze`] (a board with the same regions and loops). Each takes linear time.

mod bridges;
mod distances;
mod fading;
mod fine_maze;
mod floor;
mod hull;
pub(super) mod ink;
pub(super) mod paper;
pub(super) mod pieces;
pub(super) mod plane;
mod rooms;
mod strokes;
mod unsure;
mod walls;

use super::marks::Marks;
use crate::maze::Board;
use crate::picture::{
    Picture, PictureError, PictureReading, Placement, Raster, Stroke, Tracing, reduction,
};
use crate::{Budget, Spot, Stopped, message};
use fading::Fading;
use fine_maze::FineMaze;
use floor::Floor;
use ink::{Ink, LIKELY, Palette};
use paper::{Shade, stripe_widths};
use pieces::{Piece, Touching, pieces_where};
use plane::{Bounds, Plane, Point, apart, centre_of, pixel_at};
use unsure::{Patch, UnsurePlaces};
use walls::{RIVAL, Walls, branching};

/// The size of the working copy, and its size when the corridors are too fine for that.
const USUAL_PIXELS: usize = 1_500_000;
const FINEST_PIXELS: usize = 6_500_000;
/// In pixels: a copy whose wider stripes are narrower than this may have lost its gaps.
const CLEAR_STRIPE: f32 = 12.0;
/// Walls are at most this many times as thick as corridors are wide.
const THICKEST: f32 = 2.5;
/// Stripes that differ by less than this factor leave it open which of them are walls.
const ALIKE: f32 = 1.5;
/// A picture with more unsure places than this for each width of corridor is no drawing of lines.
/// The second figure is for a tracing that would give a verdict, and not ask.
const MOST_UNSURE: [f32; 2] = [0.15, 0.07];

/// A working copy of a picture, and what both ways of reading a maze want of it.
pub(super) struct Sheet {
    pub raster: Raster,
    /// The shades that the walls may have, the likelier first.
    shades: Vec<Shade>,
    is_shade_open: bool,
    /// The usual distance from one wall to the next.
    pitch: f32,
    pub marks: Marks,
}

/// A traced maze, with what a square reading can be checked against.
pub(super) struct Traced {
    pub loops: usize,
    /// Round the floor, in the working copy.
    pub bounds: Bounds,
    pub corridor: f32,
    thickness: f32,
    floor: Floor,
    unsure: UnsurePlaces,
    has_rival: bool,
}

/// Why no maze was traced.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Refusal {
    NoMaze,
    Bridges,
}

enum Attempt {
    Traced(Box<Traced>),
    Refused(Refusal),
    HasSeveralColours,
}

impl Sheet {
    pub async fn of(picture: &Picture<'_>, budget: &Budget) -> Result<Self, Stopped> {
        let (usual, finest) = (reduction(picture, USUAL_PIXELS), reduction(picture, FINEST_PIXELS));
        let mut raster = Raster::of(picture, usual, budget).await?;
        let mut stripes = stripe_widths(&raster, budget).await?;
        if usual > finest && stripes.is_some_and(|[dark, light]| dark.max(light) < CLEAR_STRIPE) {
            raster = Raster::of(picture, finest, budget).await?;
            stripes = stripe_widths(&raster, budget).await?;
        }
        let ratio = stripes.map(|[dark, light]| dark / light);
        let shades = match ratio {
            None => vec![],
            Some(THICKEST..) => vec![Shade::Light],
            Some(ALIKE..) => vec![Shade::Light, Shade::Dark],
            Some(ratio) if ratio * THICKEST > 1.0 => vec![Shade::Dark, Shade::Light],
            Some(_) => vec![Shade::Dark],
        };
        let is_shade_open = ratio.is_some_and(|it| it.max(1.0 / it) < ALIKE);
        let marks =
            Marks::coloured(&raster, stripes.map_or(0.0, |[dark, light]| dark.min(light)), budget)
                .await?;
        let pitch = stripes.map_or(0.0, |[dark, light]| dark + light);
        Ok(Self { raster, shades, is_shade_open, pitch, marks })
    }

    /// Traces the maze, and adds the letters and arrows that it meets to the marks.
    pub async fn trace(
        &mut self,
        strokes: &[Stroke],
        budget: &Budget,
    ) -> Result<Result<Traced, Refusal>, Stopped> {
        let mut best = Err(Refusal::NoMaze);
        for shade in self.shades.clone() {
            let mut attempt = self.attempt(shade, Palette::Commonest, strokes, budget).await?;
            if matches!(attempt, Attempt::HasSeveralColours) {
                attempt = self.attempt(shade, Palette::Any, strokes, budget).await?;
            }
            let oddness = |traced: &Traced| traced.floor.oddness();
            match attempt {
                Attempt::Traced(traced)
                    if best.as_ref().ok().is_none_or(|best| oddness(&traced) < oddness(best)) =>
                {
                    best = Ok(*traced);
                }
                Attempt::Refused(Refusal::Bridges) if best.is_err() => {
                    return Ok(Err(Refusal::Bridges));
                }
                _ => {}
            }
            if best.as_ref().is_ok_and(|best| !self.is_shade_open || oddness(best) == 0) {
                break;
            }
        }
        Ok(best)
    }

    async fn attempt(
        &mut self,
        shade: Shade,
        palette: Palette,
        strokes: &[Stroke],
        budget: &Budget,
    ) -> Result<Attempt, Stopped> {
        let Some(ink) = Ink::of(&self.raster, shade, palette, None, budget).await? else {
            return Ok(Attempt::Refused(Refusal::NoMaze));
        };
        let fading = Fading::of(&ink.strength, self.pitch, budget).await?;
        let is_first = shade == self.shades[0] && palette == Palette::Commonest;
        let as_it_is = self.trace_ink(ink, palette, is_first, strokes, budget).await?;
        // Pale things beside a maze, such as a window's panels or a table, are no faded walls.
        let Some(fading) = fading.filter(|fading| match &as_it_is {
            Attempt::Traced(traced) => fading.reaches(&traced.floor),
            Attempt::Refused(refusal) => *refusal == Refusal::NoMaze,
            Attempt::HasSeveralColours => false,
        }) else {
            return Ok(as_it_is);
        };
        // If nothing can be made of the faded ink, a maze that only borders on it stands as it is.
        let borders =
            |it: &Attempt| matches!(it, Attempt::Traced(it) if fading.only_borders(&it.floor));
        let fallback = Some(as_it_is).filter(borders);
        let Some(ink) = Ink::of(&self.raster, shade, palette, Some(&fading), budget).await? else {
            return Ok(Attempt::Refused(Refusal::NoMaze));
        };
        Ok(match self.trace_ink(ink, palette, false, strokes, budget).await? {
            Attempt::Traced(traced) if fading.hides_part_of(&traced.floor) => {
                fallback.unwrap_or(Attempt::Refused(Refusal::NoMaze))
            }
            traced @ Attempt::Traced(_) => traced,
            failed => fallback.unwrap_or(failed),
        })
    }

    async fn trace_ink(
        &mut self,
        mut ink: Ink,
        palette: Palette,
        seeks_marks: bool,
        strokes: &[Stroke],
        budget: &Budget,
    ) -> Result<Attempt, Stopped> {
        self.marks.spots(ink.is_one_colour).for_each(|spot| ink.lift(spot));
        if !strokes.is_empty() {
            ink.answers = Plane::blank(ink.strength.bounds);
        }
        for stroke in strokes {
            strokes::lay(stroke, self.raster.reduction as f32, &mut ink, budget).await?;
        }
        let (whole, is_likely) = (ink.strength.bounds, |pixel| ink.strength[pixel] >= LIKELY);
        let all = pieces_where(whole, Touching::SidesOrCorners, budget, is_likely).await?;
        if seeks_marks {
            self.marks.add_shapes(&all, &ink.paint, budget).await?;
        }
        let firsts = walls::firsts(&all);
        let mut tried = Vec::<&Piece>::new();
        for &first in &firsts {
            if tried.iter().any(|&it| std::ptr::eq(it, first)) {
                continue;
            }
            let Some(walls) = Walls::grow(first, &all, &ink, budget).await? else { continue };
            let (floor, corridor) = (Floor::within(&walls, budget).await?, walls.corridor);
            tried.extend(&walls.pieces);
            if palette == Palette::Commonest && walls.are_partly_paint(&floor, &ink, budget).await?
            {
                return Ok(Attempt::HasSeveralColours);
            }
            if bridges::are_drawn(&floor, corridor, budget).await? {
                return Ok(Attempt::Refused(Refusal::Bridges));
            }
            if !floor.is_of_a_maze(corridor) || floor.is_cut_off(whole, corridor) {
                continue;
            }
            let unsure = unsure::find(&walls, &floor, &ink, budget).await?;
            let count = unsure.telling.len() + unsure.harmless.len();
            if count as f32
                > MOST_UNSURE[usize::from(unsure.telling.is_empty())] * floor.length(corridor)
            {
                continue;
            }
            let is_rival = |piece: &&Piece| {
                !piece.bounds.meets(walls.bounds) && branching(piece) > RIVAL * branching(first)
            };
            return Ok(Attempt::Traced(Box::new(Traced {
                loops: floor.loops(),
                bounds: floor.bounds(),
                corridor,
                thickness: walls.thickness,
                has_rival: firsts.iter().any(is_rival),
                floor,
                unsure,
            })));
        }
        Ok(Attempt::Refused(Refusal::NoMaze))
    }
}

impl From<Refusal> for PictureError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoMaze => Self::NoMaze,
            Refusal::Bridges => Self::Bridges,
        }
    }
}

impl Traced {
    pub fn is_settled(&self) -> bool {
        self.unsure.telling.is_empty()
    }

    /// The usual distance from one wall to the next.
    pub fn pitch(&self) -> f32 {
        self.corridor + self.thickness
    }

    pub fn regions(&self) -> usize {
        self.floor.regions.len()
    }

    pub fn has_floor_at(&self, point: Point) -> bool {
        self.floor.labels.get(pixel_at(point)) != 0
    }

    pub fn is_outlined(&self) -> bool {
        self.floor.is_outlined
    }

    /// Whether it is a square maze with open rooms, which only a reading on its grid can count.
    pub async fn has_uncounted_loops(&self, budget: &Budget) -> Result<bool, Stopped> {
        rooms::hide_loops(&self.floor, self.corridor, self.thickness, budget).await
    }

    /// Whether a wall lies across the straight line between two points.
    pub fn has_wall_between(&self, from: Point, to: Point) -> bool {
        // A line could slip between two pixels of a hairline that meet at a corner.
        let stops = (2.0 * apart(from, to)) as usize + 1;
        (0..=stops).any(|stop| {
            let [x, y] = pixel_at(
                [0, 1].map(|it| from[it] + (to[it] - from[it]) * stop as f32 / stops as f32),
            );
            self.floor.walls.get([x, y])
                || self.floor.walls.get([x + 1, y]) && self.floor.walls.get([x, y + 1])
        })
    }

    pub async fn reading(
        self,
        sheet: &Sheet,
        budget: &Budget,
    ) -> Result<PictureReading<Board>, Stopped> {
        let mut maze = FineMaze::of(&self.floor, self.corridor, budget).await?;
        let entrances: Vec<Point> =
            self.floor.entrances.iter().map(|it| centre_of(it.middle())).collect();
        let is_inside = |point| !self.floor.outside.holds(pixel_at(point));
        let marked = sheet.marks.ends(self.pitch(), &entrances, &is_inside);
        if let Some(ends) = marked.or(entrances.try_into().ok()) {
            let ends = ends.map(|point| maze.cell_near(point));
            maze.board.mark_ends(ends);
        }

        let scale = sheet.raster.reduction as f32;
        let enlarged = |point: Point| point.map(|it| it * scale);
        let corner = |shares: Point| enlarged(maze.place(shares));
        let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(corner);
        let UnsurePlaces { telling, harmless } = &self.unsure;
        let spot = |patch: &Patch| Spot { square: maze.cell_at(patch.middle()), side: None };
        let stroke = |patch: &Patch| Stroke {
            points: patch.points.iter().copied().map(enlarged).collect(),
            width: patch.width * scale,
            is_wall: true,
        };
        let mut notes = vec![message!("tracing-fine-grid")];
        notes.extend(self.has_rival.then_some(message!("tracing-several")));
        Ok(PictureReading {
            placement: Placement {
                corners,
                rows: maze.board.size.rows,
                cols: maze.board.size.cols,
            },
            is_placement_sure: true,
            mesh: vec![vec![corners[0], corners[1]], vec![corners[3], corners[2]]],
            unsure: telling.iter().chain(harmless).map(spot).collect(),
            questions: telling.iter().map(spot).collect(),
            notes,
            tracing: Some(Tracing {
                wall_width: self.thickness * scale,
                corridor_width: self.corridor * scale,
                patches: telling.iter().map(stroke).collect(),
                floor: maze.floor_runs(),
            }),
            board: maze.board,
        })
    }
}
