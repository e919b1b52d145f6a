//! Finds the open rooms of a square maze, whose loops a tracing cannot count.
//!
//! Four cells with no wall between them are a loop, though no wall stands free in it. The corner
//! where they meet is a whole cell from every wall, and no other place is more than 0.71 of one.

use super::floor::Floor;
use super::pieces::Piece;
use super::plane::Pixel;
use crate::{Budget, Stopped};

/// In cells: a place that is further than this from the middle of every wall is in a room.
const ROOM: f32 = 0.8;
/// Walls that are squarer than this keep to a square grid. Their round ends take it below 1.
const SQUARE: f32 = 0.5;

/// `corridor` and `thickness` are in pixels.
pub async fn hide_loops(
    floor: &Floor,
    corridor: f32,
    thickness: f32,
    budget: &Budget,
) -> Result<bool, Stopped> {
    if floor.is_outlined {
        return Ok(false);
    }
    budget.spend(2 * floor.bounds().area() as u64).await?;
    let pixels = || floor.regions.iter().flat_map(Piece::pixels);
    let room = ROOM * (corridor + thickness) - thickness / 2.0;
    Ok(pixels().any(|it| floor.clearance.at(it) > room)
        && squareness(floor, corridor, pixels()) > SQUARE)
}

/// 1 if all walls are parallel or at right angles, and about 0 if they are round or hexagonal.
/// It is the length of the mean of their directions, with each angle taken four times.
fn squareness(floor: &Floor, corridor: f32, pixels: impl Iterator<Item = Pixel>) -> f32 {
    let (step, room) = ((corridor / 5.0).max(1.0) as i32, |pixel| floor.clearance.at(pixel));
    let (mut sum, mut count) = ([0.0f32; 2], 0.0f32);
    for [x, y] in pixels.filter(|&it| room(it) as i32 == step) {
        let across = room([x + step, y]) - room([x - step, y]);
        let down = room([x, y + step]) - room([x, y - step]);
        let (sin, cos) = (4.0 * down.atan2(across)).sin_cos();
        (sum, count) = ([sum[0] + cos, sum[1] + sin], count + 1.0);
    }
    sum[0].hypot(sum[1]) / count.max(1.0)
}
