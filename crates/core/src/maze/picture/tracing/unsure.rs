//! The places where another reading of the ink would change the number of loops.
//!
//! Each piece of sure ink spreads through weaker ink and then a little way across the floor, the
//! cheapest pixels first (a watershed). Where two pieces meet there is a link, and Kruskal's
//! algorithm keeps the links that tie a piece to the outer wall or to another. A link through likely
//! ink is a wall that may be a gap. Any other is a gap that may be a wall.
//!
//! "No loop" is settled if no piece hangs by a weak link. "A loop" is settled if some piece stands
//! free even with every link built.
//!
//! Lengths are in widths of a corridor unless they say otherwise.

use std::collections::VecDeque;

use super::distances::{DIAGONAL, Distances, STRAIGHT};
use super::floor::{Floor, Outside};
use super::ink::{Answer, FAINT, Ink, SURE};
use super::pieces::{Piece, Touching, drawn, pieces_where};
use super::plane::{Bounds, Pixel, Plane, Point, apart, centre_of, pixel_at};
use super::walls::{SPECK, Walls};
use crate::budget::slices::repeat;
use crate::maze::analyse::Sets;
use crate::{Budget, Stopped};

/// A narrower gap may be a slip of the pen.
const NEAR_GAP: f32 = 0.25;
/// Paint up to this size is a mark, which may hide a wall.
const MARK: f32 = 2.0;
/// The radius of the smallest disc that an entrance would still keep out.
const SMALL_DISC: f32 = 1.1;
/// In pixels: how far inside a blurred wall its sure ink begins.
const FRINGE: f32 = 3.5;

/// What it costs to reach a pixel. Crossing the floor adds its length to `THROUGH_FAINT`.
const THROUGH_LIKELY: u16 = 0;
const THROUGH_FAINT: u16 = 1;
const MOVES: [Pixel; 8] = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [1, -1], [-1, 1]];

/// Where a wall may be, in pixels of the working copy.
#[derive(Clone)]
pub struct Patch {
    pub points: Vec<Point>,
    pub width: f32,
}

impl Patch {
    /// It is a pixel wider all round, to cover blur.
    pub fn line(points: Vec<Point>, thickness: f32) -> Self {
        Self { points, width: thickness + 2.0 }
    }

    pub fn disc(centre: Point, diameter: f32) -> Self {
        Self::line(vec![centre], diameter)
    }

    pub fn over(piece: &Piece) -> Self {
        let centre = piece.bounds.centre();
        Self::disc(centre, 2.0 * piece.most(|it| apart(centre_of(it), centre)))
    }

    pub fn middle(&self) -> Point {
        let [one, other] = [self.points.len() - 1, self.points.len()].map(|it| self.points[it / 2]);
        [0, 1].map(|axis| (one[axis] + other[axis]) / 2.0)
    }
}

#[derive(Default)]
pub struct UnsurePlaces {
    /// Those that could change the verdict.
    pub telling: Vec<Patch>,
    pub harmless: Vec<Patch>,
}

struct Link {
    cost: u16,
    /// The neighbouring pixels at which two pieces met.
    pixels: [Pixel; 2],
}

