//! The maze's layers: edits that matter, a shortest route, dead ends, and a repair.

use super::marks::{Marks, MazeMarks};
use crate::figure::{Drawing, Plane, SquareList};
use crate::maze::Board;
use crate::{
    Action, Budget, Explore, Finding, Layer, MarkedFinding, Puzzle, Question, Square, Stopped,
};

const WHAT_IF_TILES: &str =
    "Opening a tile with a dot, or filling one with a square, changes the number of loops.";
const WHAT_IF_WALLS: &str = "A dot marks each wall whose removal would add a loop, \
    and a bar each place where a new wall would break one.";

type Search = Result<MarkedFinding<Marks>, Stopped>;

impl Explore for Board {
    type Marks = MazeMarks;

    const LAYERS: &'static [Layer] = &[
        Layer::drawn("what-if", "What if"),
        Layer::drawn("route", "Shortest route"),
        Layer::drawn("dead-ends", "Dead ends"),
        Layer::drawn("repair", "Make it perfect"),
    ];

    async fn explore(
        &self,
        question: Question<'_>,
        budget: &Budget,
        _: &mut dyn FnMut(MarkedFinding<MazeMarks>),
    ) -> Option<MarkedFinding<MazeMarks>> {
        let found = match question.layer {
            "what-if" => what_if(self, budget).await,
            "route" => route(self, question.picks, budget).await,
            "dead-ends" => dead_ends(self, budget).await,
            "repair" => repair(self, budget).await,
            _ => return None,
        };
        let (finding, marks) = found.unwrap_or_else(|Stopped| (Finding::stopped("search"), None));
        Some((finding, marks.map(MazeMarks)))
    }

    fn marks_drawing(&self, marks: MazeMarks) -> Box<dyn Drawing<Self>> {
        marks.0.into_drawing()
    }
}

async fn what_if(board: &Board, budget: &Budget) -> Search {
    let changes = Plane::new(board.size, board.what_if(budget).await?);
    let summary = if board.is_tiled() { WHAT_IF_TILES } else { WHAT_IF_WALLS };
    Ok((Finding::saying(summary), Some(Marks::WhatIf(changes))))
}

/// The picks are the route's ends. One that is not a cell is refused, and is not kept.
async fn route(board: &Board, picks: &[Square], budget: &Budget) -> Search {
    let picks = &picks[picks.len().saturating_sub(2)..];
    let kept: Vec<Square> = picks.iter().copied().take_while(|&pick| board.is_cell(pick)).collect();
    let summary = match (picks.get(kept.len()), &kept[..]) {
        (Some(&refused), _) if board.size.contains(refused) => {
            format!("The tile at {} is solid. Pick an open one.", board.name_of(refused))
        }
        (Some(_), _) => "That square is outside the maze. Pick a cell.".into(),
        (None, &[start]) => format!("From {}. Now pick where to go.", board.name_of(start)),
        (None, ends) => {
            let route = board.route(ends.try_into().ok(), budget).await?;
            let cells = SquareList::new(board.size, &route.cells);
            let marks = Marks::Route { cells, ends: route.ends.map(Vec::from).unwrap_or_default() };
            return Ok((Finding::saying(route.summary).with_picks(&[]), Some(marks)));
        }
    };
    let finding = Finding::saying(summary).with_picks(&kept);
    Ok((finding, Some(Marks::Route { cells: SquareList::default(), ends: kept })))
}

async fn dead_ends(board: &Board, budget: &Budget) -> Search {
    let found = board.dead_ends(budget).await?;
    Ok((Finding::saying(found.summary), Some(Marks::DeadEnds(Plane::new(board.size, found.cells)))))
}

async fn repair(board: &Board, budget: &Budget) -> Search {
    let repair = board.repair(budget).await?;
    let finding = Finding::saying(repair.summary);
    if repair.board.cells == board.cells {
        return Ok((finding, None));
    }
    let changes = board.cells.iter().zip(&repair.board.cells).map(|(old, new)| old ^ new).collect();
    let action =
        Some(Action { label: Some("Apply the changes".into()), board: Some(repair.board) });
    Ok((Finding { action, ..finding }, Some(Marks::Repair(Plane::new(board.size, changes)))))
}
