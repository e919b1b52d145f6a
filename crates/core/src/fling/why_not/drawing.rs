//! A lost position with its reason drawn on it.

use crate::figure::{Drawing, Figure, Pen, Point, Role, Shape, Steps, View};
use crate::fling::draw::board::{BALL_RADIUS, Plain, paint_ball, paint_board, paint_table};
use crate::fling::draw::{groups::Groups, name_move, replay::Replay};
use crate::fling::{Board, Why};
use crate::{Direction, Message, Move, Puzzle, Square, message};

// The subjects that the sentences mention.
const STUCK: &str = "stuck";
const OUT_OF_REACH: &str = "out-of-reach";
const AREA: &str = "area";

pub struct Lost {
    pub position: Board,
    pub why: Why,
    /// The position before, and the fling that led here.
    pub arrival: Option<(Board, Move)>,
    /// One of a corner's cases, in place of the position.
    pub case: Option<usize>,
    /// For each legal fling, the place in a tree that it leads to.
    pub targets: Vec<usize>,
}

impl Lost {
    fn replay(&self) -> Option<Replay> {
        self.arrival.map(|(before, fling)| Replay::game(&before, &[fling]))
    }

    pub fn stuck_balls(&self) -> &[Square] {
        match &self.why {
            Why::Stranded { ball } => std::slice::from_ref(ball),
            Why::Corner { cases, .. } => cases.get(self.case.unwrap_or(0)).map_or(&[], |case| case),
            _ => &[],
        }
    }

    /// Whether `square` is in one of the two empty quarters round the stranded `ball`.
    fn is_out_of_reach(&self, ball: Square, square: Square) -> bool {
        let is_in = |slope: isize, other: Square| {
            let down = other.row as isize - ball.row as isize;
            let across = other.col as isize - ball.col as isize;
            down.abs() + across.abs() > 1 && down * across * slope >= 0
        };
        let slope = if self.position.balls().any(|other| is_in(1, other)) { -1 } else { 1 };
        is_in(slope, square)
    }

    /// Where a stuck ball stays stranded even with the `area` full of helpers. Those are crossed.
    fn stranded(&self, area: &[Square]) -> Board {
        let mut fullest = self.position.cleared();
        area.iter().chain(self.stuck_balls()).for_each(|&square| fullest.set_ball(square, true));
        fullest.with_bits(fullest.bits().loose())
    }

    /// Whether a ball of this corner, in its present case, is drawn with a cross.
    pub fn corner_has_cross(&self) -> bool {
        let Why::Corner { area, .. } = &self.why else { return false };
        let stranded = self.stranded(area);
        self.stuck_balls().iter().any(|&ball| stranded.has_ball(ball))
    }

    fn paint_flings(&self, pen: &mut Pen) {
        paint_board(pen, &self.position);
        let flings = self.position.legal_moves();
        let along =
            |fling: &Move, distance| Point::from(fling.from).shifted(fling.direction, distance);
        let width = if pen.view.spotlights("flings") { 0.11 } else { 0.07 };
        for fling in &flings {
            pen.arrow(along(fling, BALL_RADIUS + 0.08), along(fling, 0.92), Role::Mark, width);
        }
        for (fling, target) in flings.iter().zip(&self.targets) {
            pen.badge(along(fling, 0.4), &(target + 1).to_string(), Role::Mark, 0.27);
        }
    }

    fn paint_stranded(&self, pen: &mut Pen, ball: Square) {
        paint_table(pen);
        let shade = Role::No.faded(if pen.view.spotlights(OUT_OF_REACH) { 34 } else { 16 });
        pen.fill_squares(&|square| self.is_out_of_reach(ball, square), shade);
        for way in Direction::ALL {
            let line =
                std::iter::successors(Some(ball), |&at| self.position.size().neighbour(at, way));
            if let Some(end) = line.skip(2).last() {
                let ends =
                    [Point::from(ball).shifted(way, 1.6), Point::from(end).shifted(way, 0.4)];
                pen.dashed(Shape::line(&ends), Role::No, 0.035, 0.13);
            }
        }
        self.position.balls().for_each(|other| paint_ball(pen, other, Role::Piece));
        paint_stuck(pen, ball, true);
    }

    fn paint_corner(&self, pen: &mut Pen, area: &[Square]) {
        paint_area(pen, area);
        let stranded = self.stranded(area);
        for ball in self.position.balls().filter(|ball| self.case.is_none() && area.contains(ball))
        {
            paint_ball(pen, ball, Role::Piece);
        }
        self.stuck_balls().iter().for_each(|&ball| paint_stuck(pen, ball, stranded.has_ball(ball)));
    }

