//! Walks on from the head of a trail until a loop closes.
//!
//! A breadth-first search stops at the first passage that is not in its tree. That leads either
//! onto the trail, or to another branch, down which the walk returns to where the two forked. It
//! finds a way whenever there is one, in linear time.

use crate::budget::slices::repeat;
use crate::maze::Board;
use crate::maze::flood::Flood;
use crate::maze::graph::Graph;
use crate::{Budget, Square, Stopped};

/// The cells that follow `trail`, the last of which has been visited before.
pub async fn finish(
    board: &Board,
    trail: &[Square],
    budget: &Budget,
) -> Result<Option<Vec<Square>>, Stopped> {
    let &[.., before, head] = trail else { return Ok(None) };
    let graph = Graph::of(board, budget).await?;
    let mut on_trail = vec![false; graph.len()];
    trail.iter().for_each(|&cell| on_trail[board.size.index(cell)] = true);
    let mut flood = Flood::new(&graph);
    flood.start(board.size.index(head));
    let mut closing = None;
    repeat(budget, || {
        let Some((cell, _)) = flood.next_cell() else { return false };
        closing = graph
            .exits(cell)
            .without(flood.way_back(cell).or(head.direction_to(before)))
            .find_map(|side| {
                let onto = graph.beside(cell, side);
                (on_trail[onto] || !flood.reach(onto, side)).then_some((cell, onto))
            });
        closing.is_none()
    })
    .await?;
    let Some((turn, onto)) = closing else { return Ok(None) };

    let mut out = flood.path_back(&graph, turn, budget).await?;
    out.reverse();
    let mut back =
        if on_trail[onto] { vec![onto] } else { flood.path_back(&graph, onto, budget).await? };
    let shared =
        out.iter().zip(back.iter().rev()).take_while(|(ours, theirs)| ours == theirs).count();
    back.truncate(back.len() + 1 - shared.max(1));
    out.extend(back);
    board.squares_at(&out[1..], budget).await.map(Some)
}
