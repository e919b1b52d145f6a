//! Turns the walls that were read on a grid into a maze, and checks that against the picture.

use super::cut_outs::{self, Use};
use super::square::{NO_OUTER_WALL, is_shut, may_go_on};
use crate::maze::cell::{WALL_ABOVE, WALL_BELOW, WALL_LEFT, WALL_RIGHT};
use crate::picture::statistics::share;
use crate::picture::{Candidate, Grid, Lines, Span, parts};
use crate::{Direction, Message, Size, Spot, Square, message};

const CUT_OUTS: Message = message!("picture-cut-outs");

/// With a larger share of its squares crossed by lines off the grid, it is not a square maze.
const MOST_CROSSED: f32 = 0.2;
/// With a larger share of its sides drawn, it is squared paper.
const MOST_DRAWN: f32 = 0.85;
/// How like a maze walls are that have no outer wall, and ones whose outer wall may be the page.
const UNENCLOSED: f32 = 0.5;
const EDGELESS: f32 = 0.8;
/// Walls with no edge in the picture are unsure, unless more than this share of them have none.
const MOST_INVENTED: f32 = 0.03;
/// Gaps with a line in the picture are unsure, unless more than this share of them have one.
const MOST_LEFT_OUT: f32 = 0.3;
/// Walls that take up more of a square than this may as well be the floor.
const THICKEST: f32 = 0.78;

pub(super) struct ThinMaze<'a> {
    pub grid: &'a Grid<'a>,
    pub span: Span,
    /// The walls that show as lines, and those that are the sides of solid squares.
    pub shown: Lines,
    pub hidden: Lines,
    pub unsure: Lines,
    /// The share of the outer wall that has an outer edge, and does not run into the page.
    pub outer_edge: f32,
}

impl ThinMaze<'_> {
    /// The rectangle one square larger than `span`, if walls run round that too and the space
    /// between could be a corridor, and whether it must be one. A mere frame has no entrance.
    pub fn ring_round(lines: &Lines, span: Span, grid: &Grid) -> Option<(Span, bool)> {
        let ring = span.grown(1, grid.size);
        let entrances =
            |span| Direction::ALL.into_iter().map(|side| lines.gaps(span, side)).sum::<usize>();
        let is_walled = |side| is_shut(lines.gaps(ring, side), Lines::along(ring, side).count());
        (ring.surrounds(span)
            && Direction::ALL.into_iter().all(is_walled)
            && entrances(span) > 0
            && (entrances(ring) > 0 || !grid.has_ticks(ring))
            && !grid.is_given)
            .then(|| (ring, entrances(ring) > 0))
    }

    /// Nothing, if it is no maze and no person said that it is one.
    pub fn candidate(self) -> Option<Candidate> {
        let Self { grid, span, ref shown, .. } = self;
        let uses = cut_outs::uses(shown, span);
        let is_used_as =
            |square, its_use| span.contains(square) && uses[span.index(square)] == its_use;
        let mut walls = Lines::round(grid.size, |square| is_used_as(square, Use::CutOut));
        walls.add(shown);
        walls.add(&self.hidden);
        let is_enclosed = Direction::ALL
            .into_iter()
            .all(|side| is_shut(walls.gaps(span, side), Lines::along(span, side).count()));
        let likeness = self.likeness(&walls, is_enclosed, |square| is_used_as(square, Use::CutOut));
        if likeness == 0.0 && !grid.is_given {
            return None;
        }

        let differences = grid.compare(shown, span);
        let crossed = differences.crossed.len() as f32 / span.size().area() as f32;
        if crossed > MOST_CROSSED && differences.crossed.len() > 4 && !grid.is_given {
            return None;
        }
        let invented = differences.invented.except(&self.hidden);
        let has_clear_edges = (invented.count() as f32) < MOST_INVENTED * shown.count() as f32;
        // Lines that lie across most gaps are the rules of the paper.
        let gaps = || Lines::sides_of(span).filter(|&(square, side)| !walls.borders(square, side));
        let is_ruled =
            share(gaps().map(|(square, side)| differences.left_out.borders(square, side)))
                > MOST_LEFT_OUT;
        let is_unclear = |square: Square| {
            is_used_as(square, Use::Either) || differences.crossed.binary_search(&square).is_ok()
        };
        let (mut cells, mut unsure) = (vec![0; span.size().area()], Vec::new());
        for (square, side) in Lines::sides_of(span) {
            let beyond = grid.size.neighbour(square, side).filter(|&it| span.contains(it));
            let is_wall = walls.borders(square, side);
            let differs = if is_wall {
                has_clear_edges && beyond.is_some() && invented.borders(square, side)
            } else {
                !is_ruled && differences.left_out.borders(square, side)
                    || is_unclear(square)
                    || beyond.is_some_and(is_unclear)
            };
            let flag = [WALL_ABOVE, WALL_BELOW, WALL_LEFT, WALL_RIGHT][side as usize];
            cells[span.index(square)] |= if is_wall { flag } else { 0 };
            if differs || self.unsure.borders(square, side) {
                let square = span.size().square(span.index(square));
                unsure.push(Spot { square, side: Some(side) });
            }
        }
        let notes = [(!is_enclosed, NO_OUTER_WALL), (uses.contains(&Use::CutOut), CUT_OUTS)];
        let is_open = |side| !is_shut(shown.gaps(span, side), Lines::along(span, side).count());
        // A loop in a maze that the picture cuts off is a loop of the whole maze.
        let is_cropped = |side| grid.ends_within(span, side, 1.0) && has_loop(&walls, span);
        let is_whole = Direction::ALL.into_iter().all(|side| {
            let is_open = !is_enclosed && is_open(side);
            let is_faint = is_open && self.unsure.closure(span, side) > 0.0;
            !(is_faint || may_go_on(&differences, span, side, is_open)) || is_cropped(side)
        });
        // Walls that were too faint to read also leave an area empty.
        let are_cut_outs_bare =
            unsure.iter().filter(|it| is_used_as(span.outer(it.square), Use::CutOut)).count() < 3;
        Some(Candidate {
            span,
            cells,
            pieces: Vec::new(),
            unsure,
            notes: notes.into_iter().filter(|note| note.0).map(|note| note.1).collect(),
            likeness: likeness
                * (1.0 - crossed)
                * (1.0 - invented.count() as f32 / shown.count().max(1) as f32),
            is_span_sure: is_whole && are_cut_outs_bare && grid.thickness() < THICKEST,
        })
    }

    /// How like a maze the walls are, from 0 to 1.
    ///
    /// The comparison with the picture cannot tell a maze from its negative, in which passages are
    /// walls, since both explain the same edges. But a maze has an outer wall, thinner walls than
    /// passages, few squares walled in alone, and few posts that no wall reaches.
    fn likeness(
        &self,
        walls: &Lines,
        is_enclosed: bool,
        is_cut_out: impl Fn(Square) -> bool,
    ) -> f32 {
        let Self { grid, span, ref shown, .. } = *self;
        let used = || span.squares().filter(|&it| !is_cut_out(it));
        let is_sealed = |square| Direction::ALL.into_iter().all(|side| walls.borders(square, side));
        let sealed = share(used().map(is_sealed));
        let bare = share(span.inner_posts().map(|post| !walls.arms(post).contains(&true)));
        let (density, thickness) = (shown.density(span), grid.thickness());
        let has_substance =
            is_enclosed || bare < 0.5 && thickness < 0.5 && span.inner_posts().count() >= 16;
        if density == 0.0 || density > MOST_DRAWN || !has_substance || is_too_fine(shown, span) {
            return 0.0;
        }
        let sides = 2 * (span.size().rows + span.size().cols);
        let gaps: usize = Direction::ALL.into_iter().map(|side| walls.gaps(span, side)).sum();
        let enclosure = match is_enclosed {
            // A corridor all round with no way in is a margin, or the outer wall in negative.
            true if gaps == 0 && has_margin(shown, span) => UNENCLOSED,
            true => {
                (EDGELESS + (1.0 - EDGELESS) * self.outer_edge)
                    * (1.0 - gaps.saturating_sub(4) as f32 / sides as f32)
            }
            false => UNENCLOSED,
        };
        let slenderness = 1.0 - (thickness - 0.5).max(0.0);
        enclosure * slenderness * (1.0 - sealed).powi(2) * (1.0 - 0.7 * bare)
    }
}

