//! The working copy of a picture: opaque, and no larger than it need be.

use super::Picture;
use super::colour::{Colour, distance, luma};
use super::geometry::Point;
use super::statistics::share;
use crate::{Budget, Stopped};

/// The size that a picture is first looked at, and the largest that it ever is.
pub(super) const WORKING_PIXELS: usize = 1_500_000;
pub(super) const FINEST_PIXELS: usize = 40_000_000;
/// Squares smaller than this in a reduced picture may have lost their detail.
pub(super) const CLEAR_PITCH: f32 = 7.0;

pub(crate) struct Raster {
    /// Width and height.
    pub size: [usize; 2],
    /// How many of the picture's pixels make the side of one of these.
    pub reduction: usize,
    pub pixels: Vec<Colour>,
}

impl Raster {
    /// Lays the picture on a backdrop and averages blocks of `reduction` pixels a side.
    pub async fn of(
        picture: &Picture<'_>,
        reduction: usize,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let size = [picture.width, picture.height].map(|side| side.div_ceil(reduction));
        let backdrop = backdrop(picture);
        let mut pixels = Vec::with_capacity(size[0] * size[1]);
        let row_bytes = picture.width * picture.channels;
        let mut sums = vec![0u16; row_bytes];
        for band in picture.data.chunks(row_bytes * reduction) {
            if reduction == 1 {
                pixels.extend(band.chunks_exact(picture.channels).map(|it| opaque(it, backdrop)));
            } else {
                sums.fill(0);
                band.chunks(row_bytes).for_each(|row| add_row(&mut sums, row, picture, backdrop));
                let blocks = sums.chunks(picture.channels * reduction);
                pixels.extend(blocks.map(|it| mean(it, picture.channels, band.len() / row_bytes)));
            }
            budget.spend(band.len() as u64 / 16 + 1).await?;
        }
        Ok(Self { size, reduction, pixels })
    }

    /// The pixel that holds `point`.
    #[inline]
    pub fn at(&self, [x, y]: Point) -> Option<Colour> {
        let (col, row) = (x as u32 as usize, y as u32 as usize);
        let is_inside = x >= 0.0 && y >= 0.0 && col < self.size[0] && row < self.size[1];
        is_inside.then(|| self.pixels[row * self.size[0] + col])
    }

    /// The pixel that holds `point`, or the nearest one if that is off the picture.
    #[inline]
    pub fn nearest(&self, [x, y]: Point) -> Colour {
        let (col, row) = (x as u32 as usize, y as u32 as usize);
        self.pixels[row.min(self.size[1] - 1) * self.size[0] + col.min(self.size[0] - 1)]
    }

    /// A copy of half the width and height.
    pub fn halved(&self) -> Self {
        let ([width, height], size) = (self.size, self.size.map(|side| side.div_ceil(2)));
        let mut pixels = Vec::with_capacity(size[0] * size[1]);
        for row in 0..size[1] {
            let [upper, lower] = [2 * row, (2 * row + 1).min(height - 1)]
                .map(|row| self.pixels[row * width..][..width].chunks(2));
            pixels.extend(upper.zip(lower).map(|(upper, lower)| {
                let block = [upper[0], upper[upper.len() - 1], lower[0], lower[lower.len() - 1]];
                [0, 1, 2]
                    .map(|at| (block.iter().map(|it| u16::from(it[at])).sum::<u16>() / 4) as u8)
            }));
        }
        Self { size, reduction: 2 * self.reduction, pixels }
    }
}

/// Adds each byte of `row` to its sum. An opaque row is added many bytes at a time.
fn add_row(sums: &mut [u16], row: &[u8], picture: &Picture, backdrop: u32) {
    let add = |(sum, &byte): (&mut u16, &u8)| *sum += u16::from(byte);
    let (pixels, _) = row.as_chunks::<4>();
    let all = pixels.iter().fold(u32::MAX, |all, &pixel| all & u32::from_le_bytes(pixel));
    if picture.channels == 3 || all.to_le_bytes()[3] == 255 {
        return sums.iter_mut().zip(row).for_each(add);
    }
    for (sums, pixel) in sums.chunks_mut(4).zip(pixels) {
        sums.iter_mut().zip(&opaque(pixel, backdrop)).for_each(add);
    }
}

/// The colour of a block, from the sums of its columns over so many `rows`.
#[inline]
fn mean(sums: &[u16], channels: usize, rows: usize) -> Colour {
    let (mut red, mut green, mut blue, mut count) = (0, 0, 0, 0);
    for column in sums.chunks(channels) {
        red += u32::from(column[0]);
        green += u32::from(column[1]);
        blue += u32::from(column[2]);
        count += rows as u32;
    }
    [(red / count) as u8, (green / count) as u8, (blue / count) as u8]
}

#[inline]
fn opaque(pixel: &[u8], backdrop: u32) -> Colour {
    let colour = [pixel[0], pixel[1], pixel[2]];
    match pixel.get(3).map(|&alpha| u32::from(alpha)) {
        None | Some(255) => colour,
        Some(alpha) => {
            colour.map(|it| ((u32::from(it) * alpha + backdrop * (255 - alpha)) / 255) as u8)
        }
    }
}

/// Some of the rows, from all over the picture.
fn some_rows<'a>(picture: &Picture<'a>) -> impl Iterator<Item = &'a [u8]> + Clone {
    picture.data.chunks(picture.width * picture.channels).step_by((picture.height / 48) | 1)
}

/// The grey behind transparent parts: white, unless the drawing is pale lines on nothing.
fn backdrop(picture: &Picture) -> u32 {
    let pixels = some_rows(picture).flat_map(|row| row.chunks_exact(picture.channels));
    let is_drawn = |pixel: &&[u8]| pixel.get(3).is_none_or(|&alpha| alpha > 60);
    let is_pale = |pixel: &[u8]| luma([pixel[0], pixel[1], pixel[2]]) > 190.0;
    let clear = share(pixels.clone().map(|pixel| !is_drawn(&pixel)));
    if clear > 0.3 && share(pixels.filter(is_drawn).map(is_pale)) > 0.55 { 0 } else { 255 }
}

/// Whether single pixels seem to be tiles: colours change abruptly, and both dark and light ones
/// often last for only one pixel. Thin walls have only one of the two.
pub(super) fn has_pixel_tiles(picture: &Picture) -> bool {
    let backdrop = backdrop(picture);
    let (mut abrupt, mut gradual, mut lone) = (0, 0, [0, 0]);
    for row in some_rows(picture) {
        let row: Vec<_> =
            row.chunks_exact(picture.channels).map(|it| opaque(it, backdrop)).collect();
        for three in row.windows(3) {
            let (before, after) = (distance(three[0], three[1]), distance(three[1], three[2]));
            abrupt += usize::from(before > 60.0);
            gradual += usize::from((20.0..=60.0).contains(&before));
            if before.min(after) > 60.0 && distance(three[0], three[2]) < 20.0 {
                lone[usize::from(luma(three[1]) > luma(three[0]))] += 1;
            }
        }
    }
    let is_tiny = picture.width.max(picture.height) <= 16;
    abrupt > 8 * gradual && (is_tiny || lone[0].min(lone[1]) * 25 > abrupt)
}

/// The least reduction that leaves about `pixels` at most.
pub(crate) fn reduction(picture: &Picture, pixels: usize) -> usize {
    (picture.width * picture.height - 1).div_euclid(pixels).isqrt() + 1
}
