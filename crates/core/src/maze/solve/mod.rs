//! The verdict on a maze, with its figures and a loop.

mod cycle;

use super::graph::Graph;
use super::totals::{Totals, has_loop};
use super::{Board, MazeOutcome, verify};
use crate::words::spliced::counted;
use crate::{
    Budget, Examine, Extras, Flaw, Report, Sentence, Solve, SolveOptions, Square, Stopped, Verdict,
};
use cycle::{TRIES, short_loop};

pub(super) const WIDE_CORRIDORS: &str = "Some corridors are wider than one tile, so they hold many tiny \
    loops: any 2 by 2 block of open tiles is one.";

impl Solve for Board {
    type Outcome = MazeOutcome;

    const JUDGE_WORDS: [&'static str; 2] = ["YES", "NO"];

    async fn verdict(&self, budget: &Budget) -> Verdict {
        has_loop(self, budget).await.map_or(Verdict::Unknown, |looped| Verdict::from(!looped))
    }

    async fn solve(&self, _: SolveOptions, budget: &Budget) -> Report<MazeOutcome> {
        let Ok((totals, cycle)) = self.survey(budget).await else {
            let why = "The search was stopped before it had an answer.".into();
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
            report.overview.notes.push(WIDE_CORRIDORS.into());
        }
        report
    }

    fn verify(&self, outcome: &MazeOutcome) -> Result<(), Flaw> {
        verify::check(self, outcome)
    }
}

impl Examine for Board {
    type Findings = Report<MazeOutcome>;

    async fn examine(&self, budget: &Budget) -> Self::Findings {
        self.solve(SolveOptions::default(), budget).await
    }

    /// A maze's report always has its figures and its proof.
    async fn examine_with(&self, _: Extras, budget: &Budget) -> Self::Findings {
        self.examine(budget).await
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

fn why_no_loop(totals: &Totals) -> Sentence {
    match (totals.regions, totals.passages) {
        (0, _) => "Every tile is solid, so there is nowhere to walk.".into(),
        (1, 0) => "There is only one cell, so there is nowhere to walk.".into(),
        (1, _) => "There is exactly one way from any cell to any other, so a walker can only \
            come back by turning round."
            .into(),
        (regions, _) => Sentence::from("The maze falls into ")
            .mention("regions", &counted(regions, "region", "separate regions"))
            .say(", and in each a walker can only come back by turning round."),
    }
}

fn why_loop(totals: &Totals, length: usize) -> Sentence {
    let mut why = Sentence::from("A walker can go round ")
        .mention("cycle", &format!("this loop of {}", counted(length, "cell", "cells")));
    why = match totals.loops {
        1 => why.say(", the only one in the maze"),
        loops => why.say(", one of ").say(&counted(loops, "loop", "loops")).say(" in the maze"),
    };
    if totals.regions > 1 {
        let regions = counted(totals.regions, "region", "separate regions");
        why = why.say(", which falls into ").mention("regions", &regions);
    }
    why.say(".")
}
