//! The search on the board: the position, with an arrow for each fling to try and a cross for each
//! that has failed.

use super::{Event, Loss, Search};
use crate::figure::{Drawing, Pen, Point, Role, Shape};
use crate::fling::draw::board::{BALL_RADIUS, Plain, paint_board, paint_flight, takes_time};
use crate::fling::{Board, Leg};
use crate::trace::Show;
use crate::{Message, Move, Square, message};

const LEG_MS: f64 = 165.0;

impl Search {
    /// The fling that the step makes or undoes, with the position that it is made in.
    fn flight(&self) -> Option<(&Board, Move, Vec<Leg>)> {
        let (before, fling) = match self.event {
            Event::Fling(fling) => (&self.callers.last()?.position, fling),
            Event::Undo(fling) => (&self.call.position, fling),
            _ => return None,
        };
        Some((before, fling, before.flight(fling).ok()?.legs))
    }

    fn paint_choices(&self, pen: &mut Pen) {
        let tried = self.call.failed.len();
        for (place, fling) in self.call.flings.iter().enumerate() {
            let out = |distance| Point::from(fling.from).shifted(fling.direction, distance);
            if place < tried {
                pen.stroke(Shape::cross(out(BALL_RADIUS + 0.24), 0.09), Role::No, 0.06, 2.0);
            } else {
                let (role, width) =
                    if place == tried { (Role::Mark, 0.08) } else { (Role::Muted, 0.04) };
                pen.arrow(out(BALL_RADIUS + 0.08), out(BALL_RADIUS + 0.5), role, width);
            }
        }
    }
}

impl Show for Search {
    fn paint(&self, pen: &mut Pen, share: f64) {
        if let Some((before, fling, legs)) = self.flight().filter(|_| share < 1.0) {
            let share = if matches!(self.event, Event::Undo(_)) { 1.0 - share } else { share };
            return paint_flight(pen, before, fling.direction, &legs, share);
        }
        paint_board(pen, &self.call.position);
        let verdict = match self.event {
            Event::Won => true,
            Event::Lost(Loss::DeadEnd | Loss::MetBefore { .. }) => false,
            _ => return self.paint_choices(pen),
        };
        self.call.position.balls().for_each(|ball| pen.verdict_badge(ball, verdict, 0.2));
    }

    fn describe(&self, square: Square) -> Message {
        let own = self.call.flings.iter().enumerate().filter(|(_, fling)| fling.from == square);
        let flings = own.map(|(place, fling)| {
            let (direction, failed) = (fling.direction.name(), place < self.call.failed.len());
            message!("trace-backtrack-square", direction, failed)
        });
        flings.fold(Plain.describe(&self.call.position, square, 0.0), Message::with_detail)
    }

    fn duration(&self) -> f64 {
        let rolls = |legs: Vec<Leg>| legs.iter().filter(|leg| takes_time(leg)).count();
        LEG_MS * self.flight().map_or(0, |(_, _, legs)| rolls(legs)) as f64
    }
}
