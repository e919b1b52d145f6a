//! Groups of balls that can never strike each other.

use super::board::{paint_ball, paint_table};
use crate::figure::{Block, Drawing, Figure, Pen, Role, View};
use crate::fling::Board;
use crate::{Message, Square, message};

pub struct Groups(pub Vec<Vec<Square>>);

/// A group's name. It is not a number, which could be taken for the size that the sentence gives.
pub fn letter(group: usize) -> char {
    // No two groups share a row, so there are fewer groups than letters.
    ('A'..='Z').nth(group).unwrap_or('?')
}

/// What the sentence and the drawing both call a group.
pub fn subject_of(group: usize) -> String {
    format!("group-{group}")
}

impl Groups {
    fn group_of(&self, square: Square) -> Option<usize> {
        self.0.iter().position(|group| group.contains(&square))
    }
}

impl Drawing<Board> for Groups {
    fn draw(&self, _: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        paint_table(&mut pen);
        for (index, group) in self.0.iter().enumerate() {
            let (role, lit) = (Role::series(index), view.spotlights(&subject_of(index)));
            let outline =
                pen.inset(Block::around(group.iter().copied()).unwrap_or_default(), 0.06, 0.3);
            // One group may lie within another, and hatching would bury it.
            if !view.monochrome {
                pen.fill(outline.clone(), role.faded(if lit { 30 } else { 12 }));
            }
            pen.stroke(outline, role, if lit { 0.07 } else { 0.035 }, 1.0);
            for &ball in group {
                paint_ball(&mut pen, ball, role);
                pen.label(ball, &letter(index).to_string(), Role::Panel, 0.3);
            }
        }
        pen.finish()
    }

    fn describe(&self, _: &Board, square: Square, _: f64) -> Message {
        self.group_of(square).map_or(message!("fling-square-empty"), |group| {
            message!("fling-square-in-group", letter = letter(group))
        })
    }

    fn subject_at(&self, _: &Board, square: Square) -> Option<String> {
        self.group_of(square).map(subject_of)
    }
}
