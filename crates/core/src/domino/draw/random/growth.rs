//! Domino shuffling as it happens: three steps for each order of the diamond.

use std::cell::{Ref, RefCell};

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::headings::{covering, halves, lie, paint_of, paint_pixels};
use crate::domino::Board;
use crate::domino::draw::board::{Weight, describe_square, paint_dominoes, paint_squares};
use crate::domino::sample::{Diamond, is_in_diamond};
use crate::figure::{Block, Drawing, Figure, Pen, Role, Shape, Steps, View};
use crate::{Direction, Message, Puzzle, Square, message};

/// In milliseconds. Later rounds go faster, so that even the largest diamond takes half a minute.
const SLOWEST_STEP: f64 = 700.0;
const SLOW_ROUNDS: f64 = 3.0;

/// All that it takes to run a shuffle again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shuffle {
    /// The top left of the square that just holds the finished diamond.
    corner: Square,
    order: usize,
    seed: u32,
}

impl Shuffle {
    /// Nothing unless the board is an Aztec diamond.
    pub fn of(board: &Board, seed: u32) -> Option<Self> {
        let block = Block::around(board.size().squares().filter(|&at| board.is_present(at)))?;
        let (corner, order) = (Square::new(block.top, block.left), block.rows().len() / 2);
        let matches = |at: Square| {
            let within = Square::new(at.row - corner.row, at.col - corner.col);
            board.is_present(at) == is_in_diamond(order, within)
        };
        let is_square = block.rows().len() == 2 * order && block.cols().len() == 2 * order;
        (is_square && block.squares().all(matches)).then_some(Self { corner, order, seed })
    }

    pub fn into_drawing(self) -> Growth {
        Growth { shuffle: self, round: RefCell::new(self.first_round()) }
    }

    fn first_round(self) -> Round {
        let (before, mut rng) = (Diamond::new(self.order), Rng::with_seed(self.seed.into()));
        let mut after = before.clone();
        after.grow(&mut rng);
        Round { before, after, rng }
    }
}

/// The diamond on either side of one round.
struct Round {
    before: Diamond,
    after: Diamond,
    rng: Rng,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Lift,
    Slide,
    Fill,
}

/// The order that a step's round starts from, and its phase. The first round only fills.
fn round_of(step: usize) -> (usize, Phase) {
    let step = step.saturating_add(2);
    (step / 3, [Phase::Lift, Phase::Slide, Phase::Fill][step % 3])
}

/// A shuffle keeps only the round in view, as to work out any other from the seed is quick.
pub struct Growth {
    shuffle: Shuffle,
    round: RefCell<Round>,
}

/// A moment in a round.
struct Scene<'a> {
    shuffle: Shuffle,
    round: Ref<'a, Round>,
    phase: Phase,
    /// How far the phase has come, from 0 to 1.
    progress: f64,
}

impl Growth {
    fn count(&self) -> usize {
        3 * self.shuffle.order - 2
    }

    fn scene(&self, position: f64) -> Scene<'_> {
        let step = (position as usize).min(self.count() - 1);
        let (order, phase) = round_of(step);
        if self.round.borrow().before.order() > order {
            self.round.replace(self.shuffle.first_round());
        }
        if self.round.borrow().before.order() < order {
            let Round { before, after, rng } = &mut *self.round.borrow_mut();
            (after.order()..order).for_each(|_| after.grow(rng));
            *before = after.clone();
            after.grow(rng);
        }
        let progress = (position - step as f64).clamp(0.0, 1.0);
        Scene { shuffle: self.shuffle, round: self.round.borrow(), phase, progress }
    }
}

