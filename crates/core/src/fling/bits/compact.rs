//! Bitboard operations as plain calls.
//!
//! The search needs them inlined, at hundreds of bytes a use. Other code calls these instead, which
//! keeps the WebAssembly small.

use super::Wide;
use crate::Direction;

pub fn step(set: Wide, direction: Direction) -> Wide {
    set.step(direction)
}

pub fn smear(set: Wide, direction: Direction) -> Wide {
    set.smear(direction)
}

pub fn count(set: Wide) -> u32 {
    set.count()
}

pub fn pop(set: &mut Wide) -> Option<Wide> {
    set.pop()
}

pub fn lines(set: Wide, direction: Direction) -> Wide {
    smear(smear(set, direction), direction.opposite())
}

pub fn fling_count(position: Wide) -> u32 {
    Direction::ALL.into_iter().map(|direction| count(flingable(position, direction))).sum()
}

fn flingable(position: Wide, direction: Direction) -> Wide {
    position.flingable(direction)
}
