//! Chooses a method for each part of a board, keeps the work within limits, and joins the results.

use fastrand::Rng;

use super::SampleError;
use super::diamond::{self, Diamond, is_in_diamond};
use super::network::Settle;
use super::sweep::{Meter, Sweep};
use super::wires::{Gate, Wiring};
use crate::budget::slices::sweep_rows;
use crate::domino::Board;
use crate::domino::matching::{DOWN, Matching, RIGHT};
use crate::domino::parts::{Frame, Parts};
use crate::{Budget, Direction, Size, Square, Stopped};

/// For one tiling: about half a minute.
const MOST_MOVES: u64 = 1_000_000_000;
const MOST_BYTES: u64 = 240_000_000;
/// A quarter of the memory, as a list that grows needs room for two copies.
const MOST_GATES: usize = MOST_BYTES as usize / 4 / size_of::<Gate>();

/// Draws independent tilings of one board, and does only once the work that they share.
pub struct Sampler {
    tiling: Matching,
    parts: Parts,
    /// The parts that have more than one tiling.
    pieces: Vec<(Frame, Method)>,
    /// Whether memory allows every sweep to stay folded from one tiling to the next.
    keeps_sweeps: bool,
    rng: Rng,
}

enum Method {
    Shuffle { order: usize },
    Sweep(Box<Sweep>),
}

/// By square in reading order, the share of all tilings that use a domino which starts there. It is
/// 0 or 1 only for a domino that no tiling, or every tiling, uses.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    /// For the domino that also covers the square to the right.
    pub right: Vec<f32>,
    /// For the domino that also covers the square below.
    pub down: Vec<f32>,
}

impl Settle for Rng {
    fn settle(&mut self, room: f64, chance: f64, taken: f64) -> f64 {
        if room > 0.0 {
            const GRAIN: f64 = f64::EPSILON / 2.0;
            f64::from((self.u64(..) >> (u64::BITS - f64::MANTISSA_DIGITS)) as f64 * GRAIN < chance)
        } else {
            room * taken
        }
    }
}

struct Mean;

impl Settle for Mean {
    fn settle(&mut self, room: f64, chance: f64, _: f64) -> f64 {
        room * chance
    }
}

impl Sampler {
    /// Plans the work, which is quick even for a board that is too large.
    pub async fn new(board: &Board, seed: u32, budget: &Budget) -> Result<Self, SampleError> {
        let tiling = board.tiling(budget).await?.ok_or(SampleError::NoTiling)?;
        let parts = Parts::of(&tiling, budget).await?;
        let (mut pieces, mut moves, mut gates) = (Vec::new(), 0, 0);
        let (mut all_bytes, mut most_bytes) = (0, 0);
        for part in parts.flexible() {
            let frame = Frame::round(part, &parts, &tiling, budget).await?;
            let inside = |square| frame.holds(&parts, square);
            if let Some(order) = diamond_order(frame.size, part.len(), inside, budget).await? {
                pieces.push((frame, Method::Shuffle { order }));
                continue;
            }
            let wiring = Wiring::of(&frame, inside, MOST_GATES.saturating_sub(gates), budget);
            let sweep = Sweep::new(wiring.await?.ok_or(SampleError::TooLarge)?);
            (moves, gates) = (moves + sweep.moves, gates + sweep.gates());
            (all_bytes, most_bytes) = (all_bytes + sweep.bytes(), sweep.bytes().max(most_bytes));
            if moves > MOST_MOVES || most_bytes + (gates * size_of::<Gate>()) as u64 > MOST_BYTES {
                return Err(SampleError::TooLarge);
            }
            pieces.push((frame, Method::Sweep(Box::new(sweep))));
        }
        let keeps_sweeps = all_bytes <= most_bytes.max(MOST_BYTES / 4);
        Ok(Self { tiling, parts, pieces, keeps_sweeps, rng: Rng::with_seed(seed.into()) })
    }

    /// Whether the board has more than one tiling.
    pub fn has_choice(&self) -> bool {
        !self.pieces.is_empty()
    }

    /// The next tiling, in the notation of a report's `tiling`.
    pub async fn draw(&mut self, budget: &Budget) -> Result<Vec<String>, Stopped> {
        let mut meter = self.meter(budget);
        for (frame, method) in &mut self.pieces {
            let mut lay = |square, way| {
                let (place, way) = frame.domino(square, way);
                self.tiling.lay(place, way);
            };
            match method {
                Method::Shuffle { order } => shuffle(*order, &mut self.rng, budget, lay).await?,
                Method::Sweep(sweep) => {
                    let lying = sweep.unfold(&mut self.rng, &mut meter).await?;
                    let mut lay_if_used = |square, way, times| {
                        if times == 1.0 {
                            lay(square, way);
                        }
                    };
                    add_standing(frame, &self.parts, lying, budget, &mut lay_if_used).await?;
                    if !self.keeps_sweeps {
                        sweep.forget();
                    }
                }
            }
        }
        self.tiling.picture(budget).await
    }

