//! Finds a small set of squares with too few neighbours (a Hall violator).
//!
//! Once no more dominoes fit, take a bare square and all that it can trade places with. Each of
//! their neighbours shares a domino with one of them, and the bare square has no domino, so the
//! neighbours are fewer by one. No part of that set would do, since any one of it can be the bare
//! one. Every bare square is tried with a growing limit on size, until the work passes a few times
//! the size of the board.

use crate::budget::slices::sweep;
use crate::domino::Shortfall;
use crate::domino::matching::{BARE, Matching, WAYS};
use crate::domino::reach::Reach;
use crate::{Budget, Stopped};

/// The smallest bottleneck found round the squares that `matching` leaves `bare`.
pub(super) async fn smallest(
    matching: &mut Matching,
    mut bare: Vec<u32>,
    budget: &Budget,
) -> Result<Shortfall, Stopped> {
    sweep(bare.len(), budget, &mut |slice| {
        for place in &mut bare[slice] {
            *place = move_into_the_open(matching, *place as usize) as u32;
        }
    })
    .await?;
    let mut reach = Reach::new(matching);
    let allowance = matching.size.area() / 16 + 16 * bare.len() + 50_000;
    let (mut best, mut limit) = (None, 1);
    while best.is_none() {
        // Each colour has its own share, so that a wide shortage of one hides no small one of the other.
        let mut work = [0; 2];
        for &start in &bare {
            let work = &mut work[start as usize % 2];
            if limit > 0 && *work < allowance {
                if reach.explore(start, limit, budget).await? {
                    (best, limit) = (Some(start), reach.squares.len() - 1);
                }
                *work += reach.squares.len();
            }
        }
        limit *= 8;
    }
    reach.explore(best.unwrap_or(bare[0]), usize::MAX, budget).await?;

    let (mut squares, mut neighbours) = (Vec::new(), Vec::new());
    sweep(matching.cells.len(), budget, &mut |slice| {
        for place in slice {
            if reach.touched[place] {
                neighbours.push(matching.square(place));
            } else if reach.touched[matching.partner(place)] || place == reach.squares[0] as usize {
                squares.push(matching.square(place));
            }
        }
    })
    .await?;
    Ok(Shortfall::Bottleneck { squares, neighbours })
}

/// Slides dominoes towards a bare square for as long as that bares one with more neighbours, and
/// returns the last. Otherwise a domino could stick out of a pocket, and hide how small it is.
fn move_into_the_open(matching: &mut Matching, mut bare: usize) -> usize {
    loop {
        let ousted_by = |way| matching.partner(matching.step(bare, way));
        let is_roomier =
            |place| matching.is_present(place) && matching.room(place) > matching.room(bare);
        let Some(way) = WAYS.into_iter().find(|&way| is_roomier(ousted_by(way))) else {
            return bare;
        };
        let ousted = ousted_by(way);
        matching.lay(bare, way);
        matching.cells[ousted] = BARE;
        bare = ousted;
    }
}
