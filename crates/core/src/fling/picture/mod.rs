//! Reads a Fling board from a picture.
//!
//! A ball is a square that stands out from an empty one, and the board is the [`extent`] of the
//! marked squares round the balls. The reading is then checked against the discs that were found in
//! the picture with no grid to go by: each disc of a ball's size must be a ball that was read.

mod extent;
mod sample;

use self::sample::{FAINTEST, SMALLEST, Sample};
use super::Board;
use crate::picture::colour::{Colour, commonest, distance, is_same_paint, median_colour};
use crate::picture::statistics::{median, quantile, share};
use crate::picture::{
    self, Candidate, Disc, FromPicture, Grid, Picture, PictureError, PictureReading, Placement,
    Questions, ReadGrid, Span, scenery,
};
use crate::{Budget, Message, Puzzle, Spot, Square, Stopped, message};

const CUT_TO_BALLS: Message = message!("picture-cut-to-balls");
const NO_BALLS: Message = message!("picture-no-balls");

/// The greatest radius of a ball, and how far it may lie from the middle of its square, in squares.
const LARGEST: f32 = 0.62;
const OFF_CENTRE: f32 = 0.16;
/// The most clutter on a usual empty square that is still bare.
const MOST_CLUTTER: f32 = 0.05;
/// Large discs are at most this many times the size of small ones. Coins vary more.
const MOST_UNEVEN: f32 = 1.27;
/// A disc on the same ground, within this many squares of the board, may belong to it.
const NEARBY: f32 = 2.5;
/// With no squares marked, only balls that are laid out this exactly can show a grid: in squares,
/// and as a share of their radius.
const EXACT_PLACE: f32 = 0.05;
const EXACT_SIZE: f32 = 0.1;
/// So many of them suggest a grid, and so many are no accident.
const FEW_BALLS: usize = 3;
const MANY_BALLS: usize = 5;
/// The share of a usual ball's boldness at which a square is taken to hold one, and the multiples
/// of that between which it is unsure.
const THRESHOLD: f32 = 0.22;
const UNSURE: std::ops::Range<f32> = 0.75..1.35;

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
        picture::questions::by_trying(self, unsure, budget).await
    }
}

impl ReadGrid for Board {
    const LEAST_ON_GRID: f32 = 0.4;
    const MOST_OBLONG: f32 = 1.3;
    const LEAST_PITCH: f32 = 9.0;
    const HAS_DISCS: bool = true;

    async fn read_grid(grid: &Grid<'_>, budget: &Budget) -> Result<Option<Candidate>, Stopped> {
        let samples = grid.survey(Span::of(grid.size), 600, budget, Sample::measure).await?;
        let table = Table::new(grid, samples);
        if grid.is_given {
            return Ok(Some(table.candidate(grid.focus)));
        }
        let round = || grid.focus.grown(1, grid.size).squares().filter(|&it| table.is_round(it));
        let Some(start) = Span::round(round()) else { return Ok(None) };
        let contrast =
            Contrast::of(&table, start.grown(usize::from(start.size().area() < 12), grid.size));
        let has_ball =
            |square| table.is_round(square) && contrast.level(table.sample(square)) >= 1.0;
        // The ground may be a chequer.
        let grounds = [0, 1].map(|colour| {
            let beside = round().flat_map(|it| Span::at(it).grown(1, grid.size).squares());
            let own = beside.filter(|it| (it.row + it.col) % 2 == colour);
            median_colour(&own.map(|it| table.sample(it).ground).collect::<Vec<_>>())
        });
        let is_on_ground = |square| {
            grounds.iter().any(|&it| is_same_paint(it, table.sample(square).ground))
                && !table.buttons.contains(&square)
        };
        let marked = extent::marked(grid, start, has_ball, is_on_ground, budget).await?;
        let marked = marked.or_else(|| ruled(grid));
        let candidate = match marked {
            Some(span) if Self::check_size(span.size()).is_ok() => Some(table.candidate(span)),
            _ => table.cut_to_balls(has_ball, marked),
        };
        Ok(candidate.filter(|it| it.likeness > 0.5 && Self::check_size(it.span.size()).is_ok()))
    }
}

