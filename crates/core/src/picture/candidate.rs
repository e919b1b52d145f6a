//! What a puzzle sees on a grid, and where in the picture that lies.

use super::geometry::Point;
use super::pitch::Window;
use super::{Grid, PictureError, PictureReading, Placement, Questions, Span};
use crate::{Budget, Message, Setup, Size, Spot, Stopped};

const MESH_STEPS: usize = 16;
/// A candidate with one unsure place in so many squares has half its merit.
const COST_OF_UNSURE: f32 = 5.0;

/// A puzzle's way of reading a grid.
pub(crate) trait ReadGrid: Questions {
    /// The least share of the edges on its board that follow the grid.
    const LEAST_ON_GRID: f32;
    /// How many times as long as wide a square may be.
    const MOST_OBLONG: f32;
    /// The side of the smallest square that can be read, in pixels.
    const LEAST_PITCH: f32;
    /// Whether its pieces are discs, which are then sought and can show where the grid is.
    const HAS_DISCS: bool = false;

    /// The board on `grid`, if it shows one. A given grid always does.
    async fn read_grid(grid: &Grid<'_>, budget: &Budget) -> Result<Option<Candidate>, Stopped>;
}

/// A board that a puzzle saw on a grid.
pub(crate) struct Candidate {
    pub span: Span,
    /// The squares of the span, as in a [`Setup`].
    pub cells: Vec<u8>,
    /// For each square, whether it holds something that the puzzle knows, such as a ball. It may be empty.
    pub pieces: Vec<bool>,
    pub unsure: Vec<Spot>,
    pub notes: Vec<Message>,
    /// How like the puzzle it looks, from 0 to 1.
    pub likeness: f32,
    /// False if the picture has more that may belong to the board, or leaves open what does.
    pub is_span_sure: bool,
}

impl Candidate {
    pub fn unsure_share(&self) -> f32 {
        self.unsure.len() as f32 / self.cells.len() as f32
    }

    /// Its likeness, less for what is unsure.
    pub fn merit(&self) -> f32 {
        self.likeness / (1.0 + COST_OF_UNSURE * self.unsure_share())
    }
}

/// A candidate, with where it is and how well it fits.
pub(super) struct ScoredCandidate {
    pub candidate: Candidate,
    pub mesh: Vec<Vec<Point>>,
    pub pitch: f32,
    /// The share of the whole picture that it explains, roughly.
    pub score: f32,
}

impl ScoredCandidate {
    pub fn new(grid: &Grid, candidate: Candidate, score: f32) -> Self {
        let place = |corner| grid.lattice.place(corner).map(|it| it * grid.raster.reduction as f32);
        let Window { from, to } = candidate.span.window(0.0);
        let stops = |axis: usize| {
            (0..=MESH_STEPS)
                .map(move |at| from[axis] + (to[axis] - from[axis]) * at as f32 / MESH_STEPS as f32)
        };
        let mesh = stops(1).map(|y| stops(0).map(|x| place([x, y])).collect()).collect();
        Self { mesh, pitch: grid.pitch(), score, candidate }
    }

    pub async fn reading<P: Questions>(
        self,
        budget: &Budget,
    ) -> Result<PictureReading<P>, PictureError> {
        let Candidate { span, cells, unsure, notes, is_span_sure, .. } = self.candidate;
        let Size { rows, cols } = span.size();
        let board = P::from_setup(Setup { rows, cols, cells })
            .map_err(|it| PictureError::Board(it.message))?;
        let questions = board.questions(&unsure, budget).await?;
        let corners = [(0, 0), (0, 1), (1, 1), (1, 0)]
            .map(|(y, x)| self.mesh[y * MESH_STEPS][x * MESH_STEPS]);
        Ok(PictureReading {
            board,
            placement: Placement { corners, rows, cols },
            mesh: self.mesh,
            is_placement_sure: is_span_sure,
            unsure,
            questions,
            notes,
            tracing: None,
        })
    }
}