pub async fn find(
    walls: &Walls<'_>,
    floor: &Floor,
    ink: &Ink,
    budget: &Budget,
) -> Result<UnsurePlaces, Stopped> {
    let is_sure = |pixel| floor.walls[pixel] && ink.reaches(pixel, SURE);
    let mut cores = pieces_where(walls.bounds, Touching::SidesOrCorners, budget, is_sure).await?;
    cores.retain(|core| core.extent() >= SPECK * walls.corridor);
    let islands = islands(floor, budget).await?;
    let on_island = drawn(walls.bounds, &islands);
    let is_outer = |core: &Piece| {
        !on_island[core.middle()] && core.pixels().any(|it| floor.outside.depth(it) < FRINGE)
    };

    // The cores are numbered from 1, and 0 is the outside.
    let mut sets = Sets::new(cores.len() + 1);
    let outer = (1..).zip(&cores).filter(|(_, core)| is_outer(core));
    let outer = outer.map(|(label, _)| sets.join(0, label)).count();
    let (mut weak, mut near) = (Vec::new(), Vec::new());
    if outer < cores.len() {
        let spread = Spread::from(&cores, walls, floor, ink, budget).await?;
        for link in &spread.links {
            let [one, other] = link.pixels.map(|pixel| spread.reached[pixel].core as usize);
            let is_weak = link.cost == THROUGH_LIKELY;
            if sets.root(one) == sets.root(other) {
                continue;
            }
            // Two ends that face each other meet at several pixels, and one answer is for all.
            let round =
                Bounds::round(link.pixels).grown(if is_weak { 0.0 } else { walls.corridor / 2.0 });
            let mut is_answered = false;
            round.each(budget, |it| is_answered |= ink.answers.get(it) == Answer::Gap).await?;
            if !is_answered {
                sets.join(one, other);
                let patch = Patch::line(spread.path(link, walls.corridor), walls.thickness);
                if is_weak { &mut weak } else { &mut near }.push(patch);
            }
        }
    }
    if !islands.is_empty() {
        for (label, patch) in exposed(&cores, &on_island, walls, floor, ink, budget).await? {
            near.extend(sets.join(0, label).then_some(patch));
        }
    }

    let shaky = drawn(walls.bounds, walls.shaky.iter().copied());
    near.extend(walls.shaky.iter().filter(|it| on_island[it.middle()]).map(|it| Patch::over(it)));
    let stands_free = (1..).zip(&cores).any(|(label, core)| {
        on_island[core.middle()] && !shaky[core.middle()] && sets.root(label) != sets.root(0)
    });
    let is_inside = |patch: &&Patch| floor.labels.get(pixel_at(patch.middle())) != 0;
    weak.extend(walls.unsure.iter().filter(is_inside).chain(&walls.frame).cloned());
    Ok(if islands.is_empty() {
        UnsurePlaces { telling: weak, harmless: near }
    } else if stands_free {
        UnsurePlaces { telling: Vec::new(), harmless: [near, weak].concat() }
    } else if near.is_empty() {
        // The free pieces have no sure ink.
        let discs = islands.iter().map(|it| Patch::disc(centre_of(it.middle()), walls.thickness));
        UnsurePlaces { telling: discs.collect(), harmless: weak }
    } else {
        UnsurePlaces { telling: near, harmless: weak }
    })
}

/// The holes in the floor.
async fn islands(floor: &Floor, budget: &Budget) -> Result<Vec<Piece>, Stopped> {
    if floor.loops() == 0 {
        return Ok(Vec::new());
    }
    let (bounds, is_solid) = (floor.labels.bounds.grown(1.0), |pixel| floor.labels.get(pixel) == 0);
    Ok(pieces_where(bounds, Touching::SidesOrCorners, budget, is_solid).await?.split_off(1))
}

/// The free cores that would be outer wall if the outside were drawn more tightly: by a smaller
/// disc, and without the lines that only lie alongside the maze.
async fn exposed(
    cores: &[Piece],
    on_island: &Plane<bool>,
    walls: &Walls<'_>,
    floor: &Floor,
    ink: &Ink,
    budget: &Budget,
) -> Result<Vec<(usize, Patch)>, Stopped> {
    let mut built = floor.walls.clone();
    let unconfirmed = walls.alongside.iter().filter(|it| ink.answer_on(it) != Answer::Wall);
    unconfirmed.for_each(|piece| built.fill(piece.pixels(), false));
    let clearance = Distances::from(&built, budget).await?;
    let outside =
        Outside::of(built.bounds, &clearance, SMALL_DISC * walls.corridor, budget).await?;
    let touched = |(label, core): (usize, &Piece)| {
        let is_open = on_island[core.middle()] && ink.answer_on(core) != Answer::Wall;
        let pixel = core
            .pixels()
            .find(|&it| is_open && outside.depth(it) < FRINGE.min(walls.corridor / 2.0))?;
        Some((label, Patch::disc(centre_of(pixel), 0.0)))
    };
    Ok((1..).zip(cores).filter_map(touched).collect())
}