/// The rectangle that the picture's edges rule all over. A small board has too few empty squares to make
/// a drawing from, so its lines must be plain.
fn ruled(grid: &Grid) -> Option<Span> {
    /// The share of a side that an edge must follow, and the share of the sides that need one.
    const RULED: (f32, f32) = (0.45, 0.75);
    let lines = grid.ruled(RULED.0);
    let span = lines.trimmed(lines.extent(grid.focus)?);
    (span.size().area() > 2 && lines.density(span) > RULED.1).then_some(span)
}

/// A grid, with what is on each square.
struct Table<'a> {
    grid: &'a Grid<'a>,
    samples: Vec<Sample>,
    /// The discs of a size to be balls.
    discs: Vec<Disc>,
    /// For each square, the likeliest of those that are in its middle.
    centred: Vec<Option<Disc>>,
    /// The squares of discs that look like buttons, but lie just where balls would.
    buttons_or_balls: Vec<Square>,
    /// The squares of those that do not.
    buttons: Vec<Square>,
}

/// How far a disc is from the middle of a square, along the axis where that is farther.
fn off_centre(disc: &Disc) -> f32 {
    let [x, y] = disc.centre.map(|it| (it.rem_euclid(1.0) - 0.5).abs());
    x.max(y)
}

fn square_of(disc: &Disc) -> Square {
    Square::new(disc.centre[1] as usize, disc.centre[0] as usize)
}

impl<'a> Table<'a> {
    fn new(grid: &'a Grid<'a>, samples: Vec<Sample>) -> Self {
        let is_ball_sized = |it: &Disc| (SMALLEST..LARGEST).contains(&it.radius);
        let is_on_grid =
            |it: &Disc| it.centre[0].min(it.centre[1]) >= 0.0 && grid.size.contains(square_of(it));
        let mut discs: Vec<Disc> = grid.discs().filter(is_ball_sized).filter(is_on_grid).collect();
        let radius = median(discs.iter().map(|it| it.radius));
        let family = Vec::from_iter(discs.iter().copied().filter(|it| it.is_sized_like(radius)));
        let toolbar = scenery::buttons(&family);
        let (mut buttons, mut buttons_or_balls) = (Vec::new(), Vec::new());
        if toolbar.iter().any(|it| off_centre(it) > OFF_CENTRE) {
            discs.retain(|it| !toolbar.contains(it));
            buttons.extend(toolbar.iter().map(square_of));
        } else {
            buttons_or_balls.extend(toolbar.iter().map(square_of));
        }
        discs.sort_by(|a, b| (a.radius * a.contrast).total_cmp(&(b.radius * b.contrast)));
        let mut centred = vec![None; grid.size.area()];
        for disc in discs.iter().filter(|it| off_centre(it) <= OFF_CENTRE) {
            centred[grid.size.index(square_of(disc))] = Some(*disc);
        }
        // A ball and its shadow, or a ring round it, can pass for a larger disc in the same square.
        let usual = median(centred.iter().flatten().map(|it| it.radius));
        for disc in discs.iter().filter(|it| off_centre(it) <= OFF_CENTRE) {
            let kept = &mut centred[grid.size.index(square_of(disc))];
            let is_odd = |it: Disc| {
                (it.radius - usual).abs() > (disc.radius - usual).abs()
                    && it.contrast < 2.0 * disc.contrast
            };
            if disc.is_sized_like(usual) && kept.is_some_and(is_odd) {
                *kept = Some(*disc);
            }
        }
        Self { grid, samples, discs, centred, buttons_or_balls, buttons }
    }

    fn sample(&self, square: Square) -> &Sample {
        &self.samples[self.grid.size.index(square)]
    }

    fn disc(&self, square: Square) -> Option<Disc> {
        self.centred[self.grid.size.index(square)]
    }

    fn is_round(&self, square: Square) -> bool {
        self.disc(square).is_some()
            || self.sample(square).is_round() && !self.buttons.contains(&square)
    }

