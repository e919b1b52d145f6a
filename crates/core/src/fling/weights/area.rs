//! The squares that are weighed, and the flings that shed most weight from them.

use crate::fling::bits::{Bits, Wide};
use crate::{Direction, Square};

/// Weights cost about the cube of the number of squares, and a roomy position is seldom too heavy.
pub const MOST_SQUARES: usize = 79;

/// A value for each square of an area, in its order, and then one for the balls outside it.
pub type PerSquare<T> = [T; MOST_SQUARES + 1];

pub struct Area {
    /// In reading order. Everything else refers to a square by its place here.
    pub squares: Vec<Square>,
    /// Every row and column, both ways round.
    lines: [Vec<usize>; LINES],
}

const LINES: usize = 4 * Wide::SIDE;

/// What a fling does to the area, whether or not there are balls for it.
pub struct Fling<'a> {
    line: &'a [usize],
    /// A bit for each square of the line that it takes a ball from, and one for each that it fills.
    takes: u32,
    fills: u32,
    /// How much lighter it makes a position.
    pub sheds: f32,
}

/// The part that the area's balls play in a fling that moves a ball outside.
#[derive(Clone, Copy)]
pub enum Part {
    /// The fling does not pass through the area.
    None,
    /// The ball on the first square is hit, and so drawn out. Others may be hit too.
    FirstHit,
    /// Any but the first may be hit.
    AnyHit,
    /// The same, and one must be.
    SomeHit,
    /// One is flung, and others may be hit.
    Flung,
}

/// A kind of fling that moves a ball outside, packed into a small number: its line and direction, the
/// [`Part`] that the area's balls play, and whether a ball from beyond stops on the line's last square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Crossing(pub u16);

impl Crossing {
    pub const COUNT: usize = LINES * 16;
    pub const NONE: Self = Self(0);
    const PARTS: [Part; 5] = [Part::None, Part::FirstHit, Part::AnyHit, Part::SomeHit, Part::Flung];

    pub fn new(through: Square, way: Direction, part: Part, enters: bool) -> Self {
        Self((line_of(through, way) * 16 + part as usize * 2 + usize::from(enters)) as u16)
    }

    fn parts(self) -> (usize, Part, bool) {
        let number = usize::from(self.0);
        (number / 16, Self::PARTS[number % 16 / 2], number % 2 == 1)
    }
}

fn line_of(square: Square, way: Direction) -> usize {
    let is_column = matches!(way, Direction::Up | Direction::Down);
    way as usize * Wide::SIDE + if is_column { square.col } else { square.row }
}

impl Area {
    /// Nothing if there are too many squares. They must have no gap in a row or column.
    pub fn new<const WORDS: usize>(area: Bits<WORDS>) -> Option<Self> {
        (area.count() as usize <= MOST_SQUARES).then(|| Self::of(area.squares().collect()))
    }

    fn of(mut squares: Vec<Square>) -> Self {
        squares.sort_unstable();
        let mut lines = [const { Vec::new() }; LINES];
        for (index, &square) in squares.iter().enumerate() {
            for way in [Direction::Down, Direction::Right] {
                lines[line_of(square, way)].push(index);
                lines[line_of(square, way.opposite())].insert(0, index);
            }
        }
        Self { squares, lines }
    }

    /// Whether each square lies between two others, as any does that a ball can stop on.
    pub fn inner(&self) -> PerSquare<bool> {
        let mut is_inner = [false; MOST_SQUARES + 1];
        for three in self.lines.iter().flat_map(|line| line.windows(3)) {
            is_inner[three[1]] = true;
        }
        is_inner
    }

    /// Of all flings within the area, with any balls ahead, the one that sheds most. One pass along
    /// each line finds it.
    pub fn best_fling(&self, weights: &PerSquare<f32>) -> Fling<'_> {
        let mut best = Fling { line: &[], takes: 0, fills: 0, sheds: f32::NEG_INFINITY };
        for line in &self.lines {
            // The balls ahead that shed most by moving one square back. There must be at least one.
            let (mut ahead, mut hit) = (f32::NEG_INFINITY, 0);
            for start in (0..line.len().saturating_sub(2)).rev() {
                let nearest = weights[line[start + 2]] - weights[line[start + 1]];
                if ahead < 0.0 && nearest > ahead {
                    (ahead, hit) = (nearest, 4 << start);
                } else if nearest > 0.0 {
                    (ahead, hit) = (ahead + nearest, hit | 4 << start);
                }
                let sheds = weights[line[start]] + ahead;
                if sheds > best.sheds {
                    best = Fling { line, takes: hit | 1 << start, fills: hit >> 1, sheds };
                }
            }
        }
        best
    }

    /// Of all flings of one kind, the one that sheds most.
    pub fn best_crossing(&self, crossing: Crossing, weights: &PerSquare<f32>) -> Fling<'_> {
        let (line, part, enters) = crossing.parts();
        let line = &self.lines[line][..];
        let weight = |place: usize| weights[line[place]];
        let fling = |flung: Option<usize>, hit: u32| {
            let takes = hit | flung.map_or(0, |place| 1 << place);
            let fills = hit >> 1 | u32::from(enters) << line.len().saturating_sub(1);
            let mut fling = Fling { line, takes, fills, sheds: 0.0 };
            fling.sheds = fling.changes().map(|(square, balls)| balls * weights[square]).sum();
            fling
        };
        let sheds_if_hit = |&place: &usize| weight(place) > weight(place - 1);
        let worth_hitting: u32 = (1..line.len()).filter(sheds_if_hit).map(|place| 1 << place).sum();
        let best = |flings: &mut dyn Iterator<Item = _>| {
            flings.max_by(|one: &Fling, other| one.sheds.total_cmp(&other.sheds))
        };
        match part {
            Part::None => None,
            Part::FirstHit => Some(fling(None, worth_hitting | 1)),
            Part::SomeHit if worth_hitting == 0 => {
                best(&mut (1..line.len()).map(|place| fling(None, 1 << place)))
            }
            Part::AnyHit | Part::SomeHit => Some(fling(None, worth_hitting)),
            // A ball that enters would block one on the last square.
            Part::Flung => best(
                &mut (0..line.len() - usize::from(enters))
                    .map(|place| fling(Some(place), worth_hitting & u32::MAX << (place + 2))),
            ),
        }
        .unwrap_or(Fling { line, takes: 0, fills: 0, sheds: 0.0 })
    }
}

impl Fling<'_> {
    /// Each square that loses a ball, with 1, or gains one, with -1.
    pub fn changes(&self) -> impl Iterator<Item = (usize, f32)> {
        let mut changed = self.takes ^ self.fills;
        std::iter::from_fn(move || {
            let place = (changed != 0).then(|| changed.trailing_zeros())?;
            changed &= changed - 1;
            Some((self.line[place as usize], if self.takes >> place & 1 == 1 { 1.0 } else { -1.0 }))
        })
    }
}
