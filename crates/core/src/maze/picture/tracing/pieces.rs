//! The connected pieces of a set of pixels, found by joining its runs from row to row.
//!
//! Walls hold together at a corner and floors do not, so that no corridor crosses a slanting wall.

use super::plane::{Bounds, Pixel, Plane};
use crate::maze::analyse::Sets;
use crate::picture::statistics::larger;
use crate::{Budget, Stopped};

/// Edges are counted along the sides of pixels, which on average makes them this much too long.
const STAIRCASE: f32 = 1.15;

#[derive(Clone, Copy, PartialEq)]
pub enum Touching {
    Sides,
    SidesOrCorners,
}

/// The pixels of row `y` from `left` up to, but not including, `right`.
#[derive(Clone, Copy)]
pub struct Run {
    pub y: i32,
    pub left: i32,
    pub right: i32,
}

#[derive(Clone)]
pub struct Piece {
    /// In reading order.
    pub runs: Vec<Run>,
    pub bounds: Bounds,
    pub area: f32,
    /// How many sides of its pixels face something else.
    pub edge: f32,
    pub holes: usize,
}

impl Piece {
    pub fn pixels(&self) -> impl Iterator<Item = Pixel> + Clone + '_ {
        self.runs.iter().flat_map(|run| (run.left..run.right).map(|x| [x, run.y]))
    }

    pub fn extent(&self) -> f32 {
        self.bounds.extent()
    }

    /// The length of the line that would draw it.
    pub fn length(&self) -> f32 {
        self.edge / 2.0 / STAIRCASE
    }

    /// The width of the line that would draw it.
    pub fn thickness(&self) -> f32 {
        self.area / self.length()
    }

    /// The middle one of its pixels.
    pub fn middle(&self) -> Pixel {
        let run = self.runs[self.runs.len() / 2];
        [(run.left + run.right - 1).div_euclid(2), run.y]
    }

    /// The mean of `measure` over its pixels.
    pub fn mean(&self, measure: impl Fn(Pixel) -> f32) -> f32 {
        self.pixels().map(measure).sum::<f32>() / self.area
    }

    pub fn most(&self, measure: impl Fn(Pixel) -> f32) -> f32 {
        self.pixels().map(measure).fold(0.0, larger)
    }
}

/// The pieces of `set`, in the reading order of their first pixels.
pub async fn pieces(
    set: &Plane<bool>,
    touching: Touching,
    budget: &Budget,
) -> Result<Vec<Piece>, Stopped> {
    let (Bounds { from, .. }, width) = (set.bounds, set.bounds.side(0).max(1));
    let reach = i32::from(touching == Touching::SidesOrCorners);
    let (mut runs, mut contacts, mut above) = (Vec::<Run>::new(), Vec::new(), 0..0);
    for (y, row) in (from[1]..).zip(set.values.chunks(width)) {
        let (first, mut at) = (runs.len(), 0);
        while let Some(gap) = row[at..].iter().position(|&it| it) {
            let start = at + gap;
            at = row[start..].iter().position(|&it| !it).map_or(width, |length| start + length);
            let run = Run { y, left: from[0] + start as i32, right: from[0] + at as i32 };
            while above.start < above.end && runs[above.start].right + reach <= run.left {
                above.start += 1;
            }
            let touched = above.clone().take_while(|&it| runs[it].left < run.right + reach);
            contacts.extend(touched.map(|upper| [upper as u32, runs.len() as u32]));
            runs.push(run);
        }
        above = first..runs.len();
        budget.spend((width / 8 + 8 * above.len()) as u64 + 1).await?;
    }

    let mut sets = Sets::new(runs.len());
    let closes_hole: Vec<bool> =
        contacts.iter().map(|&[upper, lower]| !sets.join(upper as usize, lower as usize)).collect();
    let (mut pieces, mut piece_of) = (Vec::<Piece>::new(), vec![usize::MAX; runs.len()]);
    for (index, &run) in runs.iter().enumerate() {
        let piece = &mut piece_of[sets.root(index)];
        if *piece == usize::MAX {
            *piece = pieces.len();
            let bounds = Bounds::EMPTY;
            pieces.push(Piece { runs: Vec::new(), bounds, area: 0.0, edge: 0.0, holes: 0 });
        }
        let (piece, length) = (&mut pieces[*piece], (run.right - run.left) as f32);
        let bounds = Bounds { from: [run.left, run.y], to: [run.right, run.y + 1] };
        piece.runs.push(run);
        piece.bounds = piece.bounds.union(bounds);
        piece.area += length;
        piece.edge += 2.0 * length + 2.0;
    }
    for ([upper, lower], closes_hole) in contacts.into_iter().zip(closes_hole) {
        let piece = &mut pieces[piece_of[sets.root(upper as usize)]];
        let (upper, lower) = (runs[upper as usize], runs[lower as usize]);
        piece.edge -= 2.0 * (upper.right.min(lower.right) - upper.left.max(lower.left)) as f32;
        piece.holes += usize::from(closes_hole);
    }
    Ok(pieces)
}

/// The pieces of those pixels within `bounds` that `belongs` accepts.
pub async fn pieces_where(
    bounds: Bounds,
    touching: Touching,
    budget: &Budget,
    belongs: impl FnMut(Pixel) -> bool,
) -> Result<Vec<Piece>, Stopped> {
    pieces(&Plane::of(bounds, budget, belongs).await?, touching, budget).await
}

/// The set of all the pixels of `pieces`.
pub fn drawn<'a>(bounds: Bounds, pieces: impl IntoIterator<Item = &'a Piece>) -> Plane<bool> {
    let mut set = Plane::blank(bounds);
    pieces.into_iter().for_each(|piece| set.fill(piece.pixels(), true));
    set
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(rows: &[&str], touching: Touching) -> Vec<(f32, f32, usize)> {
        let bounds = Bounds { from: [0, 0], to: [rows[0].len() as i32, rows.len() as i32] };
        let is_set = |[x, y]: Pixel| rows[y as usize].as_bytes()[x as usize] == b'#';
        let budget = Budget::unlimited();
        let pieces = budget.run(pieces_where(bounds, touching, &budget, is_set)).unwrap();
        pieces.iter().map(|piece| (piece.area, piece.edge, piece.holes)).collect()
    }

    #[test]
    fn a_corner_joins_walls_but_not_floors() {
        let rows = ["###.", "#.#.", "###.", "...#"];
        assert_eq!(summary(&rows, Touching::Sides), [(8.0, 16.0, 1), (1.0, 4.0, 0)]);
        assert_eq!(summary(&rows, Touching::SidesOrCorners), [(9.0, 20.0, 1)]);
    }
}