    /// The rectangle round the balls, for a picture that marks no squares or too many.
    fn cut_to_balls(
        &self,
        has_ball: impl Fn(Square) -> bool,
        marked: Option<Span>,
    ) -> Option<Candidate> {
        let balls: Vec<Square> = self.grid.size.squares().filter(|&it| has_ball(it)).collect();
        let mut candidate = self.candidate(Span::round(balls.iter().copied())?);
        candidate.notes.push(CUT_TO_BALLS);
        let discs: Vec<Disc> = balls.iter().filter_map(|&it| self.disc(it)).collect();
        let radius = median(discs.iter().map(|it| it.radius));
        if let Some(marked) = marked {
            // So many squares may be halves of the true ones, and too small for the true balls.
            let is_left_over = |disc: Disc| {
                (disc.is_sized_like(radius) || disc.radius > radius.max(SMALLEST))
                    && marked.contains(square_of(&disc))
                    && !(balls.contains(&square_of(&disc)) && disc.radius < LARGEST)
            };
            candidate.is_span_sure &= !self.grid.discs().any(is_left_over);
            return Some(candidate);
        }
        let is_exact = |it: &&Disc| {
            off_centre(it) < EXACT_PLACE && (it.radius / radius - 1.0).abs() < EXACT_SIZE
        };
        let exact = discs.iter().filter(is_exact).count();
        let has_room = balls.len() < candidate.cells.len();
        let has_others =
            self.discs.iter().any(|it| it.is_sized_like(radius) && off_centre(it) > OFF_CENTRE);
        candidate.is_span_sure &=
            exact >= MANY_BALLS && exact == balls.len() && has_room && !has_others;
        // A reading with marked squares is better, if there is one.
        candidate.likeness *= 0.6;
        (exact >= FEW_BALLS && 5 * exact >= 4 * balls.len()).then_some(candidate)
    }

    fn candidate(&self, span: Span) -> Candidate {
        let contrast = Contrast::of(self, span);
        let level = |square| contrast.level(self.sample(square));
        let bold = || span.squares().filter(|&it| level(it) >= 1.0);
        let discs: Vec<Disc> = bold().filter_map(|it| self.disc(it)).collect();
        let radius = median(discs.iter().map(|it| it.radius));
        let has_disc = |square| self.disc(square).is_some_and(|it| it.is_sized_like(radius));
        let are_places_discs =
            share(span.squares().filter(|&it| level(it) < 1.0).map(has_disc)) > 0.3;

        // Beside bold balls, a pale one falls short of the threshold.
        let is_pale = |square| {
            let Sample { fill, outline, .. } = *self.sample(square);
            contrast.empty.is_none() && fill > FAINTEST && outline > contrast.least_outline
        };

        let (mut cells, mut unsure) = (Vec::new(), Vec::new());
        for at in span.size().squares() {
            let square = span.outer(at);
            let (is_bold, is_clear) = (level(square) >= 1.0, !UNSURE.contains(&level(square)));
            let (is_ball, is_sure) = match has_disc(square) && !are_places_discs {
                true => (level(square) >= UNSURE.start / 2.0, level(square) >= UNSURE.start),
                false if self.is_round(square) => (is_bold, is_clear),
                false => (is_bold && is_clear, is_clear && !is_bold && !is_pale(square)),
            };
            cells.push(u8::from(is_ball));
            unsure.extend((!is_sure).then_some(Spot::from(at)));
        }

        let ground = median_colour(&discs.iter().map(|it| it.ground).collect::<Vec<_>>());
        let is_unexplained = |disc: &&Disc| {
            let is_centred = off_centre(disc) <= OFF_CENTRE;
            let gap = span.gap(Span::at(square_of(disc))) as f32;
            let is_on_same_ground = distance(disc.ground, ground) < 2.0 * FAINTEST;
            // A bush against the sky has neither the balls' size nor the ground of any square.
            let is_scenery = (disc.radius / radius - 1.0).abs() > EXACT_SIZE
                && !span.squares().any(|it| is_same_paint(self.sample(it).ground, disc.ground));
            disc.is_sized_like(radius)
                && if gap < 0.0 {
                    !is_centred && self.disc(square_of(disc)).is_none()
                } else {
                    is_on_same_ground && gap < NEARBY || is_centred && gap < 1.0 && !is_scenery
                }
        };
        let unexplained = self.discs.iter().filter(is_unexplained).count();
        // Balls that are faint or mere outlines are not among the discs.
        let is_left_out = |square| {
            !span.contains(square)
                && !self.buttons.contains(&square)
                && self.sample(square).is_round()
                && level(square) >= 1.0
        };
        let is_near = |&square: &Square| {
            discs.is_empty() || distance(self.sample(square).ground, ground) < 2.0 * FAINTEST
        };
        let is_whole = !span.grown(1, self.grid.size).squares().filter(is_near).any(is_left_out);
        // A ball that is hollow, small or hard against a rule is not among the discs. Such balls
        // are believed only if the empty squares between them are bare.
        let empty = span.squares().filter(|&it| level(it) < 1.0);
        let is_bare = median(empty.map(|it| self.sample(it).clutter)) < MOST_CLUTTER;
        let is_ball = |&square: &Square| {
            let is_plain = is_bare && !self.sample(square).has_corners;
            has_disc(square)
                || self.is_round(square) && (is_plain || 2 * discs.len() > bold().count())
        };
        let bold_discs = || {
            span.squares().filter_map(|it| self.disc(it)).filter(|it| it.contrast > 2.0 * FAINTEST)
        };
        let radii = || bold_discs().map(|it| it.radius);
        let are_a_set = quantile(radii(), 0.85) <= MOST_UNEVEN * quantile(radii(), 0.15);
        let balls = bold().filter(is_ball).count() * usize::from(are_a_set);
        // Balls that overflow their squares, and use only every second one, suggest a grid too fine.
        // So do rules that run through the middles of the squares between them.
        let first = bold().next().unwrap_or(Square::new(0, 0));
        let is_in_step = |at: Square, step| {
            [at.col % step == first.col % step, at.row % step == first.row % step]
        };
        let use_every = |step| bold().all(|it| is_in_step(it, step) == [true; 2]);
        let is_split = |axis: usize| {
            let splits = |is_between| {
                let own = span.squares().filter(|&it| is_in_step(it, 2)[axis] != is_between);
                median(own.map(|it| self.sample(it).split[axis]))
            };
            splits(true) > FAINTEST / 2.0 + 2.0 * splits(false)
        };
        let may_be_halves = radius > 0.5 && (use_every(2) || use_every(3))
            || use_every(2) && (is_split(0) || is_split(1));
        let may_have_buttons = self.buttons_or_balls.iter().any(|&it| span.contains(it));
        Candidate {
            span,
            notes: Vec::from_iter((!cells.contains(&1)).then_some(NO_BALLS)),
            pieces: span.squares().map(|it| self.is_round(it)).collect(),
            likeness: balls as f32 / (bold().count() as f32 + unexplained as f32 / 2.0).max(1.0),
            is_span_sure: unexplained == 0 && is_whole && !may_be_halves && !may_have_buttons,
            cells,
            unsure,
        }
    }
}

