//! Reads walls that are drawn on the lines of a grid, as dark ones and as light ones.

use super::ridge::{Ridge, ridge};
use super::thin_maze::ThinMaze;
use crate::picture::colour::{Colour, distance, luma, median_colour};
use crate::picture::statistics::{best, larger, median, quantile, share, smaller, two_levels};
use crate::picture::{Candidate, Grid, Lines, Patch, Span};
use crate::{Budget, Direction, Size, Square, Stopped};

/// On a scale where a usual gap is 0 and a usual wall is 1, a side is a wall from this level up.
const WALL: f32 = 0.4;
/// A side is unsure from a level in this range, the higher the rougher the gaps are, up to `SURE_WALL`.
const SURE_GAP: [f32; 2] = [0.2, 0.3];
const SURE_WALL: f32 = 0.5;
/// A gap with one end above this level may be a wall that is half rubbed out.
const STUB: f32 = 0.6;
/// Glare or shade may leave walls this share of their usual height.
const DIMMEST: f32 = 0.3;
/// The middle of a thinner line, in pixels, is too often missed to tell its colour.
const HAIRLINE: f32 = 1.9;
/// A square is blocked if it is filled with this share of the floor's brightness at most, in a
/// colour this near to grey. A brighter colour marks a start or a route.
const BLOCKED: (f32, f32) = (0.42, 50.0);
/// A colour is nearly the walls' within this share of the distance from theirs to the floor's.
const NEARLY_INK: f32 = 0.4;
/// The weakest ridge that can be a wall, as a share of the brightness beside it.
const FAINTEST: f32 = 0.06;

pub(super) async fn read_grid(
    grid: &Grid<'_>,
    budget: &Budget,
) -> Result<Option<Candidate>, Stopped> {
    let posts = Lines::new(grid.size).posts();
    let (thickness, steps) = (grid.thickness().min(0.85), 10 * grid.pitch().min(60.0) as u64);
    // A thin line may stray from its place, and a thick one is sure to cover it unless it is hollow.
    let core = if grid.is_outlined() { thickness / 2.0 + 0.06 } else { 0.22 - thickness / 4.0 };
    let measure = |patch: &Patch| [0, 1].map(|axis| ridge(patch, axis, thickness, core));
    let ridges = grid.survey(Span::of(posts), steps, budget, measure).await?;
    let mut candidates = Vec::new();
    for shade in 0..2 {
        let mut walls = Walls {
            grid,
            posts,
            ridges: &ridges,
            shade,
            open: 0.0,
            wall: 0.0,
            nearby: Default::default(),
            solid: Vec::new(),
            is_dazzled: false,
        };
        candidates.extend(walls.read(budget).await?);
    }
    Ok(best(candidates, Candidate::merit))
}

/// The ridges of a grid, taken as dark walls or as light ones.
struct Walls<'a> {
    grid: &'a Grid<'a>,
    posts: Size,
    ridges: &'a [[Ridge; 2]],
    shade: usize,
    /// The usual height of a gap and of a wall.
    open: f32,
    wall: f32,
    /// The height of the walls near each post, for each axis. It is less under glare or shade.
    nearby: [Vec<f32>; 2],
    /// The squares that are all in the colour of the walls, or else filled with a dark grey.
    solid: Vec<bool>,
    /// Whether the solid squares fade into their neighbours, as glare does and a block does not.
    is_dazzled: bool,
}

