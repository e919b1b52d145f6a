//! How a maze looks: its walls, a trail, a loop or a route traced, and its regions told apart.

pub(crate) mod board;
mod finish;
mod layers;
mod marks;
mod route;
pub(crate) mod walk;

use serde::{Deserialize, Serialize};

use super::play::way_on;
use super::{Board, MazeOutcome, Route};
use crate::figure::{Drawing, Plane, Role, SquareList};
use crate::show::draw::named;
use crate::words::listed;
use crate::{
    Budget, Direction, Draw, Explanation, Message, Move, Puzzle, Report, Square, Tones, Verdict,
    message,
};
use board::Plain;
pub use marks::MazeMarks;
use route::{RouteMarks, WALL_ROLE};
use walk::{Purpose, Walk};

/// What it takes to draw the answer to a maze.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MazeEvidence {
    /// A walk that ends by meeting itself or at the goal, or none.
    walk: SquareList,
    is_route: bool,
    /// How many of its steps a player has taken.
    given: usize,
    /// It has cells only if the walk is a loop.
    route: RouteMarks,
    /// A tint per square, if there are several regions.
    regions: Option<Plane>,
}

impl MazeEvidence {
    /// With no loop to trace, the walk is the route.
    fn new(board: &Board, cycle: &[Square], route: Option<&Route>) -> Self {
        let mut route = route.map(|it| RouteMarks::new(board.size, it)).unwrap_or_default();
        let mut walk = SquareList::new(board.size, cycle);
        match cycle.first() {
            Some(&first) => walk.push(first),
            None => walk = std::mem::take(&mut route.cells),
        }
        Self { walk, is_route: cycle.is_empty(), route, ..Self::default() }
    }
}

const TONES: Tones =
    &[("cycle", Role::Mark), ("regions", Role::Muted), ("route", Role::Piece), ("wall", WALL_ROLE)];

impl Draw for Board {
    type Evidence = MazeEvidence;

    fn in_words(&self) -> Message {
        if self.is_tiled() {
            let solid = || self.size.squares().filter(|&square| !self.is_cell(square));
            return message!("maze-solid-tiles", squares = named(self, solid().count(), solid()));
        }
        let walls = || {
            let sides = self
                .size
                .squares()
                .flat_map(|square| [(square, Direction::Right), (square, Direction::Down)]);
            sides.filter(|&(square, side)| {
                self.size.neighbour(square, side).is_some() && self.has_wall(square, side)
            })
        };
        let name = |(square, side)| match side {
            Direction::Right => message!("maze-wall-right", square = self.name_of(square)),
            _ => message!("maze-wall-below", square = self.name_of(square)),
        };
        message!("maze-inner-walls", walls = listed(walls().count(), &mut walls().map(name)))
    }

    fn plain_drawing() -> Box<dyn Drawing<Self>> {
        Box::new(Plain)
    }

    fn game_drawing(&self, played: &[Move]) -> Box<dyn Drawing<Self>> {
        let cells = trail(self, played);
        let purpose = Purpose::Trail { meets: meeting(&cells) };
        let ends = self.ends_in_play().map(|ends| [ends.start, ends.goal]);
        let route = ends.map(|ends| RouteMarks::of_ends(self.size, &ends)).unwrap_or_default();
        Box::new(Walk::new(SquareList::new(self.size, &cells), 0, purpose, route))
    }

    async fn explain(
        &self,
        report: &Report<MazeOutcome>,
        budget: &Budget,
    ) -> (Explanation, MazeEvidence) {
        let (route, why) = (report.outcome.route(), report.overview.summary.clone());
        let undecided = |why| {
            let headline = message!("report-undecided");
            (Explanation::new(Verdict::Unknown, headline, why, TONES), MazeEvidence::default())
        };
        if self.ends_in_play().is_some() {
            let Some(route) = route else { return undecided(message!("report-stopped")) };
            let explanation = route_explanation(!route.cells.is_empty(), way_through(route));
            return (explanation, MazeEvidence::new(self, &[], Some(route)));
        }
        let (headline, [loops, regions, passages], cycle) = match report.outcome {
            MazeOutcome::Unknown {} => return undecided(why),
            MazeOutcome::LoopFree { passages, regions, loops, .. } => {
                (message!("maze-no-loops"), [loops, regions, passages], &[][..])
            }
            MazeOutcome::HasLoop { passages, regions, loops, ref cycle, .. } => {
                (message!("maze-has-loop"), [loops, regions, passages], &cycle[..])
            }
        };
        let why = match route {
            Some(route) => why.then(way_through(route)),
            None => why,
        };
        let explanation = Explanation::new(Verdict::from(loops == 0), headline, why, TONES)
            .with_figure(message!("maze-figure-loops"), loops as u64)
            .with_figure(message!("maze-figure-regions"), regions as u64)
            .with_figure(message!("maze-figure-passages"), passages as u64);
        let tints = if regions > 1 { self.regions(budget).await.ok() } else { None };
        let regions = tints.map(|tints| Plane::new(self.size, tints));
        (explanation, MazeEvidence { regions, ..MazeEvidence::new(self, cycle, route) })
    }

