//! Which pieces of ink are the maze's walls, and which are titles, frames, labels and dirt.
//!
//! The maze grows from a branching piece. It takes in each large piece that reaches into it or
//! shares a corridor with it. A small piece is then judged by the room round it: a wall has a
//! corridor on each side, but a label stands in the middle of one.
//!
//! Lengths are in widths of a corridor unless they say otherwise.

use super::distances::Distances;
use super::floor::Floor;
use super::hull::Hull;
use super::ink::{Answer, FAINT, Ink, SURE};
use super::pieces::{Piece, Touching, drawn, pieces_where};
use super::plane::{Bounds, Pixel, Plane, apart, centre_of};
use super::unsure::Patch;
use crate::maze::picture::symbols::Symbol;
use crate::picture::statistics::quantile;
use crate::{Budget, Stopped};

/// In pixels. In a narrower corridor, blur cannot be told from wall.
const NARROWEST_CORRIDOR: f32 = 3.0;
/// A piece branches if it is this many times as long as a plain frame round it would be.
const BRANCHING: f32 = 1.05;
/// A piece that is shorter than this share of such a frame is a plain line, with a bend at most.
const PLAIN: f32 = 0.6;
/// How many of the most branching pieces are tried as the first of a maze.
const MOST_FIRSTS: usize = 4;
/// A piece that branches this much, against the one that branches most, may be a maze as well.
pub const RIVAL: f32 = 0.3;
/// Until the corridors are measured, a piece is small if the first is this many times its size.
const SMALLER: f32 = 10.0;
/// A piece up to this size may be a letter or an arrow.
const SMALL: f32 = 3.0;
/// A piece up to this size is surely a wall only if it is one straight line.
const LETTER: f32 = 1.1;
/// A piece under this size is no line at all.
pub const SPECK: f32 = 0.35;
/// Walls face each other across a corridor if they are between these distances apart.
const FACING: [f32; 2] = [0.5, 1.5];
/// The length of corridor that a piece must share with the maze to be part of it.
const LEAST_SHARED: f32 = 3.0;
/// The pixels with which a ring faces the maze, against the sides of the maze's box. A ring round
/// a circle has the first figure, and one round a diamond, which is the least, has the second.
const FACES_ALL_ROUND: f32 = 0.7;
const FACES_MUCH: f32 = 0.48;
/// What lies in a corridor is at most half a width from the walls, and a free wall is a whole width.
/// A piece between the two figures may be either.
const IN_CORRIDOR: f32 = 0.57;
const FREE: f32 = 0.68;
/// The thinnest and the thickest that a wall is, against the first.
const SAME_PEN: [f32; 2] = [0.5, 1.7];
/// Each round of growth takes in all that faces the maze, so a few are enough.
const MOST_ROUNDS: usize = 4;

pub struct Walls<'a> {
    pub pieces: Vec<&'a Piece>,
    /// Those that only lie alongside the rest, as a ruled line or the edge of the page might.
    pub alongside: Vec<&'a Piece>,
    /// The small pieces that are probably no walls.
    pub strays: Vec<&'a Piece>,
    /// The small ones that could be letters.
    pub shaky: Vec<&'a Piece>,
    /// What was left out, but would stand free if it were a wall.
    pub unsure: Vec<Patch>,
    /// A closed ring that was taken for a frame, but could be the outer wall.
    pub frame: Option<Patch>,
    pub bounds: Bounds,
    /// In pixels.
    pub corridor: f32,
    pub thickness: f32,
}

/// How much longer a piece is than a frame round it. A maze's walls have much to spare.
pub fn branching(piece: &Piece) -> f32 {
    piece.edge / 2.0 - BRANCHING * piece.bounds.perimeter()
}

/// The pieces that a maze may grow from, the likeliest first. A window with its buttons branches
/// too, but it goes round the maze and nowhere into it.
pub fn firsts(all: &[Piece]) -> Vec<&Piece> {
    let mut firsts: Vec<&Piece> = all.iter().filter(|it| branching(it) > 0.0).collect();
    firsts.sort_by(|one, other| branching(other).total_cmp(&branching(one)));
    firsts.truncate(MOST_FIRSTS);
    let frames = |outer: &Piece, inner: &Piece| {
        outer.bounds.covers(inner.bounds.grown(1.0))
            && branching(inner) > RIVAL * branching(outer)
            && !Hull::of(inner).is_entered_by(outer, 0.0)
    };
    firsts
        .iter()
        .copied()
        .filter(|outer| !firsts.iter().any(|inner| frames(outer, inner)))
        .collect()
}

