//! Reads walls that are drawn on the lines of a grid.
//!
//! A wall is a ridge: darker (or lighter) than the floor on both sides, all along its length. That
//! holds in any colour and any shade. A route that crosses a gap is no ridge, since it goes on to
//! both sides, and the border of a painted cell has floor on only one.

use std::array::from_fn;

use super::square::NO_OUTER_WALL;
use crate::maze::cell::{WALL_ABOVE, WALL_BELOW, WALL_LEFT, WALL_RIGHT};
use crate::picture::colour::{Colour, distance, median_colour};
use crate::picture::statistics::{best, quantile, share, two_levels};
use crate::picture::{Candidate, Grid, Lines, Patch, Span};
use crate::{Budget, Direction, Size, Spot, Square, Stopped};

/// The weakest ridge that can be a wall, as a share of the brightness beside it.
const FAINTEST: f32 = 0.06;

/// What lies on one side of a square.
#[derive(Clone, Copy, Default)]
struct Ridge {
    /// Its height at the lowest place along it: as a dark line, and as a light one.
    least: [f32; 2],
    /// The same at the higher of its two ends, where no route passes.
    end: [f32; 2],
    colour: Colour,
}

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
        let mut walls =
            Walls { grid, posts, ridges: &ridges, shade, open: 0.0, wall: 0.0, solid: Vec::new() };
        candidates.extend(walls.read(budget).await?);
    }
    Ok(best(candidates, Candidate::merit))
}

/// Measures the side through the patch's corner that lies across `axis`. The line is sought within
/// `core` of it.
fn ridge(patch: &Patch, axis: usize, thickness: f32, core: f32) -> Ridge {
    let at =
        |across, along| if axis == 0 { patch.at(across, along) } else { patch.at(along, across) };
    let steps = (patch.side(axis) / 2.0).ceil().clamp(2.0, 48.0);
    let core = core.max((0.6 / patch.side(axis)).min(0.24));
    let clear = (thickness / 2.0 + 0.1).max(1.6 / patch.side(1 - axis)).clamp(0.22, 0.5);
    let colour = at(0.0, 0.5).unwrap_or_default();
    let [first, middle, last] = [clear, 0.5, 1.0 - clear].map(|along| {
        let mut ranges = [Range::EMPTY; 3];
        for step in -steps as i32..=steps as i32 {
            let across = step as f32 / steps / 2.0;
            let zone = if across.abs() <= core { 2 } else { usize::from(across > 0.0) };
            if let Some(colour) = at(across, along) {
                ranges[zone].add(colour);
            }
        }
        for (zone, across) in [(0, -0.5), (1, 0.5)] {
            ranges[zone] = at(across, along).map_or(Range::EMPTY, |_| ranges[zone]);
        }
        ranges
    });
    // A letter or an arrow may hide the floor on one side of the middle, but a route covers both.
    let [one, other] = [0, 1].map(|side| height([middle[side], middle[side], middle[2]]));
    let middle: [f32; 2] = from_fn(|shade| one[shade].max(other[shade]));
    let [first, last] = [first, last].map(height);
    Ridge {
        least: from_fn(|shade| first[shade].min(middle[shade]).min(last[shade])),
        end: from_fn(|shade| first[shade].max(last[shade]).min(middle[shade])),
        colour,
    }
}

/// The least and the most of each channel.
#[derive(Clone, Copy, PartialEq)]
struct Range {
    low: Colour,
    high: Colour,
}

impl Range {
    const EMPTY: Self = Self { low: [255; 3], high: [0; 3] };

    #[inline]
    fn add(&mut self, [red, green, blue]: Colour) {
        let Self { low, high } = *self;
        self.low = [low[0].min(red), low[1].min(green), low[2].min(blue)];
        self.high = [high[0].max(red), high[1].max(green), high[2].max(blue)];
    }
}

/// How far the line stands out from both sides, as a dark one and as a light one.
fn height([before, after, line]: [Range; 3]) -> [f32; 2] {
    // At the border of the picture, one side has to do.
    let (before, after) = match (before == Range::EMPTY, after == Range::EMPTY) {
        _ if line == Range::EMPTY => return [0.0; 2],
        (true, true) => return [0.0; 2],
        (true, _) => (after, after),
        (_, true) => (before, before),
        _ => (before, after),
    };
    let contrast = |bright: Colour, dark: Colour| {
        distance(from_fn(|at| bright[at].saturating_sub(dark[at])), [0; 3])
    };
    let light_floor = from_fn(|at| before.high[at].min(after.high[at]));
    let dark_floor = from_fn(|at| before.low[at].max(after.low[at]));
    // Shade dims a floor and its walls alike, so contrast counts for more where the floor is dim.
    [
        contrast(light_floor, line.low) / (distance(light_floor, [0; 3]) + 40.0),
        contrast(line.high, dark_floor) / (0.55 * distance(dark_floor, [255; 3]) + 130.0),
    ]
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
    /// The squares that are all in the colour of the walls.
    solid: Vec<bool>,
}

