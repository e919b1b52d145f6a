//! The game as it is often misread, each version solved by a plain search.

use std::collections::HashSet;

use super::ray;
use crate::Direction::{self, Down, Right};
use crate::fling::Board;
use crate::judge::Mistake;
use crate::{Puzzle, Square, message};

pub(super) const MISTAKES: &[Mistake<Board>] = &[
    Mistake {
        says: message!("mistake-fling-touching"),
        is_yes: |board| wins(board, |fling| fling.chain(&fling.ahead)),
    },
    Mistake {
        says: message!("mistake-fling-struck-leaves"),
        is_yes: |board| wins(board, |fling| fling.legal()?.chain(&fling.ahead[..1])),
    },
    Mistake {
        says: message!("mistake-fling-short-chain"),
        is_yes: |board| {
            wins(board, |fling| fling.legal()?.chain(&fling.ahead[..fling.ahead.len().min(2)]))
        },
    },
    Mistake {
        says: message!("mistake-fling-later-touching"),
        is_yes: |board| {
            wins(board, |fling| {
                let touch = fling.ahead.windows(2).any(|two| two[0].direction_to(two[1]).is_some());
                fling.legal().filter(|_| !touch)?.chain(&fling.ahead)
            })
        },
    },
    Mistake {
        says: message!("mistake-fling-takes-square"),
        is_yes: |board| wins(board, |fling| Some(fling.legal()?.without(&[fling.from]))),
    },
    Mistake {
        says: message!("mistake-fling-stays-put"),
        is_yes: |board| {
            wins(board, |fling| Some(fling.legal()?.without(&fling.ahead[fling.ahead.len() - 1..])))
        },
    },
    Mistake {
        says: message!("mistake-fling-two-directions"),
        is_yes: |board| {
            wins(board, |fling| {
                fling.legal().filter(|_| matches!(fling.way, Right | Down))?.chain(&fling.ahead)
            })
        },
    },
];

/// A ball with others in line ahead of it.
struct Fling {
    board: Board,
    from: Square,
    way: Direction,
    /// At least one ball, nearest first.
    ahead: Vec<Square>,
}

impl Fling {
    fn legal(&self) -> Option<&Self> {
        self.from.direction_to(self.ahead[0]).is_none().then_some(self)
    }

    fn without(&self, balls: &[Square]) -> Board {
        let mut board = self.board;
        balls.iter().for_each(|&ball| board.set_ball(ball, false));
        board
    }

    /// The board after the push has gone through `struck`: a ball stops just short of each.
    fn chain(&self, struck: &[Square]) -> Option<Board> {
        let mut board = self.without(&[struck, &[self.from]].concat());
        for &ball in struck {
            board.set_ball(board.size().neighbour(ball, self.way.opposite())?, true);
        }
        Some(board)
    }
}

/// Whether one ball can be left, if `rule` gives the board after each fling that it allows.
fn wins(start: &Board, rule: fn(&Fling) -> Option<Board>) -> bool {
    let (mut waiting, mut seen) = (vec![*start], HashSet::new());
    while let Some(board) = waiting.pop() {
        if board.ball_count() == 1 {
            return true;
        }
        for (from, way) in board.balls().flat_map(|ball| Direction::ALL.map(|way| (ball, way))) {
            let ahead: Vec<_> =
                ray(board.size(), from, way).filter(|&b| board.has_ball(b)).collect();
            if !ahead.is_empty() {
                let after = rule(&Fling { board, from, way, ahead });
                waiting.extend(after.filter(|after| seen.insert(after.rows)));
            }
        }
    }
    false
}