impl<'a> Walls<'a> {
    /// The walls of the maze that `first` is part of, unless it bounds no corridors.
    pub async fn grow(
        first: &'a Piece,
        all: &'a [Piece],
        ink: &Ink,
        budget: &Budget,
    ) -> Result<Option<Self>, Stopped> {
        let large = all.iter().filter(|it| SMALLER * it.extent() > first.extent());
        let large = drawn(first.bounds, large.filter(|it| it.bounds.meets(first.bounds)));
        let corridor = Distances::from(&large, budget).await?.corridor_width(budget).await?;
        if corridor < NARROWEST_CORRIDOR || first.extent() <= SMALL * corridor {
            return Ok(None);
        }
        let mut walls = Self {
            pieces: vec![first],
            alongside: Vec::new(),
            strays: Vec::new(),
            shaky: Vec::new(),
            unsure: Vec::new(),
            frame: None,
            bounds: first.bounds,
            corridor,
            // A page that is all wall has much area, but its shorter runs still cross walls.
            thickness: quantile(first.runs.iter().map(|it| (it.right - it.left) as f32), 0.25)
                .min(first.thickness()),
        };
        let others = all.iter().filter(|&it| !std::ptr::eq(it, first));
        let (small, large) = others.partition(|it| it.extent() <= SMALL * corridor);
        let mut hull = Hull::of(first);
        let clearance = walls.take_large(large, &mut hull, ink, budget).await?;
        walls.take_small(small, &hull, &clearance, ink, budget).await?;
        walls.note_faint(&hull, &clearance, ink, budget).await?;
        Ok(Some(walls))
    }

    fn take(&mut self, piece: &'a Piece) {
        self.pieces.push(piece);
        self.bounds = self.bounds.union(piece.bounds);
    }

    /// Returns the distances from all that it has taken.
    async fn take_large(
        &mut self,
        mut others: Vec<&'a Piece>,
        hull: &mut Hull,
        ink: &Ink,
        budget: &Budget,
    ) -> Result<Distances, Stopped> {
        let mut rounds = 0;
        loop {
            let (before, depth) = (others.len(), self.corridor / 2.0);
            let runs: usize = others.iter().map(|it| it.runs.len()).sum();
            budget.spend(runs as u64).await?;
            others.retain(|&piece| {
                let enters = piece.bounds.meets(self.bounds) && hull.is_entered_by(piece, depth);
                if enters {
                    self.take(piece);
                    hull.add(piece);
                }
                !enters
            });
            if others.len() < before {
                continue;
            }
            let near = self.bounds.grown(2.0 * self.corridor);
            let set = drawn(near, self.pieces.iter().copied());
            let clearance = Distances::from(&set, budget).await?;
            rounds += 1;
            if rounds > MOST_ROUNDS {
                return Ok(clearance);
            }
            let outline = self.bounds;
            others.retain(|&piece| {
                let joins = piece.bounds.meets(near) && self.joins(piece, outline, &clearance, ink);
                if joins {
                    self.take(piece);
                    hull.add(piece);
                }
                !joins
            });
            if others.len() == before {
                return Ok(clearance);
            }
        }
    }

    /// Whether a piece that stays outside the maze is a wall of it all the same.
    fn joins(&mut self, piece: &'a Piece, maze: Bounds, clearance: &Distances, ink: &Ink) -> bool {
        let [least, most] = FACING.map(|it| it * self.corridor + 1.0);
        let own = drawn(piece.bounds, [piece]);
        let faces = |&[x, y]: &Pixel| {
            let distance = clearance.at([x, y]);
            let is_nearer = |next| !own.get(next) && clearance.at(next) < distance;
            (least..=most).contains(&distance)
                && [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].into_iter().any(is_nearer)
        };
        let shared = piece.pixels().filter(faces).count() as f32;
        if !piece.bounds.covers(maze.grown(1.0)) {
            let joins = shared >= LEAST_SHARED * self.corridor;
            self.alongside.extend(
                (joins && piece.edge / 2.0 < PLAIN * piece.bounds.perimeter()).then_some(piece),
            );
            return joins;
        }
        if shared < FACES_MUCH * maze.perimeter() {
            return false;
        }
        // A ring with an entrance is an outer wall. Any other may be that or a frame.
        if piece.holes == 0 && shared >= FACES_ALL_ROUND * maze.perimeter() {
            return true;
        }
        // Only an answer at the place that was asked about says which.
        let Some(asked) = piece.pixels().find(faces) else { return false };
        if ink.answers.get(asked) == Answer::None {
            self.frame = Some(Patch::disc(centre_of(asked), 1.0));
        }
        ink.answers.get(asked) == Answer::Wall
    }

