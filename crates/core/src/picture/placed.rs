//! Reads a board whose corners, rows and columns a person has given.

use super::candidate::{ReadGrid, ScoredCandidate};
use super::edges::{self, flattened};
use super::geometry::{Homography, length};
use super::lattice::Lattice;
use super::pitch::{Seed, Window};
use super::raster::{CLEAR_PITCH, FINEST_PIXELS, Raster, WORKING_PIXELS, reduction};
use super::{Candidate, Grid, Picture, PictureError, Placement, Span, discs};
use crate::Budget;

/// The grid is first nudged onto the picture's lines if they are near.
pub(super) async fn read_at<P: ReadGrid>(
    picture: &Picture<'_>,
    placement: &Placement,
    budget: &Budget,
) -> Result<ScoredCandidate, PictureError> {
    let (size, corners) = (placement.size(), placement.corners);
    P::check_size(size).map_err(|error| PictureError::Board(error.message))?;
    let far = 2.0 * picture.width.max(picture.height) as f32;
    let is_near = corners.as_flattened().iter().all(|it| it.abs() <= far);
    let onto = Homography::onto(corners).filter(|_| is_near).ok_or(PictureError::Twisted)?;
    let counts = [size.cols as f32, size.rows as f32];
    let pitch =
        [length(corners[0], corners[1]) / counts[0], length(corners[0], corners[3]) / counts[1]];
    if pitch[0].min(pitch[1]) < 0.9 {
        return Err(PictureError::TooFine { rows: size.rows, cols: size.cols });
    }
    let affordable = (pitch[0].min(pitch[1]) / (2.0 * CLEAR_PITCH)) as usize;
    let reduction =
        affordable.clamp(reduction(picture, FINEST_PIXELS), reduction(picture, WORKING_PIXELS));
    let (raster, shrink) = (&Raster::of(picture, reduction, budget).await?, 1.0 / reduction as f32);
    let pitch = pitch.map(|pitch| pitch * shrink);
    let [width, height] = [0, 1].map(|axis| pitch[axis] * counts[axis]);
    let view = Homography::scale(shrink, shrink)
        .after(&onto)
        .after(&Homography::scale(1.0 / width, 1.0 / height));
    let window = Window {
        from: pitch.map(|it| -it / 2.0),
        to: [width + pitch[0] / 2.0, height + pitch[1] / 2.0],
    };
    let mut edges = flattened(&edges::find(raster, budget).await?, &view);
    edges.retain(|edge| window.holds(edge.centre));

    let seed = Seed { window, centre: [width / 2.0, height / 2.0], pitch, strength: 1.0 };
    let (given, grown) = (
        Lattice::regular(view, [0.0; 2], pitch),
        Lattice::grow(view, &seed, &edges, budget).await?,
    );
    let middle = grown.locate(seed.centre);
    let fitted = grown.moved([0, 1].map(|axis| (2.0 * middle[axis] - counts[axis]).round() / 2.0));
    let outline = Span::of(size).window(0.0).corners();
    let stays =
        outline.iter().all(|&it| length(fitted.place(it), given.place(it)) < 0.45 * pitch[0]);
    let fits = fitted.agreement(edges.iter()).share() >= P::LEAST_ON_GRID && pitch[0] >= 3.0;
    let lattice = if stays && fits { fitted } else { given };
    let discs = &if P::HAS_DISCS { discs::find(raster, budget).await? } else { Vec::new() };
    let grid =
        Grid { raster, discs, edges: &edges, lattice, size, focus: Span::of(size), is_given: true };
    let candidate =
        P::read_grid(&grid, budget).await?.ok_or(PictureError::Unclear { puzzle: P::KIND })?;
    Ok(ScoredCandidate::new(&grid, Candidate { is_span_sure: true, ..candidate }, 1.0))
}
