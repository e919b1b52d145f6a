//! The maze's layers: edits that matter, a shortest route, dead ends, and a repair.

use super::marks::{Marks, MazeMarks};
use super::route::RouteMarks;
use crate::figure::{Drawing, Plane};
use crate::maze::Board;
use crate::{
    Action, Budget, Explore, Layer, LayerAnswer, MarkedAnswer, Puzzle, Question, Square, Stopped,
    message,
};

type Search = Result<MarkedAnswer<Marks>, Stopped>;

impl Explore for Board {
    type Marks = MazeMarks;

    const LAYERS: &'static [Layer] = &[
        Layer::drawn("what-if", message!("layer-what-if")),
        Layer::drawn("route", message!("maze-layer-route")),
        Layer::drawn("dead-ends", message!("maze-layer-dead-ends")),
        Layer::drawn("repair", message!("maze-layer-repair")),
    ];

    async fn explore(
        &self,
        question: Question<'_>,
        budget: &Budget,
        _: &mut dyn FnMut(MarkedAnswer<MazeMarks>),
    ) -> Option<MarkedAnswer<MazeMarks>> {
        let result = match question.layer {
            "what-if" => what_if(self, budget).await,
            "route" => route(self, question.picks, budget).await,
            "dead-ends" => dead_ends(self, budget).await,
            "repair" => repair(self, budget).await,
            _ => return None,
        };
        let (answer, marks) = result.unwrap_or_else(|Stopped| (LayerAnswer::stopped(), None));
        Some((answer, marks.map(MazeMarks)))
    }

    fn marks_drawing(&self, marks: MazeMarks) -> Box<dyn Drawing<Self>> {
        marks.0.into_drawing()
    }
}

async fn what_if(board: &Board, budget: &Budget) -> Search {
    let changes = Plane::new(board.size, board.what_if(budget).await?);
    let summary = if board.is_tiled() {
        message!("maze-what-if-tiles")
    } else {
        message!("maze-what-if-walls")
    };
    Ok((LayerAnswer::saying(summary), Some(Marks::WhatIf(changes))))
}

/// The picks are the route's ends. One that is not a cell is refused, and is not kept.
async fn route(board: &Board, picks: &[Square], budget: &Budget) -> Search {
    let picks = &picks[picks.len().saturating_sub(2)..];
    let kept: Vec<Square> = picks.iter().copied().take_while(|&pick| board.is_cell(pick)).collect();
    let summary = match (picks.get(kept.len()), &kept[..]) {
        (Some(&refused), _) if board.size.contains(refused) => {
            message!("maze-pick-solid", square = board.name_of(refused))
        }
        (Some(_), _) => message!("maze-pick-outside"),
        (None, &[start]) => message!("maze-pick-goal", square = board.name_of(start)),
        (None, ends) => {
            let route = board.route(ends.try_into().ok(), budget).await?;
            let marks = Marks::Route(RouteMarks::new(board.size, &route));
            return Ok((LayerAnswer::saying(route.summary).with_picks(&[]), Some(marks)));
        }
    };
    let answer = LayerAnswer::saying(summary).with_picks(&kept);
    Ok((answer, Some(Marks::Route(RouteMarks::of_ends(board.size, &kept)))))
}

async fn dead_ends(board: &Board, budget: &Budget) -> Search {
    let result = board.dead_ends(budget).await?;
    Ok((
        LayerAnswer::saying(result.summary),
        Some(Marks::DeadEnds(Plane::new(board.size, result.cells))),
    ))
}

async fn repair(board: &Board, budget: &Budget) -> Search {
    let repair = board.repair(budget).await?;
    let answer = LayerAnswer::saying(repair.summary);
    if repair.board.cells == board.cells {
        return Ok((answer, None));
    }
    let changes = board.cells.iter().zip(&repair.board.cells).map(|(old, new)| old ^ new).collect();
    let action =
        Some(Action { label: Some(message!("maze-repair-apply")), board: Some(repair.board) });
    Ok((LayerAnswer { action, ..answer }, Some(Marks::Repair(Plane::new(board.size, changes)))))
}
