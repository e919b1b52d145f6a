//! Each domino's chance as a heat map: a lozenge across the side that its two squares share.

use serde::{Deserialize, Serialize};

use super::{HOLE_SHADE, SHADES, scale, shade_of};
use crate::domino::draw::board::{describe_square, paint_squares};
use crate::domino::{Board, Chances};
use crate::figure::{Drawing, Figure, Pen, Plane, Point, Role, Shape, View};
use crate::{Direction, Message, Puzzle, Size, Square, message};

/// A chance is kept as 1 more than its percentage, which leaves the two ends for certainty.
const NEVER: u8 = 0;
const ALWAYS: u8 = 102;
/// The chance of any domino in open ground, in percent.
const USUAL: f32 = 25.0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeatMap {
    right: Plane,
    down: Plane,
}

impl HeatMap {
    pub fn new(size: Size, chances: &Chances) -> Self {
        let byte = |&chance: &f32| match chance {
            0.0 => NEVER,
            1.0 => ALWAYS,
            _ => (chance * 100.0).round() as u8 + 1,
        };
        let plane = |chances: &[f32]| Plane::new(size, chances.iter().map(byte).collect());
        Self { right: plane(&chances.right), down: plane(&chances.down) }
    }

    fn chance(&self, Square { row, col }: Square, way: Direction) -> u8 {
        match way {
            Direction::Right => self.right.at(Square::new(row, col)),
            Direction::Down => self.down.at(Square::new(row, col)),
            Direction::Left => self.right.at(Square::new(row, col.wrapping_sub(1))),
            Direction::Up => self.down.at(Square::new(row.wrapping_sub(1), col)),
        }
    }
}

fn partner(board: &Board, square: Square, way: Direction) -> Option<Square> {
    let other = board.size().neighbour(square, way)?;
    (board.is_present(square) && board.is_present(other)).then_some(other)
}

fn shade(chance: u8) -> u8 {
    let excess = f32::from(chance) - 1.0 - USUAL;
    // Most chances are near the usual, so the upper half of the scale is stretched there.
    shade_of(if excess < 0.0 { excess / USUAL } else { (excess / (100.0 - USUAL)).powf(0.7) })
}

fn percentage(chance: u8) -> String {
    match chance {
        NEVER => "0%".into(),
        1 => "<1%".into(),
        101 => ">99%".into(),
        ALWAYS.. => "100%".into(),
        _ => format!("{}%", chance - 1),
    }
}

impl Drawing<Board> for HeatMap {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        if !view.detailed {
            let shades: Vec<u8> = (0..=u8::MAX).map(shade).collect();
            pen.rasterise(scale(), |square, _| {
                let likeliest =
                    Direction::ALL.map(|way| self.chance(square, way)).into_iter().max();
                let likeliest = likeliest.filter(|_| board.is_present(square));
                likeliest.map_or(HOLE_SHADE, |chance| shades[usize::from(chance)])
            });
            return pen.finish();
        }
        paint_squares(&mut pen, board, false);
        let mut dominoes = Vec::new();
        for square in view.window.squares() {
            for way in [Direction::Right, Direction::Down] {
                let (chance, middle) =
                    (self.chance(square, way), Point::from(square).shifted(way, 0.5));
                dominoes
                    .extend(partner(board, square, way).map(|_| (shade(chance), chance, middle)));
            }
        }
        dominoes.sort_by_key(|&(shade, ..)| shade);
        let (paints, reach) = (scale(), if view.has_room(24.0) { 0.47 } else { 0.5 });
        for &(shade, _, middle) in &dominoes {
            let tips = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
            let lozenge = Shape::line(&tips.map(|tip| middle.shifted(tip, reach)));
            pen.fill(lozenge, paints[usize::from(shade)]);
        }
        if view.has_room(30.0) {
            for &(shade, chance, middle) in &dominoes {
                let is_strong = shade.abs_diff(SHADES) > SHADES * 2 / 3;
                let ink = if is_strong { Role::Panel } else { Role::Ink };
                pen.label(middle, &percentage(chance), ink, view.css_pixels(16.0).min(0.25));
            }
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, _: f64) -> Message {
        let dominoes = Direction::ALL.into_iter().filter_map(|way| {
            let other = board.name_of(partner(board, square, way)?);
            Some(message!(
                "domino-square-chance",
                chance = percentage(self.chance(square, way)),
                other
            ))
        });
        dominoes.fold(describe_square(board, square, None), Message::with_detail)
    }
}
