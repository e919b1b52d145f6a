//! The table, its balls and their flight.

use crate::figure::{Drawing, Figure, Paint, Pen, Point, Role, Segment, Shape, View};
use crate::fling::{Board, Leg};
use crate::{Direction, Message, Size, Square, message};

pub const BALL_RADIUS: f64 = 0.37;
const CORNER_RADIUS: f64 = 0.14;
const DARKER: Paint = Role::DarkSquare.mixed(Role::LightSquare, 55).faded(34);
const BORDER: Paint = Role::DarkSquare.mixed(Role::Ink, 15);

/// The board with nothing added.
pub struct Plain;

impl Drawing<Board> for Plain {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        paint_board(&mut pen, board);
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, _: f64) -> Message {
        if board.has_ball(square) {
            message!("fling-square-ball")
        } else {
            message!("fling-square-empty")
        }
    }
}

/// The table with the balls of `board`.
pub fn paint_board(pen: &mut Pen, board: &Board) {
    paint_table(pen);
    board.balls().for_each(|ball| paint_ball(pen, ball, Role::Piece));
}

pub fn paint_table(pen: &mut Pen) {
    let View { size, window, chequer, monochrome, .. } = *pen.view;
    let whole = pen.inset(size.into(), 0.0, CORNER_RADIUS);
    pen.fill(whole.clone(), Role::Floor);
    if chequer && !monochrome {
        for square in
            window.squares().filter(|square| (size.rows ^ square.row ^ square.col) & 1 == 1)
        {
            pen.fill(tile(size, square), DARKER);
        }
    } else {
        let is_inner =
            |square: Square, side| size.contains(square) && size.neighbour(square, side).is_some();
        pen.edges(&is_inner, BORDER.faded(45), pen.view.css_pixels(1.0));
    }
    pen.stroke(whole, BORDER, 0.02, if monochrome { 2.0 } else { 1.0 });
}

/// A square, rounded where it is a corner of the table.
fn tile(size: Size, square: Square) -> Shape {
    use Direction::{Down, Left, Right, Up};
    let is_edge = |side| size.neighbour(square, side).is_none();
    let corners = [(Left, Up), (Up, Right), (Right, Down), (Down, Left)];
    if !corners.iter().any(|&(one, other)| is_edge(one) && is_edge(other)) {
        return Shape::block(square);
    }
    let mut segments = vec![Segment::Move(Point::from(square).shifted(Left, 0.5))];
    for (one, other) in corners {
        let corner = Point::from(square).shifted(one, 0.5).shifted(other, 0.5);
        let radius = if is_edge(one) && is_edge(other) { CORNER_RADIUS } else { 0.0 };
        segments.push(Segment::Line(corner.shifted(other, -radius)));
        segments.push(Segment::Curve(corner, corner.shifted(one, -radius)));
    }
    Shape::Path(segments)
}

pub fn paint_ball(pen: &mut Pen, at: impl Into<Point>, paint: impl Into<Paint>) {
    pen.fill(Shape::Ball { centre: at.into(), radius: BALL_RADIUS }, paint);
}

/// Whether the ball moves at all, rather than only passing the push on.
pub fn takes_time(leg: &Leg) -> bool {
    leg.leaves || leg.from != leg.to
}

/// The table and the balls of `before`, a `share` of the way through a fling.
pub fn paint_flight(pen: &mut Pen, before: &Board, direction: Direction, legs: &[Leg], share: f64) {
    let mut still = *before;
    legs.iter().for_each(|leg| still.set_ball(leg.from, false));
    paint_board(pen, &still);
    let mut elapsed = share * legs.iter().filter(|leg| takes_time(leg)).count() as f64;
    for (index, leg) in legs.iter().enumerate() {
        let (from, done) = (Point::from(leg.from), elapsed.clamp(0.0, 1.0));
        let to = Point::from(leg.to).shifted(direction, if leg.leaves { 0.9 } else { 0.0 });
        let gone = if leg.leaves { ((done - 0.6) / 0.4).max(0.0) } else { 0.0 };
        paint_ball(pen, from.towards(to, done), Role::Piece.faded(percent(1.0 - gone)));
        if index > 0 && elapsed > 0.0 && elapsed < 0.8 {
            let impact = Shape::disc(from.shifted(direction, -0.5), 0.12 + 0.4 * elapsed);
            pen.stroke(impact, Role::Mark.faded(percent(0.8 - elapsed)), 0.05, 1.0);
        }
        if takes_time(leg) {
            elapsed -= 1.0;
        }
    }
}

fn percent(share: f64) -> u8 {
    (share * 100.0) as u8
}
