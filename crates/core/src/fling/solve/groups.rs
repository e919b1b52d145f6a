//! Sorts the balls into groups that can never meet, as evidence that a board is lost.
//!
//! A ball only ever stops between two balls of its line. So a group that is left to itself stays
//! within its *reach*: its squares, with every gap in a row or column filled in, again and again
//! (the orthogonal convex hull). Groups are merged until no two reaches allow a common fling.

use crate::Direction::{self, Down, Left, Right, Up};
use crate::Square;
use crate::fling::Board;
use crate::fling::bits::Wide;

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

/// As many groups as there are, the smallest first.
pub fn groups_of(balls: Wide) -> Vec<Wide> {
    let mut groups: Vec<Wide> = Vec::new();
    for Group { balls, .. } in merged(balls, share_a_line_with_room) {
        groups.insert(groups.partition_point(|&other| other.count() <= balls.count()), balls);
    }
    groups
}

struct Group {
    balls: Wide,
    reach: Wide,
}

fn merged(mut balls: Wide, may_meet: fn(Wide, Wide, Direction) -> bool) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    while let Some(ball) = balls.pop() {
        let mut group = Group { balls: ball, reach: ball };
        while let Some(met) = groups.iter().position(|other| {
            [Right, Down].into_iter().any(|along| may_meet(group.reach, other.reach, along))
        }) {
            let other = groups.swap_remove(met);
            group = Group {
                balls: group.balls | other.balls,
                reach: filled(group.reach | other.reach),
            };
        }
        groups.push(group);
    }
    groups
}

fn filled(mut reach: Wide) -> Wide {
    loop {
        let before = reach;
        reach = reach.smear(Right) & reach.smear(Left);
        reach = reach.smear(Down) & reach.smear(Up);
        if reach == before {
            return reach;
        }
    }
}

fn share_a_line(one: Wide, other: Wide, along: Direction) -> bool {
    !(one.lines(along) & other).is_empty()
}

/// A line that only ever holds two balls side by side allows no fling.
fn share_a_line_with_room(one: Wide, other: Wide, along: Direction) -> bool {
    let shared = (one | other) & one.lines(along) & other.lines(along);
    !shared.is_empty() && !(shared & shared.step(along).step(along).smear(along)).is_empty()
}
