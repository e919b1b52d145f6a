//! Reads a domino board from a picture.
//!
//! The corners of a square show its ground, whatever lies on it. A square is there if its ground is
//! the usual one for its colour of the chequer. It is missing if it is painted otherwise, crossed
//! out, or runs into the page with no line between.

mod extent;
mod hatched;
mod marks;
mod paper;

use super::Board;
use crate::picture::colour::{Colour, commonest, distance, even_light, median_colour};
use crate::picture::light::{Slope, gains};
use crate::picture::statistics::{best, quantile, share};
use crate::picture::{
    self, Candidate, FromPicture, Grid, Lines, Patch, Picture, PictureError, PictureReading,
    Placement, Questions, ReadGrid, Span,
};
use crate::{Budget, Direction, Edit, Message, Puzzle, Spot, Square, Stopped, message};
use marks::Mark;

const FEWER_ARE_MISSING: Message = message!("picture-rarer-colour-removed");
const NO_OUTLINE: Message = message!("picture-no-outline");

/// The least difference that tells two flat colours apart.
const FAINTEST: f32 = 10.0;
/// How far in from its sides a square is clear of any rule.
const WELL_INSIDE: f32 = 0.22;
/// The share of a side that an edge must follow for the side to be ruled.
const RULED: f32 = 0.45;
/// A square is unsure if its colour is this many times the slack from the usual one.
const UNSURE: std::ops::Range<f32> = 0.8..1.25;
/// The most lines that dominoes on the board can hide, and the least of its rectangle that it fills.
const MOST_HIDDEN: f32 = 0.35;
const LEAST_PRESENT: f32 = 0.15;
/// Marks on a greater share of the squares are labels, and remove nothing.
const MOST_MARKED: f32 = 0.4;
/// A board of fewer squares must be outlined and ruled all over.
const SMALL_BOARD: f32 = 7.5;

impl FromPicture for Board {
    async fn from_picture(
        picture: &Picture<'_>,
        placement: Option<&Placement>,
        budget: &Budget,
    ) -> Result<PictureReading<Self>, PictureError> {
        picture::read(picture, placement, budget).await
    }
}

impl Questions for Board {
    async fn questions(&self, unsure: &[Spot], budget: &Budget) -> Result<Vec<Spot>, Stopped> {
        let size = self.size();
        let mut is_unsure = vec![false; size.area()];
        for spot in unsure.iter().filter(|spot| size.contains(spot.square)) {
            is_unsure[size.index(spot.square)] = true;
        }
        // A tiling needs as many squares of one colour as of the other.
        let (mut least, mut most) = ([0; 2], [0; 2]);
        for (square, is_unsure) in size.squares().zip(is_unsure) {
            least[parity(square)] += usize::from(self.cell(square) == 1 && !is_unsure);
            most[parity(square)] += usize::from(self.cell(square) == 1 || is_unsure);
        }
        if least[0] > most[1] || least[1] > most[0] {
            return Ok(Vec::new());
        }
        picture::questions::by_trying(self, unsure, budget).await
    }
}

impl ReadGrid for Board {
    const LEAST_ON_GRID: f32 = 0.3;
    const MOST_OBLONG: f32 = 1.5;
    const LEAST_PITCH: f32 = 3.0;

    async fn read_grid(grid: &Grid<'_>, budget: &Budget) -> Result<Option<Candidate>, Stopped> {
        let lines = grid.ruled(RULED);
        if let Some(candidate) = hatched::read_grid(grid, &lines) {
            return Ok(Some(candidate));
        }
        let samples = grid.survey(Span::of(grid.size), 100, budget, Sample::measure).await?;
        let sample = |square| &samples[grid.size.index(square)];
        let mut reach = Lines::round(grid.size, |square| sample(square).mark == Mark::Cross);
        reach.add(&lines);
        let read = |span| Region::new(grid, &samples, &lines, span).candidate();
        for span in extent::spans(grid, &reach) {
            budget.spend(100 * span.size().area() as u64).await?;
            let candidate = read(span);
            if grid.is_given {
                return Ok(Some(paper::checked(grid, &lines, candidate)));
            }
            let occupied = extent::occupied(&candidate, &lines);
            let candidate = if occupied == span { candidate } else { read(occupied) };
            if candidate.likeness > 0.0 {
                let is_there = |square| candidate.cells[candidate.span.index(square)] == 1;
                let is_crossword = grid.is_crossword(candidate.span, is_there);
                let candidate = Candidate { is_span_sure: !is_crossword, ..candidate };
                return Ok(Some(paper::checked(grid, &lines, candidate)));
            }
        }
        Ok(None)
    }
}

