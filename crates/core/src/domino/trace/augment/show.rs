//! The matching on the board: the graph, the dominoes on its links, and the search among them.

use super::{Domino, Event, Matching};
use crate::domino::draw::board::{
    PaintOptions, Weight, paint_bare, paint_board, paint_dominoes, paint_token,
};
use crate::domino::draw::tiling::Tiling;
use crate::domino::trace::{colour_key, neighbours};
use crate::figure::{Pen, Plane, Point, Role, Shape};
use crate::trace::Show;
use crate::{Message, Puzzle, Square, message};

impl Matching {
    /// The domino that the step is laying.
    fn arriving(&self) -> Option<Domino> {
        match self.event {
            Event::Fill(domino) => Some(domino),
            Event::Lay { place } => Some([self.path[place], self.path[place + 1]]),
            _ => None,
        }
    }

    fn paint_far_out(&self, pen: &mut Pen) {
        let (mut tiling, mut plane) = (Tiling::blank(pen.view.size), Plane::blank(pen.view.size));
        for square in pen.view.window.squares() {
            self.partner(square).into_iter().for_each(|other| tiling.lay(square, other));
        }
        self.queue.iter().chain(&self.reached()).for_each(|&square| plane.set(square, 1));
        self.path.iter().for_each(|&square| plane.set(square, 2));
        let highlights = Some((&plane, &[Role::Mark, Role::Ink][..]));
        paint_board(
            pen,
            &self.board,
            &tiling,
            PaintOptions { highlights, ..PaintOptions::default() },
        );
    }

    fn present(&self, pen: &Pen) -> Vec<Square> {
        pen.view.window.squares().filter(|&square| self.board.is_present(square)).collect()
    }

    fn paint_graph(&self, pen: &mut Pen, share: f64) {
        let (squares, paint) = (self.present(pen), Role::Ink.mixed(Role::DarkSquare, 55));
        for &square in &squares {
            for next in neighbours(&self.board, square).filter(|&next| next > square) {
                let end = Point::from(square).towards(next.into(), share);
                pen.stroke(Shape::line(&[square.into(), end]), paint, 0.025, 1.0);
            }
        }
        squares.iter().for_each(|&square| pen.fill(Shape::disc(square, 0.07), paint));
    }

    fn paint_dominoes(&self, pen: &mut Pen, share: f64) {
        let is_still = |square| !self.arriving().is_some_and(|domino| domino.contains(&square));
        let halves = |square| {
            let other = self.partner(square).filter(|&other| other > square && is_still(square))?;
            Some([square, other].map(Point::from))
        };
        let still: Vec<_> = self.present(pen).into_iter().filter_map(halves).collect();
        match self.event {
            Event::Bottleneck => paint_dominoes(pen, &still, Role::Piece, Weight::Faint),
            Event::Done => paint_dominoes(pen, &still, Role::Piece, Weight::Full),
            _ => paint_dominoes(pen, &still, Role::Piece, Weight::Slim),
        }
        let along = |place: usize| Point::from(self.path[place]);
        let (halves, opacity) = match self.event {
            Event::Lift { place } => ([along(place + 1), along(place + 2)], 1.0 - 0.6 * share),
            // It draws back onto the square that it keeps, and then reaches out to the new one.
            Event::Lay { place } if place + 2 < self.path.len() => {
                let (kept, reach) = (along(place + 1), 2.0 * share - 1.0);
                let other = along(if reach < 0.0 { place + 2 } else { place });
                ([kept, kept.towards(other, reach.abs())], 0.4 + 0.6 * share)
            }
            _ => match self.arriving() {
                Some(domino) => (domino.map(Point::from), share),
                None => return,
            },
        };
        let paint = Role::SecondPiece.faded((100.0 * opacity) as u8);
        paint_dominoes(pen, &[halves], paint, Weight::Slim);
    }

