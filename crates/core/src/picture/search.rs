//! Offers a puzzle each candidate grid, and keeps the reading that explains most.

use std::ops::Range;

use super::candidate::{ReadGrid, ScoredCandidate};
use super::edges::{self, Edge, Stroke, flattened};
use super::geometry::{Homography, length, off_whole, scaled};
use super::lattice::Lattice;
use super::page::Page;
use super::pitch::{self, Seed, Window};
use super::raster::{
    CLEAR_PITCH, FINEST_PIXELS, Raster, WORKING_PIXELS, has_pixel_tiles, reduction,
};
use super::statistics::best;
use super::{Disc, Grid, Picture, PictureError, Span, disc_lattice, discs, panels, tilt};
use crate::{Budget, Message, Size, Stopped, message};

/// How many seeds are grown, and how many of those are read, in one view of the picture.
const MOST_GROWN: usize = 24;
const MOST_READ: usize = 8;
/// In pixels. A shorter straight edge may be part of a letter or a ball.
const LEAST_RULE: f32 = 16.0;
/// A reading with a larger share of unsure squares is no reading.
const MOST_UNSURE: f32 = 0.15;
/// A reading with a higher score leaves too little of the picture for another grid to explain.
const UNRIVALLED: f32 = 0.9;
/// Margins are taken to be one row in so many at most, in a picture with a pixel for each tile.
const MARGINS: usize = 16;
/// The length of edge for each pixel in a crowded picture.
const CROWDED: f32 = 0.08;
/// Where squares are small, edges under so many pixels make up at least this share of the length.
const SHORT: (f32, f32) = (6.0 * CLEAR_PITCH, 0.3);

const FIRST_OF_SEVERAL: Message = message!("picture-first-of-several");