    fn paint_weights(&self, pen: &mut Pen, area: &[Square], weights: &[i32]) {
        paint_area(pen, area);
        self.position.balls().for_each(|ball| paint_ball(pen, ball, Role::Piece));
        for (&square, weight) in area.iter().zip(weights) {
            let paint = if self.position.has_ball(square) { Role::Panel } else { Role::Ink };
            let text = weight.to_string();
            pen.label(square, &text, paint, if text.len() > 2 { 0.36 } else { 0.44 });
        }
    }
}

/// The table, with `area` shaded and outlined.
fn paint_area(pen: &mut Pen, area: &[Square]) {
    paint_table(pen);
    let is_lit = pen.view.spotlights(AREA);
    pen.fill_squares(
        &|square| area.contains(&square),
        Role::Piece.faded(if is_lit { 36 } else { 18 }),
    );
    let is_rim = |square: Square, side| {
        let is_next_to = |&other: &Square| square.direction_to(other) == Some(side);
        area.contains(&square) != area.iter().any(is_next_to)
    };
    pen.edges(&is_rim, Role::Piece, if is_lit { 0.07 } else { 0.045 });
}

fn paint_stuck(pen: &mut Pen, ball: Square, is_stranded: bool) {
    if pen.view.spotlights(STUCK) {
        pen.stroke(Shape::disc(ball, BALL_RADIUS + 0.08), Role::No, 0.06, 2.0);
    }
    paint_ball(pen, ball, Role::No);
    if is_stranded {
        pen.stroke(Shape::cross(ball, 0.14), Role::Panel, 0.08, 1.5);
    } else {
        pen.label(ball, "!", Role::Panel, 0.48);
    }
}

impl Drawing<Board> for Lost {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        if let Some(replay) = self.replay().filter(|_| view.position < 1.0) {
            return replay.draw(board, view);
        }
        let mut pen = Pen::new(view);
        match &self.why {
            Why::Moves | Why::Lemmas { .. } => self.paint_flings(&mut pen),
            Why::NoBalls | Why::NoMove => paint_board(&mut pen, &self.position),
            Why::Stranded { ball } => self.paint_stranded(&mut pen, *ball),
            Why::Split { groups } => return Groups(groups.clone()).draw(board, view),
            Why::Corner { area, .. } => self.paint_corner(&mut pen, area),
            Why::Weights { area, weights } => self.paint_weights(&mut pen, area, weights),
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, position: f64) -> Message {
        let plain = Plain.describe(&self.position, square, position);
        match (&self.why, self.subject_at(board, square).as_deref()) {
            (Why::Split { groups }, _) => Groups(groups.clone()).describe(board, square, position),
            (Why::Weights { area, weights }, Some(_)) => {
                let weight = area.iter().zip(weights).find(|(other, _)| **other == square);
                let weight = weight.map_or(0, |(_, &weight)| weight).to_string();
                plain.with_detail(message!("lost-square-weight", weight))
            }
            (_, Some(STUCK)) => message!("lost-square-stuck"),
            (_, Some(OUT_OF_REACH)) => message!("lost-square-out-of-reach"),
            (_, Some(AREA)) => plain.with_detail(message!("lost-square-in-area")),
            _ => plain,
        }
    }

    fn steps(&self) -> Option<Steps> {
        self.arrival.map(|_| Steps {
            count: 1,
            noun: message!("lost-step-noun"),
            rest: 1,
            listed: false,
        })
    }

    fn step_duration(&self, step: usize) -> f64 {
        self.replay().map_or(0.0, |replay| replay.step_duration(step))
    }

    fn step_label(&self, board: &Board, _: usize) -> Message {
        self.arrival.map(|(_, fling)| name_move(board, fling)).unwrap_or_default()
    }

    fn subject_at(&self, board: &Board, square: Square) -> Option<String> {
        let subject = match &self.why {
            Why::Split { groups } => return Groups(groups.clone()).subject_at(board, square),
            _ if self.stuck_balls().contains(&square) => STUCK,
            Why::Stranded { ball } if self.is_out_of_reach(*ball, square) => OUT_OF_REACH,
            Why::Corner { area, .. } | Why::Weights { area, .. } if area.contains(&square) => AREA,
            _ => return None,
        };
        Some(subject.into())
    }
}
