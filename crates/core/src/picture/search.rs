//! Offers a puzzle each candidate grid, and keeps the reading that explains most.
//!
//! A reading scores the weight of the edges that its grid accounts for, times their share of all
//! edges in its part of the picture, times how like its puzzle it looks. A pitch that is too coarse
//! leaves edges over; one that is too fine does not look like the puzzle.

use std::ops::Range;

use super::edges::{self, Edge, Stroke, flattened};
use super::geometry::{Homography, Point, length, off_whole, scaled};
use super::lattice::{Agreement, Lattice};
use super::pitch::{self, Seed, Window};
use super::raster::{
    CLEAR_PITCH, FINEST_PIXELS, Raster, WORKING_PIXELS, has_pixel_tiles, reduction,
};
use super::sighting::{Found, Look, Sighting};
use super::statistics::spread_out;
use super::{Grid, Picture, PictureError, Span, panels, tilt};
use crate::{Budget, Size, Square, Stopped};

/// How many seeds are grown, and how many of those are read, in one view of the picture.
const MOST_GROWN: usize = 24;
const MOST_READ: usize = 8;
/// In pixels. A shorter straight edge may be part of a letter or a ball.
const LEAST_RULE: f32 = 16.0;
const WEIGHED_EDGES: usize = 20_000;
/// How much a short edge off the grid counts.
const SCRIBBLE: f32 = 0.4;
/// A reading with a larger share of unsure squares is no reading.
const MOST_UNSURE: f32 = 0.15;
/// A reading's fit is its merit times the share of its edges that follow the grid.
const LEAST_FIT: f32 = 0.21;
const SURE_FIT: f32 = 0.36;
/// A reading with a higher score leaves too little of the picture for another grid to explain.
const UNRIVALLED: f32 = 0.9;

const POOR_FIT: &str = "This reading fits the picture poorly, so the answer may be wrong. Check it against the picture.";
const FIRST_OF_SEVERAL: &str =
    "The picture shows several boards, and the first was read. Crop it to read another.";

pub(super) async fn find<P: Look>(
    picture: &Picture<'_>,
    budget: &Budget,
) -> Result<Found, PictureError> {
    let (usual, finest) = (reduction(picture, WORKING_PIXELS), reduction(picture, FINEST_PIXELS));
    if finest == 1
        && has_pixel_tiles(picture)
        && let Some(found) = read_pixels::<P>(picture, budget).await?
    {
        return Ok(found);
    }
    let mut search = Search::new(budget);
    let (mut reduction, mut largest) = (usual, f32::INFINITY);
    loop {
        // Small squares are left to a finer copy, if there is one.
        let smallest = if reduction > finest { CLEAR_PITCH } else { 0.0 };
        let is_busy = match search.located.take() {
            Some(located) => search.look_closer::<P>(picture, reduction, &located).await?,
            None => search.at_scale::<P>(picture, reduction, smallest..largest).await?,
        };
        let wants_detail =
            search.best.as_ref().map_or(is_busy, |best| best.pitch < 2.0 * CLEAR_PITCH);
        if search.is_settled() || !wants_detail || reduction == finest {
            break;
        }
        let finer = (reduction / 2).max(finest);
        let pitch = search.best.as_ref().map_or(0.0, |best| best.pitch).max(CLEAR_PITCH);
        // Larger squares have had their turn. Tiles may repeat only at twice their pitch.
        largest = 2.2 * pitch * reduction as f32 / finer as f32;
        reduction = finer;
    }
    // Averaging sharpens a blurred picture and quietens a grainy one.
    search.located = None;
    if !search.is_settled() && picture.width.min(picture.height) >= 150 * usual {
        search.at_scale::<P>(picture, 2 * usual, CLEAR_PITCH..f32::INFINITY).await?;
    }
    let refusal = if search.saw_grid {
        PictureError::Unclear { noun: P::NOUN }
    } else {
        PictureError::NoGrid
    };
    search.best.filter(|best| best.sighting.unsure_share() <= MOST_UNSURE).ok_or(refusal)
}

