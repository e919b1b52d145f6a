//! A place in an algorithm's run, which can be moved either way.

use std::str::FromStr;

use serde::Serialize;

use super::checkpoints::{Checkpoints, Cursor};
use super::{Algorithm, Run, Step, Structure};
use crate::{Budget, Message, Size, Stopped, message};

/// How far past the present step the end and the key moment are looked for.
const HORIZON: u64 = 2_000_000;
/// A maze's walkthroughs, and the colouring, take fewer steps than this for each square.
const STEPS_PER_SQUARE: u64 = 8;
/// No board's [`step_limit`](Walkthrough::step_limit) is as high. A higher number means the end.
const HIGHEST_STEP: u64 = 200_000_000;
/// The budget is charged once for this many steps.
const STEPS_PER_CHARGE: u64 = 256;
const COST_OF_STEP: u64 = 25;
const COST_OF_SENTENCE: u64 = 200;

/// A step, by its number or by its part in the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// The step with this number, from 0, or the last if there are fewer.
    Step(u64),
    /// The step that decides the matter, or comes nearest to that.
    Key,
    /// The last step.
    End,
}

/// Text that names no [`Moment`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", message!("trace-unknown-moment"))]
pub struct UnknownMoment;

impl FromStr for Moment {
    type Err = UnknownMoment;

    fn from_str(text: &str) -> Result<Self, UnknownMoment> {
        match text {
            "key" => Ok(Self::Key),
            "end" => Ok(Self::End),
            number => number.parse().map(Self::Step).map_err(|_| UnknownMoment),
        }
    }
}

/// Why a walkthrough is not at the moment that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Unreached {
    /// The run does not end within its limit.
    TooLong {
        /// Its [`step_limit`](Walkthrough::step_limit).
        limit: u64,
    },
    /// The budget ran out.
    Stopped(#[from] Stopped),
}

impl Unreached {
    /// The same as a sentence.
    pub fn message(&self) -> Message {
        match *self {
            Self::TooLong { limit } => message!("trace-end-not-reached", limit),
            Self::Stopped(_) => message!("layer-search-stopped"),
        }
    }
}

/// What is known of a run as a whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Outline {
    /// The number of the furthest step that has been made.
    pub last: u64,
    /// Whether the run ends there.
    pub complete: bool,
    /// The number of the key moment among the steps so far.
    pub key: u64,
}

/// An algorithm on a board, at one of its steps. Steps are made as they are asked for, and its
/// memory does not grow with their number.
pub struct Walkthrough {
    algorithm: Algorithm,
    size: Size,
    start: Box<dyn Fn() -> Box<dyn Run>>,
    reader: Cursor,
    /// The run that is going ahead to find the end.
    scout: Option<Cursor>,
    checkpoints: Checkpoints,
    outline: Outline,
    key_importance: usize,
}

