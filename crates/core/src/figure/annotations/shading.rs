//! Shaded squares, painted once in each colour however many marks cover them.
//!
//! Each block adds one to a row's running count where it starts, and takes one off where it ends (a
//! difference array). So a block costs its height, and a back end gets one coat of paint per colour.

use crate::figure::{Block, Pen, Role, Shape};

const OPACITY: u8 = 38;

pub(super) fn paint(pen: &mut Pen, blocks: &[Block], role: Role) {
    let (window, paint) = (pen.view.window, role.faded(OPACITY));
    // Far out on a large board, there are many more squares than there can be marks.
    if !pen.view.detailed {
        return blocks.iter().for_each(|&block| pen.fill(Shape::block(block), paint));
    }
    let width = window.cols().len() + 1;
    let place = |row: usize, col: usize| {
        (row - window.top) * width + col.clamp(window.left, window.right) - window.left
    };
    let mut counts = vec![0_i32; window.rows().len() * width];
    for block in blocks {
        for row in block.top.max(window.top)..block.bottom.min(window.bottom) {
            counts[place(row, block.left)] += 1;
            counts[place(row, block.right)] -= 1;
        }
    }
    for index in 1..counts.len() {
        counts[index] += counts[index - 1];
    }
    pen.fill_squares(&|square| counts[place(square.row, square.col)] > 0, paint);
}

#[cfg(test)]
mod tests {
    use crate::figure::{Annotations, Figure, Pen, View};
    use crate::{Labels, Size};

    fn painted(marks: &str) -> Figure {
        let size = Size::new(8, 8);
        let view = View::whole(size, 40.0, 1.0);
        let mut pen = Pen::new(&view);
        Annotations::read(marks, size, Labels::Chess).unwrap().paint(&mut pen);
        pen.finish()
    }

    #[test]
    fn a_square_gets_one_coat_of_each_colour() {
        let twice = "shade red a1:h8; shade blue b2:c3 c2:d3;";
        let once = painted("shade red a1:h8; shade blue b2:d3");
        assert_eq!(Vec::from_iter(once.runs.iter().map(|run| run.shapes.len())), [8, 2]);
        assert_eq!(painted(&twice.repeat(2000)), once);
    }
}
