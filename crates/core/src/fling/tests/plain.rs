//! The slow and obvious engine: every fling is rolled ball by ball, and nothing is pruned.

use std::collections::{HashMap, HashSet};

use crate::Move;
use crate::fling::Board;
use crate::fling::verify::all_flings;

pub fn flings(board: &Board) -> Vec<(Move, Board)> {
    all_flings(board).collect()
}

pub fn reachable(board: &Board) -> usize {
    let (mut seen, mut waiting) = (HashSet::new(), vec![*board]);
    while let Some(board) = waiting.pop() {
        if seen.insert(board.rows) {
            waiting.extend(flings(&board).into_iter().map(|(_, after)| after));
        }
    }
    seen.len()
}

pub fn longest_line(board: &Board) -> usize {
    let (mut level, mut length) = (HashMap::from([(board.rows, *board)]), 0);
    loop {
        level = level.values().flat_map(flings).map(|(_, after)| (after.rows, after)).collect();
        if level.is_empty() {
            return length;
        }
        length += 1;
    }
}

#[derive(Default)]
pub struct Plain(HashMap<[u16; 16], (u128, u128)>);

impl Plain {
    pub fn wins(&mut self, board: &Board) -> bool {
        self.counts(board).0 > 0
    }

    /// Winning sequences of moves, and of positions down to two balls.
    pub fn counts(&mut self, board: &Board) -> (u128, u128) {
        if let Some(&counts) = self.0.get(&board.rows) {
            return counts;
        }
        let (mut by_moves, mut by_positions, mut seen) = (0, 0, HashSet::new());
        for (_, after) in flings(board) {
            let counts = self.counts(&after);
            by_moves += counts.0;
            by_positions += if seen.insert(after.rows) { counts.1 } else { 0 };
        }
        let counts = match board.balls().count() {
            1 => (1, 1),
            2 => (by_moves, by_moves.min(1)),
            _ => (by_moves, by_positions),
        };
        self.0.insert(board.rows, counts);
        counts
    }
}