fn has_loop(walls: &Lines, span: Span) -> bool {
    let is_open = |at: Square, side| !walls.borders(span.outer(at), side);
    let size = span.size();
    let ways = size.squares().flat_map(|at| [(at, Direction::Right), (at, Direction::Down)]);
    let passages =
        ways.filter(|&(at, side)| size.neighbour(at, side).is_some() && is_open(at, side));
    passages.count() + parts(size, |at, side, _| is_open(at, side)).len() > size.area()
}

/// Whether hardly any wall meets the outer wall from inside.
fn has_margin(lines: &Lines, span: Span) -> bool {
    let Size { rows, cols } = span.size();
    rows.min(cols) > 4 && {
        let inner = Span {
            top: span.top + 1,
            left: span.left + 1,
            bottom: span.bottom - 1,
            right: span.right - 1,
        };
        let spokes: usize = Direction::ALL.into_iter().map(|side| lines.spurs(inner, side)).sum();
        6 * spokes < rows + cols
    }
}

/// Whether the grid is a multiple of the true one. Then the walls keep to some of its lines, and
/// hardly ever bend on every second one, or every third, and so on.
fn is_too_fine(lines: &Lines, span: Span) -> bool {
    /// How many bends each class of line would have by chance, at the least, for a lack to count.
    const EXPECTED: usize = 6;
    let posts = Size::new(span.size().rows + 1, span.size().cols + 1);
    let bends: Vec<Square> =
        posts.squares().filter(|&post| lines.bends_at(span.outer(post))).collect();
    let skips = |step: usize, [by_row, by_col]: [usize; 2]| {
        let class = |post: &Square| (by_row * post.row + by_col * post.col) % step;
        let count = |rare| bends.iter().filter(|post| class(post) == rare).count();
        bends.len() >= EXPECTED * step
            && posts.rows.min(posts.cols) > 2 * step
            && (0..step).any(|rare| EXPECTED * step * count(rare) < bends.len())
    };
    // A route between the walls may bend at the posts halfway, on a diagonal from theirs.
    [[1, 0], [0, 1], [1, 1]].into_iter().any(|way| skips(2, way))
        || (3..8).any(|step| skips(step, [1, 0]) && skips(step, [0, 1]))
}