impl Scene<'_> {
    /// The domino that starts on `start`, before or after the slide: its heading, and whether it
    /// is one that the round lifts or lays.
    fn domino(&self, start: Square, has_slid: bool) -> Option<(Direction, bool)> {
        let diamond = if has_slid { &self.round.after } else { &self.round.before };
        let Shuffle { corner, order, .. } = self.shuffle;
        let within = |line: usize, first: usize| line.wrapping_sub(first + order - diamond.order());
        let (row, col) = (within(start.row, corner.row), within(start.col, corner.col));
        let heading = diamond.heading(Square::new(row, col))?;
        // A pair is lifted face to face, and laid back to back.
        let (down, right) = if has_slid { heading.opposite() } else { heading }.offset();
        let next = Square::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        Some((heading, diamond.heading(next) == Some(heading.opposite())))
    }

    /// The heading of the domino that starts on `start`, at the nearest whole step.
    fn heading(&self, start: Square) -> Option<Direction> {
        let is_done = self.progress >= 0.5;
        let (has_slid, shows_all) = match self.phase {
            Phase::Lift => (false, !is_done),
            Phase::Slide => (is_done, false),
            Phase::Fill => (true, is_done),
        };
        let (heading, changes) = self.domino(start, has_slid)?;
        (shows_all || !changes).then_some(heading)
    }

    fn paint_shapes(&self, pen: &mut Pen) {
        let (slid, presence) = match self.phase {
            Phase::Lift => (0.0, 1.0 - self.progress),
            Phase::Slide => (self.progress, 0.0),
            Phase::Fill => (0.0, self.progress),
        };
        let Block { top, left, bottom, right } = pen.view.window;
        let reach =
            Block { top: top.saturating_sub(1), left: left.saturating_sub(1), bottom, right };
        let found: Vec<_> = reach
            .squares()
            .filter_map(|start| Some((start, self.domino(start, self.phase == Phase::Fill)?)))
            .collect();
        let opacities = [(false, 100), (true, (presence * 100.0) as u8)];
        for (changes, opacity) in opacities.into_iter().filter(|&(_, opacity)| opacity > 0) {
            for heading in Direction::ALL {
                let dominoes: Vec<_> = (found.iter())
                    .filter(|&&(_, kind)| kind == (heading, changes))
                    .map(|&(start, _)| halves(start, heading).map(|at| at.shifted(heading, slid)))
                    .collect();
                paint_dominoes(pen, &dominoes, paint_of(heading).faded(opacity), Weight::Full);
                if !pen.view.has_room(14.0) {
                    continue;
                }
                let ink = if heading == Direction::Left { Role::Shadow } else { Role::Panel };
                for half in dominoes.into_iter().flatten() {
                    let arrow = Shape::arrowhead(half, half.shifted(heading, 0.08), 0.16);
                    pen.stroke(arrow, ink.faded(80).faded(opacity), 0.07, 1.0);
                }
            }
        }
    }
}

impl Drawing<Board> for Growth {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let (mut pen, scene) = (Pen::new(view), self.scene(view.position));
        if view.detailed {
            paint_squares(&mut pen, board, false);
            scene.paint_shapes(&mut pen);
        } else {
            paint_pixels(&mut pen, board, |start| scene.heading(start));
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, position: f64) -> Message {
        let scene = self.scene(position);
        let Some((start, heading)) = covering(square, |start| scene.heading(start)) else {
            return describe_square(board, square, None);
        };
        let end = board.size().neighbour(start, lie(heading)).unwrap_or(start);
        let plain = describe_square(board, square, Some(if start == square { end } else { start }));
        plain.with_detail(message!("domino-square-heading", way = heading.name()))
    }

    fn steps(&self) -> Option<Steps> {
        Some(Steps {
            count: self.count(),
            noun: message!("report-step-noun"),
            rest: self.count(),
            listed: false,
        })
    }

    fn step_duration(&self, step: usize) -> f64 {
        SLOWEST_STEP * (SLOW_ROUNDS / round_of(step).0 as f64).min(1.0)
    }

    fn step_label(&self, _: &Board, step: usize) -> Message {
        match round_of(step) {
            (_, Phase::Lift) => message!("domino-growth-lift"),
            (_, Phase::Slide) => message!("domino-growth-slide"),
            (order, Phase::Fill) => {
                message!("domino-growth-fill", order = order + 1)
            }
        }
    }
}