/// Reads each pixel as a square.
async fn read_pixels<P: Look>(
    picture: &Picture<'_>,
    budget: &Budget,
) -> Result<Option<Found>, Stopped> {
    let raster = &Raster::of(picture, 1, budget).await?;
    let size = Size::new(picture.height, picture.width);
    let lattice = Lattice::regular(Homography::IDENTITY, [0.0; 2], [1.0; 2]);
    let grid = Grid { raster, edges: &[], lattice, size, focus: Span::of(size), is_given: false };
    let sighting = P::look(&grid, budget).await?.filter(|sighting| sighting.merit() > 0.15);
    Ok(sighting.map(|sighting| Found::new(&grid, sighting, 1.0)))
}

struct Search<'a> {
    best: Option<Found>,
    saw_grid: bool,
    /// The grid of an unrivalled reading, which ends the search of that copy.
    located: Option<Located>,
    budget: &'a Budget,
}

/// A grid, and the edges that it was fitted to, in a copy of the picture.
struct Located {
    lattice: Lattice,
    focus: Window,
    edges: Vec<Edge>,
    reduction: usize,
}

/// The edges of a picture in one view of it.
struct Page<'a> {
    raster: &'a Raster,
    view: Homography,
    edges: Vec<Edge>,
    /// The sides of the squares that are sought.
    pitches: Range<f32>,
}

impl<'a> Search<'a> {
    fn new(budget: &'a Budget) -> Self {
        Self { best: None, saw_grid: false, located: None, budget }
    }

