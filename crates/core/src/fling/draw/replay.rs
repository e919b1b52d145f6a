//! A line of moves as a timeline, for answers and for games.

use super::board::{BALL_RADIUS, Plain, paint_board, paint_flight, takes_time};
use super::name_move;
use crate::figure::{Drawing, Figure, Pen, Point, Role, Steps, View};
use crate::fling::{Board, Leg};
use crate::{Message, Move, Square, message};

const LEG_MS: f64 = 165.0;
/// How many moves after the next one are sketched in. More would tangle.
const MOVES_AHEAD: usize = 2;
/// In CSS pixels. Smaller squares have room for only the next move.
const ROOMY_CELL: f64 = 48.0;

struct Shot {
    before: Board,
    fling: Move,
    legs: Vec<Leg>,
}

pub struct Replay {
    shots: Vec<Shot>,
    end: Board,
    /// For moves that are yet to be made, what the sentence calls them.
    subject: Option<&'static str>,
}

impl Replay {
    /// Moves that have been made, up to the first illegal one. It rests at its end.
    pub fn game(start: &Board, moves: &[Move]) -> Self {
        let (mut shots, mut end) = (Vec::new(), *start);
        for &fling in moves {
            let Ok(flight) = end.flight(fling) else { break };
            shots.push(Shot { before: end, fling, legs: flight.legs });
            end = end.after(fling);
        }
        Self { shots, end, subject: None }
    }

    /// Moves to be made, drawn as numbered arrows. It rests at its start.
    pub fn plan(start: &Board, moves: &[Move], subject: &'static str) -> Self {
        Self { subject: Some(subject), ..Self::game(start, moves) }
    }

    pub fn len(&self) -> usize {
        self.shots.len()
    }

    pub fn end(&self) -> Board {
        self.end
    }

    fn board_at(&self, step: usize) -> &Board {
        self.shots.get(step).map_or(&self.end, |shot| &shot.before)
    }

    /// The move after `step` in bold, and those after that in grey.
    fn paint_plan(&self, pen: &mut Pen, step: usize) {
        let shown = if pen.view.has_room(ROOMY_CELL) { 1 + MOVES_AHEAD } else { 1 };
        let plan =
            self.shots.get(step..self.len().min(step.saturating_add(shown))).unwrap_or_default();
        let bold = if pen.view.spotlight.is_some() { 0.13 } else { 0.08 };
        for (ahead, Shot { fling, legs, .. }) in plan.iter().enumerate().rev() {
            let (role, clearance, width) = if ahead == 0 {
                (Role::Mark, BALL_RADIUS + 0.08, bold)
            } else {
                (Role::Muted, 0.2, 0.04)
            };
            // An arrow stops short of a square that carries a later move's number.
            let is_numbered = plan.iter().any(|other| other.fling.from == legs[0].to);
            let tail = Point::from(fling.from).shifted(fling.direction, clearance);
            let tip = Point::from(legs[0].to)
                .shifted(fling.direction, if is_numbered { -0.24 } else { 0.25 });
            pen.arrow(tail, tip, role, width);
        }
        for (ahead, shot) in plan.iter().enumerate().rev() {
            let (role, radius) = if ahead == 0 { (Role::Mark, 0.25) } else { (Role::Muted, 0.17) };
            pen.badge(shot.fling.from, &(step + ahead + 1).to_string(), role, radius);
        }
    }
}

impl Drawing<Board> for Replay {
    fn draw(&self, _: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        let (step, share) = (view.position as usize, view.position.fract());
        match self.shots.get(step) {
            Some(Shot { before, fling, legs }) if share > 0.0 => {
                paint_flight(&mut pen, before, fling.direction, legs, share);
            }
            _ => {
                paint_board(&mut pen, self.board_at(step));
                if self.subject.is_some() {
                    self.paint_plan(&mut pen, step);
                }
            }
        }
        pen.finish()
    }

    fn describe(&self, _: &Board, square: Square, position: f64) -> Message {
        let step = position as usize;
        let what = Plain.describe(self.board_at(step), square, position);
        match self.shots.get(step) {
            Some(Shot { fling, .. }) if self.subject.is_some() && fling.from == square => {
                what.with_detail(message!("fling-square-flung-next", way = fling.direction.name()))
            }
            _ => what,
        }
    }

    fn steps(&self) -> Option<Steps> {
        let rest = if self.subject.is_some() { 0 } else { self.len() };
        Some(Steps { count: self.len(), noun: message!("fling-move-noun"), rest, listed: true })
    }

    fn step_duration(&self, step: usize) -> f64 {
        let rolls = |shot: &Shot| shot.legs.iter().filter(|leg| takes_time(leg)).count();
        LEG_MS * self.shots.get(step).map_or(1, rolls) as f64
    }

    fn step_label(&self, _: &Board, step: usize) -> Message {
        self.shots.get(step).map(|shot| name_move(&shot.before, shot.fling)).unwrap_or_default()
    }

    fn subject_at(&self, _: &Board, square: Square) -> Option<String> {
        self.subject
            .filter(|_| self.shots.first().is_some_and(|shot| shot.fling.from == square))
            .map(String::from)
    }
}
