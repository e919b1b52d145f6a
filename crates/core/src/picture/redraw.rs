//! Checks a reading by drawing it and comparing the drawing with the picture.
//!
//! A drawing is the set of sides of squares that should show as lines. The picture's edges along
//! those tell what a line looks like here. Any other long edge that looks the same is unexplained,
//! unless it runs free between the lines as a route does. Letters and texture are too short to count.

use super::colour::luma;
use super::edges::Edge;
use super::geometry::{Point, off_whole};
use super::statistics::{best, median, quantile, spread_out};
use super::{Grid, Lines, Span};
use crate::{Direction, Square};

/// An edge is long if it is this share of a square's side, or this many pixels.
const LONG_SHARE: f32 = 0.35;
const LONG_PIXELS: f32 = 40.0;
/// An edge looks like a line's if it has this share of its contrast, and nearly its hue (a cosine).
const LEAST_CONTRAST: f32 = 0.55;
const LEAST_LIKENESS_OF_HUE: f32 = 0.95;
/// How near to a line an edge must come to touch it, in squares.
const TOUCHING: f32 = 0.06;
/// How far a line must stick out to be a tick, in pixels, and to begin another square, in squares.
const LEAST_TICK: f32 = 3.0;
const OVERSHOOT: f32 = 0.3;

/// The length of the shortest edge that counts as a line, on squares of this `pitch`.
pub(super) fn shortest_line(pitch: f32) -> f32 {
    (LONG_SHARE * pitch).min(LONG_PIXELS)
}

/// An edge of the picture, in grid coordinates.
#[derive(Clone, Copy)]
pub(crate) struct GridEdge<'a> {
    edge: &'a Edge,
    /// In order along the axis that it follows.
    pub ends: [Point; 2],
    /// Whether it lies where one side of a line of the grid would.
    pub is_on_line: bool,
}

impl GridEdge<'_> {
    pub fn middle(&self) -> Point {
        [0, 1].map(|axis| self.ends[0][axis].midpoint(self.ends[1][axis]))
    }

    pub fn is_straight(&self) -> bool {
        self.edge.is_straight
    }

    /// The sides whose middles it covers, if it is on a line.
    fn sides(&self) -> impl Iterator<Item = (Square, usize)> {
        let axis = self.edge.axis;
        let (line, [from, to]) = (self.middle()[axis].round(), self.ends.map(|it| it[1 - axis]));
        let last = if self.is_on_line && line >= 0.0 { to.round() as usize } else { 0 };
        (from.round() as usize..last).map(move |at| {
            let [col, row] = if axis == 0 { [line as usize, at] } else { [at, line as usize] };
            (Square::new(row, col), axis)
        })
    }

    /// Whether it meets or crosses one of the `lines` that lie across it, to within `reach`.
    fn touches(&self, lines: &Lines, reach: f32) -> bool {
        let along = 1 - self.edge.axis;
        let (band, [from, to]) = (self.middle()[1 - along], self.ends.map(|it| it[along]));
        let mut crossed = (from - reach).ceil() as usize..(to + reach + 1.0) as usize;
        band >= 0.0
            && crossed.any(|line| {
                let [col, row] =
                    if along == 0 { [line, band as usize] } else { [band as usize, line] };
                lines.has(Square::new(row, col), along)
            })
    }
}

/// Where a drawing and the picture differ.
pub(crate) struct Differences {
    /// Sides that are not drawn, but have a line in the picture. They may lie beyond the board.
    pub left_out: Lines,
    /// Sides that are drawn, but have no line in the picture.
    pub invented: Lines,
    /// Sides that have an edge of any look along them.
    pub edged: Lines,
    /// Squares that hold a line off the grid, such as a diagonal or half a wall.
    pub crossed: Vec<Square>,
}

