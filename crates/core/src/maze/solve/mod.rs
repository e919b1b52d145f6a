//! The verdict on a maze, with its figures and a loop.

mod cycle;

use super::graph::Graph;
use super::totals::{Totals, has_loop};
use super::{Board, Goal, MazeOutcome, verify};
use crate::{
    Budget, Flaw, Message, Report, Solve, SolveOptions, Square, Stopped, Verdict, message,
};
use cycle::{TRIES, short_loop};

pub(super) const WIDE_CORRIDORS: Message = message!("maze-wide-corridors");

impl Solve for Board {
    type Outcome = MazeOutcome;

    const JUDGE_WORDS: [&'static str; 2] = ["YES", "NO"];

    async fn verdict(&self, budget: &Budget) -> Verdict {
        has_loop(self, budget).await.map_or(Verdict::Unknown, |looped| Verdict::from(!looped))
    }

    async fn report(&self, budget: &Budget) -> Report<MazeOutcome> {
        let Ok((totals, cycle)) = self.survey(budget).await else {
            let why = message!("report-stopped");
            return Report::new::<Self>(self.size, Verdict::Unknown, MazeOutcome::Unknown {}, why);
        };
        let Totals { passages, regions, loops, .. } = totals;
        let ends = if self.goal == Some(Goal::Loop) { None } else { self.ends() };
        let route = match ends {
            Some(ends) => self.route_between(ends, budget).await.ok(),
            None => None,
        };
        let (lacks_route, is_wide) =
            (ends.is_some() && route.is_none(), self.is_tiled() && cycle.len() == 4);
        let (why, outcome) = match cycle.len() {
            0 => (why_no_loop(&totals), MazeOutcome::LoopFree { passages, regions, loops, route }),
            cells => (
                why_loop(&totals, cells),
                MazeOutcome::HasLoop { passages, regions, loops, cycle, route },
            ),
        };
        let mut report = Report::new::<Self>(self.size, Verdict::from(loops == 0), outcome, why);
        if lacks_route {
            report.leave_out(message!("maze-route-stopped"));
        }
        if is_wide {
            report.overview.notes.push(WIDE_CORRIDORS);
        }
        report
    }

    /// A maze's report always has its count and its proof.
    async fn solve(&self, _: SolveOptions, budget: &Budget) -> Report<MazeOutcome> {
        self.report(budget).await
    }

    fn verify(&self, outcome: &MazeOutcome) -> Result<(), Flaw> {
        verify::check(self, outcome)
    }

    fn counts(outcome: &MazeOutcome) -> Vec<String> {
        match outcome {
            MazeOutcome::LoopFree { loops, .. } | MazeOutcome::HasLoop { loops, .. } => {
                vec![loops.to_string()]
            }
            MazeOutcome::Unknown {} => Vec::new(),
        }
    }
}

impl Board {
    /// The figures, and a short loop if there is any.
    pub(super) async fn survey(&self, budget: &Budget) -> Result<(Totals, Vec<Square>), Stopped> {
        let totals = Totals::of(self, TRIES, budget).await?;
        if totals.loops == 0 {
            return Ok((totals, Vec::new()));
        }
        let cycle = short_loop(Graph::of(self, budget).await?, &totals.closers, budget).await?;
        Ok((totals, self.squares_at(&cycle, budget).await?))
    }

    /// The squares at these places in reading order.
    pub(super) async fn squares_at(
        &self,
        places: &[usize],
        budget: &Budget,
    ) -> Result<Vec<Square>, Stopped> {
        let mut squares = Vec::with_capacity(places.len());
        let add = |index: usize| squares.push(self.size.square(places[index]));
        crate::budget::slices::each(places.len(), budget, add).await?;
        Ok(squares)
    }
}

fn why_no_loop(totals: &Totals) -> Message {
    match (totals.regions, totals.passages) {
        (0, _) => message!("maze-all-solid"),
        (1, 0) => message!("maze-one-cell"),
        (1, _) => message!("maze-perfect"),
        (regions, _) => message!("maze-forest", regions),
    }
}

fn why_loop(&Totals { loops, regions, .. }: &Totals, cells: usize) -> Message {
    match regions {
        1 => message!("maze-loop", cells, loops),
        _ => message!("maze-loop-in-regions", cells, loops, regions),
    }
}