impl Walls<'_> {
    async fn read(&mut self, budget: &Budget) -> Result<Option<Candidate>, Stopped> {
        let mut span = self.grid.focus;
        let mut lines = Lines::new(self.grid.size);
        // The levels find the maze, and then the maze alone sets the levels.
        for _ in 0..2 {
            self.calibrate(span);
            if self.wall < FAINTEST && !self.grid.is_given {
                return Ok(None);
            }
            self.find_solid(span, budget).await?;
            lines = self.lines();
            budget.spend(20 * self.posts.area() as u64).await?;
            if !self.grid.is_given {
                let Some(extent) = lines.extent(span) else { return Ok(None) };
                span = lines.trimmed(extent);
            }
        }
        let candidate = self.candidate(&lines, span);
        Ok((candidate.likeness > 0.0 || self.grid.is_given).then_some(candidate))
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
    }

    /// A height on the scale where a usual gap is 0 and a usual wall is 1.
    fn level(&self, height: f32) -> f32 {
        (height - self.open) / (self.wall - self.open)
    }

    async fn find_solid(&mut self, span: Span, budget: &Budget) -> Result<(), Stopped> {
        // The middle of a hairline is too often missed to tell its colour.
        if self.grid.thickness() * self.grid.pitch() < 1.9 {
            self.solid = vec![false; self.grid.size.area()];
            return Ok(());
        }
        let walls = self.ridges_in(span).filter(|ridge| ridge.least[self.shade] >= self.wall);
        let ink = median_colour(&walls.take(2000).map(|ridge| ridge.colour).collect::<Vec<_>>());
        let within = 0.15 * self.wall * 255.0;
        let is_ink = |colour| distance(colour, ink) < within;
        let inset = (self.grid.thickness() / 2.0 + 0.1).min(0.5);
        let is_solid = |patch: &Patch| {
            let probes = [
                (0.5, 0.5),
                (inset, inset),
                (inset, 1.0 - inset),
                (1.0 - inset, inset),
                (1.0 - inset, 1.0 - inset),
            ];
            patch.at(0.5, 0.5).is_some()
                && probes.into_iter().all(|(x, y)| patch.at(x, y).is_none_or(is_ink))
        };
        self.solid = self.grid.survey(Span::of(self.grid.size), 5, budget, is_solid).await?;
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
        self.level(self.ridges[self.posts.index(post)][axis].least[self.shade])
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
                if self.ridge_level(post, axis) > 0.4 || before != after && both_in_picture() {
                    lines.set(post, axis);
                }
            }
        }
        lines
    }

    fn candidate(&self, lines: &Lines, span: Span) -> Candidate {
        let (mut cells, mut unsure) = (Vec::new(), Vec::new());
        let levels = self.ridges_in(span).map(|ridge| self.level(ridge.least[self.shade]));
        // Doubt begins where the gaps thin out, and ends where the walls do.
        let least_doubt =
            (2.0 * quantile(levels.filter(|&level| level < 0.4), 0.9)).clamp(0.2, 0.3);
        for at in span.size().squares() {
            let (square, mut cell) = (span.outer(at), 0);
            for (side, flag, is_own) in [
                (Direction::Right, WALL_RIGHT, true),
                (Direction::Down, WALL_BELOW, true),
                (Direction::Up, WALL_ABOVE, at.row == 0),
                (Direction::Left, WALL_LEFT, at.col == 0),
            ] {
                let (post, axis) = Lines::side(square, side);
                let by_solid = self.solid_beside(post, axis).contains(&true);
                let end = self.level(self.ridges[self.posts.index(post)][axis].end[self.shade]);
                let level = self.ridge_level(post, axis);
                let is_doubtful = level < 0.5 && (level > least_doubt || end > 0.6);
                cell |= if is_own && (by_solid || lines.has(post, axis)) { flag } else { 0 };
                unsure.extend(
                    (is_own && is_doubtful && !by_solid)
                        .then_some(Spot { square: at, side: Some(side) }),
                );
            }
            cells.push(cell);
        }
        let (likeness, is_closed) = self.likeness(lines, span);
        Candidate {
            span,
            cells,
            pieces: Vec::new(),
            unsure,
            likeness,
            notes: if is_closed { Vec::new() } else { vec![NO_OUTER_WALL] },
        }
    }

    /// How like a maze the lines are, and whether they have an outer wall.
    fn likeness(&self, lines: &Lines, span: Span) -> (f32, bool) {
        let border = || {
            Direction::ALL
                .into_iter()
                .flat_map(|side| Lines::along(span, side).map(move |it| Lines::side(it, side)))
        };
        let closure = share(border().map(|(post, axis)| lines.has(post, axis)));
        let drawn = share(border().map(|(post, axis)| self.ridge_level(post, axis) > 0.4));
        let inner = Span { top: span.top + 1, left: span.left + 1, ..span };
        let joined = share(inner.squares().map(|post| lines.arms(post).contains(&true)));
        let side_is_shut = |side| {
            let count = Lines::along(span, side).count() as f32;
            (1.0 - lines.closure(span, side)) * count <= (0.25 * count).max(2.1)
        };
        let is_closed = closure >= 0.6 && Direction::ALL.into_iter().all(side_is_shut);
        let density = lines.density(span);
        let is_maze = density > 0.0 && (is_closed || joined > 0.8 && inner.size().area() >= 16);
        // Passages look like walls when seen in negative, but have no outer wall of their own.
        let gaps = 1.0 - closure - 4.0 / border().count() as f32;
        let outline =
            if is_closed { (0.8 + 0.2 * drawn / closure) * (1.0 - gaps.max(0.0)) } else { 0.5 };
        let slender = 1.0 - (self.grid.thickness() - 0.5).max(0.0);
        let roomy = if inner.size().area() == 0 { 1.0 } else { 0.3 + 0.7 * joined * joined };
        let is_sealed = |square| Direction::ALL.into_iter().all(|side| lines.borders(square, side));
        let sealed = share(span.squares().map(is_sealed));
        // A corridor all the way round is more likely a margin, or the outer wall in negative.
        let spokes = Direction::ALL.into_iter().map(|side| {
            let across = if matches!(side, Direction::Up | Direction::Down) {
                Direction::Left
            } else {
                Direction::Up
            };
            Lines::along(span, side).skip(1).filter(|&square| lines.borders(square, across)).count()
        });
        let framed = if spokes.sum::<usize>() * 12 < border().count() && span.size().area() > 16 {
            0.6
        } else {
            1.0
        };
        let solid = share(span.squares().map(|square| self.is_solid(Some(square))));
        // Every side drawn is graph paper, and walls as wide as cells are tiles.
        let paper = if density > 0.85 { 0.3 } else { 1.0 };
        let even = if (self.grid.thickness() - 0.5).abs() < 0.04 { 0.8 } else { 1.0 };
        // On too fine a grid, most posts only lie along a wall or beside one.
        let bends = share(inner.squares().map(|post| lines.bends_at(post)));
        let intricate = if inner.size().area() < 400 { 1.0 } else { (4.0 * bends).clamp(0.4, 1.0) };
        let fine = if is_too_fine(lines, span) { 0.1 } else { intricate };
        (
            f32::from(is_maze)
                * outline
                * (1.0 - solid.max(sealed)).powi(2)
                * framed
                * paper
                * even
                * fine
                * slender
                * roomy,
            is_closed,
        )
    }
}

/// Whether the lines bend only at every second post, or every third. A route between them may bend
/// at the posts halfway.
fn is_too_fine(lines: &Lines, span: Span) -> bool {
    let posts = Size::new(span.size().rows + 1, span.size().cols + 1);
    let bends: Vec<Square> =
        posts.squares().filter(|&post| lines.bends_at(span.outer(post))).collect();
    let keeps_step = |step: usize, [by_row, by_col]: [usize; 2]| {
        let class = |post: &Square| (by_row * post.row + by_col * post.col) % step;
        (0..step).any(|usual| share(bends.iter().map(|post| class(post) == usual)) > 0.92)
    };
    let ways = [(2, [1, 0]), (2, [0, 1]), (2, [1, 1]), (3, [1, 0]), (3, [0, 1])];
    bends.len() >= 12
        && posts.rows.min(posts.cols) > 4
        && ways.into_iter().any(|(step, way)| keeps_step(step, way))
}
