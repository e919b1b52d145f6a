//! What the layers put on a maze.

use serde::{Deserialize, Serialize};

use super::board::{Plain, Tints, flags, paint_maze};
use super::route::RouteMarks;
use super::walk::{Purpose, Walk};
use crate::figure::{Block, Drawing, Figure, Pen, Plane, Point, Role, Shape, View};
use crate::maze::cell::{SOLID, WALL_BELOW, WALL_RIGHT};
use crate::maze::{Board, DeadEnds};
use crate::{Direction, Message, Square, message};

/// More changes than this are not each ringed on a far-out view.
const MOST_BEACONS: usize = 12;
/// Changes that spread over more squares than this could not be seen together.
const WIDEST_FOCUS: usize = 40;

/// What a layer puts on a maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MazeMarks(pub(super) Marks);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Marks {
    /// Per square, the flags that would change the number of loops.
    WhatIf(Plane),
    /// Per square, the flags that are to be changed.
    Repair(Plane),
    DeadEnds(Plane),
    Route(RouteMarks),
}

impl Marks {
    pub fn into_drawing(self) -> Box<dyn Drawing<Board>> {
        match self {
            Self::WhatIf(changes) => Box::new(Changes {
                changes,
                spoken: |parts| message!("maze-square-what-if", parts),
                first: Vec::new(),
            }),
            Self::Repair(changes) => {
                let first = changes.squares_where(|flags| flags != 0).take(MOST_BEACONS).collect();
                Box::new(Changes {
                    changes,
                    spoken: |parts| message!("maze-square-repair", parts),
                    first,
                })
            }
            Self::DeadEnds(cells) => Box::new(BlindAlleys(cells)),
            Self::Route(mut route) => {
                Box::new(Walk::new(std::mem::take(&mut route.cells), 0, Purpose::Picked, route))
            }
        }
    }
}

/// Walls or tiles to toggle: a dot where one would go, and a bar or a square where one would come.
struct Changes {
    changes: Plane,
    /// Tells a screen reader which parts of a square are meant.
    spoken: fn(Message) -> Message,
    /// The changes that are pointed out on a large maze.
    first: Vec<Square>,
}

impl Changes {
    /// The middle of each wall or tile in view with this `flag` that is to be toggled and `is_there`.
    fn places(&self, board: &Board, view: &View, flag: u8, is_there: bool) -> Vec<Point> {
        let is_meant = |&square: &Square| {
            self.changes.at(square) & flag != 0 && (flags(board, square) & flag != 0) == is_there
        };
        let offset = |wall| if flag == wall { 0.5 } else { 0.0 };
        let middle = |square| Point::from(square).moved(offset(WALL_RIGHT), offset(WALL_BELOW));
        view.window.squares().filter(is_meant).map(middle).collect()
    }

    fn paint_shapes(&self, pen: &mut Pen, board: &Board) {
        let view = pen.view;
        for (flag, radius) in [(WALL_RIGHT, 0.11), (WALL_BELOW, 0.11), (SOLID, 0.22)] {
            pen.discs(&self.places(board, view, flag, true), radius, Role::Mark);
        }
        for (flag, along) in [(WALL_RIGHT, Direction::Down), (WALL_BELOW, Direction::Right)] {
            let places = self.places(board, view, flag, false);
            // Without its colour, only a hollow bar differs from a wall.
            let coats: &[_] = match view.monochrome {
                true => &[(Role::Piece, 0.2, 4.0), (Role::Panel, 0.11, 2.0)],
                false => &[(Role::Piece, 0.12, 2.0)],
            };
            for &(role, width, least) in coats {
                for middle in &places {
                    let ends = [-0.25, 0.25].map(|reach| middle.shifted(along, reach));
                    pen.stroke(Shape::line(&ends), role, width, least);
                }
            }
        }
        for middle in self.places(board, view, SOLID, false) {
            let tile = Square::new(middle.y as usize, middle.x as usize);
            pen.fill(pen.inset(tile.into(), 0.3, 0.05), Role::Piece);
        }
    }
}

impl Drawing<Board> for Changes {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        if view.detailed {
            paint_maze(&mut pen, board, None);
            self.paint_shapes(&mut pen, board);
        } else {
            // Whichever flags a square has to change, it is tinted alike.
            let roles = [(Role::Mark, 70); SOLID as usize];
            paint_maze(&mut pen, board, Some(Tints { plane: &self.changes, roles: &roles }));
        }
        self.first.iter().for_each(|&square| pen.beacon(square.into(), Role::Mark));
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, position: f64) -> Message {
        let changes = |side: &Direction| {
            let flag = if matches!(side, Direction::Left | Direction::Right) {
                WALL_RIGHT
            } else {
                WALL_BELOW
            };
            let owner = board.size.neighbour(square, *side).map(|other| other.min(square));
            owner.is_some_and(|owner| self.changes.at(owner) & flag != 0)
        };
        let mut what: Vec<_> = Direction::ALL
            .into_iter()
            .filter(changes)
            .map(|side| message!("direction", way = side.name()))
            .collect();
        if self.changes.at(square) & SOLID != 0 {
            what.push(message!("maze-square-tile"));
        }
        let plain = Plain.describe(board, square, position);
        if what.is_empty() { plain } else { plain.with_aside((self.spoken)(Message::commas(what))) }
    }

    fn focus(&self) -> Option<Block> {
        let all = Block::around(self.first.iter().copied())?;
        Some(if all.rows().len().max(all.cols().len()) <= WIDEST_FOCUS {
            all
        } else {
            self.first[0].into()
        })
    }
}

/// The [`DeadEnds::cells`].
struct BlindAlleys(Plane);

impl Drawing<Board> for BlindAlleys {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        let roles = &[(Role::SecondMark, 16), (Role::SecondMark, 30)];
        paint_maze(&mut pen, board, Some(Tints { plane: &self.0, roles }));
        if view.detailed {
            let ends = view.window.squares().filter(|&square| self.0.at(square) == DeadEnds::END);
            pen.discs(&ends.map(Point::from).collect::<Vec<_>>(), 0.13, Role::SecondMark);
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, position: f64) -> Message {
        let plain = Plain.describe(board, square, position);
        match self.0.at(square) {
            DeadEnds::END => plain.with_aside(message!("maze-square-dead-end")),
            _ => plain,
        }
    }
}
