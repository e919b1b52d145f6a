//! How far each pixel is from the nearest of a set, in two passes (Borgefors's chamfer transform).

use super::plane::{Pixel, Plane};
use crate::{Budget, Stopped};

/// The lengths of a straight and a diagonal move, whose ratio is close to the root of two.
pub const STRAIGHT: u16 = 5;
pub const DIAGONAL: u16 = 7;
const FAR: u16 = u16::MAX - DIAGONAL;

/// Corridors end where the contours round the walls have shrunk to this share of their length. It
/// is under a half because outlined corridors have as much edge in the gaps between them.
const CONTOUR_LEFT: f32 = 0.33;

pub struct Distances(Plane<u16>);

impl Distances {
    pub async fn from(set: &Plane<bool>, budget: &Budget) -> Result<Self, Stopped> {
        let (bounds, width) = (set.bounds, set.bounds.side(0).max(1));
        let mut values: Vec<u16> = set.values.iter().map(|&it| if it { 0 } else { FAR }).collect();
        // The second pass is the first one on the plane turned half round.
        for _ in 0..2 {
            let mut above = vec![FAR; width + 2];
            for row in values.chunks_mut(width) {
                let mut left = FAR;
                for at in 0..width {
                    let slanting = above[at].min(above[at + 2]) + DIAGONAL;
                    left = row[at].min(slanting).min(above[at + 1].min(left) + STRAIGHT);
                    row[at] = left;
                }
                above[1..=width].copy_from_slice(row);
                budget.spend(width as u64 / 3 + 1).await?;
            }
            values.reverse();
        }
        Ok(Self(Plane { bounds, values }))
    }

    /// In pixels. It is 0 beyond the bounds.
    #[inline]
    pub fn at(&self, pixel: Pixel) -> f32 {
        f32::from(self.0.get(pixel)) / f32::from(STRAIGHT)
    }

    /// The width of the usual corridor, if these are the distances from walls.
    ///
    /// The contour at a given distance is about as long as the walls' own outline until the
    /// contours of facing walls meet. Rooms and margins have little outline, so they count for little.
    pub async fn corridor_width(&self, budget: &Budget) -> Result<f32, Stopped> {
        let (values, width) = (&self.0.values, self.0.bounds.side(0));
        let mut changes = vec![0i32; usize::from(u16::MAX)];
        for rows in (width..values.len()).step_by(width).map(|at| &values[at - width..at + width]) {
            for at in 1..width {
                for other in [rows[at - 1], rows[at + width]] {
                    changes[usize::from(rows[at].min(other))] += 1;
                    changes[usize::from(rows[at].max(other))] -= 1;
                }
            }
            budget.spend(width as u64 / 2 + 1).await?;
        }
        let (outline, mut contour) = (changes[0] as f32, 0);
        let middle = changes.iter().position(|change| {
            contour += change;
            contour as f32 <= CONTOUR_LEFT * outline
        });
        // Distances run between the centres of pixels.
        Ok(2.0 * middle.unwrap_or(0) as f32 / f32::from(STRAIGHT) - 0.5)
    }
}
