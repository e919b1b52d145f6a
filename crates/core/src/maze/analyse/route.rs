//! The shortest route between two cells, by breadth-first search, or the wall that parts them.
//!
//! A search that fails has covered the start's region. A second one spreads from the goal through
//! every wall, and halts at that region. Where it halts is a minimal cut. Both take linear time.

use serde::Serialize;

use crate::budget::slices::repeat;
use crate::maze::Board;
use crate::maze::cell::SOLID;
use crate::maze::ends::Ends;
use crate::maze::flood::Flood;
use crate::maze::graph::Graph;
use crate::{Budget, Direction, Message, Puzzle, Spot, Square, Stopped, message};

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
    /// With no route, the walls or solid tiles that cut the ends apart.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wall: Vec<Spot>,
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
        budget.spend((self.size.rows + self.size.cols) as u64).await?;
        match ends.map(|[from, to]| Ends::between(from, to)).or_else(|| self.ends()) {
            Some(ends) => self.route_between(ends, budget).await,
            None => Ok(Route::none(None, Vec::new(), message!("maze-pick-two"))),
        }
    }

    pub(in crate::maze) async fn route_between(
        &self,
        ends: Ends,
        budget: &Budget,
    ) -> Result<Route, Stopped> {
        let asked = [ends.start, ends.goal];
        if let Some(&end) = asked.iter().find(|&&end| !self.is_cell(end)) {
            let square = self.name_of(end);
            let why = match self.size.contains(end) {
                true => message!("maze-route-solid", square),
                false => message!("maze-route-outside", square),
            };
            return Ok(Route::none(Some(asked), Vec::new(), why));
        }

        let graph = Graph::of(self, budget).await?;
        let mut flood = Flood::new(&graph);
        let (from, source) = (self.name_of(ends.start), self.size.index(ends.start));
        let is_goal = |at| ends.is_goal(self, at);
        let Some(goal) = flood.find(&graph, source, usize::MAX, &is_goal, budget).await? else {
            let wall = self.wall_round(&flood, ends.goal, &graph, budget).await?;
            let why = message!("maze-route-apart", from, to = self.name_of(ends.goal));
            return Ok(Route::none(Some(asked), wall, why));
        };
        let mut path = flood.path_back(&graph, goal, budget).await?;
        path.reverse();
        let (to, steps) = (self.size.square(goal), path.len() - 1);
        Ok(Route {
            ends: Some([ends.start, to]),
            cells: self.squares_at(&path, budget).await?,
            wall: Vec::new(),
            summary: message!("maze-route", from, to = self.name_of(to), steps),
        })
    }

    /// The part of the border of `region` that faces `goal`.
    async fn wall_round(
        &self,
        region: &Flood,
        goal: Square,
        graph: &Graph,
        budget: &Budget,
    ) -> Result<Vec<Spot>, Stopped> {
        let (mut beyond, mut wall) = (Flood::new(graph), Vec::new());
        beyond.start(self.size.index(goal));
        repeat(budget, || {
            let Some((at, _)) = beyond.next_cell() else { return false };
            let around = Direction::ALL.map(|side| Some((side, graph.neighbour(at, side)?)));
            let borders = around.iter().flatten().any(|&(_, next)| region.has_reached(next));
            if borders && self.cells[at] & SOLID != 0 {
                wall.push(Spot::from(self.size.square(at)));
                return true;
            }
            for &(side, next) in around.iter().flatten() {
                if region.has_reached(next) {
                    wall.push(self.wall_spot(self.size.square(at), side));
                } else {
                    beyond.reach(next, side);
                }
            }
            true
        })
        .await?;
        Ok(wall)
    }
}

impl Route {
    fn none(ends: Option<[Square; 2]>, wall: Vec<Spot>, summary: Message) -> Self {
        Self { ends, cells: Vec::new(), wall, summary }
    }
}
