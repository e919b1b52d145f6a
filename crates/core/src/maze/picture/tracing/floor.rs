//! The floor of a maze: its regions, its entrances and its loops.
//!
//! The outside is what a disc covers that is too large to get in at an entrance (the complement of
//! a morphological closing). What is left between the walls is floor. Each hole in it is a piece
//! of wall that stands free of the outside, and so a loop.
//!
//! Lengths are in widths of a corridor unless they say otherwise.

use super::distances::Distances;
use super::pieces::{Piece, Touching, drawn, pieces_where};
use super::plane::{Bounds, Pixel, Plane};
use super::walls::{SPECK, Walls};
use crate::{Budget, Stopped};

/// The radius of the disc. It bulges a corridor deep only into a gap more than three wide.
const DISC: f32 = 2.0;
/// A region that is nowhere wider than this is the hollow of a wall, or the tip of a corner.
const LEAST_WIDTH: f32 = 0.55;
/// A long region with less than this share of the largest one's width lies between outlined corridors.
const BETWEEN_CORRIDORS: f32 = 0.7;
const LONG: f32 = 4.0;
/// A sealed region this many times as wide as the largest is cut out of the maze, as by a mask.
const CUT_OUT: f32 = 1.35;
/// An open region with less than this share of the largest one's area is a bay in the outline.
const BAY: f32 = 0.05;

/// A maze's largest region is at least as long as a maze of 4 by 3 cells.
const LEAST_LENGTH: f32 = 12.0;
/// In pixels: it is longer, too, than what a scrap of fur or grass has by chance.
const LEAST_PIXELS: f32 = 400.0;
/// Its largest region has this share of the floor, unlike a crossword, a table or a map.
const LEAST_MAIN_SHARE: f32 = 0.4;
/// It has this much corridor for each region after the first, unlike a QR code or a scribble.
const LENGTH_PER_REGION: f32 = 25.0;
/// Its walls seldom cross so as to leave a hollow.
const LENGTH_PER_HOLLOW: f32 = 8.0;
/// Its outer wall has no more gaps than this, unlike a QR code, a fingerprint or a word.
const MOST_ENTRANCES: usize = 8;
/// Nor do the gaps take more than this share of its outline.
const MOST_OPEN: f32 = 0.16;
/// At the edge of the picture, wider gaps than two entrances make show that it cuts the maze off.
const MOST_OPEN_AT_EDGE: f32 = 4.0;
/// No more than this share of its largest region is a whole width from every wall, unlike a drawing.
const MOST_ROOM: f32 = 0.12;

pub struct Floor {
    /// The largest first.
    pub regions: Vec<Piece>,
    /// Whether there are narrow gaps between the corridors.
    pub is_outlined: bool,
    pub entrances: Vec<Piece>,
    /// How many spaces were too narrow to be regions.
    hollows: usize,
    /// The number of each pixel's region, from 1.
    pub labels: Plane<u32>,
    pub walls: Plane<bool>,
    pub outside: Outside,
    /// The distances from the walls.
    pub clearance: Distances,
}

/// What a disc can cover as it rolls round the walls.
pub struct Outside {
    from_centres: Distances,
    radius: f32,
}

impl Outside {
    /// `bounds` must leave room for the disc all round.
    pub async fn of(
        bounds: Bounds,
        clearance: &Distances,
        radius: f32,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let fits = |pixel| clearance.at(pixel) > radius;
        let places = pieces_where(bounds, Touching::Sides, budget, fits).await?;
        let from_centres = Distances::from(&drawn(bounds, places.first()), budget).await?;
        Ok(Self { from_centres, radius })
    }

    /// How far inside `pixel` is, in pixels.
    #[inline]
    pub fn depth(&self, pixel: Pixel) -> f32 {
        self.from_centres.at(pixel) - self.radius
    }

    /// It reaches the outer face of a wall, and never the floor behind it.
    #[inline]
    pub fn holds(&self, pixel: Pixel) -> bool {
        self.depth(pixel) < 0.5
    }
}

