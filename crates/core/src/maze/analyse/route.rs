//! The shortest route between two cells, by breadth-first search.

use serde::Serialize;

use crate::budget::slices::each;
use crate::maze::Board;
use crate::maze::cell::{GOAL, START};
use crate::maze::flood::Flood;
use crate::maze::graph::Graph;
use crate::words::spliced::counted;
use crate::{Budget, Puzzle, Square, Stopped};

/// A shortest way through a maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Route {
    /// Where it starts and ends. Absent if none were chosen and the maze suggests none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "[Square, Square]"))]
    pub ends: Option<[Square; 2]>,
    /// The cells from one end to the other, or none if there is no route.
    pub cells: Vec<Square>,
    /// The same in a sentence.
    pub summary: String,
}

impl Board {
    /// A shortest route between `ends`. By default it runs from the first start mark to the nearest
    /// goal mark or, without marks, between the entrances if there are exactly two.
    pub async fn route(
        &self,
        ends: Option<[Square; 2]>,
        budget: &Budget,
    ) -> Result<Route, Stopped> {
        let no_route = |ends, summary| Ok(Route { ends, cells: Vec::new(), summary });
        let marks = if ends.is_none() { self.marks(budget).await? } else { None };
        let ends = match ends.or(marks) {
            None => self.two_entrances(budget).await?,
            known => known,
        };
        let Some([from, to]) = ends else {
            return no_route(None, "Pick two cells to see the shortest route between them.".into());
        };
        if let Some(&end) = [from, to].iter().find(|&&end| !self.is_cell(end)) {
            let fault = if self.size.contains(end) { "a solid tile" } else { "outside the maze" };
            return no_route(ends, format!("There is no route: {} is {fault}.", self.name_of(end)));
        }

        let graph = Graph::of(self, budget).await?;
        let mut flood = Flood::new(&graph);
        let (source, target) = (self.size.index(from), self.size.index(to));
        let goal_flag = if marks.is_some() { GOAL } else { 0 };
        let is_goal = |at| at == target || self.cells[at] & goal_flag != 0;
        let between = |to| format!("from {} to {}", self.name_of(from), self.name_of(to));
        let Some(goal) = flood.find(&graph, source, usize::MAX, &is_goal, budget).await? else {
            let why = "they lie in separate regions";
            return no_route(ends, format!("There is no route {}: {why}.", between(to)));
        };
        let mut path = flood.path_back(&graph, goal, budget).await?;
        path.reverse();
        let (to, steps) = (self.size.square(goal), counted(path.len() - 1, "step", "steps"));
        Ok(Route {
            ends: Some([from, to]),
            cells: self.squares_at(&path, budget).await?,
            summary: format!("The shortest route {} takes {steps}.", between(to)),
        })
    }

    /// The first start mark and the first goal mark.
    async fn marks(&self, budget: &Budget) -> Result<Option<[Square; 2]>, Stopped> {
        let (mut start, mut goal) = (None, None);
        each(self.cells.len(), budget, |at| {
            for (first, flag) in [(&mut start, START), (&mut goal, GOAL)] {
                if self.cells[at] & flag != 0 {
                    first.get_or_insert(at);
                }
            }
        })
        .await?;
        Ok(start.zip(goal).map(|(start, goal)| [self.size.square(start), self.size.square(goal)]))
    }
}
