//! A small proof as a tree: each position hangs under the first that leads to it.

use serde::Serialize;

use super::words;
use crate::fling::proof::{Unproved, list, rules_for, shape_of};
use crate::fling::{Board, Why};
use crate::{Budget, Message, Move, Puzzle, Stopped};

/// A proof with more positions than this is not shown whole.
const MOST_SHOWN: usize = 30;

/// A position of a proof that is shown whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProofBranch {
    /// The flings that lead here from the proof's first position.
    pub tried: Vec<Move>,
    /// The name of the last of them, or "Start".
    pub name: Message,
    /// Why it is lost, in two or three words.
    pub outcome: Message,
    /// The places in the tree of the positions that hang under it.
    pub children: Vec<usize>,
    /// If no rule applies, the place of each legal fling's result, or of a copy of that.
    pub leads_to: Vec<usize>,
}

/// Nothing if the proof for the lost `board` is too large.
pub async fn of(board: &Board, budget: &Budget) -> Result<Vec<ProofBranch>, Stopped> {
    let proof = match list(board, rules_for(board), MOST_SHOWN, budget).await {
        Ok(proof) => proof,
        Err(Unproved::TooLarge) => return Ok(Vec::new()),
        Err(Unproved::Stopped) => return Err(Stopped),
    };
    let on_board = |balls: &[_]| {
        let mut position = board.cleared();
        balls.iter().for_each(|&ball| position.set_ball(ball, true));
        position
    };
    let boards: Vec<_> = proof.positions.iter().map(|lost| on_board(&lost.balls)).collect();
    let shapes: Vec<_> = boards.iter().map(|position| shape_of(position.bits())).collect();
    let branch = |why| ProofBranch {
        tried: Vec::new(),
        name: words::branch_name(board, &[]),
        outcome: words::in_short(why),
        children: Vec::new(),
        leads_to: Vec::new(),
    };
    let mut tree: Vec<_> = proof.positions.iter().map(|lost| branch(&lost.why)).collect();
    for parent in (0..tree.len()).filter(|&place| proof.positions[place].why == Why::Moves) {
        for fling in boards[parent].legal_moves() {
            let after = boards[parent].after(fling);
            let shape = shape_of(after.bits());
            let Some(place) = shapes.iter().position(|other| *other == shape) else { continue };
            tree[parent].leads_to.push(place);
            if after == boards[place] && tree[place].tried.is_empty() {
                tree[place].tried = [&tree[parent].tried[..], &[fling]].concat();
                tree[place].name = words::branch_name(board, &[fling]);
                tree[parent].children.push(place);
            }
        }
    }
    Ok(in_reading_order(tree))
}

/// Renumbers the positions as they are laid out: each is followed by the children that end there,
/// and then by the others with all that hangs under them.
fn in_reading_order(mut tree: Vec<ProofBranch>) -> Vec<ProofBranch> {
    let (mut order, mut waiting) = (Vec::new(), vec![0]);
    while let Some(place) = waiting.pop() {
        order.push(place);
        let mut children = tree[place].children.clone();
        children.sort_by_key(|&child| !tree[child].leads_to.is_empty());
        waiting.extend(children.iter().rev());
        tree[place].children = children;
    }
    let renumbered = |places: &[usize]| {
        places.iter().filter_map(|place| order.iter().position(|other| other == place)).collect()
    };
    let moved = |branch: &ProofBranch| ProofBranch {
        children: renumbered(&branch.children),
        leads_to: renumbered(&branch.leads_to),
        ..branch.clone()
    };
    order.iter().map(|&place| moved(&tree[place])).collect()
}