/// What is on one square.
#[derive(Default)]
struct Sample {
    /// The very corners, and the middles of the sides as far in.
    corners: Option<[Colour; 4]>,
    side: Colour,
    inside: Option<Colour>,
    mark: Mark,
    slope: Slope,
}

impl Sample {
    fn has_piece(&self) -> bool {
        self.corners.zip(self.inside).is_some_and(|(corners, inside)| {
            corners.iter().filter(|&&corner| distance(corner, inside) > 4.0 * FAINTEST).count() >= 2
        })
    }

    fn is_crossed(&self) -> bool {
        matches!(self.mark, Mark::Cross | Mark::LetterX)
    }

    fn measure(patch: &Patch) -> Self {
        let near = (2.2 / patch.side(0)).clamp(0.09, 0.5);
        let far = near.max(WELL_INSIDE);
        let ring = [(far, 0.38), (1.0 - far, 0.62), (0.62, far), (0.38, 1.0 - far), (far, 0.62)]
            .map(|(x, y)| patch.at(x, y));
        let Some(middle) = patch.at(0.5, 0.5) else { return Self::default() };
        let inside =
            if far < 0.4 { median_colour(&ring.map(|it| it.unwrap_or(middle))) } else { middle };
        let sides = [(near, 0.5), (0.5, near), (1.0 - near, 0.5)]
            .map(|(x, y)| patch.at(x, y).unwrap_or(inside));
        let side = median_colour(&sides);
        Self {
            corners: patch.corners(near),
            side,
            inside: Some(inside),
            mark: Mark::on(patch, inside, side),
            slope: Slope::measure(patch),
        }
    }
}

/// The squares of a board, counted from its own corner.
struct Region<'a> {
    lines: &'a Lines,
    span: Span,
    samples: Vec<&'a Sample>,
    grounds: Vec<Option<Colour>>,
    /// Whether each has a long slanting stroke, as of a slash or of hatching.
    is_struck: Vec<bool>,
    page: Option<Colour>,
    /// How far apart two grounds of one colour may be.
    slack: f32,
}

fn parity(square: Square) -> usize {
    (square.row + square.col) % 2
}

