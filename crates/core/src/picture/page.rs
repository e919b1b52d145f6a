//! The edges of a picture in one view of it, and how well a reading explains them.
//!
//! A reading scores the weight of the edges that its grid accounts for, times their share of all
//! edges in its part of the picture, times how like its puzzle it looks. A pitch that is too coarse
//! leaves edges over; one that is too fine does not look like the puzzle.

use super::candidate::{Candidate, ReadGrid, ScoredCandidate};
use super::discs::Disc;
use super::edges::Edge;
use super::geometry::{Point, length};
use super::lattice::{Agreement, Lattice};
use super::pitch::Window;
use super::raster::Raster;
use super::redraw::shortest_line;
use super::statistics::spread_out;
use super::{Grid, Span};
use crate::{Budget, Size, Square, Stopped};

const WEIGHED_EDGES: usize = 20_000;
/// How much a short edge off the grid counts.
const SCRIBBLE: f32 = 0.4;
/// A reading's fit is its merit times the share of its edges that follow the grid.
const LEAST_FIT: f32 = 0.21;
const SURE_FIT: f32 = 0.36;
/// A board of fewer squares than this must fit the better, the fewer it has.
const SMALL_BOARD: f32 = 25.0;
/// The share of unsure squares from which a whole reading is unsure, unless they are few.
const MOSTLY_SURE: f32 = 0.09;
const FEW_UNSURE: usize = 8;
/// The score of an unsure reading by discs, which any fair reading by edges outdoes.
const LAST_RESORT: f32 = 0.02;

pub(super) struct Page<'a> {
    pub raster: &'a Raster,
    pub discs: &'a [Disc],
    pub edges: Vec<Edge>,
}

