//! A tiling's height function (Thurston).
//!
//! Going clockwise round a dark square, or the other way round a light one, each side climbs by 1,
//! but for the side inside its domino, which falls by 3. Round a hole that lacks more of one colour
//! the heights form a spiral, which has to be cut somewhere.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{HOLE_SHADE, scale, shade_of};
use crate::budget::slices::repeat;
use crate::domino::Board;
use crate::domino::draw::board::paint_squares;
use crate::domino::draw::tiling::Tiling;
use crate::figure::{Drawing, Figure, Pen, Point, Role, Shape, View};
use crate::{Budget, Direction, Message, Puzzle, Size, Square, Stopped, message};

/// A square's corners, clockwise.
#[derive(Clone, Copy)]
enum Corner {
    TopLeft,
    TopRight,
    BottomRight,
    BottomLeft,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heights {
    size: Size,
    tiling: Tiling,
    /// By square, the height of its lowest corner. That is the same for both halves of a domino.
    levels: Vec<i32>,
    highest: i32,
    pub has_cliffs: bool,
}

impl Heights {
    /// Each separate piece of the board has its lowest corner at 0.
    pub async fn of(board: &Board, tiling: Tiling, budget: &Budget) -> Result<Self, Stopped> {
        let size = board.size();
        let levels = vec![0; size.area()];
        let mut heights = Self { size, tiling, levels, highest: 0, has_cliffs: false };
        let (mut known, mut piece) = (vec![false; size.area()], Vec::<u32>::new());
        let (mut queue, mut roots) = (VecDeque::new(), size.squares());
        repeat(budget, || {
            let Some((square, level)) = queue.pop_front() else {
                heights.ground(&piece);
                piece.clear();
                let Some(root) = roots.next() else { return false };
                queue.extend(
                    (board.is_present(root) && !known[size.index(root)]).then_some((root, 0)),
                );
                return true;
            };
            let index = size.index(square);
            if std::mem::replace(&mut known[index], true) {
                return true;
            }
            heights.levels[index] = level;
            piece.push(index as u32);
            for way in Direction::ALL {
                let Some((other, rise)) = heights.rise(board, square, way) else { continue };
                if known[size.index(other)] {
                    heights.has_cliffs |= heights.level(other) != level + rise;
                } else if other.row == square.row {
                    // Finishing each row first makes the cliffs straight.
                    queue.push_front((other, level + rise));
                } else {
                    queue.push_back((other, level + rise));
                }
            }
            true
        })
        .await?;
        Ok(heights)
    }

    fn ground(&mut self, piece: &[u32]) {
        let lowest = piece.iter().map(|&index| self.levels[index as usize]).min().unwrap_or(0);
        for &index in piece {
            self.levels[index as usize] -= lowest;
            self.highest = self.highest.max(self.levels[index as usize]);
        }
    }

    fn level(&self, square: Square) -> i32 {
        if self.size.contains(square) { self.levels[self.size.index(square)] } else { 0 }
    }

    /// How far a corner of a covered square is above its lowest.
    fn lift(&self, board: &Board, square: Square, corner: Corner) -> Option<i32> {
        let inner_side_from = match self.tiling.way(square)? {
            Direction::Up => Corner::TopLeft,
            Direction::Right => Corner::TopRight,
            Direction::Down => Corner::BottomRight,
            Direction::Left => Corner::BottomLeft,
        };
        let anticlockwise = (inner_side_from as i32 - corner as i32).rem_euclid(4);
        Some(if board.is_dark(square) { 3 - anticlockwise } else { anticlockwise })
    }

    /// The next square this `way`, and by how much its level should be higher.
    fn rise(&self, board: &Board, square: Square, way: Direction) -> Option<(Square, i32)> {
        let (own, theirs) = match way {
            Direction::Up => (Corner::TopLeft, Corner::BottomLeft),
            Direction::Down => (Corner::BottomLeft, Corner::TopLeft),
            Direction::Left => (Corner::TopLeft, Corner::TopRight),
            Direction::Right => (Corner::TopRight, Corner::TopLeft),
        };
        let other = self.size.neighbour(square, way)?;
        Some((other, self.lift(board, square, own)? - self.lift(board, other, theirs)?))
    }

    fn height(&self, board: &Board, square: Square, corner: Corner) -> Option<i32> {
        Some(self.lift(board, square, corner)? + self.level(square))
    }

    fn shade(&self, square: Square) -> u8 {
        if self.tiling.way(square).is_none() {
            return HOLE_SHADE;
        }
        shade_of((2 * self.level(square) - self.highest) as f32 / self.highest.max(1) as f32)
    }

    fn paint_numbers(&self, pen: &mut Pen, board: &Board) {
        let window = pen.view.window;
        let mut numbers = Vec::new();
        for row in window.top..=window.bottom {
            for col in window.left..=window.right {
                let (above, before) = (row.wrapping_sub(1), col.wrapping_sub(1));
                let around = [
                    (Square::new(row, col), Corner::TopLeft),
                    (Square::new(row, before), Corner::TopRight),
                    (Square::new(above, before), Corner::BottomRight),
                    (Square::new(above, col), Corner::BottomLeft),
                ];
                let height =
                    around.into_iter().find_map(|(at, corner)| self.height(board, at, corner));
                numbers.extend(height.map(|height| (Point::corner(row, col), height.to_string())));
            }
        }
        let radius = pen.view.css_pixels(12.0).min(0.27);
        numbers.iter().for_each(|&(at, _)| pen.fill(Shape::disc(at, radius), Role::Panel));
        for (at, number) in &numbers {
            pen.label(*at, number, Role::Ink, radius * (2.6 / number.len() as f64).min(1.2));
        }
    }
}

impl Drawing<Board> for Heights {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        if !view.detailed {
            pen.rasterise(scale(), |square, _| self.shade(square));
            return pen.finish();
        }
        paint_squares(&mut pen, board, false);
        for (shade, paint) in (0..HOLE_SHADE).zip(scale()) {
            pen.fill_squares(&|square| self.shade(square) == shade, paint);
        }
        if view.has_room(24.0) {
            // The rule for climbing speaks of the dark squares.
            let is_dark = |square| board.is_present(square) && board.is_dark(square);
            pen.fill_squares(&is_dark, Role::Shadow.faded(12));
        }
        let is_edge = |square, side: Direction| match self.tiling.way(square) {
            Some(way) => way != side,
            None => {
                let (down, right) = side.offset();
                let Square { row, col } = square;
                let before =
                    Square::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                self.tiling.way(before).is_some()
            }
        };
        pen.edges(&is_edge, Role::Ink.faded(55), view.snapped(0.035));
        let is_cliff = |square, side| {
            let rise = self.rise(board, square, side);
            rise.is_some_and(|(other, rise)| self.level(other) != self.level(square) + rise)
        };
        pen.edges(&is_cliff, Role::Ink, view.snapped(0.14).max(view.css_pixels(3.0)));
        if view.has_room(24.0) {
            self.paint_numbers(&mut pen, board);
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, position: f64) -> Message {
        let plain = self.tiling.describe(board, square, position);
        match self.height(board, square, Corner::TopLeft) {
            Some(height) => {
                plain.with_detail(message!("domino-square-height", height = height.to_string()))
            }
            None => plain,
        }
    }
}