#[derive(Clone, Copy, Default)]
struct Reached {
    /// From 1, or 0 if none has come.
    core: u32,
    cost: u16,
    /// The index in `MOVES` that led here, unless this is part of the core.
    by: Option<u8>,
}

struct Spread {
    reached: Plane<Reached>,
    /// The cheapest first.
    links: Vec<Link>,
}

impl Spread {
    async fn from(
        cores: &[Piece],
        walls: &Walls<'_>,
        floor: &Floor,
        ink: &Ink,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let bounds = walls.bounds;
        let is_paint = |pixel| ink.paint.get(pixel);
        let paint = pieces_where(bounds, Touching::SidesOrCorners, budget, is_paint).await?;
        let marks = drawn(bounds, paint.iter().filter(|it| it.extent() <= MARK * walls.corridor));
        let widest = (NEAR_GAP * walls.corridor * f32::from(STRAIGHT)) as u16 + 2 * THROUGH_FAINT;

        let mut reached = Plane::<Reached>::blank(bounds);
        for (core, piece) in (1..).zip(cores) {
            reached.fill(piece.pixels(), Reached { core, cost: THROUGH_LIKELY, by: None });
        }
        let mut queues = vec![VecDeque::new(); usize::from(widest) + 1];
        let mut sources = cores.iter().flat_map(Piece::pixels);
        let (mut links, mut cost) = (Vec::new(), 0);
        repeat(budget, || {
            let Some(pixel) = sources.next().or_else(|| queues[usize::from(cost)].pop_front())
            else {
                cost += 1;
                return cost <= widest;
            };
            let core = reached[pixel].core;
            for (by, [across, down]) in (0..).zip(MOVES) {
                let next = [pixel[0] + across, pixel[1] + down];
                if !bounds.holds(next) || reached[next].core == core {
                    continue;
                }
                if reached[next].core != 0 {
                    let cost = cost + reached[next].cost;
                    // Each meeting is seen from both sides.
                    let is_link = cost <= widest && core < reached[next].core;
                    links.extend(is_link.then_some(Link { cost, pixels: [pixel, next] }));
                    continue;
                }
                let cost = if floor.walls[next] {
                    cost
                } else if marks[next] || ink.reaches(next, FAINT) && !ink.paint.get(next) {
                    cost.max(THROUGH_FAINT)
                } else {
                    cost.max(THROUGH_FAINT) + if by < 4 { STRAIGHT } else { DIAGONAL }
                };
                if cost <= widest / 2 + STRAIGHT && cost <= widest {
                    reached[next] = Reached { core, cost, by: Some(by) };
                    queues[usize::from(cost)].push_back(next);
                }
            }
            true
        })
        .await?;
        links.sort_by_key(|link| link.cost);
        Ok(Self { reached, links })
    }

    /// The way of a link from core to core, with a point about every half `corridor`.
    fn path(&self, link: &Link, corridor: f32) -> Vec<Point> {
        let [mut pixels, onward] = link.pixels.map(|pixel| {
            let back = |&[x, y]: &Pixel| {
                let [across, down] = MOVES[usize::from(self.reached[[x, y]].by?)];
                Some([x - across, y - down])
            };
            std::iter::successors(Some(pixel), back).collect::<Vec<_>>()
        });
        pixels.reverse();
        pixels.extend(onward);
        let last = pixels.len() - 1;
        let parts = (2.0 * last as f32 / corridor).max(1.0) as usize;
        (0..=parts).map(|part| centre_of(pixels[part * last / parts])).collect()
    }
}
