//! Reads a maze of solid and open tiles.
//!
//! The two colours that meet most often are the wall and the floor, and the wall is the one that
//! runs round the outside. Any third colour is a route or a mark, and so is floor.

use super::square::{NO_OUTER_WALL, may_go_on};
use crate::maze::cell::{SOLID, TILE};
use crate::picture::colour::{Colour, commonest, distance, even_light, luma};
use crate::picture::statistics::{best, quantile, share};
use crate::picture::{Candidate, Grid, Lines, Patch, Span, parts};
use crate::{Budget, Direction, Message, Size, Spot, Square, Stopped, message};

const DARK_IS_WALL: Message = message!("picture-dark-is-wall");
const LIGHT_IS_WALL: Message = message!("picture-light-is-wall");
/// The least distance between the wall and the floor.
const FAINTEST: f32 = 24.0;
/// On a scale where the wall's colour is 0 and the floor's is 1, a tile below this is a wall.
const WALL: f32 = 0.36;
const UNSURE: std::ops::Range<f32> = 0.26..0.46;
/// With a larger share of their sides drawn, the tiles are ruled.
const RULED: f32 = 0.85;
/// The largest share of the tiles in the wall's colour that can be markers.
const MOST_MARKERS: f32 = 0.15;
/// What it costs a reading to take an outer wall that has no edge of its own, and one that goes on
/// outwards as the page would.
const EDGELESS: f32 = 0.005;
const GOES_ON: f32 = 0.06;
/// What each gap in the outer wall costs, past two entrances.
const LEAK: f32 = 0.03;
/// How like a maze tiles are with no outer wall, with light walls, and with mostly light walls.
const UNENCLOSED: f32 = 0.55;
const LIGHT: f32 = 0.94;
const MOSTLY_LIGHT: f32 = 0.4;
/// Of two readings, the one whose outer wall goes round the other's gains this much.
const OUTERMOST: f32 = 1.15;
/// The share of posts at which walls touch only by their corners: in a maze at most, in a ruled
/// one at most, and in a bar code at least.
const MOST_CROSSED: f32 = 0.1;
const MOST_CROSSED_RULED: f32 = 0.3;
const BAR_CODE: f32 = 0.03;
/// In a maze of corridors, at most this share of the posts have floor all round.
const MOST_ROOMY: f32 = 0.02;
/// How far the colour of one tile bleeds into the next, in pixels.
const BLUR: f32 = 1.8;

pub(super) async fn read_grid(
    grid: &Grid<'_>,
    budget: &Budget,
) -> Result<Option<Candidate>, Stopped> {
    let whole = Span::of(grid.size);
    let inset = inset(grid);
    let mut colours = grid.survey(whole, 12, budget, |patch| tile_colour(patch, inset)).await?;
    even_light(&mut colours, grid.size);
    let pair = main_colours(&colours, grid.size, grid.focus);
    let Some([dark, light]) = pair.or(grid.is_given.then_some([[0; 3], [255; 3]])) else {
        return Ok(None);
    };
    let (mut candidates, rules) = (Vec::new(), &grid.ruled(0.7));
    for (wall, floor) in [(dark, light), (light, dark)] {
        let tiles = Tiles {
            grid,
            rules,
            colours: &colours,
            wall,
            contrast: distance(wall, floor),
            is_dark: wall == dark,
        };
        candidates.extend(tiles.read(budget).await?);
    }
    // Just inside an outer wall, the passages can make a ring that looks like one too.
    let is_framed = |span| Direction::ALL.into_iter().all(|side| rules.closure(span, side) > 0.7);
    let spans: Vec<Span> = candidates.iter().map(|candidate| candidate.span).collect();
    let is_outer = |span: Span| spans.iter().any(|&other| span.surrounds(other)) && is_framed(span);
    Ok(best(candidates, |it| it.merit() * if is_outer(it.span) { OUTERMOST } else { 1.0 }))
}

/// How far in from its sides a tile is clear of its neighbours' blur.
fn inset(grid: &Grid) -> f32 {
    (BLUR / grid.pitch()).clamp(0.24, 0.5)
}

/// The colour that most corners have. A route or a letter covers the middle.
fn tile_colour(patch: &Patch, inset: f32) -> Option<Colour> {
    let middle = patch.at(0.5, 0.5);
    let Some(corners) = (inset < 0.5).then(|| patch.corners(inset)).flatten() else {
        return middle;
    };
    best(corners, |&one| -corners.iter().map(|&other| distance(one, other)).sum::<f32>())
}