impl Floor {
    pub async fn within(walls: &Walls<'_>, budget: &Budget) -> Result<Self, Stopped> {
        let (width, radius) = (walls.corridor, DISC * walls.corridor);
        let bounds = walls.bounds.grown(radius + 2.0);
        let built = drawn(bounds, walls.pieces.iter().copied());
        let clearance = Distances::from(&built, budget).await?;
        let outside = Outside::of(bounds, &clearance, radius, budget).await?;
        let is_floor = |pixel| !built[pixel] && !outside.holds(pixel);
        let mut regions = pieces_where(walls.bounds, Touching::Sides, budget, is_floor).await?;
        regions.sort_by(|one, other| other.area.total_cmp(&one.area));

        let is_threshold = |[x, y]: Pixel| {
            outside.depth([x, y]) < 2.0
                && [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]
                    .into_iter()
                    .any(|next| outside.holds(next) && !built[next])
        };
        let (main_area, main_width) =
            regions.first().map_or((0.0, 0.0), |main| (main.area, main.thickness()));
        let (mut is_outlined, mut hollows) = (false, 0);
        budget.spend(walls.bounds.area() as u64).await?;
        regions.retain(|region| {
            let is_between = region.length() > LONG * width
                && region.thickness() < BETWEEN_CORRIDORS * main_width;
            let is_bay = || {
                let is_slight =
                    region.area < BAY * main_area || region.most(|it| outside.depth(it)) < width;
                is_slight && region.holes == 0 && region.pixels().any(is_threshold)
            };
            let is_cut_out =
                region.thickness() > CUT_OUT * main_width && !region.pixels().any(is_threshold);
            let is_hollow = 2.0 * region.most(|it| clearance.at(it)) < LEAST_WIDTH * width + 0.5;
            is_outlined |= is_between && region.most(|it| outside.depth(it)) > width;
            hollows += usize::from(
                is_hollow && region.extent() >= SPECK * width && !region.pixels().any(is_threshold),
            );
            !(is_between || is_cut_out || is_hollow || is_bay())
        });

        regions.retain(|it| {
            !is_outlined
                || it.length() > LONG * width
                || 2.0 * it.most(|it| clearance.at(it)) >= width
        });

        let mut labels = Plane::blank(walls.bounds);
        (1..).zip(&regions).for_each(|(label, region)| labels.fill(region.pixels(), label));
        let is_entrance = |pixel| labels[pixel] != 0 && is_threshold(pixel);
        let mut entrances =
            pieces_where(walls.bounds, Touching::SidesOrCorners, budget, is_entrance).await?;
        entrances.retain(|it| it.extent() >= SPECK * width);
        Ok(Self {
            regions,
            is_outlined,
            entrances,
            hollows,
            labels,
            walls: built,
            outside,
            clearance,
        })
    }

    pub fn loops(&self) -> usize {
        self.regions.iter().map(|region| region.holes).sum()
    }

    pub fn bounds(&self) -> Bounds {
        self.regions.iter().fold(Bounds::EMPTY, |all, region| all.union(region.bounds))
    }

    /// The length of all its corridors.
    pub fn length(&self, corridor: f32) -> f32 {
        self.regions.iter().map(Piece::length).sum::<f32>() / corridor
    }

    /// Whether it is a closed shape that is filled with long corridors of about one width.
    pub fn is_of_a_maze(&self, corridor: f32) -> bool {
        let Some(main) = self.regions.first() else { return false };
        let area: f32 = self.regions.iter().map(|region| region.area).sum();

        main.length() >= (LEAST_LENGTH * corridor).max(LEAST_PIXELS)
            && main.area >= LEAST_MAIN_SHARE * area
            && self.length(corridor) >= LENGTH_PER_REGION * (self.regions.len() - 1) as f32
            && self.length(corridor) >= LENGTH_PER_HOLLOW * self.hollows as f32
            && self.is_walled_in()
            && main.mean(|it| f32::from(self.clearance.at(it) > corridor)) <= MOST_ROOM
    }

    pub fn is_walled_in(&self) -> bool {
        let open: f32 = self.entrances.iter().map(Piece::extent).sum();
        self.entrances.len() <= MOST_ENTRANCES && open <= MOST_OPEN * self.bounds().perimeter()
    }

    /// Whether its corridors run off the `picture`, so that they may meet beyond it.
    pub fn is_cut_off(&self, picture: Bounds, corridor: f32) -> bool {
        let inner = picture.grown(-corridor / 2.0);
        let gaps = self.entrances.iter().filter(|gap| !inner.covers(gap.bounds));
        gaps.clone().count() > 2
            || gaps.map(Piece::extent).sum::<f32>() > MOST_OPEN_AT_EDGE * corridor
    }

    /// How far it is from one region with a way in and a way out. A picture read in the wrong shade
    /// has a region for each piece of wall, or an entrance for each wall that meets the rim.
    pub fn oddness(&self) -> usize {
        self.regions.len() - 1 + self.entrances.len().saturating_sub(2)
    }
}
