//! The verdict on a maze, with its figures and a loop.

mod cycle;

use super::graph::Graph;
use super::totals::{Totals, has_loop};
use super::{Board, MazeOutcome, verify};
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
        if loops == 0 {
            let outcome = MazeOutcome::LoopFree { passages, regions, loops };
            return Report::new::<Self>(self.size, Verdict::Yes, outcome, why_no_loop(&totals));
        }
        let (why, is_wide) = (why_loop(&totals, cycle.len()), self.is_tiled() && cycle.len() == 4);
        let outcome = MazeOutcome::HasLoop { passages, regions, loops, cycle };
        let mut report = Report::new::<Self>(self.size, Verdict::No, outcome, why);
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