    /// Whether no other reading is likely to do better.
    fn is_settled(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.score > 0.5 && best.sighting.unsure.is_empty())
    }

    /// Searches a reduced copy, and returns whether that is crowded with edges.
    async fn at_scale<P: Look>(
        &mut self,
        picture: &Picture<'_>,
        reduction: usize,
        pitches: Range<f32>,
    ) -> Result<bool, Stopped> {
        let raster = &Raster::of(picture, reduction, self.budget).await?;
        let strokes = edges::trace(raster, self.budget).await?;
        if self.best.is_none()
            && let Some(panel) = panels::first(&strokes, raster.size)
        {
            self.on_panel::<P>(raster, &strokes, panel, pitches.clone()).await?;
        }
        for view in tilt::find(&strokes, raster.size).into_iter().chain([Homography::IDENTITY]) {
            if self.located.is_none() && !self.is_settled() {
                self.on_page::<P>(&Page {
                    raster,
                    view,
                    edges: flattened(&strokes, &view),
                    pitches: pitches.clone(),
                })
                .await?;
            }
        }
        Ok(strokes.iter().map(Stroke::length).sum::<f32>() > 0.08 * raster.pixels.len() as f32)
    }

    /// Reads the same grid in a finer copy, which spares tracing that.
    async fn look_closer<P: Look>(
        &mut self,
        picture: &Picture<'_>,
        reduction: usize,
        located: &Located,
    ) -> Result<bool, Stopped> {
        let raster = &Raster::of(picture, reduction, self.budget).await?;
        let times = located.reduction as f32 / reduction as f32;
        let edges = located.edges.iter().map(|edge| edge.enlarged(times)).collect();
        let focus = Window::round(located.focus.corners().into_iter().map(|it| scaled(it, times)));
        let page = Page { raster, view: Homography::IDENTITY, edges, pitches: 0.0..0.0 };
        self.on_lattice::<P>(&page, located.lattice.enlarged(times), focus).await?;
        Ok(true)
    }

    /// Takes the board in one panel of several, if it is beyond doubt that the panel is a board.
    async fn on_panel<P: Look>(
        &mut self,
        raster: &Raster,
        strokes: &[Stroke],
        panel: Window,
        pitches: Range<f32>,
    ) -> Result<(), Stopped> {
        let view = Homography::IDENTITY;
        let mut edges = flattened(strokes, &view);
        edges.retain(|edge| panel.holds(edge.centre));
        // Rows of balls and dots, with no frame or rule, are parts of one board.
        let rules =
            edges.iter().filter(|it| it.is_square && it.is_straight && it.length > LEAST_RULE);
        if rules.map(|it| it.length).sum::<f32>() < 2.0 * (panel.side(0) + panel.side(1)) {
            return Ok(());
        }
        let mut within = Search::new(self.budget);
        within.on_page::<P>(&Page { raster, view, edges, pitches }).await?;
        let is_board = |found: &Found| found.score > 0.15 && found.sighting.cells.len() >= 5;
        if let Some(mut found) = within.best.filter(is_board) {
            found.sighting.notes.push(FIRST_OF_SEVERAL);
            (self.best, self.saw_grid) = (Some(Found { score: 1.0, ..found }), true);
        }
        Ok(())
    }

    async fn on_page<P: Look>(&mut self, page: &Page<'_>) -> Result<(), Stopped> {
        let (mut grown, mut read) = (Vec::<(Lattice, Seed)>::new(), 0);
        for seed in pitch::seeds(&page.edges, self.budget).await? {
            if grown.len() == MOST_GROWN || read == MOST_READ || self.is_settled() && read >= 2 {
                break;
            }
            let is_sought = page.pitches.contains(&seed.pitch[0].min(seed.pitch[1]));
            let local =
                || spread_out(&page.edges, WEIGHED_EDGES).filter(|it| seed.window.holds(it.centre));
            let stands_out = |lattice: &Lattice| {
                let Agreement { matched, all } =
                    lattice.agreement(local().filter(|it| it.is_square));
                let slanting: f32 = local().filter(|it| !it.is_square).map(|it| it.weight).sum();
                matched > (all + SCRIBBLE * slanting) * (lattice.slack(0) + lattice.slack(1)) * 1.5
            };
            let covers = |(lattice, earlier): &(Lattice, Seed)| {
                let is_alike =
                    (0..2).all(|at| (earlier.pitch[at] / seed.pitch[at] - 1.0).abs() < 0.02);
                let is_near = length(earlier.centre, seed.centre) < 2.0 * seed.pitch[0];
                is_alike && (is_near || earlier.window.holds(seed.centre) && stands_out(lattice))
            };
            let shape = (seed.pitch[0] / seed.pitch[1]).max(seed.pitch[1] / seed.pitch[0]);
            if !is_sought || shape > P::MOST_OBLONG || grown.iter().any(covers) {
                continue;
            }
            let lattice = Lattice::grow(page.view, &seed, &page.edges, self.budget).await?;
            let kept_pitch =
                (0..2).all(|at| (lattice.pitch(at) / seed.pitch[at] - 1.0).abs() < 0.2);
            grown.push((lattice, seed));
            if !kept_pitch || !stands_out(&lattice) {
                continue;
            }
            read += 1;
            let is_even = lattice.rise.iter().all(|&rise| off_whole(2.0 * rise).abs() > 0.42);
            let halved = is_even.then(|| lattice.halved());
            for lattice in halved.into_iter().chain([lattice, lattice.moved([0.5; 2])]) {
                self.on_lattice::<P>(page, lattice, seed.window).await?;
                if self.located.is_some() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    async fn on_lattice<P: Look>(
        &mut self,
        page: &Page<'_>,
        lattice: Lattice,
        focus: Window,
    ) -> Result<(), Stopped> {
        let Some(mut grid) = page.grid(lattice, focus) else { return Ok(()) };
        let Some(mut sighting) = P::look(&grid, self.budget).await? else { return Ok(()) };
        let mut settled = Grid { focus: sighting.span, ..grid };
        settled.lattice.settle(&page.edges, &sighting.span.window(0.4));
        let outline = sighting.span.window(0.0).corners();
        let moves = |&at: &Point| {
            length(grid.lattice.place(at), settled.lattice.place(at)) > 0.04 * grid.pitch()
        };
        if (outline.iter().any(moves) || !sighting.unsure.is_empty())
            && let Some(again) = P::look(&settled, self.budget).await?
        {
            (grid, sighting) = (settled, again);
        }
        let (agreement, whole) = page.agreement(&grid.lattice, &sighting);
        let (share, size) = (agreement.share(), sighting.span.size());
        // A few lines anywhere can pass for a small board.
        let fit = share * sighting.merit();
        let smallness = (1.0 - size.area() as f32 / 25.0).max(0.0);
        let is_evident = fit > LEAST_FIT
            && share >= P::LEAST_ON_GRID + 0.25 * smallness
            && fit * fit * agreement.all / whole
                > 5.0 * P::LEAST_ON_GRID / (8.0 + size.area() as f32).powf(1.2);
        // The finer a lattice is, the more edges fall on it by chance.
        let chance = grid.lattice.slack(0) + grid.lattice.slack(1);
        let score = agreement.matched / whole
            * fit
            * (1.0 - smallness * (1.0 - share).sqrt() * 2.0).max(0.1)
            * (1.0 - chance * (1.0 / share.max(chance) - 1.0) / (1.0 - chance)).max(0.2);
        if is_evident && P::check_size(size).is_ok() {
            self.saw_grid = true;
            if score > UNRIVALLED {
                let (edges, reduction) = (page.edges.clone(), page.raster.reduction);
                self.located = Some(Located { lattice: grid.lattice, focus, edges, reduction });
            }
            if self.best.as_ref().is_none_or(|best| score > best.score) {
                sighting.notes.extend((share * sighting.likeness < SURE_FIT).then_some(POOR_FIT));
                self.best = Some(Found::new(&grid, sighting, score));
            }
        }
        Ok(())
    }
}

impl Page<'_> {
    /// The squares of `lattice` that hold any edge, and two more all round.
    fn grid(&self, lattice: Lattice, focus: Window) -> Option<Grid<'_>> {
        let all = Window::round(self.edges.iter().map(|edge| lattice.locate(edge.centre)));
        let origin = all.from.map(|it| it.floor() - 2.0);
        let [cols, rows] = [0, 1].map(|axis| (all.to[axis].ceil() + 2.0 - origin[axis]) as usize);
        let (lattice, size) = (lattice.moved(origin), Size::new(rows, cols));
        let Window { from, to } =
            Window::round(focus.corners().into_iter().map(|it| lattice.locate(it)));
        let (top, left) = ((from[1] as usize).min(rows), (from[0] as usize).min(cols));
        let (bottom, right) =
            ((to[1].ceil() as usize).clamp(top, rows), (to[0].ceil() as usize).clamp(left, cols));
        let focus = Span { top, left, bottom, right };
        // A polynomial can run wild far from what it was fitted to.
        let is_tame = size.area() as f32 * (lattice.pitch(0) * lattice.pitch(1)).min(100.0)
            < 8.0 * self.raster.pixels.len() as f32 + 1000.0;
        is_tame.then_some(Grid {
            raster: self.raster,
            edges: &self.edges,
            lattice,
            size,
            focus,
            is_given: false,
        })
    }

    /// How the edges on a board agree with its reading, and the weight of all edges anywhere.
    fn agreement(&self, lattice: &Lattice, sighting: &Sighting) -> (Agreement, f32) {
        let Sighting { span, pieces, .. } = sighting;
        let window = span.window(lattice.rise[0].abs().min(0.3) + 0.2);
        let (mut sum, mut whole) = (Agreement::default(), 0.0);
        for edge in spread_out(&self.edges, WEIGHED_EDGES) {
            let place @ [x, y] = lattice.locate(edge.centre);
            let is_short = edge.length < 0.35 * lattice.pitch(1 - edge.axis) && edge.length < 40.0;
            let square = Square::new(
                (y as usize).wrapping_sub(span.top),
                (x as usize).wrapping_sub(span.left),
            );
            let is_on_piece = span.size().contains(square)
                && pieces.get(span.size().index(square)) == Some(&true);
            let is_matched = lattice.matches(edge) || is_on_piece;
            // Labels and textures tell little against a grid.
            let weight = edge.weight * if is_short && !is_matched { SCRIBBLE } else { 1.0 };
            whole += edge.weight;
            if window.holds(place) {
                sum.all += weight;
                sum.matched += if is_matched { weight } else { 0.0 };
            }
        }
        (sum, whole)
    }
}
