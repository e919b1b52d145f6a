//! Checks answers: a report, or a tiling as a picture or as a list of dominoes.

mod cover;
mod list;
mod picture;

use super::{Board, DominoOutcome, verify};
use crate::check::numbering::{Attempt, Fault, best_of, ruling};
use crate::check::{Objection, Referee, Ruling, Written, wrong};
use crate::{Budget, CheckOptions, Flaw, Solve, Stopped, Verdict, message};
use cover::covers;

impl Referee for Board {
    const WRITTEN: (&'static str, Verdict) = ("tiling", Verdict::Yes);
    const STATUSES: [&'static str; 2] = ["tileable", "untileable"];
    const COUNTS: &'static [&'static str] = &["tilings"];
    const OWN_FIELDS: [&'static [&'static str]; 2] = [&[], &["reason"]];

    async fn check_report(&self, outcome: DominoOutcome, _: CheckOptions, _: &Budget) -> Ruling {
        verify::check(self, &outcome)?;
        Ok(match outcome {
            DominoOutcome::Tileable { dominoes, .. } => covers(dominoes),
            _ => message!("check-domino-reason-holds"),
        })
    }

    /// Numbers in rows may be either a picture or a list, so both are tried.
    fn check_written(&self, written: Written) -> Ruling {
        let rows =
            serde_json::from_str::<Vec<String>>(written.evidence()).map(|rows| rows.join("\n"));
        let drawn = rows.as_deref().unwrap_or(written.evidence());
        let as_list = || list::check(self, written);
        match picture::check(self, drawn) {
            // A wrong list must not pass because its numbers happen to make a picture.
            Some(Ok(_)) if rows.is_err() && list::is_likely(self, written) => {
                match ruling(as_list()) {
                    Err(Objection::Wrong(Flaw(flaw))) => {
                        wrong(message!("check-domino-taken-as-list", flaw))
                    }
                    other => other,
                }
            }
            Some(as_picture) => {
                let is_readable = |attempt: &Attempt| {
                    !matches!(attempt, Err(Fault { objection: Objection::Unreadable(_), .. }))
                };
                ruling(best_of(as_picture, std::iter::once_with(as_list).filter(is_readable)))
            }
            None => picture::misfit(self, drawn).map_or_else(|| ruling(as_list()), wrong),
        }
    }

    async fn checked_verdict(&self, budget: &Budget) -> Result<Verdict, Objection> {
        let outcome = self.report(budget).await.outcome;
        verify::check(self, &outcome)?;
        match outcome {
            DominoOutcome::Unknown {} => Err(Stopped.into()),
            _ => Ok(matches!(outcome, DominoOutcome::Tileable { .. }).into()),
        }
    }
}
