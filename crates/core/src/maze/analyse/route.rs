//! The shortest route between two cells, by breadth-first search.

use serde::Serialize;

use crate::budget::slices::each;
use crate::maze::Board;
use crate::maze::cell::{GOAL, START};
use crate::maze::flood::Flood;
use crate::maze::graph::Graph;
use crate::{Budget, Message, Puzzle, Square, Stopped, message};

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
    pub summary: Message,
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
            return no_route(None, message!("maze-pick-two"));
        };
        if let Some(&end) = [from, to].iter().find(|&&end| !self.is_cell(end)) {
            let square = self.name_of(end);
            return no_route(
                ends,
                match self.size.contains(end) {
                    true => message!("maze-route-solid", square),
                    false => message!("maze-route-outside", square),
                },
            );
        }

        let graph = Graph::of(self, budget).await?;
        let mut flood = Flood::new(&graph);
        let (source, target) = (self.size.index(from), self.size.index(to));
        let goal_flag = if marks.is_some() { GOAL } else { 0 };
        let is_goal = |at| at == target || self.cells[at] & goal_flag != 0;

        let Some(goal) = flood.find(&graph, source, usize::MAX, &is_goal, budget).await? else {
            return no_route(
                ends,
                message!("maze-route-apart", from = self.name_of(from), to = self.name_of(to)),
            );
        };
        let mut path = flood.path_back(&graph, goal, budget).await?;
        path.reverse();
        let (to, steps) = (self.size.square(goal), path.len() - 1);
        Ok(Route {
            ends: Some([from, to]),
            cells: self.squares_at(&path, budget).await?,
            summary: message!(
                "maze-route",
                from = self.name_of(from),
                to = self.name_of(to),
                steps
            ),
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
