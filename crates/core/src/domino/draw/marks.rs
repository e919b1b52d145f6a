//! What the layers put on a domino board.

use serde::{Deserialize, Serialize};

use super::board::{PaintOptions, paint_bare, paint_board};
use super::random::RandomMarks;
use super::tiling::Tiling;
use crate::domino::Board;
use crate::figure::{Drawing, Figure, Pen, Plane, Point, Role, Shape, SquareList, View};
use crate::{Message, Square, message};

/// What a layer puts on a domino board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DominoMarks(pub(super) Marks);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Marks {
    Dominoes(Tiling),
    Random(RandomMarks),
    /// 1 on the squares whose change gives a tiling, once `first` has been changed.
    WhatIf {
        first: Option<Square>,
        works: Plane,
    },
    /// A closed tour, whose first square is repeated, and where it is cut a second time.
    Tour {
        squares: SquareList,
        second_cut: usize,
    },
}

impl Marks {
    pub fn into_drawing(self, board: &Board) -> Box<dyn Drawing<Board>> {
        match self {
            Self::Dominoes(tiling) => Box::new(tiling),
            Self::Random(marks) => marks.into_drawing(board),
            Self::WhatIf { first, works } => Box::new(WhatIf {
                first: first.map(|first| (first, toggled(board, &[first]))),
                works,
            }),
            Self::Tour { squares, second_cut } => Box::new(Tour { squares, second_cut }),
        }
    }
}

/// `board` with each of `squares` removed or restored.
pub fn toggled(board: &Board, squares: &[Square]) -> Board {
    let mut changed = board.clone();
    squares.iter().for_each(|&square| changed.set_present(square, !board.is_present(square)));
    changed
}

struct WhatIf {
    /// The first change, and the board after it.
    first: Option<(Square, Board)>,
    works: Plane,
}

impl WhatIf {
    fn shown<'a>(&'a self, board: &'a Board) -> &'a Board {
        self.first.as_ref().map_or(board, |(_, changed)| changed)
    }
}

impl Drawing<Board> for WhatIf {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        let options = PaintOptions {
            highlights: Some((&self.works, &[Role::Yes])),
            ..PaintOptions::default()
        };
        paint_board(&mut pen, self.shown(board), &Tiling::default(), options);
        if let Some((first, _)) = self.first {
            pen.badge(first, "1", Role::Mark, 0.3);
            pen.beacon(first.into(), Role::Mark);
        }
        if view.detailed {
            let squares = view.window.squares().filter(|&square| self.works.at(square) != 0);
            pen.verdict_badges(&squares.map(Point::from).collect::<Vec<_>>(), true, 0.24);
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, position: f64) -> Message {
        let plain = Tiling::default().describe(self.shown(board), square, position);
        match self.works.at(square) {
            0 => plain,
            _ => plain.with_aside(message!("domino-square-what-if")),
        }
    }
}

struct Tour {
    squares: SquareList,
    second_cut: usize,
}

impl Drawing<Board> for Tour {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        paint_board(&mut pen, board, &Tiling::default(), PaintOptions::default());
        let last = self.squares.len().saturating_sub(1);
        let stretches =
            [(1..self.second_cut, Role::Piece), (self.second_cut + 1..last, Role::Mark)];
        if !view.detailed {
            return pen.finish();
        }
        pen.stroke(pen.trail_along(&self.squares, 0, last as f64, 0.0), Role::Muted, 0.03, 1.0);
        for (stretch, role) in stretches {
            let line = pen.trail_along(
                &self.squares,
                stretch.start,
                stretch.len().saturating_sub(1) as f64,
                0.0,
            );
            pen.stroke(line, role, 0.08, 1.0);
            for step in stretch.clone().step_by(2) {
                let Some(square) =
                    self.squares.get(step).filter(|&square| view.window.contains(square))
                else {
                    continue;
                };
                match self.squares.get(step + 1).filter(|_| step + 1 < stretch.end) {
                    Some(other) => {
                        pen.stroke(Shape::line(&[square.into(), other.into()]), role, 0.42, 1.0)
                    }
                    None => paint_bare(&mut pen, &[square]),
                }
            }
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, position: f64) -> Message {
        let plain = Tiling::default().describe(board, square, position);
        match self.squares.position(square) {
            Some(step) => plain.with_detail(message!("domino-square-on-tour", number = step + 1)),
            None => plain,
        }
    }
}