/// The usual darker and lighter colour where two unlike tiles meet.
fn main_colours(colours: &[Option<Colour>], size: Size, focus: Span) -> Option<[Colour; 2]> {
    let at = |square| colours[size.index(square)];
    let squares = focus.squares().step_by((focus.size().area() / 20_000) | 1);
    let pairs = squares.flat_map(|square| {
        [Direction::Right, Direction::Down]
            .map(|way| at(square).zip(size.neighbour(square, way).and_then(at)))
    });
    let pairs: Vec<_> = pairs.flatten().filter(|&(a, b)| distance(a, b) >= FAINTEST).collect();
    let usual = quantile(pairs.iter().map(|&(a, b)| distance(a, b)), 0.7);
    let strong = pairs.into_iter().filter(|&(a, b)| distance(a, b) >= usual / 2.0);
    let (darks, lights): (Vec<_>, Vec<_>) =
        strong.map(|(a, b)| if luma(a) < luma(b) { (a, b) } else { (b, a) }).unzip();
    let pair = [commonest(&darks, usual / 5.0)?, commonest(&lights, usual / 5.0)?];
    (distance(pair[0], pair[1]) >= FAINTEST).then_some(pair)
}

/// The tiles of a grid, with one colour taken as the wall.
struct Tiles<'a> {
    grid: &'a Grid<'a>,
    rules: &'a Lines,
    colours: &'a [Option<Colour>],
    wall: Colour,
    contrast: f32,
    is_dark: bool,
}

