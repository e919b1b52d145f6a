//! Where glare or shadow has weakened all the ink, and by how much.
//!
//! One weak wall among strong ones is unsure. Where every wall is weak, the light is the cause.
//! Lengths are in blocks.

use super::floor::Floor;
use super::ink::FULL;
use super::plane::{Bounds, Pixel, Plane};
use crate::picture::statistics::quantile;
use crate::{Budget, Stopped};

/// How many blocks there are from one wall to the next, and the fewest pixels across one.
const BLOCKS_TO_A_PITCH: f32 = 6.0;
const LEAST_BLOCK: i32 = 3;
/// There is a wall within this distance of any place in a maze.
const REACH: i32 = 4;
/// A faded area has at least this radius. A lone pale line has not.
const LEAST_RADIUS: i32 = 2;
/// Walls under this strength have faded. Stronger ones are sure as they are.
const FADED: u8 = 72;
/// Weaker ink than this cannot be told from grain.
const LEAST_LEVEL: f32 = 12.0;
/// Faded walls are this many times as strong as ruling and texture, which are measured between
/// the strong walls, at this quantile.
const ABOVE_TEXTURE: f32 = 1.8;
const TEXTURE_QUANTILE: f32 = 0.95;

pub struct Fading {
    block: i32,
    /// How much of its strength a wall has lost in each block.
    lost: Plane<u8>,
    /// A pixel of each block that is well inside a faded area.
    faded: Vec<Pixel>,
    /// A pixel of each block that is beside faded ink and has none, so that walls may be hidden.
    washed_out: Vec<Pixel>,
}

impl Fading {
    /// Nothing, if the ink is even. `pitch` is in pixels, from one wall to the next.
    pub async fn of(
        strength: &Plane<u8>,
        pitch: f32,
        budget: &Budget,
    ) -> Result<Option<Self>, Stopped> {
        let block = ((pitch / BLOCKS_TO_A_PITCH).round() as i32).max(LEAST_BLOCK);
        let bounds = Bounds { from: [0, 0], to: strength.bounds.to.map(|it| (it - 1) / block + 1) };
        let mut peaks = Plane::<u8>::blank(bounds);
        for (y, row) in (0..).zip(strength.values.chunks(strength.bounds.side(0))) {
            for (x, part) in (0..).zip(row.chunks(block as usize)) {
                let peak = &mut peaks[[x, y / block]];
                *peak = part.iter().copied().fold(*peak, u8::max);
            }
            budget.spend(row.len() as u64 / 4 + 1).await?;
        }

        // A closing carries the walls' strength over the corridors, and keeps the edge of a shadow.
        let levels = fold_within(&peaks, REACH, u8::max, budget).await?;
        let levels = fold_within(&levels, REACH, u8::min, budget).await?;
        let texture = texture(&peaks, &levels, budget).await?;
        let least = (ABOVE_TEXTURE * texture).max(LEAST_LEVEL) as u8;

        let loss = |at| if (least..FADED).contains(&levels[at]) { FULL - levels[at] } else { 0 };
        let lost = Plane::of(bounds, budget, loss).await?;
        let inner = fold_within(&lost, LEAST_RADIUS, u8::min, budget).await?;
        if inner.values.iter().all(|&it| it == 0) {
            return Ok(None);
        }
        // One block more takes in those that the edge of a shadow crosses.
        let lost = fold_within(&inner, LEAST_RADIUS + 1, u8::max, budget).await?;
        let (mut faded, mut washed_out) = (Vec::new(), Vec::new());
        let collect = |at: Pixel| {
            let middle = at.map(|it| it * block + block / 2);
            faded.extend((inner[at] > 0).then_some(middle));
            washed_out.extend((lost[at] > 0 && levels[at] < least).then_some(middle));
        };
        bounds.each(budget, collect).await?;
        Ok(Some(Self { block, lost, faded, washed_out }))
    }

    /// Whether the maze has faded in part, or may go on into a faded area: the edge of one cuts
    /// several corridors, which then look like entrances.
    pub fn reaches(&self, floor: &Floor) -> bool {
        let (blocks, entrances) = self.overlap(floor);
        blocks > 0 || entrances > 1
    }

    /// Whether less than a strip across one corridor has faded, and only a way in and a way out.
    pub fn only_borders(&self, floor: &Floor) -> bool {
        let (blocks, entrances) = self.overlap(floor);
        (blocks as f32) < BLOCKS_TO_A_PITCH && entrances <= 2
    }

    /// How many faded blocks lie on the `floor`, and how many of its entrances have faded.
    fn overlap(&self, floor: &Floor) -> (usize, usize) {
        let is_faded = |pixel: Pixel| self.lost.get(pixel.map(|it| it / self.block)) > 0;
        (
            self.faded.iter().filter(|&&pixel| floor.labels.get(pixel) != 0).count(),
            floor.entrances.iter().filter(|it| is_faded(it.middle())).count(),
        )
    }

    pub fn hides_part_of(&self, floor: &Floor) -> bool {
        self.washed_out.iter().any(|&pixel| floor.labels.get(pixel) != 0)
    }

    /// The factor that gives the ink at `pixel` its strength back.
    #[inline]
    pub fn gain(&self, pixel: Pixel) -> f32 {
        f32::from(FULL) / f32::from(FULL - self.lost[pixel.map(|it| it / self.block)])
    }
}

/// The strength of what lies on the floor, well inside the area whose walls are strong.
async fn texture(peaks: &Plane<u8>, levels: &Plane<u8>, budget: &Budget) -> Result<f32, Stopped> {
    let weakest = fold_within(levels, REACH, u8::min, budget).await?;
    let beside = fold_within(peaks, 1, u8::max, budget).await?;
    let mut floor = Vec::new();
    let collect = |at| {
        floor.extend((weakest[at] >= FADED && beside[at] < FADED).then(|| f32::from(peaks[at])));
    };
    peaks.bounds.each(budget, collect).await?;
    Ok(quantile(floor, TEXTURE_QUANTILE))
}

/// Folds the values in a square of that `radius` round each block.
async fn fold_within(
    plane: &Plane<u8>,
    radius: i32,
    pick: impl Fn(u8, u8) -> u8 + Copy,
    budget: &Budget,
) -> Result<Plane<u8>, Stopped> {
    let bounds = plane.bounds;
    let near = |at: i32, axis: usize| (at - radius).max(0)..(at + radius + 1).min(bounds.to[axis]);
    let across = |[x, y]: Pixel| near(x, 0).map(|x| plane[[x, y]]).fold(plane[[x, y]], pick);
    let rows = Plane::of(bounds, budget, across).await?;
    let down = |[x, y]: Pixel| near(y, 1).map(|y| rows[[x, y]]).fold(rows[[x, y]], pick);
    Plane::of(bounds, budget, down).await
}