impl<'a> Region<'a> {
    fn new(grid: &Grid, all: &'a [Sample], lines: &'a Lines, span: Span) -> Self {
        let samples: Vec<&Sample> =
            span.squares().map(|square| &all[grid.size.index(square)]).collect();
        let around = span.grown(1, grid.size);
        // A rule or the gap between tiles can reach as far in as the corners are sampled.
        let in_corners: Vec<Colour> =
            samples.iter().flat_map(|sample| sample.corners).flatten().collect();
        let usual = commonest(&in_corners, FAINTEST).unwrap_or_default();
        let is_usual = |colour| distance(colour, usual) <= 2.0 * FAINTEST;
        let is_rimmed = |colour| {
            let own = span.squares().zip(&samples).filter(|(square, _)| parity(*square) == colour);
            share(own.map(|(_, it)| is_usual(it.side) && !it.inside.is_some_and(is_usual))) > 0.4
        };
        let is_between =
            share(in_corners.iter().map(|&it| is_usual(it))) > 0.8 || is_rimmed(0) && is_rimmed(1);
        let has_pieces = !is_between && samples.iter().any(|it| it.has_piece());
        let ground = |square: Square| {
            let sample = &all[grid.size.index(square)];
            let inside = sample.inside?;
            let showing = sample
                .corners
                .filter(|_| has_pieces && span.contains(square) && !sample.is_crossed());
            let showing: Vec<Colour> = showing
                .into_iter()
                .flatten()
                .filter(|&it| distance(it, inside) > 2.0 * FAINTEST)
                .collect();
            let agreed = best(showing.iter().copied(), |&one| {
                -showing.iter().map(|&it| distance(it, one)).sum::<f32>()
            });
            let is_agreed = |&one: &Colour| {
                showing.iter().filter(|&&it| distance(it, one) < FAINTEST).count() >= 2
            };
            agreed.filter(is_agreed).or(Some(inside))
        };
        let mut colours: Vec<_> = around.squares().map(ground).collect();
        let slopes: Vec<_> = around.squares().map(|at| all[grid.size.index(at)].slope).collect();
        for (colour, gain) in
            colours.iter_mut().zip(gains(&slopes, around.size()).unwrap_or_default())
        {
            *colour = colour.map(|colour| colour.map(|channel| (f32::from(channel) * gain) as u8));
        }
        even_light(&mut colours, around.size());
        let (mut grounds, mut outside) = (Vec::new(), Vec::new());
        for (square, colour) in around.squares().zip(colours) {
            if span.contains(square) { grounds.push(colour) } else { outside.extend(colour) }
        }
        // The page shows in a board's cut corners too, and only there if the picture has no margin.
        let is_bare =
            |at| Direction::ALL.into_iter().filter(|&it| lines.borders(at, it)).count() < 3;
        let open = Direction::ALL.into_iter().flat_map(|side| {
            Lines::along(span, side).filter(move |&at| !lines.borders(at, side) && is_bare(at))
        });
        let cut: Vec<Colour> = open.filter_map(|at| grounds[span.index(at)]).collect();
        let outside = if cut.len() >= 4 || outside.is_empty() { cut } else { outside };
        let diagonal = grounds.iter().zip(grounds.iter().skip(span.size().cols + 1));
        let changes =
            diagonal.filter_map(|(&a, &b)| Some(distance(a?, b?))).filter(|&change| change < 30.0);
        let slack = FAINTEST + 5.0 * quantile(changes, 0.5).min(5.0);
        let is_struck = marks::strokes(grid, span);
        Self { lines, span, samples, grounds, is_struck, page: commonest(&outside, slack), slack }
    }

    fn ground(&self, at: Square) -> Option<Colour> {
        self.grounds[self.span.size().index(at)]
    }

    fn sample(&self, at: Square) -> &Sample {
        self.samples[self.span.size().index(at)]
    }

    fn is_page(&self, at: Square) -> bool {
        self.ground(at)
            .zip(self.page)
            .is_some_and(|(ground, page)| distance(ground, page) <= self.slack)
    }

    /// Whether it is the colour of the page, and open to more of that.
    fn runs_into_page(&self, at: Square) -> bool {
        let is_open = |side| {
            !self.lines.borders(self.span.outer(at), side)
                && self.span.size().neighbour(at, side).is_none_or(|it| self.is_page(it))
        };
        self.is_page(at) && Direction::ALL.into_iter().any(is_open)
    }

    /// The ground of each colour of the chequer.
    fn usual_grounds(&self) -> [Option<Colour>; 2] {
        [0, 1].map(|colour| {
            let squares = || {
                self.span
                    .size()
                    .squares()
                    .filter(|&at| parity(at) == colour && !self.sample(at).is_crossed())
            };
            let grounds =
                squares().filter(|&at| !self.runs_into_page(at)).filter_map(|at| self.ground(at));
            commonest(&grounds.collect::<Vec<_>>(), self.slack / 1.5).or(self.page)
        })
    }