impl Page<'_> {
    /// Whether far more of the edges in `window` lie on `lattice` than would by chance.
    pub fn stands_out(&self, lattice: &Lattice, window: Window) -> bool {
        let local = || spread_out(&self.edges, WEIGHED_EDGES).filter(|it| window.holds(it.centre));
        let Agreement { matched, all } = lattice.agreement(local().filter(|it| it.is_square));
        let slanting: f32 = local().filter(|it| !it.is_square).map(|it| it.weight).sum();
        matched > (all + SCRIBBLE * slanting) * (lattice.slack(0) + lattice.slack(1)) * 1.5
    }

    /// The board near `focus` on `lattice`, if one is evident, and the lattice as fitted to it.
    pub async fn read<P: ReadGrid>(
        &self,
        lattice: Lattice,
        focus: Window,
        budget: &Budget,
    ) -> Result<Option<(ScoredCandidate, Lattice)>, Stopped> {
        let is_legible = |grid: &Grid| grid.pitch() >= P::LEAST_PITCH;
        let Some(mut grid) = self.grid(lattice, focus).filter(is_legible) else { return Ok(None) };
        let Some(mut candidate) = P::read_grid(&grid, budget).await? else { return Ok(None) };
        let mut settled = Grid { focus: candidate.span, ..grid };
        settled.lattice.settle(&self.edges, &candidate.span.window(0.4));
        let outline = candidate.span.window(0.0).corners();
        let moves = |&at: &Point| {
            length(grid.lattice.place(at), settled.lattice.place(at)) > 0.04 * grid.pitch()
        };
        if (outline.iter().any(moves) || !candidate.unsure.is_empty())
            && let Some(again) = P::read_grid(&settled, budget).await?
        {
            (grid, candidate) = (settled, again);
        }
        let (agreement, whole) = self.agreement(&grid.lattice, &candidate);
        let (share, size) = (agreement.share(), candidate.span.size());
        // A few lines anywhere can pass for a small board.
        let fit = share * candidate.merit();
        let smallness = (1.0 - size.area() as f32 / SMALL_BOARD).max(0.0);
        // The smaller a board, the more of the whole picture it must account for.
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
        // Where much is unsure, the rest cannot be trusted either.
        let is_legible =
            candidate.unsure.len() < FEW_UNSURE || candidate.unsure_share() < MOSTLY_SURE;
        candidate.is_span_sure &=
            is_legible && share * candidate.likeness >= SURE_FIT * (1.0 + smallness);
        let is_board = is_evident && P::check_size(size).is_ok();
        Ok(is_board.then(|| (ScoredCandidate::new(&grid, candidate, score), grid.lattice)))
    }

    /// The board on a lattice that was laid through discs. Its lines may be too faint to have left
    /// edges, so it scores by its own check alone.
    pub async fn read_by_discs<P: ReadGrid>(
        &self,
        lattice: Lattice,
        focus: Window,
        panel: Option<Window>,
        budget: &Budget,
    ) -> Result<Option<ScoredCandidate>, Stopped> {
        let [width, height] = self.raster.size.map(|side| side as f32);
        let corners = panel.unwrap_or(Window { from: [0.0; 2], to: [width, height] }).corners();
        let mut all = Window::round(corners.into_iter().map(|it| lattice.locate_in_picture(it)));
        if panel.is_some() {
            // The usual margin of two squares would reach the next board's balls, so it is taken off.
            all.from = all.from.map(|it| it.round() + 2.0);
            all.to = all.to.map(|it| it.round() - 2.0);
        }
        let Some(grid) = self.grid_over(all, lattice, focus) else { return Ok(None) };
        Ok(P::read_grid(&grid, budget).await?.map(|candidate| {
            let score = candidate.likeness * if candidate.is_span_sure { 1.0 } else { LAST_RESORT };
            ScoredCandidate::new(&grid, candidate, score)
        }))
    }

    /// The squares of `lattice` that hold any edge.
    fn grid(&self, lattice: Lattice, focus: Window) -> Option<Grid<'_>> {
        let all = Window::round(self.edges.iter().map(|edge| lattice.locate(edge.centre)));
        self.grid_over(all, lattice, focus)
    }

    /// The squares of `lattice` that cover `all`, and two more all round.
    fn grid_over(&self, all: Window, lattice: Lattice, focus: Window) -> Option<Grid<'_>> {
        let origin = all.from.map(|it| it.floor() - 2.0);
        let [cols, rows] =
            [0, 1].map(|axis| (all.to[axis].ceil() + 2.0 - origin[axis]).min(1e6) as usize);
        let (lattice, size) = (lattice.moved(origin), Size::new(rows, cols));
        let Window { from, to } =
            Window::round(focus.corners().into_iter().map(|it| lattice.locate(it)));
        let (top, left) = ((from[1] as usize).min(rows), (from[0] as usize).min(cols));
        let (bottom, right) =
            ((to[1].ceil() as usize).clamp(top, rows), (to[0].ceil() as usize).clamp(left, cols));
        let focus = Span { top, left, bottom, right };
        // A polynomial can run wild far from what it was fitted to.
        let is_tame = rows as f32 * cols as f32 * (lattice.pitch(0) * lattice.pitch(1)).min(100.0)
            < 8.0 * self.raster.pixels.len() as f32 + 1000.0;
        is_tame.then_some(Grid {
            raster: self.raster,
            discs: self.discs,
            edges: &self.edges,
            lattice,
            size,
            focus,
            is_given: false,
        })
    }

    /// How the edges on a board agree with its reading, and the weight of all edges anywhere.
    fn agreement(&self, lattice: &Lattice, candidate: &Candidate) -> (Agreement, f32) {
        let Candidate { span, pieces, .. } = candidate;
        let window = span.window(lattice.rise[0].abs().min(0.3) + 0.2);
        let (mut sum, mut whole) = (Agreement::default(), 0.0);
        for edge in spread_out(&self.edges, WEIGHED_EDGES) {
            let place @ [x, y] = lattice.locate(edge.centre);
            let is_short = edge.length < shortest_line(lattice.pitch(1 - edge.axis));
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
