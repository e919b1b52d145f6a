//! An endless grid, fitted to the edges of a picture.
//!
//! Each of a point's two grid coordinates is a polynomial in its place on the flat page. The fit
//! starts from a few squares round a seed, where a rough pitch is good enough to tell which line
//! each edge belongs to, and takes in more at each round. So it follows a lens or bent paper.

use std::array::from_fn;

use super::edges::Edge;
use super::geometry::{Homography, Point, length, off_whole, scaled};
use super::least_squares::LeastSquares;
use super::pitch::{Seed, Window};
use super::statistics::{best, spread_out};
use crate::{Budget, Stopped};

const TERMS: usize = 10;
const PHASES: usize = 64;
const FITTED_EDGES: usize = 12_000;
/// A lattice bends over so many squares, so that a small picture of bent paper fits as well as a
/// large one, or over so many pixels if that is less.
const REACH: f32 = 16.0;
const MOST_REACH: f32 = 512.0;
/// In pixels: a place that a round of refining moves by less is found.
const FOUND: f32 = 0.02;

#[derive(Clone, Copy)]
pub(super) struct Lattice {
    /// From the flat page to the picture.
    view: Homography,
    centre: Point,
    /// The distance on the page that the polynomials take as 1.
    reach: f32,
    factors: [[f32; TERMS]; 2],
    /// How far past each line the picture brightens, in squares; it darkens as far before. That is
    /// half the thickness of a dark line, and negative for a light one.
    pub rise: [f32; 2],
    /// Whether lines are drawn as their two outlines, so that edges of both signs lie on both sides.
    pub is_outlined: bool,
}

/// How well a lattice accounts for the edges in some part of the page.
#[derive(Clone, Copy, Default)]
pub(super) struct Agreement {
    pub matched: f32,
    pub all: f32,
}

impl Agreement {
    pub fn share(self) -> f32 {
        self.matched / self.all.max(1.0)
    }
}

impl Lattice {
    /// Straight lines `pitch` apart, of which two cross at `centre`.
    pub fn regular(view: Homography, centre: Point, pitch: [f32; 2]) -> Self {
        Self::reaching(MOST_REACH, view, centre, pitch)
    }

    fn reaching(reach: f32, view: Homography, centre: Point, pitch: [f32; 2]) -> Self {
        let factors =
            pitch.map(|pitch| from_fn(|term| if term == 1 { reach / pitch } else { 0.0 }));
        Self { view, centre, reach, factors, rise: [0.0; 2], is_outlined: false }
    }

    /// Fits a lattice to the edges, outwards from `seed`.
    pub async fn grow(
        view: Homography,
        seed: &Seed,
        edges: &[Edge],
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let reach = MOST_REACH.min(REACH * seed.pitch[0]);
        let mut lattice = Self::reaching(reach, view, seed.centre, seed.pitch);
        let away = |edge: &Edge| length(edge.centre, seed.centre);
        // Thinning spares the edges near the seed, which the fit starts from.
        let (near, thinning) = (12.0 * seed.pitch[0], (edges.len() / FITTED_EDGES) | 1);
        let kept = edges
            .iter()
            .enumerate()
            .filter(|(at, it)| it.is_square && (at % thinning == 0 || away(it) < near));
        let mut edges: Vec<(f32, &Edge)> = kept.map(|(_, edge)| (away(edge), edge)).collect();
        edges.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let within =
            |radius: f32| edges[..edges.partition_point(|it| it.0 <= radius)].iter().map(|it| it.1);
        let Some(&(enough, _)) = edges.get(40).or(edges.last()) else { return Ok(lattice) };
        let mut radius = enough.max(5.0 * seed.pitch[0]);
        lattice.align(within(radius));
        loop {
            lattice.refit(within(radius));
            lattice.refit(within(radius));
            budget.spend(20 * within(radius).len() as u64 + thinning as u64 * 1000).await?;
            if within(radius).len() == edges.len() {
                lattice.is_outlined = lattice.has_outlines(within(radius));
                return Ok(lattice);
            }
            radius *= 1.4;
        }
    }

    /// Fits again to the edges in `squares` alone, so that clutter round a board has no say.
    pub fn settle(&mut self, edges: &[Edge], squares: &Window) {
        let inside = spread_out(edges, 2 * FITTED_EDGES).filter(|edge| edge.is_square);
        let inside: Vec<&Edge> =
            inside.filter(|edge| squares.holds(self.locate(edge.centre))).collect();
        (0..3).for_each(|_| self.refit(inside.iter().copied()));
    }

