//! Connected groups of squares.

use crate::{Direction, Size, Square};

/// Every square of `size`, in the groups that steps lead between where `is_joined` allows one.
pub(crate) fn parts(
    size: Size,
    is_joined: impl Fn(Square, Direction, Square) -> bool,
) -> Vec<Vec<Square>> {
    let (mut parts, mut is_taken) = (Vec::new(), vec![false; size.area()]);
    let mut take = |at: &Square| !std::mem::replace(&mut is_taken[size.index(*at)], true);
    for start in size.squares() {
        let (mut part, mut next) = (Vec::from_iter(Some(start).filter(&mut take)), 0);
        while let Some(&at) = part.get(next) {
            let step = |way| size.neighbour(at, way).filter(|&to| is_joined(at, way, to));
            part.extend(Direction::ALL.into_iter().filter_map(step).filter(&mut take));
            next += 1;
        }
        parts.extend((next > 0).then_some(part));
    }
    parts
}
