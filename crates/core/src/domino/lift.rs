//! The fewest laid dominoes to lift, so that a lost game can be won again.
//!
//! That is a tiling which keeps as many of them as possible: a perfect matching of greatest weight,
//! where a laid domino weighs 1 and any other nothing. With the laid dominoes down and the rest of
//! the board filled as far as it goes, no matching weighs more. Sliding dominoes along the cheapest
//! path between two bare squares keeps that so (successive shortest paths). Putting a lifted domino
//! back gains weight, so each path is found by Bellman and Ford's method: in practice a few passes
//! over the board for each pair of bare squares.

use std::collections::VecDeque;

use super::Board;
use super::matching::{BARE, Matching, REMOVED, WAYS};
use super::reach::Reach;
use crate::budget::slices::repeat;
use crate::{Budget, Move, Puzzle, Square, Stopped};

/// What is wrong with a game, and what mends it.
pub(super) struct Lifting {
    /// Bare squares of one colour that have fewer bare neighbours than they need.
    pub walled_in: Vec<Square>,
    /// Both squares of each domino to lift.
    pub lift: Vec<Square>,
}

/// `board` can be tiled, but not the `rest` of it that `played` leaves.
pub(super) async fn fewest_to_lift(
    board: &Board,
    rest: &Board,
    played: &[Move],
    budget: &Budget,
) -> Result<Lifting, Stopped> {
    let mut matching = rest.fullest(rest.colours(budget).await?, budget).await?;
    let walled_in = smallest_shortage(&matching, budget).await?;
    let mut laid = Matching::bare(board, budget).await?;
    for &Move { from, direction } in played {
        let place = laid.place(from);
        let other = board.size().neighbour(from, direction).map(|other| laid.place(other));
        if let Some(way) = WAYS.into_iter().find(|&way| Some(laid.step(place, way)) == other) {
            laid.lay(place, way);
            matching.lay(place, way);
        }
    }
    while slide_cheapest(&mut matching, &laid, budget).await? {}
    let is_lifted =
        |&place: &usize| laid.cells[place] > BARE && laid.cells[place] != matching.cells[place];
    let lift = (0..laid.cells.len()).filter(is_lifted).map(|place| laid.square(place)).collect();
    Ok(Lifting { walled_in, lift })
}

/// The fewest squares that any one bare square can trade places with.
async fn smallest_shortage(matching: &Matching, budget: &Budget) -> Result<Vec<Square>, Stopped> {
    let (mut reach, mut smallest) = (Reach::new(matching), Vec::new());
    for bare in matching.bare_places(budget).await? {
        let limit = smallest.len().wrapping_sub(1);
        if limit > 0 && reach.explore(bare, limit, budget).await? {
            smallest.clone_from(&reach.squares);
        }
    }
    Ok(smallest.into_iter().map(|place| matching.square(place as usize)).collect())
}

/// Fits one more domino at the least cost in `laid` ones, and says whether there was room.
async fn slide_cheapest(
    matching: &mut Matching,
    laid: &Matching,
    budget: &Budget,
) -> Result<bool, Stopped> {
    let weight = |place: usize, way: u8| i32::from(laid.cells[place] == way);
    let bare = matching.bare_places(budget).await?.into_iter().map(|place| place as usize);
    let (starts, ends): (Vec<usize>, Vec<usize>) = bare.partition(|place| place % 2 == 0);
    // For each odd place: the cost of giving it a new partner, and the way to that partner.
    let mut best = vec![(i32::MAX, REMOVED); matching.cells.len()];
    let mut waiting: VecDeque<(usize, i32)> = starts.into_iter().map(|place| (place, 0)).collect();
    repeat(budget, || {
        let Some((place, cost)) = waiting.pop_front() else { return false };
        for way in WAYS.into_iter().filter(|&way| way != matching.cells[place]) {
            let (other, cost) = (matching.step(place, way), cost - weight(place, way));
            if !matching.is_present(other) || cost >= best[other].0 {
                continue;
            }
            best[other] = (cost, way ^ 1);
            match (matching.is_bare(other), weight(other, matching.cells[other])) {
                (true, _) => {}
                (_, 0) => waiting.push_front((matching.partner(other), cost)),
                (_, lost) => waiting.push_back((matching.partner(other), cost + lost)),
            }
        }
        true
    })
    .await?;
    let reached = ends.into_iter().filter(|&end| best[end].0 < i32::MAX);
    let Some(mut place) = reached.min_by_key(|&end| best[end].0) else { return Ok(false) };
    loop {
        let other = matching.step(place, best[place].1);
        let freed = matching.partner(other);
        matching.lay(place, best[place].1);
        if freed == other {
            return Ok(true);
        }
        place = freed;
    }
}