    /// The ways that the search has taken, with a dot on each square that it has queued.
    fn paint_search(&self, pen: &mut Pen, share: f64) {
        let added = if let Event::Reach { added, .. } = self.event { added } else { 0 };
        let in_view = |&(_, square): &(usize, &Square)| pen.view.window.contains(*square);
        let queued: Vec<_> = self.queue.iter().enumerate().filter(in_view).collect();
        for &(place, &square) in &queued {
            if let Some(entry) = self.partner(square)
                && let Some(from) = self.reached_from(entry)
            {
                let length = if place + added >= self.queue.len() { 2.0 * share } else { 2.0 };
                let way = pen.trail(&|step| [from, entry, square][step].into(), length, 0.0);
                pen.stroke(way, Role::Mark, 0.08, 1.5);
            }
        }
        for &(place, &square) in &queued {
            let is_waiting = place >= self.taken;
            if place + added < self.queue.len() || share >= 1.0 {
                pen.disc(square, if is_waiting { 0.17 } else { 0.1 }, Role::Mark);
            }
        }
        if let Event::Reach { at, .. } = self.event {
            pen.stroke(Shape::disc(at, 0.3), Role::Ink, 0.05, 1.5);
        }
    }

    /// The part of the path that is still to be gone along.
    fn paint_path(&self, pen: &mut Pen, from: usize, share: f64) {
        let Some(path @ [first, .., last]) = self.path.get(from..) else { return };
        let line = pen.trail(&|step| path[step].into(), share * (path.len() - 1) as f64, 0.0);
        pen.stroke(line.clone(), Role::Panel, 0.17, 3.5);
        pen.stroke(line, Role::Mark, 0.1, 2.0);
        paint_bare(pen, &[*first, *last]);
    }
}

impl Show for Matching {
    fn paint(&self, pen: &mut Pen, share: f64) {
        if !pen.view.detailed {
            return self.paint_far_out(pen);
        }
        let needs_chequer = matches!(self.event, Event::Bottleneck);
        paint_board(
            pen,
            &self.board,
            &Tiling::default(),
            PaintOptions { needs_chequer, ..PaintOptions::default() },
        );
        match self.event {
            Event::Start | Event::Bottleneck | Event::Done => {}
            _ if !pen.view.has_room(12.0) => {}
            Event::Graph => self.paint_graph(pen, share),
            _ => self.paint_graph(pen, 1.0),
        }
        self.paint_dominoes(pen, share);
        match self.event {
            Event::Start | Event::Graph | Event::Fill(_) => {}
            Event::Search(_) | Event::Reach { .. } => {
                self.paint_search(pen, share);
                paint_bare(pen, &self.queue[..1]);
            }
            Event::Path => self.paint_path(pen, 0, share),
            Event::Lift { place } => self.paint_path(pen, place, 1.0),
            Event::Lay { place } => self.paint_path(pen, place + 2, 1.0),
            Event::Bottleneck => {
                let window = pen.view.window;
                for (squares, role) in [(&self.queue, Role::Mark), (&self.reached(), Role::Piece)] {
                    for &square in squares.iter().filter(|&&square| window.contains(square)) {
                        paint_token(pen, square, role, role == Role::Mark, false);
                    }
                }
            }
            Event::Done => {
                let mut bare = self.present(pen);
                bare.retain(|&square| self.partner(square).is_none());
                paint_bare(pen, &bare);
            }
        }
    }

    fn describe(&self, square: Square) -> Message {
        if !self.board.is_present(square) {
            return message!("trace-square-removed");
        }
        let colour = colour_key(self.board.is_dark(square));
        let cover = match self.partner(square) {
            Some(other) => {
                message!("trace-augment-square-covered", colour, other = self.board.name_of(other))
            }
            None => message!("trace-augment-square-bare", colour),
        };
        match self.queue.iter().position(|&queued| queued == square) {
            _ if self.path.contains(&square) => message!("trace-augment-square-on-path", cover),
            _ if !self.path.is_empty() => cover,
            Some(place) if place >= self.taken => message!("trace-augment-square-queued", cover),
            Some(_) => message!("trace-augment-square-searched", cover),
            None => cover,
        }
    }

    fn duration(&self) -> f64 {
        match self.event {
            Event::Graph | Event::Path => 600.0,
            Event::Reach { .. } | Event::Lay { .. } => 360.0,
            _ => 160.0,
        }
    }
}
