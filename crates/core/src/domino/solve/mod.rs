//! Decides a board: count the colours, then lay as many dominoes as fit.
//!
//! That is a maximum bipartite matching, found in three stages: [`start`] covers nearly everything,
//! [`steer`] settles open ground cheaply, and [`augment`] finishes any board.

mod augment;
mod bottleneck;
mod start;
mod steer;

use super::matching::Matching;
use super::{Board, DominoOutcome, Shortfall, count, tour, verify};
use crate::budget::slices::sweep_rows;
use crate::{Budget, Flaw, Puzzle, Report, Solve, SolveOptions, Stopped, Verdict};

/// How many squares there are of each colour.
#[derive(Clone, Copy)]
pub(super) struct Colours {
    pub dark: usize,
    pub light: usize,
}

/// When a search may stop.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    /// As soon as it is clear that there is no tiling.
    Tiling,
    /// When no more dominoes fit.
    MostDominoes,
}

impl Solve for Board {
    type Outcome = DominoOutcome;

    const JUDGE_WORDS: [&'static str; 2] = ["Yes", "No"];

    async fn verdict(&self, budget: &Budget) -> Verdict {
        self.is_tileable(budget).await.map_or(Verdict::Unknown, Verdict::from)
    }

    async fn report(&self, budget: &Budget) -> Report<DominoOutcome> {
        self.report_of(
            self.evidence(budget).await.map_or(DominoOutcome::Unknown {}, |(outcome, _)| outcome),
        )
    }

    async fn solve(&self, options: SolveOptions, budget: &Budget) -> Report<DominoOutcome> {
        if !options.count {
            return self.report(budget).await;
        }
        let Ok((mut outcome, matching)) = self.evidence(budget).await else {
            return self.report_of(DominoOutcome::Unknown {});
        };
        let mut uncounted = None;
        match &mut outcome {
            DominoOutcome::Tileable { tilings, .. } => {
                match count::tilings(&matching, budget).await {
                    Ok(count) => *tilings = Some(count),
                    Err(why) => uncounted = Some(why),
                }
            }
            DominoOutcome::Untileable { tilings, .. } => *tilings = Some("0".into()),
            DominoOutcome::Unknown {} => {}
        }
        let mut report = self.report_of(outcome);
        if let Some(why) = uncounted {
            report.leave_out(why.message());
        }
        report
    }

    fn verify(&self, outcome: &DominoOutcome) -> Result<(), Flaw> {
        verify::check(self, outcome)
    }

    fn counts(outcome: &DominoOutcome) -> Vec<String> {
        match outcome {
            DominoOutcome::Tileable { tilings, .. } | DominoOutcome::Untileable { tilings, .. } => {
                tilings.iter().cloned().collect()
            }
            DominoOutcome::Unknown {} => Vec::new(),
        }
    }
}

impl Board {
    fn report_of(&self, outcome: DominoOutcome) -> Report<DominoOutcome> {
        let verdict = match outcome {
            DominoOutcome::Tileable { .. } => Verdict::Yes,
            DominoOutcome::Untileable { .. } => Verdict::No,
            DominoOutcome::Unknown {} => Verdict::Unknown,
        };
        let summary = outcome.summary(self);
        Report::new::<Self>(self.size(), verdict, outcome, summary)
    }

    pub(super) async fn colours(&self, budget: &Budget) -> Result<Colours, Stopped> {
        let mut counts = [0; 2];
        sweep_rows(self.size(), budget, &mut |first, squares| {
            let (even, odd) = alternate_sums(&self.cells[squares]);
            counts[usize::from(self.is_dark(first))] += usize::from(even);
            counts[usize::from(!self.is_dark(first))] += usize::from(odd);
        })
        .await?;
        Ok(Colours { dark: counts[1], light: counts[0] })
    }

    pub(super) async fn is_tileable(&self, budget: &Budget) -> Result<bool, Stopped> {
        let Colours { dark, light } = self.colours(budget).await?;
        if dark != light || tour::fits(self.size(), dark + light) {
            return Ok(dark == light);
        }
        Ok(self.search_for_tiling(budget).await?.is_some())
    }

    /// Any tiling, if there is one.
    pub(super) async fn tiling(&self, budget: &Budget) -> Result<Option<Matching>, Stopped> {
        let Colours { dark, light } = self.colours(budget).await?;
        if dark == light { self.search_for_tiling(budget).await } else { Ok(None) }
    }

    /// Any tiling of a board whose colours are equal.
    async fn search_for_tiling(&self, budget: &Budget) -> Result<Option<Matching>, Stopped> {
        let mut matching = Matching::bare(self, budget).await?;
        let tiled = fill(&mut matching, Goal::Tiling, budget).await?;
        Ok(tiled.then_some(matching))
    }

    /// As many dominoes as fit.
    pub(super) async fn fullest(
        &self,
        colours: Colours,
        budget: &Budget,
    ) -> Result<Matching, Stopped> {
        let mut matching = Matching::bare(self, budget).await?;
        if tour::fits(self.size(), colours.dark + colours.light) {
            tour::lay_along(self, &mut matching, budget).await?;
        } else {
            fill(&mut matching, Goal::MostDominoes, budget).await?;
        }
        Ok(matching)
    }

    /// The outcome without a count, and the dominoes that it shows.
    pub(super) async fn evidence(
        &self,
        budget: &Budget,
    ) -> Result<(DominoOutcome, Matching), Stopped> {
        let colours @ Colours { dark, light } = self.colours(budget).await?;
        let mut matching = self.fullest(colours, budget).await?;
        let bare = matching.bare_places(budget).await?;
        let (tiling, dominoes) = (matching.picture(budget).await?, (dark + light - bare.len()) / 2);
        if bare.is_empty() {
            return Ok((DominoOutcome::Tileable { tiling, dominoes, tilings: None }, matching));
        }
        let reason = if dark == light {
            bottleneck::smallest(&mut matching, bare, budget).await?
        } else {
            Shortfall::ColourCount { dark, light }
        };
        Ok((DominoOutcome::Untileable { tiling, dominoes, reason, tilings: None }, matching))
    }
}

/// Lays dominoes on a bare board, and says whether they cover it.
async fn fill(matching: &mut Matching, goal: Goal, budget: &Budget) -> Result<bool, Stopped> {
    let mut bare = start::lay_in_rows(matching, budget).await?;
    let hopeful = steer::join_nearby(matching, &mut bare, goal, budget).await?;
    if !hopeful && goal == Goal::Tiling {
        return Ok(false);
    }
    Ok(augment::complete(matching, bare, goal, budget).await? && hopeful)
}

/// The sums of the even and of the odd cells. A piece of a row is too short to overflow these
/// narrow sums, which vectorise well.
fn alternate_sums(cells: &[u8]) -> (u16, u16) {
    let (pairs, last) = cells.as_chunks();
    let (mut even, mut odd) = (last.first().map_or(0, |&cell| u16::from(cell)), 0);
    for &pair in pairs {
        even += u16::from_le_bytes(pair) & 1;
        odd += u16::from_le_bytes(pair) >> 8;
    }
    (even, odd)
}