impl<'a> Grid<'a> {
    pub fn grid_edges(&self) -> impl Iterator<Item = GridEdge<'a>> {
        self.edges.iter().map(|edge| self.on_grid(edge))
    }

    fn on_grid(&self, edge: &'a Edge) -> GridEdge<'a> {
        let ends = edge.ends().map(|end| self.lattice.locate(end));
        GridEdge { edge, ends, is_on_line: self.lattice.matches(edge) }
    }

    /// How the colour changes across an edge from its dark side to its bright one, where it is `along`
    /// the grid. A wall and a faint rule in line with it may be one edge, so the place matters.
    fn change_across(&self, grid_edge: &GridEdge, along: f32) -> [f32; 3] {
        let (Edge { axis, sign, .. }, mut place) = (*grid_edge.edge, grid_edge.middle());
        place[1 - axis] = along;
        let at = |pixels: f32| {
            let mut place = place;
            place[axis] += pixels * sign / self.lattice.pitch(axis);
            self.raster.nearest(self.lattice.place(place))
        };
        let dark = best([-0.5, -1.5].map(at), |&it| -luma(it)).unwrap_or_default();
        let bright = best([0.5, 1.5].map(at), |&it| luma(it)).unwrap_or_default();
        [0, 1, 2].map(|at| f32::from(bright[at]) - f32::from(dark[at]))
    }

    /// Compares the picture with the lines that are `drawn` on `span`.
    pub fn compare(&self, drawn: &Lines, span: Span) -> Differences {
        let shortest = shortest_line(self.pitch());
        let long = self.edges.iter().filter(|edge| edge.length >= shortest);
        let (mut edged, mut explained, mut others) =
            (Lines::new(self.size), Vec::new(), Vec::new());
        for grid_edge in long.map(|edge| self.on_grid(edge)) {
            grid_edge.sides().for_each(|(post, axis)| edged.set(post, axis));
            if grid_edge.sides().any(|(post, axis)| drawn.has(post, axis)) {
                explained.push(grid_edge);
            }
            if !grid_edge.is_on_line || grid_edge.sides().any(|(post, axis)| !drawn.has(post, axis))
            {
                others.extend(grid_edge.edge.is_straight.then_some(grid_edge));
            }
        }
        let midway = |grid_edge: &GridEdge| grid_edge.middle()[1 - grid_edge.edge.axis];
        let changes: Vec<_> =
            spread_out(&explained, 200).map(|it| self.change_across(it, midway(it))).collect();
        let usual = [0, 1, 2].map(|at| median(changes.iter().map(|it| it[at])));
        let dot = |a: [f32; 3], b: [f32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
        let is_like_line = |grid_edge: &GridEdge, along: f32| {
            let own = self.change_across(grid_edge, along);
            dot(own, usual) > LEAST_CONTRAST * dot(usual, usual)
                && dot(own, usual)
                    >= LEAST_LIKENESS_OF_HUE * (dot(own, own) * dot(usual, usual)).sqrt()
        };

        let (mut left_out, mut crossed) = (Lines::new(self.size), Vec::new());
        let reach = self.thickness() / 2.0 + TOUCHING;
        for grid_edge in others {
            for (post, axis) in grid_edge.sides().filter(|&(post, axis)| !drawn.has(post, axis)) {
                if is_like_line(&grid_edge, [post.row, post.col][axis] as f32 + 0.5) {
                    left_out.set(post, axis);
                }
            }
            let place @ [x, y] = grid_edge.middle();
            // A slanting stroke that keeps to the middle of its square is part of a label.
            let is_beyond_label = grid_edge
                .ends
                .as_flattened()
                .iter()
                .any(|&it| off_whole(it).abs() < reach + 2.0 * TOUCHING);
            // An edge close beside a line is its shadow or its border.
            let is_apart = off_whole(place[grid_edge.edge.axis]).abs() > reach + 2.0 * TOUCHING;
            if !grid_edge.is_on_line
                && span.window(0.0).holds(place)
                && if grid_edge.edge.is_square {
                    is_apart && grid_edge.touches(drawn, reach)
                } else {
                    is_beyond_label
                }
                && is_like_line(&grid_edge, midway(&grid_edge))
            {
                crossed.push(Square::new(y as usize, x as usize));
            }
        }
        crossed.retain(|&square| span.contains(square));
        crossed.sort_unstable();
        crossed.dedup();
        Differences { left_out, invented: drawn.except(&edged), edged, crossed }
    }

    /// The edges that lead straight out from one side of `span`, and how far, in squares.
    fn leading_out(
        &self,
        span: Span,
        side: Direction,
    ) -> impl Iterator<Item = (GridEdge<'a>, f32)> {
        let along = usize::from(matches!(side, Direction::Up | Direction::Down));
        let (window, is_first) =
            (span.window(0.0), matches!(side, Direction::Up | Direction::Left));
        let border = if is_first { window.from[along] } else { window.to[along] };
        let across = self.edges.iter().filter(move |it| it.is_square && it.axis != along);
        across.map(|edge| self.on_grid(edge)).filter_map(move |grid_edge| {
            let [from, to] = grid_edge.ends.map(|end| end[along] - border);
            let [near, far] = if is_first { [-to, -from] } else { [from, to] };
            let line = grid_edge.middle()[1 - along];
            let is_inner = window.from[1 - along] + 0.5 < line && line < window.to[1 - along] - 0.5;
            let starts_here = near < self.thickness() + 2.0 * TOUCHING;
            (is_inner && starts_here && far * self.pitch() > LEAST_TICK).then_some((grid_edge, far))
        })
    }

    /// Whether `span` has ticks on it, as the axes of a plot have.
    pub fn has_ticks(&self, span: Span) -> bool {
        let boldness = |edge: &Edge| edge.weight / edge.length;
        let usual = quantile(spread_out(self.edges, 500).map(boldness), 0.8);
        let edges = [Direction::Left, Direction::Down]
            .into_iter()
            .flat_map(|side| self.leading_out(span, side));
        // Two ticks have four edges. Compression leaves fainter ones beside any line.
        edges.filter(|(grid_edge, _)| boldness(grid_edge.edge) > LEAST_CONTRAST * usual).count()
            >= 4
    }

    /// Whether the squares go on past one side of `span`, as those of squared paper do.
    pub fn runs_on(&self, span: Span, side: Direction) -> bool {
        let is_cut_off = self.ends_within(span, side, OVERSHOOT);
        let long = self
            .leading_out(span, side)
            .filter(|&(it, far)| it.is_on_line && (far > OVERSHOOT || is_cut_off));
        let mut lines: Vec<i32> =
            long.map(|(it, _)| it.middle()[it.edge.axis].round() as i32).collect();
        lines.sort_unstable();
        lines.dedup();
        2 * lines.len() > Lines::along(span, side).count()
            || self.ends_within(span, side, -OVERSHOOT / 2.0)
    }

    /// Whether the picture ends within so many squares past one side of `span`.
    pub fn ends_within(&self, span: Span, side: Direction, squares: f32) -> bool {
        let (down, right) = side.offset();
        let [x, y] = [right, down].map(|way| 0.5 + (0.5 + squares) * way as f32);
        Lines::along(span, side).all(|square| self.patch(square).at(x, y).is_none())
    }

    /// Whether the open squares of `span` are numbered as a crossword's are: some but not all, in
    /// the top left corner. Routes, pieces and grain mark the opposite corner just as often.
    pub fn is_crossword(&self, span: Span, is_open: impl Fn(Square) -> bool) -> bool {
        /// The part of a square that holds its number, across and down.
        const CORNER: [std::ops::Range<f32>; 2] = [0.08..0.55, 0.08..0.4];
        const FEWEST_NUMBERS: usize = 6;
        let is_in_corner = |[x, y]: Point| CORNER[0].contains(&x) && CORNER[1].contains(&y);
        let mut marks = vec![[false; 2]; span.size().area()];
        for [x, y] in self.grid_edges().filter(|it| !it.is_on_line).map(|it| it.middle()) {
            let (square, place) = (Square::new(y as usize, x as usize), [x.fract(), y.fract()]);
            if span.contains(square) {
                let [top_left, bottom_right] = &mut marks[span.index(square)];
                *top_left |= is_in_corner(place);
                *bottom_right |= is_in_corner(place.map(|it| 1.0 - it));
            }
        }
        let open = || span.squares().filter(|&at| is_open(at)).map(|at| marks[span.index(at)]);
        let [numbered, opposite, bare] = [[true, false], [false, true], [false, false]]
            .map(|kind| open().filter(|&it| it == kind).count());
        let both = open().count() - numbered - opposite - bare;
        numbered >= FEWEST_NUMBERS && numbered > 3 * (opposite + both) && 3 * bare > numbered
    }
}
