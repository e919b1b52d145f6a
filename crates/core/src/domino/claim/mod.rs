//! A player's reason why a board cannot be covered, and the ruling on it.
//!
//! Both kinds of reason come to the same thing: some squares, no two of which touch, have fewer
//! possible partners than they need (Hall's condition). A colouring counts every square of the other
//! colour as a possible partner, and a bottleneck only the neighbours. A reason that adds up is put
//! to the checker of the solver's own evidence, which has the last word. The cost is linear in the area.

mod drawing;

use serde::{Deserialize, Serialize};

use super::{Board, verify};
use crate::figure::{Drawing, Plane};
use crate::{Direction, Message, Puzzle, Square, message};
use drawing::ClaimDrawing;

/// What a player has put on a board to show that it cannot be covered. Squares that are not on the
/// board are ignored.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "method", rename_all = "kebab-case")]
pub enum DominoClaim {
    /// Each square is coloured or plain.
    Colouring {
        /// Which squares of the top left 2 × 2 block are coloured, in reading order. The block is
        /// repeated all over the board.
        pattern: [bool; 4],
        /// The squares that differ from the pattern.
        exceptions: Vec<Square>,
    },
    /// Some squares are said to have too few neighbours.
    Bottleneck {
        /// The marked squares.
        squares: Vec<Square>,
    },
}

/// How a claim stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClaimRuling {
    /// Whether it proves that the board cannot be covered.
    pub holds: bool,
    /// The coloured squares and the plain ones, or the marked squares and their neighbours.
    pub counts: [usize; 2],
    /// Why it holds, or what it still lacks.
    pub summary: Message,
}

/// The side of a claim that a square is on: coloured or marked, and plain or a neighbour.
const CHOSEN: u8 = 1;
const OTHER: u8 = 2;

/// A claim laid out on its board.
struct Tally {
    sides: Plane,
    counts: [usize; 2],
    /// The side that is to have too few partners.
    crowded: u8,
    /// Two squares of that side which one domino could cover, so that they need no other partner.
    clash: Option<[Square; 2]>,
}

impl DominoClaim {
    /// Whether this shows that `board` cannot be covered.
    pub fn ruling(&self, board: &Board) -> ClaimRuling {
        let tally = self.tally(board);
        let [chosen, other] = tally.counts;
        let holds = chosen > 0
            && tally.clash.is_none()
            && if tally.crowded == CHOSEN { chosen > other } else { other > chosen }
            && is_verified(board, &tally);
        let summary = match self {
            Self::Colouring { .. } => colouring_summary(board, &tally, holds),
            Self::Bottleneck { .. } => bottleneck_summary(board, &tally, holds),
        };
        ClaimRuling { holds, counts: tally.counts, summary }
    }

    /// The claim on its board.
    pub fn drawing(&self, board: &Board) -> Box<dyn Drawing<Board>> {
        let is_colouring = matches!(self, Self::Colouring { .. });
        Box::new(ClaimDrawing::new(self.tally(board), is_colouring))
    }

    fn tally(&self, board: &Board) -> Tally {
        let sides = self.sides(board);
        let counts = [CHOSEN, OTHER].map(|side| squares_of(&sides, side).count());
        let is_colouring = matches!(self, Self::Colouring { .. });
        let crowded = if is_colouring && counts[1] > counts[0] { OTHER } else { CHOSEN };
        let clash = match counts {
            [0, _] => None,
            [coloured, plain] if is_colouring && coloured == plain => {
                clash_in(board, &sides, CHOSEN).or_else(|| clash_in(board, &sides, OTHER))
            }
            _ => clash_in(board, &sides, crowded),
        };
        Tally { sides, counts, crowded, clash }
    }

    fn sides(&self, board: &Board) -> Plane {
        let mut sides = Plane::blank(board.size());
        let is_present = |square: &Square| board.is_present(*square);
        match self {
            Self::Colouring { pattern, exceptions } => {
                let side = |square: Square, is_exception: bool| {
                    let is_coloured = pattern[square.row % 2 * 2 + square.col % 2] != is_exception;
                    if is_coloured { CHOSEN } else { OTHER }
                };
                for square in board.size().squares().filter(is_present) {
                    sides.set(square, side(square, false));
                }
                for square in exceptions.iter().copied().filter(is_present) {
                    sides.set(square, side(square, true));
                }
            }
            Self::Bottleneck { squares } => {
                let marked = || squares.iter().copied().filter(is_present);
                for neighbour in marked().flat_map(|square| touching(board, square)) {
                    sides.set(neighbour, OTHER);
                }
                marked().for_each(|square| sides.set(square, CHOSEN));
            }
        }
        sides
    }
}

fn squares_of(sides: &Plane, side: u8) -> impl Iterator<Item = Square> {
    sides.squares_where(move |byte| byte == side)
}

fn touching(board: &Board, square: Square) -> impl Iterator<Item = Square> {
    let beside = move |way| board.size().neighbour(square, way);
    Direction::ALL.into_iter().filter_map(beside).filter(|&other| board.is_present(other))
}

fn clash_in(board: &Board, sides: &Plane, side: u8) -> Option<[Square; 2]> {
    squares_of(sides, side).find_map(|square| {
        Some([square, touching(board, square).find(|&other| sides.at(other) == side)?])
    })
}

/// Dark and light squares share no neighbour, so one colour of the crowded side is short by itself.
fn is_verified(board: &Board, tally: &Tally) -> bool {
    [true, false].into_iter().any(|is_dark| {
        let squares: Vec<_> = squares_of(&tally.sides, tally.crowded)
            .filter(|&square| board.is_dark(square) == is_dark)
            .collect();
        let around = DominoClaim::Bottleneck { squares: squares.clone() }.sides(board);
        let neighbours: Vec<_> = squares_of(&around, OTHER).collect();
        verify::check_bottleneck(board, &squares, &neighbours).is_ok()
    })
}

fn colouring_summary(board: &Board, tally: &Tally, holds: bool) -> Message {
    let &Tally { ref sides, counts: [coloured, plain], crowded, clash } = tally;
    let is_coloured = |square| sides.at(square) == CHOSEN;
    match clash {
        _ if coloured == 0 => message!("claim-colouring-empty"),
        Some([one, other]) => message!(
            "claim-colouring-clash",
            square = board.name_of(one),
            other = board.name_of(other),
            isColoured = is_coloured(one)
        ),
        None if !holds => message!("claim-colouring-equal"),
        None if clash_in(board, sides, CHOSEN + OTHER - crowded).is_none() => {
            message!("claim-colouring-holds", coloured, plain)
        }
        None => {
            message!("claim-colouring-outnumbers", coloured, plain, isColoured = crowded == CHOSEN)
        }
    }
}

fn bottleneck_summary(board: &Board, tally: &Tally, holds: bool) -> Message {
    let [marked, neighbours] = tally.counts;
    match tally.clash {
        _ if marked == 0 => message!("claim-bottleneck-empty"),
        Some([one, other]) => message!(
            "claim-bottleneck-clash",
            square = board.name_of(one),
            other = board.name_of(other)
        ),
        None if !holds => message!("claim-bottleneck-enough", needed = neighbours + 1 - marked),
        None if neighbours == 0 => message!("claim-bottleneck-walled-in", marked),
        None => message!("claim-bottleneck-holds", marked, neighbours),
    }
}
