//! A walk through a maze as a timeline: a loop, a route or a player's trail.

use super::board::{Plain, Tints, flags, paint_maze};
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

/// What a walk is.
pub enum Purpose {
    /// An answer: a loop, or none, over the tints of the regions if there are several.
    Loop { regions: Option<Plane> },
    /// A player's trail, which ends by meeting itself at that step if the game is won.
    Trail { meets: Option<usize> },
    /// A route between its lettered ends, which are there even if it is not.
    Route { ends: Vec<Square> },
}

pub struct Walk {
    cells: SquareList,
    /// How many of its steps a player has taken before the timeline starts.
    given: usize,
    purpose: Purpose,
    block: Option<Block>,
}

impl Walk {
    pub fn new(cells: SquareList, given: usize, purpose: Purpose) -> Self {
        let block = match &purpose {
            Purpose::Route { ends } if cells.is_empty() => Block::around(ends.iter().copied()),
            _ => cells.block(),
        };
        Self { cells, given, purpose, block }
    }

    fn count(&self) -> usize {
        self.cells.len().saturating_sub(1 + self.given)
    }

    fn regions(&self) -> Option<&Plane> {
        match &self.purpose {
            Purpose::Loop { regions } => regions.as_ref(),
            _ => None,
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
    pen.stroke(pen.trail_along(cells, first, length, 0.36), role, width, 2.0);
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
        paint_regions(&mut pen, board, self.regions());
        let (cells, count) = (&self.cells, self.count() as f64);
        let length = view.position.max(0.0).min(count);
        match &self.purpose {
            Purpose::Loop { .. } => {
                if self.given > 0 {
                    paint_trail(&mut pen, cells, 0, self.given as f64, Role::Piece, TRAIL_WIDTH);
                }
                let width = if view.spotlights("cycle") { 0.42 } else { TRAIL_WIDTH };
                paint_trail(&mut pen, cells, self.given, length, Role::Mark, width);
                self.block.into_iter().for_each(|block| pen.beacon(block, Role::Mark));
            }
            Purpose::Trail { meets } => {
                cells.get(0).into_iter().for_each(|start| pen.disc(start, 0.16, Role::Piece));
                paint_trail(&mut pen, cells, 0, length, Role::Piece, TRAIL_WIDTH);
                if let Some(first) = meets.filter(|_| length == count) {
                    paint_trail(&mut pen, cells, first, count - first as f64, Role::Mark, 0.28);
                }
            }
            Purpose::Route { ends } => {
                paint_trail(&mut pen, cells, 0, length, Role::Piece, TRAIL_WIDTH);
                for (&end, letter) in ends.iter().zip(["A", "B"]) {
                    pen.badge(end, letter, Role::Piece, 0.32);
                }
            }
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, position: f64) -> Message {
        let plain = Plain.describe(board, square, position);
        let place = match (&self.purpose, self.cells.position(square)) {
            (Purpose::Route { ends }, None) if ends.contains(&square) => {
                message!("maze-square-on-route")
            }
            (_, None) => return plain,
            (Purpose::Loop { .. }, Some(_)) if self.given == 0 => message!("maze-square-on-loop"),
            (Purpose::Route { .. }, Some(_)) => message!("maze-square-on-route"),
            (_, Some(_)) => message!("maze-square-on-trail"),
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
        match (&self.purpose, self.cells.position(square)) {
            (Purpose::Loop { .. }, Some(step)) if step >= self.given => Some("cycle".into()),
            _ => self.regions().map(|_| "regions".into()),
        }
    }

    fn focus(&self) -> Option<Block> {
        self.block
    }
}