    /// The side of a square on the flat page.
    pub fn pitch(&self, axis: usize) -> f32 {
        self.reach / self.factors[axis][1]
    }

    /// How far from its line an edge may be, in squares.
    pub fn slack(&self, axis: usize) -> f32 {
        (1.1 / self.pitch(axis)).clamp(0.07, 0.2)
    }

    /// The grid coordinates of a point on the flat page.
    pub fn locate(&self, point: Point) -> Point {
        [self.coordinate(0, point), self.coordinate(1, point)]
    }

    /// The point in the picture that has these grid coordinates.
    pub fn place(&self, target: Point) -> Point {
        let pitch = [self.pitch(0), self.pitch(1)];
        let towards = |[x, y]: Point, now: Point| {
            [x + (target[0] - now[0]) * pitch[0], y + (target[1] - now[1]) * pitch[1]]
        };
        let mut point = towards(self.centre, [self.factors[0][0], self.factors[1][0]]);
        for _ in 0..if self.is_upright() { 0 } else { 4 } {
            let before = point;
            point = towards(point, self.locate(point));
            if length(before, point) < FOUND {
                break;
            }
        }
        self.view.apply(point)
    }

    /// The grid coordinates of a point in the picture.
    pub fn locate_in_picture(&self, point: Point) -> Point {
        self.locate(self.view.inverse().apply(point))
    }

    /// The lattice whose lines are at `by` in this one.
    pub fn moved(mut self, by: Point) -> Self {
        for (axis, by) in by.into_iter().enumerate() {
            self.factors[axis][0] -= by;
            self.rise[axis] = off_whole(self.rise[axis] - by);
        }
        self
    }

    /// The same, in a copy of the picture that is so many `times` larger.
    pub fn enlarged(&self, times: f32) -> Self {
        let (view, centre) = (self.view.enlarged(times), scaled(self.centre, times));
        Self { view, centre, reach: self.reach * times, ..*self }
    }

    /// The lattice with a line on each edge, for when lines and gaps are equally wide.
    pub fn halved(&self) -> Self {
        let factors = self.moved([0.25; 2]).factors.map(|factors| factors.map(|it| 2.0 * it));
        Self { factors, rise: [0.0; 2], ..*self }
    }

    pub fn matches(&self, edge: &Edge) -> bool {
        edge.is_square && (self.is_near(edge) || self.is_outlined && self.is_near(&edge.reversed()))
    }

    fn is_near(&self, edge: &Edge) -> bool {
        self.miss(edge).abs() <= self.slack(edge.axis)
    }