    fn candidate(&self) -> Candidate {
        let (size, usual) = (self.span.size(), self.usual_grounds());
        let is_chequer = usual[0].zip(usual[1]).is_some_and(|(a, b)| distance(a, b) > self.slack);
        let oddness = |at| {
            self.ground(at).zip(usual[parity(at)]).map_or(9.0, |(a, b)| distance(a, b) / self.slack)
        };
        let at_edge =
            |at| Direction::ALL.into_iter().any(|side| size.neighbour(at, side).is_none());
        let pale =
            || size.squares().filter(|&at| at_edge(at) && self.is_page(at) && oddness(at) <= 1.0);
        let has_no_outline =
            is_chequer && pale().count() >= 3 && pale().all(|at| self.runs_into_page(at));
        let is_there = |at| {
            let is_held = || {
                Direction::ALL
                    .into_iter()
                    .filter(|&it| self.lines.borders(self.span.outer(at), it))
                    .count()
                    >= 2
            };
            !self.sample(at).is_crossed()
                && oddness(at) <= 1.0
                && (!self.runs_into_page(at) || has_no_outline && is_held())
        };
        // Beside dominoes, a mark is a remark on the tiling.
        let is_covered = |at| self.sample(at).has_piece() && self.sample(at).mark == Mark::None;
        let is_tiled =
            share(size.squares().filter(|&at| is_there(at)).map(is_covered)) > MOST_MARKED;
        let is_marked = |at| !is_tiled && is_there(at) && self.sample(at).mark == Mark::Other;
        let is_struck = |at| is_there(at) && self.is_struck[size.index(at)];
        let are_labels = share(size.squares().map(is_marked)) > MOST_MARKED;
        let is_pattern = share(size.squares().map(is_struck)) > MOST_MARKED;
        let may_be_removed = |at| is_marked(at) && !are_labels || is_struck(at) && !is_pattern;
        let is_unsure = |&at: &Square| {
            let is_unheld = has_no_outline
                && is_there(at)
                && self.runs_into_page(at)
                && Direction::ALL
                    .into_iter()
                    .filter(|&it| self.lines.borders(self.span.outer(at), it))
                    .count()
                    == 2;
            match self.sample(at).is_crossed() {
                // A blurred digit can pass for a cross.
                true => are_labels,
                false => UNSURE.contains(&oddness(at)) || is_unheld || may_be_removed(at),
            }
        };
        let cells: Vec<u8> = size.squares().map(|at| u8::from(is_there(at))).collect();
        let is_present = |at| cells[size.index(at)] == 1;
        let joins = size
            .squares()
            .flat_map(|at| [Direction::Right, Direction::Down].map(|side| (at, side)));
        let joins = joins.filter(|&(at, side)| {
            is_present(at) && size.neighbour(at, side).is_some_and(is_present)
        });
        // Dominoes that are drawn on the board hide a quarter of the lines.
        let hidden = share(
            joins.map(|(at, side)| !is_chequer && !self.lines.borders(self.span.outer(at), side)),
        );
        let present = share(size.squares().map(is_present));
        let is_painted = |at| !is_present(at) && !self.is_page(at) && !self.sample(at).is_crossed();
        let mut notes = Vec::new();
        notes.extend((!is_chequer && size.squares().any(is_painted)).then_some(FEWER_ARE_MISSING));
        notes.extend(has_no_outline.then_some(NO_OUTLINE));
        // A title bar or a stray box would pass for a very small board, but for its missing outline.
        let is_outlined =
            Direction::ALL.into_iter().all(|side| self.lines.closure(self.span, side) > 0.9);
        let is_large = present * size.area() as f32 > SMALL_BOARD && size.rows.min(size.cols) > 1;
        let is_plain = is_outlined && hidden == 0.0 && present > 0.7 && size.area() > 1;
        let is_board = hidden < MOST_HIDDEN && present > LEAST_PRESENT && (is_large || is_plain);
        let likeness = f32::from(is_board)
            * (1.0 - hidden)
            * (1.0 - share(size.squares().map(is_painted))).powi(2)
            * (0.5 + present / 2.0);
        Candidate {
            span: self.span,
            pieces: size
                .squares()
                .map(|at| self.sample(at).is_crossed() || is_marked(at))
                .collect(),
            unsure: size.squares().filter(is_unsure).map(Spot::from).collect(),
            cells,
            notes,
            likeness,
            is_span_sure: true,
        }
    }
}