    async fn take_small(
        &mut self,
        mut small: Vec<&'a Piece>,
        hull: &Hull,
        clearance: &Distances,
        ink: &Ink,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let (width, near) = (self.corridor, self.bounds.grown(self.corridor));
        small.retain(|it| near.covers(it.bounds) && hull.is_entered_by(it, -width / 2.0));
        // Letters keep close company with others of their size, and free walls do not.
        let extents: Vec<f32> = small.iter().map(|it| it.extent()).collect();
        let mut letters = Plane::<u32>::blank(near);
        for (label, piece) in (1..).zip(&small).filter(|it| it.1.extent() >= SPECK * width / 2.0) {
            letters.fill(piece.pixels(), label);
        }
        for (label, piece) in (1..).zip(small) {
            budget.spend(8 * piece.area as u64).await?;
            let room = piece.mean(|it| clearance.at(it)) - 0.5;
            let is_free = room > IN_CORRIDOR * width;
            let is_strong = piece.pixels().any(|it| ink.reaches(it, SURE));
            let ends = ends_of(piece);
            let length = apart(ends[0], ends[1]) + 1.0;
            let is_line = length >= SPECK * width && self.has_pen(piece.area / length);
            let is_straight = is_line && piece.edge / 2.0 <= 1.5 * (length + self.thickness);
            let is_shaped = length >= SPECK * width && self.has_pen(piece.thickness());
            let reach = (SPECK * width) as i32;
            let has_company = piece.runs.iter().any(|run| {
                let beside = (1..=reach).flat_map(|by| [run.left - by, run.right - 1 + by]);
                beside.map(|x| letters.get([x, run.y])).any(|it| {
                    it != 0 && it != label && 2.0 * extents[it as usize - 1] > piece.extent()
                })
            });
            let symbol = Symbol::of(piece).filter(|_| !is_straight);
            let is_letter = matches!(symbol, Some(Symbol::Letter('S' | 'G')));
            // Walls can have the shape of an arrow, an E or a large S.
            let is_mark = match symbol {
                Some(Symbol::Arrow(_)) => !hull.is_entered_by(piece, width),
                _ => is_letter && piece.extent() <= LETTER * width,
            };
            let is_wall = is_free && is_strong && (is_straight || is_shaped);
            let is_dirt = piece.area < (self.thickness.min(SPECK * width).powi(2) / 2.0).max(3.0);
            let answer = ink.answer_on(piece);
            if answer == Answer::Wall || is_wall && !has_company && !is_letter && !is_mark {
                let is_sure = room > FREE * width && (is_straight || length > LETTER * width);
                self.shaky.extend((!is_sure && answer != Answer::Wall).then_some(piece));
                self.take(piece);
                continue;
            }
            self.strays.push(piece);
            let may_be_wall = !is_mark
                && if is_free {
                    !is_dirt
                } else {
                    is_straight || is_shaped && length > LETTER * width
                };
            if may_be_wall && answer == Answer::None {
                self.unsure.push(if is_straight {
                    Patch::line(ends.to_vec(), self.thickness)
                } else {
                    Patch::over(piece)
                });
            }
        }
        Ok(())
    }

    fn has_pen(&self, thickness: f32) -> bool {
        (SAME_PEN[0] * self.thickness - 0.5..=SAME_PEN[1] * self.thickness + 0.5)
            .contains(&thickness)
    }

    /// A line is unsure if it is too faint to count, but stands where a free wall would.
    async fn note_faint(
        &mut self,
        hull: &Hull,
        clearance: &Distances,
        ink: &Ink,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let is_faint = |pixel| ink.reaches(pixel, FAINT) && !ink.paint.get(pixel);
        let counted = drawn(self.bounds, self.pieces.iter().chain(&self.strays).copied());
        for piece in pieces_where(self.bounds, Touching::SidesOrCorners, budget, is_faint).await? {
            if piece.extent() >= 2.0 * SPECK * self.corridor
                && !piece.pixels().any(|it| counted[it])
                && piece.mean(|it| clearance.at(it)) > FREE * self.corridor + 0.5
                && hull.is_entered_by(&piece, 0.0)
                && ink.answer_on(&piece) == Answer::None
            {
                self.unsure.push(Patch::disc(centre_of(piece.middle()), self.thickness));
            }
        }
        Ok(())
    }

    /// Whether some paint stands where walls would, so that the walls have several colours.
    pub async fn are_partly_paint(
        &self,
        floor: &Floor,
        ink: &Ink,
        budget: &Budget,
    ) -> Result<bool, Stopped> {
        let is_paint = |pixel| ink.paint.get(pixel);
        let paint = pieces_where(self.bounds, Touching::SidesOrCorners, budget, is_paint).await?;
        let room = |pixel| floor.clearance.at(pixel).min(self.corridor);
        Ok(paint.iter().any(|piece| {
            let is_inside = piece.mean(|it| f32::from(!floor.outside.holds(it))) > 0.5;
            let least = if is_inside { LETTER } else { 2.0 * SMALL };
            piece.extent() > least * self.corridor
                && self.has_pen(piece.thickness())
                && piece.mean(room) > FREE * self.corridor + 0.5
                && Symbol::of(piece).is_none()
        }))
    }
}

/// About the two pixels of `piece` that are furthest apart.
fn ends_of(piece: &Piece) -> [[f32; 2]; 2] {
    let furthest = |from| {
        let points = piece.pixels().map(centre_of);
        points.max_by(|&a, &b| apart(a, from).total_cmp(&apart(b, from))).unwrap_or(from)
    };
    let one = furthest(piece.bounds.centre());
    [one, furthest(one)]
}
