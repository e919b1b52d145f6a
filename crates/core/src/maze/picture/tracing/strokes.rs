//! Walls and gaps that a person paints on the picture.

use super::ink::{Answer, FULL, Ink};
use super::plane::{Bounds, Point, centre_of, from_segment, pixel_at, share_along};
use crate::picture::Stroke;
use crate::{Budget, Stopped};

/// In pixels: the least radius that leaves no hole in a slanting stroke.
const LEAST_RADIUS: f32 = 0.75;
/// In pixels: how far beyond its edge a stroke answers for what it touches.
const ANSWER_REACH: f32 = 2.0;

/// Lays `stroke` on ink that is `reduction` times smaller than the picture.
pub async fn lay(
    stroke: &Stroke,
    reduction: f32,
    ink: &mut Ink,
    budget: &Budget,
) -> Result<(), Stopped> {
    let whole = ink.strength.bounds;
    let limit = 2.0 * whole.extent();
    let shrink = |length: f32| (length / reduction).max(-limit).min(limit);
    let mut points: Vec<Point> = stroke.points.iter().map(|point| point.map(shrink)).collect();
    points.dedup();
    let radius = (shrink(stroke.width) / 2.0).max(LEAST_RADIUS);
    let (strength, answer) = if stroke.is_wall { (FULL, Answer::Wall) } else { (0, Answer::Gap) };
    let last = points.len().saturating_sub(2);
    for (index, &from) in points.iter().enumerate().take(last + 1) {
        let ends = [from, *points.get(index + 1).unwrap_or(&from)];
        let bounds = Bounds::round(ends.map(pixel_at)).grown(radius + ANSWER_REACH);
        let paint = |pixel| {
            let point = centre_of(pixel);
            let (distance, along) = (from_segment(point, ends), share_along(point, ends));
            // A gap has square ends, so that one drawn up to a wall does not cut it.
            let is_past_end = index == 0 && along <= 0.0 || index == last && along >= 1.0;
            if distance <= radius && (stroke.is_wall || points.len() == 1 || !is_past_end) {
                (ink.strength[pixel], ink.paint[pixel]) = (strength, false);
            }
            if distance <= radius + ANSWER_REACH {
                ink.answers[pixel] = answer;
            }
        };
        bounds.intersection(whole).each(budget, paint).await?;
    }
    Ok(())
}
