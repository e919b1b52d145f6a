//! The outer wall of a tile maze, which a repair leaves alone.
//!
//! From each side, past any open margin, a line of tiles is outer wall if most of it is solid. So is
//! each next line that has as many solid tiles. A grid that was drawn with no border has none.

use crate::figure::Block;
use crate::maze::Board;
use crate::{Size, Square};

/// What lies within the outer wall, and within the margin round it.
pub(super) struct OuterWall {
    inside: Block,
    outside: Block,
    size: Size,
}

impl OuterWall {
    pub fn of(board: &Board) -> Self {
        let size @ Size { rows, cols } = board.size;
        let depths = |lines: usize, length: usize, square: &dyn Fn(usize, usize) -> Square| {
            let solid = |line| (0..length).filter(|&at| !board.is_cell(square(line, at))).count();
            let most = if rows.min(cols) < 3 { 0 } else { (lines - 1) / 2 };
            match (0..most).find(|&line| solid(line) > 0).map(|line| (line, solid(line))) {
                Some((margin, count)) if 2 * count > length.saturating_sub(2 * margin) => {
                    (margin, (margin..most).find(|&line| solid(line) < count).unwrap_or(most))
                }
                _ => (0, 0),
            }
        };
        let top = depths(rows, cols, &Square::new);
        let bottom = depths(rows, cols, &|line, at| Square::new(rows - 1 - line, at));
        let left = depths(cols, rows, &|line, at| Square::new(at, line));
        let right = depths(cols, rows, &|line, at| Square::new(at, cols - 1 - line));
        let block = |top, left, bottom: usize, right: usize| Block {
            top,
            left,
            bottom: rows - bottom,
            right: cols - right,
        };
        let outside = block(top.0, left.0, bottom.0, right.0);
        Self { inside: block(top.1, left.1, bottom.1, right.1), outside, size }
    }

    /// Whether the tile at this place is inside the wall.
    pub fn surrounds(&self, at: usize) -> bool {
        self.inside.contains(self.size.square(at))
    }

    /// Whether the tile at this place is part of the wall, or a gap in it.
    pub fn holds(&self, at: usize) -> bool {
        !self.surrounds(at) && self.outside.contains(self.size.square(at))
    }
}