impl Walls<'_> {
    async fn read(&mut self, budget: &Budget) -> Result<Option<Candidate>, Stopped> {
        let mut span = self.grid.focus;
        let mut lines = Lines::new(self.grid.size);
        // The levels find the maze, and then the maze alone sets the levels.
        for is_found in [false, true] {
            self.calibrate(span);
            if self.wall < FAINTEST && !self.grid.is_given {
                return Ok(None);
            }
            self.find_solid(span, is_found, budget).await?;
            lines = self.lines();
            budget.spend(20 * self.posts.area() as u64).await?;
            if !self.grid.is_given {
                let Some(extent) = lines.extent(span) else { return Ok(None) };
                span = lines.trimmed(extent);
            }
        }
        let ringed = ThinMaze::ring_round(&lines, span, self.grid);
        let mut candidate = match ringed {
            Some((ring, true)) => self.maze(lines, ring),
            _ => self.maze(lines, span),
        }
        .candidate();
        let is_sure = !self.is_dazzled && ringed.is_none_or(|ring| ring.1);
        candidate.iter_mut().for_each(|it| it.is_span_sure &= is_sure);
        Ok(candidate)
    }

    fn ridges_in(&self, span: Span) -> impl Iterator<Item = &Ridge> {
        let posts = Span { bottom: span.bottom + 1, right: span.right + 1, ..span };
        posts.squares().flat_map(|post| &self.ridges[self.posts.index(post)])
    }

    fn calibrate(&mut self, span: Span) {
        let heights: Vec<f32> = self.ridges_in(span).map(|ridge| ridge.least[self.shade]).collect();
        (self.open, self.wall) = two_levels(&heights);
        self.open = self.open.min(self.wall / 2.0);
        self.wall = self.wall.max(FAINTEST * 0.99);
        let gaps = heights.into_iter().filter(|&it| it < self.open + SURE_GAP[0] * self.wall);
        let roughness = quantile(gaps, 0.9) - self.open;
        let least =
            (self.open + DIMMEST * self.wall + 5.0 * roughness).max(2.0 * FAINTEST).min(self.wall);
        self.nearby = [0, 1].map(|axis| {
            let heights =
                self.ridges.iter().map(|it| it[axis].least[self.shade].clamp(least, self.wall));
            closed(heights.collect(), self.posts)
        });
    }

    /// A height on the scale where a usual gap is 0 and a usual wall is 1.
    fn level(&self, post: Square, axis: usize, height: f32) -> f32 {
        (height - self.open) / (self.nearby[axis][self.posts.index(post)] - self.open)
    }

    async fn find_solid(
        &mut self,
        span: Span,
        is_found: bool,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let walls = self.ridges_in(span).filter(|ridge| ridge.least[self.shade] >= self.wall);
        let ink = median_colour(&walls.take(2000).map(|ridge| ridge.colour).collect::<Vec<_>>());
        let middles = || {
            span.squares()
                .step_by((span.size().area() / 500) | 1)
                .filter_map(|it| self.grid.patch(it).at(0.5, 0.5))
        };
        let is_ink = |colour| distance(colour, ink) < 0.15 * self.wall * 255.0;
        // The middle of a hollow wall has the colour of the floor.
        let knows_ink = self.grid.thickness() * self.grid.pitch() >= HAIRLINE
            && share(middles().map(is_ink)) < 0.7;
        let darkest = if self.shade == 0 { BLOCKED.0 * median(middles().map(luma)) } else { 0.0 };
        let is_block = |colour @ [red, green, blue]: Colour| {
            luma(colour) < darkest && distance(colour, [green, blue, red]) < BLOCKED.1
        };
        let near = (self.grid.thickness() / 2.0 + 0.1).min(0.5);
        let probes = [
            (0.5, 0.5),
            (near, near),
            (near, 1.0 - near),
            (1.0 - near, near),
            (1.0 - near, 1.0 - near),
        ];
        let fills = |patch: &Patch| {
            let is_all = |test: &dyn Fn(Colour) -> bool| {
                patch.at(0.5, 0.5).is_some()
                    && probes.into_iter().all(|(x, y)| patch.at(x, y).is_none_or(test))
            };
            (knows_ink && is_all(&is_ink), is_all(&is_block))
        };
        let fills = self.grid.survey(Span::of(self.grid.size), 5, budget, fills).await?;
        // A dark table round the page is no block, so those are sought only once the maze is found.
        // Nor is a shadow, which darkens most of the squares round it.
        let size = self.grid.size;
        let contrast = distance(median_colour(&middles().collect::<Vec<_>>()), ink);
        let is_hazy = |square| {
            let patch = self.grid.patch(square);
            let colours = probes.into_iter().filter_map(|(x, y)| patch.at(x, y));
            colours.filter(|&it| distance(it, ink) < NEARLY_INK * contrast).count() >= 2
        };
        let is_inked = |square| span.contains(square) && fills[size.index(square)].0;
        let inked = span.squares().filter(|&it| is_inked(it));
        let beside = inked
            .flat_map(|at| {
                Direction::ALL.into_iter().filter_map(move |way| size.neighbour(at, way))
            })
            .filter(|&it| span.contains(it) && !is_inked(it));
        self.is_dazzled = share(beside.map(is_hazy)) > 0.75;
        let is_block = |square| {
            let around = Span::at(square).grown(2, size).squares().filter(|&it| span.contains(it));
            is_found
                && span.contains(square)
                && share(around.map(|it| fills[size.index(it)].1)) < 0.4
        };
        let squares = size.squares().zip(&fills);
        self.solid = squares
            .map(|(square, &(is_ink, is_dark))| is_ink || is_dark && is_block(square))
            .collect();
        Ok(())
    }

    fn is_solid(&self, square: Option<Square>) -> bool {
        square.is_some_and(|it| self.grid.size.contains(it) && self.solid[self.grid.size.index(it)])
    }

    /// Whether the squares before and after a side are solid.
    fn solid_beside(&self, post: Square, axis: usize) -> [bool; 2] {
        let before = self.posts.neighbour(post, [Direction::Left, Direction::Up][axis]);
        [self.is_solid(before), self.is_solid(Some(post))]
    }

    fn ridge_level(&self, post: Square, axis: usize) -> f32 {
        self.level(post, axis, self.ridges[self.posts.index(post)][axis].least[self.shade])
    }

    fn lines(&self) -> Lines {
        let mut lines = Lines::new(self.grid.size);
        for post in self.posts.squares() {
            for axis in 0..2 {
                let [before, after] = self.solid_beside(post, axis);
                let both_in_picture = || {
                    let patch = self.grid.patch(post);
                    patch.at(0.5, 0.5).and(patch.at(axis as f32 - 0.5, 0.5 - axis as f32)).is_some()
                };
                if self.ridge_level(post, axis) > WALL || before != after && both_in_picture() {
                    lines.set(post, axis);
                }
            }
        }
        lines
    }

    fn maze<'a>(&'a self, lines: Lines, span: Span) -> ThinMaze<'a> {
        let level = |square, side| {
            let (post, axis) = Lines::side(square, side);
            self.ridge_level(post, axis)
        };
        let gaps = Lines::sides_of(span).map(|(square, side)| level(square, side));
        let roughness = quantile(gaps.filter(|&level| level < WALL), 0.9);
        let sure_gap = (2.0 * roughness).clamp(SURE_GAP[0], SURE_GAP[1]);
        let by_solid = |square, side| {
            let (post, axis) = Lines::side(square, side);
            self.solid_beside(post, axis).contains(&true)
        };
        let unsure = Lines::of(self.grid.size, span, |square, side| {
            let ((post, axis), level) = (Lines::side(square, side), level(square, side));
            let end =
                self.level(post, axis, self.ridges[self.posts.index(post)][axis].end[self.shade]);
            level < SURE_WALL && (level > sure_gap || end > STUB) && !by_solid(square, side)
        });
        let border = Direction::ALL.into_iter().flat_map(|side| {
            Lines::along(span, side)
                .filter(move |&it| by_solid(it, side) || level(it, side) > WALL)
                .map(move |it| level(it, side) > WALL)
        });
        ThinMaze {
            grid: self.grid,
            span,
            shown: Lines::of(self.grid.size, span, |square, side| lines.borders(square, side)),
            hidden: Lines::of(self.grid.size, span, by_solid),
            unsure,
            outer_edge: share(border),
        }
    }
}

/// Fills in the dips of `heights` that are under five places wide (a morphological closing).
fn closed(mut heights: Vec<f32>, size: Size) -> Vec<f32> {
    for choose in [larger, smaller] {
        for step in [1, 1, size.cols, size.cols] {
            let near = |at: usize| {
                [at.wrapping_sub(step), at + step]
                    .map(|it| *heights.get(it).unwrap_or(&heights[at]))
            };
            heights = (0..heights.len())
                .map(|at| near(at).into_iter().fold(heights[at], choose))
                .collect();
        }
    }
    heights
}