/// What sets a ball apart from an empty square, in one part of a grid.
struct Contrast {
    /// The colour of an empty square's middle, where each is drawn as a disc or a tile.
    empty: Option<Colour>,
    /// An outline counts if it is bolder than this, and so than any that empty squares have.
    least_outline: f32,
    threshold: f32,
}

impl Contrast {
    fn of(table: &Table, span: Span) -> Self {
        /// At least this share of the squares are taken to be empty.
        const EMPTY: f32 = 0.15;
        let samples = || span.squares().map(|square| table.sample(square));
        let middles: Vec<Colour> = samples().map(|it| it.middle).collect();
        let are_filled = quantile(samples().map(|it| it.fill), EMPTY) >= FAINTEST
            && samples().all(|it| it.fill >= FAINTEST / 2.0);
        let has_others =
            |&usual: &Colour| middles.iter().any(|&it| distance(it, usual) > 2.0 * FAINTEST);
        let mut contrast = Self {
            empty: commonest(&middles, FAINTEST).filter(|_| are_filled).filter(has_others),
            least_outline: 3.0 * quantile(samples().map(|it| it.outline), EMPTY) + FAINTEST,
            threshold: 1.0,
        };
        let boldness: Vec<f32> = samples().map(|it| contrast.level(it)).collect();
        let grain = median(boldness.iter().copied().filter(|&it| it < 2.0 * FAINTEST));
        let least = (2.5 * grain).clamp(FAINTEST, 2.0 * FAINTEST);
        let usual = median(boldness.into_iter().filter(|&it| it >= least));
        contrast.threshold = least.max(THRESHOLD * usual);
        contrast
    }

    /// How far a square stands out. From 1 up, it holds a ball.
    fn level(&self, sample: &Sample) -> f32 {
        let boldness = match self.empty {
            Some(empty) => distance(sample.middle, empty),
            None if sample.outline > self.least_outline => sample.fill.max(sample.outline),
            None => sample.fill,
        };
        boldness / self.threshold
    }
}
