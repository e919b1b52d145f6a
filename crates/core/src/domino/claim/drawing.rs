//! How a player's claim looks on the board.

use super::{CHOSEN, OTHER, Tally, squares_of};
use crate::domino::Board;
use crate::domino::draw::board::{describe_square, paint_squares, paint_token};
use crate::figure::{Block, Drawing, Figure, Paint, Pen, Role, Shape, View};
use crate::{Message, Square, message};

/// A side of a bottleneck is numbered only up to this many squares.
const MOST_NUMBERED: usize = 99;

pub(super) struct ClaimDrawing {
    tally: Tally,
    is_colouring: bool,
}

impl ClaimDrawing {
    pub fn new(tally: Tally, is_colouring: bool) -> Self {
        Self { tally, is_colouring }
    }

    /// The subject of each side in a sentence, and its paint.
    fn sides(&self) -> [(u8, &'static str, Role); 2] {
        if self.is_colouring {
            [(CHOSEN, "coloured", Role::SecondMark), (OTHER, "plain", Role::LightSquare)]
        } else {
            [(CHOSEN, "squares", Role::Mark), (OTHER, "neighbours", Role::SecondMark)]
        }
    }

    fn paint_sides(&self, pen: &mut Pen) {
        let (view, Tally { sides, counts, .. }) = (pen.view, &self.tally);
        for ((side, subject, role), &count) in self.sides().into_iter().zip(counts) {
            let is_lit = view.spotlights(subject);
            let in_view = view.window.squares().filter(|&square| sides.at(square) == side);
            if !self.is_colouring {
                in_view.for_each(|square| paint_token(pen, square, role, side == CHOSEN, is_lit));
            } else if side == CHOSEN {
                in_view.for_each(|square| paint_token(pen, square, role, false, true));
            }
            if (is_lit || !self.is_colouring) && count <= MOST_NUMBERED {
                let ink = if role == Role::LightSquare { Role::Ink } else { Role::Panel };
                for (square, number) in squares_of(sides, side).zip(1_usize..) {
                    pen.label(square, &number.to_string(), ink, 0.32);
                }
            }
        }
    }
}

impl Drawing<Board> for ClaimDrawing {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        if view.detailed {
            // The board's own chequer would answer the question that a colouring asks.
            paint_squares(&mut pen, board, view.chequer && !self.is_colouring);
            self.paint_sides(&mut pen);
        } else {
            let [(_, _, chosen), (_, _, other)] = self.sides();
            let paints = [Role::LightSquare, chosen, other, Role::Panel].map(Paint::from);
            pen.rasterise(paints.to_vec(), |square, _| {
                if board.is_present(square) { self.tally.sides.at(square) } else { 3 }
            });
        }
        if let Some(block) = self.focus() {
            let domino: Shape = pen.inset(block, 0.07, 0.2);
            pen.stroke(domino.clone(), Role::Panel, 0.15, 5.0);
            pen.stroke(domino, Role::No, 0.08, 2.5);
            pen.beacon(block, Role::No);
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, _: f64) -> Message {
        let bare = describe_square(board, square, None);
        match self.tally.sides.at(square) {
            0 => bare,
            side if self.is_colouring => message!("claim-square", isColoured = side == CHOSEN),
            CHOSEN => bare.with_detail(message!("domino-square-marked")),
            _ => bare.with_detail(message!("domino-square-neighbour")),
        }
    }

    fn subject_at(&self, _: &Board, square: Square) -> Option<String> {
        // On a colouring every square has a subject, so the pointer would always light up half of them.
        let is_meant = |side| !self.is_colouring && side == self.tally.sides.at(square);
        let (_, subject, _) = self.sides().into_iter().find(|&(side, ..)| is_meant(side))?;
        Some(subject.into())
    }

    fn focus(&self) -> Option<Block> {
        let [one, other] = self.tally.clash?;
        let (first, last) = (one.min(other), one.max(other));
        Some(Block { top: first.row, left: first.col, bottom: last.row + 1, right: last.col + 1 })
    }
}
