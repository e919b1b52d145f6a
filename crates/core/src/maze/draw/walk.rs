//! A walk through a maze as a timeline: a loop, a route or a player's trail.

use super::board::{Plain, Tints, flags, paint_maze};
use super::route::RouteMarks;
use crate::figure::{
    Block, Drawing, Figure, Pen, Plane, Point, Role, Shape, SquareList, Steps, View,
};
use crate::maze::Board;
use crate::maze::cell::{GOAL, START};
use crate::{Message, Puzzle, Square, message};

/// The loop is drawn in the second role of the series, so regions leave that one out.
const REGION_ROLES: [Role; 5] =
    [Role::Piece, Role::SecondPiece, Role::SecondMark, Role::ThirdMark, Role::FourthMark];
const TRAIL_WIDTH: f64 = 0.2;
const BEND: f64 = 0.36;

/// What a walk is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A loop that is an answer, or none.
    Loop,
    /// A route that is an answer, or none.
    Route,
    /// A route between two cells that were picked, which are lettered A and B.
    Picked,
    /// A player's trail, which ends by meeting itself at that step if it closes a loop.
    Trail { meets: Option<usize> },
}

pub struct Walk {
    cells: SquareList,
    /// How many of its steps a player has taken before the timeline starts.
    given: usize,
    purpose: Purpose,
    block: Option<Block>,
    /// The ends, the wall between them, and a route that is shown beside a loop.
    route: RouteMarks,
    /// The tints of the regions, if there are several.
    regions: Option<Plane>,
}

impl Walk {
    pub fn new(cells: SquareList, given: usize, purpose: Purpose, route: RouteMarks) -> Self {
        let block = cells.block().or_else(|| route.block());
        Self { cells, given, purpose, block, route, regions: None }
    }

    pub fn over(self, regions: Option<Plane>) -> Self {
        Self { regions, ..self }
    }

    fn count(&self) -> usize {
        self.cells.len().saturating_sub(1 + self.given)
    }

    fn paint_answer(&self, pen: &mut Pen, length: f64) {
        let (cells, given, view) = (&self.cells, self.given, pen.view);
        let width = |subject, usual| if view.spotlights(subject) { 0.42 } else { usual };
        if given > 0 {
            paint_trail(pen, cells, 0, given as f64, Role::Piece, TRAIL_WIDTH);
        }
        if self.purpose != Purpose::Loop {
            return paint_trail(
                pen,
                cells,
                given,
                length,
                Role::Piece,
                width("route", TRAIL_WIDTH),
            );
        }
        // The route is the thinner, so that both show where they run together.
        let beside = &self.route.cells;
        let usual = if beside.is_empty() { TRAIL_WIDTH } else { 0.28 };
        paint_trail(pen, cells, given, length, Role::Mark, width("cycle", usual));
        let line = pen.trail_along(beside, 0, beside.len().saturating_sub(1) as f64, BEND);
        if view.monochrome && !beside.is_empty() {
            pen.stroke(line.clone(), Role::Panel, 0.16, 2.0);
            pen.dashed(line, Role::Piece, 0.08, 0.2);
        } else {
            pen.stroke(line, Role::Piece, width("route", 0.1), 1.5);
        }
        if let Some(block) = self.block.filter(|_| !cells.is_empty()) {
            pen.beacon(block, Role::Mark);
        }
    }
}

/// A line that takes `length` steps along `cells` from the `first`, with a dot at its head.
pub fn paint_trail(
    pen: &mut Pen,
    cells: &SquareList,
    first: usize,
    length: f64,
    role: Role,
    width: f64,
) {
    pen.stroke(pen.trail_along(cells, first, length, BEND), role, width, 2.0);
    let cell = |steps: f64| cells.get(first + steps as usize).map(Point::from);
    if let Some((from, to)) = cell(length).zip(cell(length.ceil())) {
        pen.disc(from.towards(to, length.fract()), 0.25, role);
    }
}

/// The maze, with its regions told apart. Hatching that reached a cell's sides could be taken for
/// walls, so where there is room it is kept to the middle.
fn paint_regions(pen: &mut Pen, board: &Board, regions: Option<&Plane>) {
    let view = pen.view;
    let roles = REGION_ROLES.map(|role| (role, if view.spotlights("regions") { 50 } else { 20 }));
    let Some(plane) = regions.filter(|_| view.monochrome && view.has_room(24.0)) else {
        return paint_maze(pen, board, regions.map(|plane| Tints { plane, roles: &roles }));
    };
    paint_maze(pen, board, None);
    for ((role, strength), byte) in roles.into_iter().zip(1..) {
        let is_unmarked = |&square: &Square| flags(board, square) & (START | GOAL) == 0;
        for square in plane.squares_where(|tint| tint == byte).filter(is_unmarked) {
            pen.fill(Shape::disc(square, 0.26), Role::Floor.mixed(role, strength));
        }
    }
}

impl Drawing<Board> for Walk {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        paint_regions(&mut pen, board, self.regions.as_ref());
        self.route.paint_wall(&mut pen);
        let (cells, count) = (&self.cells, self.count() as f64);
        let length = view.position.max(0.0).min(count);
        if let Purpose::Trail { meets } = self.purpose {
            cells.get(0).into_iter().for_each(|start| pen.disc(start, 0.16, Role::Piece));
            paint_trail(&mut pen, cells, 0, length, Role::Piece, TRAIL_WIDTH);
            if let Some(first) = meets.filter(|_| length == count) {
                paint_trail(&mut pen, cells, first, count - first as f64, Role::Mark, 0.28);
            }
        } else {
            self.paint_answer(&mut pen, length);
        }
        if self.purpose == Purpose::Picked {
            for (end, letter) in self.route.ends.iter().zip(["A", "B"]) {
                pen.badge(end, letter, Role::Piece, 0.32);
            }
        } else {
            self.route.paint_ends(&mut pen);
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, position: f64) -> Message {
        let plain = Plain.describe(board, square, position);
        let is_on = |squares: &SquareList| squares.position(square).is_some();
        let place = match (self.purpose, is_on(&self.cells)) {
            (Purpose::Loop, true) if self.given == 0 => message!("maze-square-on-loop"),
            (Purpose::Route | Purpose::Picked, true) => message!("maze-square-on-route"),
            (_, true) => message!("maze-square-on-trail"),
            _ if is_on(&self.route.cells) => message!("maze-square-on-route"),
            _ if is_on(&self.route.ends) => message!("maze-square-end"),
            _ => return plain,
        };
        plain.with_aside(place)
    }

    fn steps(&self) -> Option<Steps> {
        let count = self.count();
        (!self.cells.is_empty()).then_some(Steps {
            count,
            noun: message!("report-step-noun"),
            rest: count,
            listed: false,
        })
    }

    fn step_label(&self, board: &Board, step: usize) -> Message {
        let to = self.cells.get(step.saturating_add(self.given + 1));
        to.map(|to| message!("maze-step-to", square = board.name_of(to))).unwrap_or_default()
    }

    fn subject_at(&self, _: &Board, square: Square) -> Option<String> {
        let is_ahead = self.cells.position(square).is_some_and(|step| step >= self.given);
        let subject = match self.purpose {
            Purpose::Loop if is_ahead => "cycle",
            Purpose::Route if is_ahead => "route",
            _ if self.route.cells.position(square).is_some() => "route",
            _ if self.route.wall_squares().any(|other| other == square) => "wall",
            _ => self.regions.as_ref().map(|_| "regions")?,
        };
        Some(subject.into())
    }

    fn focus(&self) -> Option<Block> {
        self.block
    }
}
