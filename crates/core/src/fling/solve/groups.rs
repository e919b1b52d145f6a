//! Sorts the balls into groups that can never meet, as evidence that a board is lost.
//!
//! A ball only ever stops between two balls of its line. So a group that is left to itself stays
//! within its *reach*: its squares, with every gap in a row or column filled in, again and again
//! (the orthogonal convex hull). Groups are merged until no two reaches allow a common fling.

use crate::Direction::{self, Down, Left, Right, Up};
use crate::Square;
use crate::fling::Board;
use crate::fling::bits::Bits;

/// The groups, smallest first. There is only one if no split was found.
pub fn separate_groups(board: &Board) -> Vec<Vec<Square>> {
    let balls = board.bits();
    // Groups with no line in common are the easiest to see, so they are preferred.
    let mut reaches = merged(balls, share_a_line);
    if reaches.len() == 1 {
        reaches = merged(balls, share_a_line_with_room);
    }
    let mut groups: Vec<Vec<Square>> = Vec::new();
    for Group { balls, .. } in reaches {
        let group = board.squares_of(balls);
        let place =
            groups.partition_point(|other| (other.len(), other[0]) < (group.len(), group[0]));
        groups.insert(place, group);
    }
    groups
}

/// As many groups as there are, but only those that are wanted, the smallest first.
/// Their order is the same in any size of bitboard.
pub fn groups_of<const WORDS: usize>(
    balls: Bits<WORDS>,
    is_wanted: fn(Bits<WORDS>) -> bool,
) -> Vec<Bits<WORDS>> {
    let rank = |group: Bits<WORDS>| (group.count(), group.squares().min());
    let mut groups = Vec::new();
    for Group { balls, .. } in merged(balls, share_a_line_with_room) {
        if is_wanted(balls) {
            groups.insert(groups.partition_point(|&other| rank(other) < rank(balls)), balls);
        }
    }
    groups
}

struct Group<const WORDS: usize> {
    balls: Bits<WORDS>,
    reach: Bits<WORDS>,
    /// The rows and columns of its reach. Most pairs of groups are told apart by these alone.
    lines: Bits<WORDS>,
}

impl<const WORDS: usize> Group<WORDS> {
    fn new(balls: Bits<WORDS>, reach: Bits<WORDS>) -> Self {
        Self { balls, reach, lines: reach.lines(Right) | reach.lines(Down) }
    }
}

fn merged<const WORDS: usize>(
    mut balls: Bits<WORDS>,
    may_meet: fn(Bits<WORDS>, Bits<WORDS>, Direction) -> bool,
) -> Vec<Group<WORDS>> {
    let mut groups: Vec<Group<WORDS>> = Vec::new();
    while let Some(ball) = balls.pop() {
        let mut group = Group::new(ball, ball);
        while let Some(met) = groups.iter().position(|other| {
            !(group.lines & other.reach).is_empty()
                && [Right, Down].into_iter().any(|along| may_meet(group.reach, other.reach, along))
        }) {
            let other = groups.swap_remove(met);
            group = Group::new(group.balls | other.balls, filled(group.reach | other.reach));
        }
        groups.push(group);
    }
    groups
}

fn filled<const WORDS: usize>(mut reach: Bits<WORDS>) -> Bits<WORDS> {
    loop {
        let before = reach;
        reach = reach.smear(Right) & reach.smear(Left);
        reach = reach.smear(Down) & reach.smear(Up);
        if reach == before {
            return reach;
        }
    }
}

fn share_a_line<const WORDS: usize>(
    one: Bits<WORDS>,
    other: Bits<WORDS>,
    along: Direction,
) -> bool {
    !(one.lines(along) & other).is_empty()
}

/// A line that only ever holds two balls side by side allows no fling.
fn share_a_line_with_room<const WORDS: usize>(
    one: Bits<WORDS>,
    other: Bits<WORDS>,
    along: Direction,
) -> bool {
    let shared = (one | other) & one.lines(along) & other.lines(along);
    !shared.is_empty() && !(shared & shared.step(along).step(along).smear(along)).is_empty()
}