    fn has_outlines<'a>(&self, edges: impl Iterator<Item = &'a Edge> + Clone) -> bool {
        let is_reversed = |edge: &&Edge| !self.is_near(edge) && self.is_near(&edge.reversed());
        let reversed: f32 = edges.clone().filter(is_reversed).map(|edge| edge.weight).sum();
        let Agreement { matched, all } = self.agreement(edges);
        self.rise.iter().all(|rise| rise.abs() < 0.225)
            && reversed > 0.5 * matched
            && reversed + matched > 0.85 * all
    }

    pub fn agreement<'a>(&self, edges: impl Iterator<Item = &'a Edge>) -> Agreement {
        edges.fold(Agreement::default(), |sum, edge| Agreement {
            matched: sum.matched + if self.matches(edge) { edge.weight } else { 0.0 },
            all: sum.all + edge.weight,
        })
    }

    /// A screenshot has nothing to bend its lines.
    fn is_upright(&self) -> bool {
        self.view == Homography::IDENTITY
    }

    #[inline]
    fn terms(&self, axis: usize, point: Point) -> [f32; TERMS] {
        let from_centre = |axis: usize| (point[axis] - self.centre[axis]) / self.reach;
        let (a, b) = (from_centre(axis), from_centre(1 - axis));
        [1.0, a, b, a * b, a * a, b * b, a * a * a, a * a * b, a * b * b, b * b * b]
    }

    fn coordinate(&self, axis: usize, point: Point) -> f32 {
        let (terms, factors) = (self.terms(axis, point), &self.factors[axis]);
        let mut sum = 0.0;
        for term in 0..TERMS {
            sum += terms[term] * factors[term];
        }
        sum
    }

    /// How far past its proper place an edge lies, in squares.
    fn miss(&self, edge: &Edge) -> f32 {
        off_whole(self.coordinate(edge.axis, edge.centre) - edge.sign * self.rise[edge.axis])
    }

    /// Moves the lines to where the edges are symmetric about them. The middles of the squares are
    /// such places too, and only a puzzle can tell which is which.
    fn align<'a>(&mut self, edges: impl Iterator<Item = &'a Edge>) {
        let mut folded = [[[0.0f32; PHASES]; 2]; 2];
        for edge in edges {
            let (phase, slack) = (self.coordinate(edge.axis, edge.centre), self.slack(edge.axis));
            for (bin, sum) in folded[edge.axis][usize::from(edge.sign > 0.0)].iter_mut().enumerate()
            {
                *sum += edge.weight
                    * (1.0 - off_whole(bin as f32 / PHASES as f32 - phase).abs() / slack).max(0.0);
            }
        }
        let [x, y] = folded.map(|[falls, rises]| {
            let pair = |line: usize, rise: usize| {
                (rises[(line + rise) % PHASES], falls[(line + PHASES - rise) % PHASES])
            };
            let symmetry =
                |&line: &usize| (0..PHASES).map(|rise| pair(line, rise)).map(|(a, b)| a * b).sum();
            let line = best(0..PHASES / 2, symmetry).unwrap_or(0);
            let support = |&rise: &usize| pair(line, rise).0 + pair(line, rise).1;
            let rise = best(0..PHASES, support).unwrap_or(0);
            let is_hollow = support(&(PHASES - rise)) > 0.7 * support(&rise);
            let (line, rise) =
                (line as f32 / PHASES as f32, off_whole(rise as f32 / PHASES as f32));
            // An outlined line is neither dark nor light, so both axes must choose alike.
            match rise.abs() {
                width @ 0.07..0.25 if is_hollow => (line, width),
                width @ 0.25..0.43 if is_hollow => (line + 0.5, 0.5 - width),
                _ => (line, rise),
            }
        });
        (self.factors[0][0], self.factors[1][0]) =
            (self.factors[0][0] - x.0, self.factors[1][0] - y.0);
        self.rise = [x.1, y.1];
        // Lines are the narrower of the two bands, and look the same both ways.
        let half_if = |far: f32| if off_whole(far).abs() > 0.25 { 0.5 } else { 0.0 };
        *self = self.moved([half_if(x.1), half_if(y.1 - x.1 + half_if(x.1))]);
    }

    /// One round of least squares, in which edges far from any line count for nothing.
    fn refit<'a>(&mut self, edges: impl Iterator<Item = &'a Edge>) {
        let mut fits = [0, 1].map(|_| (LeastSquares::<{ TERMS + 1 }>::new(), 1.0));
        for edge in edges {
            let miss = self.miss(edge);
            let nearness = 1.0 - (miss / (1.6 * self.slack(edge.axis))).powi(2);
            if nearness > 0.0 {
                let (terms, (fit, total)) =
                    (self.terms(edge.axis, edge.centre), &mut fits[edge.axis]);
                let weight = edge.weight * nearness * nearness;
                fit.add(from_fn(|at| terms.get(at).copied().unwrap_or(-edge.sign)), -miss, weight);
                *total += weight;
            }
        }
        for (axis, (fit, total)) in fits.into_iter().enumerate() {
            let change = fit.solve(from_fn(|term| match term {
                0 | 1 | TERMS => total * 1e-6,
                _ if self.is_upright() => 1e30,
                2 => total * 1e-3,
                _ => total * 4e-3,
            }));
            self.factors[axis]
                .iter_mut()
                .zip(change)
                .for_each(|(factor, change)| *factor += change);
            self.rise[axis] += change[TERMS];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_enlarged_lattice_lies_on_the_same_places_of_a_finer_copy() {
        let view = Homography([[1.0, 0.1, 300.0], [-0.1, 1.0, 200.0], [2e-4, -3e-4, 1.0]]);
        let mut lattice = Lattice::regular(view, [20.0, -10.0], [7.0, 8.0]);
        lattice.factors[0][4] = 0.5;
        for post in [[0.0, 0.0], [25.0, -12.0], [-9.0, 30.0]] {
            let (coarse, fine) = (lattice.place(post), lattice.enlarged(3.0).place(post));
            assert!(length(scaled(coarse, 3.0), fine) < 0.01);
        }
    }
}
