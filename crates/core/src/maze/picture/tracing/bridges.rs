//! Finds corridors that pass under others, as in a weave maze.
//!
//! In the picture, a bridge cuts the lower corridor into two dead ends that face each other across
//! the upper one. That can happen by chance, so it counts only where it parts regions, and only if
//! there are enough such places to account for the regions.
//!
//! Lengths are in widths of a corridor.

use std::f32::consts::PI;

use super::floor::Floor;
use super::plane::{Point, centre_of, pixel_at};
use crate::{Budget, Stopped};

/// How many directions a bridge is sought in. They include those of squares and of hexagons.
const DIRECTIONS: usize = 12;
/// The narrowest and the widest that a corridor is at a bridge.
const WIDTHS: [f32; 2] = [0.6, 1.35];
/// A pixel is near the middle of its corridor if there is room round it for a disc this wide.
const MIDDLE: f32 = 0.8;
/// How far a corridor goes on straight from a bridge.
const GOES_ON: f32 = 0.9;
/// The thickest that the side of a bridge is.
const PARAPET: f32 = 0.7;
/// Each bridge makes a region, and may seal off gaps between corridors, and some are missed.
const REGIONS_PER_BRIDGE: usize = 5;

pub async fn are_drawn(floor: &Floor, corridor: f32, budget: &Budget) -> Result<bool, Stopped> {
    // A heap of rings has such places too, but it lies open and has many holes.
    if floor.regions.len() < 2 || !floor.is_walled_in() && floor.loops() > floor.regions.len() / 2 {
        return Ok(false);
    }
    let (mut bridges, spacing) = (Vec::<[u32; 2]>::new(), (corridor / 6.0).max(1.0) as i32);
    let enough =
        (floor.regions.len() / REGIONS_PER_BRIDGE).max(if floor.is_outlined { 1 } else { 2 });
    for run in floor.regions.iter().flat_map(|it| &it.runs).filter(|run| run.y % spacing == 0) {
        for pixel in (run.left..run.right).step_by(spacing as usize).map(|x| [x, run.y]) {
            let (point, room) = (centre_of(pixel), 2.0 * floor.clearance.at(pixel) / corridor);
            if !(MIDDLE..=WIDTHS[1]).contains(&room) {
                continue;
            }
            budget.spend(DIRECTIONS as u64 * corridor as u64 / 4).await?;
            let mut ways = (0..DIRECTIONS).map(|it| (PI * it as f32 / DIRECTIONS as f32).sin_cos());
            let parted = ways.find_map(|way| Probe { floor, corridor }.parted(point, way.into()));
            bridges.extend(parted.filter(|regions| !bridges.contains(regions)));
            if bridges.len() >= enough {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

struct Probe<'a> {
    floor: &'a Floor,
    corridor: f32,
}

impl Probe<'_> {
    fn region(&self, point: Point) -> u32 {
        self.floor.labels.get(pixel_at(point))
    }

    fn moved(&self, from: Point, way: Point, by: f32) -> Point {
        [from[0] + way[0] * by * self.corridor, from[1] + way[1] * by * self.corridor]
    }

    /// How far the floor, or the wall, at `from` goes on. Nothing, if that is further than `most`.
    fn run(&self, from: Point, way: Point, most: f32) -> Option<f32> {
        let is_floor = self.region(from) != 0;
        let lengths = (1..=(most * self.corridor) as usize + 1).map(|it| it as f32 / self.corridor);
        lengths.into_iter().find(|&by| (self.region(self.moved(from, way, by)) != 0) != is_floor)
    }

    /// The two regions, if a corridor passes under `point` along `way` from one to the other.
    fn parted(&self, point: Point, [x, y]: Point) -> Option<[u32; 2]> {
        let (one, other) = (self.dead_end(point, [x, y])?, self.dead_end(point, [-x, -y])?);
        let goes_over =
            [[-y, x], [y, -x]].iter().all(|&way| self.run(point, way, GOES_ON).is_none());
        (goes_over && one != other).then_some([one.min(other), one.max(other)])
    }

    /// The region of a corridor that ends squarely against the side of this one.
    fn dead_end(&self, from: Point, way @ [x, y]: Point) -> Option<u32> {
        let side = self.moved(from, way, self.run(from, way, WIDTHS[1] / 2.0)?);
        let beyond = self.moved(side, way, self.run(side, way, PARAPET)? + 1.0 / self.corridor);
        let [left, right] = [[-y, x], [y, -x]]
            .map(|way| self.run(beyond, way, WIDTHS[1] / 2.0 + 1.0 / self.corridor));
        let is_corridor = (WIDTHS[0]..=WIDTHS[1] + 1.0 / self.corridor).contains(&(left? + right?));
        let region = self.region(beyond);
        (is_corridor && region != 0 && self.run(beyond, way, GOES_ON).is_none()).then_some(region)
    }
}