    pub(super) async fn chances(mut self, budget: &Budget) -> Result<Chances, Stopped> {
        let (mut meter, tiling) = (self.meter(budget), &self.tiling);
        let size = tiling.size;
        let mut chances = Chances { right: vec![0.0; size.area()], down: vec![0.0; size.area()] };
        // This is right for the forced dominoes, and is written over for all the others.
        sweep_rows(size, budget, &mut |first, squares| {
            for (index, &way) in squares.zip(&tiling.cells[tiling.place(first)..]) {
                chances.right[index] = f32::from(way == RIGHT);
                chances.down[index] = f32::from(way == DOWN);
            }
        })
        .await?;
        for (frame, method) in &mut self.pieces {
            let mut note = |square, way, chance: f64| {
                let (place, way) = frame.domino(square, way);
                let side = if way == RIGHT { &mut chances.right } else { &mut chances.down };
                // Within a part, every domino is in some tilings and not in others.
                side[size.index(tiling.square(place))] =
                    (chance as f32).clamp(f32::MIN_POSITIVE, 1f32.next_down());
            };
            match method {
                Method::Shuffle { order } => diamond::chances(*order, budget, note).await?,
                Method::Sweep(sweep) => {
                    let lying = sweep.unfold(&mut Mean, &mut meter).await?;
                    sweep.forget();
                    add_standing(frame, &self.parts, lying, budget, &mut note).await?;
                }
            }
        }
        Ok(chances)
    }

    fn meter<'a>(&self, budget: &'a Budget) -> Meter<'a> {
        let work = self.pieces.iter().map(|(_, method)| match method {
            Method::Shuffle { .. } => 0,
            Method::Sweep(sweep) => sweep.work(),
        });
        Meter { budget, done: 0, total: work.sum() }
    }

    #[cfg(test)]
    pub(in crate::domino) fn shorten_stretches(&mut self, moves: usize) {
        for (_, method) in &mut self.pieces {
            if let Method::Sweep(sweep) = method {
                sweep.shorten_stretches(moves);
            }
        }
    }
}

/// The order of the Aztec diamond that a part of so many `dominoes` is, if it is one.
async fn diamond_order(
    size: Size,
    dominoes: usize,
    inside: impl Fn(Square) -> bool,
    budget: &Budget,
) -> Result<Option<usize>, Stopped> {
    let order = size.cols / 2;
    let mut fits = size == Size::new(2 * order, 2 * order) && dominoes == order * (order + 1);
    if fits {
        sweep_rows(size, budget, &mut |first, squares| {
            let mut row = (first.col..).take(squares.len()).map(|col| Square::new(first.row, col));
            fits &= row.all(|square| inside(square) == is_in_diamond(order, square));
        })
        .await?;
    }
    Ok(fits.then_some(order))
}

async fn shuffle(
    order: usize,
    rng: &mut Rng,
    budget: &Budget,
    mut lay: impl FnMut(Square, Direction),
) -> Result<(), Stopped> {
    let mut diamond = Diamond::new(order);
    for grown in 1..=order {
        diamond.grow(rng);
        budget.spend((grown * grown / 64) as u64).await?;
    }
    sweep_rows(Size::new(2 * order, 2 * order), budget, &mut |first, squares| {
        for square in (first.col..).take(squares.len()).map(|col| Square::new(first.row, col)) {
            match diamond.heading(square) {
                Some(Direction::Up | Direction::Down) => lay(square, Direction::Right),
                Some(_) => lay(square, Direction::Down),
                None => {}
            }
        }
    })
    .await
}

/// Tells `found` how often each domino of a part is used, given that for the `lying` ones, last first.
async fn add_standing(
    frame: &Frame,
    parts: &Parts,
    mut lying: Vec<f64>,
    budget: &Budget,
    found: &mut impl FnMut(Square, Direction, f64),
) -> Result<(), Stopped> {
    let (mut from_above, mut from_left) = (vec![0.0; frame.size.cols], 0.0);
    let inside = |row, col| frame.holds(parts, Square::new(row, col));
    sweep_rows(frame.size, budget, &mut |Square { row, col }, squares| {
        for col in (col..).take(squares.len()).filter(|&col| inside(row, col)) {
            let right = if inside(row, col + 1) { lying.pop() } else { None };
            let rest = 1.0 - from_above[col] - from_left - right.unwrap_or(0.0);
            let down = inside(row + 1, col).then_some(rest);
            (from_left, from_above[col]) = (right.unwrap_or(0.0), down.unwrap_or(0.0));
            for (way, times) in [(Direction::Right, right), (Direction::Down, down)] {
                if let Some(times) = times {
                    found(Square::new(row, col), way, times);
                }
            }
        }
    })
    .await
}
