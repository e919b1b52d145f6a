//! What the search learns about corners never costs a win, and makes slow boards quick.

use super::plain::{Plain, flings};
use super::*;
use crate::fling::corner::{Clusters, SmallGame};
use crate::fling::verify::replay;
use crate::{Budget, Verdict};

/// Games round every corner, stretched to the edges so that many take in one another.
fn games_for(board: &Board) -> Vec<SmallGame<4>> {
    let (mut clusters, mut areas) = (Clusters::new(board.bits(), 1), Vec::new());
    while clusters.size() < 5 && clusters.grow(&mut 0) {
        for &area in clusters.areas() {
            areas.extend(area.shadows().into_iter().chain([area]));
        }
    }
    areas.sort_by_key(|area| (u32::MAX - area.count(), area.0));
    areas.dedup();
    areas.into_iter().map(SmallGame::new).collect()
}

#[test]
fn games_that_help_one_another_drop_only_lost_positions() {
    let mut dropped = 0;
    for seed in 0..25 {
        let start = scattered(Size::new(7, 6), 9, seed);
        let (mut games, mut plain) = (games_for(&start), Plain::default());
        let positions: Vec<_> = flings(&start).into_iter().map(|(_, after)| after).collect();
        // A game is only worked on once it has been asked often.
        for position in positions.iter().cycle().take(40 * positions.len()) {
            for index in 0..games.len() {
                let (smaller, rest) = games.split_at_mut(index);
                if rest[0].ask(position.bits(), smaller) {
                    assert!(!plain.wins(position), "{position:?}");
                    dropped += 1;
                }
            }
        }
    }
    assert!(dropped > 1_000, "{dropped}");
}

/// The search alone takes hundreds of millions of steps on each.
#[test]
fn boards_with_a_cramped_cluster_are_decided_in_few_steps() {
    let lost = board(
        "...B....B. .........B .B...B.... ..B.B..... BBB..B.... .......B.. .BBB...... ....BBB... .......B.. .......B..",
    );
    let budget = Budget::of(20_000_000);
    assert_eq!(budget.run(lost.verdict(&budget)), Verdict::No);

    let won = board("...BB.B .BB..BB ...BBB. BB.B..B ..BB..B BB..... BB..... BBB....");
    let budget = Budget::of(30_000_000);
    let FlingOutcome::Solvable { moves, .. } =
        budget.run(won.solve(SolveOptions::default(), &budget)).outcome
    else {
        panic!("no win was found")
    };
    assert_eq!(replay(&won, &moves), Ok(1));
}