impl Walkthrough {
    pub(crate) fn new<R: Run + 'static>(
        algorithm: Algorithm,
        size: Size,
        start: impl Fn() -> R + 'static,
    ) -> Self {
        Self {
            algorithm,
            size,
            reader: Cursor { run: Box::new(start()), at: 0 },
            start: Box::new(move || Box::new(start())),
            scout: None,
            checkpoints: Checkpoints::default(),
            outline: Outline::default(),
            key_importance: 0,
        }
    }

    /// The algorithm that is run.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of the present step. Step 0 is the board before anything is done.
    pub fn position(&self) -> u64 {
        self.reader.at
    }

    /// The present step.
    pub fn step(&self) -> Step {
        self.reader.run.step()
    }

    /// The algorithm's data after the present step.
    pub fn data(&self) -> Vec<Structure> {
        self.reader.run.data()
    }

    /// What is known so far of the run's length and key moment.
    pub fn outline(&self) -> Outline {
        self.outline
    }

    /// Takes one step, unless the run is over.
    pub fn advance(&mut self) -> bool {
        let moved = self.reader.advance();
        self.outline.record(&self.reader, moved, &mut self.key_importance);
        moved
    }

    /// Calls `on_step` at the present step and at each after it, `most` times at most, or until the
    /// budget runs out. It returns whether the run has ended. If not, the walkthrough is left at the
    /// first step that was not visited.
    pub async fn visit(
        &mut self,
        most: usize,
        budget: &Budget,
        mut on_step: impl FnMut(&Self),
    ) -> bool {
        for _ in 0..most {
            on_step(self);
            if !self.advance() {
                return true;
            }
            if budget.spend(COST_OF_SENTENCE).await.is_err() {
                break;
            }
        }
        false
    }

    /// How far a run is followed in search of its end. Only a search that grows faster than the
    /// board can be longer.
    pub fn step_limit(&self) -> u64 {
        HORIZON + STEPS_PER_SQUARE * self.size.area() as u64
    }

    /// Moves to `moment`. If it fails, it stays at a step on the way.
    pub async fn go_to(&mut self, moment: Moment, budget: &Budget) -> Result<(), Unreached> {
        let target = match moment {
            Moment::Step(step @ ..=HIGHEST_STEP) => step,
            Moment::Key => self.survey(budget).await?.key,
            Moment::Step(_) | Moment::End => {
                let limit = self.step_limit();
                self.go_to_step(limit.max(self.outline.last), budget).await?;
                return if self.outline.complete {
                    Ok(())
                } else {
                    Err(Unreached::TooLong { limit })
                };
            }
        };
        Ok(self.go_to_step(target, budget).await?)
    }

    async fn go_to_step(&mut self, step: u64, budget: &Budget) -> Result<(), Stopped> {
        let target = if self.outline.complete { step.min(self.outline.last) } else { step };
        let nearest = self.checkpoints.last_up_to(target).map_or(0, |kept| kept.at);
        if !(nearest..=target).contains(&self.reader.at) {
            self.reader = self.resume_before(target);
        }
        while self.reader.at < target && self.advance() {
            self.checkpoints.offer(&self.reader, target);
            charge(self.reader.at, budget).await?;
        }
        Ok(())
    }

    /// Runs ahead to the end, or for two million steps, and leaves the present step as it is.
    /// If it is stopped, the next call carries on.
    pub async fn survey(&mut self, budget: &Budget) -> Result<Outline, Stopped> {
        let horizon = self.reader.at.saturating_add(HORIZON);
        // The horizon moves with the reader. A new survey waits until half of the last one is used up.
        let is_far_ahead = self.scout.is_none() && self.outline.last >= horizon - HORIZON / 2;
        if self.outline.complete || is_far_ahead {
            return Ok(self.outline);
        }
        let scout = self.scout.take().unwrap_or_else(|| self.resume_before(self.outline.last));
        let scout = self.scout.insert(scout);
        while !self.outline.complete && scout.at < horizon {
            let moved = scout.advance();
            self.outline.record(scout, moved, &mut self.key_importance);
            self.checkpoints.offer(scout, self.reader.at);
            charge(scout.at, budget).await?;
        }
        self.scout = None;
        Ok(self.outline)
    }

    /// Roughly the memory that its copies of the run take.
    pub fn bytes(&self) -> usize {
        let scout = self.scout.as_ref().map_or(0, |scout| scout.run.bytes());
        self.reader.run.bytes() + scout + self.checkpoints.bytes()
    }

    pub(super) fn run(&self) -> &dyn Run {
        &*self.reader.run
    }

    fn resume_before(&self, step: u64) -> Cursor {
        let kept = self.checkpoints.last_up_to(step);
        kept.map_or_else(|| Cursor { run: (self.start)(), at: 0 }, Cursor::copy)
    }
}

impl Outline {
    /// Updates the outline after `cursor` has tried to take a step.
    fn record(&mut self, cursor: &Cursor, moved: bool, key_importance: &mut usize) {
        self.complete |= !moved;
        if cursor.at > self.last {
            self.last = cursor.at;
            let importance = cursor.run.importance();
            if importance > *key_importance {
                (self.key, *key_importance) = (cursor.at, importance);
            }
        }
    }
}

async fn charge(step: u64, budget: &Budget) -> Result<(), Stopped> {
    if step.is_multiple_of(STEPS_PER_CHARGE) {
        budget.spend(STEPS_PER_CHARGE * COST_OF_STEP).await
    } else {
        Ok(())
    }
}