impl Tiles<'_> {
    /// How far a colour is from the wall's, where the floor's is 1.
    fn openness(&self, colour: Colour) -> f32 {
        distance(colour, self.wall) / self.contrast
    }

    fn colour(&self, square: Square) -> Option<Colour> {
        self.colours[self.grid.size.index(square)]
    }

    fn is_wall(&self, square: Square) -> bool {
        self.colour(square).is_some_and(|colour| self.openness(colour) < WALL)
    }

    async fn read(&self, budget: &Budget) -> Result<Option<Candidate>, Stopped> {
        let mut span = self.grid.focus;
        let mut widened = 0.0;
        if !self.grid.is_given {
            let Some(extent) = self.extent(budget).await? else { return Ok(None) };
            span = extent;
            for side in Direction::ALL {
                if let Some(wider) = self.wider(span, side) {
                    // A wall that goes on outwards may be only the page.
                    let goes_on = self.rules.closure(wider, side) < 0.7
                        && self.beyond(wider, side).is_some_and(|it| self.is_shut(it, side));
                    widened += if goes_on { GOES_ON } else { EDGELESS };
                    span = wider;
                }
            }
            span = self.within_frame(span);
        }
        let (inset, markers) = (inset(self.grid), self.markers(span, budget).await?);
        let is_mixed = |patch: &Patch| {
            let probes =
                [(0.5, 0.5), (inset, 0.5), (0.5, inset), (1.0 - inset, 0.5), (0.5, 1.0 - inset)];
            let middle = patch.at(0.5, 0.5).unwrap_or_default();
            let differs = |colour| distance(colour, middle) > 0.5 * self.contrast;
            inset < 0.5 && probes.into_iter().filter_map(|(x, y)| patch.at(x, y)).any(differs)
        };
        let mixed = self.grid.survey(span, 8, budget, is_mixed).await?;
        let is_solid = |square| self.is_wall(square) && !markers[span.index(square)];
        let is_unsure = |&at: &Square| {
            let (square, index) = (span.outer(at), span.size().index(at));
            self.colour(square).is_none_or(|colour| UNSURE.contains(&self.openness(colour)))
                || self.is_wall(square) && (mixed[index] || markers[index])
        };
        let unsure = span.size().squares().filter(is_unsure).map(Spot::from).collect();
        let cells =
            span.squares().map(|it| if is_solid(it) { TILE | SOLID } else { TILE }).collect();
        budget.spend(6 * span.size().area() as u64).await?;
        let is_closed = Direction::ALL.into_iter().all(|side| self.is_shut(span, side));
        // Passages look like walls when seen in negative, but with more gaps than two entrances.
        let gaps: usize = Direction::ALL.into_iter().map(|side| self.gaps(span, side)).sum();
        let leaks = LEAK * gaps.saturating_sub(2).min(6) as f32;
        let outline =
            if is_closed { 1.0 - widened - leaks } else { UNENCLOSED * self.squareness(span) };
        let is_ruled = self.rules.density(span) > RULED;
        let likeness = outline * self.likeness(span, is_ruled);
        let mut notes = Vec::new();
        notes.extend((!is_closed).then_some(NO_OUTER_WALL));
        if !is_closed || !self.is_dark {
            notes.push(if self.is_dark { DARK_IS_WALL } else { LIGHT_IS_WALL });
        }
        // The margin of a bar code is no outer wall.
        let is_framed = is_closed && self.is_dark && widened < GOES_ON;
        let is_impostor =
            || !is_framed && self.is_crumbled(span) || !is_ruled && self.is_doubled(span);
        if !self.grid.is_given && (likeness == 0.0 || is_impostor()) {
            return Ok(None);
        }
        let is_span_sure = self.is_all_explained(span)
            && !self.grid.is_crossword(span, |it| !self.is_wall(it))
            && (is_closed || self.has_corridors(span) || is_ruled);
        Ok(Some(Candidate {
            span,
            cells,
            pieces: Vec::new(),
            unsure,
            notes,
            likeness,
            is_span_sure,
        }))
    }

    /// Which tiles of `span` have the wall's colour but leave corners bare, as a counter on the
    /// floor does. There are none if many walls are drawn so.
    async fn markers(&self, span: Span, budget: &Budget) -> Result<Vec<bool>, Stopped> {
        let inset = (BLUR / self.grid.pitch()).clamp(0.1, 0.5);
        let has_bare_corners = |patch: &Patch| {
            let corners = patch.corners(inset).into_iter().flatten();
            corners.filter(|&colour| self.openness(colour) > 2.0 * WALL).count() >= 2
        };
        let mut markers = self.grid.survey(span, 4, budget, has_bare_corners).await?;
        let walls = span.squares().filter(|&it| self.is_wall(it));
        if share(walls.map(|it| markers[span.index(it)])) > MOST_MARKERS {
            markers.fill(false);
        }
        Ok(markers)
    }

    /// Whether the tiles account for the picture's lines, both among them and just past them.
    fn is_all_explained(&self, span: Span) -> bool {
        let is_wall = |square: Square| span.contains(square) && self.is_wall(square);
        let drawn = Lines::of(self.grid.size, span, |square, side| {
            is_wall(square) != self.grid.size.neighbour(square, side).is_some_and(is_wall)
        });
        let differences = self.grid.compare(&drawn, span);
        !Direction::ALL
            .into_iter()
            .any(|side| may_go_on(&differences, span, side, !self.is_shut(span, side)))
    }

    /// Whether the floor is in passages one tile wide, as it is only in a maze.
    fn has_corridors(&self, span: Span) -> bool {
        share(self.blocks(span).map(|block| block == [false; 4])) < MOST_ROOMY
    }

    /// Which tiles are walls round each of many posts, in reading order.
    fn blocks(&self, span: Span) -> impl Iterator<Item = [bool; 4]> {
        span.inner_posts().step_by((span.size().area() / 50_000) | 1).map(|Square { row, col }| {
            [(row - 1, col - 1), (row - 1, col), (row, col - 1), (row, col)]
                .map(|(row, col)| self.is_wall(Square::new(row, col)))
        })
    }

    /// The share of the posts at which walls touch only by their corners, as on a chessboard.
    fn crossed(&self, span: Span) -> f32 {
        share(self.blocks(span).map(|[a, b, c, d]| a == d && b == c && a != b))
    }

    /// Whether the floor is in crumbs, as that of a bar code is, with no part that holds most of it.
    fn is_crumbled(&self, span: Span) -> bool {
        let is_floor = |at| !self.is_wall(span.outer(at));
        let mut floors = parts(span.size(), |at, _, to| is_floor(at) && is_floor(to));
        floors.retain(|part| is_floor(part[0]));
        let all: usize = floors.iter().map(Vec::len).sum();
        self.crossed(span) > BAR_CODE
            && floors.len() > 6
            && floors.iter().all(|part| 3 * part.len() < 2 * all)
    }

    /// Whether its rows or its columns come in equal pairs, as where the grid follows a wall's bricks.
    fn is_doubled(&self, span: Span) -> bool {
        [Direction::Right, Direction::Down].into_iter().enumerate().any(|(axis, way)| {
            let is_first =
                |at: &Square| ([at.col, at.row][axis] - span.range(axis).start).is_multiple_of(2);
            let has_twin = |at: Square| {
                let next = self.grid.size.neighbour(at, way).filter(|&it| span.contains(it));
                next.is_some_and(|next| self.is_wall(next) == self.is_wall(at))
            };
            span.squares().filter(is_first).all(has_twin)
        })
    }

    /// The rectangle in which walls meet other tiles, or that is ruled into tiles.
    async fn extent(&self, budget: &Budget) -> Result<Option<Span>, Stopped> {
        let size = self.grid.size;
        let mut lines = Lines::new(size);
        lines.add(self.rules);
        for row in 0..size.rows {
            for square in (0..size.cols).map(|col| Square::new(row, col)) {
                for (axis, way) in [Direction::Left, Direction::Up].into_iter().enumerate() {
                    let other = size
                        .neighbour(square, way)
                        .filter(|&it| self.colour(it).and(self.colour(square)).is_some());
                    if other.is_some_and(|other| self.is_wall(other) != self.is_wall(square)) {
                        lines.set(square, axis);
                    }
                }
            }
            budget.spend(6 * size.cols as u64).await?;
        }
        Ok(lines.extent(self.grid.focus))
    }

    /// Drops outer rows and columns that have next to no wall, but were tied on by a tick or a route.
    fn within_frame(&self, mut span: Span) -> Span {
        for side in Direction::ALL {
            let is_bare = |span| share(Lines::along(span, side).map(|it| self.is_wall(it))) < 0.15;
            let mut inner = std::iter::successors(Some(span), |&it| {
                Lines::without(it, side).filter(|_| is_bare(it))
            })
            .take(4);
            span = inner.find(|&inner| self.is_shut(inner, side)).unwrap_or(span);
        }
        span
    }

    /// Whether a side is all wall, but for an entrance or two.
    fn is_shut(&self, span: Span, side: Direction) -> bool {
        let count = Lines::along(span, side).count();
        self.gaps(span, side) <= (count / 4).min(2 + count / 50)
    }

    fn gaps(&self, span: Span, side: Direction) -> usize {
        Lines::along(span, side).filter(|&square| !self.is_wall(square)).count()
    }

    /// `span` with one more row or column on that side.
    fn beyond(&self, span: Span, side: Direction) -> Option<Span> {
        let next = self.grid.size.neighbour(Lines::along(span, side).next()?, side)?;
        Some(span.joined(Span::at(next)))
    }

    /// Takes in an outer wall that has no edge of its own, against the page or the picture's end.
    fn wider(&self, span: Span, side: Direction) -> Option<Span> {
        let wider = self.beyond(span, side)?;
        Lines::along(wider, side).all(|square| self.is_wall(square)).then_some(wider)
    }

    /// The share of the walls that reach into their corners, as balls do not.
    fn squareness(&self, span: Span) -> f32 {
        let inset = (2.5 / self.grid.pitch()).clamp(0.12, 0.5);
        let walls = span.squares().filter(|&square| self.is_wall(square)).take(200);
        let corners = walls.filter_map(|square| self.grid.patch(square).corners(inset)).flatten();
        share(corners.map(|colour| self.openness(colour) < 0.5))
    }

    /// How like a maze the tiles are, from 0 to 1.
    fn likeness(&self, span: Span, is_ruled: bool) -> f32 {
        let (size, walls) = (span.size(), share(span.squares().map(|square| self.is_wall(square))));
        let inner = Span { top: span.top + 1, left: span.left + 1, ..span };

        let uniform = share(self.blocks(span).map(|block| block == [block[0]; 4]));
        let is_maze = size.rows.min(size.cols) >= 3
            && (0.05..0.9).contains(&walls)
            && self.crossed(span) < if is_ruled { MOST_CROSSED_RULED } else { MOST_CROSSED };
        // Large plain areas suggest too fine a grid, unless its squares are drawn.
        let varied = if is_ruled { (1.0 - uniform).sqrt() } else { (1.0 - uniform).powi(2) };
        // A few dark tiles on a light page are obstacles, and not holes in a wall.
        let core = Span {
            bottom: span.bottom.max(inner.top + 1) - 1,
            right: span.right.max(inner.left + 1) - 1,
            ..inner
        };
        let shade = match self.is_dark {
            true => 1.0,
            false if share(core.squares().map(|square| self.is_wall(square))) > 0.6 => MOSTLY_LIGHT,
            false => LIGHT,
        };
        f32::from(is_maze) * varied * shade
    }
}