pub(super) async fn find<P: ReadGrid>(
    picture: &Picture<'_>,
    budget: &Budget,
) -> Result<ScoredCandidate, PictureError> {
    let (usual, finest) = (reduction(picture, WORKING_PIXELS), reduction(picture, FINEST_PIXELS));
    if P::LEAST_PITCH <= 1.0 && has_pixel_tiles(picture) {
        // A board past the limit would be refused too, but only after a long search.
        let [rows, cols] = [picture.height, picture.width];
        if P::check_size(Size::new(rows - rows / MARGINS, cols)).is_err()
            && let Err(error) = P::check_size(Size::new(rows, cols))
        {
            return Err(PictureError::Board(error.message));
        }
        if let Some(scored) = read_pixels::<P>(picture, budget).await? {
            return Ok(scored);
        }
    }
    let mut search = Search::new(budget);
    let (mut reduction, mut largest, mut is_busy) = (usual, f32::INFINITY, false);
    loop {
        // Small squares are left to a finer copy, if there is one.
        let smallest = if reduction > finest { CLEAR_PITCH } else { 0.0 };
        match search.located.take() {
            Some(located) => search.look_closer::<P>(picture, reduction, &located).await?,
            None => is_busy = search.at_scale::<P>(picture, reduction, smallest..largest).await?,
        }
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
    // Averaging sharpens a blurred picture and quietens a grainy one, but loses small squares.
    let would_be_lost = search.located.as_ref().is_some_and(|it| {
        it.lattice.pitch(0) * (it.reduction as f32) < CLEAR_PITCH * (2 * usual) as f32
    });
    if !search.is_settled() && !would_be_lost && picture.width.min(picture.height) >= 150 * usual {
        search.at_scale::<P>(picture, 2 * usual, CLEAR_PITCH..f32::INFINITY).await?;
    }
    let refusal = if search.best.is_some() {
        PictureError::Unclear { puzzle: P::KIND }
    } else {
        PictureError::NoGrid
    };
    search.best.filter(|best| best.candidate.unsure_share() <= MOST_UNSURE).ok_or(refusal)
}

/// Whether a copy is crowded with edges, of which many are as short as small squares make them.
fn may_hide_squares(strokes: &[Stroke], raster: &Raster) -> bool {
    let lengths = || strokes.iter().map(Stroke::length);
    let (all, short): (f32, f32) = (lengths().sum(), lengths().filter(|&it| it < SHORT.0).sum());
    all > CROWDED * raster.pixels.len() as f32 && short > SHORT.1 * all
}

/// Reads each pixel as a square.
async fn read_pixels<P: ReadGrid>(
    picture: &Picture<'_>,
    budget: &Budget,
) -> Result<Option<ScoredCandidate>, Stopped> {
    let raster = &Raster::of(picture, 1, budget).await?;
    let size = Size::new(picture.height, picture.width);
    let lattice = Lattice::regular(Homography::IDENTITY, [0.0; 2], [1.0; 2]);
    let grid = Grid {
        raster,
        edges: &[],
        discs: &[],
        lattice,
        size,
        focus: Span::of(size),
        is_given: false,
    };
    let candidate = P::read_grid(&grid, budget).await?.filter(|candidate| candidate.merit() > 0.15);
    Ok(candidate.map(|candidate| ScoredCandidate::new(&grid, candidate, 1.0)))
}

struct Search<'a> {
    best: Option<ScoredCandidate>,
    discs: Vec<Disc>,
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

impl<'a> Search<'a> {
    fn new(budget: &'a Budget) -> Self {
        Self { best: None, discs: Vec::new(), located: None, budget }
    }

    /// Whether no other reading is likely to do better.
    fn is_settled(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.score > 0.5 && best.candidate.unsure.is_empty())
    }

    /// Searches a reduced copy for squares of these `pitches`, and returns whether it may hide smaller ones.
    async fn at_scale<P: ReadGrid>(
        &mut self,
        picture: &Picture<'_>,
        reduction: usize,
        pitches: Range<f32>,
    ) -> Result<bool, Stopped> {
        self.located = None;
        let raster = &Raster::of(picture, reduction, self.budget).await?;
        let strokes = edges::find(raster, self.budget).await?;
        let is_first = P::HAS_DISCS && self.discs.is_empty();
        if is_first {
            self.discs = discs::find(raster, self.budget).await?;
        }
        let (discs, tilt) = (&self.discs.clone(), tilt::find(&strokes, raster.size));
        if self.best.is_none()
            && let Some(panel) = panels::first(&strokes, raster.size)
        {
            self.on_panel::<P>(raster, &strokes, panel, &pitches).await?;
        }
        for view in [Homography::IDENTITY].into_iter().chain(tilt).filter(|_| is_first) {
            self.on_discs::<P>(raster, discs, view, None).await?;
        }
        for view in tilt.into_iter().chain([Homography::IDENTITY]) {
            if self.located.is_none() && !self.is_settled() {
                let page = Page { raster, discs, edges: flattened(&strokes, &view) };
                self.on_page::<P>(&page, view, &pitches).await?;
            }
        }
        Ok(may_hide_squares(&strokes, raster))
    }

    /// Reads the same grid in a finer copy, which spares finding its edges.
    async fn look_closer<P: ReadGrid>(
        &mut self,
        picture: &Picture<'_>,
        reduction: usize,
        located: &Located,
    ) -> Result<(), Stopped> {
        let raster = &Raster::of(picture, reduction, self.budget).await?;
        let times = located.reduction as f32 / reduction as f32;
        let edges = located.edges.iter().map(|edge| edge.enlarged(times)).collect();
        let focus = Window::round(located.focus.corners().into_iter().map(|it| scaled(it, times)));
        let discs = &self.discs.clone();
        self.on_lattice::<P>(&Page { raster, discs, edges }, located.lattice.enlarged(times), focus)
            .await
    }

    /// Takes the board in one panel of several, if it is beyond doubt that the panel is a board.
    async fn on_panel<P: ReadGrid>(
        &mut self,
        raster: &Raster,
        strokes: &[Stroke],
        panel: Window,
        pitches: &Range<f32>,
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
        let is_within = |it: &Disc| panel.holds(scaled(it.centre, 1.0 / raster.reduction as f32));
        let discs = &Vec::from_iter(self.discs.iter().copied().filter(is_within));
        within.on_discs::<P>(raster, discs, view, Some(panel)).await?;
        if !within.is_settled() {
            within.on_page::<P>(&Page { raster, discs, edges }, view, pitches).await?;
        }
        let is_board =
            |scored: &ScoredCandidate| scored.score > 0.15 && scored.candidate.cells.len() >= 5;
        if let Some(mut scored) = within.best.filter(is_board) {
            scored.candidate.notes.push(FIRST_OF_SEVERAL);
            self.best = Some(ScoredCandidate { score: 1.0, ..scored });
        }
        Ok(())
    }

    async fn on_discs<P: ReadGrid>(
        &mut self,
        raster: &Raster,
        discs: &[Disc],
        view: Homography,
        panel: Option<Window>,
    ) -> Result<(), Stopped> {
        let page = Page { raster, discs, edges: Vec::new() };
        for (lattice, focus) in disc_lattice::proposals(raster, discs, view) {
            if !self.is_settled() {
                self.keep(page.read_by_discs::<P>(lattice, focus, panel, self.budget).await?);
            }
        }
        Ok(())
    }

    async fn on_page<P: ReadGrid>(
        &mut self,
        page: &Page<'_>,
        view: Homography,
        pitches: &Range<f32>,
    ) -> Result<(), Stopped> {
        let (mut grown, mut read) = (Vec::<(Lattice, Seed)>::new(), 0);
        for seed in pitch::seeds(&page.edges, self.budget).await? {
            if grown.len() == MOST_GROWN || read == MOST_READ || self.is_settled() && read >= 2 {
                break;
            }
            let is_sought = pitches.contains(&seed.pitch[0].min(seed.pitch[1]));
            let stands_out = |lattice: &Lattice| page.stands_out(lattice, seed.window);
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
            let lattice = Lattice::grow(view, &seed, &page.edges, self.budget).await?;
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

    async fn on_lattice<P: ReadGrid>(
        &mut self,
        page: &Page<'_>,
        lattice: Lattice,
        focus: Window,
    ) -> Result<(), Stopped> {
        let Some((scored, lattice)) = page.read::<P>(lattice, focus, self.budget).await? else {
            return Ok(());
        };
        if scored.score > UNRIVALLED {
            let (edges, reduction) = (page.edges.clone(), page.raster.reduction);
            self.located = Some(Located { lattice, focus, edges, reduction });
        }
        self.keep(Some(scored));
        Ok(())
    }

    fn keep(&mut self, scored: Option<ScoredCandidate>) {
        self.best = best(self.best.take().into_iter().chain(scored), |it| it.score);
    }
}
