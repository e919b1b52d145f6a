//! The colouring on the board: the chequer sweeps in, pairs are tied, and the surplus is ringed.

use super::{Count, Event};
use crate::domino::draw::board::{PaintOptions, paint_bare, paint_board};
use crate::domino::draw::tiling::Tiling;
use crate::domino::trace::colour_key;
use crate::figure::{Pen, Plane, Point, Role, Shape};
use crate::trace::Show;
use crate::{Message, Puzzle, Square, message};

impl Count {
    fn partner(&self, square: Square) -> Option<Square> {
        self.partners[square].checked_sub(1).map(|index| self.board.size().square(index as usize))
    }

    /// The board with the chequer on the first `share` of its diagonals.
    fn paint_sweep(&self, pen: &mut Pen, share: f64) {
        let mut view = pen.view.clone();
        view.chequer = false;
        let mut plain = Pen::new(&view);
        paint_board(&mut plain, &self.board, &Tiling::default(), PaintOptions::default());
        *pen = Pen::over(plain.finish(), pen.view);
        let front = (share * (view.size.rows + view.size.cols) as f64) as usize;
        let is_dark = |at: Square| self.board.is_present(at) && self.board.is_dark(at);
        if view.detailed {
            pen.fill_squares(&|at| at.row + at.col < front && is_dark(at), Role::DarkSquare);
        }
    }

    /// Two dots and a line, which is dashed if no domino could lie there.
    fn paint_pairs(&self, pen: &mut Pen, pairs: &[[Square; 2]], role: Role, share: f64) {
        for &[a, b] in pairs {
            let line = Shape::line(&[a.into(), Point::from(a).towards(b.into(), share)]);
            match a.direction_to(b) {
                Some(_) => pen.stroke(line, role, 0.1, 1.0),
                None => pen.dashed(line, role, 0.05, 0.14),
            }
        }
        pairs.iter().flatten().for_each(|&end| pen.fill(Shape::disc(end, 0.16), role));
    }
}

impl Show for Count {
    fn paint(&self, pen: &mut Pen, share: f64) {
        match self.event {
            Event::Start => return self.paint_sweep(pen, 0.0),
            Event::Colour if share < 1.0 => return self.paint_sweep(pen, share),
            _ => {}
        }
        let is_over = matches!(self.event, Event::Surplus);
        let latest = if let Event::Pair(pair) = self.event { Some(pair) } else { None };
        let (mut plane, mut pairs, mut left) = (Plane::blank(pen.view.size), vec![], vec![]);
        for square in pen.view.window.squares().filter(|&square| self.board.is_present(square)) {
            match self.partner(square) {
                _ if !pen.view.detailed => {
                    plane.set(
                        square,
                        if self.partners[square] > 0 { 1 } else { 2 * u8::from(is_over) },
                    );
                }
                Some(_) if latest.is_some_and(|pair| pair.contains(&square)) => {}
                Some(other) if square < other || !pen.view.window.contains(other) => {
                    pairs.push([square, other]);
                }
                None if is_over => left.push(square),
                _ => {}
            }
        }
        let highlights = Some((&plane, &[Role::Piece, Role::Mark][..]));
        let options = PaintOptions { highlights, needs_chequer: true, ..PaintOptions::default() };
        paint_board(pen, &self.board, &Tiling::default(), options);
        self.paint_pairs(pen, &pairs, Role::Piece, 1.0);
        self.paint_pairs(pen, latest.as_slice(), Role::Mark, share);
        paint_bare(pen, &left);
    }

    fn describe(&self, square: Square) -> Message {
        let colour = colour_key(self.board.is_dark(square));
        match self.partner(square) {
            _ if !self.board.is_present(square) => message!("trace-square-removed"),
            _ if matches!(self.event, Event::Start) => message!("trace-square-present"),
            None => message!("trace-colouring-square-single", colour),
            Some(other) => message!(
                "trace-colouring-square-paired",
                colour,
                partner = self.board.name_of(other)
            ),
        }
    }

    fn duration(&self) -> f64 {
        if matches!(self.event, Event::Colour) { 700.0 } else { 160.0 }
    }
}