    async fn explain_from(
        &self,
        played: &[Move],
        budget: &Budget,
    ) -> Option<(Explanation, MazeEvidence)> {
        let mut cells = trail(self, played);
        if cells.len() <= played.len() || meeting(&cells).is_some() {
            return None;
        }
        let mut evidence = MazeEvidence { given: played.len(), ..MazeEvidence::default() };
        let explanation = if let Some(ends) = self.ends_in_play() {
            let (0, way) = way_on(self, ends, &cells, budget).await.ok()?? else { return None };
            let (&goal, steps) = (way[1..].last()?, way.len() - 1);
            cells.extend(&way[1..]);
            evidence.is_route = true;
            evidence.route = RouteMarks::of_ends(self.size, &[ends.start, goal]);
            route_explanation(true, message!("maze-route-from-here", steps))
        } else {
            let onward = finish::finish(self, &cells, budget).await.ok()??;
            cells.extend(&onward);
            let length = cells.len() - 1 - meeting(&cells)?;
            let why = message!("maze-loop-from-here", steps = onward.len(), cells = length);
            Explanation::new(Verdict::No, message!("maze-has-loop"), why, TONES)
        };
        evidence.walk = SquareList::new(self.size, &cells);
        Some((explanation, evidence))
    }

    fn evidence_in_words(&self, evidence: &MazeEvidence) -> Message {
        let MazeEvidence { walk, is_route, given, route, .. } = evidence;
        let the_route = |cells: &SquareList| {
            message!("maze-the-route", squares = named(self, cells.len(), cells.iter()))
        };
        let walked = match (walk.len().saturating_sub(given + 1), given) {
            (0, _) => None,
            (_, 0) if *is_route => Some(the_route(walk)),
            (count, 0) => {
                Some(message!("maze-the-loop", squares = named(self, count, walk.iter())))
            }
            (count, _) => Some(message!(
                "maze-walk-on",
                squares = named(self, count, walk.iter().skip(given + 1))
            )),
        };
        let beside = match route.wall_squares().count() {
            0 => (!route.cells.is_empty()).then(|| the_route(&route.cells)),
            count => {
                Some(message!("maze-the-wall", squares = named(self, count, route.wall_squares())))
            }
        };
        walked.into_iter().chain(beside).reduce(Message::then).unwrap_or_default()
    }

    fn evidence_drawing(
        &self,
        MazeEvidence { walk, is_route, given, route, regions }: MazeEvidence,
    ) -> Box<dyn Drawing<Self>> {
        let purpose = if is_route { Purpose::Route } else { Purpose::Loop };
        Box::new(Walk::new(walk, given, purpose, route).over(regions))
    }
}

fn way_through(route: &Route) -> Message {
    match route.cells.len().checked_sub(1) {
        Some(steps) => message!("maze-way-through", steps),
        None => message!("maze-cut-apart"),
    }
}

/// The answer in a game whose question is whether the goal can be reached.
fn route_explanation(has_route: bool, why: Message) -> Explanation {
    let headline = if has_route { message!("maze-has-route") } else { message!("maze-no-route") };
    Explanation::new(Verdict::from(has_route), headline, why, TONES)
}

/// The cells that `played` passes through, as long as each step goes on from the last.
fn trail(board: &Board, played: &[Move]) -> Vec<Square> {
    let mut cells = Vec::new();
    for &Move { from, direction } in played {
        let goes_on = cells.last().is_none_or(|&head| head == from);
        let Some(to) = board.step(from, direction).filter(|_| goes_on) else { break };
        if cells.is_empty() {
            cells.push(from);
        }
        cells.push(to);
    }
    cells
}

/// Where the last of `cells` came before, if it did.
fn meeting(cells: &[Square]) -> Option<usize> {
    let (head, earlier) = cells.split_last()?;
    earlier.iter().position(|cell| cell == head)
}
